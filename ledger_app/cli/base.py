"""Subclasses of Typer's application, group and command, with what all of `pbp` has in common."""

import os
import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

import typer
from typer.core import TyperCommand, TyperGroup

from ledger.core.fields import listing
from ledger.errors import Unusable
from ledger_app.cli import output
from ledger_app.cli.call import Call

EVERYDAY, READ = "Everyday", "Read"  # the first panels of the help

F = TypeVar("F", bound=Callable[..., Any])
_UNDECODED = re.compile("[\udc80-\udcff]")
_LIKE_A_FLAG = re.compile(r"(--[a-zA-Z][\w-]*)(=.*)?", re.DOTALL)

_common = typer.Typer(add_completion=False)


@_common.command()
def _options(
    db: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Your database: a file or a URL. Or PBP_DB."),
    ] = None,
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="Play on a server. Or PBP_SERVER.")
    ] = None,
    token: Annotated[
        str | None,
        typer.Option("--token", metavar="TOKEN", help="Who you are there. Or PBP_TOKEN."),
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print data, and errors, as JSON.")] = False,
) -> None:
    """The options that every command takes. They are attributes of its `Call`."""


_COMMON = typer.main.get_command(_common).params


def _flags(params: list[Any]) -> dict[str, bool]:
    """Each option's spellings, and whether a value follows them."""
    return {
        flag: not one.is_flag
        for one in params
        for flag in (*one.opts, *one.secondary_opts)
        if flag.startswith("-")
    }


# Typer doesn't export the base class of its contexts, hence `ctx: Any` in what we override.
class PbpCommand(TyperCommand):
    """A command that takes the common options, and arguments such as “-1” and “- She waits.”"""

    context_class = Call
    ignore_unknown_options = True

    def __init__(self, name: str | None, **settings: Any) -> None:
        super().__init__(name, **settings)
        self.rich_markup_mode = None  # plain help: Rich's tables cut flags short when narrow
        self.params += _COMMON
        paragraphs = (self.help or "").split("\n\n")
        self.short_help = " ".join(paragraphs[0].split()).replace("[", r"\[")  # for Rich's panels
        # After \b, examples keep their lines.
        self.help = "\n\n".join("\b\n" * one.startswith("pbp ") + one for one in paragraphs)

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        """The arguments and then [OPTIONS], without braces that someone might type."""
        options, *arguments = super().collect_usage_pieces(ctx)
        return [*(re.sub("[{}]", "", one) for one in arguments), options]

    def format_help(self, ctx: Any, formatter: Any) -> None:
        """Typer's help, fitted to a narrow terminal and without Python's types such as <str>."""
        width = formatter.width = min(formatter.width, typer.get_terminal_size().columns - 2)
        write = formatter.write_dl
        formatter.write_dl = lambda rows: write(
            [(label.partition(" <")[0], told) for label, told in rows], col_max=width // 4
        )
        super().format_help(ctx, formatter)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_garbled(args)
        flags, words = _flags(self.get_params(ctx)), iter(args)
        for word in words:
            if word == "--":
                break
            if word in ("-h", "--help"):  # as a short option, -h would match inside “- She waits.”
                return super().parse_args(ctx, ["--help"])
            if flags.get(word):
                next(words, None)
            elif (flag := _LIKE_A_FLAG.fullmatch(word)) and flag[1] not in flags:
                # Or it would be taken for prose, and written into the ledger.
                problem = f"`{ctx.command_path}` has no option {flag[1][:40]}."
                raise Unusable(f"{problem} {_remedy(ctx, get_close_matches(flag[1], flags, 1))}")
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        for option in _COMMON:
            setattr(ctx, str(option.name), ctx.params.pop(option.name))
        return super().invoke(ctx)


class PbpGroup(TyperGroup):
    """A group that hands its command the options typed before it, and forgives its spelling."""

    def get_help_option(self, ctx: Any) -> Any:
        if option := super().get_help_option(ctx):
            option.hidden = True  # so that the commands come first
        return option

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        flags, words = _flags(_COMMON), iter(args)
        early: list[str] = []
        for word in words:
            if word in ("help", "-h"):
                early.append("--help")
            elif word.startswith("-"):
                early += [word, next(words, "")] if flags.get(word) else [word]
            else:
                return super().parse_args(ctx, [word, *early, *words])
        if "--version" in early:
            from importlib.metadata import version

            output.say(f"pbp {version('pbp-ledger')}")
            raise typer.Exit
        wants_help = ctx.parent or not early or "--help" in early
        return super().parse_args(ctx, ["--help"] if wants_help else [])

    def resolve_command(self, ctx: Any, args: list[str]) -> tuple[str | None, Any, list[str]]:
        name = args[0].lower().replace("_", "-")
        if self.get_command(ctx, name) is None:
            group = ctx.command_path.split()[1:]
            typed, *close = (
                " ".join([*group, one])
                for one in (name[:60], *get_close_matches(name, self.list_commands(ctx)))
            )
            raise Unusable(f"There is no command “{typed}”. {_remedy(ctx, close)}")
        return super().resolve_command(ctx, [name, *args[1:]])


class PbpTyper(typer.Typer):
    """A Typer application whose commands are `PbpCommand`s, under one heading of the help."""

    def __init__(self, panel: str | None = None, **settings: Any) -> None:
        super().__init__(cls=PbpGroup, add_completion=False, **settings)
        self.panel = panel

    def command(self, name: str | None = None, **settings: Any) -> Callable[[F], F]:
        settings.setdefault("rich_help_panel", self.panel)
        return super().command(name, cls=PbpCommand, **settings)


def _remedy(ctx: typer.Context, close: list[str]) -> str:
    return f"Did you mean {listing(close)}?" if close else f"See `{ctx.command_path} --help`."


def _refuse_garbled(words: list[str]) -> None:
    """Refuse bytes that Python couldn't decode, except in a file's name."""
    for word in filter(_UNDECODED.search, words):
        if not os.path.exists(os.path.dirname(word) or word):  # noqa: PTH110, PTH120
            raise Unusable(
                f"“{_UNDECODED.sub('?', word)[:60]}” has letters that are not in your terminal's "
                "encoding. Set the terminal and its locale to UTF-8, and type it again."
            )
