import hashlib
import hmac
import re

import pytest

from ledger.domain.rolls.roll import Roll
from ledger.errors import Refused
from ledger.export import export_lines
from projections.audit.file import ExportFile
from projections.audit.source import ExportSource
from projections.rolls import move_menu, preview, story
from projections.view import View
from tests.support.table import ANA, Table


def ways(odds):
    return [one.ways for one in odds.outcomes]


def menu(table):
    return {one.id: one for one in move_menu(table.view(), "Mei")}


def test_the_story_alone_is_enough_to_recompute_the_dice(marches):
    written = marches.play("roll 3d20", actor=ANA)
    told = story(marches.view(), written.seq)
    host, host_commit, roller, roller_commit, leaf, key = (
        bytes.fromhex(found) for found in re.findall("[0-9a-f]{64}", told.text)
    )
    assert hashlib.sha256(b"pbp1/server\0" + host).digest() == host_commit
    assert hashlib.sha256(b"pbp1/client\0" + roller).digest() == roller_commit
    assert hashlib.sha256(b"\0" + marches.campaign.body(told.seq)).digest() == leaf
    assert hashlib.sha256(b"pbp1/roll\0" + leaf + host + roller).digest() == key
    macs = (hmac.digest(key, b"pbp1/die\0" + i.to_bytes(4) + bytes(4), "sha256") for i in range(3))
    faces = [int.from_bytes(mac[:4]) % 20 + 1 for mac in macs]
    assert "they showed {}, {} and {}.".format(*faces) in told.text


def test_the_story_tells_who_acted_the_odds_and_the_ruling(marches):
    seq = marches.play("roll go into battle: I leap", 3, 3).seq
    marches.play("choose 1 3")
    marches.do("ruling", roll=seq, verdict="shift", outcome="full", text="High ground")
    text = story(marches.view(), seq).text
    for told in (
        "The GM rolled for Mei's player.",
        "“I leap”",
        "The result was 7, partial hit.",
        "full hit 28%, partial hit 44%, miss 28%",
        "later taken back",
        "shifted the result to 7, full hit",
        "whoever typed them",
    ):
        assert told in text


def test_a_hidden_rolls_story_gives_the_table_nothing(marches):
    seq = marches.do("roll-hidden", formula="7d13", text="psst").seq
    assert not re.search("d13|psst|[0-9a-f]{64}", story(marches.view(), seq).model_dump_json())
    assert "7d13" in story(marches.view("gm"), seq).text


def test_odds_count_forward_but_a_claim_only_when_claimed(marches):
    assert ways(menu(marches)["go-into-battle"].odds) == [10, 16, 10]
    marches.play("roll read the lay of the land", 6, 6)
    marches.play("aid Mei", who="Orrin")
    battle = menu(marches)["go-into-battle"]
    assert ways(battle.odds) == [15, 15, 6]
    assert [claim.id for claim in battle.claims] == ["answers"]
    claimed = Roll(character="Mei", move="go into", using=("answers",))
    assert ways(preview(marches.view(), claimed).odds) == [21, 12, 3]
    assert len(marches.mei.bonuses) == 2


def test_a_request_is_previewed_with_its_modifier_and_dangers(marches):
    assert menu(marches)["push-through-danger"].needs_dangers
    fields = {"character": "Mei", "move": "push", "modifier": -1, "dangers": "Ice"}
    seq = marches.do("request-roll", **fields).seq
    seen = preview(marches.view(ANA), seq)
    assert (ways(seen.odds), seen.dangers) == ([6, 15, 15], "Ice")
    entry = menu(marches)["push-through-danger"]
    assert (entry.request, entry.needs_dangers, entry.odds) == (seq, False, seen.odds)


def test_roll_under_odds_match_the_rules_table(shadow):
    moves = menu(shadow)
    assert ways(moves["attack"].odds) == [24, 14, 120, 70, 84, 49, 38, 1]
    risky = preview(shadow.view(), Roll(character="Mei", move="attack", mode="risky"))
    assert ways(risky.odds) == [44, 100, 217, 38, 1]
    assert (moves["attack"].modes, moves["last-stand"].modes) == (["controlled", "risky"], [])
    assert [(one.value, one.odds.hit_percent) for one in moves["test"].stats[:2]] == [
        (12, 57.0),
        (10, 47.5),
    ]
    with pytest.raises(Refused, match="nothing is added"):
        preview(shadow.view(), Roll(character="Mei", move="attack", modifier=1))


def test_the_menu_says_why_a_move_cant_be_made_and_what_alters_it(shadow):
    shadow.do("gain-move", character="Mei", move="finesse")
    assert "finesse" not in menu(shadow)
    assert [one.id for one in menu(shadow)["attack"].alterations] == ["finesse"]
    assert "needs a weapon" in move_menu(shadow.view(), "Orrin")[0].blocked


def test_every_move_on_the_menu_can_be_played_and_told(marches):
    for rule in marches.view().rules.moves.values():
        if rule.move.playbook == "pilgrim":
            marches.do("gain-move", character="Mei", move=rule.id)
    for key in menu(marches):
        entry = menu(marches).get(key)
        if entry is None or entry.blocked or entry.needs_dangers:
            continue
        line = entry.line + (f" +{entry.stats[0].id}" if entry.stats else "")
        line += f" for {entry.targets[0].name}" if entry.needs_target else ""
        told = story(marches.view(at=(seq := marches.play(line).seq)), seq)
        assert told.roll.move.id == key
        assert told.odds == (entry.stats[0].odds if entry.stats else entry.odds)


def test_an_export_tells_the_same_story_as_the_ledger(marches, tmp_path):
    marches.do("gain-condition", character="Mei", condition="weary")
    marches.play("roll read the lay of the land", 6, 6)
    rolls = [marches.play("roll go into battle with answers: Ha", actor=ANA).seq]
    marches.do("end-bonus", character="Mei", bonus="answers")
    marches.do("ruling", roll=rolls[0], verdict="correct", modifier=1, text="Yes")
    rolls += [marches.do("roll-hidden", formula="2d6").seq for _ in range(2)]
    marches.do("open-secret", event=rolls[-1])
    path = tmp_path / "export.jsonl"
    path.write_bytes(b"".join(export_lines(marches.campaign)))
    with ExportFile(path) as export:
        offline = View(ExportSource(export))
        for seq in rolls:
            assert story(offline, seq) == story(marches.view(), seq)


def test_a_request_for_a_weapon_since_lost_blocks_the_move(tmp_path):
    with Table(str(tmp_path / "ledger.db"), "hope-and-shadow") as table:
        for name in ("Axe", "Spear"):
            table.do("gain-gear", character="Mei", name=name, max_damage=6)
        table.do("request-roll", character="Mei", move="attack", weapon="Axe")
        table.do("lose-gear", character="Mei", item="Axe")
        attack = next(one for one in move_menu(table.view(), "Mei") if one.id == "attack")
    assert attack.blocked == "Mei no longer has the weapon that was asked for."
