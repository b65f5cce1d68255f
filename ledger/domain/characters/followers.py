"""Stats and tracks that follow a formula, such as a modifier that follows its score."""

from collections.abc import Collection, Mapping

from ledger.core.changes import NumberChange
from ledger.domain.characters.crews import with_crew
from ledger.domain.characters.draft import Draft, values_of
from moves.dice import amount, parse
from moves.packs.rulebook import Rulebook


def followers(rules: Rulebook) -> dict[str, str]:
    """Their formulas, by id."""
    tables = (rules.stats, rules.tracks)
    return {key: one.follows for table in tables for key, one in table.items() if one.follows}


def follow(draft: Draft, who: str, afresh: Collection[str] = ()) -> None:
    """Settle those that name a number which the draft has changed, and those in `afresh`."""
    if who in draft.state.characters and (formulas := followers(draft.rules)):
        before = values_of(
            with_crew(draft.state, draft.rules, draft.state.anyone(who)), draft.rules
        )
        # One that has followed already in this draft follows again, even back to where it was.
        moved = (one for one in draft.changes if isinstance(one, NumberChange))
        own = (one for one in moved if one.character == draft.holder(one.kind, who, one.key))
        afresh = {*afresh, *(one.key for one in own if one.put == "follows")}
        for key in _in_order(formulas):
            named = parse(formulas[key])
            now = values_of(draft.sheet(who), draft.rules)
            if key in afresh or named.read(now) != named.read(before):
                draft.put(who, key, amount(formulas[key], now), "follows")


def follow_new_formulas(draft: Draft, who: str, old: Rulebook) -> None:
    """A number that was set under the `old` rules stays, until one that its formula names moves."""
    was, known = followers(old), old.stats | old.tracks
    values = values_of(with_crew(draft.state, old, draft.state.anyone(who)), old)
    kept = {key for key, one in known.items() if values[key] != one.default} - was.keys()
    follow(draft, who, dict(followers(draft.rules).items() - was.items()).keys() - kept)


def follow_from_the_start(draft: Draft, who: str, given: Collection[str] = ()) -> None:
    """Settle all of them on a new character's draft, but for those `given` outright."""
    formulas = followers(draft.rules)
    for key in _in_order(formulas):
        if key not in given:
            now = values_of(draft.sheet(who), draft.rules)
            draft.put(who, key, amount(formulas[key], now), "follows")


def _in_order(formulas: Mapping[str, str]) -> list[str]:
    """Each comes after those that it names."""
    keys = {key.replace("-", "_"): key for key in formulas}
    seen, order = set[str](), list[str]()

    def visit(key: str | None) -> None:
        if key and key not in seen:
            seen.add(key)
            for name in sorted(parse(formulas[key]).names):
                visit(keys.get(name.replace("-", "_")))
            order.append(key)

    for key in sorted(formulas):
        visit(key)
    return order
