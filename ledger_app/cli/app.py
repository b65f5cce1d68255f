"""The Typer application, with every command in the order of its help."""

import os
from importlib import import_module
from typing import Any

import typer

from ledger.domain.catalogue import COMMANDS, SUBJECTS
from ledger_app.cli import catalogue, errors
from ledger_app.cli.base import EVERYDAY, READ, PbpCommand, PbpGroup
from ledger_app.client.errors import as_ledger_errors

# Each module with its commands, so that a run loads only the one that it needs.
MODULES = {
    "demo": "demo",
    "play": "new create-character character play finish-roll",
    "posts": "sheet region npc fights waiting recap story",
    "tables": "campaigns members table characters crews npcs world secrets moves advances choices "
    "quiet",
    "history": "log causes rolls luck sessions expeditions",
    "words": "wordings erasure",
    "passes": "invite join token feed-key passes revoke",
    "mail": "mail erase-address test-mail",
    "threads": "thread",
    "exports": "export verify forget",
    "odds": "odds",
    "rules": "load-rules write-move rules",
    "host": "serve host-key host-keys revoke-host-key backup restore rebuild",
    "cast": "cast",
    "bridges": "bridge",
}
_MODULE_OF = {name: module for module, names in MODULES.items() for name in names.split()}


def commands_in(module: str) -> dict[str, Any]:
    """Those of a module's `app`, or that alone if it is a group with a name of its own."""
    holder, own = typer.Typer(), import_module(f"ledger_app.cli.{module}").app
    holder.add_typer(own, rich_help_panel=own.panel)
    return dict(typer.main.get_group(holder).commands)


class LazyGroup(PbpGroup):
    """The top group, which makes a command only when it is used."""

    def list_commands(self, ctx: Any) -> list[str]:
        panels: dict[str, list[str]] = {panel: [] for panel in (EVERYDAY, READ, *SUBJECTS)}
        for name in _MODULE_OF:
            panels.setdefault(self.get_command(ctx, name).rich_help_panel, []).append(name)
        for subject, models in SUBJECTS.items():
            panels[subject] += [one.NAME for one in models if one.NAME not in _MODULE_OF]
            panels[subject].sort(key=lambda name: [*COMMANDS, name].index(name))
        listed = {name for names in panels.values() for name in names}
        panels[EVERYDAY] += [name for name in COMMANDS if name not in listed]
        return [name for names in panels.values() for name in names]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.commands:
            if cmd_name in _MODULE_OF:
                self.commands.update(commands_in(_MODULE_OF[cmd_name]))
            elif cmd_name in COMMANDS:
                self.add_command(typer.main.get_command(catalogue.app_for(COMMANDS[cmd_name])))
        return self.commands.get(cmd_name)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        # The list shows no options, and making those is most of a command's cost.
        for name in COMMANDS.keys() - _MODULE_OF.keys():
            about, panel = COMMANDS[name].__doc__, catalogue.SUBJECT_OF.get(name)
            self.add_command(PbpCommand(name, help=about, rich_help_panel=panel))
        super().format_help(ctx, formatter)


app = typer.Typer(
    name="pbp",
    cls=LazyGroup,
    add_completion=False,
    pretty_exceptions_enable=False,
    epilog="Every command also takes --db, --server, --token and --json. "
    "`pbp --version` shows the version.\n\n"
    "Exit status: 0 done; 1 refused, or a check found a fault; 2 unusable input.",
)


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
