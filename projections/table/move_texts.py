"""One move, laid out for reading."""

from collections.abc import Iterable, Mapping
from weakref import WeakKeyDictionary

from ledger.core.fields import listing
from ledger.core.sheet import Character
from ledger.domain.characters.draft import values_of
from moves.dice import amount
from moves.model import MoveKind, Option
from moves.packs.rulebook import Rule, Rulebook
from projections.model import Named, Shown
from projections.table.alterations import alteration_in_words
from projections.table.effects import outcome_effects


class Choice(Shown):
    """A line of a move's list. With `for_another` it takes a `target`; `asks` goes to the GM.

    With `several` it takes the other foes as `against`. An `opening` is offered to a `target`.
    """

    number: int
    text: str
    for_another: bool
    of_a_tie: bool = False  # so the other may be a foe
    asks: bool
    several: bool = False
    opening: bool = False


class OutcomeInfo(Shown):
    """`when` is the totals that give it, such as "7–9", where the dice are added up."""

    id: str
    name: str
    when: str
    text: str
    options: list[Choice]


class OutcomeEffects(Shown):
    """What the ledger does on an outcome, whatever its text says: "+1 forward", "choose 2"."""

    id: str
    name: str
    when: str
    phrases: list[str]


class MoveInfo(Shown):
    """`stats` are those it may be rolled with; `uses` is how many it has when full.

    `outcomes` are those with words of their own. `effects` has those, and all that do something.
    """

    id: str
    name: str
    kind: MoveKind
    pack: str
    playbook: Named | None
    trigger: str
    text: str
    rolled: bool
    engine: str
    stats: list[Named]
    weapon: bool
    needs_dangers: bool
    needs_target: bool
    alters: Named | None
    uses: int | None
    cost: str
    outcomes: list[OutcomeInfo]
    effects: list[OutcomeEffects] = []  # noqa: RUF012 (pydantic copies it)
    options: list[Choice]
    questions: list[Choice]
    spends: list[Choice]
    damage_die: Named | None = None  # the track that gives the sides of the die that a hit deals
    alteration: str = ""  # what it does to other moves
    takes: str = "any"  # or the "highest" or "lowest" of `stats`


def price(book: Rulebook, cost: Mapping[str, int | str]) -> str:
    """As in "5 XP"; empty if it is free."""
    parts = [f"{due} {(book.tracks.get(key) or book.ties[key]).name}" for key, due in cost.items()]
    return listing(parts, "and") if parts else ""


def price_for(book: Rulebook, sheet: Character, cost: Mapping[str, int | str]) -> str:
    """With any formula worked out for that sheet."""
    values = values_of(sheet, book)
    return price(book, {track: amount(due, values) for track, due in cost.items()})


def choices(options: Iterable[Option]) -> list[Choice]:
    return [
        Choice(
            number=number,
            text=one.text,
            for_another=bool(one.target or one.ties),
            of_a_tie=bool(one.ties or (one.target and one.target.ties)),
            asks=one.asks,
            several=one.several,
            opening=one.opening is not None,
        )
        for number, one in enumerate(options, 1)
    ]


def named_move(book: Rulebook, key: str) -> Named:
    return Named(id=key, name=book.moves[key].move.name)


_LAID_OUT: WeakKeyDictionary[Rulebook, dict[str, MoveInfo]] = WeakKeyDictionary()


def move_info(book: Rulebook, rule: Rule) -> MoveInfo:
    """A rulebook never changes, so each of its moves is laid out once for as long as it lasts."""
    if book.moves.get(rule.id) is not rule:  # as some other move alters it
        return _move_info(book, rule)
    known = _LAID_OUT.setdefault(book, {})
    if rule.id not in known:
        known[rule.id] = _move_info(book, rule)
    return known[rule.id]


def _move_info(book: Rulebook, rule: Rule) -> MoveInfo:
    move = rule.move
    stats = dict.fromkeys(filter(None, (move.stat, *move.stats)))
    playbook = book.playbooks.get(move.playbook or "")
    outcomes, effects = _outcomes(book, rule)
    return MoveInfo(
        id=rule.id,
        name=move.name,
        kind=move.kind,
        pack=rule.pack,
        playbook=Named(id=move.playbook or "", name=playbook.name) if playbook else None,
        trigger=move.trigger,
        text=move.text,
        rolled=rule.rolled,
        engine=rule.engine.name,
        stats=[Named(id=key, name=book.numbers[key].name) for key in stats],
        weapon=move.weapon,
        needs_dangers=move.needs_dangers,
        needs_target=move.needs_target,
        alters=named_move(book, move.alters.move) if move.alters and move.alters.move else None,
        alteration=alteration_in_words(book, move.alters) if move.alters else "",
        takes=move.takes,
        uses=move.uses,
        cost=price(book, move.cost),
        outcomes=outcomes,
        effects=effects,
        options=choices(move.options),
        questions=choices(move.questions),
        spends=choices(move.spends),
        damage_die=Named(id=die, name=book.tracks[die].name) if (die := move.damage_die) else None,
    )


def _outcomes(book: Rulebook, rule: Rule) -> tuple[list[OutcomeInfo], list[OutcomeEffects]]:
    if rule.rolled:
        found = {key: rule.outcome_of(key) for key in rule.engine.outcomes}
        besides = ("complication", *rule.engine.twists)
        found |= {key: rule.move.on[key] for key in besides if key in rule.move.on}
    else:
        found = {"use": rule.outcome_of(None)}
    outcomes, effects = [], []
    for key, outcome in found.items():
        heading = {"id": key, "name": rule.engine.outcome_name(key), "when": _totals(rule, key)}
        if worded := outcome.text or outcome.options:
            options = choices(outcome.options)
            outcomes.append(OutcomeInfo(**heading, text=outcome.text, options=options))
        if (phrases := outcome_effects(book, outcome)) or worded:
            effects.append(OutcomeEffects(**heading, phrases=phrases))
    return outcomes, effects


def _totals(rule: Rule, outcome: str) -> str:
    kind = rule.engine.outcomes.get(outcome)
    least, most = (kind.least, kind.most) if kind else (None, None)
    if most is None:
        return "" if least is None else f"{least}+"
    if least is None:
        return f"{most} or less"
    return str(least) if least == most else f"{least}–{most}"
