"""The blocks of a post under a roll's result line: what is new, and what is owed."""

from collections.abc import Iterator, Sequence

from ledger.core.changes import Change, HoldChange
from ledger.core.event import AnyEvent, only
from ledger.domain.rolls import events as rolls
from ledger.domain.rolls.ruling_events import EventCorrected, RulingMade
from ledger.domain.story.secrets import SecretOpened
from ledger_app.formats.markup import (
    Block,
    Bold,
    BulletList,
    Inline,
    Italic,
    NumberedList,
    Paragraph,
    Quote,
)
from ledger_app.formats.posts.receipts import Links
from projections.changes import changes_worth_telling, describe_change
from projections.log.closings import let_go_of
from projections.names import Names
from projections.rolls.model import Due, RollOption, RollView
from projections.view import View

_PICKED = {"choose": "Chose", "ask": "Asked", "spend": "Spent hold on"}
_LONGEST_WORKING = 600


def roll_blocks(
    view: View, roll: RollView, events: Sequence[AnyEvent], links: Links
) -> Iterator[Block]:
    """A later post about a roll doesn't repeat what the first one said."""
    kinds, seqs = {type(event.data) for event in events}, {event.seq for event in events}
    first = kinds & {rolls.RollDeclared, rolls.RollResolved, rolls.MoveUsed} or (
        roll.hidden and SecretOpened in kinds
    )
    choosing = any(due.kind == roll.picking for due in roll.owed)
    if first:
        yield from _declared(roll, links)
    yield from _settled(roll, seqs)
    # The list below marks the picks from it.
    yield from _picked(roll, seqs, roll.picking if choosing else None)
    yield from _followed(view, roll, events)
    if roll.outcome_text and (first or kinds & {rolls.SwapDecided, RulingMade}):
        yield Paragraph(roll.outcome_text)
    if choosing:
        yield NumberedList([_option(option) for option in roll.options])
    # The second half of a two-party roll is the one posted, so it also tells what the first used.
    used = [view.event(roll.seq)] if rolls.RollResolved in kinds and roll.seq not in seqs else []
    yield from changed(view, [*used, *events])
    yield from next_steps(roll.owed)


def _declared(roll: RollView, links: Links) -> Iterator[Block]:
    if roll.text:
        yield Quote(roll.text)
    if roll.dangers:
        yield Paragraph(Bold("Dangers: "), roll.dangers)
    terms: list[Inline] = [
        [one.text, " (", links.cite(one.event), ")"] if one.event else one.text
        for one in roll.modifiers
    ]
    terms += [f"with {roll.weapon.name}"] if roll.weapon else []
    terms += [f"for {roll.target.name}"] if roll.target else []
    terms += [roll.mode] if roll.mode and roll.mode not in roll.working else []
    # The result line already gives the whole working of plain dice plus a modifier.
    plain = roll.move and all(die.counts and not (die.name or die.fudge) for die in roll.dice)
    if roll.working and not plain and len(roll.working) <= _LONGEST_WORKING:
        terms.insert(0, roll.working)
    if terms:
        yield Paragraph(joined(terms, "; "))


def _settled(roll: RollView, seqs: set[int]) -> Iterator[Block]:
    for dispute in roll.disputes:
        if dispute.seq in seqs:
            yield from (Paragraph(Bold(dispute.by.name), " disputes it:"), Quote(dispute.text))
    before = roll.before_ruling
    for ruling in roll.rulings:
        if ruling.seq in seqs:
            yield Paragraph(Bold("Ruling: "), f"{ruling.by.name} {ruling.effect}.")
            yield Quote(ruling.reason)
            before = ruling.before
    if before:
        yield Paragraph(f"Before the GM's ruling it was {before.text}.")


def _picked(roll: RollView, seqs: set[int], listed: str | None) -> Iterator[Block]:
    for kind, heading in _PICKED.items():
        lines = [one.line for one in roll.steps if one.kind == kind and one.seq in seqs]
        if any(lines) and kind != listed:
            yield from (Paragraph(Bold(f"{heading}:")), BulletList(lines))


def _followed(view: View, roll: RollView, events: Sequence[AnyEvent]) -> Iterator[Block]:
    for event in events:
        match data := event.data:
            case rolls.SwapDecided():
                yield Paragraph(f"{roll.who} {'swapped' if data.swap else 'kept'} the dice.")
            case rolls.RollClosed(only=str()):
                yield Paragraph(f"The GM {let_go_of(data)}.")
            case rolls.RollClosed():
                yield Paragraph("The GM closed this roll. Nothing more is owed on it.")
            case EventCorrected():
                yield Paragraph(f"The GM took back #{data.event}.")
            case rolls.HarmEntered():
                harm = f"{roll.who} deals {roll.dealt}, takes {roll.taken}."
                yield Paragraph(Bold("Harm: "), harm)
        if isinstance(data, rolls.FollowUp | EventCorrected):
            yield Quote(view.words(data.common.text))
    seqs = {event.seq for event in events}
    opened = only(SecretOpened, events)
    for question in roll.questions:
        if question.answer and (question.answer_seq in seqs or (opened and question.mark)):
            mark = f" (a rumour{f': {question.mark}' if question.mark else ''})"
            yield Paragraph(Bold(question.text), mark if question.rumour else "")
            yield Quote(question.answer)


def _option(option: RollOption) -> Inline:
    if not option.picked:
        return option.text
    return [
        option.text,
        Italic(" (picked)" if option.picked == 1 else f" (picked ×{option.picked})"),
    ]


def changed(view: View, events: Sequence[AnyEvent]) -> Iterator[Block]:
    by_name: dict[str, list[str]] = {}
    changes: list[tuple[AnyEvent, Change]] = []
    for event in events:
        for one in changes_worth_telling(event):
            # Hold is spent one at a time, but reads better as one sum.
            before = changes[-1][1] if changes else None
            if (
                isinstance(one, HoldChange)
                and isinstance(before, HoldChange)
                and (one.hold == before.hold and max(one.by, before.by) < 0)
            ):
                changes[-1] = event, one.model_copy(update={"by": before.by + one.by})
            else:
                changes.append((event, one))
    for event, one in changes:
        name = Names(view).character(one.character).name
        by_name.setdefault(name, []).append(describe_change(view.under_rules_of(event), one))
    for name, texts in by_name.items():
        yield Paragraph(Bold(f"{name}: "), "; ".join(texts), ".")


def next_steps(owed: Sequence[Due]) -> Iterator[Block]:
    """Lines to type are for the player. Each ends its line, so that it is easy to copy."""
    if owed:
        yield Paragraph(Bold("Next: "), joined([[due.text, _typed(due)] for due in owed], "\n"))


def _typed(due: Due) -> Inline:
    if due.line is None or due.by == "gm":
        return ""
    if due.kind == "swap":
        return [" Type ", Bold(due.line), " or ", Bold(due.line.replace("swap", "keep"))]
    return [" Type " if due.kind == "roll" else " For example, type ", Bold(due.line)]


def joined(items: Sequence[Inline], joint: str) -> list[Inline]:
    return [part for item in items for part in (joint, item)][1:]
