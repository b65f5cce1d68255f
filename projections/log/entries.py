"""One event, as one reader sees it."""

from typing import Any

from ledger.core.event import AnyEvent
from ledger.core.tags import roll_tag
from ledger.domain.rolls.trail import OF_THE_DICE, roll_number
from ledger.domain.rulings.dependents import CORRECTABLE
from projections.changes import SheetChange, changes_worth_telling, sheet_changes
from projections.log import of_characters, of_the_table, of_the_world  # noqa: F401 (they register)
from projections.log.context import LogContext
from projections.log.dice import Dice
from projections.log.kinds import Kind, kind_of
from projections.log.of_rolls import dice_in
from projections.log.sentences import TELLERS, LogLine
from projections.model import Named, Shown
from projections.table.outings import expedition_named
from projections.view import View

# What a player does in their own voice, so that a GM who does it stands in for them.
_PLAYERS_ACTS = (
    *("roll.proposed", "roll.declared", "roll.resolved", "roll.swap_decided", "move.used"),
    *("option.chosen", "question.asked", "hold.spent", "aid.given", "story.narrated"),
    *("playbook.changed", "item.handed_over"),
)
_HIDDEN_DICE = ("hidden_roll.declared", "hidden_roll.resolved")
_SEALED = {
    "story.narrated": "wrote a secret note",
    "hidden_roll.declared": "declared a hidden roll",
    "hidden_roll.resolved": "made a hidden roll",
}


class Entry(Shown):
    """An event in words. One that was corrected or voided still tells what it first said.

    `by` names the actor for display: "GM, for Ana" where a GM stood in for `acting_for`.
    `words` are what was written with it, and `about` is the earlier event that it concerns.
    `sealed`: this reader may know no more than `text`. `secret`: they may, but not the table.
    """

    seq: int
    type: str
    kind: Kind
    at: str
    actor: Named
    by: str
    text: str
    acting_for: Named | None = None
    words: str = ""
    details: list[str] = []  # noqa: RUF012 (pydantic copies it)
    changes: list[SheetChange] = []  # noqa: RUF012
    dice: Dice | None = None
    character: Named | None = None
    target: Named | None = None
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


def entry(view: View, seq: int) -> Entry:
    """The event with that number."""
    return describe(view, view.event(seq))


def describe(view: View, event: AnyEvent) -> Entry:
    """An event in words, with what has since become of it."""
    return entry_of(LogContext(view), event)


def tell(reading: LogContext, event: AnyEvent) -> tuple[str, LogLine]:
    """The sentence for an event that is not sealed, and the words that go with it."""
    telling = LogLine(reading, event, reading.view.words(event.data.__dict__.get("text")))
    return TELLERS[event.type](telling, event.data), telling


def entry_of(reading: LogContext, event: AnyEvent) -> Entry:
    view, actor = reading.view, reading.names.member(event.actor)
    envelope: dict[str, Any] = {"seq": event.seq, "type": event.type, "at": event.at}
    envelope |= {"kind": kind_of(event.type), "actor": actor}
    if reading.is_sealed(event):
        did = _SEALED.get(event.type, "made a secret note about the world")
        text = f"{LogLine(reading, event).actor} {did}."
        return Entry(**envelope, by=actor.name, text=text, sealed=True)
    view.prefetch(part.hash for part in event.parts)
    text, telling = tell(reading, event)
    player = _stood_in_for(reading, event)
    return Entry(
        **envelope,
        by=f"{actor.name}, for {player.name}" if player else actor.name,
        acting_for=player,
        text=text,
        words=telling.words,
        details=telling.details,
        changes=sheet_changes(view, changes_worth_telling(event)),
        dice=dice_in(reading, event),
        secret=reading.is_secret(event),
        **_links(reading, event),
        **_aftermath(reading, event),
    )


def _stood_in_for(reading: LogContext, event: AnyEvent) -> Named | None:
    character = event.data.__dict__.get("character")
    if not character or event.type not in _PLAYERS_ACTS:
        return None
    player = reading.player_then(character, event.seq)
    return reading.names.member(player) if player and player != event.actor else None


def _links(reading: LogContext, event: AnyEvent) -> dict[str, Any]:
    fields, names = event.data.__dict__, reading.names
    earlier = (fields.get(name) for name in ("event", "question", "request", "suggestion"))
    links: dict[str, Any] = {"about": next(filter(None, earlier), None)}
    if reading.hides_its_subject(event):
        return links
    links |= {
        name: names.character(fields[name]) for name in ("character", "target") if fields.get(name)
    }
    if region := fields.get("region") or fields.get("destination"):
        links["region"] = names.region(region)
    if fields.get("expedition"):
        links["expedition"] = expedition_named(reading.view, fields["expedition"])
    link = reading.view.text(fields.get("link"))
    if link and link.lower().startswith(("http://", "https://")):
        links["link"] = link
    return links | {"session": fields.get("session"), "roll": roll_number(event)}


def _aftermath(reading: LogContext, event: AnyEvent) -> dict[str, Any]:
    view, corrected_by, gone = reading.view, None, set()
    for later in reading.later(event.seq):
        fields = later.data.__dict__
        gone.update(fields.get("erases", ()))
        corrects = later.type == "event.corrected" and fields["event"] == event.seq
        if corrects or event.seq in fields.get("struck", ()):
            corrected_by = later.seq
    of_the_dice = event.type in (*OF_THE_DICE, *_HIDDEN_DICE) and event.type != "ruling.made"
    rulings = _rulings(reading, event) if of_the_dice else []
    voiding = (one.seq for one in rulings if one.data.__dict__["verdict"] in ("void", "reroll"))
    voided_by = next(voiding, None)
    words = {part.hash for part in event.parts} - {event.data.__dict__.get("sealed")}
    now = view.seq == view.head
    return {
        "corrected_by": corrected_by,
        "voided_by": voided_by,
        "rulings": [one.seq for one in rulings],
        "erased": bool(gone),
        "may_erase": now and bool(words - gone) and (view.is_gm or view.member == event.actor),
        "may_correct": now and view.is_gm and not corrected_by and _correctable(view, event),
        "may_rule": now and view.is_gm and of_the_dice and not voided_by,
    }


def _rulings(reading: LogContext, event: AnyEvent) -> list[AnyEvent]:
    roll = roll_number(event) or event.seq
    if event.type in _HIDDEN_DICE:
        later = reading.view.following(roll, roll_tag(roll))
        return [one for one in later if one.type == "ruling.made"]
    return list(reading.trail(roll).rulings)


def _correctable(view: View, event: AnyEvent) -> bool:
    fields = event.data.__dict__
    if event.type == "clock.ticked":
        return fields["sealed"] is None and fields["clock"] in view.state.clocks
    return event.type in CORRECTABLE
