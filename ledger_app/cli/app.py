"""The Typer application, with every command in the order of its help."""

import os
from typing import Any

import typer

from ledger.domain.catalogue import COMMANDS, SUBJECTS
from ledger_app.cli import (
    cast,
    catalogue,
    demo,
    errors,
    exports,
    history,
    host,
    mail,
    odds,
    passes,
    play,
    posts,
    rules,
    tables,
    threads,
    words,
)
from ledger_app.cli.base import EVERYDAY, READ, PbpGroup
from ledger_app.client.errors import as_ledger_errors


class LazyGroup(PbpGroup):
    """The top group, which makes `bridge` and the catalogue's commands only when they are used."""

    def list_commands(self, ctx: Any) -> list[str]:
        panels: dict[str, list[str]] = {panel: [] for panel in (EVERYDAY, READ, *SUBJECTS)}
        for name in dict.fromkeys([*self.commands, *COMMANDS, "bridge"]):
            panels.setdefault(self.get_command(ctx, name).rich_help_panel, []).append(name)
        for subject in SUBJECTS:
            panels[subject].sort(key=lambda name: [*COMMANDS, name].index(name))
        return [name for names in panels.values() for name in names]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.commands:
            if cmd_name in COMMANDS:
                self.add_command(typer.main.get_command(catalogue.app_for(COMMANDS[cmd_name])))
            elif cmd_name == "bridge":
                from ledger_app.cli import bridges

                group = typer.main.get_group(bridges.app)
                group.rich_help_panel = "Forums and Discord"
                self.add_command(group)
        return self.commands.get(cmd_name)


app = typer.Typer(
    name="pbp",
    cls=LazyGroup,
    add_completion=False,
    pretty_exceptions_enable=False,
    epilog="Every command also takes --db, --server, --token and --json. "
    "`pbp --version` shows the version.\n\n"
    "Exit status: 0 done; 1 refused, or a check found a fault; 2 unusable input.",
)
for module in (
    demo,
    play,
    posts,
    tables,
    history,
    words,
    passes,
    mail,
    threads,
    exports,
    odds,
    rules,
    host,
):
    app.add_typer(module.app)
app.add_typer(cast.app, rich_help_panel="The table")


@app.callback()
def pbp() -> None:
    """One ledger for a play-by-post game: rolls, choices, sheets, regions and recaps.

    pbp new marsh --rules west-marches
    pbp character marsh Mei --stat force=1
    pbp play marsh Mei "roll go into battle: I leap from the wall"

    `pbp COMMAND --help` explains a command, with an example.
    """


def run(typed: list[str]) -> int:
    """Run one command line, and return its exit status."""
    try:
        with as_ledger_errors():
            return app(typed, prog_name="pbp", standalone_mode=False) or 0
    except SystemExit as stop:
        # Typer and Rich exit with 1 on a closed pipe, but 1 is our status for a refusal.
        if isinstance(stop.__context__, BrokenPipeError):
            raise BrokenPipeError from None
        raise
    except Exception as error:
        if os.environ.get("PBP_DEBUG"):
            raise
        return errors.report(error, as_json="--json" in typed)
