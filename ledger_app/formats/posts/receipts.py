"""The receipt for an event, and the addresses that posts link to."""

from dataclasses import dataclass
from urllib.parse import quote

from ledger.persistence.campaign import StoredCampaign
from ledger.proof.receipts import receipt_code, receipt_token
from ledger_app.formats.markup import Inline, Link, Receipt


@dataclass(frozen=True, slots=True)
class EventReceipt:
    code: str
    token: str
    url: str  # only a path, where the host's public address is not known

    @property
    def block(self) -> Receipt:
        """With no link where it would have no host, and so lead a forum's readers nowhere."""
        return Receipt(self.code, "" if self.url.startswith("/") else self.url)


@dataclass(frozen=True, slots=True)
class Links:
    """Addresses within one campaign. With no `base_url` they are paths from the site's root."""

    campaign: str
    base_url: str = ""

    @property
    def home(self) -> str:
        return f"{self.base_url.rstrip('/')}/c/{quote(self.campaign, safe='')}"

    def event(self, seq: int) -> str:
        return f"{self.home}/e/{seq}"

    def cite(self, seq: int) -> Inline:
        """`#42`, linked if a forum reader could follow the link."""
        return Link(f"#{seq}", self.event(seq)) if self.base_url else f"#{seq}"


def receipt(campaign: StoredCampaign, seq: int, base_url: str = "") -> EventReceipt:
    """Signatures are deterministic, so an event's receipt is the same whenever it is asked for."""
    checkpoint = campaign.checkpoint(seq)
    token = receipt_token(checkpoint)
    url = f"{Links(campaign.name, base_url).event(seq)}?cp={token}"
    return EventReceipt(receipt_code(seq, checkpoint.root), token, url)
