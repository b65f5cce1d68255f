"""The offline check of an export, with two verdicts: its `integrity`, and the `rules`.

    found = audit("wastes.jsonl")            # a path, a binary file, a pipe or an ExportFile
    found.ok, found.integrity, found.rules_followed, found.faults

    with ExportFile("wastes.jsonl") as export:
        if audit(export).ok:
            for entry in export.entries(after=120):
                entry.row, entry.event, entry.part_rows()       # as the store keeps them

        source = ExportSource(export)        # audits it, and keeps what a View needs
        source.audit, source.root(42), View(source, "gm")

    compare("march.jsonl", "june.jsonl").relation

Each event gives back the command that wrote it. The audit decides that command again, under the
revision of its time, and compares what it would write with what the export holds.

A history that is wrong has faults. A file that can't be read as an export raises `Unusable`.
"""

from projections.audit.auditor import Progress, audit
from projections.audit.comparison import Comparison, compare
from projections.audit.file import ExportFile, Readable
from projections.audit.findings import Audit, AuditFault
from projections.audit.source import ExportSource

__all__ = [
    "Audit",
    "AuditFault",
    "Comparison",
    "ExportFile",
    "ExportSource",
    "Progress",
    "Readable",
    "audit",
    "compare",
]
