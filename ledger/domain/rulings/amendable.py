"""Which roll is open to change after its dice, and what an amendment would make of it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ledger.core.event import only
from ledger.core.fields import listing
from ledger.core.tags import roll_tag, type_tag
from ledger.core.turn import History, Turn, was_struck
from ledger.domain.rolls.amendment_events import Amending, RollAmended, amending_tag
from ledger.domain.rolls.events import RollDeclared
from ledger.domain.rolls.record import RollRecord, record_of
from ledger.domain.rulings.debts import hard_moves
from ledger.domain.rulings.reversal import session_has_closed
from ledger.domain.rulings.ruling import dependents_of, judged, standing, without_outcome
from ledger.domain.story.narration import Narrated
from ledger.errors import Refused
from moves.dice import amount
from moves.errors import RulesError
from moves.model import Amendment

_FIRST_LOOK = 50  # events


def _rolls_back(turn: Turn, who: str, since: int) -> Iterator[RollRecord]:
    """A character's rolls that hit or miss, newest first. Little of the history is read."""
    until, span = turn.seq, _FIRST_LOOK
    while until > max(since, turn.state.characters[who].seq):
        after = max(since, until - span)
        for event in reversed(only(RollDeclared, turn.history.following(after, who))):
            if event.seq <= until and event.data.character == who:
                record = record_of(turn.history, event.seq)
                if record.graded and not record.void:
                    yield record
        until, span = after, span * 4


def latest_roll(
    turn: Turn, who: str, *, aid_too: bool, but: int = 0, since: int = 0
) -> RollRecord | None:
    """A roll made to aid or hinder another's is passed over, unless `aid_too`."""
    others = (one for one in _rolls_back(turn, who, since) if one.seq != but)
    return next((one for one in others if aid_too or not _is_aid(one)), None)


def _is_aid(record: RollRecord) -> bool:
    return bool(record.rule and record.rule.move.needs_target and "target" in record.rule.amends)


def amendments_made(history: History, roll: int) -> dict[int, RollAmended]:
    """The changes to other rolls that stand by this one, by their events."""
    made = only(RollAmended, history.following(roll, amending_tag(roll)))
    return {one.seq: one.data for one in made if not was_struck(history, one.seq)}


def is_open(turn: Turn, record: RollRecord) -> bool:
    return _why_closed(turn, record) is None


def check_open(turn: Turn, record: RollRecord) -> None:
    if cause := _why_closed(turn, record):
        raise Refused(f"Roll #{record.seq} {cause}")


def _why_closed(turn: Turn, record: RollRecord) -> str | None:
    who, late = record.attempt.character, "It is too late to change it, but the GM can rule on it."
    if record.void or record.unfinished:
        return "is void." if record.void else "is not finished."
    if not (who and record.graded and record.result and record.result.outcome):
        return "neither hits nor misses, so there is nothing to change."
    if record.rule and record.rule.move.final:
        return f"is {record.rule.move.name}, which nothing changes after the dice."
    if record.swap_owed:
        return "waits for “swap” or “keep” first."
    if latest := latest_roll(turn, who, aid_too=False, since=record.seq):
        name = turn.name(turn.state.characters[who])
        return f"is past: {name} has rolled again, in #{latest.seq}. {late}"
    if session_has_closed(turn, who, record.seq):
        return f"is of a session that has closed. {late}"
    answers = hard_moves(turn, record) | {one.seq for one in (*record.answers, *record.closings)}
    answers |= {one.seq for one in record.rulings if one.data.verdict == "shift"}
    answers |= {record.harm.seq} if record.harm else set()
    replies = _narration(turn, record, roll_tag(record.seq))
    answers |= {seq for seq, told in replies if told.roll == record.seq}
    if answers:
        return f"was answered by the GM, in #{min(answers)}. {late}"
    if resting := dependents_of(turn, record, []) | set(amendments_made(turn.history, record.seq)):
        return rests_on_it(resting)
    return None


def rests_on_it(later: set[int]) -> str:
    numbers = listing((f"#{seq}" for seq in sorted(later)), "and")
    return f"has later play resting on it: {numbers}. The GM can take that back first."


def _narration(turn: Turn, record: RollRecord, tag: str) -> Iterator[tuple[int, Narrated]]:
    """What the GM has told the table since a roll."""
    for event in only(Narrated, turn.history.following(record.seq, tag)):
        told = event.data
        by_gm = turn.state.is_gm(event.actor) and not (told.character or told.secret)
        if by_gm and not was_struck(turn.history, event.seq):
            yield event.seq, told


