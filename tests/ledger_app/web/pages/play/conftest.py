import itertools

import pytest

from tests.support.pages import Site

_numbers = itertools.count(1)


class Game:
    """A campaign of its own. Ana (m2) plays Mei (c1), and Bo (m3) plays Orrin (c2)."""

    def __init__(self, site, *rules, public=False, **mei):
        self.site, self.name = site, f"game-{next(_numbers)}"
        self.home = f"/c/{self.name}"
        site.ledger.create(self.name, rules or ["west-marches"], title="The Dyke", public=public)
        for player, name, more in (("Ana", "Mei", mei), ("Bo", "Orrin", {})):
            self.do("add-member", name=player)
            self.do("create-character", name=name, player=player, **more)

    def do(self, command, /, by="m1", **fields):
        return self.site.do(self.name, command, by, **fields).seq

    def open(self, path="", member="m2", **options):
        return self.site.open(self.home + path, member, **options)

    def client(self, member="m2"):
        return self.site.client(self.name, member)

    @property
    def chronicle(self):
        return self.site.ledger.campaign(self.name)

    def events(self, type):
        return self.chronicle.events(f"type:{type}")


@pytest.fixture(scope="session")
def _play_site(browser, tmp_path_factory):
    with Site(browser, tmp_path_factory.mktemp("play"), samples=False) as site:
        yield site


@pytest.fixture
def site(_play_site):
    _play_site.errors.clear()
    yield _play_site
    _play_site.close_pages()
    errors, _play_site.errors = _play_site.errors, []
    assert not errors


@pytest.fixture
def new_game(site):
    return lambda *rules, **options: Game(site, *rules, **options)


@pytest.fixture
def game(new_game):
    return new_game()
