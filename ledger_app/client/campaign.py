"""One campaign, as one member reads it and acts in it."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from datetime import date
from functools import wraps
from typing import Any, Concatenate, Self, TypeVar

from ledger.application import campaign_name
from ledger.core.fields import listing
from ledger.domain.campaign.members import AddMember
from ledger.domain.campaign.rules import LoadRules
from ledger.domain.catalogue import COMMANDS
from ledger.domain.characters.creation import CreateCharacter
from ledger.errors import KeyReused, NotFound, Unusable
from ledger_app.client.arguments import PackName, format_named, game_files, read_packs, segment
from ledger_app.client.backend import NOW, Audience, Backend, Viewpoint
from ledger_app.client.errors import as_ledger_errors
from ledger_app.formats.posts import Played, Post
from ledger_app.formats.tables.grids import read_table
from ledger_app.formats.threads.files import ThreadFile
from ledger_app.mail import subscriptions
from ledger_app.service import imports, queries, rule_imports
from ledger_app.service.cast import operations as cast
from ledger_app.service.cast.model import CastFile, CastImport
from ledger_app.service.operations import Operation, P, T
from ledger_app.service.passes import ISSUE, PassWish
from moves.model import Pack
from moves.names import fold, suggest
from projections.recap import Recap, length_named
from projections.table import TableState

_Page = TypeVar("_Page", Recap, queries.RecapPost)


def _method(query: Operation[P, T]) -> Callable[Concatenate["Campaign", P], T]:
    """A method that calls the query, and has its parameters and its description."""

    @wraps(query.function)
    def read(self: "Campaign", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._read(query, *args, **kwargs)

    return read


class Campaign:
    """A campaign on a database or a server. A write repeated with its `key` is done once."""

    def __init__(self, name: str, backend: Backend, token: str | None = None) -> None:
        self.name, self.token = campaign_name(name), token
        self._backend, self._seen = backend, NOW

    def play(
        self,
        character: str | None,
        line: str,
        *,
        dice: Sequence[int] | None = None,
        markup: str | None = None,
        key: str | None = None,
        format: str = "text",
    ) -> Played:
        """Act with a play line. `dice` are real dice, typed in."""
        fields = {"character": character, "line": line, "faces": dice, "markup": markup}
        return self.run("play", key=key, format=format, **fields)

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
        return self._backend.run(filled, key=key, format=format_named(format))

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
        choices: Mapping[str, Sequence[str]] | None = None,
        markup: str | None = None,
        key: str | None = None,
        format: str = "text",
    ) -> Played:
        """A GM who names a `player` that is no member's name gives them a seat as well."""
        who = {"name": name, "player": player, "playbook": playbook, "description": description}
        has = {"stats": stats or {}, "tracks": tracks or {}, "moves": moves, "gear": gear}
        dialect = format_named(format)
        with as_ledger_errors():
            character = CreateCharacter.model_validate(
                who | has | {"choices": choices or {}, "markup": markup}
            )
            member = None if player is None else AddMember(name=player)
        if member is None:
            return self._backend.run(character, key=key, format=dialect)
        if not needs_a_seat(perform(self, queries.get_campaign), member.name):
            with suppress(KeyReused):  # the first request with this key may have seated them
                return self._backend.run(character, key=key, format=dialect)
        return self._backend.seat_and_create(member, character, key, dialect)

    def import_cast(
        self,
        file: str | os.PathLike[str] | bytes,
        *,
        dry_run: bool = False,
        sheet: str | None = None,
        columns: Mapping[str, str] | None = None,
        markup: str | None = None,
    ) -> CastImport:
        """Every character of a spreadsheet or CSV file, given by its path or its bytes, or none."""
        data = file if isinstance(file, bytes) else read_table(file)
        how = {"dry_run": dry_run, "sheet": sheet, "columns": columns or {}, "markup": markup}
        with as_ledger_errors():
            form = CastFile.model_validate(how | {"content": CastFile.content_of(data)})
        return perform(self, cast.import_cast, form)

    def add_npc(
        self,
        name: str,
        *,
        description: str = "",
        hp: int | None = None,
        armour: int | None = None,
        damage: int | str | None = None,
        max_damage: int | None = None,
        count: int | None = None,
        tags: Sequence[str] | None = None,
        moves: str | Sequence[str] = (),
        template: str | None = None,
        region: str | None = None,
        danger: bool = False,
        hidden: bool = False,
        hide_numbers: bool = False,
        markup: str | None = None,
        key: str | None = None,
        format: str = "text",
    ) -> Played:
        """A foe, or anyone else whom the GM plays. `template` is one that a pack lists."""
        fields: dict[str, Any] = {"name": name, "description": description, "template": template}
        fields |= {"hp": hp, "armour": armour, "damage": damage, "max_damage": max_damage}
        fields |= {"count": count, "tags": tags, "region": region, "danger": danger}
        fields |= {"hidden": hidden, "hide_numbers": hide_numbers, "markup": markup}
        fields["moves"] = moves if isinstance(moves, str) else "\n".join(moves)
        return self.run("add-npc", key=key, format=format, **fields)

    def set_field(
        self,
        character: str,
        field: str,
        text: str,
        *,
        add: bool = False,
        list: bool | None = None,
        private: bool | None = None,
        markup: str | None = None,
        key: str | None = None,
        format: str = "text",
    ) -> Played:
        """Write in a field of a character's sheet or a foe's. No text clears it."""
        words = {"character": character, "field": field, "text": text, "markup": markup}
        shape = {"add": add, "list": list, "private": private}
        return self.run("set-field", key=key, format=format, **words, **shape)

    def load_rules(
        self,
        rules: PackName | Sequence[PackName],
        *,
        text: str = "",
        markup: str | None = None,
        key: str | None = None,
        format: str = "text",
    ) -> Played:
        """Add packs, built in or from files, or replace those with the same ids."""
        with as_ledger_errors():
            packs = tuple(read_packs(rules, packs_of(self)))
            filled = LoadRules.model_validate({"packs": packs, "text": text, "markup": markup})
        return self._backend.run(filled, key=key, format=format_named(format))

    def import_rules(
        self,
        path: str | os.PathLike[str],
        *,
        credit: str = "",
        licence: str = "",
        dry_run: bool = False,
    ) -> rule_imports.RulesImport:
        """Make a pack from a folder, a file or a zip for Foundry VTT or Datasworn, and load it."""
        with as_ledger_errors():
            name, files = game_files(path)
            wish = rule_imports.RulesToImport(
                files=files, name=name, credit=credit, licence=licence, dry_run=dry_run
            )
        return perform(self, rule_imports.import_rules, wish)

    def edit(
        self,
        event: int,
        text: str,
        *,
        markup: str | None = None,
        field: str | None = None,
        key: str | None = None,
        format: str = "text",
    ) -> Played:
        """New words for an event. With no `markup`, they are written as the old were."""
        words = {"text": text, "markup": markup, "field": field}
        return self.run("edit", event=event, key=key, format=format, **words)

    def summarise(
        self,
        event: int,
        text: str,
        *,
        markup: str | None = None,
        key: str | None = None,
        format: str = "text",
    ) -> Played:
        """The line that recaps use for an event's words."""
        return self.run("summarise", event=event, text=text, markup=markup, key=key, format=format)

    def steer_recap(
        self,
        event: int,
        how: str,
        text: str = "",
        *,
        markup: str | None = None,
        key: str | None = None,
        format: str = "text",
    ) -> Played:
        """`how` is pin, omit or, with `text`, reword."""
        steer = {"event": event, "how": how, "text": text, "markup": markup}
        return self.run("steer-recap", key=key, format=format, **steer)

    def introduce_recap(
        self,
        session: int,
        text: str,
        *,
        markup: str | None = None,
        key: str | None = None,
        format: str = "text",
    ) -> Played:
        """The GM's opening for a session's recap."""
        opening = {"session": session, "text": text, "markup": markup}
        return self.run("introduce-recap", key=key, format=format, **opening)

    def import_thread(
        self,
        files: ThreadFile | list[ThreadFile],
        *,
        authors: Mapping[str, str] | None = None,
        gm: str | Sequence[str] = (),
        leave_out: str | Sequence[str] = (),
        address: str = "",
        dry_run: bool = False,
    ) -> imports.ThreadImport:
        """Make saved forum pages the story. Each file is a path, or a name and its bytes.

        `authors` gives characters by forum name. `gm` and `leave_out` are forum names.
        """
        with as_ledger_errors():
            pages = imports.saved_pages(files if isinstance(files, list) else [files])
            wish = imports.ThreadToImport(
                files=pages,
                authors=dict(authors or {}),
                gm=(gm,) if isinstance(gm, str) else tuple(gm),
                leave_out=(leave_out,) if isinstance(leave_out, str) else tuple(leave_out),
                address=address,
                dry_run=dry_run,
            )
        return perform(self, imports.import_thread, wish)

    def away(
        self,
        until: date | str,
        *,
        member: str | None = None,
        key: str | None = None,
        format: str = "text",
    ) -> Played:
        """`until` is the day of the return: a date, or words such as "Monday"."""
        day = f"{until:%Y-%m-%d}" if isinstance(until, date) else until
        return self.run("away", until=day, member=member, key=key, format=format)

    def back(
        self, *, member: str | None = None, key: str | None = None, format: str = "text"
    ) -> Played:
        """End an absence early."""
        return self.run("back", member=member, key=key, format=format)

    def correct_dates(
        self, today: date | str, *, key: str | None = None, format: str = "text"
    ) -> Played:
        """Bring the dates back after a clock that was ahead. `today` is a check on the clock."""
        day = f"{today:%Y-%m-%d}" if isinstance(today, date) else today
        return self.run("correct-dates", today=day, key=key, format=format)

    def invite(self, member: str) -> str:
        """A link that seats its holder as that member, once."""
        with as_ledger_errors():
            return perform(self, ISSUE["invite"], PassWish(member=member)).link or ""

    def mail(self) -> subscriptions.MailStatus:
        """How your own e-mail stands."""
        return perform(self, subscriptions.get_mail)

    def ask_for_mail(self, address: str) -> subscriptions.MailStatus:
        """The address is sent a link, and nothing else until that confirms it."""
        with as_ledger_errors():
            wish = subscriptions.MailWish(address=address)
        return perform(self, subscriptions.ask_for_mail, wish)

    def set_notices(self, on: bool) -> subscriptions.MailStatus:
        """Stop notices by e-mail, or start them again."""
        with as_ledger_errors():
            wish = subscriptions.NoticesWish(on=on)
        return perform(self, subscriptions.set_notices, wish)

    def erase_address(self, member: str | None = None) -> None:
        """Delete your e-mail address for good or, as a GM, a member's."""
        perform(self, subscriptions.erase_address, member)

    def finish_rolls(self, *, format: str = "text") -> list[Played]:
        """Finish the two-party rolls that this machine began and was cut off from."""
        return self._backend.finish_rolls(format_named(format))

    def export(self, audience: Audience = "table") -> Iterator[bytes]:
        """The export's bytes, a stretch at a time."""
        if audience not in ("table", "gm"):
            raise Unusable("An export's audience is table or gm.")
        return self._backend.export(audience)

    def seen(self, *, at: int | str | None = None, by: str | None = None) -> Self:
        """The campaign as of an event or a date, and as `table` or a member sees it."""
        other, before = copy(self), self._seen
        other._seen = Viewpoint(before.at if at is None else at, before.by if by is None else by)
        return other

    def _read(self, query: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        for name, value in query.signature.bind(*args, **kwargs).arguments.items():
            if query.place_of(query.signature.parameters[name]) == "path":
                segment(value)  # a database refuses what no address could carry, as a server does
        return self._backend.call(query, self._seen, *args, **kwargs)

    table = _method(queries.get_campaign)
    rules = _method(queries.get_rules)
    random_table = _method(queries.get_random_table)
    blank_cast = _method(cast.get_blank_cast)
    characters = _method(queries.list_characters)
    crews = _method(queries.list_crews)
    sheet = _method(queries.get_sheet)
    causes = _method(queries.list_causes)
    moves = _method(queries.list_moves)
    advances = _method(queries.list_advances)
    choices = _method(queries.list_choices)
    npcs = _method(queries.list_npcs)
    npc = _method(queries.get_npc)
    fights = _method(queries.list_fights)
    world = _method(queries.get_world)
    region = _method(queries.get_region)
    secrets = _method(queries.list_secrets)
    waiting = _method(queries.get_waiting)
    quiet = _method(queries.list_quiet_players)
    sessions = _method(queries.list_sessions)
    expeditions = _method(queries.list_expeditions)
    log = _method(queries.search_log)
    event = _method(queries.get_log_entry)
    wordings = _method(queries.list_wordings)
    erasure = _method(queries.preview_erasure)
    rolls = _method(queries.list_rolls)
    roll = _method(queries.get_roll)
    story = _method(queries.get_story)
    luck = _method(queries.get_dice_statistics)

    def sheet_post(self, character: str, *, format: str = "text") -> Post:
        return self._read(queries.write_sheet_post, character, format_named(format))

    def npc_post(self, npc: str, *, format: str = "text") -> Post:
        return self._read(queries.write_npc_post, npc, format_named(format))

    def fight_post(self, character: str | None = None, *, format: str = "text") -> Post:
        return self._read(queries.write_fight_post, character, format_named(format))

    def region_post(self, region: str, *, format: str = "text") -> Post:
        return self._read(queries.write_region_post, region, format_named(format))

    def waiting_post(self, member: str | None = None, *, format: str = "text") -> Post:
        return self._read(queries.write_waiting_post, member, format_named(format))

    def story_post(self, seq: int, *, format: str = "text") -> Post:
        return self._read(queries.write_story_post, seq, format_named(format))

    def recap(
        self,
        *,
        session: int | None = None,
        expedition: str | None = None,
        character: str | None = None,
        region: str | None = None,
        since: int | str | None = None,
        mine: bool = False,
        length: str = "standard",
    ) -> Recap:
        """All of it, however many pages that takes."""
        of = {"session": session, "expedition": expedition, "character": character}
        pages = list(self.recap_pages(**of, region=region, since=since, mine=mine, length=length))
        chapters = [chapter for one in pages for chapter in one.chapters]
        return pages[-1].model_copy(update={"chapters": chapters})

    def recap_post(
        self,
        *,
        session: int | None = None,
        expedition: str | None = None,
        character: str | None = None,
        region: str | None = None,
        since: int | str | None = None,
        mine: bool = False,
        length: str = "standard",
        format: str = "text",
    ) -> Post:
        of = {"session": session, "expedition": expedition, "character": character}
        scope = of | {"region": region, "since": since, "mine": mine, "length": length}
        pages = list(self.recap_post_pages(format=format, **scope))
        pieces, last = [piece for one in pages for piece in one.pieces], pages[-1]
        return Post(receipt=last.receipt, link=last.link, post="\n\n".join(pieces), pieces=pieces)

    def recap_pages(self, **scope: Any) -> Iterator[Recap]:
        """What `recap` gives, with one page in memory at a time."""
        return self._pages(queries.get_recap, **scope)

    def recap_post_pages(self, *, format: str = "text", **scope: Any) -> Iterator[Post]:
        """What `recap_post` gives, with one page in memory at a time."""
        return self._pages(queries.write_recap_post, format=format_named(format), **scope)

    def _pages(
        self,
        query: Operation[..., _Page],
        *,
        since: int | str | None = None,
        length: str = "standard",
        **scope: Any,
    ) -> Iterator[_Page]:
        scope |= {"since": None if since is None else str(since), "length": length_named(length)}
        page = self._read(query, **scope)
        yield page
        while page.next is not None:
            page = self._read(query, cursor=page.next, **scope)
            yield page


def needs_a_seat(table: TableState, name: str) -> bool:
    """Whether a GM names someone new. The start of a name won't do: Ana is not Anabel."""
    taken = any(name == one.id or fold(name) == fold(one.name) for one in table.members)
    return table.is_gm and not taken


def perform(
    campaign: Campaign, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    """Call any operation, also one with no public method, on the campaign as it is now."""
    return Campaign(campaign.name, campaign._backend)._read(operation, *args, **kwargs)


def packs_of(campaign: Campaign) -> list[Pack]:
    return campaign._read(queries.get_packs_in_force).packs
