"""“Still open”: the loose ends, a sentence for each character and a few for the GM."""

from collections.abc import Collection, Iterator
from typing import assert_never

from projections.recap.english import series
from projections.recap.model import Sentence
from projections.recap.writer import RecapWriter
from projections.waiting import Debt

# Who has it to do and the verb, then how to say one of them and several.
Loose = tuple[tuple[str, str], str, str]
_GM = "The GM"


def still_open(writer: RecapWriter, party: Collection[str] | None, last: int) -> list[Sentence]:
    """What arose by the event `last`, for these characters, or with None for everyone."""
    ends: dict[Loose, list[int]] = {}
    for loose, seqs in _loose_ends(writer, party, last):
        if seqs and seqs[0] <= last:
            ends.setdefault(loose, []).extend(seqs)
    lines: dict[tuple[str, str], list[tuple[int, str]]] = {}
    for (opening, one, several), seqs in ends.items():
        what = f"{len(seqs)} {several}" if len(seqs) > 1 and several else one
        lines.setdefault(opening, []).append((min(seqs), what))
    # Characters who have the very same to do share a sentence.
    alike: dict[tuple[str, str], list[tuple[int, str]]] = {}
    for (who, verb), things in sorted(lines.items(), key=lambda line: line[0][0] == _GM):
        rest = series(what for _, what in things)
        alike.setdefault((verb, rest), []).append((min(things)[0], who))
    return [_sentence(people, verb, rest) for (verb, rest), people in alike.items()]


def _sentence(people: list[tuple[int, str]], verb: str, rest: str) -> Sentence:
    names, verb = series(who for _, who in people), "each have" if len(people) > 1 else verb
    return Sentence(seq=min(people)[0], text=f"{names} {verb} {rest}.")


def _loose_ends(
    writer: RecapWriter, party: Collection[str] | None, last: int
) -> Iterator[tuple[Loose, list[int]]]:
    state, owings = writer.view.state, writer.owings
    some = [one for one in owings.all if one.seq <= last]
    if party is not None and state.npcs.keys().isdisjoint(party):
        # Only a debt itself says which foe it is against, or whose it is if the state doesn't.
        others = state.characters.keys() - party
        some = [one for one in some if not others.issuperset(one.about)]
    for debt in owings.told(some):
        if party is None or _is_theirs(writer, debt, party):
            yield (
                _in_words(writer, debt),
                [debt.seq] * (debt.count if debt.kind in ("choose", "ask") else 1),
            )
    for who, sheet in state.characters.items():
        if sheet.holds and sheet.status == "active" and (party is None or who in party):
            for roll, held in sheet.holds.items():
                loose = (writer.who(who), "has"), "1 hold to spend", "hold to spend"
                yield loose, [roll] * held.left


def _is_theirs(writer: RecapWriter, debt: Debt, party: Collection[str]) -> bool:
    if any(one and one.id in party for one in (debt.npc, debt.roller)):
        return True
    if debt.character:
        return debt.character.id in party
    foe = writer.view.state.npcs.get(debt.npc.id if debt.npc else "")
    return debt.seq in writer.seqs or bool(foe and foe.opponents.keys() & set(party))


def _in_words(writer: RecapWriter, debt: Debt) -> Loose:
    foe = writer.whom(debt.npc.id) if debt.npc else ""
    against = f" against {foe}" if foe else ""
    name = debt.character.name if debt.character else _GM
    move = debt.move.name if debt.move else "free dice"
    has, is_owed = (name, "has"), (_GM, f"owes {name}")
    match debt.kind:
        case "roll":
            return has, f"a roll to make{against} ({move})", f"rolls to make{against} ({move})"
        case "finish":
            return has, "a roll to finish", "rolls to finish"
        case "swap":
            return has, "dice to swap or keep", "rolls to swap or keep"
        case "choose" if not debt.character:
            return has, f"a choice to make from {move}", f"choices to make from {move}"
        case "choose":
            return has, "1 option to choose", "options to choose"
        case "ask":
            return has, "1 question to ask", "questions to ask"
        case "dangers":
            return is_owed, f"the dangers of {move}", ""
        case "answer":
            return is_owed, "an answer", "answers"
        case "harm":
            return is_owed, f"the harm from {move}{against}", ""
        case "gm-move":
            return is_owed, f"the consequences of {move}", ""
        case "suggestion":
            return (_GM, "has"), "a suggestion to weigh", "suggestions to weigh"
        case "dispute":
            return (_GM, "has"), "a dispute to settle", "disputes to settle"
        case "fate":
            return (_GM, "owes"), f"a word on what becomes of {foe or name}", ""
        case "owed-roll" if debt.options:
            return has, f"a choice to make ({move})", f"choices to make ({move})"
        case "owed-roll":
            return has, f"{debt.dice or move} to roll", ""
        case "opening":
            return has, f"an opening to take{against}", f"openings to take{against}"
        case "advance":
            return has, "an advance to pick", "advances to pick"
        case _:
            assert_never(debt.kind)
