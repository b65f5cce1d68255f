import re
from html import unescape
from itertools import count

import pytest

from tests.support.command import Pbp
from tests.support.pages import Site
from tests.support.table import Table

_numbers = count(1)


class Game(Table):
    """A table whose campaign can also be read in pages and at the command."""

    def __init__(self, site, folder, *packs, **mei):
        super().__init__(str(folder / "ledger.db"), *packs, name=f"game-{next(_numbers)}", **mei)
        self.client, self._pbp = site.client(self.name, "m2"), Pbp(folder)

    def page(self, path):
        return self.client.get(f"/c/{self.name}{path}").raise_for_status().text

    def words_of(self, path, within="main"):
        """The text in a page's first such element."""
        inner = re.search(rf"<{within}\b.*?</{within}>", self.page(path), re.DOTALL)[0]
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", inner)).split())

    def pbp(self, command, *arguments):
        return self._pbp(command, self.name, *arguments).out


@pytest.fixture(scope="package")
def new_game(tmp_path_factory):
    folder, games = tmp_path_factory.mktemp("account"), []

    def new_game(*packs, **mei):
        games.append(Game(site, folder, *packs, **mei))
        return games[-1]

    with Site(None, folder, samples=False, writes_per_minute=0) as site:
        yield new_game
        for game in games:
            game.ledger.close()


@pytest.fixture
def marches(new_game):
    return new_game("west-marches", "dungeon-world", stats={"force": 1})


@pytest.fixture
def shadow(new_game):
    sword = {"name": "Sword", "max_damage": 8}
    return new_game("hope-and-shadow", stats={"strength": 15}, gear=[sword])
