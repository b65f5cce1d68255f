"""Counts of each player's latest dice as they fell, before any choice, amendment or ruling."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from ledger.core.event import holds
from ledger.domain.rolls.events import HiddenRollDeclared, RollDeclared, RollResolved
from ledger.domain.story.secrets import SecretOpened
from moves.engines import Engine
from moves.odds import Odds
from projections.records import events_of, fold
from projections.rolls.chances import counted
from projections.view import View

LATEST_ROLLS = 2000


@dataclass(slots=True)
class Tally:
    rolls: int = 0
    faces: Counter[tuple[int, int]] = field(default_factory=Counter)  # by sides and face
    chances: list[float] = field(default_factory=list)  # of a hit, for each move rolled
    hits: int = 0
    seen: Counter[str] = field(default_factory=Counter)  # by the outcome's name
    expected: dict[str, float] = field(default_factory=lambda: defaultdict(float))

    def add_outcome(self, engine: Engine, odds: Odds, outcome: str) -> None:
        hitting = sum(row.ways for row in odds.outcomes if engine.is_hit(row.outcome))
        self.chances.append(hitting / odds.of)
        self.hits += engine.is_hit(outcome)
        self.seen[engine.outcome_name(outcome)] += 1
        for row in odds.outcomes:
            self.expected[engine.outcome_name(row.outcome)] += row.ways / odds.of


def tallies(view: View) -> dict[tuple[str, bool], Tally]:
    """By whose dice they are, and whether they were entered.

    Dice are the character's player's; with no player the character's own, else the actor's.
    """
    found: dict[tuple[str, bool], Tally] = defaultdict(Tally)
    known: dict[tuple[int, str | None, str], Odds | None] = {}
    for actor, declared, fallen in _latest(view):
        sheet = view.state.characters.get(declared.character or "")
        tally = found[(sheet.player or sheet.id) if sheet else actor, declared.trust == "entered"]
        tally.rolls += 1
        tally.faces.update(die for die in fallen.dice if die[0] > 1)
        if declared.move is None:
            continue
        engine, terms = view.rulebook(declared.rules).engine_for(declared.move), declared.terms
        if declared.reroll or not engine.graded:
            continue
        key = declared.rules, declared.move, terms.model_dump_json()
        if key not in known:
            known[key] = counted(terms, engine)
        if odds := known[key]:
            # The odds assume the better order, so a player's taste must not count as luck.
            offer = engine.swap_offer(terms, [face for _, face in fallen.dice])
            best = max(fallen.result, offer or fallen.result, key=engine.rank)
            tally.add_outcome(engine, odds, best.outcome or "")
    return found


def _latest(view: View) -> Iterator[tuple[str, RollDeclared, RollResolved]]:
    """Void rolls count: to leave them out would let rulings pass for luck."""
    latest = view.of_type(RollDeclared, limit=LATEST_ROLLS, newest_first=True)
    start = latest[-1].seq if len(latest) == LATEST_ROLLS else 0
    openings = {event.seq: event for event in latest}
    for event in view.of_type(RollResolved, after=start):
        if opening := openings.get(event.data.declared):
            yield opening.actor, opening.data, event.data
    opened = view.of_type(SecretOpened, after=start, limit=LATEST_ROLLS, newest_first=True)
    for seq in sorted({event.data.roll or 0 for event in opened}):
        if seq > start and seq not in openings and holds(view.event(seq), HiddenRollDeclared):
            record = fold(view, events_of(view, seq))
            if record and record.resolved and record.declared:
                yield record.opening.actor, record.declared, record.resolved.data
