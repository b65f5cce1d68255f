"""A hidden foe, and hidden numbers, are as safe as any secret, and are audited all the same."""

import re

import pytest

from ledger.errors import Forbidden, LedgerError, NotFound, Refused
from projections import log, npcs, regions
from projections.audit import audit
from tests.support.exports import Forgery
from tests.support.table import ANA, GM


def seen_by_the_table(table):
    view = table.view(ANA)
    shown = [npcs.npcs(view), npcs.fights(view), table.debts(ANA), log.log(view)]
    shown += [npcs.npc(view, one.id) for one in shown[0]] + [regions.world(view)]
    return repr(shown) + table.export("table").decode()


@pytest.fixture
def lurker(lair):
    lair.do("add-region", name="Marsh")
    fields = {"hp": 7351, "damage": "d47", "description": "Whiskered.", "moves": "Swallow"}
    lair.do("add-npc", name="Trowbridge", hidden=True, region="Marsh", danger=True, **fields)
    return lair


def test_nothing_of_a_hidden_foe_reaches_the_table(lurker):
    lurker.do("rename", character="Trowbridge", name="Trowel")
    lurker.do("set-field", character="Trowel", field="Weakness", text="Saltpetre")
    lurker.do("add-clock", region="Trowel", name="Hunger")
    lurker.take_back(lurker.do("change-npc", npc="Trowel", armour=3, text="Moulted.").seq)
    seen = seen_by_the_table(lurker)
    assert not re.findall(r"Trow|Whisker|Swallow|Saltp|Weakn|Hunger|Moult|\b7351\b|\b1d47", seen)
    assert regions.region(lurker.view(ANA), "Marsh").npcs == []
    assert [one.name for one in regions.region(lurker.view("gm"), "Marsh").npcs] == ["Trowel"]
    assert seen.count('"r1"') == 1  # the region's own making


@pytest.mark.parametrize("actor", [ANA, GM])
@pytest.mark.parametrize("typed", ["Trow", "Trowbridg3", "Zzz", "n11"])
def test_no_refusal_of_a_line_names_a_hidden_foe(lurker, actor, typed):
    with pytest.raises(NotFound) as refusal:
        lurker.play(f"roll attack against {typed}", actor=actor)
    assert "Trowbridge" not in str(refusal.value)


def test_a_hidden_foe_makes_no_name_ambiguous_or_taken(lurker):
    assert lurker.play("roll attack against Tro", actor=ANA).events[0].data.against
    assert lurker.do("create-character", actor=ANA, name="Trowbridge").seq


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("narrate", {"npc": "Trowbridge", "text": "Boo."}),
        ("deal-harm", {"character": "Mei", "npc": "Trowbridge"}),
        ("deal-harm", {"character": "Trowbridge", "amount": 1}),
        ("gain-condition", {"character": "Trowbridge", "condition": "Wet"}),
        ("start-fight", {"npcs": ["Trowbridge"]}),
        ("open-secret", {"event": 10}),
    ],
)
def test_it_takes_no_part_in_play_until_it_is_revealed(lurker, command, fields):
    with pytest.raises(LedgerError, match=r"(?i)reveal"):
        lurker.do(command, **fields)


def test_a_reveal_shows_all_but_its_moves(lurker):
    lurker.do("reveal-npc", npc="Trowbridge")
    foe = lurker.foe("Trowbridge", ANA)
    assert (foe.description, foe.hp, foe.region.name, foe.danger) == (
        "Whiskered.",
        7351,
        "Marsh",
        True,
    )
    assert log.log(lurker.view(ANA)).items[0].words == "Whiskered."
    assert "Swallow" not in seen_by_the_table(lurker)
    assert lurker.foe("Trowbridge").fields == {"moves": "Swallow"}
    with pytest.raises(NotFound):
        npcs.npc(lurker.view(ANA, at=lurker.state.seq - 1), "Trowbridge")


def test_a_slain_danger_is_no_longer_listed(lurker):
    lurker.do("reveal-npc", npc="Trowbridge")
    lurker.do("set-status", character="Trowbridge", status="dead")
    region = regions.region(lurker.view(), "Marsh")
    assert (region.npcs, [one.name for one in region.past_npcs]) == ([], ["Trowbridge"])


def test_a_foe_of_a_hidden_region_is_hidden_with_it(lair):
    lair.do("add-region", name="Deep", hidden=True)
    lair.do("add-npc", name="Eel", region="Deep")
    with pytest.raises(Refused, match="Deep"):
        lair.do("reveal-npc", npc="Eel")
    assert "Eel" not in seen_by_the_table(lair)


