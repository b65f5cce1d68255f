"""What any page needs to draw a fight, and the forms that take part in one."""

from ledger.core.event import only
from ledger.domain.characters.lookup import is_around
from ledger.domain.characters.prerequisites import usable_moves
from ledger.domain.rolls.events import RollDeclared
from ledger.domain.rolls.record import record_of
from ledger_app.formats.posts import fight_post
from ledger_app.web.pages.environment import TEMPLATES
from ledger_app.web.pages.visit import Visit
from projections.model import Named
from projections.npcs import Fight, fights
from projections.rolls import MenuMove, move_menu
from projections.rolls.damage_dice import damage_to_roll
from projections.rolls.menu import Weapon
from projections.rolls.opponents import opponents
from projections.rosters import Roster
from projections.view import View

_ROLLS_RECALLED = 10


def is_theirs(visit: Visit, fight: Fight) -> bool:
    """Whether a character of the reader's is in the party, even one who has yet to join in."""
    state = visit.view.state
    party = {who for one in fight.fighters for who in state.comrades_of(one.id)}
    return visit.member is not None and any(
        state.characters[who].player == visit.member for who in party
    )


def fights_for(visit: Visit) -> list[Fight]:
    """The reader's own party's first."""
    return sorted(fights(visit.view), key=lambda fight: not is_theirs(visit, fight))


def post_of_fight(visit: Visit, fight: Fight) -> list[str]:
    return visit.post(fight_post(visit.view, [one.id for one in fight.fighters]))


def foes_met(visit: Visit) -> Roster:
    """Those who are neither hidden, dead nor gone, with any who are fighting first."""
    view = visit.view
    met = [one for one in view.state.npcs.values() if one.met and is_around(one)]
    names = view.names([one.name for one in met])
    met.sort(key=lambda one: (not one.opponents, names.get(one.name, "").casefold()))
    return Roster(view, (one.id for one in met))


def attacks_of(visit: Visit, character: str) -> list[Named]:
    """A spell that deals harm is offered as the move that casts it, while it is prepared."""
    view, sheet = visit.view, visit.view.state.characters[character]
    usable = usable_moves(view.state, view.rules, sheet).values()
    ready = {one.move.kind for one in usable if one.violent and one.id in sheet.prepared}
    plain = (one for one in usable if one.move.size is None)
    return [visit.names.move(one.id) for one in plain if one.violent or one.move.releases in ready]


def on_the_menu(view: View, character: str, move: str | None) -> MenuMove | None:
    return next(iter(move_menu(view, character, [move] if move else [])), None)


def in_hand_first(view: View, character: str, weapons: list[Weapon]) -> list[Weapon]:
    """With the one that they last rolled with first, so that it needn't be picked each round."""
    rolls = view.events(f"{character}/rolls", limit=_ROLLS_RECALLED, newest_first=True)
    last = next(filter(None, (one.data.weapon for one in only(RollDeclared, rolls))), None)
    return sorted(weapons, key=lambda one: one.id != last)


def foe_of_roll(view: View, roll: int) -> str | None:
    return record_of(view, roll).attempt.against


TEMPLATES.globals |= {
    one.__name__: one
    for one in (
        is_theirs,
        post_of_fight,
        attacks_of,
        on_the_menu,
        in_hand_first,
        foe_of_roll,
        damage_to_roll,
        opponents,
    )
}
