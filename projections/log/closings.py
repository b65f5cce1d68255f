"""The words for what a GM let go of, where that was less than a whole roll."""

from ledger.domain.rolls.events import RollClosed

_DEBTS = {
    "choose": "the choices that were left",
    "ask": "the questions that were left to ask",
    "answer": "the answers that were owed",
    "harm": "the harm",
    "gm-move": "the hard move",
}


def let_go_of(data: RollClosed) -> str:
    """As in "let go of the harm"."""
    what = f"question #{data.question}" if data.question else _DEBTS[data.only or ""]
    return f"let go of {what}"
