"""Free dice as someone typed them, read by the notation of the campaign's revision."""

from ledger.core.revisions import revised
from ledger.core.turn import Turn
from ledger.errors import Refused, Unusable
from moves.dice import parse
from moves.dice.expression import CURRENT
from moves.dice.phrase import Phrase, read_phrase
from moves.engines import engine_of
from moves.errors import RulesError
from moves.model import Edge
from moves.packs.rulebook import Rulebook


@revised
def notation_in(turn: Turn) -> int:
    return CURRENT


def read_dice(turn: Turn, typed: str) -> Phrase:
    try:
        phrase = read_phrase(typed, notation_in(turn))
        if phrase.words:
            names = [one for key, stat in turn.rules.stats.items() for one in (key, stat.name)]
            phrase.check_words([*names, *(name[:3] for name in names)])
    except RulesError as error:
        raise Unusable(str(error)) from error
    return phrase


def check_edge_agrees(rules: Rulebook, phrase: Phrase, edge: Edge) -> None:
    """Free dice take an edge in one way, which must not pass for another that the rules have."""
    try:
        typed, edged = (
            one.parts[0].formula.terms[0].bare for one in (phrase, phrase.with_edge(edge))
        )
    except RulesError as error:
        raise Refused(str(error)) from error
    for system in (pack.dice for pack in rules.packs if pack.dice):
        usual, theirs = engine_of(system).formula, getattr(system, edge)
        if usual and theirs and parse(usual).bare == typed and parse(theirs).bare != edged:
            raise Refused(f"In these rules {usual} with {edge} is {theirs}. Write those dice.")
