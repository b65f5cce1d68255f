"""Every call that the release's documented Python API accepted is still accepted."""

import inspect
from pkgutil import resolve_name

import pytest

import ledger_app
from tests.released import frozen

PYTHON = frozen.data("python")
Parameter = inspect.Parameter
BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
BY_NAME = ("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY")


def test_every_name_is_still_exported():
    assert set(PYTHON["names"]) <= set(ledger_app.__all__)
    assert all(getattr(ledger_app, name) for name in PYTHON["names"])


@pytest.mark.parametrize("name", PYTHON["errors"])
def test_an_error_is_caught_as_it_was(name):
    for base in PYTHON["errors"][name]:
        assert issubclass(getattr(ledger_app, name), getattr(ledger_app, base))


@pytest.mark.parametrize("name", PYTHON["signatures"])
def test_a_signature_takes_what_it_took(name):
    signature = inspect.signature(resolve_name(name))
    now, matched = list(signature.parameters.values()), set()
    for index, old in enumerate(PYTHON["signatures"][name]):
        if old["kind"].startswith("VAR_"):
            assert any(one.kind.name == old["kind"] for one in now), old
            continue
        if old["kind"] in BY_POSITION:
            new = now[index]
            assert new.kind.name in BY_POSITION, old
        if old["kind"] in BY_NAME and old["name"] != "self":
            new = signature.parameters[old["name"]]
            assert new.kind.name in BY_NAME, old
            assert old["kind"] == "KEYWORD_ONLY" or new is now[index], old
        matched.add(new.name)
        assert old["required"] or new.default is not Parameter.empty, old
        if "default" in old:
            assert (list(new.default) if new.default == () else new.default) == old["default"]
    added = (one for one in now if one.name not in matched and "VAR_" not in one.kind.name)
    assert [one.name for one in added if one.default is Parameter.empty] == []


def test_a_campaign_is_moved_as_the_page_on_backups_shows(released_db, tmp_path):
    from ledger.application import Ledger
    from ledger_app.backup import backup, restore

    file, newer = str(tmp_path / "game.backup"), str(frozen.unpack("game-gm.jsonl", tmp_path))
    with Ledger(str(released_db)) as old, Ledger(str(tmp_path / "new.db")) as new:
        backup(old, file, only="game")
        assert list(restore(new, file, newer=[newer], overwrite=False).lines())
    with ledger_app.open_database(tmp_path / "new.db") as database:
        assert [one.name for one in database.campaigns()] == ["game"]
