"""What conditions and altering moves do to a move: before the dice, and to its outcome."""

from collections.abc import Iterable, Iterator, Mapping

from ledger.core.rolls import Intent, Modifier
from ledger.core.sheet import Character
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.effects import apply_effects, pay
from ledger.domain.characters.preparation import as_releasing, released_by
from moves.model import Alteration, Condition, Effects
from moves.packs.alterations import is_affected
from moves.packs.rulebook import Rule, Rulebook


def of_conditions(
    rules: Rulebook, sheet: Character, rule: Rule, stat: str | None
) -> Iterator[Modifier]:
    """The sheet keeps a condition's stat and modifier, and the pack has the rest."""
    for held in sheet.conditions.values():
        defined = rules.conditions.get(held.id) or Condition()
        if is_affected(rule, defined.model_copy(update={"stat": held.stat}), stat):
            amount = held.modifier if rule.rolled and rule.adds else 0
            edge = defined.edge if rule.rolled and defined.edge in rule.edges else None
            if amount or edge or defined.on:
                yield Modifier(source="condition", id=held.id, amount=amount, edge=edge)


def prices_of(rules: Rulebook, modifiers: Iterable[Modifier]) -> dict[str, Effects]:
    """By the ids of the altering moves that have one."""
    found = _altering(rules, modifiers)
    return {key: one.price for key, one in sorted(found.items()) if one.price}


def pay_prices(draft: Draft, intent: Intent, modifiers: Iterable[Modifier]) -> None:
    """What a price takes away must be there, unless it says what happens `otherwise`."""
    who = intent.character or ""
    for key, price in prices_of(draft.rules, modifiers).items():
        taken = {
            name: -by
            for name, by in (price.tracks | price.ties).items()
            if isinstance(by, int) and by < 0 and not price.otherwise
        }
        pay(draft, who, taken, draft.rules.moves[key].move.name)
        rest = {
            kind: {name: by for name, by in getattr(price, kind).items() if name not in taken}
            for kind in ("tracks", "ties")
        }
        apply_effects(draft, who, price.model_copy(update=rest), draft.seq, key)


def as_borne_on(rules: Rulebook, rule: Rule, modifiers: Iterable[Modifier] | None) -> Rule:
    """A move, with what its declared modifiers add to each outcome."""
    further: list[Mapping[str, Effects]] = []
    for one in modifiers or ():
        if one.source == "condition" and one.id in rules.conditions:
            further.append(rules.conditions[one.id].on)
        elif one.source == "move":
            further += [alters.on for alters in _altering(rules, [one]).values()]
    released = released_by(rules, rule, (one.id for one in modifiers or () if one.source == "move"))
    if released and "use" in released.on:
        further.append({"hit": released.on["use"]})
    return as_releasing(rule, released).with_further([on for on in further if on])


def _altering(rules: Rulebook, modifiers: Iterable[Modifier]) -> dict[str, Alteration]:
    keys = (one.id for one in modifiers if one.source == "move" and one.id)
    return {key: alters for key in keys if (alters := rules.moves[key].move.alters)}
