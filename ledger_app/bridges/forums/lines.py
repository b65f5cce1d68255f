"""What a line of a post means: who acts, and whether it is a play line at all."""

import re

from ledger.domain.characters.progress_lookup import is_called
from ledger.domain.lines.lists import read_list
from ledger.domain.lines.progress import read_progress
from ledger.domain.lines.rolls import stat_words
from ledger.domain.lines.ties import read_tie
from ledger.domain.lines.words import VERBS, PlayLine, are_dice, numbers_in, split_line
from ledger.errors import LedgerError, Unusable
from ledger_app.bridges.actors import roll_fields
from moves.dice.phrase import read_phrase
from moves.errors import RulesError
from moves.names import fold
from projections.names import Names
from projections.view import View

_AS = re.compile(r"(?P<slash>[/!]?)as\s+(?=\S)", re.IGNORECASE)
_BEFORE_A_VERB = re.compile(rf"[,:\s]+(?=[/!]?(?:{'|'.join(VERBS)})\b|[/!]r\s)", re.IGNORECASE)
_LONGEST_NAME, _MOST_WORDS = 200, 8
ASKING = re.compile(
    r"(link|sheet|waiting|recap|help|fight(?=[\s.?!]*$))\b[\s:]*(.*)|[\s?]*", re.IGNORECASE
)
_A_LINK = re.compile(r"link\s+\w{4}-\w{4}-\w{4}\.?", re.IGNORECASE)
_FIRST_WORD = re.compile(r"([/!]?)([a-z]*)", re.IGNORECASE)
_SHORT_ROLL = re.compile(r"[/!]r\s", re.IGNORECASE)
_BARE_DICE = re.compile(r"(?:[0-9]+ ?[#x] ?)?[0-9]+d[0-9%f]", re.IGNORECASE)
_PROSE_MARK = re.compile(r"[\s,;?…]")
_WHOM = re.compile(r"\b(?:for|against|vs)\b", re.IGNORECASE)
_ABSENCE = re.compile(r"\baway ['’]?(?:un)?till?\b|^(?:i['’]?m |i am )?back\W*$", re.IGNORECASE)
_HARM = re.compile(r"(?:dealt?|taken?)\s*=?\s*[0-9]", re.IGNORECASE)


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
        if not _is_a_move(table, typed):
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


def in_roll_tag(table: View, typed: str, label: str) -> str:
    """The line that `[roll=LABEL]…[/roll]` stands for. “ask around” is a move, and “ask 2” not."""
    if _are_dice(label) and not _are_dice(typed):  # as some boards' own dice tags have it
        typed, label = label, typed
    named, rest = split_actor(table, typed)
    if not named and _AS.match(typed):
        words = typed.split(maxsplit=_MOST_WORDS)
        ends = (n for n in range(len(words) - 1, 1, -1) if _is_known(table, " ".join(words[1:n])))
        if end := next(ends, None):
            named, typed = words[1], " ".join([*words[:end], "roll", *words[end:]])
    word = "roll" if _SHORT_ROLL.match(rest) else _first_word(rest)[1]
    if typed and ASKING.fullmatch(typed) and not is_plainly_a_line(table, f"roll {typed}"):
        return typed
    if not (word in ("roll", "use") or named) and (
        word not in VERBS or is_plainly_a_line(table, f"roll {typed}")
    ):
        typed = f"roll {typed}".strip()
    return f"{typed}: {label}" if label and ":" not in typed else typed


def is_plainly_a_line(table: View, typed: str) -> bool:
    """Whether a row with no mention and no tag can only be a play line. In doubt, it is prose."""
    if _A_LINK.fullmatch(typed) or ((acting := _AS.match(typed)) and acting["slash"]):
        return True
    named, typed = split_actor(table, typed)
    if named and not _is_known(table, named):
        return False
    slash, word = _first_word(typed)
    if slash:
        return (
            word in VERBS
            or bool(_SHORT_ROLL.match(typed))
            or bool(word and ASKING.fullmatch(typed[1:]))
        )
    if _BARE_DICE.match(typed):  # not a heading such as “d6”, or a table's “2d6: wolves”
        return ":" not in typed and _are_dice(typed)
    try:
        return word in VERBS and _is_exact(table, typed)
    except (LedgerError, RulesError):
        return False


def _first_word(typed: str) -> tuple[str, str]:
    found = _FIRST_WORD.match(typed)
    return (found[1], found[2].lower()) if found else ("", "")


def _is_exact(table: View, typed: str) -> bool:
    line = split_line(typed)
    # “Pass.” and “Answer: nobody knows” are prose, by their full stop and their capital.
    alone = not line.arguments and (line.number is not None or typed.lower() == line.verb)
    if listed := read_list(line, table.rules):
        return _is_a_move(table, listed["use"])
    match line.verb:
        case "roll" | "use":
            fields = roll_fields(table, line)
            if "formula" in fields:
                # Dice alone that can't be read, as in “roll -d20”, are asked about.
                dice = fields["formula"]
                return _are_dice(dice) or (are_dice(dice) and not _PROSE_MARK.search(dice))
            if fields.keys() == {"stat", "modifier"}:
                return fields["stat"].lower() in stat_words(table.rules.stats) and "+" in typed
            return alone or _is_a_move(table, fields.get("move"))
        case "choose" | "ask" | "spend":
            return bool(numbers_in(line, _WHOM.split(line.arguments)[0]))
        case "swap" | "keep":
            return alone or not (line.arguments or line.prose)
        case "harm":
            return alone or bool(_HARM.match(line.arguments))
        case "advance":
            return _is_a_move(table, line.arguments)
        case "aid":
            names = (Names(table).character(key).name for key in table.state.characters)
            return fold(line.arguments) in map(fold, names)
        case "tie":  # it has a signed amount, which “Tie the rope” has not
            return bool(table.rules.ties and read_tie(line.arguments, table.rules.ties, (), "me"))
        case "progress":
            return bool(table.rules.progress) and _is_of_a_track(table, line)
        case "fate":
            check_is_no_prose(table, line, None)
            return True
        case "ooc":  # any other is a note in the post, and needs no reply
            return not line.arguments and bool(_ABSENCE.search(line.prose))
        case "answer" | "dangers" | "dispute" | "say":
            return bool(line.prose) and (
                line.number is not None or typed.startswith(f"{line.verb}:")
            )
    return alone


def _is_of_a_track(table: View, line: PlayLine) -> bool:
    """“Progress start here” gives no rank or kind, and “Progress mark my words” no open track."""
    _, fields = read_progress(line.arguments, table.rules)
    if "name" in fields:
        return len(fields) > 1
    tracks = (one for sheet in table.state.characters.values() for one in sheet.progress.values())
    typed = fields["progress"]
    return any(not typed or is_called(table.as_written(one.name) or "", typed) for one in tracks)


def _are_dice(typed: str) -> bool:
    """Words after dice make a sentence: “roll 2d6 and tell me”."""
    try:
        return not read_phrase(typed).words
    except RulesError:
        return False


def _is_a_move(table: View, typed: str | None) -> bool:
    names = table.rules.playable_names.items()
    return any(fold(typed or "") in (fold(key), fold(name)) for key, name in names)
