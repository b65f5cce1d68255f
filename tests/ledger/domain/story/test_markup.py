"""Prose keeps the markup that its command names, and names never have any."""

import json

import pytest

from ledger.core.command import ProseCommand
from ledger.domain.catalogue import COMMANDS
from projections import log, regions, rolls, sheets, waiting
from tests.support.table import ANA

SPOILT = "He is [spoiler]her brother[/spoiler]."


def stored(table, written):
    parts = [part.hash for event in written.events for part in event.parts]
    return [json.loads(table.campaign.parts([part])[part].value) for part in parts]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_that_takes_prose_takes_its_markup(name):
    fields = COMMANDS[name].model_fields.keys()
    takes_prose = bool(fields & {"text", "description", "consequence", "line"})
    assert ("markup" in fields) == takes_prose
    assert issubclass(COMMANDS[name], ProseCommand) == (takes_prose and name != "edit")


def test_only_the_prose_of_a_command_has_its_markup(table):
    def sent(command, **fields):
        return stored(table, table.do(command, markup="markdown", **fields))

    marked = {"text": "*Cold.*", "markup": "markdown"}
    assert sent("add-region", name="*A*", description="*Cold.*") == [{"text": "*A*"}, marked]
    assert sent("open-session", title="*A*", text="*Cold.*") == [{"text": "*A*"}, marked]
    assert sent("narrate", text="*Cold.*", link="http://a/_b_") == [
        marked,
        {"text": "http://a/_b_"},
    ]
    line = "roll 2d6[*fire*]: *Cold.*"
    assert sent("play", character="Mei", line=line) == [marked, {"text": "2d6[*fire*]"}]
    assert sent("roll", formula="2d6") == []
    assert stored(table, table.do("narrate", text="*Cold.*")) == [{"text": "*Cold.*"}]


def test_the_markup_of_one_command_does_not_reach_the_next(table):
    both = COMMANDS["narrate"](text="a", markup="bbcode"), COMMANDS["add-member"](name="[b]Cy[/b]")
    assert stored(table, table.ledger.execute("game", "m1", *both))[1] == {"text": "[b]Cy[/b]"}


def test_formatting_reaches_every_projection(table):
    bb = {"markup": "bbcode"}
    table.do("create-character", name="Tal", description="[i]Thin.[/i]", **bb)
    table.do("add-region", name="Marsh", description="[i]Wet.[/i]", **bb)
    table.do("add-lore", region="Marsh", kind="fact", text="[i]Old.[/i]", **bb)
    table.do("play", actor=ANA, line="roll push +force: *I wade.*", markup="markdown")
    table.do("play", line="dangers: [i]Ice.[/i]", **bb)
    [debt] = waiting.waiting(table.view()).owed
    roll = table.do("play", actor=ANA, line="roll: [b]On![/b]", **bb).events[0].seq
    view = table.view()
    marsh, rolled = regions.region(view, "Marsh"), rolls.roll(view, roll)
    shown = (sheets.sheet(view, "Tal").description, marsh.description, marsh.facts[0].text)
    shown += (debt.dangers, rolled.dangers, debt.words, log.entry(view, roll).words)
    assert shown == ("Thin.", "Wet.", "Old.", "Ice.", "Ice.", "I wade.", "On!")
    assert all(one.formatted for one in shown)
    [[first], [second]] = rolled.text.story_spans
    assert (first.style.italic, second.style.bold) == (True, True)


def test_prose_inside_a_sentence_gives_away_no_spoiler(table):
    spoilt = {"text": SPOILT, "markup": "bbcode"}
    table.do("grant-bonus", character="Mei", amount=1, claim="kin", **spoilt)
    table.do("request-roll", character="Mei", move="push", dangers=SPOILT, markup="bbcode")
    roll = table.do("roll", actor=ANA, character="Mei", move="push", stat="force", **spoilt)
    view, seq = table.view(), roll.events[0].seq
    told = [rolls.story(view, seq).text, *log.entry(view, seq).details]
    told.append(repr(rolls.move_menu(view, "Mei")))
    assert all("He is (spoiler)." in one and "brother" not in one for one in told)
