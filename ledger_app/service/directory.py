"""Listing the campaigns in a database."""

from pydantic import Field

from ledger.application import Ledger
from ledger.errors import NotFound
from projections.model import Shown
from projections.names import Names
from projections.view import View


class CampaignEntry(Shown):
    name: str
    title: str
    public: bool
    events: int
    last_played: str


class Campaigns(Shown):
    items: list[CampaignEntry]
    next: str | None = Field(description="Pass it as `cursor`. Null on the last page.")


class Directory:
    """A cached list of the campaigns. A listing opens only those that have changed."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._entries: dict[str, CampaignEntry] = {}

    def page(self, private_too: bool, cursor: str = "", limit: int = 50) -> Campaigns:
        items: list[CampaignEntry] = []
        for name in sorted(self._ledger.campaigns()):
            if name > cursor and (entry := self._entry(name)) and (entry.public or private_too):
                if len(items) == limit:
                    return Campaigns(items=items, next=items[-1].name)
                items.append(entry)
        return Campaigns(items=items, next=None)

    def _entry(self, name: str) -> CampaignEntry | None:
        known = self._entries.get(name)
        if known and known.events == self._ledger.store.head(name):
            return known
        try:
            campaign = self._ledger.campaign(name)
        except NotFound:
            return None
        state = campaign.state
        self._entries[name] = entry = CampaignEntry(
            name=name,
            title=Names(View(campaign)).title(),
            public=state.settings.public,
            events=state.seq,
            last_played=state.at,
        )
        return entry
