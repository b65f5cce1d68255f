import pytest

from ledger_app.formats.markup import Format
from tests.support.command import Pbp

HOSTILE = "[bold red]Mei[/] :smile:"
READS = [
    *(f"{one} wastes" for one in ("table", "characters", "world", "secrets", "quiet", "log")),
    *(f"{one} wastes" for one in ("rolls", "luck", "sessions", "expeditions", "waiting", "recap")),
    *(f"{one} wastes Mei" for one in ("sheet", "moves", "advances")),
    *("campaigns", "causes wastes Mei xp", "region wastes glass", "passes wastes", "host-keys"),
    *("rules list", "rules show wastes", "rules show wastes go-into", "bridge status wastes"),
    *("recap wastes --session 1", "recap wastes --expedition e1", "recap wastes --mine --as Wren"),
]


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    pbp = Pbp(tmp_path_factory.mktemp("demo"))
    pbp("demo --no-serve --events 300")
    return pbp


@pytest.mark.parametrize("line", READS)
def test_each_reading_has_words_and_json(demo, line):
    assert demo(line).out.strip()
    assert isinstance(demo.json(line), dict | list)


@pytest.mark.parametrize("format", Format)
def test_posts_come_in_every_format_with_a_receipt(demo, format):
    for line in ("sheet wastes Mei", "region wastes glass", "waiting wastes", "recap shadow"):
        assert "pbp-" in demo(f"{line} --format {format.upper()}").out


def test_the_demo_runs_twice_and_changes_nothing(demo):
    before = demo.json("campaigns")
    again = demo.json("demo --no-serve")["campaigns"]
    assert [(one["name"], one["status"]) for one in again] == [
        ("wastes", "kept"),
        ("shadow", "kept"),
    ]
    assert demo.json("campaigns") == before
    assert [one["name"] for one in before] == ["long", "shadow", "wastes"]


def test_the_log_is_in_order_and_goes_past_one_page(demo):
    size = demo.json("table long")["seq"]
    assert size > 200

    def seqs(options):
        return [one["seq"] for one in demo.json(f"log long {options}")["items"]]

    assert seqs("--all") == list(range(1, size + 1))
    assert seqs("--limit 2") == [size - 1, size]
    assert seqs("--after 10 --limit 2") == [11, 12]


def test_a_sheet_can_be_read_as_it_was(pbp):
    seq = pbp.json("adjust-stat wastes Mei force 1")["seq"]
    assert pbp.json(f"sheet wastes Mei --at {seq - 1}")["stats"]["force"] == 1
    assert pbp.json("sheet wastes Mei --at 2999-01-01")["stats"]["force"] == 2


def test_a_regions_secrets_stay_out_of_its_post(pbp):
    pbp("add-region wastes Fen")
    pbp("add-lore wastes Fen secret 'The bell is a trapdoor.'")
    pbp("add-region wastes Stair 'White steps.' --hidden")
    for region, secret in (("Fen", "trapdoor"), ("Stair", "White steps")):
        ran = pbp(f"region wastes {region}")
        assert secret in ran.err
        assert secret not in ran.out
    as_a_player = pbp("region wastes Fen --as Ana")
    assert "trapdoor" not in as_a_player.out + as_a_player.err
    assert "trapdoor" not in pbp("log wastes --as table").out + pbp("export wastes").out
    assert "trapdoor" in pbp("export wastes --audience gm").out


def test_names_are_not_markup_for_the_terminal(pbp):
    pbp("rename wastes --character Mei", HOSTILE)
    assert HOSTILE in pbp("characters wastes").out


def test_nothing_that_a_terminal_obeys_is_printed(pbp):
    ran = pbp("--json sheet wastes", "\x1b]0;title\x07\x9b2J", status=2)
    assert not {"\x1b", "\x07", "\x9b"} & set(ran.out + ran.err)


def test_prose_cannot_pass_for_an_entry_of_the_log(pbp):
    pbp("narrate wastes", "Rain.\n#99 2026-01-01 00:00  Mei won.")
    assert "\n#99" not in pbp("log wastes").out


def test_a_thread_is_held_against_the_export(pbp):
    post = pbp("play wastes Mei 'roll go into battle' --dice 1,2 --format bbcode").out
    (pbp.folder / "old.jsonl").write_text(pbp("export wastes").out, encoding="utf-8")
    unposted = pbp.json("play wastes Mei 'roll 2d6'")["seq"]
    post += pbp("play wastes Mei 'roll 2d6' --format bbcode").out
    (pbp.folder / "new.jsonl").write_text(pbp("export wastes").out, encoding="utf-8")
    offline = pbp.but(PBP_DB=pbp.folder / "none.db")
    report = offline.json("verify new.jsonl --thread - --against old.jsonl", stdin=post.encode())
    assert (report["ok"], report["faults"], report["unposted"]) == (True, [], [unposted])
    forged = post.replace("total 4", "total 12").encode()
    assert offline.json("verify new.jsonl --thread -", stdin=forged, status=1)["faults"]
    assert "Go Into Battle" in offline("verify new.jsonl --roll 5").out
    assert "Go Into Battle" in pbp("story wastes 5").out
    assert not (pbp.folder / "none.db").exists()


def test_a_backup_restores_and_rebuilds_to_the_same_export(pbp, db):
    pbp("backup all.backup")
    pbp("narrate wastes 'Rain.'")
    export = pbp("export wastes --audience gm").out
    (pbp.folder / "newer.jsonl").write_text(export, encoding="utf-8")
    other = pbp.but(PBP_DB=db.replace("ledger.db", "other.db"))
    other("restore all.backup --newer newer.jsonl")
    other("rebuild")
    assert other("export wastes --audience gm").out == export
