"""One roll's story, in plain words for someone who must judge it."""

from collections.abc import Iterator, Sequence

from ledger.core.changes import DueChange
from ledger.core.event import AnyEvent, data_of
from ledger.core.fields import listing
from ledger.domain.rolls.damage import damage_die, damage_roll
from ledger.domain.rolls.events import (
    RollDeclared,
)
from ledger.domain.rolls.record import RollRecord
from ledger.domain.story.secrets import TextErased
from ledger.proof.dice import roll_key
from moves.engines import Engine, Terms
from projections.changes import SheetChange, armour_in_words, describe_due
from projections.log.context import LogContext
from projections.log.line import stop
from projections.log.wordings import wordings
from projections.model import Named, Shown
from projections.names import Names, called
from projections.prose import ProseText
from projections.records import as_of, events_of, rewritten_parts
from projections.rolls.account import roll_and_record
from projections.rolls.chances import RollOdds, roll_odds
from projections.rolls.damage_dice import damage_dice, damage_dice_in_words
from projections.rolls.landings import landings_of
from projections.rolls.model import Due, RollView
from projections.rolls.modifiers import mode_is_the_gms
from projections.rolls.results import dice_of
from projections.rolls.steps import said
from projections.standing import before_voiding, result_of
from projections.view import View

_MOST_FACES = 40
_LIMITS = {
    "two-party": "A host who is also the roller, or in league with them, could still pick them.",
    "host": "The seeds show that the faces were not changed afterwards. They can't show that the "
    "host did not try other seeds first.",
    "entered": "There are no seeds, so nothing can be recomputed but the sums.",
}


class Passage(Shown):
    heading: str
    text: str


class Rewritten(Shown):
    """A roll's words or its dangers, as they were when it was declared and as they are."""

    label: str
    declared: ProseText
    now: ProseText


class Story(Shown):
    """`text` is the whole of it, as plain paragraphs."""

    seq: int
    title: str
    paragraphs: list[Passage]
    text: str
    roll: RollView
    odds: RollOdds | None
    rewritten: list[Rewritten] = []  # noqa: RUF012 (pydantic copies it)


def story(view: View, seq: int) -> Story:
    """The story of the roll that event `seq` belongs to."""
    events = events_of(view, seq)
    now, record = roll_and_record(view, events)
    edits = list(_edits(view, now, record)) if view.state.rewordings else []
    # A roll is judged by what was said at the time, not by what its words have become.
    shown = roll_and_record(view.worded_as_at(now.seq), events)[0] if edits else now
    declared = record.declared if record else None
    odds = roll_odds(declared.terms, record.engine) if record and declared else None
    parts = {"Declared": _declared(shown)}
    if edits:
        parts["Edits"] = iter(["This story quotes the words as they were at the time.", *edits])
    if record and declared:
        parts |= {
            "Modifiers": _modifiers(view, shown, record, declared.terms),
            "Dice": _dice(shown, record),
            "Odds": _odds(odds, record.engine, declared.terms),
        }
    if record:
        parts["What followed"] = _followed(view, shown, record)
    parts["Disputes and rulings"] = _disputed(shown)
    if record and declared:
        parts["Trust"] = iter(
            [f"Its label is {declared.trust}.", shown.trust_text, _LIMITS[declared.trust]]
        )
        parts["To recompute the dice"] = _recipe(view, record, declared)
    told = ((heading, " ".join(sentences)) for heading, sentences in parts.items())
    paragraphs = [Passage(heading=heading, text=text) for heading, text in told if text]
    title = f"The story of roll #{shown.seq}"
    text = "\n\n".join([title, *(f"{one.heading}. {one.text}" for one in paragraphs)])
    return Story(
        seq=shown.seq,
        title=title,
        paragraphs=paragraphs,
        text=text,
        roll=now,
        odds=odds,
        rewritten=list(_rewritten(view, record)) if record else [],
    )


def _on(at: str, seq: int, actor: Named, when: str = "") -> str:
    moment = f"On {at[:10]} at {at[11:16]} UTC, in event #{seq}"
    return ", ".join(filter(None, (moment, when, called(actor.name))))


