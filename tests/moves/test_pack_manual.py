import json
import re
import tomllib
from pathlib import Path

import jsonschema_rs
import pytest

from moves.errors import PackError
from moves.packs.loader import json_schema, load, loads

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/packs.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
BUILT_IN = [
    path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("moves/packs/builtin/*.toml"))
]


@pytest.mark.parametrize("text", EXAMPLES + BUILT_IN, ids=lambda text: tomllib.loads(text)["id"])
def test_every_example_loads_and_fits_the_schema(text):
    tables = tomllib.loads(text)
    assert loads(text)[-1].moves.keys() == tables.get("moves", {}).keys()
    jsonschema_rs.validate(json_schema(), tables)


@pytest.mark.parametrize("moves", [{"m": {"name": "M", "stta": "x"}}, {"Big Leap": {"name": "M"}}])
def test_the_schema_refuses_an_unknown_key_and_a_bad_id(moves):
    assert not jsonschema_rs.is_valid(json_schema(), {"id": "house", "moves": moves})


def test_the_error_in_the_manual_is_the_real_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("house.toml").write_text(EXAMPLES[0].replace('"force"', '"froce"'))
    with pytest.raises(PackError) as refusal:
        load("house.toml")
    assert f"\n{refusal.value}\n" in PAGE


def test_the_manual_names_every_key():
    schema = json_schema()
    keys = {key for model in (schema, *schema["$defs"].values()) for key in model["properties"]}
    assert {key for key in keys if f"`{key}`" not in PAGE} == set()


def test_the_published_schema_is_current():
    published = json.loads((ROOT / "docs/pack.schema.json").read_text(encoding="utf-8"))
    assert published == json_schema(), "write json_schema() to it, indented by 2"
