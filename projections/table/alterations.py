"""What a move that alters others does, in words."""

from ledger.core.fields import listing
from moves.model import Alteration
from moves.packs.alterations import moves_named
from moves.packs.rulebook import Rulebook
from projections.table.effects import on_a_sheet

_MOST_NAMED = 6


def alteration_in_words(book: Rulebook, alters: Alteration) -> str:
    """As in "Alters Hunt and Prowl: +1d; first, +2 Stress"."""
    names = [book.moves[key].move.name for key in moves_named(alters)]
    moves = f"{len(names)} moves" if len(names) > _MOST_NAMED else listing(names, "and")
    does = what_it_does(book, alters)
    return f"Alters {moves if names else 'any roll'}{': ' * bool(does)}{does}"


def what_it_does(book: Rulebook, alters: Alteration) -> str:
    engine = book.engine_for(next(iter(moves_named(alters)), None))
    phrases = [
        f"roll {book.numbers[alters.stat].name}" if alters.stat else "",
        f"{alters.modifier:+}{engine.unit}" if alters.modifier else "",
        alters.edge,
        alters.mode,
    ]
    occasions = {"first, ": alters.price} if alters.price else {}
    for key in sorted(alters.on):
        occasions["" if key == "use" else f"on a {engine.outcome_name(key)}, "] = alters.on[key]
    for lead, effects in occasions.items():
        if said := list(on_a_sheet(book, effects)):
            phrases.append(lead + listing(said, "and"))
    return "; ".join(filter(None, phrases))


def with_occasion(text: str, alters: Alteration) -> str:
    """The text, with when the alteration may be asked for, unless it says so already."""
    when = alters.when.strip().removesuffix(".")
    if not when or when.casefold() in text.casefold():
        return text
    if not when.casefold().startswith(("when", "if ", "while ")):
        when = f"when {when}"
    return f"{when[:1].upper()}{when[1:]}{': ' if text else '.'}{text}"
