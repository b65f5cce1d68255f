"""A post about a roll: what its poster wrote, and the notes under the result line."""

import re
from collections.abc import Iterator, Sequence

from ledger.core.changes import NpcChange
from ledger.core.event import AnyEvent, only
from ledger.core.fields import GM, listing
from ledger.domain.rolls import events as rolls
from ledger.domain.rolls.amendment_events import AmendmentWithdrawn, RollRestated
from ledger.domain.rolls.ruling_events import EventCorrected, Reversing, RulingMade
from ledger.domain.story.secrets import SecretOpened
from ledger_app.formats.markup import Block, Bold, Inline, Italic, Paragraph, written
from ledger_app.formats.posts.notes import changed, joined, menu
from ledger_app.formats.posts.receipts import Links
from projections.log.closings import let_go_of
from projections.log.line import stop
from projections.names import Names
from projections.prose import excerpt
from projections.rolls.model import RollQuestion, RollView
from projections.view import View

_PICKED = {"choose": "Chose", "ask": "Asked", "spend": "Spent hold on"}
_LONGEST_WORKING = 600
# What is still owed has a note of its own, and once it is settled this would mislead.
_INSTRUCTION = re.compile(r"(?:^|(?<=\.) )(?:Choose|Ask|Hold) [0-9]+(?: \w+)?\.")


class RollPost:
    """The post for some of a roll's events. A later one doesn't repeat what the first said."""

    def __init__(self, view: View, roll: RollView, events: Sequence[AnyEvent]) -> None:
        self.view, self.roll, self.events = view, roll, events
        self.kinds = {type(event.data) for event in events}
        self.seqs = {event.seq for event in events}
        self.is_first = bool(
            self.kinds & {rolls.RollDeclared, rolls.RollResolved, rolls.MoveUsed}
        ) or (roll.hidden and SecretOpened in self.kinds)
        self.tells_outcome = self.is_first or bool(self.kinds & {rolls.SwapDecided, RulingMade})
        self.tells_outcome |= any(one.data.gives is not None for one in only(RollRestated, events))
        # A ruling or a correction tells for itself what it did to a blow.
        news = self.seqs - {event.seq for event in only(Reversing, events)}
        self.landed = [one for one in roll.landed if news & set(one.events)]

    def writing(self) -> Iterator[Block]:
        roll, seqs = self.roll, self.seqs
        texts = [roll.text] if self.is_first else []
        texts += [one.text for one in roll.disputes if one.seq in seqs]
        texts += [one.reason for one in roll.rulings if one.seq in seqs]
        for event in self.events:
            if isinstance(event.data, rolls.FollowUp | EventCorrected):
                texts.append(self.view.words(event.data.common.text))
        for text in texts:
            yield from written(text)
        for question in filter(self._is_answered, roll.questions):
            mark = f" (a rumour{f': {question.mark}' if question.mark else ''})"
            yield Paragraph(Bold(question.text), mark if question.rumour else "")
            yield from written(question.answer or "")

    def _is_answered(self, question: RollQuestion) -> bool:
        opened = question.mark and only(SecretOpened, self.events)
        return bool(question.answer and (question.answer_seq in self.seqs or opened))

    def notes(self, links: Links) -> Iterator[Inline]:
        roll = self.roll
        if self.is_first:
            yield from _declared(roll, links)
        elif roll.against and roll.rolled and not self._names_its_foe():
            yield f"Against {roll.against.name}."
        yield from self._settled()
        if self.tells_outcome:
            # Its list comes further down, so a colon would lead to the wrong words.
            text = _INSTRUCTION.sub("", roll.outcome_text).strip().removesuffix(":")
            yield f"{text}." if text[-1:].isalnum() else text
        for kind, verb in _PICKED.items():
            steps = [one for one in roll.steps if one.kind == kind and one.seq in self.seqs]
            if lines := [one.line.rstrip(".") for one in steps if one.line]:
                chooser = self._chooser() if kind == "choose" else None
                yield stop(f"{f'{chooser} chose' if chooser else verb}: {_run_on(lines)}")
        yield from self._followed()
        yield from (one.text for one in self.landed)
        # The second half of a two-party roll is the one posted, so it tells what the first used.
        halved = rolls.RollResolved in self.kinds and roll.seq not in self.seqs
        used = [self.view.event(roll.seq)] if halved else []
        yield from changed(self.view, [*used, *self.events], self.landed)

    def _chooser(self) -> str | None:
        """Who chose, if not the roller."""
        who = next(
            filter(None, (one.data.chooser for one in only(rolls.Picked, self.events))), None
        )
        return who and ("The GM" if who == GM else Names(self.view).character(who).name)

    def _names_its_foe(self) -> bool:
        changes = (one for event in self.events for one in event.data.sheet_changes())
        struck_back = bool(self.landed) and not self.roll.engaged
        return struck_back or any(isinstance(one, NpcChange) for one in changes)

    def _settled(self) -> Iterator[Inline]:
        roll, before = self.roll, self.roll.before_ruling
        if roll.amendments:
            made = "; ".join(one.text for one in roll.amendments)
            yield f"After the dice, {made}. Before that it was {roll.amendments[0].before.text}."
        for dispute in roll.disputes:
            if dispute.seq in self.seqs:
                yield f"{dispute.by.name} disputes it."
        for ruling in roll.rulings:
            if ruling.seq in self.seqs:
                yield [Bold("Ruling: "), f"{ruling.by.name} {ruling.effect}."]
                before = ruling.before
        # Beside a ruling on the move that changed it, an older ruling would pass for that one.
        if before and AmendmentWithdrawn in self.kinds and RulingMade not in self.kinds:
            yield "The GM's earlier ruling on it stands."
        elif before:
            yield f"Before the GM's ruling it was {before.text}."

    def _followed(self) -> Iterator[str]:
        roll = self.roll
        for event in self.events:
            match data := event.data:
                case rolls.SwapDecided():
                    yield f"{roll.who} {'swapped' if data.swap else 'kept'} the dice."
                case rolls.RollClosed(only=str()):
                    yield f"The GM {let_go_of(data)}."
                case rolls.RollClosed():
                    yield "The GM closed this roll. Nothing more is owed on it."
                case AmendmentWithdrawn():
                    yield f"The change in #{data.event} no longer counts."
                case EventCorrected():
                    yield f"The GM took back #{data.event}."
                case rolls.Picked(engaged=tuple()) if roll.engaged and not self.landed:
                    yield f"Also engaged: {listing((one.name for one in roll.engaged), 'and')}."
                case rolls.HarmEntered():
                    yield from self._harm(data)

    def _harm(self, entry: rolls.HarmEntered) -> Iterator[str]:
        """Whatever of it no landing tells."""
        roll, foes = self.roll, [one for one in self.landed if one.to != self.roll.character]
        if not roll.against:
            armour = " after armour" * bool(entry.taken and entry.armour)
            yield f"Harm: {roll.who} deals {roll.dealt}, takes {roll.taken}{armour}."
        elif roll.dealt and not foes and any(due.kind == "choose" for due in roll.owed):
            yield f"{roll.who}'s blow of {roll.dealt} lands once the choice is made."
        elif not self.landed:
            yield f"{roll.who} took no harm."

    def options(self) -> Inline:
        """What is left to pick from, on one line."""
        roll = self.roll
        if not any(due.kind == roll.picking for due in roll.owed):
            return ""
        free = [one for one in roll.options if roll.picking == "spend" or not one.picked]
        return menu(free)


