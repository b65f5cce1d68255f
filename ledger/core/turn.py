"""One member's turn at the ledger: what a command may see and do while it decides."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from difflib import get_close_matches
from typing import Any, ClassVar, Literal, Protocol

from ledger.core.changes import Change
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import GM, MAX_LIST, TABLE, Markup, Sealed, Words, listing
from ledger.core.sheet import Character, Crew
from ledger.core.state import Clock, Expedition, Member, Region, State
from ledger.core.tags import event_tag
from ledger.errors import Forbidden, NotFound, Refused, Unusable
from moves.names import candidates, fold, suggest
from moves.packs.rulebook import Rule, Rulebook

_MOST_LISTED = 20


def pick(ref: str, names: Mapping[str, str], what: str) -> str:
    """The id that a person meant, or an error that gives the candidates."""
    if ref in names:
        return ref
    found = candidates(ref, names)
    if len(found) == 1:
        return found[0]
    if found:
        choices = listing(f"{names[key]} ({key})" for key in found)
        raise Unusable(f"“{ref}” could be more than one {what}: {choices}. Say which.")
    if close := suggest(ref, names):
        hint = f"Did you mean {listing(names[key] for key in close)}?"
    elif len(names) > _MOST_LISTED:
        spellings = {fold(name)[:100]: name for name in names.values()}
        nearest = get_close_matches(fold(ref)[:100], spellings, n=8, cutoff=0)
        hint = f"The closest of {len(names)} are {listing(map(spellings.get, nearest), 'and')}."
    else:
        hint = f"Choose from: {listing(names.values())}." if names else "There are none."
    raise NotFound(f"There is no {what} “{ref}”. {hint}")


Who = Literal["gm", "player", "member"]


class Decider(Protocol):
    """What a turn needs of a `Command`."""

    NAME: ClassVar[str]

    @property
    def WHO(self) -> Who: ...

    @property
    def written_in(self) -> Markup | None: ...

    def decide(self, turn: "Turn") -> None: ...


class History(Protocol):
    """The stored campaign, or an export under audit."""

    def event(self, seq: int) -> AnyEvent:
        """Raises NotFound."""

    def following(self, seq: int, tag: str) -> list[AnyEvent]:
        """The events after `seq` that have the tag among their subjects, in order."""

    def leaf(self, seq: int) -> bytes: ...

    def sealed(self, part: str) -> dict[str, Any] | None:
        """A part that holds mechanics; None where an export keeps it sealed."""

    def names(self, parts: Collection[str]) -> Mapping[str, str]:
        """Words by hash, to match what people type and to word refusals. No rule reads them."""

    def rulebook(self, version: int) -> Rulebook: ...


def was_struck(history: History, seq: int) -> bool:
    """Whether the event was corrected, or fell with a ruling."""
    return any(seq in one.data.taken_back() for one in history.following(seq, event_tag(seq)))


class Turn(ABC):
    """The context in which a command decides. Play writes its events; an audit compares them."""

    state: State
    actor: str
    history: History
    blind = False  # true while an audit decides an event whose sealed part it cannot read
    previewing = False  # true where a roll is only looked at, and may still lack a name
    _finishing: int | None = None
    _markup: Markup | None = None  # of the command that is deciding

    @abstractmethod
    def emit(self, data: Data) -> AnyEvent:
        """Add an event, listing the parts made since the last one, and evolve the state."""

    @abstractmethod
    def write(self, text: str, audience: str = TABLE, markup: Markup | None = None) -> Words:
        """A part that holds text. Names, titles and links are written so, with no markup."""

    @abstractmethod
    def seal(self, value: dict[str, Any], audience: str = GM) -> Sealed: ...

    @abstractmethod
    def commit_seeds(self, client_commit: str | None) -> tuple[str, str]:
        """The client's and the server's commitments for the next event.

        With no `client_commit` the host draws both seeds.
        """

    @abstractmethod
    def reveal_seeds(self, declared: int, client_seed: str | None) -> tuple[bytes, bytes] | None:
        """The client's and the server's seeds; None where an audit can't see them."""

    def run(self, command: Decider) -> None:
        """Authorise a command and decide it."""
        if self.state.seq:
            member = self.state.members.get(self.actor)
            if member is None or not member.active:
                raise Forbidden("You are not a member of this campaign.")
            if command.WHO == "gm" and member.role != "gm":
                raise Forbidden(f"Only a GM may do that ({command.NAME}).")
            if command.WHO == "player" and member.role == "spectator":
                raise Forbidden("A spectator can read and dispute, but not play. Ask the GM.")
        outer, self._markup = self._markup, command.written_in
        try:
            command.decide(self)
        finally:
            self._markup = outer

    @property
    def seq(self) -> int:
        """The number that the next event will have."""
        return self.state.seq + 1

    @property
    def today(self) -> date:
        """The day, in UTC, that the next event will have."""
        return date.fromisoformat(self._time()[:10])

    @property
    def now(self) -> str:
        """The time by the host's clock, which an event that `SETS_TIME` will have."""
        return self._time()

    def _time(self) -> str:
        return self.state.at

    @property
    def revision(self) -> int:
        """The revision of the rules to decide by."""
        return self.state.revision_at(self._finishing or self.seq)

    @contextmanager
    def finishing(self, declared: int) -> Iterator[None]:
        """Decide by the revision under which a roll was declared, whatever has come in since."""
        self._finishing = declared
        try:
            yield
        finally:
            self._finishing = None

    @property
    def is_gm(self) -> bool:
        return self.state.is_gm(self.actor)

    @property
    def rules(self) -> Rulebook:
        return self.history.rulebook(self.state.rules)

    def words(self, text: str, audience: str = TABLE) -> Words:
        """Prose, in the markup that its command names."""
        return self.write(text, audience, self._markup)

    def prose(self, text: str, audience: str = TABLE) -> Words | None:
        return self.words(text, audience) if text else None

    def label(self, text: str, audience: str = TABLE) -> Words | None:
        """A name, a title or a link that may be left out."""
        return self.write(text, audience) if text else None

    def aside(self, field: str, text: str, audience: str = TABLE) -> Words | None:
        """Words drawn from a command's other fields. An audit takes the event's own `field`."""
        return self.label(text, audience)

    def claimed(self) -> tuple[Change, ...]:
        """The changes that the next event lists, for an audit that can't read what decides them."""
        return ()

    def say(self, part: Words | None, otherwise: str) -> str:
        """A name, for a message."""
        return self.history.names([part]).get(part, otherwise) if part else otherwise

    def name(self, named: Character | Member | Region | Clock | Expedition) -> str:
        return self.say(named.name, "the crew" if isinstance(named, Crew) else named.id)

    def directory(self, parts: Mapping[str, Words | None]) -> dict[str, str]:
        """Names by id, from the hashes of those names."""
        names = self.history.names([part for part in parts.values() if part])
        return {key: names.get(part or "", key) for key, part in parts.items()}

    def _find(self, ref: str, among: Mapping[str, Any], what: str) -> str:
        if ref in among:
            return ref
        return pick(ref, self.directory({key: one.name for key, one in among.items()}), what)

    def character(self, ref: str) -> Character:
        return self.state.characters[self._find(ref, self.state.characters, "character")]

    def own(self, ref: str) -> Character:
        """A character that the actor may act for."""
        character = self.character(ref)
        if character.player != self.actor and not self.is_gm:
            raise Forbidden(f"{self.name(character)} is not your character.")
        return character

    def playable(self) -> list[Character]:
        """The characters in play that the actor may act for."""
        active = (one for one in self.state.characters.values() if one.status == "active")
        return [one for one in active if self.is_gm or one.player == self.actor]

    def in_play(self, character: Character) -> Character:
        if character.status not in ("active", "down"):
            raise Refused(f"{self.name(character)} is {character.status} and out of play.")
        return character

    def member(self, ref: str) -> Member:
        return self.state.members[self._find(ref, self.state.members, "member")]

    def region(self, ref: str) -> Region:
        """Players' words are never matched against regions that they don't know."""
        regions = self.state.regions
        if ref in regions and regions[ref].known:
            return regions[ref]
        if not self.is_gm:
            regions = {key: region for key, region in regions.items() if region.known}
        return regions[self._find(ref, regions, "region")]

    def known_region(self, ref: str) -> Region:
        region = self.region(ref)
        if not region.known:
            raise Refused(f"The table doesn't know of {self.name(region)} yet. Reveal it first.")
        return region

    def clock(self, ref: str) -> Clock:
        return self.state.clocks[self._find(ref, self.state.clocks, "clock")]

    def expedition(self, ref: str | None) -> Expedition:
        out = self.state.expeditions
        if ref is not None:
            return out[self._find(ref, out, "expedition under way")]
        if len(out) != 1:
            names = listing(self.name(expedition) for expedition in out.values())
            raise Refused(f"Name the expedition. Under way: {names}.")
        return next(iter(out.values()))

    def rule(self, ref: str) -> Rule:
        moves = self.rules.moves
        if ref not in moves:
            ref = pick(ref, {key: rule.move.name for key, rule in moves.items()}, "move")
        return moves[ref]

    def check_name_is_free(self, name: str, among: Mapping[str, Any], what: str) -> None:
        taken = self.history.names([one.name for one in among.values()]).values()
        if fold(name) in {fold(other) for other in (*taken, *among)}:
            raise Refused(f"There is already a {what} called {name}. Choose another name.")


def check_room(count: int, what: str, remedy: str, most: int = MAX_LIST) -> None:
    """Keeps a list that people add to by hand from growing without end."""
    if count >= most:
        raise Refused(f"The limit is {most} {what}. {remedy}.")


def pick_defined(ref: str, defined: Mapping[str, Any], what: str) -> str:
    """The id of a stat, track, condition or playbook of the rules."""
    if ref in defined:
        return ref
    return pick(ref, {key: one.name for key, one in defined.items()}, what)
