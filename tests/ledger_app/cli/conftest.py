import pytest

from tests.support.command import Pbp


@pytest.fixture
def bare(tmp_path, monkeypatch):
    """No database yet."""
    monkeypatch.chdir(tmp_path)
    return Pbp(tmp_path)


@pytest.fixture
def pbp(bare):
    bare("new wastes --rules west-marches")
    bare("character wastes Mei --player Ana --stat force=1")
    return bare
