"""The commands that are made from the ledger's catalogue."""

import re

import pytest
from pydantic import Field

from ledger.core.command import Command
from ledger.core.fields import Number, Ref, Text
from ledger.domain.catalogue import COMMANDS
from ledger.errors import Refused


class Brew(Command):
    """Brew a potion [from herbs]."""

    NAME = "brew"
    EXAMPLE = "Mei Tonic --doses 2"

    text: Text = ""
    potion: Ref
    character: Ref
    doses: Number = 1
    source: Ref | None = Field(None, alias="from", description="Where [the herbs] grew.")
    costs: dict[str, int] = Field(default_factory=dict)

    def decide(self, turn):
        raise Refused(f"Asked for {list(self.model_dump().values())}")


def test_a_new_command_needs_only_its_model(pbp, monkeypatch):
    monkeypatch.setitem(COMMANDS, "brew", Brew)
    shown = pbp("brew --help").out
    assert "pbp brew CAMPAIGN CHARACTER POTION [TEXT] [OPTIONS]" in shown
    assert all(one in shown for one in ("pbp brew wastes Mei Tonic --doses 2", "[the herbs]"))
    assert "Brew a potion [from herbs]." in pbp("--help").out
    line = """brew wastes Mei Tonic Bitter --doses -2 --from Fen --costs '{"xp": 1}'"""
    assert "['Bitter', 'Tonic', 'Mei', -2, 'Fen', {'xp': 1}]" in pbp(line, status=1).err
    assert "JSON" in pbp("brew wastes Mei Tonic --costs xp", status=2).err


def test_a_command_may_name_its_own_arguments(bare, monkeypatch):
    monkeypatch.setitem(COMMANDS, "brew", Brew)
    monkeypatch.setattr(Brew, "ARGUMENTS", ("potion", "doses"))
    shown = bare("brew --help").out
    assert "pbp brew CAMPAIGN POTION [DOSES] [OPTIONS]" in shown
    assert "--character" in shown


@pytest.mark.parametrize("name", [name for name in COMMANDS if name != "write-move"])
def test_each_example_in_the_help_is_understood(bare, name):
    for example in re.findall(r"^  pbp (\S+ \S+.*)", bare(f"{name} --help").out, re.MULTILINE):
        assert "There is no database" in bare(example, status=2).err
