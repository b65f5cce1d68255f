"""One roll as it now stands, and the history of rolls."""

from collections.abc import Sequence
from typing import Any

from ledger.core.changes import Change, DueChange, HoldChange, ProgressChange
from ledger.core.event import AnyEvent
from ledger.domain.rolls.record import RollRecord
from ledger.domain.rulings.amendable import amendments_made
from ledger.errors import Unusable
from moves.dice.text import with_clause
from moves.packs.tables import row_of
from projections.changes import gear_once_held, sheet_changes, what_for
from projections.log.context import LogContext
from projections.model import Named, Page
from projections.names import Names
from projections.progress import progress_face
from projections.records import (
    events_from,
    events_of,
    fold,
    is_hidden,
    prose_of,
    rewritten_parts,
    words_of,
)
from projections.rolls.follow_ups import (
    amendments_of,
    disputes_of,
    options_of,
    questions_of,
    rulings_of,
)
from projections.rolls.landings import is_a_foes_harm, is_told_by, landings_of
from projections.rolls.model import ALLOWED, ON_SHEETS, Due, Landing, RollStatus, RollView
from projections.rolls.modifiers import modifiers_of
from projections.rolls.next_steps import dues_of, hold_left
from projections.rolls.results import ENEMY_ATTACKS, TRUST, dice_of
from projections.rolls.steps import steps_of
from projections.standing import result_of, swap_offer_of
from projections.view import View

LONGEST_PAGE = 200


def roll(view: View, seq: int) -> RollView:
    """The roll that event `seq` belongs to. Raises NotFound if it belongs to none."""
    return roll_and_record(view, events_of(view, seq))[0]


def roll_history(
    view: View, character: str | None = None, cursor: int | None = None, limit: int = 50
) -> Page[RollView]:
    """Newest first. Whose a hidden roll is, is a secret: it is in no character's history."""
    if not 1 <= limit <= LONGEST_PAGE:
        raise Unusable(f"A page holds 1 to {LONGEST_PAGE} rolls. Ask for a number in that range.")
    tag = f"{Names(view).find_character(character)}/rolls" if character else "rolls"
    upto = None if cursor is None else max(0, cursor)
    openings = view.events(tag, upto=upto, limit=limit + 1, newest_first=True)
    rolls = [events_from(view, opening) for opening in openings[:limit]]
    view.prefetch(part.hash for events in rolls for event in events for part in event.parts)
    return Page[RollView](
        items=[roll_and_record(view, events)[0] for events in rolls],
        next=openings[limit].seq if len(openings) > limit else None,
    )


def roll_and_record(view: View, events: Sequence[AnyEvent]) -> tuple[RollView, RollRecord | None]:
    """One roll and its record, from all of its events. A sealed roll has no record."""
    opening, state, view = events[0], view.state, view.under_rules_of(events[0])
    sheet = state.characters.get(opening.data.common.character or "")
    region = state.regions.get(opening.data.common.region or "")
    wanted = [one.name for one in (state.members[opening.actor], sheet, region) if one]
    view.prefetch([*wanted, *(part.hash for event in events for part in event.parts)])
    record, actor = fold(view, events), Names(view).member(opening.actor)
    rulings = rulings_of(view, events, record)
    fields: dict[str, Any] = {
        "seq": opening.seq,
        "last_seq": events[-1].seq,
        "at": opening.at,
        "actor": actor,
        "disputes": disputes_of(view, events),
        "rulings": rulings,
    }
    if record is not None:
        context = LogContext(view)
        fields |= _declared(context, record, actor)
        fields |= _fallen(view, record, fields["formula"])
        fields["steps"] = steps_of(context, record, fields["who"], fields["questions"])
        told = summary(view, record, fields["who"], fields["title"])
        return RollView(**fields, summary=told), record
    void = any(ruling.verdict == "void" for ruling in rulings)
    sealed = RollView(
        **fields,
        status="void" if void else "sealed",
        hidden=True,
        title="Hidden roll",
        who=actor.name,
        summary=f"{actor.name} made a hidden roll{' (void)' if void else ''}.",
    )
    return sealed, None


def title_of(view: View, record: RollRecord) -> str:
    """The move's name, or the formula with its labels."""
    if record.rule:
        return record.rule.move.name
    return (
        view.text(record.declared.labelled if record.declared else None)
        or record.attempt.formula
        or ""
    )


def status_of(record: RollRecord, owed: Sequence[Due]) -> RollStatus:
    if record.void or record.unfinished:
        return "void" if record.void else "unfinished"
    return "waiting" if any(due.kind not in (*ALLOWED, *ON_SHEETS) for due in owed) else "settled"


