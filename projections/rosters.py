"""Lists of people and places that are counted at once, and named only as far as they are shown."""

from collections.abc import Callable, Iterable, Iterator

from ledger.core.sheet import Character
from ledger.core.state import State
from projections.model import Named
from projections.names import Names
from projections.view import View

_LARGEST_PARTY, _ROLLS_RECALLED = 12, 12


class Roster:
    """Members, characters, foes, crews or regions, by id."""

    def __init__(self, view: View, ids: Iterable[str]) -> None:
        self._view, self.ids = view, list(ids)
        self._named: list[Named] | None = None

    def __len__(self) -> int:
        return len(self.ids)

    def __iter__(self) -> Iterator[Named]:
        if self._named is None:
            self._named = Names(self._view).of_all(self.ids)
        return iter(self._named)

    def name_of(self, key: object) -> str:
        """What is no id of theirs is taken to be a name already."""
        return "".join(one.name for one in self.only(key)) or str(key or "")

    def first(self, count: int) -> "Roster":
        return self if len(self) <= count else Roster(self._view, self.ids[:count])

    def where(self, keep: Callable[[str], object]) -> "Roster":
        return Roster(self._view, filter(keep, self.ids))

    def only(self, *ids: object) -> "Roster":
        return self.where(set(ids).__contains__)

    def without(self, *ids: object) -> "Roster":
        unwanted = set(ids)
        return self.where(lambda key: key not in unwanted)

    def led_by(self, ids: Iterable[str]) -> "Roster":
        """With those first, if they are in it."""
        first = set(ids)
        return Roster(self._view, sorted(self.ids, key=lambda key: key not in first))


def cast_of(view: View) -> Roster:
    """Every character in play."""
    every = view.state.characters.items()
    return Roster(view, (key for key, one in every if one.status == "active"))


def seated_as(view: View, *roles: str) -> Roster:
    every = view.state.members.items()
    return Roster(view, (key for key, one in every if one.active and one.role in roles))


def known_regions(view: View) -> Roster:
    """Those that the reader knows of."""
    return Roster(view, (key for key, one in view.state.regions.items() if one.known or view.is_gm))


def played_by(state: State, members: Iterable[str]) -> dict[str, list[Character]]:
    """The characters of each, the dead and the retired included."""
    played: dict[str, list[Character]] = {member: [] for member in members}
    for one in state.characters.values():
        if one.player in played:
            played[one.player].append(one)
    return played


def at_hand(view: View, who: str) -> list[str]:
    """A character's party. Of a large pool at home, it is they and those who rolled lately."""
    party = view.state.comrades_of(who)
    if len(party) <= _LARGEST_PARTY:
        return list(party)
    rolls = view.events("rolls", limit=_ROLLS_RECALLED, newest_first=True)
    near = {who, *(one.data.common.character for one in rolls)}
    return [one for one in party if one in near]
