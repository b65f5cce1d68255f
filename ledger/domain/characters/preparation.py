"""Moves that must be prepared within a budget, and are then released by another: spells."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from ledger.core.changes import cause_tag
from ledger.core.fields import listing
from ledger.core.rolls import Attempt
from ledger.core.sheet import Character
from ledger.core.turn import History
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.prerequisites import level_of
from ledger.errors import Refused
from moves.dice import amount
from moves.model import Move, Outcome
from moves.names import fold
from moves.packs.rulebook import Rule, Rulebook


def sized_moves(sheet: Character, rules: Rulebook, rule: Rule) -> dict[str, Move]:
    """Those of the character's that the move prepares or releases, prepared or not."""
    kind = rule.move.prepares.kind if rule.move.prepares else rule.move.releases
    own = {key: rules.moves[key].move for key in sheet.moves if kind and key in rules.moves}
    return {key: one for key, one in own.items() if one.kind == kind and one.size is not None}


def is_within_reach(sheet: Character, rules: Rulebook, move: Move) -> bool:
    return (move.requires.min_level or 0) <= level_of(sheet, rules)


def budget_of(draft: Draft, who: str, rule: Rule) -> int:
    return amount(rule.move.prepares.budget, draft.values(who)) if rule.move.prepares else 0


def prepared_last(history: History, sheet: Character, rule: Rule) -> tuple[str, ...]:
    """What the character named when they last made the move, of what they still have."""
    for event in reversed(history.following(0, cause_tag(sheet.id, "move", rule.id))):
        if isinstance(made := event.data, Attempt) and made.move == rule.id:
            return tuple(key for key in made.using or () if key in sheet.moves)
    return ()


def prepare(draft: Draft, who: str, rule: Rule, named: Collection[str]) -> None:
    """Those named, and all that take none of the budget, in place of what was prepared."""
    sheet, rules = draft.sheet(who), draft.rules
    known = sized_moves(sheet, rules, rule)
    wanted = {key: one for key, one in known.items() if key in named or not one.size}
    for key, one in wanted.items():
        if key in named and not is_within_reach(sheet, rules, one):
            raise Refused(f"{one.name} can't be prepared before level {one.requires.min_level}.")
    sizes = {one.name: one.size for one in wanted.values() if one.size}
    if (total := sum(one.size or 0 for one in wanted.values())) > (
        most := budget_of(draft, who, rule)
    ):
        each = listing((f"{name} ({size})" for name, size in sorted(sizes.items())), "and")
        raise Refused(f"{rule.move.name} has room for {most}, and that is {total}: {each}.")
    for bonus in sorted(sheet.bonuses.values(), key=lambda one: one.id):
        if bonus.until == "prepared":
            draft.bonus(who, bonus, False)
    for key in sorted(known):
        draft.prepared(who, key, key in wanted and is_within_reach(sheet, rules, known[key]))


def check_release(sheet: Character, rules: Rulebook, rule: Rule, using: Sequence[str]) -> None:
    """One prepared move is named. It may be left out by someone who has only free ones."""
    known = sized_moves(sheet, rules, rule)
    ready = {key: one for key, one in known.items() if key in sheet.prepared}
    named = [key for key in using if key in known]
    names = listing(sorted(one.name for one in ready.values()))
    if len(named) > 1:
        raise Refused(f"{rule.move.name} takes one {rule.move.releases} at a time.")
    if named and named[0] not in ready:
        raise Refused(
            f"{known[named[0]].name} is not prepared. Prepared: {names}. "
            + _how_to_prepare(sheet, rules, known[named[0]])
        )
    if not named and (paid := sorted(one.name for one in ready.values() if one.size)):
        line = f"roll {rule.move.name} with {paid[0]}".lower()
        raise Refused(f"Say which {rule.move.releases}, as in “{line}”: {names}.")


def released_by(rules: Rulebook, rule: Rule, using: Iterable[str | None]) -> Move | None:
    named = (rules.moves[key].move for key in using if rule.move.releases and key in rules.moves)
    return next((one for one in named if one.size is not None), None)


def as_releasing(rule: Rule, released: Move | None) -> Rule:
    """The move, aimed as the one that it releases is: at a foe, or at another character."""
    if released is None:
        return rule
    use = released.on.get("use", Outcome())
    aims = {key: aim for key in ("target", "harm", "unharmed") if (aim := getattr(use, key))}
    hit = rule.move.on.get("hit", Outcome()).model_copy(update=aims)
    taken = {
        key: own for key in ("needs_target", "pierce", "recap") if (own := getattr(released, key))
    }
    return replace(
        rule, move=rule.move.model_copy(update=taken | {"on": rule.move.on | {"hit": hit}})
    )


def whole_names(words: Sequence[str], names: Iterable[str]) -> list[str]:
    """A line's words, with those joined again that a name such as Speak With Dead was cut into."""
    whole, joined = {*map(fold, names)}, list[str]()
    for word in words:
        glued = (f"{joined[-1]} {gap} {word}" for gap in ("with", "and") if joined)
        if name := next((one for one in glued if fold(one) in whole), None):
            joined[-1] = name
        else:
            joined.append(word)
    return joined


def _how_to_prepare(sheet: Character, rules: Rulebook, move: Move) -> str:
    for other in _open_to(sheet, rules):
        if other.prepares and other.prepares.kind == move.kind:
            return f"Send “use {other.name.lower()} with {move.name.lower()}” to prepare afresh."
    return "Ask the GM how it can be."


def check_it_needs_no_release(sheet: Character, rules: Rulebook, move: Move) -> None:
    """Someone who has no move to release it, as with a scroll, simply uses it."""
    for other in _open_to(sheet, rules) if move.size is not None else ():
        if other.releases == move.kind:
            line = f"roll {other.name} with {move.name}".lower()
            raise Refused(f"{move.name} takes {other.name}. Send “{line}”.")


def _open_to(sheet: Character, rules: Rulebook) -> list[Move]:
    return [one.move for key, one in rules.moves.items() if one.common or key in sheet.moves]
