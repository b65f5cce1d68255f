"""One campaign, as one member acts in it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ledger.core.fields import listing
from ledger.domain.campaign.members import AddMember
from ledger.domain.campaign.rules import LoadRules
from ledger.domain.catalogue import COMMANDS
from ledger.domain.characters.creation import CreateCharacter
from ledger.errors import KeyReused, NotFound, Unusable
from ledger_app.client.backend import Audience, Backend
from ledger_app.client.errors import as_ledger_errors
from ledger_app.client.formats import format_named
from ledger_app.client.packs import PackName, read_packs
from ledger_app.client.queries import CampaignQueries
from ledger_app.formats.posts import Played
from ledger_app.service import queries, seats
from ledger_app.service.operations import Operation, P, T
from ledger_app.service.passes import PassWish
from moves.model import Pack
from moves.names import fold, suggest
from projections.table import TableState


class Campaign(CampaignQueries):
    """A campaign on a database or a server. A write repeated with its `key` is done once."""

    def __init__(self, name: str, backend: Backend, token: str | None = None) -> None:
        super().__init__(name, backend)
        self.token = token

    def play(
        self,
        character: str | None,
        line: str,
        *,
        dice: Sequence[int] | None = None,
        key: str | None = None,
        format: str = "text",
    ) -> Played:
        """Act with a play line. `dice` are real dice, typed in."""
        return self.run("play", character=character, line=line, faces=dice, key=key, format=format)

    def run(
        self, command: str, /, *, key: str | None = None, format: str = "text", **fields: Any
    ) -> Played:
        """Any command of the HTTP API, by its name and with its fields."""
        name = command.replace("_", "-")
        if name not in COMMANDS:
            close = suggest(name[:100], dict.fromkeys(COMMANDS, "")) or COMMANDS
            raise NotFound(f"There is no command “{name[:60]}”. Try {listing(close)}.")
        with as_ledger_errors():
            filled = COMMANDS[name].model_validate(fields)
        return self._backend.run(filled, key, format_named(format))

    def add_character(
        self,
        name: str,
        *,
        player: str | None = None,
        playbook: str | None = None,
        description: str = "",
        stats: Mapping[str, int] | None = None,
        tracks: Mapping[str, int] | None = None,
        moves: Sequence[str] = (),
        gear: Sequence[Mapping[str, Any]] = (),
        key: str | None = None,
        format: str = "text",
    ) -> Played:
        """A GM who names a `player` that is no member's name gives them a seat as well."""
        who = {"name": name, "player": player, "playbook": playbook, "description": description}
        has = {"stats": stats or {}, "tracks": tracks or {}, "moves": moves, "gear": gear}
        markup = format_named(format)
        with as_ledger_errors():
            character = CreateCharacter.model_validate(who | has)
            member = None if player is None else AddMember(name=player)
        if member is None:
            return self._backend.run(character, key, markup)
        if not needs_a_seat(perform(self, queries.get_campaign), member.name):
            try:
                return self._backend.run(character, key, markup)
            except KeyReused:
                pass  # the first request with this key may be the one that seated them
        return self._backend.seat_and_create(member, character, key, markup)

    def load_rules(
        self,
        rules: PackName | Sequence[PackName],
        *,
        text: str = "",
        key: str | None = None,
        format: str = "text",
    ) -> Played:
        """Add packs, built in or from files, or replace those with the same ids."""
        with as_ledger_errors():
            filled = LoadRules(packs=tuple(read_packs(rules, packs_of(self))), text=text)
        return self._backend.run(filled, key, format_named(format))

    def invite(self, member: str) -> str:
        """A link that seats its holder as that member, once."""
        with as_ledger_errors():
            return perform(self, seats.ISSUE["invite"], PassWish(member=member)).link or ""

    def finish_rolls(self, *, format: str = "text") -> list[Played]:
        """Finish the two-party rolls that this machine began and was cut off from."""
        return self._backend.finish_rolls(format_named(format))

    def export(self, audience: Audience = "table") -> Iterator[bytes]:
        """The export's bytes, a stretch at a time."""
        if audience not in ("table", "gm"):
            raise Unusable("An export's audience is table or gm.")
        return self._backend.export(audience)


def needs_a_seat(table: TableState, name: str) -> bool:
    """Whether a GM names someone new. The start of a name won't do: Ana is not Anabel."""
    taken = any(name == one.id or fold(name) == fold(one.name) for one in table.members)
    return table.is_gm and not taken


def perform(
    campaign: Campaign, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    """Call any operation of the service layer, also one that has no public method."""
    return Campaign(campaign.name, campaign._backend)._read(operation, *args, **kwargs)


def packs_of(campaign: Campaign) -> list[Pack]:
    return campaign._read(queries.get_packs_in_force).packs
