"""The ledger: an `eventsourcing` application that turns each request into one atomic save."""

import hashlib
import hmac
import random
import re
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NoReturn

from eventsourcing.application import Application
from eventsourcing.persistence import Mapper, NotSupportedError
from eventsourcing.utils import Environment, EnvType
from pydantic import ValidationError

from ledger.core import revisions, times
from ledger.core.command import Command
from ledger.core.event import AnyEvent
from ledger.core.fields import FOUNDER
from ledger.date_watch import DateWatch
from ledger.domain.campaign.revision import bring_up_to_date
from ledger.domain.campaign.rules import LoadRules
from ledger.domain.campaign.settings import Found
from ledger.domain.lines.play import Play
from ledger.domain.rolls.roll import FinishRoll, Roll
from ledger.errors import KeyReused, NotFound, Refused, Unusable, in_plain_words
from ledger.live_turn import LiveTurn
from ledger.persistence import open_store
from ledger.persistence.campaign import StoredCampaign
from ledger.persistence.errors import Conflict, Unavailable
from ledger.persistence.event_stores import (
    SNAPSHOTS_ARE_AUTOMATIC,
    CampaignEventStore,
    CampaignMapper,
    SnapshotStore,
)
from ledger.persistence.factory import StoreFactory
from ledger.persistence.rebuilder import Progress
from ledger.persistence.repository import KEPT_IN_MEMORY, CampaignRepository
from ledger.persistence.rows import Append, EventRow, Record, RequestRow
from ledger.proof.canonical import canonical_trusted
from ledger.proof.checkpoints import Signer, new_signing_key
from moves.errors import RulesError, printable
from moves.model import Pack
from moves.packs.loader import load

MAX_KEY = 255
MAX_COMMANDS = 1000
RETRY_SECONDS = 10
_CAMPAIGN_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,62}")


@dataclass(frozen=True, slots=True)
class Written:
    """The events that a request wrote, and the campaign with them in it."""

    campaign: StoredCampaign
    events: Sequence[AnyEvent]
    repeated: bool = False  # an earlier request with the same key wrote them
    append: Append | None = None  # as it was stored just now, which saves reading it back

    @property
    def seq(self) -> int:
        return self.events[-1].seq


def campaign_name(typed: str) -> str:
    """The name as it stands in addresses: “Glass Marsh” is glass-marsh."""
    return "-".join(typed.lower().split())


def check_campaign_name(typed: str) -> str:
    name = campaign_name(typed)
    if not _CAMPAIGN_NAME.fullmatch(name):
        raise Unusable(
            "A campaign's name goes in its addresses: up to 63 letters a to z, digits and "
            "hyphens. Its title can be anything."
        )
    return name


@lru_cache(maxsize=KEPT_IN_MEMORY)
def _stored_name(typed: str) -> str:
    """A name that no campaign could have never reaches the database."""
    name = campaign_name(typed)
    if not _CAMPAIGN_NAME.fullmatch(name):
        raise NotFound(f"There is no campaign “{printable(name[:80])}”.")
    return name


