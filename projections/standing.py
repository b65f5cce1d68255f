"""How a roll stands. Every page, post, card and sentence that gives a result reads it here."""

from itertools import zip_longest

from ledger.domain.rolls.record import RollRecord
from moves.engines import Result
from moves.engines.results import EnemyAttack
from moves.english import listed
from projections.model import Shown
from projections.records import as_of


class RollResult(Shown):
    """`text` is all of it in a few words: "8, partial hit" or "success with a complication"."""

    total: int
    totals: list[int] | None = None  # where several results were rolled; `total` is the first
    outcome: str | None = None
    outcome_name: str | None = None
    hit: bool | None = None
    complication: bool | None = None
    swapped: bool = False
    damage: int | None = None  # before options
    damage_dealt: int | None = None  # with the options chosen, as `text` has it
    most_damage: int | None = None  # what options could make it, while a swap is to be decided
    enemy_attack: EnemyAttack | None = None
    text: str
    twist: str | None = None  # what the dice show beside the outcome: "a match"
    reading: str = ""  # with what the dice count as: "White 4, Red 15, success"

    @property
    def prospect(self) -> str:
        """What to add to the text for someone who must swap or keep."""
        return f" (up to {self.most_damage} with a choice)" if self.most_damage else ""


def result_of(record: RollRecord, seq: int | None = None) -> RollResult | None:
    """As it stands, or stood just after an event. A void roll has the result that was voided."""
    record = before_voiding(as_of(record, seq) if seq else record)
    result = record.result
    if result is None:
        return None
    return _shown(record, result, None if result.damage is None else record.dealt())


def before_voiding(record: RollRecord) -> RollRecord:
    """The roll as it stood until it was voided, or else as it stands."""
    if not record.void:
        return record
    voiding = next(one for one in record.rulings if one.data.verdict in ("void", "reroll"))
    return as_of(record, voiding.seq - 1)


def swap_offer_of(record: RollRecord) -> RollResult | None:
    offer = record.swap_offer
    return _shown(record, offer, offer.damage) if offer else None


def _shown(record: RollRecord, result: Result, dealt: int | None) -> RollResult:
    engine, outcome = record.engine, result.outcome
    damage = [f"{dealt} damage"] if dealt else []
    # A fumble always has a complication, which only the long form spells out.
    brief = [engine.outcome_name(outcome, result.complication)] if outcome else []
    name = engine.outcome_name(outcome) if outcome else None
    full = [name + " with a complication" * bool(result.complication)] if name else []
    if twist := engine.twists.get(result.twist or ""):
        brief, full = ([f"{one} with {twist}" for one in form] for form in (brief, full))
    numbers = [str(result.total)] * engine.has_total
    if result.outcomes:
        name = ", ".join(full := list(map(engine.outcome_name, result.outcomes)))
    if result.totals:
        judged = zip_longest(result.totals, full if result.outcomes else brief)
        numbers, brief = (
            [listed((f"{n} ({said})" if said else str(n) for n, said in judged), "and")],
            [],
        )
    return RollResult(
        total=result.total,
        totals=list(result.totals) if result.totals else None,
        outcome=outcome,
        outcome_name=name,
        hit=engine.is_hit(outcome) if outcome and engine.graded else None,
        complication=result.complication,
        swapped=bool(result.swapped),
        damage=result.damage,
        damage_dealt=dealt,
        most_damage=_most_damage(record, result) if record.swap_owed else None,
        enemy_attack=result.enemy_attack,
        twist=twist,
        text=", ".join(numbers + brief + damage),
        reading=", ".join([engine.reading(result), *full, *damage]),
    )


def _most_damage(record: RollRecord, result: Result) -> int | None:
    if record.rule is None or result.damage is None:
        return None
    extras = sorted(
        (one.more_dealt(result.total) for one in record.rule.options(result)), reverse=True
    )
    extra = sum(extras[: record.rule.outcome(result).choose])
    return result.damage + extra if extra > 0 else None
