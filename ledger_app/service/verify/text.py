"""The report as a moderator reads it: the verdict, what is wrong, and then what was checked."""

from collections.abc import Iterator, Sequence

from ledger.core.fields import listing
from ledger_app.formats.markup import (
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
from ledger_app.service.verify.report import Finding, Report, ThreadReport, Tries, Try
from moves.english import plural

MOST_LISTED = 12
_LIMITS = (
    "An export alone can't show that its host never signed another history. "
    "Check it against the thread or an older export."
)


def report_text(report: Report, format: Format | str = Format.TEXT) -> str:
    return "\n\n".join(render(report_document(report), Format(format)))


def report_document(report: Report) -> Document:
    return list(_blocks(report))


def verdict(report: Report) -> str:
    """The whole report in a sentence or two."""
    thread = report.thread
    if report.faults:
        faults = plural(len(report.faults) + report.more_faults, "fault")
        first = report.faults[0].seq
        where = f", starting at event {first}" if first else ""
        if not report.integrity:
            return f"FAILED: the export can't be trusted. Found {faults}{where}."
        if report.rules_followed is False:
            return f"FAILED: the export is signed, but breaks a rule. Found {faults}{where}."
        kinds = {one.kind for one in thread.findings if one.fault} if thread else set()
        if "rewritten" in kinds:
            return (
                f"FAILED: the host rewrote the history after it was posted. Found {faults}{where}."
            )
        if kinds == {"past-the-end"}:
            return (
                "FAILED: the thread goes on past the end of the export. Get a fresh export: "
                "if that ends there too, the history was cut short."
            )
        other = "thread" if kinds else "second export"
        sound = "sound" if report.export_ok else "signed and whole"
        return f"FAILED: the export is {sound}, but the {other} disagrees. Found {faults}{where}."
    if report.export_ok and not report.ok:
        return "Not fully checked: the rules of the second export could not all be checked."
    if not report.ok:
        return (
            f"Not fully checked: all {report.events:,} events are signed and their dice hold, "
            f"but the rules were not checked from event {report.replayed + 1} on."
        )
    said = f"Verified: all {report.events:,} events are signed and follow the rules."
    if thread is None:
        return said
    if not thread.receipts:
        return f"{said} But the thread holds no receipts, so it was not checked."
    doubts = [f"leaves out {plural(len(report.unposted), 'roll')}"] if report.unposted else []
    doubts += [f"has {plural(len(thread.findings), 'warning')}"] if thread.findings else []
    if doubts:
        return f"{said} But the thread {' and '.join(doubts)}."
    if thread.tries or thread.later:
        return (
            f"{said} The thread agrees with them as far as it goes. See the rolls just outside it."
        )
    return f"{said} The thread agrees with them."


def _blocks(report: Report) -> Iterator[Block]:
    yield Paragraph(Bold(verdict(report)))
    if report.faults:
        yield Heading("Faults")
        yield from _faults(report)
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


def _faults(report: Report) -> Iterator[Block]:
    """One rewriting or cut spoils every later receipt, which needs saying only once."""
    first: dict[str, Finding] = {}
    echoes = {
        one.told
        for one in (report.thread.findings if report.thread else ())
        if one.kind in ("rewritten", "past-the-end")
        if first.setdefault(one.reason, one) is not one
    }
    faults = [(one.seq, one.reason) for one in report.faults if one.reason not in echoes]
    yield _listed(faults, report.more_faults)
    if echoes:
        yield Paragraph(f"The same goes for {plural(len(echoes), 'later receipt')}.")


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
    yield "Campaign", f"{report.campaign}, {plural(report.events, 'event')}{dates}"
    yield "Signature", "good" if report.signed else "not good for these events"
    whole = "the signature, the order of events, every text and every die hold"
    yield "Integrity", whole if report.integrity else "broken"
    if not report.rules_followed:
        yield "Rules", f"followed up to event {report.replayed}, and not checked past it"
    else:
        yield "Rules", "every total, outcome, choice and spend follows from what came before"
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
            f"Found {plural(thread.receipts, 'receipt')} in {plural(thread.files, 'file')}, "
            f"{genuine}and compared "
            f"{plural(thread.results, 'posted result')} with the ledger.{stretch}"
        )
    if warnings := [one for one in thread.findings if not one.fault]:
        yield Paragraph(Bold("Warnings, which may be innocent:"))
        yield _listed([(one.seq, one.told) for one in warnings])
    for group in thread.tries[:MOST_LISTED]:
        yield Paragraph(Bold(_heading(group)))
        yield _listed([(None, _try(one)) for one in group.tries])
    if more := len(thread.tries[MOST_LISTED:]) + thread.more_tries:
        yield Paragraph(f"There are unposted rolls for {plural(more, 'more action')}.")
    if thread.later:
        yield Paragraph(
            Bold("The next rolls came after the last receipt."),
            " If the thread has no later page, they were deleted or are not posted yet:",
        )
        rolls = [f"{g.who}, {g.action}, {_roll(one)}" for g in thread.later for one in g.tries]
        yield _listed([(None, roll) for roll in rolls])
    if thread.elsewhere:
        events = listing(thread.elsewhere, "and", MOST_LISTED)
        yield Paragraph(
            f"Parties that don't play in this thread made {plural(len(thread.elsewhere), 'roll')} "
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
    return f"{_roll(one)} ({fate})"


def _roll(one: Try) -> str:
    return f"#{one.roll}, {one.at[:10]} {one.at[11:19]} UTC: {one.result}"
