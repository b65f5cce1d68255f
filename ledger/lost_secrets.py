"""Secrets that are gone though nobody erased them, after a restore from the table's export.

Play that needs one is refused, since a guess would write an event that fails its audit.
"""

from collections.abc import Set

from ledger.domain.codec import decode
from ledger.errors import Refused
from ledger.persistence.campaign import StoredCampaign

_NEW_CLOCK = "remove the clock (remove-clock) and add it anew"
_WAYS_ROUND = {
    "clock.added": _NEW_CLOCK,
    "clock.ticked": _NEW_CLOCK,
    "lore.added": "retire that lore (retire-lore) and add it anew",
    "question.answered": "leave it sealed, and close its roll (close-roll) if answers are owed",
}


def check_openable(campaign: StoredCampaign, absent: Set[str]) -> None:
    """Of parts that the store lacks, only erased ones may be opened to the table."""
    if absent:
        erasures = campaign.events("type:text.erased")
        if lost := absent - {part for one in erasures for part in one.data.__dict__["erases"]}:
            raise refusal(campaign, min(lost))


def refusal(campaign: StoredCampaign, part: str) -> Refused:
    rows = campaign.store.all_events(campaign.name)
    row = next(row for row in rows if part.encode() in row.body)
    if decode(row.type, row.body).data.__dict__.get("sealed"):
        way_round = _WAYS_ROUND.get(row.type, "leave it sealed")
    else:
        way_round = f"erase the words of #{row.seq} (erase)"
    return Refused(
        f"That needs a secret of #{row.seq}, which was lost when the campaign was restored. "
        f"Restore a GM's export that holds it, or {way_round}."
    )