class Ledger(Application[str]):
    """All the campaigns in one database, each an aggregate whose id is its name.

    Threads may share a ledger, and processes its database. `store` is its recorder.
    """

    events: CampaignEventStore
    _repository: CampaignRepository

    def __init__(
        self, db: str | Path, clock: Callable[[], datetime] = times.now, *, as_it_is: bool = False
    ) -> None:
        """`as_it_is` opens it only for a backup, which then needs no room on its disk."""
        self.store, self.clock = open_store(db, as_it_is=as_it_is), clock
        self.date_watch = DateWatch()
        super().__init__()

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        # Without os.environ, where another application's settings could redirect or recode ours.
        return Environment(name, {StoreFactory.IS_SNAPSHOTTING_ENABLED: "yes"})

    def construct_factory(self, env: Environment) -> StoreFactory:
        return StoreFactory(env, self.store)

    def construct_mapper(self) -> Mapper[str]:
        return self.factory.mapper(mapper_class=CampaignMapper)

    def construct_event_store(self) -> CampaignEventStore:
        return CampaignEventStore(self.mapper, self.recorder)

    def construct_snapshot_store(self) -> SnapshotStore:
        return SnapshotStore(self.mapper, self.factory.aggregate_recorder("snapshots"))

    def construct_repository(self) -> CampaignRepository:
        return CampaignRepository(self.events, self.snapshots, self.store)

    def take_snapshot(self, *_: object, **__: object) -> NoReturn:
        raise NotSupportedError(SNAPSHOTS_ARE_AUTOMATIC)

    def __del__(self) -> None:
        """Leave the store open for any campaign that outlives its ledger."""

    def campaigns(self) -> list[str]:
        return self.store.campaigns()

    def campaign(self, name: str) -> StoredCampaign:
        """The campaign as it stands now. Raises NotFound."""
        return self._repository.current(_stored_name(name))

    def known_name(self, typed: str) -> str:
        """A campaign's name as it is stored, without opening the campaign. Raises NotFound."""
        if self.store.signing_key(name := _stored_name(typed)) is None:
            raise NotFound(f"There is no campaign “{name}”.")
        return name

    def create(
        self,
        name: str,
        rules: Sequence[str | Path | Pack],
        *,
        title: str = "",
        gm_name: str = "GM",
        public: bool = False,
        records: Sequence[Record] = (),
    ) -> Written:
        """Found a campaign, whose GM is `m1`. A string in `rules` may name a file on this machine.

        `records`, such as the GM's first token, are saved in the same transaction.
        """
        slug, packs = check_campaign_name(name), _packs(rules)
        origin, key = f"pbp/{secrets.token_hex(16)}", new_signing_key()
        signer = Signer(origin, key)
        empty = self._repository.empty(slug, signer)
        turn = LiveTurn(empty, FOUNDER, times.stamp(self.clock()))
        title = title.strip() or name
        try:
            found = Found(
                origin=origin,
                key=signer.verifier_key,
                title=title,
                gm_name=gm_name,
                public=public,
                revision=revisions.CURRENT,
            )
            load_rules = LoadRules(packs=packs)
        except ValidationError as error:
            raise Unusable(in_plain_words(error)) from error
        turn.run(found)
        turn.run(load_rules)
        turn.side_rows.signing_key = key
        turn.side_rows.records += records
        try:
            return self._save(turn)
        except Conflict as error:
            raise Refused(
                f"There is already a campaign called {slug}. Pick another name."
            ) from error

    def execute(
        self, campaign: str, actor: str, *commands: Command, key: str | None = None
    ) -> Written:
        """Carry out the commands as the member `actor`: all of them, or none.

        Repeating a request with its `key` gives the events that it first wrote. A two-party roll
        needs no key, since its commitment and its seed each name one request.
        """
        if not commands:
            raise Unusable("There is nothing to do. Give at least one command.")
        if len(commands) > MAX_COMMANDS:
            raise Unusable(f"A request holds at most {MAX_COMMANDS:,} commands. Send fewer.")
        name, request = _stored_name(campaign), _request(actor, commands, key)
        arrived = time.monotonic()
        deadline, pause = arrived + RETRY_SECONDS, 0.002
        with self._repository.lock(name):
            # Or each writer in the queue would wait out a locked database in turn.
            if self.store.failed_since(arrived):
                raise Unavailable("The database has just failed another write. Try again soon.")
            while True:
                base = self._repository.current(name)
                if request and (repeat := self._repeat(base, *request)):
                    return repeat
                try:
                    return self._save(self._decided(base, actor, commands, request))
                except Conflict as error:
                    # Another worker wrote first. Decide again on what it wrote.
                    if time.monotonic() > deadline:
                        raise Unavailable("The campaign is very busy. Try again.") from error
                    time.sleep(random.uniform(0, pause))
                    pause = min(pause * 2, 0.1)

    def written(self, campaign: str, actor: str, key: str) -> Written | None:
        """What the member's request with that key wrote, whatever it asked for."""
        name = _stored_name(campaign)
        first = self.store.request(name, _request_key(actor, "key", key))
        return self._as_first_written(self._repository.current(name), first) if first else None

    def _turn(self, base: StoredCampaign, actor: str) -> LiveTurn:
        turn = LiveTurn(base, actor, times.stamp(self.clock()))
        bring_up_to_date(turn)
        turn.answer_from = turn.seq
        return turn

    def _decided(
        self,
        base: StoredCampaign,
        actor: str,
        commands: Sequence[Command],
        request: tuple[str, bytes] | None,
    ) -> LiveTurn:
        turn = self._turn(base, actor)
        for command in commands:
            turn.run(command)
        if not turn.answer:
            raise Refused("That is already so. Nothing was changed.")
        if request:
            turn.side_rows.request = RequestRow(*request, turn.answer_from, turn.state.seq)
        return turn

    def _save(self, turn: LiveTurn) -> Written:
        answer = turn.aggregate.pending[-len(turn.answer) :]
        rows = [EventRow(one.event.seq, one.event.type, one.body) for one in answer]
        self.save(turn.aggregate, side_rows=turn.side_rows)
        campaign = self._repository.publish(turn.base, turn.aggregate)
        if (leap := campaign.state.leap) and leap.seq > turn.base.state.seq:
            self.date_watch.note_leap(campaign.name, leap)
        self.date_watch.compare(campaign.name, campaign.state.at, turn.now)
        return Written(campaign, turn.answer, append=replace(turn.side_rows, events=rows))

    def _repeat(self, base: StoredCampaign, key: str, fingerprint: bytes) -> Written | None:
        first = self.store.request(base.name, key)
        if first is None:
            return None
        if first.fingerprint != fingerprint:
            raise KeyReused(
                "That key was used for a different request. Use a new key for this one."
            )
        written = self._as_first_written(base, first)
        if any(one.data.erased() or one.data.forgets() for one in written.events):
            self.store.finish_erasures(base.name)
        return written

    def _as_first_written(self, base: StoredCampaign, first: RequestRow) -> Written:
        if first.last > base.state.seq:
            base = self._repository.current(base.name)
        return Written(base, base.events(after=first.first - 1, upto=first.last), repeated=True)

    @contextmanager
    def batch(self, campaign: str) -> Iterator[LiveTurn]:
        """Many commands in one commit, for scripts that own the database.

        Set the turn's `actor` and `at`, call `run`, and read `state`. An error discards them all.
        """
        name = _stored_name(campaign)
        with self._repository.lock(name):
            base = self._repository.current(name)
            turn = self._turn(base, next(filter(base.state.is_gm, base.state.members)))
            yield turn
            if turn.answer:
                self._save(turn)

    def rebuild(self, campaign: str, progress: Progress | None = None) -> None:
        """Make the campaign's snapshots, index and tree again from its events. Play goes on."""
        self._repository.rebuild(name := _stored_name(campaign), progress)
        self.store.words.rebuild(name)


