"""The words of one roll or post, in whichever of its events they stand."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from ledger.core.event import AnyEvent, Event, holds, only, words_tag
from ledger.core.fields import Words, listing
from ledger.core.state import State
from ledger.core.tags import event_tag, roll_tag
from ledger.core.turn import History, was_struck
from ledger.core.wordings import Rewording, TextEdited, TextSummarised
from ledger.domain.world.lore import LoreRetired
from ledger.errors import Forbidden, NotFound, Refused

RECAP_LINE = "line"
_NOT_YOURS = "Only their author or a GM may erase those words."
_NONE_LEFT = "There are no such words left to erase. Mechanics are never erased."


@dataclass(frozen=True, slots=True)
class WrittenPassage:
    """One part that holds words. A later wording belongs to the post `of`, whoever wrote it."""

    event: AnyEvent
    part: Words
    of: AnyEvent | None = None
    earlier: bool = False  # a wording that a later one has replaced, or that was taken back

    @property
    def post(self) -> AnyEvent:
        return self.of or self.event

    @property
    def field(self) -> str:
        match data := self.event.data:
            case TextEdited():
                return data.field
            case Rewording():
                return "summary" if isinstance(data, TextSummarised) else RECAP_LINE
        return _field_of(self.event, self.part)

    @property
    def keys(self) -> set[str]:
        """What a person may pick it by. What picks a post's words picks their copies too."""
        keys = {self.part, self.field, str(self.event.seq), str(self.post.seq)}
        if holds(self.event, TextSummarised):
            keys.add(_field_of(self.post, self.event.data.original))
        elif self.field == RECAP_LINE:
            keys.update(one.field for one in passages_in(self.post))
        if self.earlier:
            keys.update(["earlier"] if self.of else ["earlier", "original"])
        return keys


def _field_of(event: AnyEvent, part: Words) -> str:
    """Only the names of a new character's gear have no field of their own."""
    return next((name for name, value in event.data.__dict__.items() if value == part), "gear")


def passages_in(event: AnyEvent) -> list[WrittenPassage]:
    sealed = event.data.common.sealed
    return [WrittenPassage(event, part.hash) for part in event.parts if part.hash != sealed]


def unerased(history: History, event: AnyEvent) -> list[WrittenPassage]:
    later = history.following(event.seq, event_tag(event.seq)) if event.parts else ()
    gone = {part for one in later for part in one.data.erased()}
    return [one for one in passages_in(event) if one.part not in gone]


def with_rewordings(history: History, event: AnyEvent) -> list[WrittenPassage]:
    """What is left of an event's words, and of their edits, summaries and lines in recaps."""
    later = only(Rewording, history.following(event.seq, event_tag(event.seq)))
    later += _lines_that_quote(history, event)
    standing = [one for one in later if not was_struck(history, one.seq)]
    latest = {(one.type, one.data.original): one.data.text for one in standing}
    replaced = {one.data.original for one in only(TextEdited, standing)}
    earlier = {*replaced, *(one.data.text for one in later)} - {*latest.values()}
    found = unerased(history, event)
    found += [replace(one, of=event) for each in later for one in unerased(history, each)]
    return [replace(one, earlier=one.part in earlier) for one in found]


def _lines_that_quote(history: History, event: AnyEvent) -> list[Event[Rewording]]:
    """The GM's lines for the later events whose own lines have its words, as a reveal's has."""
    tags = [event_tag(event.seq), *(words_tag(part.hash) for part in event.parts)]
    parts = {part.hash for part in event.parts}
    quoting = {
        one.seq
        for tag in tags
        for one in history.following(event.seq, tag)
        if holds(one, LoreRetired) or parts.intersection(one.data.opened())
    }
    later = (one for seq in sorted(quoting) for one in history.following(seq, event_tag(seq)))
    return [one for one in only(Rewording, later) if _is_a_line(one)]


def _is_a_line(event: Event[Rewording]) -> bool:
    return not isinstance(event.data, TextEdited | TextSummarised)


