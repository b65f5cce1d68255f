"""“Still open”: the loose ends, a sentence for each character and a few for the GM."""

from collections.abc import Collection, Iterator
from typing import assert_never

from projections.recap.model import Sentence
from projections.recap.teller import Teller
from projections.recap.wording import series
from projections.waiting import Debt, waiting

# Who has it to do, then how to say one of them and several.
Loose = tuple[str, str, str]


def still_open(teller: Teller, party: Collection[str] | None) -> list[Sentence]:
    """For these characters, or with None for the whole campaign."""
    ends: dict[Loose, list[int]] = {}
    for loose, seqs in _loose_ends(teller, party):
        ends.setdefault(loose, []).extend(seqs)
    lines: dict[str, list[tuple[int, str]]] = {}
    for (opening, one, several), seqs in ends.items():
        what = f"{len(seqs)} {several}" if len(seqs) > 1 and several else one
        lines.setdefault(opening, []).append((min(seqs), what))
    return [
        Sentence(seq=min(things)[0], text=f"{opening} {series(what for _, what in things)}.")
        for opening, things in sorted(lines.items(), key=lambda line: line[0].startswith("The GM"))
    ]


def _loose_ends(teller: Teller, party: Collection[str] | None) -> Iterator[tuple[Loose, list[int]]]:
    now = waiting(teller.view)
    for debt in now.owed:
        if party is None or (
            debt.character.id in party if debt.character else debt.seq in teller.seqs
        ):
            yield (
                _in_words(debt),
                [debt.seq] * (debt.count if debt.kind in ("choose", "ask") else 1),
            )
    for who, sheet in teller.view.state.characters.items():
        if sheet.status == "active" and (party is None or who in party):
            for roll, held in sheet.holds.items():
                loose = f"{teller.who(who)} has", "1 hold to spend", "hold to spend"
                yield loose, [roll] * held.left


def _in_words(debt: Debt) -> Loose:
    name = debt.character.name if debt.character else "The GM"
    move = debt.move.name if debt.move else "free dice"
    has, is_owed = f"{name} has", f"The GM owes {name}"
    match debt.kind:
        case "roll":
            return has, f"a roll to make ({move})", f"rolls to make ({move})"
        case "finish":
            return has, "a roll to finish", "rolls to finish"
        case "swap":
            return has, "dice to swap or keep", "rolls to swap or keep"
        case "choose":
            return has, "1 option to choose", "options to choose"
        case "ask":
            return has, "1 question to ask", "questions to ask"
        case "dangers":
            return is_owed, f"the dangers of {move}", ""
        case "answer":
            return is_owed, "an answer", "answers"
        case "harm":
            return is_owed, f"the harm from {move}", ""
        case "gm-move":
            return is_owed, f"the consequences of {move}", ""
        case "suggestion":
            return "The GM has", "a suggestion to weigh", "suggestions to weigh"
        case "dispute":
            return "The GM has", "a dispute to settle", "disputes to settle"
        case _:
            assert_never(debt.kind)
