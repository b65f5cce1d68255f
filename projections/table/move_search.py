"""Finding moves among hundreds: by their words, or under their headings."""

from collections.abc import Iterable

from moves.names import fold
from moves.packs.rulebook import Rulebook

_KINDS = {
    "basic": "Basic moves",
    "special": "Special moves",
    "playbook": "Playbook moves",
    "advance": "Advances",
    "spell": "Spells",
    "item": "Items",
    "ritual": "Rituals",
    "region": "Moves of regions",
}
# Up to here a page shows every move, and kinds are headings enough.
FEW_MOVES = 80


def matching(book: Rulebook, moves: Iterable[str], typed: str) -> list[str]:
    """Those with every word typed: in the name first, then the heading or trigger, then text."""
    words, ranked = fold(typed).split(), []
    for key in moves:
        move, text = book.moves[key].move, ""
        places = move.name, f"{key} {heading_of(book, key)} {move.trigger}", move.text
        for rank, place in enumerate(places):
            text += f" {fold(place)}"
            if all(word in text for word in words):
                ranked.append((rank, key))
                break
    return [key for _, key in sorted(ranked, key=lambda pair: pair[0])]


def heading_of(book: Rulebook, key: str) -> str:
    move = book.moves[key].move
    if move.group:
        return move.group
    if move.playbook and len(book.moves) > FEW_MOVES:
        name = book.playbooks[move.playbook].name
        return f"{name}: spells" if move.kind == "spell" else name
    return _KINDS[move.kind]


def by_heading(book: Rulebook, moves: Iterable[str]) -> dict[str, list[str]]:
    """Everyone's moves come first, and otherwise the rules' order holds."""
    kinds, found = list(_KINDS), dict[str, list[str]]()
    for key in sorted(moves, key=lambda key: kinds.index(book.moves[key].move.kind)):
        found.setdefault(heading_of(book, key), []).append(key)
    return found