def story_has_moved_on(turn: Turn, record: RollRecord) -> bool:
    """Whether the GM has since narrated for the roller's party, and owes the roll nothing."""
    state, who = turn.state, record.attempt.character or ""
    out = state.expedition_of(who)
    return record.seq not in state.gm_moves and any(
        told.roll is None
        and told.session in (None, state.session_number(who))
        and told.expedition in (None, out and out.id)
        for _, told in _narration(turn, record, type_tag(Narrated))
    )


def restated(record: RollRecord, amendments: Mapping[int, Amending]) -> RollRecord:
    """The roll as it would stand with these amendments. Its rulings stay in force."""
    assert record.declared
    after, engine = replace(record, amendments=dict(amendments)), record.engine
    rulings = [one.data for one in record.rulings if one.data.result]
    terms = record.declared.terms
    for ruling in rulings:
        if ruling.verdict == "correct":
            terms = engine.corrected(terms, ruling.modifier or 0, ruling.edge)
    for one in amendments.values():
        if one.modifier:
            terms = engine.corrected(terms, one.modifier, None)
    after.terms, after.result, after.swap_owed = judged(after, terms, None)
    if rulings and (last := rulings[-1]).result and last.verdict == "shift":
        outcome, complication = last.result.outcome or "", bool(last.result.complication)
        after.result = engine.shifted(terms, after.result, outcome, complication)
        after.swap_owed = False
    return after


def in_numbers(turn: Turn, record: RollRecord, amends: Amendment, source: Amending) -> Amending:
    """A total is read from the sheet as it would be without the outcome that is to go."""
    total = amends.total
    if isinstance(total, str):
        total = amount(total, without_outcome(turn, record).values(record.attempt.character or ""))
    return source.model_copy(update={"modifier": amends.modifier or None, "total": total})


def check_may_amend(turn: Turn, record: RollRecord, amends: Amendment, source: Amending) -> None:
    """Refuses a roll that this move may not change."""
    names = turn.rules.playable_names
    name = names.get(source.by_move, source.by_move)
    if amends.only and record.attempt.move not in amends.only:
        moves = listing(names.get(key, key) for key in amends.only)
        raise Refused(f"{name} changes only a roll of {moves}, which #{record.seq} is not.")
    for seq, one in record.amendments.items():
        again = one.by == source.by
        alike = not amends.stacks and one.modifier == amends.modifier
        if (again or alike) and one.by_move == source.by_move and one.by_roll != source.by_roll:
            helper = turn.name(turn.state.characters[one.by])
            once = "" if again else f" Its {amends.modifier:+} counts only once."
            raise Refused(
                f"{helper} has already used {name} on roll #{record.seq}, in #{seq}.{once}"
            )


def amended(turn: Turn, record: RollRecord, amending: Amending) -> RollRecord:
    """The roll with a new modifier or total. Refuses one that would be spent for nothing."""
    try:
        after = restated(record, {**record.amendments, turn.seq: amending})
    except RulesError as error:
        raise Refused(f"Roll #{record.seq} can't be changed so. {error}") from error
    assert record.result and after.result
    engine, modifier = record.engine, amending.modifier or 0
    ladder = list(engine.outcomes)
    was, now = (ladder.index(one.outcome or "") for one in (record.result, after.result))
    stands = f"Roll #{record.seq} stands as “{engine.outcome_name(ladder[was])}”"
    if amending.total is not None and now >= was:
        raise Refused(f"{stands}, and a total of {amending.total} would not better that.")
    if modifier and standing(after) == standing(record):
        if was == (0 if modifier > 0 else len(ladder) - 1):
            raise Refused(f"{stands}, and {modifier:+} can't change that.")
        if engine.adds and after.result == record.result:
            cause = "its modifier is at the cap" if record.counts_as is None else "its total is set"
            raise Refused(f"{modifier:+} would do nothing to roll #{record.seq}: {cause}.")
    return after


def check_rerollable(record: RollRecord, places: tuple[int, ...], most: int) -> None:
    assert record.terms
    dice = record.throw
    if not 0 < len(set(places)) == len(places) <= most or max(places) > len(dice):
        each = (
            f"die {at} (a d{sides} that shows {face})" for at, (sides, face) in enumerate(dice, 1)
        )
        which = "one die" if most == 1 else f"up to {most} dice"
        raise Refused(f"Name {which} of roll #{record.seq}, as in “die 1”: {listing(each)}.")
    if record.counts_as is not None:
        raise Refused(f"Roll #{record.seq} counts as {record.counts_as}, whatever its dice show.")
    for place in places:
        faces, sides = record.faces, dice[place - 1][0]
        for faces[place - 1] in {*range(1, min(sides, 100) + 1), sides}:
            try:
                record.engine.judge(record.terms, faces)
            except RulesError:
                raise Refused(
                    f"Die {place} of roll #{record.seq} can call for more dice, so it can't be "
                    "rolled again alone. The GM can grant a reroll."
                ) from None
