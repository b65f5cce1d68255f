"""The words of one roll or post, in whichever of its events they stand."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from ledger.core.event import AnyEvent
from ledger.core.fields import Words, listing
from ledger.core.state import State
from ledger.core.tags import event_tag, roll_tag
from ledger.core.turn import History
from ledger.errors import Forbidden, NotFound, Refused

_NOT_YOURS = "Only their author or a GM may erase those words."
_NONE_LEFT = "There are no such words left to erase. Mechanics are never erased."


@dataclass(frozen=True, slots=True)
class WrittenPassage:
    """One part that holds words."""

    event: AnyEvent
    part: Words

    @property
    def field(self) -> str:
        """Only the names of a new character's gear have no field of their own."""
        fields = self.event.data.__dict__.items()
        return next((name for name, value in fields if value == self.part), "gear")

    @property
    def keys(self) -> set[str]:
        """What a person may pick it by."""
        return {self.part, self.field, str(self.event.seq)}


def passages_in(event: AnyEvent) -> list[WrittenPassage]:
    sealed = event.data.common.sealed
    return [WrittenPassage(event, part.hash) for part in event.parts if part.hash != sealed]


def unerased(history: History, event: AnyEvent) -> list[WrittenPassage]:
    later = history.following(event.seq, event_tag(event.seq)) if event.parts else ()
    gone = {part for one in later for part in one.data.erased()}
    return [one for one in passages_in(event) if one.part not in gone]


def whole_of(history: History, seq: int) -> list[AnyEvent]:
    """A roll with its request and rerolls, a suggestion with its review, or else one post."""
    found, waiting = {}, [history.event(seq)]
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
    return [one for event in whole_of(history, seq) for one in unerased(history, event)]


def check_may_erase(state: State, actor: str, author: str, hint: str = "") -> None:
    if author != actor and not state.is_gm(actor):
        raise Forbidden(_NOT_YOURS + hint)


def check_some_are_left(words: Collection[object], hint: str = "") -> None:
    if not words:
        raise Refused(_NONE_LEFT + hint)


def meant(
    state: State, actor: str, event: AnyEvent, among: Sequence[WrittenPassage]
) -> list[WrittenPassage]:
    """The passages of the event's author. By an event with no words, a player means their own."""
    author = event.actor if passages_in(event) or state.is_gm(actor) else actor
    own = [one for one in among if one.event.actor == actor]
    check_may_erase(state, actor, author, pointer("Your own", own))
    theirs = [one for one in among if one.event.actor == author]
    if not theirs:
        check_may_erase(state, actor, among[0].event.actor if among else event.actor)
    return theirs


def pointer(whose: str, passages: Sequence[WrittenPassage]) -> str:
    numbers = dict.fromkeys(f"#{one.event.seq}" for one in passages)
    return f" {whose} are in {listing(numbers, 'and')}." if numbers else ""


def picked(passages: Sequence[WrittenPassage], only: Collection[str]) -> list[WrittenPassage]:
    """A pick that matches nothing is refused, since a slip here can't be taken back."""
    keys = {key.lower().removeprefix("#") for key in only}
    if keys - {key for one in passages for key in one.keys}:
        left = dict.fromkeys(f"{one.field} (#{one.event.seq})" for one in passages)
        raise Refused(f"{_NONE_LEFT} Pick from: {listing(left)}.")
    return [one for one in passages if not keys or keys & one.keys]
