"""A `pbp` command for each command of the ledger's catalogue, made from its model."""

import re
import shlex
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from ledger.core.command import Command
from ledger.domain.catalogue import COMMANDS, SUBJECTS
from ledger.domain.lines.rolls import read_roll
from ledger.domain.rolls.choices import Pick
from ledger.domain.rolls.hidden import RollHidden
from ledger.domain.rolls.intent import RollCommand
from ledger.errors import NotFound, Unusable
from ledger_app.cli import fields
from ledger_app.cli.base import PbpTyper
from ledger_app.cli.call import Call
from ledger_app.cli.options import CampaignName, Key, PostFormat

SUBJECT_OF = {one.NAME: subject for subject, commands in SUBJECTS.items() for one in commands}


def _arguments(model: type[Command]) -> Sequence[str]:
    """The fields that follow CAMPAIGN, by the rule that `Command.ARGUMENTS` states."""
    if model.ARGUMENTS is not None:
        return model.ARGUMENTS
    names = [name for name, field in model.model_fields.items() if field.is_required()]
    if names and "text" in model.model_fields and "text" not in names:
        names.append("text")
    return sorted(names, key=lambda name: (name != "character", name == "text"))


def _example(model: type[Command]) -> str:
    return f"pbp {model.NAME} wastes {model.EXAMPLE}" if model.EXAMPLE else ""


def app_for(model: type[Command]) -> PbpTyper:
    """A Typer application with the one command."""
    app = PbpTyper(SUBJECT_OF.get(model.NAME))

    @app.command(model.NAME, help=fields.help_for(model, _example(model)))
    @fields.taken_from(model, _arguments(model))
    def act(
        call: Call,
        campaign: CampaignName,
        format: PostFormat = None,
        key: Key = None,
        **typed: Any,
    ) -> None:
        if issubclass(model, Pick):
            _tell_options_from_character(model, typed)
        wish = fields.values(model, typed)
        if issubclass(model, RollCommand):
            _tell_dice_from_moves(wish)
            _tell_tables_from_characters(call, campaign, wish)
        played = call.campaign(campaign).run(model.NAME, key=key, format=format or "text", **wish)
        call.played(played, secret=model is RollHidden)

    return app


def _tell_options_from_character(model: type[Command], typed: dict[str, Any]) -> None:
    """Take numbers that stand in the character's place as options."""
    if re.fullmatch(r"[\d\s,]+", typed["character"] or ""):
        typed.update(character=None, options=[typed["character"], *(typed["options"] or ())])
    if not typed["options"]:
        raise Unusable(f"Give the options' numbers, as in: {_example(model)}")


def _tell_dice_from_moves(wish: dict[str, Any]) -> None:
    """Take dice as the formula, in the move's place or, for a GM's own roll, the character's."""
    last = "move" if "move" in wish else "character"
    typed = wish.get(last, "")
    has_dice = re.search(r"d[\d%f]", typed, re.IGNORECASE)
    if "formula" not in wish and has_dice and "formula" in read_roll(typed, {}, {}):
        wish["formula"] = wish.pop(last)


def _tell_tables_from_characters(call: Call, campaign: str, wish: dict[str, Any]) -> None:
    """A GM's own roll on a table has the table in the character's place."""
    if "character" in wish and not wish.keys() & {"move", "formula", "request"}:
        with suppress(NotFound):
            wish["move"] = call.campaign(campaign).random_table(wish["character"]).id
            del wish["character"]


def command_line(name: str, campaign: str, known: Mapping[str, object]) -> str:
    """What to type for a command of which some fields are known. Capitals stand for the rest."""
    model, positional = COMMANDS[name], _arguments(COMMANDS[name])
    needed = [one for one in positional if one in known or model.model_fields[one].is_required()]
    upto = positional.index(needed[-1]) + 1 if needed else 0
    words = [known.get(one, one.upper()) for one in positional[:upto]]
    for one, value in known.items():
        if one not in positional:
            words += fields.as_option(model, one, value)
    return shlex.join(["pbp", name, campaign, *map(str, words)])
