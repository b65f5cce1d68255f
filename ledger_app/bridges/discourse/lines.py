"""What a line that follows the mention means: who acts, and whether it is a play line at all."""

import re

from ledger.domain.lines.words import VERBS, PlayLine
from ledger.errors import LedgerError, Unusable
from moves.names import fold
from projections.names import Names
from projections.view import View

_AS = re.compile(r"as\s+(?=\S)", re.IGNORECASE)
_BEFORE_A_VERB = re.compile(rf"[,:\s]+(?=(?:{'|'.join(VERBS)})\b)", re.IGNORECASE)
_LONGEST_NAME = 200


def split_actor(table: View, typed: str) -> tuple[str | None, str]:
    """The name after “as”, and the line. A name may itself hold a verb, as Lady Fate does."""
    start = found.end() if (found := _AS.match(typed)) else len(typed)
    gaps = _BEFORE_A_VERB.finditer(typed, start + 1, start + _LONGEST_NAME + 20)
    splits = [(typed[start : gap.start()], typed[gap.end() :]) for gap in gaps]
    known = [split for split in splits if _is_known(table, split[0])]
    return [(None, typed), *splits[:1], *known][-1]


def _is_known(table: View, name: str) -> bool:
    try:
        return bool(Names(table).find_anyone(name))
    except LedgerError:
        return False


def check_is_no_prose(table: View, line: PlayLine, named: str | None) -> None:
    """Sentences start with these verbs too, so here the start of a name is not enough."""
    typed = fold(line.arguments)
    if line.verb == "advance":
        moves = table.rules.moves
        if not any(typed in (fold(key), fold(one.move.name)) for key, one in moves.items()):
            raise Unusable("To pick an advance, give the move's whole name: “advance MOVE”.")
    elif line.verb == "fate" and not (named and " " not in typed):
        names, state = Names(table), table.state
        met = (key for key, one in state.npcs.items() if one.met)
        words = typed.rpartition(" ")[0].removesuffix(" is").removeprefix("the ")
        known = (f" {key} {fold(names.character(key).name)} " for key in (*state.characters, *met))
        if not (words and any(f" {words} " in one for one in known)):
            raise Unusable(
                "To tell a fate, name a character or a foe whom the table has met, "
                "as in “fate Troll dead”."
            )