def _edits(view: View, roll: RollView, record: RollRecord | None) -> Iterator[str]:
    """Each edit, with whatever took it back and whatever erased a wording, in order."""
    context, told = LogContext(view), {}
    replies = (step.seq for step in roll.steps if step.kind == "say")
    pieces = [one for seq in (roll.seq, *replies) for one in wordings(view, seq)]
    if not any(prose.earlier for prose in pieces):
        return
    for prose in pieces:
        what = f"the {prose.label.lower()} of #{prose.seq}"
        for one in prose.wordings:
            if one.seq != prose.seq:
                told[one.seq] = f"edited {what} to read: {stop(said(one.words))}"
                if one.taken_back_by:
                    told[one.taken_back_by] = f"took back the edit in #{one.seq}."
            for later in context.later(one.seq):
                if one.part in later.data.erased():
                    lost = listing((f"#{seq}" for seq in data_of(TextErased, later).seqs), "and")
                    told[later.seq] = f"erased words of {lost}."
    for event in map(view.event, sorted(told)):
        start = _on(event.at, event.seq, context.names.member(event.actor), _when(event, record))
        yield f"{start} {told[event.seq]}"


def _when(event: AnyEvent, record: RollRecord | None) -> str:
    if not (record and record.declared):
        return ""
    if event.seq < record.seq:
        return "before the roll"
    fallen = record.resolved and record.resolved.seq < event.seq
    return "after the dice had fallen" if fallen else "once it was declared, but before its dice"


def _rewritten(view: View, record: RollRecord) -> Iterator[Rewritten]:
    then = view.worded_as_at(record.seq)
    for part in rewritten_parts(view, record):
        label = "dangers" if part == record.attempt.dangers else "words"
        yield Rewritten(label=label, declared=then.words(part), now=view.words(part))


def _declared(roll: RollView) -> Iterator[str]:
    start = _on(roll.at, roll.seq, roll.actor)
    if roll.hidden and roll.trust is None:
        yield f"{start} made a hidden roll. Its details are sealed until the GM opens them."
        return
    details = [f"for {roll.character.name}"] if roll.character else []
    details += [f"against {roll.against.name}"] if roll.against else []
    details += [f"with {roll.weapon.name}"] if roll.weapon else []
    details += [f"on behalf of {roll.target.name}"] if roll.target else []
    details += [f"in {roll.region.name}"] if roll.region else []
    details += ["as a hidden roll"] if roll.hidden else []
    did = f"{'declared' if roll.rolled else 'used'} {roll.title} {', '.join(details)}"
    yield f"{start} {did.strip()}."
    if roll.stand_in:
        yield roll.stand_in
    if roll.request:
        yield f"It answered request #{roll.request}."
    if roll.dangers:
        yield f"The dangers, named beforehand: {said(roll.dangers)}."
    if roll.text:
        yield f"In their words: {said(roll.text)}."
    if not roll.rolled:
        yield "This move has no dice."


def _modifiers(view: View, roll: RollView, record: RollRecord, terms: Terms) -> Iterator[str]:
    before = [one for one in roll.modifiers if (one.event or 0) <= roll.seq]
    sources = "; ".join(one.text + (f" (#{one.event})" if one.event else "") for one in before)
    if aim := record.engine.aim(terms):
        yield aim
    if sources:
        yield f"Fixed before the dice: {sources}."
    elif not aim:
        yield "There were none."
    if terms.mode:
        who = "move" if terms.imposed else "GM" if mode_is_the_gms(view, record) else "roller"
        yield f"The {who} made it {terms.mode}."
    if len({one.edge for one in before} - {None}) > 1:
        yield "Advantage and disadvantage cancelled."
    if roll.used:
        yield f"The roll itself changed the sheet: {_changes(roll, roll.used)}."


def _dice(roll: RollView, record: RollRecord) -> Iterator[str]:
    if record.resolved is None:
        yield "It was voided before the dice fell." if record.void else "The dice have not fallen."
        return
    first = dice_of(as_of(record, record.resolved.seq), None)[0] if roll.amendments else roll.dice
    faces = (f"{die.name} {die.face}" if die.name else die.face for die in first)
    yield f"In event #{record.resolved.seq} they showed {listing(faces, 'and', _MOST_FACES)}."
    if fell := result_of(record, record.resolved.seq):
        yield f"The result was {fell.text}."
    if len(roll.dice) <= _MOST_FACES:
        since = "" if record.result == record.resolved.data.result else ", as it now stands"
        yield f"The working{since}: {roll.working}."


def _odds(odds: RollOdds | None, engine: Engine, terms: Terms) -> Iterator[str]:
    if odds is None:
        yield "These dice are too many to count their odds."
        return
    swaps = engine.swaps and terms.edge == "advantage"
    yield f"As declared{', and taking the better order' if swaps else ''}: {odds.text}."


