"""Fields, counted gear, money, and clocks with owners."""

from itertools import permutations

import pytest

from ledger.errors import Forbidden, NotFound, Refused
from projections import log, regions, sheets
from tests.support.table import ANA, BO


def write(table, field, text="", **more):
    return table.do("set-field", actor=ANA, character="Mei", field=field, text=text, **more).seq


def test_fields_are_the_packs_the_tables_or_made_up(lair):
    lair.do("add-field", name="Oaths", list=True)
    write(lair, "LOOK", "Grey braid.")
    write(lair, "oaths", "To Wen", add=True)
    write(lair, "Oaths", "To the road", add=True)
    write(lair, "Lucky number", "7")
    write(lair, "lucky number", "8")
    expected = {"look": "Grey braid.", "oaths": "To Wen\nTo the road", "Lucky number": "8"}
    assert lair.sheet(audience=BO).fields == expected
    write(lair, "look")
    assert "look" not in lair.sheet().fields
    with pytest.raises(Forbidden):
        lair.do("set-field", actor=BO, character="Mei", field="look", text="Silly.")


def test_a_line_is_added_to_the_words_as_last_edited(lair):
    lair.do("edit", event=write(lair, "bonds", "Orin owes me."), text="Orrin owes me.")
    write(lair, "bonds", "Tal lies.", add=True)
    assert lair.sheet().fields["bonds"] == "Orrin owes me.\nTal lies."


def test_a_private_field_is_for_its_player_and_the_gm(lair):
    write(lair, "secrets", "I sank the ferry.")
    write(lair, "True name", "Wenlock", private=True)
    both = {"secrets": "I sank the ferry.", "True name": "Wenlock"}
    assert lair.sheet(audience=ANA).fields == lair.sheet().fields == both
    view = lair.view(BO)
    seen = [sheets.sheet(view, "Mei"), log.log(view), sheets.causes(view, "Mei", "field:secrets")]
    for secret in ("ferry", "True name", "Wenlock"):
        assert secret not in repr(seen) + lair.export("table").decode()


def test_words_have_a_past_and_go_back_in_any_order(lair):
    seqs = [write(lair, "description", text) for text in ("Young.", "Scarred.", "Old.")]
    past = sheets.causes(lair.view(), "Mei", "field:description").items
    assert [one.words for one in past] == ["Old.", "Scarred.", "Young."]
    assert sheets.sheet(lair.view(at=seqs[1]), "Mei").description == "Scarred."
    lair.take_back(seqs[1])
    assert lair.sheet().description == "Old."
    lair.take_back(seqs[2])
    assert lair.sheet().description == "Young."


def carried(table, who="Mei"):
    return [one.label for one in table.sheet(who).gear[1:]]


def test_torches_are_counted_used_and_gained_again(lair):
    lair.do(
        "gain-gear", character="Mei", name="Torch", quantity=3, weight=1, does="An hour's light."
    )
    lair.do("use-gear", character="Mei", item="torch")
    lair.do("gain-gear", character="Mei", name="torch", quantity=2)
    assert (carried(lair), lair.sheet().load) == (["Torch ×4 (weight 1)"], 4)
    assert lair.sheet().gear[1].does == "An hour's light."
    with pytest.raises(Refused, match="only 4, not 5"):
        lair.do("use-gear", character="Mei", item="torch", times=5)
    last = lair.do("use-gear", character="Mei", item="torch", times=4).seq
    assert carried(lair) == []
    lair.take_back(last)
    assert [one.change for one in lair.sheet().gear[1].causes][:2] == [
        "gained Torch ×4",
        "lost Torch ×4",
    ]


def test_uses_run_out_and_come_back(lair):
    lair.do("gain-gear", character="Mei", name="Salve", uses=2)
    for _ in range(2):
        lair.do("use-gear", character="Mei", item="Salve")
    with pytest.raises(Refused, match="only 0"):
        lair.do("use-gear", character="Mei", item="Salve")
    lair.do("adjust-gear", character="Mei", item="Salve", uses=5)
    assert carried(lair) == ["Salve (2 of 2 uses)"]