def _declared(roll: RollView, links: Links) -> Iterator[Inline]:
    terms: list[Inline] = [
        [one.text, " (", links.cite(one.event), ")"] if one.event else one.text
        for one in roll.modifiers
        if (one.amount or one.source != "stat") and one.source != "amendment"
    ]
    foe = [f"against {roll.against.name}"] if roll.against and roll.rolled else []
    weapon = [f"with {roll.weapon.name}"] if roll.weapon else []
    terms += [] if foe else weapon
    terms += [f"for {roll.target.name}"] if roll.target else []
    terms += [f"for {roll.owed_for}"] if roll.owed_for else []
    if roll.track and not any(roll.track.id in one.entry for one in (*roll.used, *roll.gave)):
        terms.append(f"on “{roll.track.name}”")
    terms += [roll.mode] if roll.mode and roll.mode not in roll.working else []
    # The result line already gives the whole working of plain dice plus a modifier.
    plain = roll.move and all(die.counts and not (die.name or die.fudge) for die in roll.dice)
    if roll.working and not plain and len(roll.working) <= _LONGEST_WORKING:
        terms.insert(0, roll.working.rstrip("."))
    if foe:
        terms.insert(0, ", ".join([*foe, *weapon]))
    if terms:
        first = terms[0]
        opening = first[:1].upper() + first[1:] if isinstance(first, str) else first
        yield [joined([opening, *terms[1:]], "; "), "."]
    if roll.dangers:
        yield ["Dangers: ", Italic(stop(excerpt(roll.dangers)))]


def _run_on(lines: Sequence[str]) -> str:
    """Questions keep their marks, and other options get semicolons between them."""
    return " ".join([*(f"{one};" if one[-1] not in "?!" else one for one in lines[:-1]), lines[-1]])
