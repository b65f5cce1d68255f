"""A server that someone runs with `pbp serve`."""

import os
from collections.abc import Callable, Sequence
from typing import Self

from ledger.application import campaign_name
from ledger_app.client import memory
from ledger_app.client.api import ApiClient, check_key
from ledger_app.client.backend import segment
from ledger_app.client.campaign import Campaign
from ledger_app.client.campaign_api import CampaignApi
from ledger_app.client.errors import as_ledger_errors
from ledger_app.client.packs import PackName, read_packs
from ledger_app.client.remote import RemoteBackend
from ledger_app.client.witness import MEMORY
from ledger_app.formats.posts import Played
from ledger_app.service.campaigns import Founded, NewCampaign
from ledger_app.service.directory import CampaignEntry, Campaigns
from ledger_app.service.passes import Admitted, Joining


class Server:
    """A connection to a server, with a member's token, a host key or neither."""

    def __init__(
        self,
        url: str,
        token: str | None,
        state_dir: str | os.PathLike[str] | None,
        on_finished: Callable[[Played], None] | None,
    ) -> None:
        self._client, self._token = ApiClient(url), token
        self._state_dir, self._on_finished = state_dir, on_finished
        self.url = self._client.url

    def close(self) -> None:
        self._client.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def campaigns(self) -> list[CampaignEntry]:
        """The public ones or, with a host key, all."""
        page = Campaigns(items=[], next="")
        found: list[CampaignEntry] = []
        while page.next is not None:
            params = {"cursor": page.next, "limit": 200}
            page = self._client.send(Campaigns, "GET", "/campaigns", self._token, params)
            found += page.items
        return found

    def campaign(self, name: str) -> Campaign:
        return self._campaign(campaign_name(name), self._token)

    def _campaign(self, name: str, token: str | None) -> Campaign:
        folder = memory.folder_for(self.url, name, self._state_dir)
        return Campaign(
            name,
            RemoteBackend(CampaignApi(self._client, name, token), folder, self._on_finished),
            token,
        )

    def create(
        self,
        name: str,
        rules: PackName | Sequence[PackName],
        *,
        title: str = "",
        gm_name: str = "GM",
        public: bool = False,
    ) -> Campaign:
        """Needs a host key. The campaign comes with its GM's `token`, which is shown this once."""
        with as_ledger_errors():
            packs = tuple(read_packs(rules))
            form = NewCampaign(name=name, rules=packs, title=title, gm_name=gm_name, public=public)
        body = form.model_dump(mode="json", exclude_defaults=True)
        made = self._client.send(
            Founded, "POST", "/campaigns", self._token, body=body, key=check_key(None)
        )
        self.forget(made.campaign)  # any earlier campaign of that name is gone
        return self._campaign(made.campaign, made.token)

    def join(self, campaign: str, invite: str, *, label: str = "") -> Campaign:
        """Use an invite up. The campaign comes with its member's `token`."""
        name = campaign_name(campaign)
        with as_ledger_errors():
            body = Joining(invite=invite, label=label).model_dump()
        path = f"/campaigns/{segment(name)}/join"
        seat = self._client.send(Admitted, "POST", path, None, body=body, key=check_key(None))
        return self._campaign(name, seat.token)

    def forget(self, campaign: str) -> None:
        """Drop the remembered key and checkpoint. Evidence and saved rolls stay."""
        folder = memory.folder_for(self.url, campaign_name(campaign), self._state_dir)
        (folder / MEMORY).unlink(missing_ok=True)


def connect(
    url: str,
    token: str | None = None,
    *,
    state_dir: str | os.PathLike[str] | None = None,
    on_finished: Callable[[Played], None] | None = None,
) -> Server:
    """`token` is a member's or a host key; a public campaign can be read with none.

    `on_finished` is told of each interrupted roll that a later write finishes first.
    """
    return Server(url, token, state_dir, on_finished)
