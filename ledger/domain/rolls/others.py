"""The other person in a move: the character whom it is for, or else the foe that it is against."""

from contextlib import suppress

from ledger.core.rolls import Intent
from ledger.core.sheet import Character
from ledger.core.turn import Turn
from ledger.domain.characters.lookup import anyone_met, foe_met, is_around, is_someones_name
from ledger.errors import NotFound, Refused
from moves.dice import parse
from moves.model import Effects, Option
from moves.packs.rulebook import Rule, Rulebook


def sort_people(
    turn: Turn, rule: Rule, target: str | None, against: str | None, asked: Intent
) -> tuple[str | None, str | None, bool | None]:
    """The character, the foe, and whether each came after the other's word.

    Players type “for” and “against” before either kind of person. A request fills in the rest.
    """
    crossed = asked.crossed
    if (target or against) and (turn.rules.ties or rule.move.needs_target):
        words = ((target, False), (against, True))
        said = [_person(turn, ref, foe_first).id if ref else None for ref, foe_first in words]
        foes = {who for who in said if who in turn.state.npcs}
        characters = {who for who in said if who in turn.state.characters}
        if len(characters) > 1 or len(foes) > 1:
            raise Refused("A move names one other character and one foe at most. Leave one out.")
        target, against = next(iter(characters), None), next(iter(foes), None)
        crossed = said == [against, target]
    target, against = target or asked.target, against or foe_asked_for(turn, asked)
    # A blow is against its foe, whatever was typed.
    stands = not rule.violent if against else target is not None
    return target, against, (crossed and stands) or None


def foe_asked_for(turn: Turn, asked: Intent) -> str | None:
    """A request outlives its foe: the move is then made against another, or against nobody."""
    foe = turn.state.npcs.get(asked.against or "")
    return foe.id if foe and is_around(foe) else None


def _person(turn: Turn, ref: str, foe_first: bool) -> Character:
    """Where a few letters could start either's name, the word before them decides."""
    if ref in turn.state.characters or ref in turn.state.npcs:
        return anyone_met(turn, ref)
    with suppress(NotFound):
        found = foe_met(turn, ref) if foe_first else turn.character(ref)
        if not is_someones_name(turn.history, turn.state, ref):
            return found
    return anyone_met(turn, ref)


def named_for(turn: Turn, ref: str, option: Option) -> Character:
    """Whom an option is picked for. Only a tie can be with a foe."""
    has_ties = option.ties or (option.target and option.target.ties)
    return _person(turn, ref, False) if has_ties and not option.opening else turn.character(ref)


def needs_other(rules: Rulebook, rule: Rule, stat: str | None = None) -> bool:
    """Whether a move is made for another, or rolls or spends a tie."""
    ties = _ties_read(rules, rule, stat)
    needed = any(key in rule.move.cost or not rules.ties[key].optional for key in ties)
    return rule.move.needs_target or needed


def _ties_read(rules: Rulebook, rule: Rule, stat: str | None) -> list[str]:
    if not rules.ties:
        return []
    move = rule.move
    read = {stat or move.stat, *move.cost, *(parse(move.roll).names if move.roll else ())}
    if len(move.stats) == 1 and not (stat or move.stat):
        read.update(move.stats)
    return [key for key in rules.ties if key in read or key.replace("_", "-") in read]


def concerns_a_tie(rules: Rulebook, rule: Rule) -> bool:
    """Whether naming another person could bring a tie into the move."""
    if not rules.ties:
        return False
    effects = [one for outcome in rule.move.on.values() for one in (outcome, outcome.target) if one]
    return (
        rule.move.needs_target
        or any(_ties_read(rules, rule, stat) for stat in (None, *rule.move.stats))
        or any(one.ties for one in effects)
        or (rule.rolled and rule.adds and any(tie.modifier for tie in rules.ties.values()))
    )


def check_other_is_named(rules: Rulebook, rule: Rule, intent: Intent) -> None:
    if intent.other is None and needs_other(rules, rule, intent.stat):
        raise Refused(f"{rule.move.name} is made for another character. Add “for NAME”.")


def receiver(rules: Rulebook, intent: Intent, effects: Effects) -> str | None:
    """Who takes a move's `target` effects. A foe does only where it can stand for a character."""
    if intent.target or not (intent.move and intent.against):
        return intent.target
    between_people = effects.ties or needs_other(rules, rules.playable[intent.move], intent.stat)
    return intent.against if between_people else None
