"""A campaign on a server, where the caller is whoever their token says."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ledger.core.command import Command
from ledger.domain.campaign.members import AddMember
from ledger.domain.characters.creation import AssignPlayer, CreateCharacter
from ledger.errors import Refused, Unusable
from ledger_app.client.api import check_key
from ledger_app.client.backend import Audience, Viewpoint
from ledger_app.client.campaign_api import CampaignApi
from ledger_app.client.errors import as_ledger_errors
from ledger_app.client.two_party import Roller, SavedRoll, wants_dice
from ledger_app.client.witness import Witness
from ledger_app.formats.markup import Format
from ledger_app.formats.posts import Played
from ledger_app.service.commands import Done
from ledger_app.service.operations import Operation, P, T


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

    def run(self, command: Command, key: str | None, format: Format) -> Played:
        self._witness.check_head()
        unfinished = self._roller.unfinished()
        roll = self._roller.roll_for(command, key, unfinished) if wants_dice(command) else None
        for played in self._finish([one for one in unfinished if one is not roll], format):
            if self._on_finished:
                self._on_finished(played)
        if roll:
            return self._checked(self._roller.complete(roll, format))
        return self._checked(self._api.send(command, check_key(key), format))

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
        made = self.run(character.model_copy(update={"player": None}), key, format)
        self.run(member, f"seat-{step}", format)
        handed = self.run(
            AssignPlayer(character=character.name, player=member.name), f"hand-{step}", format
        )
        pieces = [*made.pieces, *handed.pieces]
        summary = f"{made.summary} {handed.summary}"
        return handed.model_copy(
            update={"summary": summary, "pieces": pieces, "post": "\n\n".join(pieces)}
        )

    def export(self, audience: Audience) -> Iterator[bytes]:
        yield from self._api.export(audience)
        self._witness.check_head()  # only now: after an alarm, the export is evidence
