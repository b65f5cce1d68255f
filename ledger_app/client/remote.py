"""A campaign on a server, where the caller is whoever their token says."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from ledger.core.command import Command
from ledger.domain.campaign.members import AddMember
from ledger.domain.characters.creation import AssignPlayer, CreateCharacter
from ledger.errors import Refused, Unusable
from ledger_app.client.errors import as_ledger_errors
from ledger_app.client.link import ApiCall, Audience, Here, T
from ledger_app.client.queries import segment
from ledger_app.client.two_party import Begun, Roller, wants_dice
from ledger_app.client.wire import Wire, check_key
from ledger_app.client.witness import Witness
from ledger_app.formats.markup import Format
from ledger_app.formats.posts import Played
from ledger_app.service.commands import Done


class RemoteLink:
    def __init__(
        self,
        wire: Wire,
        campaign: str,
        token: str | None,
        folder: Path,
        on_finished: Callable[[Played], None] | None = None,
    ) -> None:
        self._wire, self._token, self._on_finished = wire, token, on_finished
        self._home = f"/campaigns/{segment(campaign)}"
        self._witness = Witness(folder, self._get)
        self._roller = Roller(folder, self._witness, self._get, self._send)

    def _get(self, answer: type[T], path: str, **params: Any) -> T:
        return self._wire.send(answer, "GET", self._home + path, self._token, params)

    def _send(self, command: Command, key: str, format: Format) -> Done:
        path = f"{self._home}/commands/{command.NAME}"
        body = command.model_dump(mode="json", exclude_defaults=True)
        return self._wire.send(Done, "POST", path, self._token, {"format": format}, body, key)

    def call(self, answer: type[T], request: ApiCall, here: Callable[[Here], T]) -> T:
        self._witness.check_head()
        body = request.body and request.body.model_dump(mode="json", exclude_defaults=True)
        key = check_key(None) if request.method == "POST" else None
        path = self._home + request.path
        with as_ledger_errors():
            return self._wire.send(
                answer, request.method, path, self._token, request.params, body, key
            )

    def run(self, command: Command, key: str | None, format: Format) -> Played:
        self._witness.check_head()
        unfinished = self._roller.unfinished()
        roll = self._roller.roll_for(command, key, unfinished) if wants_dice(command) else None
        for played in self._finish([one for one in unfinished if one is not roll], format):
            if self._on_finished:
                self._on_finished(played)
        if roll:
            return self._checked(self._roller.complete(roll, format))
        return self._checked(self._send(command, check_key(key), format))

    def finish_rolls(self, format: Format) -> list[Played]:
        if unfinished := self._token and self._roller.unfinished():
            self._witness.check_head()
        return self._finish(unfinished or [], format)

    def _finish(self, rolls: list[Begun], format: Format) -> list[Played]:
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
        yield from self._wire.stream(f"{self._home}/export", self._token, {"audience": audience})
        self._witness.check_head()  # only now: after an alarm, the export is evidence
