"""The roller's checks: that the roll is the one asked for, and that its seeds give its dice."""

from collections.abc import Mapping, Sequence
from typing import Any

from ledger.domain.characters.progress_lookup import is_called
from ledger.domain.lines.amendments import take_places
from ledger.domain.lines.play import Play
from ledger.domain.lines.progress import take_track, with_clause_put_back
from ledger.domain.lines.rolls import read_roll, stat_words
from ledger.domain.lines.tables import with_table_id
from ledger.domain.lines.words import split_line
from ledger.domain.rolls.events import RollDeclared, RollResolved
from ledger.domain.rolls.roll import Roll
from ledger.proof.dice import drawer, roll_key, server_commit
from ledger_app.formats.posts import Receipted
from moves.dice.phrase import read_phrase
from moves.names import candidates, fold
from moves.packs.rulebook import Rulebook
from projections.npcs import NpcSummary


def _roll_asked(
    command: Play | Roll, rules: Rulebook, move: str | None, foes: Sequence[NpcSummary]
) -> Roll:
    if isinstance(command, Roll):
        return command
    line, stats = split_line(command.line), stat_words(rules.stats)
    met = [one.name for one in foes]
    moves, (said, track) = rules.playable_names, take_track(line.arguments, rules, move)
    said, fields = take_places(with_table_id(said, rules), moves)
    fields |= read_roll(said, moves, stats, met) if said else {}
    return Roll(**fields, **track, character=command.character, request=line.number)


def _spelt_out(roll: Roll) -> Roll:
    """With the clauses that were typed after free dice in their own fields."""
    if roll.formula is None:
        return roll
    dice = read_phrase(roll.formula)
    fields: dict[str, Any] = {"formula": dice.bare, "modifier": roll.modifier + dice.modifier}
    fields["difficulty"] = roll.difficulty if dice.difficulty is None else dice.difficulty
    return roll.model_copy(update=fields | {"edges": (*roll.edges, *dice.edges)})


def _foes_called(typed: str, foes: Sequence[NpcSummary]) -> list[str]:
    """Those whom the words could mean: by id or whole name, by its start, or by a later word."""
    around = {one.id: one.name for one in foes if one.around}
    words = fold(typed).removeprefix("the ")
    return (
        [one.id for one in foes if typed == one.id]
        or [one.id for one in foes if fold(typed) == fold(one.name)]
        or list(candidates(typed, around))
        or [key for key, name in around.items() if f" {words}" in f" {fold(name)}"]
    )


def _names_track(typed: str, declared: RollDeclared, name: str) -> bool:
    track = declared.progress

    def is_it(words: str) -> bool:
        return track is not None and (words == track.id or is_called(name, words))

    _, said = with_clause_put_back("", {"progress": typed}, is_it)
    return is_it(said["progress"])


def departures(
    command: Play | Roll,
    declared: RollDeclared,
    rules: Rulebook,
    characters: Mapping[str, str],
    foes: Sequence[NpcSummary] = (),
    track: str = "",
) -> list[str]:
    """What the declaration has otherwise than asked. A GM's request may fill in what was left out.

    `track` is the name of the progress track that it is declared on.
    Stats and bonuses come from the sheet, which only an audit of the whole history can check.
    """
    moves = rules.playable_names
    stats = {key: stat.name for key, stat in rules.numbers.items()}
    asked, requested = (
        _spelt_out(_roll_asked(command, rules, declared.move, foes)),
        declared.request is not None,
    )

    alone = {key: rule.move.name for key, rule in rules.stat_rolls.items()}

    def names(typed: str | None, key: str | None, among: Mapping[str, str]) -> bool:
        return typed is None or typed == key or key in candidates(typed, among)

    def is_named(typed: str) -> bool:
        is_the_foe = declared.against in _foes_called(typed, foes)
        return is_the_foe or names(typed, declared.target, characters)

    edges, asked_edges = set(declared.edges or ()), set(asked.edges)
    # In “attack +dexterity with finesse”, the stat named is White's and not the one declared.
    whites = [
        alters.white_stat
        for key, alters in rules.alterations_of(declared.move or "").items()
        if alters.always or key in (declared.using or ())
    ]
    for_a_foe = _foes_called(asked.target, foes) if asked.target else ()
    agreed = {
        "character": names(asked.character, declared.character, characters),
        "move": names(asked.move, declared.move, moves | alone),
        "dice": asked.formula in (None, declared.formula),
        "stat": any(names(asked.stat, one, stats) for one in (declared.stat, *whites)),
        "modifier": asked.modifier + asked.extra_dice == (declared.modifier or 0),
        "number to reach": asked.difficulty == declared.difficulty
        or (requested and asked.difficulty is None),
        "mode": asked.mode == declared.mode
        or (requested and asked.mode is None)
        or (declared.mode is None and asked.mode in (declared.using or ())),
        "advantage": asked_edges == edges or (requested and asked_edges < edges),
        # Either word may have named either kind of person.
        "target": asked.target is None or is_named(asked.target),
        "foe": is_named(asked.against)
        if asked.against
        else requested or declared.against in (None, *for_a_foe),
        "track": not asked.progress or _names_track(asked.progress, declared, track),
        "request": asked.request in (None, declared.request, declared.amends),
        "roll to change": asked.amends in (None, declared.amends),
        "dice to roll again": asked.reroll == (declared.reroll or ()),
    }
    return [what for what, same in agreed.items() if not same]


def fell_fairly(
    declared: RollDeclared,
    leaf: bytes,
    seed: bytes,
    resolved: RollResolved,
    rules: Rulebook,
    told: Receipted,
) -> bool:
    """Whether the event, and the answer that tells of it, both follow from the two seeds."""
    theirs = bytes.fromhex(resolved.server_seed or "")
    if server_commit(theirs) != declared.server_commit or resolved.client_seed != seed.hex():
        return False
    engine = rules.engine_for(declared.move)
    dice, result = engine.throw(declared.terms, drawer(roll_key(leaf, theirs, seed)))
    expected = [face for _, face in dice], result.total, result.outcome
    as_told = told.dice, told.total, told.outcome
    return (dice, result) == (resolved.dice, resolved.result) and expected == as_told
