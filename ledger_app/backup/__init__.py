"""Backups of either store, made while it serves, and restoring them. See docs/backups.md.

    saved = backup(ledger, "ledger.backup")              # only="wastes" moves one campaign
    done = restore(ledger, "ledger.backup", newer=["wastes.jsonl"])
    done = restore(ledger, "wastes.jsonl")               # its tail, to a campaign that is here
    print(*done.lines(), sep="\n")                       # as for `saved`; both are also JSON

A file that can't be used raises `Unusable`. One that fails its audit, or that would overwrite
something, raises `Refused`. Either way nothing was written.
"""

from ledger_app.backup.reports import Restored, RestoredCampaign, Saved
from ledger_app.backup.restorer import restore
from ledger_app.backup.writer import backup

__all__ = ["Restored", "RestoredCampaign", "Saved", "backup", "restore"]
