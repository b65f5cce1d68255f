"""A roll's terms and modifiers, gathered from the sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import permutations
from weakref import WeakKeyDictionary

from ledger.core.fields import listing
from ledger.core.revisions import revised
from ledger.core.rolls import Intent, Modifier
from ledger.core.sheet import Bonus, Character
from ledger.core.turn import Turn
from ledger.domain.characters.crews import with_crew
from ledger.domain.characters.draft import values_of
from ledger.domain.characters.gear import gear_names, written_names
from ledger.domain.characters.items import gear_notes, weapons_for
from ledger.domain.characters.preparation import sized_moves
from ledger.domain.characters.progress import numbers_of
from ledger.domain.rolls.bearings import of_conditions
from ledger.domain.rolls.own_stats import with_own_stats
from ledger.errors import Refused, Unusable
from moves.engines import FREE_DICE, Terms
from moves.engines.results import Setup
from moves.errors import RulesError
from moves.model import Alteration
from moves.packs.alterations import is_altered
from moves.packs.rulebook import Rule, Rulebook
from moves.packs.terms import base_of, fitted, terms_for


@dataclass(slots=True)
class RollPlan:
    terms: Terms
    modifiers: tuple[Modifier, ...]
    stat: str | None = None
    weapon: str | None = None
    forward: list[Bonus] = field(default_factory=list)  # what rolling would use up


def plan_roll(
    turn: Turn, intent: Intent, request: int | None = None, hidden: bool = False, more: bool = False
) -> RollPlan:
    """A hidden roll leaves forward alone: using it up would show on the sheet."""
    modifiers = _asked_for(turn, intent, request, more)
    if intent.move is None or intent.character is None or intent.move in turn.rules.tables:
        return _plan_free_dice(turn, intent, modifiers)
    sheet, rule = turn.state.characters[intent.character], turn.rules.playable[intent.move]
    sheet = with_crew(turn.state, turn.rules, sheet)
    rule = with_own_stats(turn.state, turn.rules, sheet, rule)
    values = {
        **numbers_of(turn.rules, intent.progress),
        **values_of(sheet, turn.rules, intent.other),
    }
    modifiers += _of_ties(turn.rules, rule, intent, values)
    altering = _alterations(turn, sheet, rule, intent)
    weapon = _weapon(turn, sheet, rule, intent, altering) if rule.move.weapon else None
    tags = sheet.gear[weapon].tags if weapon else ()
    altering = {k: one for k, one in altering.items() if one.weapon_tag in (None, *tags)}
    altering = fitted(rule, altering, values) if altering else altering
    bonuses = [b for b in _bonuses(sheet, rule, intent) if not (hidden and b.lasts == "forward")]
    for bonus in bonuses:
        modifiers.append(
            Modifier(
                source=bonus.lasts,
                id=bonus.id,
                amount=bonus.amount if rule.adds else 0,
                edge="advantage" if bonus.advantage and "advantage" in rule.edges else None,
                origin=bonus.origin,
            )
        )

    def terms() -> tuple[Terms, str | None]:
        try:
            return terms_for(
                rule,
                values,
                stat=intent.stat,
                modifier=sum(one.amount for one in modifiers),
                mode=intent.mode,
                edges=[*(intent.edges or ()), *(one.edge for one in modifiers if one.edge)],
                alterations=list(altering.values()),
                max_damage=sheet.gear[weapon].max_damage if weapon else None,
                difficulty=intent.difficulty,
            )
        except RulesError as error:
            raise Refused(str(error)) from error

    planned, stat = terms()
    if conditions := list(of_conditions(turn.rules, sheet, rule, stat)):
        modifiers += conditions
        planned, stat = terms()
    for key, one in altering.items():
        modifiers.append(Modifier(source="move", id=key, amount=one.modifier, edge=one.edge))
    released = sized_moves(sheet, turn.rules, rule).keys() & set(intent.using or ())
    modifiers += [Modifier(source="move", id=key) for key in sorted(released)]
    if planned.beyond:
        modifiers.append(Modifier(source="cap", amount=-planned.beyond))
    if base := base_of(rule, values):
        modifiers.insert(0, Modifier(source="base", amount=base))
    if stat and rule.adds:
        modifiers.insert(0, Modifier(source="stat", id=stat, amount=values[stat]))
    forward = [bonus for bonus in bonuses if bonus.lasts == "forward"]
    if intent.against and rule.violent:
        weapon = weapon or intent.weapon or next(iter(weapons_for(sheet, rule.move)), None)
    return RollPlan(planned, tuple(modifiers), stat, weapon, forward)


def plan_use(turn: Turn, intent: Intent) -> tuple[Modifier, ...]:
    """The conditions and altering moves that add to a move with no roll."""
    sheet = with_crew(turn.state, turn.rules, turn.state.characters[intent.character or ""])
    rule = turn.rules.moves[intent.move or ""]
    altering = (Modifier(source="move", id=key) for key in _alterations(turn, sheet, rule, intent))
    return (*of_conditions(turn.rules, sheet, rule, None), *altering)


def with_any_difficulty(rule: Rule, intent: Intent) -> Intent:
    """A roll that can be planned while its number to reach is still to be given."""
    lacking = rule.engine.needs_difficulty and intent.difficulty is None
    return intent.model_copy(update={"difficulty": 0}) if lacking else intent


def _of_ties(
    rules: Rulebook, rule: Rule, intent: Intent, values: Mapping[str, int]
) -> list[Modifier]:
    ties = rules.ties if intent.other and rule.adds else {}
    amounts = {key: ties[key].modifier * values[key] for key in sorted(ties)}
    return [Modifier(source="tie", id=key, amount=by) for key, by in amounts.items() if by]


@revised
def only_repeats(turn: Turn, typed: int, requested: int | None, more: bool) -> bool:
    """Someone who types the request's own modifier repeats it, unless they say that it is more."""
    return typed == requested and not more


