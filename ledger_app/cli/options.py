"""Arguments and options that several commands share, and parsers for what people type."""

import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Annotated, get_args

import typer

from ledger.core.fields import MAX_SEQ, MAX_TEXT, Markup, listing
from ledger.errors import Unusable
from moves.errors import quoted

_MINUS = re.compile("[\u2010-\u2015\u2212]")
_WHOLE = re.compile(r"#?\s*([-+]?)\s*([0-9]{1,16})")
_GAP = re.compile(r"[\s,;&\[\]()]+|\band\b", re.IGNORECASE)


def whole(typed: str) -> int:
    """A whole number, also typed as #42, +1, or with a typographer's minus."""
    found = _WHOLE.fullmatch(_MINUS.sub("-", unicodedata.normalize("NFKC", str(typed))).strip())
    if not found or int(found[2]) > MAX_SEQ:
        raise Unusable(f"{quoted(typed)} is not a whole number, such as 2 or -1.")
    return int(found[1] + found[2])


def count(typed: str) -> int:
    if (number := whole(str(typed).replace(",", "").replace("_", ""))) < 1:
        raise Unusable(f"{quoted(typed)} won't do: give a number from 1 up.")
    return number


def wholes(typed: str) -> list[int]:
    return [whole(word) for word in _GAP.split(unicodedata.normalize("NFKC", typed)) if word]


def choice(name: str, typed: str, choices: Sequence[str]) -> str:
    word = "-".join(typed.lower().replace("rumor", "rumour").split())
    if word not in choices:
        raise Unusable(f"The {name} can't be “{typed[:40]}”. Use {listing(choices)}.")
    return word


def faces(typed: str | None) -> list[int] | None:
    if typed is None:
        return None
    try:
        return wholes(typed) or [whole(typed)]
    except Unusable:
        raise Unusable(f"{quoted(typed)} are not dice. Give their faces, as in 3,4.") from None


def numbers_by_name(typed: Iterable[str] | None) -> dict[str, int]:
    """Names and numbers typed as force=2, each on its own or with commas between."""
    found: dict[str, int] = {}
    for pair in (part for one in typed or () for part in one.split(",") if part.strip()):
        name, *value = re.split("[=:]", pair, maxsplit=1)
        if not value or not name.strip():
            raise Unusable(f"{quoted(pair)} is not a name and its number. Write it as force=2.")
        if found.setdefault(name.strip().lower(), whole(value[0])) != whole(value[0]):
            raise Unusable(f"{quoted(name)} is given twice. Give it one value.")
    return found


def words(typed: str) -> str:
    """The text typed or, for a lone “-”, standard input: for long prose, or a credential."""
    if typed != "-":
        return typed
    try:
        return sys.stdin.buffer.read(MAX_TEXT * 8).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Unusable("Standard input is not UTF-8 text, or is far too long.") from None


CampaignName = Annotated[str, typer.Argument(metavar="CAMPAIGN", help="The campaign's name.")]
Character = Annotated[str, typer.Argument(metavar="CHARACTER", help="A name, or its start.")]
Member = Annotated[str | None, typer.Option("--member", metavar="NAME", help="Only this member.")]
At = Annotated[
    str | None,
    typer.Option("--at", metavar="SEQ_OR_DATE", help="As of an event, or a day: 2026-03-02."),
]
Find = Annotated[str, typer.Option(metavar="WORDS", help="Only the moves that have these words.")]
SeenBy = Annotated[
    str | None,
    typer.Option("--as", metavar="WHO", help="As `table` sees it or, for a GM, as a member does."),
]
_FORMAT = typer.Option(
    "--format",
    metavar="FORMAT",
    help="For your forum: text, markdown, bbcode, xenforo, discourse, discord or html. "
    "Or PBP_FORMAT.",
    envvar="PBP_FORMAT",
    show_envvar=False,
)
PostFormat = Annotated[str | None, _FORMAT]
WrittenIn = Annotated[
    str | None,
    typer.Option(
        "--markup",
        metavar="WORD",
        parser=lambda typed: choice("markup", typed, get_args(Markup)),
        help="How the prose is written: bbcode or markdown. Left out, it is plain text.",
    ),
]
Key = Annotated[
    str | None,
    typer.Option("--key", metavar="KEY", help="Run again with the same key, it is done only once."),
]
Session = Annotated[
    int | None, typer.Option("--session", metavar="N", parser=count, help="Only this session.")
]
Expedition = Annotated[
    str | None, typer.Option("--expedition", metavar="NAME", help="Only this expedition.")
]
Stats = Annotated[
    list[str] | None,
    typer.Option("--stat", metavar="S=N", help="Such as force=2. Left out, the pack's default."),
]
