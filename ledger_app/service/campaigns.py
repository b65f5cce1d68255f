"""Creating a campaign on a server."""

from typing import Annotated

from pydantic import Field

from ledger.application import check_campaign_name
from ledger.core.fields import FOUNDER, Frozen, Name, OptionalName
from ledger.domain.campaign.rules import MAX_PACKS
from ledger_app.service.host import Host
from ledger_app.service.idempotency import KeyedRequest, idempotent_secret
from ledger_app.service.rules import PackSource, packs_from
from projections.model import Shown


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


def create(
    host: Host, host_key: str, form: NewCampaign, base_url: str, key: str | None, label: str = ""
) -> Founded:
    """A new campaign and its GM's token. The caller has checked the host key."""
    host.write_rate.take(host_key)
    name = check_campaign_name(form.name)

    def save(token: str) -> None:
        _, record = host.access.mint(name, "token", FOUNDER, label=label, secret=token)
        host.ledger.create(
            name,
            packs_from(form.rules),
            title=form.title or form.name,
            gm_name=form.gm_name,
            public=form.public,
            records=[record],
        )

    token = idempotent_secret(
        host, name, "token", form, KeyedRequest(key, host_key) if key else None, save
    )
    key = host.ledger.campaign(name).state.key
    return Founded(campaign=name, member=FOUNDER, token=token, key=key, url=f"{base_url}/c/{name}")
