"""Erasing takes one author's words from a whole roll or post, by any of its numbers."""

from io import BytesIO

import pytest

from ledger.core import revisions
from ledger.errors import Forbidden
from moves.packs.loader import load
from projections.audit import audit
from projections.log.erasure import erasure
from projections.regions import secrets
from tests.support.exports import export_of
from tests.support.refusals import refused
from tests.support.table import ANA, BO, GM, Table


def left(table):
    """The words in a GM's export, which must pass its audit, as must the table's."""
    for audience in ("table", "gm"):
        export = export_of(table, audience)
        assert audit(BytesIO(export)).ok
    return export.decode()


def a_long_roll(table):
    """Ana writes on the proposal, the roll, a dispute and the reroll; the GM and Bo write too."""
    first = table.play("roll push +force: Quillon one", actor=ANA).seq
    table.play("dangers: The ice is thin")
    roll = table.play("roll: Quillon two", actor=ANA).seq
    table.do("dispute", actor=ANA, roll=roll, text="Quillon three")
    table.do("dispute", actor=BO, roll=roll, text="Bo objects")
    table.do("ruling", roll=roll, verdict="reroll", text="Once more")
    return range(first, table.play("roll: Quillon four", actor=ANA).seq + 1)


@pytest.mark.parametrize("step", [0, 2, 3, 4, 7, 8])
@pytest.mark.parametrize("actor", [ANA, GM])
def test_any_number_of_a_roll_erases_all_that_its_author_wrote_there(table, step, actor):
    seq = a_long_roll(table)[step]
    table.do("narrate", actor=ANA, text="Another post")
    told = erasure(table.view(actor), seq)
    assert [one.words.split()[1] for one in told.goes] == ["one", "two", "three", "four"]
    assert [one.words for one in told.stays] == ["The ice is thin", "Bo objects", "Once more"]
    erased = table.do("erase", actor=actor, event=seq).events[0]
    assert erased.data.erases == tuple(one.part for one in told.goes)
    words = left(table)
    assert "Quillon" not in words and "Another post" in words
    assert all(one.words in words for one in told.stays)


def test_words_on_a_choice_go_with_the_roll(table):
    roll = table.play("roll go into battle: Quillon one", 4, 4).seq
    table.play("choose 1: Quillon two")
    table.do("erase", event=roll)
    assert "Quillon" not in left(table)


def test_nobody_loses_words_by_the_number_of_another_authors(table):
    seqs = a_long_roll(table)
    with refused(table, f"Your own are in #{seqs[5]}", Forbidden):
        table.do("erase", actor=BO, event=seqs[2])
    table.do("erase", actor=BO, event=seqs[3])  # the dice, which have no words
    with refused(table, "Only their author", Forbidden):
        table.do("erase", actor=BO, event=seqs[3])
    words = left(table)
    assert "Bo objects" not in words and words.count("Quillon") == 4


def test_only_what_is_picked_goes(table):
    made = table.do("create-character", actor=ANA, name="Wick", description="Quillon").seq
    with refused(table, f"Pick from: name (#{made}) or description"):
        table.do("erase", actor=ANA, event=made, only=["name", "descripton"])
    table.do("erase", actor=ANA, event=made, only=["description"])
    assert "Quillon" not in left(table) and "Wick" in left(table)
    seqs = a_long_roll(table)
    table.do("erase", actor=ANA, event=seqs[0], only=[f"#{seqs[4]}"])
    assert "Quillon three" not in left(table) and left(table).count("Quillon") == 3


def test_a_note_that_was_copied_onto_several_packs_goes_from_all(sqlite_db):
    with Table(sqlite_db, "west-marches") as table:
        packs = [*load("dungeon-world"), *load("hope-and-shadow")]
        loaded = table.do("load-rules", packs=packs, text="Quillon")
        assert left(table).count("Quillon") == 2
        table.do("erase", event=loaded.seq)
        assert "Quillon" not in left(table)


def test_a_suggestion_goes_by_the_number_of_the_lore_that_it_became(table):
    table.do("add-region", name="Marsh")
    suggestion = table.do("suggest", actor=ANA, region="Marsh", text="Quillon").seq
    table.do("erase", actor=ANA, event=table.do("review-suggestion", suggestion=suggestion).seq)
    assert "Quillon" not in left(table)


def test_tags_and_claims_are_said_to_stay(table):
    gear = table.do("gain-gear", character="Mei", name="Spear", tags=["reach"]).seq
    bonus = table.do("grant-bonus", character="Mei", amount=1, claim="plan", text="Why").seq
    assert "reach" in erasure(table.view("gm"), gear).also_stays[0]
    assert "plan" in erasure(table.view("gm"), bonus).also_stays[0]


def test_the_list_of_secrets_tells_what_a_player_erased(table):
    roll = table.do("roll-hidden", actor=ANA, character="Mei", move="go", text="Quillon").seq
    assert erasure(table.view(ANA), roll).goes[0].words == "Quillon"
    with pytest.raises(Forbidden):
        erasure(table.view(BO), roll)
    table.do("erase", actor=ANA, event=roll)
    told = secrets(table.view("gm")).items[0].details
    assert f"Ana erased what the hidden roll #{roll - 1} was for." in told


def test_a_note_for_gms_only_is_never_whispered_to_a_player(table):
    with refused(table, "can't also be whispered to Ana"):
        table.do("narrate", text="She is the traitor", secret=True, to="Ana")
    table.do("narrate", text="You are followed", to="Ana")
    assert "followed" in left(table)


def test_revision_1_erased_one_event_and_a_later_erasure_takes_the_rest(sqlite_db, monkeypatch):
    with monkeypatch.context() as then:
        then.setattr(revisions, "CURRENT", 1)
        table = Table(sqlite_db)
        roll = table.play("roll 2d6: Quillon one", actor=ANA).seq
        dispute = table.do("dispute", actor=ANA, roll=roll, text="Quillon two").seq
        table.do("erase", actor=ANA, event=dispute)
    with table:
        assert "Quillon one" in left(table) and "Quillon two" not in left(table)
        table.do("erase", actor=ANA, event=dispute)
        assert "Quillon" not in left(table)
