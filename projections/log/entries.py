"""One event, as one reader sees it."""

from typing import Any

from pydantic import Field

from ledger.core.event import AnyEvent, Data, Event, Group, holds, only
from ledger.core.wordings import Rewording, TextEdited
from ledger.domain.characters.sheet_fields import FieldSet
from ledger.domain.rolls.events import HiddenRollDeclared, HiddenRollEvent, HiddenRollResolved
from ledger.domain.rolls.record import rulings_on
from ledger.domain.rolls.ruling_events import RulingMade
from ledger.domain.story.edits import prose_in
from ledger.domain.story.imports import PostImported
from ledger.domain.story.narration import Narrated
from ledger.domain.story.passages import passages_in
from ledger.domain.world.clocks import ClockEvent, ClockTicked
from projections.changes import SheetChange, changes_worth_telling, sheet_changes
from projections.log.context import LogContext
from projections.log.dice import Dice, dice_in
from projections.log.line import LogLine
from projections.log.sentences import tell
from projections.model import Edited, Named, PostOrigin, Shown
from projections.names import byline
from projections.prose import ProseText
from projections.table.parties import expedition_named
from projections.view import View

_SEALED = {
    Narrated.TYPE: "wrote a secret note",
    FieldSet.TYPE: "wrote in a private field of a sheet",
    HiddenRollDeclared.TYPE: "declared a hidden roll",
    HiddenRollResolved.TYPE: "made a hidden roll",
}


class Entry(Shown):
    """An event in words. One that was corrected or voided still tells what it first said.

    `by` names the actor for display: "GM, for Ana" where a GM stood in for `acting_for`.
    `words` are what was written with it, and `about` is the earlier event that it concerns.
    `sealed`: this reader may know no more than `text`. `secret`: they may, but not the table.
    `words` are as last `edited`. An edit's own entry has the words that it replaced in `before`.
    """

    seq: int
    type: str
    kind: Group
    at: str
    actor: Named
    by: str
    text: str
    acting_for: Named | None = None
    words: ProseText = ""
    details: list[str] = []  # noqa: RUF012 (pydantic copies it)
    changes: list[SheetChange] = []  # noqa: RUF012
    dice: Dice | None = None
    character: Named | None = None
    target: Named | None = None
    npc: Named | None = None  # the foe that it is about or against, or who speaks or strikes
    region: Named | None = None
    expedition: Named | None = None
    session: int | None = None
    roll: int | None = None
    about: int | None = None
    link: str | None = None
    sealed: bool = False
    secret: bool = False
    corrected_by: int | None = None
    voided_by: int | None = None
    rulings: list[int] = []  # noqa: RUF012
    erased: bool = False
    may_erase: bool = False
    may_correct: bool = False
    may_rule: bool = False
    may_edit: bool = False
    edited: Edited | None = None
    before: ProseText = ""
    ooc: bool = False
    imported: PostOrigin | None = None
    quoted: dict[str, ProseText] = Field({}, exclude=True)  # for pages: see `LogLine`


def entry(view: View, seq: int) -> Entry:
    """The event with that number."""
    return describe(view, view.event(seq))


def describe(view: View, event: AnyEvent) -> Entry:
    """An event in words, with what has since become of it."""
    return entry_of(LogContext(view), event)


def entry_of(context: LogContext, event: AnyEvent) -> Entry:
    view, actor = context.view, context.names.member(event.actor)
    envelope: dict[str, Any] = {"seq": event.seq, "type": event.type, "at": event.at}
    envelope |= {"kind": event.data.GROUP, "actor": actor}
    if context.is_sealed(event):
        did = _SEALED.get(event.type, "made a secret note about the world")
        did = "reworded a secret" if isinstance(event.data, Rewording) else did
        text = f"{LogLine(context, event).actor} {did}."
        return Entry(**envelope, by=actor.name, text=text, sealed=True)
    view.prefetch(part.hash for part in event.parts)
    text, line = tell(context, event)
    player = context.stood_in_for(event)
    return Entry(
        **envelope,
        by=byline(actor, player),
        acting_for=player,
        text=text,
        words=line.words,
        details=line.details,
        changes=sheet_changes(line.view, changes_worth_telling(event)),
        dice=dice_in(context, event),
        secret=context.is_secret(event),
        **_links(context, event),
        **_aftermath(context, event),
        before=_replaced(view, event) if holds(event, TextEdited) else "",
        ooc=line.ooc,
        imported=context.names.origin(event.data) if holds(event, PostImported) else None,
        quoted=line.quoted,
    )


def _links(context: LogContext, event: AnyEvent) -> dict[str, Any]:
    common, names, view = event.data.common, context.names, context.view
    about = common.event or common.question or common.request or common.suggestion
    if context.hides_its_subject(event):
        return {"about": about}
    region, link = common.region or common.destination, view.text(common.link)
    if isinstance(event.data, ClockEvent):
        region = context.clock_region(event.data) or None
    is_foe = common.character in view.state.npcs
    npc = common.character if is_foe else common.npc or common.against
    return {
        "about": about,
        "character": None if is_foe else common.character and names.character(common.character),
        "npc": npc and names.npc(npc),
        "target": common.target and names.character(common.target),
        "region": region and names.region(region),
        "expedition": common.expedition and expedition_named(view, common.expedition),
        "link": link if link and link.lower().startswith(("http://", "https://")) else None,
        "session": common.session,
        "roll": event.roll_number,
    }


def _aftermath(context: LogContext, event: AnyEvent) -> dict[str, Any]:
    view, data, corrected_by = context.view, event.data, context.taken_back_by(event.seq)
    hidden = isinstance(data, HiddenRollEvent)
    of_the_dice = hidden or (data.UNDO == "ruling" and not isinstance(data, RulingMade))
    rulings = []
    if of_the_dice and (roll := event.roll_number):
        rulings = rulings_on(view, roll) if hidden else context.record(roll).rulings
    voided_by = next((one.seq for one in rulings if one.data.verdict in ("void", "reroll")), None)
    now = view.seq == view.head
    return {
        "corrected_by": corrected_by,
        "voided_by": voided_by,
        "rulings": [one.seq for one in rulings],
        **_of_its_words(context, event, stands=not corrected_by),
        "may_correct": now and view.is_gm and not corrected_by and _correctable(view, data),
        "may_rule": now and view.is_gm and of_the_dice and not voided_by,
    }


def _of_its_words(context: LogContext, event: AnyEvent, stands: bool) -> dict[str, Any]:
    view, rewordings = context.view, only(Rewording, context.later(event.seq))
    holders = (event, *rewordings)
    gone = {
        part for each in holders for one in context.later(each.seq) for part in one.data.erased()
    }
    written = {one.part for each in holders for one in passages_in(each)}
    current = {one.part: one.part for one in passages_in(event)}
    edited = context.edited(current) if rewordings else None
    if edited:
        current = {part: view.current(part) for part in current}
    theirs = view.seq == view.head and (view.is_gm or view.member == event.actor)
    prose = prose_in(event).values() if theirs and stands else ()
    return {
        "edited": edited,
        "erased": not gone.isdisjoint(current.values()),
        "may_erase": theirs and bool(written - gone),
        "may_edit": any(context.may_edit(event, part) for part in prose),
    }


def _replaced(view: View, edit: Event[TextEdited]) -> str:
    return view.worded_as_at(edit.seq - 1).words(edit.data.original)


def _correctable(view: View, data: Data) -> bool:
    if isinstance(data, ClockTicked):
        return data.sealed is None and data.clock in view.state.clocks
    return data.UNDO == "correction"