def test_secret_numbers_leave_no_trace_in_what_the_table_is_given(lair):
    """Two foes that differ only in their numbers are told of in the very same words."""

    def fight(name, **numbers):
        first = lair.do("add-npc", name=name, hide_numbers=True, **numbers).seq
        lair.roll(f"roll attack against {name}", 6, 3)
        lair.do("change-npc", npc=name, heal=numbers["armour"])
        view = lair.view(ANA)
        events = [one.data.model_dump(exclude_none=True) for one in view.events(after=first - 1)]
        told = [
            (one.text, one.details, one.changes) for one in log.log(view, after=first - 1).items
        ]
        shown = repr([events, told, npcs.npcs(view)[0]]).replace(name, "NAME")
        numbered = r"[0-9a-f]{64}|\bn\d+|(?<=seq': |rce': |nce': |red': )\d+|met=\d+"
        return re.sub(numbered, "", shown)

    assert fight("Wyrm", hp=70, armour=1, damage=2) == fight("Worm", hp=9, armour=5, count=3)


@pytest.fixture
def veiled(lair):
    lair.do("add-npc", name="Wyrm", hp=7, armour=1, damage="d6", hide_numbers=True)
    for _ in range(2):
        lair.roll("roll attack against Wyrm", 6, 3)
    return lair


def test_the_table_sees_a_fall_but_not_the_numbers_until_they_are_shown(veiled):
    foe = veiled.foe("Wyrm", ANA)
    assert (foe.hp, foe.armour, foe.status, foe.hit_for) == (None, None, "down", 12)
    veiled.do("reveal-npc", npc="Wyrm")
    assert (veiled.foe("Wyrm", ANA).max_hp, veiled.foe("Wyrm", ANA).armour) == (7, 1)


def test_secret_dice_of_damage_are_a_hidden_roll(veiled):
    events = veiled.do("deal-harm", character="Mei", npc="Wyrm").events
    assert [one.type for one in events][:2] == ["hidden_roll.declared", "hidden_roll.resolved"]
    assert "d6" not in re.findall(
        r"\b1?(d6)\b", seen_by_the_table(veiled).replace(veiled.state.key, "")
    )


def with_no_fall(export):
    forged = Forgery(export)
    for line in forged.lines:
        data = line["event"]["data"]
        if "changes" in data:
            data["changes"] = [one for one in data["changes"] if one["kind"] not in ("down", "due")]
    return forged


@pytest.mark.parametrize(
    ("audience", "shown", "caught"),
    [("gm", False, True), ("table", False, False), ("table", True, True)],
)
def test_a_foe_kept_up_by_cheating_is_caught_once_its_numbers_can_be_read(
    veiled, audience, shown, caught
):
    if shown:
        veiled.do("reveal-npc", npc="Wyrm")
    forged = with_no_fall(veiled.export(audience))
    assert audit(forged.sign(veiled).file()).ok is not caught


def test_only_a_gm_makes_or_speaks_for_a_foe(lair):
    for command, fields in (
        ("add-npc", {"name": "Pet"}),
        ("narrate", {"npc": "Troll", "text": "Hi"}),
    ):
        with pytest.raises(Forbidden):
            lair.do(command, actor=ANA, **fields)
    said = lair.play("say: Pay the toll.", who="Troll").events[0].data
    assert (said.npc, said.character) == (lair.foe().id, None)


def test_a_description_that_was_replaced_in_hiding_stays_sealed(lurker):
    lurker.do("set-field", character="Trowbridge", field="description", text="A ripple.")
    lurker.do("reveal-npc", npc="Trowbridge")
    assert lurker.foe("Trowbridge", ANA).description == "A ripple."
    assert not re.findall("Whisker|erased]", seen_by_the_table(lurker))


def test_no_more_of_its_piercing_is_told_than_met_armour(lair):
    lair.do("add-npc", name="Wyrm", damage=2, tags=["piercing-3"], hide_numbers=True)
    lair.do("gain-gear", character="Mei", name="Mail", armour=1)
    hits = (lair.do("deal-harm", character=who, npc="Wyrm") for who in ("Mei", "Orrin"))
    assert [hit.events[0].data.pierce for hit in hits] == [1, None]


def test_the_answer_to_making_a_foe_names_the_event_with_its_description(lair):
    made = lair.do("add-npc", name="Pedlar", description="A killer.", moves="Stab")
    lair.do("edit", event=made.seq, text="Sells pins.")
    lair.do("set-field", character="Pedlar", field="moves", text="Flee", add=True)
    foe = lair.foe("Pedlar")
    assert (foe.description, foe.fields) == ("Sells pins.", {"moves": "Stab\nFlee"})
    assert "Stab" not in seen_by_the_table(lair)
