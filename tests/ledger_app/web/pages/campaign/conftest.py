import pytest

from tests.support.every_event import play_every_event
from tests.support.pages import Site
from tests.support.table import ANA, BO, GM, Table


@pytest.fixture(scope="session")
def _reading_site(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("reading")
    with play_every_event(folder / "ledger.db"), Site(browser, folder, samples=False) as site:
        site.db = folder / "ledger.db"
        yield site


@pytest.fixture
def site(_reading_site):
    """Its public campaign `game` has every type of event, and is only read."""
    yield _reading_site
    _reading_site.close_pages()


@pytest.fixture
def fresh(site, request):
    """A private campaign of this test's own, on the same server."""
    name = f"t{len(site.ledger.campaigns())}"
    with Table(site.db, name=name, playbook="pilgrim") as table:
        table.do("configure", public=False)
        table.home = f"/c/{name}"
        yield table


@pytest.fixture
def marches(site):
    """A public campaign of the west marches alone, with clients for its GM, Ana and Bo."""
    name = f"t{len(site.ledger.campaigns())}"
    with Table(site.db, "west-marches", name=name, description="Far from her river.") as table:
        table.do("configure", public=True)
        table.home, table.sheet = f"/c/{name}", f"/c/{name}/characters/c1"
        table.gm, table.ana, table.bo = (site.client(name, who) for who in (GM, ANA, BO))
        yield table
