"""A character sheet as a post."""

from collections.abc import Iterator
from itertools import groupby

from ledger.core.fields import listing
from ledger_app.formats.markup import (
    Block,
    Bold,
    Document,
    Heading,
    Inline,
    Paragraph,
    Quote,
)
from ledger_app.formats.posts.notes import joined
from ledger_app.formats.posts.sections import clock_line, fields_of, listed, run_in, ties_of
from projections.names import UNNAMED_CREW
from projections.sheets import Sheet, sheet
from projections.sheets.model import CrewSummary, MoveEntry, NumberEntry
from projections.view import View


def sheet_post(view: View, character: str) -> Document:
    own = sheet(view.for_table(), character, latest={})
    moves: list[Inline] = [
        [Bold(move_text(one)), f": {one.trigger}" * bool(one.trigger)] for one in own.moves
    ]
    return [
        Heading(own.name),
        Paragraph(standing_text(own)),
        Quote(own.description),
        *_stats(own),
        Paragraph(joined([[name, " ", Bold(value)] for name, value in numbers_of(own)], ", ")),
        *run_in("Shared", shared_numbers(own)),
        *ties_of(own),
        *run_in("Conditions", [one.name for one in own.conditions]),
        *_gear(own),
        *run_in("Money", money_of(own)),
        *listed("Forward and ongoing", [one.text for one in own.bonuses]),
        *listed("Progress", [one.label for one in own.progress if one.owner.id == own.id]),
        *listed("Hold", [f"{one.left} from {one.name} (#{one.roll})" for one in own.hold]),
        *run_in("Open", [one.text for one in own.dues]),
        *listed("Moves", moves),
        *fields_of(own.field_entries),
        *listed("Clocks", [clock_line(one) for one in own.clocks]),
    ]


def _stats(own: Sheet) -> Iterator[Block]:
    for game, stats in groupby(own.stat_entries, lambda one: one.game):
        scores = joined([[one.name, " ", Bold(stat_text(one))] for one in stats], ", ")
        yield Paragraph(f"{game}: " if game else "", scores)


def _gear(own: Sheet) -> Iterator[Block]:
    if not any(one.does for one in own.gear):
        return run_in("Gear", [one.label for one in own.gear])
    return listed("Gear", [[one.label, f": {one.does}" * bool(one.does)] for one in own.gear])


def standing_text(own: Sheet) -> str:
    facts = (
        own.playbook and own.playbook.name,
        own.played_by and f"played by {own.played_by.name}",
        own.crew and _crew_text(own, own.crew),
        own.region and f"in {own.region.name}",
        own.status != "active" and own.status,
    )
    text = ", ".join(fact for fact in facts if isinstance(fact, str))
    return text[:1].upper() + text[1:]


def _crew_text(own: Sheet, crew: CrewSummary) -> str | None:
    if own.is_a_crew:
        return f"shared by {listing((one.name for one in crew.members), 'and')}"
    return None if crew.name == UNNAMED_CREW else f"of {crew.name}"


def stat_text(stat: NumberEntry) -> str:
    """A stat that can be negative is added to dice, so it has a sign."""
    return f"{stat.value:+}" if stat.min < 0 else str(stat.value)


def numbers_of(own: Sheet) -> list[tuple[str, str]]:
    """The tracks, and what gear adds up to. “HP 12/18” already gives Max HP."""
    tracks = [one for one in own.tracks if not (one.is_ceiling or one.money or one.shared)]
    sums = {"Armour": own.armour, "Weight carried": own.load}
    return [(one.label, track_text(one)) for one in tracks] + [
        (name, str(value)) for name, value in sums.items() if value
    ]


def shared_numbers(own: Sheet) -> list[str]:
    shared = (one for one in own.tracks if one.shared and not one.is_ceiling)
    return [f"{one.label} {track_text(one)}" for one in shared]


def money_of(own: Sheet) -> list[str]:
    money = (one for one in own.tracks if one.money and one.value and not one.shared)
    return [f"{one.label} {track_text(one)}" for one in money]


def track_text(track: NumberEntry) -> str:
    if track.max is not None and track.fills_up:
        return f"{track.value}/{track.max}"
    return f"{'d' * track.is_die}{track.value}"


def move_text(move: MoveEntry) -> str:
    if move.prepared:
        return f"{move.name} (prepared)"
    return move.name if move.uses_left is None else f"{move.name} ({move.uses_left} left)"
