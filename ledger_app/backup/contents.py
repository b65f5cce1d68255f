"""A backup's lines as campaigns. Each one's events become an export, which the audit can read."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from tempfile import TemporaryFile
from typing import IO

from ledger.application import check_campaign_name
from ledger.errors import Unusable
from ledger.export import FORMAT as EXPORT_FORMAT
from ledger.persistence.keys import LAST_SEQ, new_key
from ledger.persistence.rows import Record, RequestRow
from ledger_app.backup.file import damaged, line_of, read_lines
from projections.audit import ExportFile

_CAMPAIGN, _EVENT = b'{"campaign":', b'{"event":'


@dataclass(slots=True)
class BackedUpCampaign:
    """What a backup holds of one campaign, beside its events and parts."""

    name: str
    signing_key: bytes = b""
    note: str = ""
    seeds: dict[int, bytes] = field(default_factory=dict)
    requests: dict[str, RequestRow] = field(default_factory=dict)
    records: dict[tuple[str, str], Record] = field(default_factory=dict)


class BackupFile:
    """An open backup. It is read through at once, so that damage is found before any work."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self._file, self.name = file, name
        self.host = BackedUpCampaign("")
        self.notes: dict[str, str] = {}  # each campaign's checkpoint
        for _ in read_lines(file, name):
            pass
        for line in read_lines(file, name):
            if line.startswith(_CAMPAIGN):
                kept = self._campaign(line)
                if kept.name in self.notes:
                    raise damaged(name, f"it holds {kept.name} twice")
                self.notes[kept.name] = kept.note
            elif not self.notes:
                self._take(self.host, line)

    def campaigns(self, names: list[str]) -> Iterator[tuple[BackedUpCampaign, ExportFile]]:
        """The named campaigns, each with its events as an export that lasts until the next."""
        lines = read_lines(self._file, self.name)
        line, wanted = next(lines, b""), set(names)
        while line:
            if not line.startswith(_CAMPAIGN) or (kept := self._campaign(line)).name not in wanted:
                line = next(lines, b"")
                continue
            with TemporaryFile() as events:
                events.write(line_of(format=EXPORT_FORMAT, checkpoint=kept.note))
                while (line := next(lines, b"")) and not line.startswith(_CAMPAIGN):
                    if line.startswith(_EVENT):
                        events.write(line)
                    else:
                        self._take(kept, line)
                events.seek(0)
                with ExportFile(events, f"{kept.name} in {self.name}") as export:
                    yield kept, export

    def _campaign(self, line: bytes) -> BackedUpCampaign:
        try:
            match json.loads(line):
                case {"campaign": str(name), "signing_key": str(key), "checkpoint": str(note)}:
                    if name == check_campaign_name(name):
                        return BackedUpCampaign(name, bytes.fromhex(key), note)
        except (ValueError, RecursionError, Unusable):
            pass
        raise damaged(self.name, "a campaign's name, key or checkpoint can't be read")

    def _take(self, kept: BackedUpCampaign, line: bytes) -> None:
        try:
            match json.loads(line):
                case {"record": str(kind), "key": str(key), "value": dict(value)}:
                    kept.records[new_key(kind), new_key(key)] = Record(kept.name, kind, key, value)
                case {"seed": str(seed), "roll": int(seq)} if kept.name:
                    kept.seeds[seq] = bytes.fromhex(seed)
                case {
                    "request": str(key),
                    "fingerprint": str(fingerprint),
                    "first": int(first),
                    "last": int(last),
                } if kept.name and 0 < first <= last <= LAST_SEQ:
                    row = RequestRow(key, bytes.fromhex(fingerprint), int(first), int(last))
                    kept.requests[new_key(key)] = row
                case _:
                    raise ValueError
        except (ValueError, RecursionError):
            raise damaged(self.name, "it has a line that no backup holds") from None