def post_of(history: History, seq: int) -> AnyEvent:
    """The event or, for a later wording, the one whose words it rewords."""
    event = history.event(seq)
    return history.event(event.data.event) if holds(event, Rewording) else event


def whole_of(history: History, seq: int) -> list[AnyEvent]:
    """A roll with its request and rerolls, a suggestion with its review, or else one post."""
    found, waiting = {}, [post_of(history, seq)]
    while waiting:
        event = waiting.pop()
        if event.seq not in found:
            found[event.seq] = event
            waiting += _joined_to(history, event)
    return [found[number] for number in sorted(found)]


def _continues(event: AnyEvent) -> set[int]:
    common = event.data.common
    return set(filter(None, (event.step_of, common.request, common.suggestion))) - {event.seq}


def _joined_to(history: History, event: AnyEvent) -> Iterator[AnyEvent]:
    seq = event.seq
    yield from map(history.event, _continues(event))
    tag = roll_tag(seq) if event.data.OPENS_ROLL else event_tag(seq)
    yield from (one for one in history.following(seq, tag) if seq in _continues(one))
    if event.type == "rules.loaded" and event.parts:
        # Packs that are loaded together each carry a copy of the note.
        for number in (seq - 1, seq + 1):
            try:
                other = history.event(number)
            except NotFound:
                continue
            if (other.type, other.actor, other.at) == (event.type, event.actor, event.at):
                yield other


def passages_of(history: History, seq: int) -> list[WrittenPassage]:
    """Everyone's words that are left in the roll or post that this event belongs to."""
    found = (one for event in whole_of(history, seq) for one in with_rewordings(history, event))
    once = {(one.event.seq, one.part): one for one in found}
    return sorted(once.values(), key=lambda one: one.event.seq)


def check_may_erase(state: State, actor: str, author: str, hint: str = "") -> None:
    if author != actor and not state.is_gm(actor):
        raise Forbidden(_NOT_YOURS + hint)


def check_some_are_left(words: Collection[object], hint: str = "") -> None:
    if not words:
        raise Refused(_NONE_LEFT + hint)


def meant(
    history: History, state: State, actor: str, seq: int, picks: Collection[str] = ()
) -> list[WrittenPassage]:
    """The passages of the event's author. By an event with no words, a player means their own.

    An edit, a summary or a recap's line is no step of its post: to name one is to mean it alone.
    """
    named, event, among = history.event(seq), post_of(history, seq), passages_of(history, seq)
    author = event.actor if passages_in(event) or state.is_gm(actor) else actor
    own = [one for one in among if one.post.actor == actor]
    check_may_erase(state, actor, author, pointer("Your own", own))
    theirs = [one for one in among if one.post.actor == author]
    if not theirs:
        check_may_erase(state, actor, among[0].post.actor if among else event.actor)
    if theirs and picks:
        theirs = _picked(theirs, picks)
    elif holds(named, Rewording):
        theirs = [one for one in theirs if one.event.seq == seq]
    if theirs and all(one.field == RECAP_LINE for one in theirs):
        # The GM's line goes with a player's words, but is not theirs to erase by itself.
        check_may_erase(state, actor, theirs[0].event.actor)
    return theirs


def pointer(whose: str, passages: Sequence[WrittenPassage]) -> str:
    numbers = dict.fromkeys(f"#{one.event.seq}" for one in passages)
    return f" {whose} are in {listing(numbers, 'and')}." if numbers else ""


def _picked(passages: Sequence[WrittenPassage], only: Collection[str]) -> list[WrittenPassage]:
    """A pick that matches nothing is refused, since a slip here can't be taken back."""
    keys = {key.lower().removeprefix("#") for key in only}
    if keys - {key for one in passages for key in one.keys}:
        left = dict.fromkeys(f"{one.field} (#{one.event.seq})" for one in passages)
        raise Refused(f"{_NONE_LEFT} Pick from: {listing(left)}.")
    return [one for one in passages if keys & one.keys]