def _followed(view: View, roll: RollView, record: RollRecord) -> Iterator[str]:
    if roll.outcome_text:
        yield f"The rules say: {said(roll.outcome_text)}"
    for step in roll.steps:
        words = f": {said(step.words)}" if step.words and step.kind != "answer" else ""
        if words and step.kind != "say":
            words = f", with the words{words}"
        yield f"{step.text}{words} (#{step.seq}{', later taken back' * step.taken_back})."
    if roll.gave:
        until = ", until it was voided" if record.void else ""
        yield f"It gave{until}: {_changes(roll, roll.gave)}."
    if roll.dealt is not None and (record.picks or record.harm):
        taken = "" if roll.taken is None else f" and took {roll.taken}"
        yield f"In all, {roll.who} dealt {roll.dealt}{taken}."
    yield from _landed(view, roll, record)
    for change in (one for event in record.events for one in event.data.sheet_changes()):
        if isinstance(change, DueChange) and change.gained and change.due.kind != "word":
            whom = Names(view).character(change.character).name
            yield f"It left {whom} with {describe_due(view, change.character, change.due)}."
    if owed := [due for due in roll.owed if due.kind != "amend"]:
        yield f"Still open: {' '.join(map(_still_open, owed))}"


def _landed(view: View, roll: RollView, record: RollRecord) -> Iterator[str]:
    own = record.attempt.against and damage_die(view.state, record) and damage_roll(view, record)
    dice = [own.seq] if own and not (record.harm and record.harm.seq < own.seq) else []
    if dice := dice + (damage_dice(view.event, record.harm) if record.harm else []):
        yield damage_dice_in_words(view, dice)
    if record.attempt.pierce and roll.weapon:
        yield f"It was made with {roll.weapon.name}{armour_in_words(0, record.attempt.pierce)}."
    if not record.void:
        yield from (one.text for one in roll.landed)
    elif landed := landings_of(view, before_voiding(record)):
        yield f"Until it was voided: {' '.join(one.text for one in landed)}"


def _still_open(due: Due) -> str:
    return f"{due.whose.name}: {due.text}" if due.whose and due.by == "player" else due.text


def _disputed(roll: RollView) -> Iterator[str]:
    told = {
        one.seq: f"{one.by.name} disputed it (#{one.seq}): {said(one.text)}."
        + (" That still waits for a ruling." if one.open else "")
        for one in roll.disputes
    }
    for ruling in roll.rulings:
        sheets = f" On the sheet: {_changes(roll, ruling.changes)}." if ruling.changes else ""
        did = f"{ruling.by.name} {ruling.effect} (#{ruling.seq})"
        told[ruling.seq] = " ".join([f"{did}: {said(ruling.reason)}.{sheets}", *ruling.on_foes])
    yield from (told[seq] for seq in sorted(told))


def _changes(roll: RollView, changes: Sequence[SheetChange]) -> str:
    return "; ".join(
        one.text if one.character == roll.character else f"{one.text} for {one.character.name}"
        for one in changes
    )


def _recipe(view: View, record: RollRecord, declared: RollDeclared) -> Iterator[str]:
    fallen = record.resolved.data if record.resolved else None
    if not (fallen and fallen.server_seed and fallen.client_seed):
        return
    leaf = view.leaf(record.seq)
    key = roll_key(leaf, bytes.fromhex(fallen.server_seed), bytes.fromhex(fallen.client_seed))
    sides = listing((f"d{sides}" for sides, _ in fallen.dice), "and", _MOST_FACES)
    yield (
        "Below, T(x) is the text pbp1/x and a zero byte, and values are joined as bytes. "
        f"The host's seed is {fallen.server_seed}; the SHA-256 of T(server) and that seed must be "
        f"the declared commitment, {declared.server_commit}. "
        f"The roller's seed is {fallen.client_seed}; the SHA-256 of T(client) and that seed must "
        f"be {declared.client_commit}. "
        f"The leaf hash of event #{record.seq}, the SHA-256 of a zero byte and the event, is "
        f"{leaf.hex()}. "
        "The key is the SHA-256 of T(roll), the leaf hash, the host's seed and the roller's seed: "
        f"{key.hex()}. "
        "For die i, counted from 0, take HMAC-SHA256 with that key over T(die), i and 0, each "
        "number as four big-endian bytes, and read its first four bytes as a big-endian number x. "
        "The face is x mod sides, plus 1. If x is at least 2^32 - (2^32 mod sides), use 1, then 2, "
        f"in place of the 0. The dice, in order: {sides}. "
        f"The command pbp verify EXPORT --roll {record.seq} does all this for you."
    )
