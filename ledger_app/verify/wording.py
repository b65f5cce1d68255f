"""The report as a moderator reads it: the verdict, what is wrong, and then what was checked."""

from collections.abc import Iterator, Sequence

from ledger.model import listing
from ledger_app.markup import (
    Block,
    Bold,
    BulletList,
    Document,
    Format,
    Heading,
    Inline,
    Paragraph,
    render,
)
from ledger_app.verify.report import Report, ThreadReport, Tries, Try

MOST_LISTED = 12
_LIMITS = (
    "An export alone can't show that its host never signed another history. "
    "Check it against the thread or an older export."
)


def report_text(report: Report, format: Format | str = Format.TEXT) -> str:
    return "\n\n".join(render(report_document(report), Format(format)))


def report_document(report: Report) -> Document:
    return list(_blocks(report))


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def verdict(report: Report) -> str:
    """The whole report in a sentence or two."""
    thread = report.thread
    if not report.ok:
        faults = _count(len(report.faults) + report.more_faults, "fault")
        first = report.faults[0].seq
        where = f", starting at event {first}" if first else ""
        if not report.export_ok:
            return f"FAILED: the export can't be trusted. Found {faults}{where}."
        other = "thread" if thread and any(f.fault for f in thread.findings) else "second export"
        return f"FAILED: the export is sound, but the {other} disagrees. Found {faults}{where}."
    said = f"Verified: all {report.events:,} events are signed and follow the rules."
    if thread is None:
        return said
    if not thread.receipts:
        return f"{said} But the thread holds no receipts, so it was not checked."
    if report.unposted:
        return f"{said} But the thread leaves out {_count(len(report.unposted), 'roll')}."
    if thread.findings:
        return f"{said} But see {_count(len(thread.findings), 'warning')} about the thread."
    return f"{said} The thread agrees with them."


def _blocks(report: Report) -> Iterator[Block]:
    yield Paragraph(Bold(verdict(report)))
    if report.faults:
        yield Heading("Faults")
        yield _listed([(f.seq, f.reason) for f in report.faults], report.more_faults)
    yield from map(Paragraph, report.notes)
    if report.thread:
        yield from _thread(report.thread)
    if report.comparison:
        yield Heading("The two exports")
        yield Paragraph(report.comparison.summary)
    if report.story:
        yield Heading(report.story.title)
        for passage in report.story.paragraphs:
            yield Paragraph(Bold(f"{passage.heading}."), f" {passage.text}")
    yield Heading("The export")
    yield BulletList([[Bold(f"{label}:"), f" {text}"] for label, text in _facts(report)])
    if report.ok and not (report.comparison or (report.thread and report.thread.genuine)):
        yield Paragraph(_LIMITS)


def _listed(items: Sequence[tuple[int | None, str]], unlisted: int = 0) -> BulletList:
    lines: list[Inline] = [
        [Bold(f"Event {seq}:"), f" {text}"] if seq else text for seq, text in items[:MOST_LISTED]
    ]
    if more := len(items[MOST_LISTED:]) + unlisted:
        lines.append(f"And {more:,} more.")
    return BulletList(lines)


def _facts(report: Report) -> Iterator[tuple[str, str]]:
    rolls, parts = report.rolls, report.parts
    dates = f", from {report.began[:10]} to {report.ended[:10]}" if report.began else ""
    yield "Campaign", f"{report.campaign}, {_count(report.events, 'event')}{dates}"
    yield "Signature", "good" if report.signed else "not good for these events"
    if report.replayed < report.events:
        yield "Rules", f"followed up to event {report.replayed}, and not checked past the fault"
    else:
        yield "Rules", "every die, total, outcome, choice and spend follows from what came before"
    labels = ", ".join(f"{count:,} {label}" for label, count in rolls.trust.items())
    sealed = f" ({rolls.hidden_sealed:,} sealed, so not checked)" if rolls.hidden_sealed else ""
    yield "Rolls", f"{rolls.total:,} in all: {labels}, {rolls.hidden:,} hidden{sealed}"
    changed = f"{rolls.amended:,} changed by a ruling"
    yield "Of those", f"{rolls.open:,} left open, {rolls.voided:,} voided, {changed}"
    absent = f"{parts.sealed:,} sealed, {parts.erased:,} erased"
    withheld = f"{parts.withheld:,} withheld without cause"
    yield "Texts and secrets", f"{parts.open:,} open, {absent}, {withheld}"
    yield "Key, to compare with one you trust", report.key or "none"


def _thread(thread: ThreadReport) -> Iterator[Block]:
    yield Heading("The thread")
    if thread.receipts:
        spread = thread.first != thread.last
        stretch = f" They span events {thread.first} to {thread.last}." if spread else ""
        genuine = (
            "" if thread.genuine == thread.receipts else f"{thread.genuine:,} of this history, "
        )
        yield Paragraph(
            f"Found {_count(thread.receipts, 'receipt')} in {_count(thread.files, 'file')}, "
            f"{genuine}and compared "
            f"{_count(thread.results, 'posted result')} with the ledger.{stretch}"
        )
    if warnings := [one for one in thread.findings if not one.fault]:
        yield _listed([(one.seq, f"{one.reason} ({one.place})") for one in warnings])
    for group in thread.tries[:MOST_LISTED]:
        yield Paragraph(Bold(_heading(group)))
        yield _listed([(None, _try(one)) for one in group.tries])
    if more := len(thread.tries[MOST_LISTED:]) + thread.more_tries:
        yield Paragraph(f"There are unposted rolls for {_count(more, 'more action')}.")
    if thread.elsewhere:
        events = listing(thread.elsewhere, "and", MOST_LISTED)
        yield Paragraph(
            f"Parties that don't play in this thread made {_count(len(thread.elsewhere), 'roll')} "
            f"meanwhile (events {events}). Add their threads to check those."
        )


def _heading(group: Tries) -> str:
    if len(group.tries) == 1:
        return f"{group.who} rolled {group.action}, and it is not in the thread:"
    posted = sum(one.posted for one in group.tries)
    return (
        f"{group.who} rolled {group.action} {len(group.tries)} times in a row, "
        f"and {'one' if posted else 'none'} is in the thread:"
    )


def _try(one: Try) -> str:
    fate = "posted" if one.posted else "not posted"
    if one.outside and not one.posted:
        fate = "just outside this stretch of play, so it may be on another page"
    return f"#{one.roll}, {one.at[:10]} {one.at[11:19]} UTC: {one.result} ({fate})"
