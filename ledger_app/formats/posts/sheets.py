"""A character sheet as a post."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ledger_app.formats.markup import (
    Block,
    Bold,
    BulletList,
    Document,
    Heading,
    Inline,
    Paragraph,
    Quote,
)
from ledger_app.formats.posts.notes import joined
from projections.sheets import Sheet, sheet
from projections.sheets.model import MoveEntry, NumberEntry
from projections.view import View


def sheet_post(view: View, character: str) -> Document:
    own = sheet(view.for_table(), character)
    moves: list[Inline] = [
        [Bold(move_text(one)), f": {one.trigger}" * bool(one.trigger)] for one in own.moves
    ]
    return [
        Heading(own.name),
        Paragraph(standing_text(own)),
        Quote(own.description),
        *_stats(own),
        Paragraph(
            joined([[one.label, " ", Bold(track_text(one))] for one in tracks_of(own)], ", ")
        ),
        *run_in("Conditions", [one.name for one in own.conditions]),
        *run_in("Gear", [one.label for one in own.gear]),
        *listed("Forward and ongoing", [one.text for one in own.bonuses]),
        *listed("Hold", [f"{one.left} from {one.name} (#{one.roll})" for one in own.hold]),
        *listed("Moves", moves),
    ]


def _stats(own: Sheet) -> Iterator[Block]:
    for game, stats in groupby(own.stat_entries, lambda one: one.game):
        scores = joined([[one.name, " ", Bold(stat_text(one))] for one in stats], ", ")
        yield Paragraph(f"{game}: " if game else "", scores)


def run_in(label: str, items: Sequence[str]) -> Iterator[Block]:
    if items:
        yield Paragraph(Bold(f"{label}: "), "; ".join(items))


def listed(label: str, items: Sequence[Inline]) -> Iterator[Block]:
    if items:
        yield from (Paragraph(Bold(label)), BulletList(items))


def standing_text(own: Sheet) -> str:
    facts = (
        own.playbook and own.playbook.name,
        own.played_by and f"played by {own.played_by.name}",
        own.region and f"in {own.region.name}",
        own.status != "active" and own.status,
    )
    text = ", ".join(fact for fact in facts if isinstance(fact, str))
    return text[:1].upper() + text[1:]


def stat_text(stat: NumberEntry) -> str:
    """A stat that can be negative is added to dice, so it has a sign."""
    return f"{stat.value:+}" if stat.min < 0 else str(stat.value)


def tracks_of(own: Sheet) -> list[NumberEntry]:
    """“HP 12/18” already gives Max HP."""
    return [one for one in own.tracks if not one.is_ceiling]


def track_text(track: NumberEntry) -> str:
    return str(track.value) if track.max is None else f"{track.value}/{track.max}"


def move_text(move: MoveEntry) -> str:
    return move.name if move.uses_left is None else f"{move.name} ({move.uses_left} left)"
