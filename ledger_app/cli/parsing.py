"""From the words on the command line to a command's name and its arguments."""

import inspect
import os
import re
from collections.abc import Callable
from difflib import get_close_matches
from itertools import takewhile
from typing import Annotated, Any

import typer

from ledger.errors import Unusable
from ledger_app.cli import output
from ledger_app.cli.directory import GROUPS
from ledger_app.cli.helping import help_for

_WITH_A_VALUE = ("--db", "--server", "--token")
_UNDECODED = re.compile("[\udc80-\udcff]")
_LIKE_A_FLAG = re.compile(r"(--[a-zA-Z][\w-]*)(=.*)?", re.DOTALL)


def _common(name: str, kind: Any, default: Any, *flags: str, **option: Any) -> inspect.Parameter:
    annotation = Annotated[kind, typer.Option(*flags, **option)]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation
    )


_COMMON = (
    _common("json", bool, False, "--json", help="Print JSON."),
    _common("db", str | None, None, "--db", metavar="FILE_OR_URL", help="The database. Or PBP_DB."),
    _common("server", str | None, None, "--server", metavar="URL", help="Or PBP_SERVER."),
    _common("token", str | None, None, "--token", metavar="TOKEN", help="Or PBP_TOKEN."),
)


def split(words: list[str]) -> tuple[str, list[str]]:
    """The command's name, and the rest, with the options that came before the name."""
    name: list[str] = []
    options: list[str] = []
    rest = iter(words)
    for word in rest:
        if word.startswith("-") or word == "help":
            options.append("--help" if word == "help" else word)
            if word in _WITH_A_VALUE:
                options.append(next(rest, ""))
        else:
            name.append(word.lower().replace("_", "-"))
            if len(name) == 2 or name[0] not in GROUPS:
                break
    return " ".join(name), ["--help" if word == "-h" else word for word in (*options, *rest)]


def parse(name: str, function: Callable[..., Any], words: list[str]) -> dict[str, Any] | None:
    """The function's arguments and the common options. None if help was asked for, and shown."""
    parsed: dict[str, Any] = {}

    def collect(**arguments: Any) -> None:
        parsed.update(arguments)

    _, *own = inspect.signature(function).parameters.values()
    parameters = [*(one.replace(kind=one.KEYWORD_ONLY) for one in own), *_COMMON]
    collect.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    collect.__annotations__ = {one.name: one.annotation for one in parameters}
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    # “-1” and “- She waits.” are arguments, so what looks like no option of ours is let through.
    settings = {"ignore_unknown_options": True}
    app.command(context_settings=settings)(collect)
    command = typer.main.get_command(app)
    if "--help" in takewhile(lambda word: word != "--", words):
        output.say(help_for(name, function, command.params))
        return None
    _refuse_mistyped_flags(name, command, words)
    _refuse_garbled(words)
    try:
        command.main(words, f"pbp {name}", standalone_mode=False, windows_expand_args=False)
    except typer.TyperException as error:
        cause = getattr(error, "format_message", error.__str__)()
        quoting = " Put quotes around words that go together." if "extra arg" in cause else ""
        raise Unusable(f"{cause.rstrip('.')}.{quoting} See `pbp {name} --help`.") from None
    return parsed


def _refuse_garbled(words: list[str]) -> None:
    """Python hands on bytes that it can't decode as surrogates. Only a file's name may have any."""
    for word in filter(_UNDECODED.search, words):
        if not os.path.exists(os.path.dirname(word) or word):  # noqa: PTH110, PTH120
            raise Unusable(
                f"“{_UNDECODED.sub('?', word)[:60]}” has letters that are not in your terminal's "
                "encoding. Set the terminal and its locale to UTF-8, and type it again."
            )


def _refuse_mistyped_flags(name: str, command: Any, words: list[str]) -> None:
    """Or one would be taken for prose, and written into the ledger."""
    takes_value = {
        flag: not getattr(one, "is_flag", False)
        for one in command.params
        for flag in (*one.opts, *one.secondary_opts)
        if flag.startswith("--")
    }
    rest = iter(words)
    for word in rest:
        if word == "--":
            return
        if takes_value.get(word):
            next(rest, None)
        elif (flag := _LIKE_A_FLAG.fullmatch(word)) and flag[1] not in takes_value:
            close = get_close_matches(flag[1], takes_value, 1)
            remedy = f"Did you mean {close[0]}?" if close else f"See `pbp {name} --help`."
            raise Unusable(f"`pbp {name}` has no option {flag[1][:40]}. {remedy}")
