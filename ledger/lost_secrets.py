"""Secrets that are gone though nobody erased them, after a restore from the table's export.

Play that needs one is refused, since a guess would write an event that fails its audit.
"""

from collections.abc import Set

from ledger.core.tags import type_tag
from ledger.domain.codec import decode
from ledger.domain.story.secrets import TextErased
from ledger.errors import Refused
from ledger.persistence.campaign import StoredCampaign


def check_openable(campaign: StoredCampaign, absent: Set[str]) -> None:
    """Of parts that the store lacks, only erased ones may be opened to the table."""
    if absent:
        erasures = campaign.events(type_tag(TextErased))
        if lost := absent - {part for one in erasures for part in one.data.erased()}:
            raise refusal(campaign, min(lost))


def refusal(campaign: StoredCampaign, part: str) -> Refused:
    rows = campaign.store.all_events(campaign.name)
    row = next(row for row in rows if part.encode() in row.body)
    data = decode(row.type, row.body).data
    way_round = data.IF_LOST if data.common.sealed else f"erase the words of #{row.seq} (erase)"
    return Refused(
        f"That needs a secret of #{row.seq}, which was lost when the campaign was restored. "
        f"Restore a GM's export that holds it, or {way_round}."
    )
