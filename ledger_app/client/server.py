"""A server that someone runs with `pbp serve`, and its campaigns."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from hashlib import sha256
from pathlib import Path

from ledger.application import campaign_name
from ledger.core.command import Command
from ledger.domain.campaign.members import AddMember
from ledger.domain.characters.creation import AssignPlayer, CreateCharacter
from ledger.errors import Refused, Unusable
from ledger_app.client import memory
from ledger_app.client.api import ApiClient, check_key
from ledger_app.client.arguments import PackName, read_packs, segment
from ledger_app.client.backend import Audience, Viewpoint
from ledger_app.client.campaign import Campaign
from ledger_app.client.campaign_api import CampaignApi
from ledger_app.client.errors import as_ledger_errors
from ledger_app.client.two_party import Roller, SavedRoll, wants_dice
from ledger_app.client.witness import MEMORY, Witness
from ledger_app.formats.markup import Format
from ledger_app.formats.posts import Played
from ledger_app.service.campaigns import Founded, NewCampaign
from ledger_app.service.commands import Done
from ledger_app.service.directory import CampaignEntry, Campaigns
from ledger_app.service.operations import Operation, P, T
from ledger_app.service.passes import Admitted, Joining


class RemoteBackend:
    """A backend that checks a server's signatures, and makes every roll two-party."""

    def __init__(
        self, api: CampaignApi, folder: Path, on_finished: Callable[[Played], None] | None = None
    ) -> None:
        self._api, self._on_finished = api, on_finished
        self._witness = Witness(folder, api)
        self._roller = Roller(folder, self._witness, api)

    def call(
        self, operation: Operation[P, T], seen: Viewpoint, /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        self._witness.check_head()
        with as_ledger_errors():
            return self._api.call(operation, seen, *args, **kwargs)

    def run(self, command: Command, /, *, key: str | None, format: Format) -> Played:
        self._witness.check_head()
        unfinished = self._roller.unfinished()
        roll = self._roller.roll_for(command, key, unfinished) if wants_dice(command) else None
        for played in self._finish([one for one in unfinished if one is not roll], format):
            if self._on_finished:
                self._on_finished(played)
        if roll:
            return self._checked(self._roller.complete(roll, format))
        return self._checked(self._api.send(command, key, format))

    def finish_rolls(self, format: Format) -> list[Played]:
        if unfinished := self._api.token and self._roller.unfinished():
            self._witness.check_head()
        return self._finish(unfinished or [], format)

    def _finish(self, rolls: list[SavedRoll], format: Format) -> list[Played]:
        finished = []
        for roll in rolls:
            with suppress(Refused, Unusable):  # voided meanwhile, or never allowed
                finished.append(self._checked(self._roller.complete(roll, format)))
        return finished

    def _checked(self, done: Done) -> Played:
        played = Played(**{name: getattr(done, name) for name in Played.model_fields})
        self._witness.check_receipt(played)
        return played

    def seat_and_create(
        self, member: AddMember, character: CreateCharacter, key: str | None, format: Format
    ) -> Played:
        """A server takes one command a request, so the one that the rules may refuse goes first."""
        key = check_key(key)
        step = sha256(key.encode()).hexdigest()
        unowned = character.model_copy(update={"player": None})
        handover = AssignPlayer(character=character.name, player=member.name)
        made = self.run(unowned, key=key, format=format)
        self.run(member, key=f"seat-{step}", format=format)
        handed = self.run(handover, key=f"hand-{step}", format=format)
        pieces = [*made.pieces, *handed.pieces]
        summary = f"{made.summary} {handed.summary}"
        return handed.model_copy(
            update={"summary": summary, "pieces": pieces, "post": "\n\n".join(pieces)}
        )

    def export(self, audience: Audience) -> Iterator[bytes]:
        yield from self._api.export(audience)
        self._witness.check_head()  # only now: after an alarm, the export is evidence


class Server(AbstractContextManager["Server"]):
    """A connection to a server. `token` is a member's or a host key; a public campaign needs none.

    `on_finished` is told of each interrupted roll that a later write finishes first.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        state_dir: str | os.PathLike[str] | None = None,
        on_finished: Callable[[Played], None] | None = None,
    ) -> None:
        self._client, self._token = ApiClient(url), token
        self._state_dir, self._on_finished = state_dir, on_finished
        self.url = self._client.url

    def close(self) -> None:
        self._client.close()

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
        api = CampaignApi(self._client, name, token)
        return Campaign(name, RemoteBackend(api, folder, self._on_finished), token)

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
        made = self._client.send(Founded, "POST", "/campaigns", self._token, body=form)
        self.forget(made.campaign)  # any earlier campaign of that name is gone
        return self._campaign(made.campaign, made.token)

    def join(self, campaign: str, invite: str, *, label: str = "") -> Campaign:
        """Use an invite up. The campaign comes with its member's `token`."""
        name = campaign_name(campaign)
        with as_ledger_errors():
            form = Joining(invite=invite, label=label)
        path = f"/campaigns/{segment(name)}/join"
        seat = self._client.send(Admitted, "POST", path, None, body=form)
        return self._campaign(name, seat.token)

    def forget(self, campaign: str) -> None:
        """Drop the remembered key and checkpoint. Evidence and saved rolls stay."""
        folder = memory.folder_for(self.url, campaign_name(campaign), self._state_dir)
        (folder / MEMORY).unlink(missing_ok=True)


connect = Server
