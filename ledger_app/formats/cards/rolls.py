"""A roll as a card."""

from ledger_app.formats.cards.canvas import (
    AMBER,
    GREEN,
    INK,
    LEFT,
    LINE,
    MUTED,
    PANEL,
    RED,
    RIGHT,
    Canvas,
)
from moves.engines.results import RollDie
from projections.prose import excerpt
from projections.rolls import RollView

_DIE, _GAP, _MOST_DICE = 54, 8, 4


def roll_card(roll: RollView, receipt_code: str) -> bytes:
    canvas = Canvas(_accent(roll))
    title = f"{roll.title} against {roll.against.name}" if roll.against else roll.title
    canvas.heading(title, f"{roll.who} · roll #{roll.seq} · {roll.at[:10]}")
    x = _dice(canvas, roll.dice)
    verdict, detail = _verdict(roll)
    canvas.text((x, canvas.y + 17), verdict, 24, RIGHT - x, "title", canvas.accent, smallest=14)
    canvas.text((x, canvas.y + 43), detail, 13, RIGHT - x, colour=MUTED, smallest=10)
    canvas.y += _DIE + 12
    if roll.text:
        canvas.paragraph(f"“{excerpt(roll.text)}”")
    canvas.paragraph(
        "; ".join(one.text for one in roll.modifiers if one.source != "amendment"), colour=MUTED
    )
    canvas.paragraph(roll.outcome_text)
    if picked := [one.line.rstrip(".") for one in roll.steps if one.line and not one.taken_back]:
        canvas.paragraph(f"Picked: {'; '.join(picked)}")
    canvas.paragraph(" ".join(one.text for one in roll.landed))
    for one in roll.amendments:
        canvas.paragraph(f"{one.text}. It was {one.before.text}.", colour=AMBER)
    if roll.before_ruling and roll.status != "void":
        canvas.paragraph(f"Changed by a ruling. It was {roll.before_ruling.text}.", colour=RED)
    return canvas.png(f"trust: {roll.trust}" if roll.trust else "", receipt_code)


def _accent(roll: RollView) -> str:
    result = roll.result
    if result is None or result.hit is None or roll.status == "void":
        return INK
    return RED if not result.hit else AMBER if result.complication else GREEN


def _verdict(roll: RollView) -> tuple[str, str]:
    if roll.status == "void":
        return "Void", f"It was {roll.result.text}." if roll.result else "The GM voided it."
    if roll.status == "sealed":
        return "Sealed", "The GM may open it later."
    if roll.result is None:
        return ("Declared", "The dice have not fallen.") if roll.rolled else ("Used", "No dice.")
    text = roll.result.text
    return text[0].upper() + text[1:], roll.working


def _dice(canvas: Canvas, dice: list[RollDie]) -> float:
    """Draw the dice, and return the x at which the room beside them starts."""
    counting_first = sorted(dice, key=lambda die: not die.counts)
    shown = dice if len(dice) <= _MOST_DICE else counting_first[: _MOST_DICE - 1]
    x = LEFT
    for die in shown:
        face = f"{die.value:+}".replace("+0", "0") if die.fudge else str(die.face)
        label = die.name or (
            "dropped" if not die.counts else "dF" if die.fudge else f"d{die.sides}"
        )
        _die(canvas, x, face, label, die.counts)
        x += _DIE + _GAP
    if len(shown) < len(dice):
        _die(canvas, x, "...", f"{len(dice) - len(shown)} more", False)
        x += _DIE + _GAP
    return x + _GAP if dice else x


def _die(canvas: Canvas, x: float, face: str, label: str, counts: bool) -> None:
    """Draw one die. Red differs from White by its shape and label, as well as its colour."""
    y, middle, box = canvas.y, x + _DIE / 2, (x, canvas.y, x + _DIE, canvas.y + _DIE)
    if label == "Red":
        canvas.box(box, RED, radius=_DIE // 2)
    else:
        canvas.box(box, "white" if counts else PANEL, INK if counts else LINE, 10)
    colour = "white" if label == "Red" else INK if counts else MUTED
    canvas.text((middle, y + 22), face, 24, _DIE - 8, "bold", colour, "middle", smallest=8)
    canvas.text((middle, y + 43), label, 10, _DIE - 6, colour=colour, align="middle", smallest=7)
