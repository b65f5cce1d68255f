"""A session's file, played into a ledger through the real commands."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from itertools import accumulate, cycle
from typing import Any

from pydantic import ValidationError

from bench.recaps.script import Script, ScriptError
from ledger.application import Ledger
from ledger.core.command import Command
from ledger.core.fields import FOUNDER
from ledger.domain.campaign.members import AddMember
from ledger.domain.campaign.settings import Configure
from ledger.domain.catalogue import COMMANDS
from ledger.errors import LedgerError, in_plain_words
from ledger.persistence.campaign import StoredCampaign

START = datetime(2026, 3, 2, 9, tzinfo=UTC)
HOURS_APART = (3, 7, 2, 11, 5)


def play_script(ledger: Ledger, script: Script, name: str) -> StoredCampaign:
    """Found the campaign `name` and play the steps, some hours apart on the ledger's clock."""
    moments = accumulate((timedelta(hours=n) for n in cycle(HOURS_APART)), initial=timedelta())
    clock, ledger.clock = ledger.clock, lambda: START + next(moments)
    try:
        name = ledger.create(name, script.rules, title=script.title).campaign.name
        seats = (AddMember(name=player) for player in script.players)
        seated = ledger.execute(name, FOUNDER, Configure(players_enter_dice=True), *seats)
        members = dict(zip(["GM", *script.players], seated.campaign.state.members, strict=True))
        _play_steps(ledger, script, name, members)
    except LedgerError as error:
        raise ScriptError(str(error)) from error
    finally:
        ledger.clock = clock
    return ledger.campaign(name)


def _play_steps(ledger: Ledger, script: Script, name: str, members: Mapping[str, str]) -> None:
    labels: dict[str, int] = {}
    for number, step in enumerate(script.steps, 1):
        try:
            if (by := step.get("by", "GM")) not in members:
                raise ScriptError(f"`by` is one of {', '.join(members)}.")
            written = ledger.execute(name, members[by], _command(step, script.markup, labels))
        except (LedgerError, ScriptError, ValidationError) as error:
            why = in_plain_words(error) if isinstance(error, ValidationError) else error
            raise ScriptError(f"step {number}, {str(step)[:120]}…: {why}") from error
        if "as" in step:
            labels[step["as"]] = written.events[0].seq


def _command(step: Mapping[str, Any], markup: str | None, labels: Mapping[str, int]) -> Command:
    names = [key for key in step if key not in ("by", "as")]
    if len(names) != 1 or names[0] not in COMMANDS:
        raise ScriptError("A step has one command, by its name, beside `by` and `as`.")
    command, fields = COMMANDS[names[0]], step[names[0]] or {}
    if not isinstance(fields, dict):
        raise ScriptError("Give the command's fields by name.")
    usual = {"markup": markup} if "markup" in command.model_fields else {}
    return command.model_validate(usual | {k: _numbered(v, labels) for k, v in fields.items()})


def _numbered(value: object, labels: Mapping[str, int]) -> object:
    def number(label: str) -> int:
        if label not in labels:
            raise ScriptError(f"No earlier step has `as: {label}`.")
        return labels[label]

    if not isinstance(value, str):
        return value
    if whole := re.fullmatch(r"\$([\w-]+)", value):
        return number(whole[1])
    return re.sub(r"#\$([\w-]+)", lambda found: f"#{number(found[1])}", value)
