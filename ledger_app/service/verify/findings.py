"""The findings about a thread, each with its place."""

from ledger_app.formats.threads import Lookalike, Sighting, Stray
from ledger_app.service.verify.report import Finding, Kind
from ledger_app.service.verify.results import named


def finding_at(
    kind: Kind, seq: int | None, seen: Sighting | Stray | Lookalike, reason: str, fault: bool
) -> Finding:
    # A line of a saved page means little to its reader, but a code's digits can be searched for.
    code = f", receipt {seen.root}" if isinstance(seen, Sighting) and seen.root else ""
    return Finding(kind=kind, fault=fault, seq=seq, place=f"{seen.place}{code}", reason=reason)


def altered(seq: int, seen: Sighting | Stray, sentences: list[str]) -> Finding:
    reason = " ".join([f"{named(seen.claims)} was changed in the thread.", *sentences])
    if not seen.quoted:
        return finding_at("altered", seq, seen, reason, True)
    reason += " This is in a quote, so either the quoter or the author changed it."
    return finding_at("altered-quote", seq, seen, reason, True)
