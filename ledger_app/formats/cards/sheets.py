"""A character sheet as a card."""

from itertools import groupby

from ledger_app.formats.cards.canvas import INK, LEFT, LINE, MUTED, PANEL, RED, RIGHT, Canvas
from ledger_app.formats.posts.sections import for_everyone, tie_text
from ledger_app.formats.posts.sheets import (
    money_of,
    move_text,
    numbers_of,
    shared_numbers,
    standing_text,
    stat_text,
)
from projections.prose import unspoiled
from projections.sheets import Sheet

_ACROSS, _MOST_TILES, _TILE, _GAP = 6, 12, 54, 8
_LABEL, _MOST_FIELDS = 88, 4


def sheet_card(sheet: Sheet) -> bytes:
    canvas = Canvas(RED if sheet.in_play else MUTED)
    canvas.heading(sheet.name, standing_text(sheet))
    for game, stats in groupby(sheet.stat_entries[:_MOST_TILES], lambda one: one.game):
        if game:
            canvas.text((LEFT, canvas.y + 10), game, 12, RIGHT - LEFT, "bold", MUTED)
            canvas.y += 22
        _tiles(canvas, [(one.name, stat_text(one)) for one in stats])
    rows = {
        "Tracks": [f"{name} {value}" for name, value in numbers_of(sheet)],
        "Shared": shared_numbers(sheet),
        "Ties": [tie_text(one) for one in sheet.ties if one.holder.id == sheet.id],
        "Conditions": [one.name for one in sheet.conditions],
        "Progress": [one.label for one in sheet.progress if one.owner.id == sheet.id],
        "Bonuses": [one.text for one in sheet.bonuses],
        "Hold": [f"{one.left} from {one.name}" for one in sheet.hold],
        "Moves": [move_text(one) for one in sheet.moves],
        "Gear": [one.label for one in sheet.gear],
        "Money": money_of(sheet),
    }
    fields = [
        (one.name, [line for line in unspoiled(one.text).splitlines() if line.strip()])
        for one in for_everyone(sheet.field_entries)[:_MOST_FIELDS]
    ]
    for label, items in (*rows.items(), *fields):
        if items:
            canvas.text((LEFT, canvas.y + 10), label, 12, _LABEL - _GAP, "bold", MUTED)
            canvas.paragraph(" · ".join(items), left=LEFT + _LABEL)
            canvas.y += 4
    return canvas.png("pbp-ledger", f"as of event #{sheet.seq}")


def _tiles(canvas: Canvas, stats: list[tuple[str, str]]) -> None:
    across = len(stats) if len(stats) <= _ACROSS else (len(stats) + 1) // 2
    for start in range(0, len(stats), across or 1):
        width = (RIGHT - LEFT + _GAP) / max(across, 4) - _GAP
        for column, (name, value) in enumerate(stats[start : start + across]):
            x, y = LEFT + column * (width + _GAP), canvas.y
            middle, room = x + width / 2, width - 8
            canvas.box((x, y, x + width, y + _TILE), PANEL, LINE)
            canvas.text((middle, y + 21), value, 22, room, "bold", INK, "middle", smallest=12)
            canvas.text((middle, y + 42), name, 11, room, colour=MUTED, align="middle", smallest=9)
        canvas.y += _TILE + _GAP
    canvas.y += 2
