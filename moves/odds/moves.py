"""The odds of a move in a rulebook, from the words that someone typed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from moves.dice import parse
from moves.engines import Result, Terms
from moves.english import listed
from moves.errors import RulesError, quoted
from moves.model import Alteration, Condition, Edge, Mode, Stat, Tie, Track
from moves.names import candidates, suggest, visible
from moves.odds.counts import Odds, odds_of
from moves.packs.alterations import is_affected
from moves.packs.rulebook import Rule, Rulebook
from moves.packs.terms import rolled_numbers, stat_for, terms_for

MAX_ACROSS = 101
MAX_WORDS = 50
_MAX_NUMBER = 10_000
_MOST_LISTED = 12
_EDGES: dict[str, Edge] = {"advantage": "advantage", "disadvantage": "disadvantage"}
_MODES: dict[str, Mode] = {"controlled": "controlled", "risky": "risky"}
_DIFFICULTY = re.compile(r"(?:vs\.?|dc|ac)\s*([0-9]{1,4})", re.IGNORECASE)
_MODIFIER = re.compile(r"(?:\+|([-\u2010-\u2015−]))?\s*([0-9]{1,9})")


def find_rule(rulebook: Rulebook, move: str) -> Rule:
    """The move with this id, or whose name starts so. Failing that, the table."""
    names = {key: rule.move.name for key, rule in rulebook.moves.items()}
    if move in rulebook.tables or not candidates(move, names):
        names = rulebook.playable_names
    return rulebook.playable[_one(move, names, "move")]


def numbers_for(rulebook: Rulebook, rule: Rule) -> Mapping[str, Stat | Track | Tie]:
    """Those that a move's odds may depend on: a sheet's, and the boxes of its progress track."""
    if not rule.move.progress:
        return rulebook.numbers
    boxes = max(rulebook.progress[kind].boxes for kind in rule.move.progress)
    return {**rulebook.numbers, "progress": Track(name="Progress", max=boxes)}


def move_odds(
    rulebook: Rulebook,
    move: str,
    stats: Mapping[str, int],
    words: Sequence[str] = (),
    modifier: int = 0,
    max_damage: int | None = None,
) -> Odds:
    """A move's odds for a character with these stats.

    `words` are edges, modes, moves that alter this one, conditions, the stat to roll, and such
    as `+1` or `vs 15`.
    `stats` may hold tracks too. One that is left out takes the pack's default.
    """
    rule = find_rule(rulebook, move)
    if not rule.rolled:
        raise RulesError(f"{rule.move.name} has no roll, so it has no odds. Name a rolled move.")
    given = _given(rulebook, rule, stats)
    asked = _read_words(rulebook, rule, words)
    _refuse_outside("The modifier", modifier + asked.modifier, -_MAX_NUMBER, _MAX_NUMBER)
    if max_damage is not None:
        _refuse_outside("A weapon's maximum damage", max_damage, 0, _MAX_NUMBER)
    offered = [stat for stat in rule.offered_stats if stat in given]
    altered = any(alteration.stat for alteration in asked.alterations.values())
    picked = asked.stat or (offered[0] if len(offered) == 1 and not altered else None)
    if len(rule.offered_stats) > 1 and not (picked or altered or rule.move.stat):
        choices = listed(rule.move.stats)
        raise RulesError(f"{rule.move.name} needs a stat. Give a value for just one of {choices}.")
    values = {key: number.default for key, number in numbers_for(rulebook, rule).items()} | given
    alterations = list(asked.alterations.values())
    stat = stat_for(rule, values, picked, alterations)
    conditions = [one for one in asked.conditions.values() if is_affected(rule, one, stat)]
    terms, _ = terms_for(
        rule,
        values,
        stat=picked,
        modifier=modifier + asked.modifier + sum(one.modifier for one in conditions) * rule.adds,
        mode=asked.mode,
        edges=[*asked.edges, *(one.edge for one in conditions if one.edge in rule.edges)],
        alterations=alterations,
        difficulty=asked.difficulty,
        max_damage=max_damage,
    )
    counted = odds_of(terms, rule.engine)
    if counted.expected_damage is None:
        return counted
    most = counted.expected_damage + _damage_from_options(rule, terms) / counted.of
    return counted.model_copy(update={"expected_damage_with_options": round(most, 10)})


def assumed(
    rulebook: Rulebook, rule: Rule, given: Iterable[str], words: Sequence[str]
) -> dict[str, int]:
    """The defaults that stand in for stats and tracks which the roll reads and nobody gave."""
    asked, numbers = _read_words(rulebook, rule, words), numbers_for(rulebook, rule)
    named = {_number_id(rulebook, rule, name) for name in given}
    alterations = asked.alterations.values()
    usual = None if named.intersection(rule.move.stats) else rule.move.stat
    read = {asked.stat or next((one.stat for one in alterations if one.stat), usual)}
    read.update(rule.move.stats if rule.move.takes != "any" else ())
    read.update(one.white_stat for one in alterations)
    formula = rule.move.roll or rule.engine.formula
    in_formula = parse(formula).names if formula else ()
    return {
        key: number.default
        for key, number in numbers.items()
        if key not in named and (key in read or key.replace("-", "_") in in_formula)
    }


def across(
    rulebook: Rulebook,
    move: str,
    stat: str,
    stats: Mapping[str, int] | None = None,
    words: Sequence[str] = (),
    modifier: int = 0,
    max_damage: int | None = None,
) -> list[tuple[int, Odds]]:
    """`move_odds` at each value of one stat or track, from its least to its most."""
    rule = find_rule(rulebook, move)
    key = _number_id(rulebook, rule, stat)
    number = numbers_for(rulebook, rule)[key]
    if number.max is None or number.max - number.min >= MAX_ACROSS:
        raise RulesError(
            f"{number.name} has more than {MAX_ACROSS} values. Ask for one value at a time."
        )
    others = {
        name: n for name, n in (stats or {}).items() if _number_id(rulebook, rule, name) != key
    }
    if key in rule.offered_stats and not _read_words(rulebook, rule, words).stat:
        words = [*words, key]
    return [
        (value, move_odds(rulebook, rule.id, others | {key: value}, words, modifier, max_damage))
        for value in range(number.min, number.max + 1)
    ]


@dataclass
class _RollWords:
    stat: str | None = None
    modifier: int = 0
    mode: Mode | None = None
    edges: set[Edge] = field(default_factory=set)
    alterations: dict[str, Alteration] = field(default_factory=dict)
    conditions: dict[str, Condition] = field(default_factory=dict)
    difficulty: int | None = None


def _read_words(rulebook: Rulebook, rule: Rule, words: Sequence[str]) -> _RollWords:
    altering = rulebook.alterations_of(rule.id)
    names = {key: key for key in (*_EDGES, *_MODES)}
    names |= {key: rulebook.moves[key].move.name for key in altering}
    names |= {key: stat.name for key, stat in rolled_numbers(rulebook, rule).items()}
    conditions = {key: one.name for key, one in rulebook.conditions.items()}
    typed = [visible(part).strip() for word in words for part in word.split(",")]
    if len(typed) > MAX_WORDS:
        raise RulesError(f"That is {len(typed):,} words for one roll. Give at most {MAX_WORDS}.")
    asked = _RollWords()
    for word in filter(None, typed):
        if rule.engine.needs_difficulty and (number := _DIFFICULTY.fullmatch(word)):
            asked.difficulty = int(number[1])
            continue
        if not candidates(word, names) and candidates(word, conditions):
            key = _one(word, conditions, "condition")
            asked.conditions[key] = rulebook.conditions[key]
            continue
        if number := _MODIFIER.fullmatch(word.removesuffix(rule.engine.unit)):
            asked.modifier += int(number[2]) * (-1 if number[1] else 1)
            continue
        key = _one(word.removeprefix("+"), names, f"way to roll {rule.move.name}")
        if key in _EDGES:
            asked.edges.add(_EDGES[key])
        elif key in _MODES:
            if asked.mode not in (None, key):
                raise RulesError("A roll can't be both controlled and risky. Leave one out.")
            asked.mode = _MODES[key]
        elif key in altering:
            asked.alterations[key] = altering[key]
        elif asked.stat not in (None, key):
            raise RulesError(f"A roll takes one stat. Leave out {asked.stat} or {key}.")
        else:
            asked.stat = key
    return asked


def _number_id(rulebook: Rulebook, rule: Rule, name: str) -> str:
    return _one(
        name, {key: number.name for key, number in numbers_for(rulebook, rule).items()}, "stat"
    )


def _given(rulebook: Rulebook, rule: Rule, stats: Mapping[str, int]) -> dict[str, int]:
    given: dict[str, int] = {}
    for name, value in stats.items():
        key = _number_id(rulebook, rule, name)
        if given.setdefault(key, value) != value:
            raise RulesError(f"{key} is given twice. Give it one value.")
        # A designer may ask what a larger bonus would do, but a die has only so many faces.
        if not rule.engine.adds and (stat := rulebook.stats.get(key)):
            _refuse_outside(stat.name, value, stat.min, stat.max)
        _refuse_outside(key, value, -_MAX_NUMBER, _MAX_NUMBER)
    return given


def _refuse_outside(what: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise RulesError(f"{what} is out of range. Give a number from {least:,} to {most:,}.")


def _one(word: str, names: Mapping[str, str], what: str) -> str:
    found = candidates(word, names)
    if len(found) == 1:
        return found[0]
    if found:
        raise RulesError(f"{quoted(word)} could be {listed(found[:_MOST_LISTED])}. Say which.")
    known = listed(suggest(word, names) or list(names)[:_MOST_LISTED])
    remedy = f"Try {known}." if known else "These rules have none."
    raise RulesError(f"There is no {what} called {quoted(word)}. {remedy}")


def _damage_from_options(rule: Rule, terms: Terms) -> int:
    """The most damage that options can add, summed over every throw."""

    def most(result: Result) -> int:
        extras = sorted((o.more_dealt(result.total) for o in rule.options(result)), reverse=True)
        return max(sum(extras[: rule.outcome(result).choose]), -(result.damage or 0))

    results = rule.engine.distribution(terms).ways
    return sum(most(result) * ways for result, ways in results.items())
