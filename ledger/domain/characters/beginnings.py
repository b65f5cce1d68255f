"""The choices that a game or a playbook puts to a new character, made at once or later."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated

from pydantic import BeforeValidator

from ledger.core.changes import FieldChange
from ledger.core.fields import GM, MAX_TEXT, TABLE, Refs, listing
from ledger.core.sheet import FieldValue
from ledger.core.turn import Turn, pick
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.items import give_gear
from ledger.domain.characters.sheet_fields import last_wording
from ledger.errors import Unusable
from moves.english import plural
from moves.model import Offer, StartingChoice
from moves.names import candidates
from moves.packs.rulebook import Rulebook

# For each choice: its options as counted from 1, or its numbers in the order of `among`.
Picks = Mapping[str, tuple[int, ...]]


def _as_words(given: object) -> object:
    """One pick needs no list, and a number no quotation marks."""
    picks = given if isinstance(given, list | tuple) else [given]
    return [str(one) if type(one) is int else one for one in picks]


TypedPicks = Annotated[Refs, BeforeValidator(_as_words)]

_NUMBER = re.compile(r"[+-]?\d{1,5}")
_MINUS = str.maketrans("−–—", "---")


def choices_for(rules: Rulebook, playbook: str | None) -> dict[str, StartingChoice]:
    """The game's, then the playbook's, which take the place of any with the same id."""
    own = rules.playbooks[playbook].choices if playbook in rules.playbooks else ()
    return rules.choices | {
        one.id: one if one.name else one.model_copy(update={"name": one.id.capitalize()})
        for one in own
    }


def offers_moves(choices: Mapping[str, StartingChoice]) -> bool:
    return any(offer.moves for one in choices.values() for offer in one.options)


def picks_of(choice: StartingChoice, typed: Sequence[str]) -> tuple[int, ...]:
    """What a player typed for a choice: names, their starts or numbers, with commas or not."""
    return _numbers(choice, typed) if choice.among else _options(choice, typed)


def _numbers(choice: StartingChoice, typed: Sequence[str]) -> tuple[int, ...]:
    words = " ".join(typed).translate(_MINUS).replace(",", " ").split()
    given = tuple(int(word) for word in words if _NUMBER.fullmatch(word))
    if len(given) != len(words) or sorted(given) != sorted(choice.numbers):
        numbers, among = listing(map(str, choice.numbers), "and"), listing(choice.among, "and")
        raise Unusable(f"{choice.name} uses each of {numbers} once: one each for {among}.")
    return given


def _options(choice: StartingChoice, typed: Sequence[str]) -> tuple[int, ...]:
    names = {str(number): one.name for number, one in enumerate(choice.options, 1)}
    refs = [part for one in typed for part in ([one] if candidates(one, names) else one.split(","))]
    picked = {int(pick(ref.strip(), names, f"option for {choice.name}")) for ref in refs if ref}
    if len(picked) > choice.pick or (len(picked) < choice.pick and not choice.up_to):
        wanted = "up to " * choice.up_to + plural(choice.pick, "option")
        raise Unusable(f"{choice.name} takes {wanted}, not {len(picked)}.")
    return tuple(sorted(picked))


def shared_out(choices: Mapping[str, StartingChoice], picks: Picks) -> dict[str, int]:
    """The stats and tracks that the picks put a number to."""
    return {
        key: number
        for name, choice in choices.items()
        for key, number in zip(choice.among, picks.get(name, ()), strict=False)
    }


def offers_taken(choice: StartingChoice, picks: Picks) -> list[Offer]:
    return [] if choice.among else [choice.options[n - 1] for n in picks.get(choice.id, ())]


def take_offers(
    turn: Turn, draft: Draft, who: str, choices: Mapping[str, StartingChoice], picks: Picks
) -> None:
    lines: dict[str, list[str]] = {}
    for choice in choices.values():
        for offer in offers_taken(choice, picks):
            for key in sorted(offer.stats):
                draft.stat(who, key, offer.stats[key])
            for key in sorted(offer.tracks):
                draft.track(who, key, offer.tracks[key])
            for move in offer.moves:
                if not turn.rules.moves[move].common:
                    draft.move(who, move, True)
            for gear in offer.gear:
                give_gear(draft, who, gear)
            if choice.field:
                line = ": ".join(filter(None, (offer.name, " ".join(offer.text.split()))))
                lines.setdefault(choice.field, []).append(line)
    for field, written in lines.items():
        _write_in(turn, draft, who, field, written)


def _write_in(turn: Turn, draft: Draft, who: str, field: str, lines: list[str]) -> None:
    sheet = draft.sheet(who)
    was = sheet.fields.get(field) or turn.rules.fields[field]
    audience = (sheet.player or GM) if was.private else TABLE
    # An audit has no words, so it takes the part that the event names.
    claimed = (
        one.value for one in turn.claimed() if isinstance(one, FieldChange) and one.field == field
    )
    if value := next(claimed, None):
        words = turn.write(value.text, audience)
    else:
        before = last_wording(turn.history, sheet, field, audience) if field in sheet.fields else {}
        text = "\n".join(filter(None, [before.get("text"), *lines]))
        if len(text) > MAX_TEXT:
            raise Unusable(f"A field holds at most {MAX_TEXT:,} characters. Shorten {field} first.")
        words = turn.write(text, audience, before.get("markup"))
    value = FieldValue(text=words, list=was.list, private=was.private)
    draft.add(FieldChange(character=who, field=field, value=value))


@contextmanager
def staying_unhurt(draft: Draft, who: str) -> Iterator[None]:
    """Hit points that are full stay so, where a choice raises their maximum."""
    rules = draft.rules
    capped = {key: one.max_track for key, one in rules.tracks.items() if one.harm == "down"}

    def short_of_full(key: str) -> int:
        cap, now = (draft.value("track", who, one or key) or 0 for one in (capped[key], key))
        return cap - now

    full = [key for key in sorted(capped) if not short_of_full(key)]
    yield
    for key in full:
        draft.track(who, key, short_of_full(key))