def _packs(rules: Sequence[str | Path | Pack]) -> tuple[Pack, ...]:
    packs: list[Pack] = []
    for one in rules:
        try:
            packs += [one] if isinstance(one, Pack) else load(one, known=packs)
        except RulesError as error:
            raise Unusable(str(error)) from error
    if not packs:
        raise Unusable("A campaign needs at least one rule pack, such as west-marches.")
    return tuple({pack.id: pack for pack in packs}.values())


def _request(actor: str, commands: Sequence[Command], key: str | None) -> tuple[str, bytes] | None:
    if key is not None and not (0 < len(key) <= MAX_KEY and key.isprintable()):
        raise Unusable(f"An idempotency key is 1 to {MAX_KEY} printable characters.")
    match commands[-1]:
        case _ if key:
            scope, unique = "key", key
        case Roll(client_commit=str(unique)) | Play(client_commit=str(unique)):
            scope = "client_commit"
        case FinishRoll(client_seed=unique):
            scope = "client_seed"
        case _:
            return None
    sent = [[one.NAME, one.model_dump(mode="json", exclude_defaults=True)] for one in commands]
    body = canonical_trusted(sent)
    # The key salts it and is not kept, so the database can't confirm a guess at erased words.
    digest = hmac.digest(key.encode(), body, "sha256") if key else hashlib.sha256(body).digest()
    return _request_key(actor, scope, unique), digest


def _request_key(actor: str, scope: str, unique: str) -> str:
    # Hashed, so that a seed sent to the wrong roll is never stored.
    return f"{actor}:{scope}:{hashlib.sha256(unique.encode()).hexdigest()}"
