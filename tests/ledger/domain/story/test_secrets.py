from pathlib import Path

import pytest

from ledger.domain.catalogue import COMMANDS
from ledger.errors import Forbidden, NotFound
from ledger.export import export_lines
from projections.log import entry
from tests.support.appends import latest_snapshot
from tests.support.refusals import refused
from tests.support.table import ANA, BO, GM


def readers(table, part):
    return [who for who in (GM, ANA, BO, "table") if table.view(who).text(part)]


def test_a_whisper_reaches_only_its_audience_until_it_is_opened(table):
    whisper = table.do("narrate", text="You are followed", to="Ana").events[0]
    note = table.do("narrate", actor=BO, text="I take the key", secret=True).events[0]
    assert readers(table, whisper.data.text) == [GM, ANA]
    assert readers(table, note.data.text) == [GM, BO]
    with refused(table, "Only a GM whispers", Forbidden):
        table.do("narrate", actor=BO, text="Psst", to="Ana")
    table.do("open-secret", event=note.seq)
    assert len(readers(table, note.data.text)) == 4
    with refused(table, "no secret that is still sealed"):
        table.do("open-secret", event=note.seq)


@pytest.mark.parametrize("what", ["prose", "label", "name"])
def test_erased_words_are_in_no_snapshot_export_or_database_file(table, sqlite_db, what):
    if what == "name":
        table.do("rename", actor=ANA, member="Ana", name="Quillon Vane")
        table.do("rename", actor=ANA, member=ANA, name="Ana Again")
        erasing = {"member": ANA}
    else:
        line = "roll go: Quillon Vane" if what == "prose" else "roll 2d6[Quillon Vane]"
        erasing = {"event": table.play(line, actor=ANA).events[0].seq}
    filler = COMMANDS["narrate"](text="Time passes.")
    table.ledger.execute("game", GM, *[filler] * 100)

    def everywhere():
        files = (file.read_bytes() for file in Path(sqlite_db).parent.iterdir())
        snapshot = latest_snapshot(table.ledger.store, "game")[1]
        return [b"".join(export_lines(table.campaign, "gm")), b"".join(files), snapshot]

    assert [b"Quillon" in place for place in everywhere()] == [True, True, False]
    with refused(table, "Only their author or a GM", Forbidden):
        table.do("erase", actor=BO, **erasing)
    before = table.campaign.checkpoint()
    table.do("erase", actor=ANA, **erasing)
    assert [b"Quillon" in place for place in everywhere()] == [False] * 3
    assert table.campaign.checkpoint(before.size) == before
    with refused(table, "left to erase"):
        table.do("erase", **erasing)


def test_an_erased_name_is_in_no_refusal(table):
    table.do("assign-player", character="Mei", player="Bo")  # the names are now in memory
    table.do("erase", member=ANA)
    with pytest.raises(NotFound, match="Choose from: GM, m2 or Bo"):
        table.do("set-role", member="Zzz", role="gm")


def test_mechanics_are_never_erased(table):
    table.play("roll ask around", 1, 1)
    table.play("spend 1")
    answer = table.play("answer false: A dry path").events[0]
    table.do("erase", event=answer.seq)
    view = table.view("gm")
    assert (view.text(answer.data.text), view.sealed(answer.data.sealed)) == (
        None,
        {"mark": "false"},
    )
    with refused(table, "Mechanics are never erased"):
        table.do("erase", event=answer.seq, part=answer.data.sealed)


def test_a_player_cannot_dodge_dangers_or_a_price_by_hiding_the_roll(table):
    table.do("gain-move", character="Mei", move="lantern")
    for move in ("push", "lantern"):
        with refused(table, "only the GM may hide it"):
            table.do("roll-hidden", actor=ANA, character="Mei", move=move)


def secret_of_a_kind(table, kind):
    table.do("add-region", name="Marsh")
    lore = table.do("add-lore", region="Marsh", kind="secret", text="A bell").seq
    table.play("roll ask around", 1, 1)
    table.play("spend 1")
    return {
        "lore": lambda: lore,
        "retired lore": lambda: table.do("retire-lore", event=lore).seq,
        "rumour": lambda: table.play("answer: North").seq,
        "whisper": lambda: table.do("narrate", text="Psst", to=BO).seq,
    }[kind]()


def readers_of(table, seq, words):
    told = {who: repr(entry(table.view(who), seq)) for who in ("table", ANA, BO, "gm")}
    return [who for who in told if words in told[who]]


@pytest.mark.parametrize("kind", ["lore", "retired lore", "rumour", "whisper"])
def test_the_reason_for_correcting_a_secret_is_as_secret(table, kind):
    seq = table.do("correct", event=secret_of_a_kind(table, kind), text="It was a gong").seq
    assert readers_of(table, seq, "gong") == ([BO, "gm"] if kind == "whisper" else ["gm"])
    opening = table.do("open-secret", event=seq).seq
    assert all("table" in readers_of(table, one, "gong") for one in (seq, opening))


def test_a_ruling_on_a_hidden_roll_opens_with_it_unless_it_is_made_public(table):
    roll = table.do("roll-hidden", actor=ANA, character="Mei", move="go").seq
    sealed = table.do("ruling", roll=roll, verdict="uphold", text="An ambush").seq
    told = table.do("ruling", roll=roll, verdict="void", text="An ambush", public=True).seq
    assert readers_of(table, sealed, "ambush") == [ANA, "gm"]
    assert "table" in readers_of(table, told, "ambush")
    table.do("open-secret", event=roll)
    assert "table" in readers_of(table, sealed, "ambush")


def test_the_gm_may_keep_any_reason_private(table):
    roll = table.play("roll ask around", 1, 1).seq
    seq = table.do("ruling", roll=roll, verdict="reroll", text="A liar", public=False).seq
    assert readers_of(table, seq, "liar") == ["gm"]


def test_the_record_of_a_request_cannot_confirm_a_guess_at_its_words(table, sqlite_db):
    keys = "first-random-key", "second-random-key"
    for key in keys:
        table.do("narrate", key=key, text="The ferryman is called Wick.")
    first, second = table.ledger.store.requests(table.name)
    assert first.fingerprint != second.fingerprint
    stored = b"".join(file.read_bytes() for file in Path(sqlite_db).parent.iterdir())
    assert not any(key.encode() in stored for key in keys)
