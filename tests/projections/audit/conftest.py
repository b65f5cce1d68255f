import pytest

from tests.support.exports import export_of, play_everything


@pytest.fixture(scope="package")
def played(tmp_path_factory):
    with play_everything(str(tmp_path_factory.mktemp("audit") / "ledger.db")) as table:
        yield table


@pytest.fixture(scope="package")
def export(played):
    return export_of(played)


@pytest.fixture(scope="package")
def gm_export(played):
    return export_of(played, "gm")
