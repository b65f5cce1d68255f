import json
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from moves.errors import PackError
from moves.model import Move, Pack
from moves.packs.loader import builtin_names, dumps, load, loads
from moves.packs.rulebook import Rulebook

STORED = Path(__file__).parents[1] / "fixtures/format-1"
HOUSE = 'id = "house"\nname = "Méi’s rules"\ncredit = """\none\ntwo"""\n'


def fuzzed(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_editors_file_loads_the_same(tmp_path, encoding, line_end):
    path = tmp_path / "house.toml"
    path.write_bytes(HOUSE.replace("\n", line_end).encode(encoding))
    assert load(path) == [Pack(id="house", name="Méi’s rules", credit="one\ntwo")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Таня", "李明", "ÀÉÎÕÜ", "─" * 30, "MÃ©i", "Z̷̢̈a̸̡͝l̵̛go"])
def test_a_short_pack_keeps_an_unlikely_name(name, encoding):
    assert loads(f'id="a"\nname="{name}"\n'.encode(encoding)) == [Pack(id="a", name=name)]


@pytest.mark.parametrize("end", ["", "\n"])
def test_a_pack_in_a_foreign_encoding_is_refused(end):
    with pytest.raises(PackError, match="plain text in UTF-8"):
        loads(f'id = "a"\nname = "沼、森"{end}'.encode("shift_jis"))


def test_text_pasted_with_non_breaking_spaces_loads():
    assert loads('\u00a0\u00a0id\u00a0= "house"') == [Pack(id="house")]


def test_text_pasted_with_its_code_fence_loads():
    assert loads('```toml\nid = "house"\n```\n') == [Pack(id="house")]


def test_a_pack_past_its_limits_is_refused():
    with pytest.raises(PackError, match="Keep to 100"):
        loads('id = "house"\n' + "".join(f"[stats.s{n}]\n" for n in range(101)))


def test_a_built_in_name_is_read_loosely_and_a_wrong_one_gets_a_suggestion():
    assert load("West Marches") == load("west-marches")
    with pytest.raises(PackError, match="Use west-marches, or the path"):
        load("west-marshes")


def test_a_pack_comes_last_and_names_its_parents_by_id(tmp_path):
    (tmp_path / "base file.toml").write_text('id = "base"\nextends = "west-marches"')
    (tmp_path / "side.toml").write_text('id = "side"\nextends = "base file"')
    (tmp_path / "top.toml").write_text('id = "top"\nextends = ["base file.toml", "side"]')
    assert [(pack.id, pack.extends) for pack in load(str(tmp_path / "top.toml"))] == [
        ("west-marches", ()),
        ("base", ("west-marches",)),
        ("side", ("base",)),
        ("top", ("base", "side")),
    ]


def test_the_campaigns_own_copy_of_a_pack_wins_over_the_built_in_one():
    theirs = Pack(id="west-marches", version="old")
    assert loads('id = "house"\nextends = "west-marches"', [theirs])[0] == theirs


def test_a_new_version_may_not_take_away_what_another_pack_needs():
    known = loads('id = "base"\nstats.luck = {}')
    known = loads('id = "top"\nextends = "base"\nmoves.m = { name = "M", stat = "luck" }', known)
    with pytest.raises(PackError, match=r'top, moves\.m\.stat: .* "luck"'):
        loads('id = "base"', known)


def test_a_circle_of_packs_is_refused(tmp_path):
    (tmp_path / "a.toml").write_text('id = "a"\nextends = "b"')
    (tmp_path / "b.toml").write_text('id = "b"\nextends = "a"')
    with pytest.raises(PackError, match=r"b\.toml, line 2, extends: a extends b extends a"):
        load(tmp_path / "a.toml")


def test_a_pack_reaches_no_file_outside_its_folder_and_an_upload_none(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("base.toml").write_text('id = "base"')
    Path("inner").mkdir()
    Path("inner/top.toml").write_text('id = "top"\nextends = "../base.toml"')
    with pytest.raises(PackError, match="There is no pack"):
        load("inner/top.toml")
    with pytest.raises(PackError, match="There is no pack"):
        loads('id = "top"\nextends = "base.toml"')


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"#" * 5_000_001, "larger than", id="large"),
        pytest.param(b"PK\x03\x04\x00\x00", "not a text file", id="binary"),
        pytest.param("id = '\ud800'", "not a text file", id="surrogate"),
        pytest.param(b"a = " + b"[" * 5000, "nested too deeply", id="deep"),
        pytest.param(b"a" + b".a" * 100_000 + b" = 1", "nested too deeply", id="deep key"),
        pytest.param(b"a = " + b"9" * 5000, "too long a number", id="long number"),
        pytest.param(b"id = 'a'\nformat = 0x" + b"f" * 9000, "too long a number", id="long hex"),
        pytest.param(b"", '"id" is missing', id="empty"),
    ],
)
def test_unusable_files_are_refused_with_the_cause(data, cause):
    with pytest.raises(PackError, match=cause):
        loads(data)


def test_a_folder_is_not_a_pack(tmp_path):
    with pytest.raises(PackError, match="Can't read"):
        load(tmp_path)


@pytest.mark.parametrize("name", builtin_names())
def test_a_pack_survives_toml_and_an_event(name):
    pack = load(name)[-1]
    assert loads(dumps(pack))[-1] == pack
    stored = json.dumps(pack.model_dump(mode="json", exclude_defaults=True))
    assert Pack.model_validate_json(stored) == pack
    assert ": null" not in stored


def test_a_format_1_pack_keeps_its_meaning():
    """Defaults are left out of events, so the stored form spells out every one of them."""
    packs = load(STORED / "pack.toml")
    spelt_out = json.loads((STORED / "pack.json").read_text(encoding="utf-8"))
    assert packs == [Pack.model_validate(spelt_out)]
    assert Rulebook(packs).moves["fly-blind"].outcome_of("lost").tracks == {"xp": 1}


@fuzzed(150)
@given(st.text() | st.text("\"'\\\r\n\t a\u00a0"))
def test_any_prose_is_written_so_that_it_reads_back(prose):
    move = Move(name="M", text=prose, options=[{"text": "x", "recap": prose}])
    pack = Pack(id="house", credit=prose, moves={"m": move})
    assert loads(dumps(pack)) == [pack]


def loads_or_explains(data):
    try:
        packs = loads(data)
    except PackError as refusal:
        assert refusal.problems
        assert all(p.cause and p.suggestion and str(p).isprintable() for p in refusal.problems)
    else:
        assert loads(dumps(packs[-1]), packs[:-1]) == packs


@fuzzed(250)
@given(st.integers(0, 3000), st.integers(0, 12), st.binary(max_size=4) | st.just(b'"'))
def test_a_damaged_file_loads_or_is_explained(at, cut, inserted):
    data = (STORED / "pack.toml").read_bytes()
    at %= len(data)
    loads_or_explains(data[:at] + inserted + data[at + cut :])


def slots(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(item, dict | list):
            yield from slots(item)


VALUES = st.recursive(
    st.integers() | st.booleans() | st.floats() | st.dates() | st.text(max_size=5)
    | st.sampled_from(["nerve", "xp", "2d6", "fly-blind", "roll-under", "hit"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=3,
)  # fmt: skip


@fuzzed(300)
@given(st.data(), VALUES)
def test_any_value_in_any_place_loads_or_is_explained(data, value):
    tables = load(STORED / "pack.toml")[-1].model_dump(mode="json", exclude_defaults=True)
    places = list(slots(tables))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = value
    loads_or_explains(tomli_w.dumps(tables))
