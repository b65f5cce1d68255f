"""The whole of `pbp verify`: an export, and whatever is to be held against it."""

from collections.abc import Iterable
from contextlib import ExitStack

from ledger.errors import Unusable
from ledger_app.formats.threads import SavedThread, ThreadError
from ledger_app.formats.threads.files import ThreadFile, thread_file
from ledger_app.formats.threads.reader import read_thread
from ledger_app.service.verify.report import Report
from ledger_app.service.verify.threads import ThreadCheck
from projections.audit import (
    Audit,
    AuditFault,
    Comparison,
    ExportSource,
    Progress,
    Readable,
    audit,
    compare,
)
from projections.audit.file import opened
from projections.rolls import story
from projections.view import View


def verify(
    export: Readable,
    threads: Iterable[ThreadFile] = (),
    roll: int | None = None,
    against: "Readable | None" = None,
    progress: Progress | None = None,
) -> Report:
    """`against` is a second export, which is audited too."""
    files = list(dict.fromkeys(map(thread_file, threads)))
    thread = _read(files) if files else None
    with ExitStack() as stack:
        file = stack.enter_context(opened(export))
        other = None if against is None else stack.enter_context(opened(against))
        source = ExportSource(file, progress) if thread or roll is not None else None
        found = source.audit if source else audit(file, progress)
        faults = list(found.faults)
        unchecked = [found.not_checked] if found.not_checked else []
        notes: list[str] = []
        check = checked = comparison = told = None
        missed: list[int] = []
        broken = f"The rules were checked only up to event {found.replayed}, so"
        if source and thread:
            check = ThreadCheck(source, thread)
            checked, missed = check.run(len(files))
            notes += check.notes()
            faults += [
                AuditFault(of="thread", seq=one.seq, reason=one.told)
                for one in checked.findings
                if one.fault
            ]
            if any(found.replayed < one.seq <= found.events for one in thread.sightings):
                notes.append(f"{broken} later posts were checked for their receipts alone.")
        if source and roll is not None:
            if found.ok or 1 <= roll <= found.replayed:
                told = story(View(source, file.audience), roll)
                number = source.event(roll).roll_number
                if check and number and not check.is_posted(number):
                    notes.append(f"Roll #{number} is not posted in these files.")
            else:
                notes.append(f"{broken} the story of #{roll} can't be told.")
        if other:
            comparison, theirs = compare(file, other), audit(other, progress)
            faults += _faults_between(comparison, found.signed, theirs)
            if theirs.not_checked:
                unchecked.append(f"In the second export: {theirs.not_checked}")
    return Report(
        **dict(found, ok=found.ok and not faults and not unchecked, faults=faults),
        export_ok=found.ok,
        unposted=missed,
        thread=checked,
        comparison=comparison,
        story=told,
        notes=unchecked + notes,
    )


def _read(files: list[tuple[str, bytes]]) -> SavedThread:
    try:
        return read_thread(files)
    except ThreadError as error:
        raise Unusable(str(error)) from None


def _faults_between(comparison: Comparison, signed: bool, theirs: Audit) -> list[AuditFault]:
    faults = []
    if not comparison.agree:
        proof = comparison.parts_at and comparison.shared and signed and theirs.signed
        blame = " The host signed both, so this is proof that one was rewritten." if proof else ""
        faults.append(
            AuditFault(of="comparison", seq=comparison.parts_at, reason=comparison.summary + blame)
        )
    return faults + [
        AuditFault(of="comparison", seq=one.seq, reason=f"In the second export: {one.reason}")
        for one in theirs.faults
    ]