@pytest.mark.parametrize("order", list(permutations(range(4))))
def test_stock_is_what_the_gains_and_uses_that_stand_come_to(lair, order):
    steps = [("gain-gear", "name", 3), ("use-gear", "item", -1)]
    steps += [("gain-gear", "name", 2), ("use-gear", "item", -4)]
    standing = {}
    for command, field, by in steps:
        amount = {"quantity": by} if by > 0 else {"times": -by}
        standing[lair.do(command, character="Mei", **{field: "Arrow"}, **amount).seq] = by
    for seq in [list(standing)[index] for index in order]:
        lair.take_back(seq, later="keep")
        del standing[seq]
        assert sum(one.quantity for one in lair.sheet().gear[1:]) == max(0, sum(standing.values()))


def test_some_of_a_stack_is_handed_over_and_joins_theirs(lair):
    lair.do("gain-gear", character="Mei", name="Torch", quantity=5)
    for quantity in (2, 1):
        handed = lair.do(
            "hand-over", character="Mei", item="Torch", target="Orrin", quantity=quantity
        )
    assert (carried(lair), carried(lair, "Orrin")) == (["Torch ×2"], ["Torch ×3"])
    lair.take_back(handed.seq)
    lair.do("hand-over", character="Orrin", item="Torch", target="Mei")
    assert (carried(lair), carried(lair, "Orrin")) == (["Torch ×5"], [])


def test_money_is_handed_over_and_never_overdrawn(lair):
    lair.do("adjust-track", actor=ANA, character="Mei", track="coin", by=10)
    lair.do("hand-over", actor=ANA, character="Mei", item="coin", target="Orrin", quantity=4)
    with pytest.raises(Refused, match="only 6"):
        lair.do("hand-over", character="Mei", item="coin", target="Orrin", quantity=7)
    assert (lair.track("coin"), lair.track("coin", "Orrin")) == (6, 4)


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("owner", ["campaign", "First Light", "Mei", "Troll"])
def test_a_clock_belongs_to_the_campaign_a_party_a_character_or_a_foe(lair, owner, hidden):
    lair.do("add-region", name="Marsh")
    lair.do("start-expedition", party=["Mei"], name="First Light")
    lair.do("add-clock", region=owner, name="Doom", size=2, consequence="It came.", hidden=hidden)
    lair.do("tick-clock", clock="Doom", by=2)
    if hidden:
        assert regions.world(lair.view()).other_clocks == []
        assert lair.export("table").count(b'"owner"') == 0
        lair.do("reveal-clock", clock="Doom")
    world = regions.world(lair.view())
    [clock] = world.other_clocks
    assert (clock.text, clock.consequence, world.clocks) == ("Doom: 2 of 2", "It came.", [])
    assert clock.owner.name.endswith(owner)
    assert len(lair.sheet().clocks + lair.foe().clocks) == (owner in ("Mei", "Troll"))
    assert f"clock Doom of {clock.owner.name}" in log.log(lair.view()).items[0].text


def test_a_clock_for_nobody_gets_the_candidates(lair):
    with pytest.raises(NotFound, match="the campaign, Mei, Orrin or Troll"):
        lair.do("add-clock", region="Zzz", name="Doom")


def test_adding_a_line_copies_no_private_words_to_other_readers(lair):
    write(lair, "secrets", "I sank the ferry.")
    with pytest.raises(Refused, match="other readers"):
        write(lair, "secrets", "I like eels.", add=True, private=False)
    lair.do("assign-player", character="Mei", player=BO)
    with pytest.raises(Refused, match="other readers"):
        lair.do("set-field", actor=BO, character="Mei", field="secrets", text="New.", add=True)
    assert lair.sheet(audience=BO).fields == {}
