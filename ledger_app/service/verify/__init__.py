"""The offline check of an export, and of a saved forum thread against it.

    report = verify("wastes.jsonl", threads=["page1.html", ("pasted", b"...")], roll=42)
    report.ok, report.faults, report.unposted
    print(report_text(report))          # or render(report_document(report), Format.BBCODE)

A file that can't be read raises `Unusable`, and a `roll` that is none raises `NotFound`.
"""

from ledger_app.service.verify.report import Report
from ledger_app.service.verify.text import report_document, report_text, verdict
from ledger_app.service.verify.verifier import verify

__all__ = ["Report", "report_document", "report_text", "verdict", "verify"]
