"""Creating campaigns, and listing them."""

from typing import Annotated

from pydantic import Field

from ledger.application import check_campaign_name
from ledger.core.fields import FOUNDER, Frozen, Name, OptionalName
from ledger.domain.campaign.rules import MAX_PACKS
from ledger_app.service.host import Host
from ledger_app.service.idempotency import Repeatable, secret_once
from ledger_app.service.rules import PackSource, packs_from
from projections.model import Shown
from projections.names import Names
from projections.view import View


class NewCampaign(Frozen):
    name: Name = Field(description="It goes in addresses: letters a to z, digits and hyphens.")
    rules: Annotated[tuple[PackSource, ...], Field(min_length=1, max_length=MAX_PACKS)] = Field(
        description="Each is a built-in pack's name, a pack's TOML text, or a pack as JSON.",
        examples=[["west-marches"]],
    )
    title: OptionalName = ""
    gm_name: Name = "GM"
    public: bool = Field(False, description="Anyone may read what the table sees.")


class Founded(Shown):
    campaign: str
    member: str = Field(description="The GM's id.")
    token: str = Field(description="The GM's token. Only its hash is stored, so keep it.")
    key: str = Field(description="Verifies the campaign's checkpoints. It is no secret.")
    url: str


class CampaignEntry(Shown):
    name: str
    title: str
    public: bool
    events: int
    last_played: str


class Campaigns(Shown):
    items: list[CampaignEntry]
    next: str | None = Field(description="Pass it as `cursor`. Null on the last page.")


def found(
    host: Host, wish: NewCampaign, base_url: str, repeatable: Repeatable | None = None
) -> Founded:
    """The caller has checked the host key."""
    name = check_campaign_name(wish.name)

    def save(token: str) -> None:
        _, record = host.access.mint(name, "token", FOUNDER, secret=token)
        host.ledger.create(
            name,
            packs_from(wish.rules),
            title=wish.title or wish.name,
            gm_name=wish.gm_name,
            public=wish.public,
            records=[record],
        )

    token = secret_once(host, name, "token", wish, repeatable, save)
    key = host.ledger.campaign(name).state.key
    return Founded(campaign=name, member=FOUNDER, token=token, key=key, url=f"{base_url}/c/{name}")


class Directory:
    """Remembers each entry, so that a listing opens only the campaigns that have moved on."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._entries: dict[str, CampaignEntry] = {}

    def page(self, private_too: bool, cursor: str = "", limit: int = 50) -> Campaigns:
        items: list[CampaignEntry] = []
        for name in sorted(self._host.ledger.campaigns()):
            if name > cursor and (entry := self._entry(name)) and (entry.public or private_too):
                if len(items) == limit:
                    return Campaigns(items=items, next=items[-1].name)
                items.append(entry)
        return Campaigns(items=items, next=None)

    def _entry(self, name: str) -> CampaignEntry | None:
        known = self._entries.get(name)
        if known and known.events == self._host.ledger.store.head(name):
            return known
        if (campaign := self._host.find(name)) is None:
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