def summary(view: View, record: RollRecord, who: str, title: str) -> str:
    if record.attempt.difficulty is not None:
        aim = f"vs {record.attempt.difficulty}"
        title = f"{title} {aim}" if record.rule else with_clause(title, aim)
    if track := record.attempt.progress:
        title += f" on “{progress_face(view, track).name}”"
    if against := record.attempt.as_said[1]:
        title += f" against {Names(view).character(against).name}"
    void = " (void)" if record.void else ""
    if record.terms is None:
        return f"{who} used {title}{void}."
    if (result := result_of(record)) is None:
        return f"{who} declared {title}{void or '; the dice have not fallen'}."
    secretly = " in secret" if is_hidden(record) else ""
    was = record.amendments and result_of(record, min(record.amendments) - 1)
    amended = f" (amended from {was.text})" if was else ""
    return f"{who} rolled {title}{secretly}: {result.text}{amended}{void}."


def _declared(context: LogContext, record: RollRecord, actor: Named) -> dict[str, Any]:
    view, names, attempt = context.view, context.names, record.attempt
    player = context.stood_in_for(record.opening)
    sheet = view.state.characters.get(attempt.character or "")
    character = names.character(sheet.id) if sheet else None
    title, trust = title_of(view, record), record.declared and record.declared.trust
    target, against = (names.character(who) if who else None for who in attempt.as_said)
    return {
        "hidden": is_hidden(record),
        "rolled": record.terms is not None,
        "title": title,
        "who": (character or actor).name,
        "character": character,
        "for_player": player is not None,
        "acting_for": player,
        "move": Named(id=record.rule.id, name=title) if record.rule else None,
        "formula": None if record.rule else title,
        "text": prose_of(view, record),
        "edited": context.edited(words_of(view, record)),
        "rewritten": bool(rewritten_parts(view, record)),
        "dangers": view.words(attempt.dangers),
        "request": attempt.request,
        "target": target,
        "region": names.region(attempt.region) if attempt.region else None,
        "weapon": _weapon(view, attempt.character or "", attempt.weapon),
        "against": against,
        "track": attempt.progress and progress_face(view, attempt.progress),
        "owed_for": what_for(view, attempt.character, dice)
        if (dice := attempt.settles and attempt.settles.dice)
        else "",
        "engaged": list(map(names.npc, dict.fromkeys(record.foes())))[1:],
        "modifiers": modifiers_of(view, record),
        "trust": trust,
        "trust_text": TRUST[trust] if trust else "",
        "used": sheet_changes(
            view, (one for one in record.used if not isinstance(one, ProgressChange))
        ),
    }


def _fallen(view: View, record: RollRecord, formula: str | None) -> dict[str, Any]:
    terms, result = record.terms, result_of(record)
    dice, working = dice_of(record, formula)
    changed = [*(ruling.seq for ruling in record.rulings if ruling.data.result), *record.amendments]
    made = amendments_made(view, record.seq) if record.rule and record.rule.amends else {}
    owed, left = dues_of(view, record), hold_left(view.state, record)
    picking, options = options_of(record, bool(left))
    landed = landings_of(view, record)
    felled = {one.to.id for one in landed if one.fell}
    answered = not (record.swap_owed or (felled and felled >= set(record.foes())))
    attack = result.enemy_attack if result and answered else None
    follows = (record.outcome.text, ENEMY_ATTACKS.get(attack or ""))
    return {
        "status": status_of(record, owed),
        "modifier": terms.modifier if terms else 0,
        "mode": terms.mode if terms else None,
        "edge": terms.edge if terms else None,
        "dice": dice,
        "working": working,
        "result": result,
        "original": result_of(record, min(changed) - 1) if changed else None,
        "amends": max(made, default=None),
        "amendments": amendments_of(view, record),
        "swap_offer": swap_offer_of(record),
        "outcome_text": "" if record.void else " ".join(filter(None, follows)),
        "leads_to": _leads_to(record),
        "options": options,
        "picking": picking,
        "questions": questions_of(view, record),
        "hold_left": left,
        "hold_lapsed": record.lapsed,
        "dealt": None if record.void else record.dealt(),
        "taken": record.taken(),
        "landed": landed,
        "owed": owed,
        "gave": sheet_changes(view, _given(view, record, landed)),
    }


def _leads_to(record: RollRecord) -> list[Named]:
    tables = record.rules.tables
    table = tables.get(record.attempt.move or "")
    if not (table and record.result and record.result.outcome) or record.void:
        return []
    keys = dict.fromkeys(row_of(table, record.result.outcome).then)
    return [Named(id=key, name=tables[key].name) for key in keys]


def _given(view: View, record: RollRecord, landed: Sequence[Landing]) -> list[Change]:
    since = (
        change
        for event in (*record.picks, *([record.harm] if record.harm else ()))
        for change in event.data.sheet_changes()
        if not isinstance(change, HoldChange)
        if not any(is_told_by(one, event.seq, change) for one in landed)
    )
    started = (one for one in record.used if isinstance(one, ProgressChange) and not record.void)
    changes = (one for one in (*started, *record.gave, *since) if not isinstance(one, DueChange))
    return [change for change in changes if not is_a_foes_harm(view, change)]


def _weapon(view: View, who: str, key: str | None) -> Named | None:
    if key is None:
        return None
    item = gear_once_held(view, who, key)
    return Names(view).item(item) if item else Named(id=key, name=key)