def _asked_for(turn: Turn, intent: Intent, request: int | None, more: bool) -> list[Modifier]:
    requested = turn.state.requests[request].intent.modifier if request else None
    modifiers = [Modifier(source="request", amount=requested, origin=request)] if requested else []
    if intent.modifier and not only_repeats(turn, intent.modifier, requested, more):
        modifiers.append(Modifier(source="player", amount=intent.modifier))
    return modifiers


def _plan_free_dice(turn: Turn, intent: Intent, modifiers: list[Modifier]) -> RollPlan:
    sheet = turn.state.characters.get(intent.character or "")
    values = values_of(with_crew(turn.state, turn.rules, sheet), turn.rules) if sheet else {}
    # Free dice are rolled with nobody, so a tie has no value in them.
    setup = Setup(
        {key: value for key, value in values.items() if key not in turn.rules.ties},
        roll=intent.formula or turn.rules.engine_for(intent.move).formula,
        modifier=sum(one.amount for one in modifiers),
        edge=intent.edges[0] if intent.edges and len(intent.edges) == 1 else None,
        difficulty=intent.difficulty,
        notation=intent.notation,
    )
    try:
        return RollPlan(FREE_DICE.terms(setup), tuple(modifiers))
    except RulesError as error:
        raise Unusable(str(error)) from error


def _bonuses(sheet: Character, rule: Rule, intent: Intent) -> list[Bonus]:
    """A bonus that can't do anything for this roll is kept for one where it can."""
    applying, claimed = [], set()
    for bonus in sheet.bonuses.values():
        adds = bonus.amount and rule.adds
        if not (adds or (bonus.advantage and "advantage" in rule.edges)):
            continue
        if bonus.only and rule.id not in bonus.only:
            continue
        if bonus.claim:
            if bonus.claim in claimed or bonus.claim not in (intent.using or ()):
                continue
            claimed.add(bonus.claim)
        applying.append(bonus)
    for word in intent.using or ():
        if word not in claimed and any(b.claim == word for b in sheet.bonuses.values()):
            raise Refused(f"“{word}” does nothing for {rule.move.name}. Roll without it.")
    return applying


@revised
def may_alter(turn: Turn, sheet: Character, rule: Rule) -> list[str]:
    """The character's own moves, and those of everyone's that alter this one."""
    return [*sheet.moves, *_common_alterations(turn.rules, rule.id)]


# Weak, so that the rules of an upload, which may be large, go when it does.
_common: WeakKeyDictionary[Rulebook, dict[str, tuple[str, ...]]] = WeakKeyDictionary()


def _common_alterations(rules: Rulebook, move: str) -> tuple[str, ...]:
    known = _common.setdefault(rules, {})
    if move not in known:
        known[move] = tuple(key for key in rules.alterations_of(move) if rules.moves[key].common)
    return known[move]


def _alterations(turn: Turn, sheet: Character, rule: Rule, intent: Intent) -> dict[str, Alteration]:
    found = {}
    for key in (*may_alter(turn, sheet, rule), *(intent.using or ())):
        other = turn.rules.moves.get(key)
        alters = other.move.alters if other and (other.common or key in sheet.moves) else None
        if alters and is_altered(rule, alters) and (alters.always or key in (intent.using or ())):
            found[key] = alters
    for key, other_key in permutations(sorted(found), 2):
        if other_key in found[key].excludes and not (found[key].always or found[other_key].always):
            first, second = (turn.rules.moves[one].move.name for one in (key, other_key))
            raise Refused(f"{first} can't be used together with {second}. Leave one out.")
    return found


def _weapon(
    turn: Turn, sheet: Character, rule: Rule, intent: Intent, altering: dict[str, Alteration]
) -> str:
    weapons = [key for key, item in sheet.gear.items() if item.max_damage is not None]
    if not weapons:
        raise Refused(
            f"{rule.move.name} needs a weapon, and {turn.name(sheet)} has none. "
            "Add gear with a maximum damage."
        )
    if intent.weapon:
        if intent.weapon not in weapons:  # only a preview of a request gets this far
            raise Refused(f"{turn.name(sheet)} no longer has the weapon that was asked for.")
        weapons = [intent.weapon]
    for key, alters in altering.items():
        if alters.weapon_tag and key in (intent.using or ()):
            weapons = [one for one in weapons if alters.weapon_tag in sheet.gear[one].tags]
            if not weapons:
                name = turn.rules.moves[key].move.name
                raise Refused(
                    f"{name} needs a {alters.weapon_tag} weapon. Use one, or drop {name}."
                )
    if len(weapons) > 1:
        _refuse_unless_alike(turn, sheet, weapons)
    return weapons[0]


def _refuse_unless_alike(turn: Turn, sheet: Character, weapons: list[str]) -> None:
    written, names = written_names(turn, sheet), gear_names(turn, sheet)
    notes = {key: gear_notes(sheet.gear[key].max_damage, sheet.gear[key].tags) for key in weapons}
    if len({(written[key], notes[key]) for key in weapons}) > 1:
        ways = (
            f"with {names[key]}" + (f" ({notes[key]})" if names[key] != written[key] else "")
            for key in weapons
        )
        raise Refused(f"Say which weapon: {listing(ways)}.")
