"""The audit's second verdict: decides each command again, and compares what it writes."""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from ledger.core.changes import Change
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import GM, TABLE, Markup, Sealed, Words
from ledger.core.turn import Turn
from ledger.domain.catalogue import OPENED_BY
from ledger.domain.rolls.events import RollDeclared, RollResolved
from ledger.errors import LedgerError, in_plain_words
from ledger.proof.canonical import canonical_trusted
from ledger.proof.errors import ProofError
from moves.errors import RulesError
from projections.audit.entries import ExportEntry
from projections.audit.explanations import difference, fields_of
from projections.audit.history import ExportHistory


class RuleBroken(Exception):
    """The event that is next does not follow from those before it."""


class EventMissing(RuleBroken):
    """There is no next event, where the rules call for one."""


class NotChecked(Exception):
    """Our own code or a library failed, which says nothing about the export."""


class AuditTurn(Turn):
    """A turn that compares each event that a command emits with the export's next one."""

    def __init__(self, history: ExportHistory, entries: Iterator[tuple[int, ExportEntry]]) -> None:
        self.history = self._history = history
        self.state = history.state
        self._entries = entries
        self._listed: list[tuple[str, str]] = []
        self._offset = 0
        self._waiting: ExportEntry | None = None

    def replay(self) -> None:
        """Raises Broken or NotChecked at the first event that it can't pass, which is `seq`."""
        self._advance()
        while self._waiting:
            try:
                self._decide(self._waiting)
            except _Unreadable as stop:
                raise stop.error from None
            except (RuleBroken, MemoryError, OSError):
                raise
            except (LedgerError, RulesError, ProofError) as error:
                raise RuleBroken(f"The rules would have refused it: {error}") from error
            except Exception as error:
                # Its class alone: the message may quote a secret.
                raise NotChecked(
                    f"pbp-ledger itself failed at event {self.seq} ({type(error).__name__}). "
                    "Upgrade it and check again. If it still fails, report that as a bug."
                ) from error

    def _advance(self) -> None:
        self._offset, self._waiting = next(self._entries, (0, None))

    def _decide(self, entry: ExportEntry) -> None:
        event = entry.event
        command = OPENED_BY.get(event.type)
        if command is None:
            raise RuleBroken(f"Nothing before it calls for a {event.type} event.")
        part = event.data.common.sealed
        sealed = entry.value(part) if part else None
        self.actor, self.blind = event.actor, part is not None and sealed is None
        try:
            sent = command.from_event(event.data, sealed)
        except ValidationError as error:
            raise RuleBroken(f"No command could have written it. {in_plain_words(error)}") from None
        self.run(sent)
        if self.state.seq < event.seq:
            raise RuleBroken("It records something that was already so.")

    def _next(self) -> ExportEntry:
        if self._waiting is None:
            raise EventMissing(
                f"It is missing, though event {self.state.seq} can't stand without it."
            )
        return self._waiting

    def _time(self) -> str:
        return self._next().event.at

    def emit(self, data: Data) -> AnyEvent:
        entry = self._next()
        event = entry.event
        if type(data) is not type(event.data):
            raise RuleBroken(f"It is a {event.type} event, where the rules call for {data.TYPE}.")
        if data.__dict__ != event.data.__dict__:
            raise RuleBroken(difference(fields_of(event.data), fields_of(data)))
        if event.actor != self.actor:
            raise RuleBroken(
                f"It is recorded as {event.actor}'s, but follows from {self.actor}'s act."
            )
        if self._listed or event.parts:
            if self._listed != [(part.hash, part.audience) for part in event.parts]:
                raise RuleBroken(
                    "Its texts and secrets, or their readers, are not as they must be."
                )
            self._listed = []
        self._history.admit(self._offset, entry)
        try:
            self._advance()
        except Exception as error:
            raise _Unreadable(error) from None
        return event

    def write(self, text: str, audience: str = TABLE, markup: Markup | None = None) -> Words:
        self._listed.append((text, audience))
        return text

    def aside(self, field: str, text: str, audience: str = TABLE) -> Words | None:
        return self.label(self._next().event.data.__dict__.get(field) or "", audience)

    def claimed(self) -> tuple[Change, ...]:
        return self._next().event.data.sheet_changes()

    def seal(self, value: dict[str, Any], audience: str = GM) -> Sealed:
        entry = self._next()
        part = entry.event.data.common.sealed or ""
        # The value is empty where it rests on an earlier part that is still sealed.
        if value and not self.blind and part in entry.open:
            recorded = entry.value(part)
            if canonical_trusted(recorded) != canonical_trusted(value):
                raise RuleBroken(difference(recorded, value))
        self._listed.append((part, audience))
        return part

    def _sealed_seeds(self, *names: str) -> list[Any]:
        """A hidden roll keeps its commitments and seeds in its sealed part."""
        entry = self._next()
        return list(map((entry.value(entry.event.data.common.sealed) or {}).get, names))

    def commit_seeds(self, client_commit: str | None) -> tuple[str, str]:
        if isinstance(data := self._next().event.data, RollDeclared):
            client, server = data.client_commit, data.server_commit
        else:
            client, server = self._sealed_seeds("client_commit", "server_commit")
        if not (client and server):
            raise RuleBroken("It declares a roll without committing to both seeds.")
        return client, server

    def reveal_seeds(self, declared: int, client_seed: str | None) -> tuple[bytes, bytes] | None:
        if isinstance(data := self._next().event.data, RollResolved):
            seeds: list[Any] = [data.client_seed, data.server_seed]
        else:
            seeds = self._sealed_seeds("client_seed", "server_seed")
        try:
            return bytes.fromhex(seeds[0]), bytes.fromhex(seeds[1])
        except (TypeError, ValueError):
            raise RuleBroken(
                f"It should reveal both seeds of roll #{declared}, and doesn't."
            ) from None


class _Unreadable(Exception):
    """Carries an error in reading the next line past the handlers that are meant for the rules."""

    def __init__(self, error: Exception) -> None:
        self.error = error
