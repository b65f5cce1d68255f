"""The one place that looks inside `pbp`, to list a command's arguments and flags."""

import enum

import typer.main

from ledger_app.cli.app import app


def parser_of(name):
    """The Click command that parses `pbp NAME`."""
    command = typer.main.get_command(app)
    for word in name.split():
        if hasattr(command, "get_command"):
            command = command.get_command(command.context_class(command), word)
            assert command, f"`pbp {name}` is gone"
    return command


def parameters_of(pbp, name):
    """Its arguments in order, and its options, as `commands.json` has them."""
    found = {"arguments": [], "options": []}
    for one in parser_of(name).params:
        default = one.default.value if isinstance(one.default, enum.Enum) else one.default
        plain = isinstance(default, str | int | float)
        both = {"required": one.required, "default": default if plain else None}
        if one.param_type_name == "argument":
            found["arguments"].append({"name": one.name, "repeats": one.nargs == -1, **both})
        else:
            flags = {"flags": [*one.opts], "negations": [*one.secondary_opts]}
            takes = {"takes_value": not one.is_flag, "repeats": one.multiple}
            found["options"].append({**flags, **takes, **both, "variable": one.envvar})
    return found
