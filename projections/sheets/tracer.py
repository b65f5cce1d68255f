"""The causes of a sheet's entries: the events that made each."""

import re
from collections.abc import Mapping
from typing import Any

from ledger.core.changes import Change, HoldChange, NumberChange, cause_tag
from ledger.core.event import AnyEvent, holds
from ledger.core.turn import pick
from ledger.domain.characters.creation import CharacterCreated
from ledger.domain.characters.draft import Draft
from projections.changes import describe_change, entry_key
from projections.log.context import LogContext
from projections.log.entries import Entry, entry_of
from projections.model import Page
from projections.pages import MAX_SCAN, page_of_events
from projections.sheets.model import Cause
from projections.view import View

LATEST = 3
_GLANCE = 16
_KEY = re.compile(
    r"(stat|track|move|gear|condition|bonus|hold|progress|field|tie)[:/]([\w.-]{1,80})"
    r"|playbook|status|numbers|crew"
)


def causes(
    view: View, character: str, entry: str, cursor: int | None = None, limit: int = 50
) -> Page[Cause]:
    """The events that changed one entry, newest first.

    `entry` is an entry's `key`, such as `track:xp`, or the name of a stat or a track.
    """
    tracer = Tracer(view, character)
    return tracer.page(tracer.tag_of(entry), cursor, limit, MAX_SCAN)


class Tracer:
    """Traces the entries of one sheet. An event that made many of them is put in words once."""

    def __init__(self, view: View, character: str, latest: Mapping[str, int] | None = None) -> None:
        """`latest` says how many causes each kind of entry gets. A kind that it lacks gets none."""
        self.context, self._latest = LogContext(view), latest
        self.who = self.context.names.find_anyone(character)
        self._view, self._draft = view, Draft(view.state, view.rules)
        self._told: dict[int, Entry] = {}

    def tag_of(self, entry: str) -> str:
        if key := _KEY.fullmatch(entry.strip().lower()):
            return self._tag(key[1] or key[0], key[2] or "")
        rules = self._view.rules
        numbers = {key: one.name for key, one in (rules.tracks | rules.stats).items()}
        found = pick(entry, numbers, "entry on the sheet")
        return self._tag("stat" if found in rules.stats else "track", found)

    def _tag(self, kind: str, key: object) -> str:
        """What a character shares has its causes on the crew's sheet."""
        may_be_shared = kind in ("track", "condition", "move")
        holder = self._draft.holder(kind, self.who, str(key)) if may_be_shared else self.who
        return cause_tag(holder, kind, key)

    def page(self, tag: str, cursor: int | None, limit: int, scan: int) -> Page[Cause]:
        events, following = page_of_events(
            self._view,
            [[tag]],
            lambda event: bool(_changes(event, tag)) and not self.context.is_sealed(event),
            cursor=cursor,
            limit=limit,
            scan=scan,
        )
        return Page(items=[self._cause(event, tag) for event in events], next=following)

    def traced(
        self, kind: str, key: object = "", holder: str | None = None, like: str | None = None
    ) -> dict[str, Any]:
        """The fields of `Traced`, for an entry of this sheet or of `holder`'s.

        It has as many causes as its kind does, or as the kind that it is shown `like`.
        """
        tag = cause_tag(holder, kind, key) if holder else self._tag(kind, key)
        most = LATEST if self._latest is None else self._latest.get(like or kind, 0)
        if not most:
            return {"key": entry_key(tag), "causes": [], "more_causes": True}
        page = self.page(tag, None, most, _GLANCE)
        found = page.items
        if page.next and not found:
            # Rolls that only drew on it fill the latest stretch. Its first event gave it.
            first = self._view.events(tag, limit=1)
            found = [
                self._cause(event, tag)
                for event in first
                if _changes(event, tag) and not self.context.is_sealed(event)
            ]
        return {"key": entry_key(tag), "causes": found, "more_causes": page.next is not None}

    def _cause(self, event: AnyEvent, tag: str) -> Cause:
        if event.seq not in self._told:
            self._told[event.seq] = entry_of(self.context, event)
        told, changes = self._told[event.seq], _changes(event, tag)
        value = changes[-1].to if isinstance(changes[-1], NumberChange | HoldChange) else None
        then = self._view.under_rules_of(event)
        did = ", ".join(describe_change(then, change) for change in changes)
        if value is not None and holds(event, CharacterCreated):
            did = f"started at {value}"
        return Cause(
            seq=told.seq,
            type=told.type,
            at=told.at,
            by=told.by,
            change=did,
            value=value,
            text=told.text,
            words=told.words,
            roll=told.roll,
            undone_by=told.corrected_by or told.voided_by,
            rulings=told.rulings,
        )


def _changes(event: AnyEvent, tag: str) -> list[Change]:
    return [change for change in event.data.sheet_changes() if change.tag() == tag]
