"""The roller's side of a two-party roll. Each step is on disk before the next is taken."""

import secrets
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json

from ledger.core.command import Command
from ledger.core.fields import TABLE
from ledger.domain.lines.play import Play
from ledger.domain.lines.words import split_line
from ledger.domain.rolls.events import RollDeclared, RollResolved
from ledger.domain.rolls.roll import FinishRoll, Roll
from ledger.errors import KeyReused, Refused, Unusable
from ledger.proof.dice import SEED_BYTES, client_commit
from ledger_app.client import memory
from ledger_app.client.api import check_key
from ledger_app.client.backend import NOW, Viewpoint
from ledger_app.client.campaign_api import CampaignApi
from ledger_app.client.declarations import departures, fell_fairly
from ledger_app.client.errors import NeverSent, Unreachable
from ledger_app.client.witness import Witness
from ledger_app.formats.markup import Format
from ledger_app.service import queries
from ledger_app.service.commands import Done
from ledger_app.service.errors import Unauthenticated
from ledger_app.service.passes import get_own_seat
from ledger_app.service.stream import Inclusion
from moves.errors import RulesError
from moves.packs.rulebook import Rulebook

OPEN, FINISHED = "open-rolls", "finished-rolls"


class SavedRoll(BaseModel):
    """A roll as this machine keeps it. `declared` is there once it has passed its checks."""

    member: str
    key: str
    command: str
    fields: dict[str, Any]
    seed: str
    declared: Inclusion | None = None

    @property
    def asked(self) -> Play | Roll:
        return (Play if self.command == Play.NAME else Roll).model_validate(self.fields)

    @property
    def file_name(self) -> str:
        return f"{sha256(f'{self.member} {self.key}'.encode()).hexdigest()[:32]}.json"


def wants_dice(command: Command) -> bool:
    if not isinstance(command, Play | Roll) or command.faces is not None or command.client_commit:
        return False
    return isinstance(command, Roll) or split_line(command.line).verb in ("roll", "use")


class Roller:
    """The client's side of two-party rolls, including those that were cut off."""

    def __init__(self, folder: Path, witness: Witness, api: CampaignApi) -> None:
        self._open, self._finished = folder / OPEN, folder / FINISHED
        self._witness, self._api = witness, api

    def _member(self) -> str:
        return self._api.call(get_own_seat).member.id

    def unfinished(self) -> list[SavedRoll]:
        found = [memory.recall(path, SavedRoll) for path in sorted(self._open.glob("*.json"))]
        member = self._member() if found else None
        return [one for one in found if one and one.member == member]

    def roll_for(self, command: Command, key: str | None, unfinished: list[SavedRoll]) -> SavedRoll:
        """The roll that this request repeats, or else a new one."""
        fields = command.model_dump(mode="json", exclude_defaults=True)
        for one in unfinished:
            if one.asked == command and key in (None, one.key):
                return one
        seed, member = secrets.token_hex(SEED_BYTES), self._member()
        new = SavedRoll(
            member=member, key=check_key(key), command=command.NAME, fields=fields, seed=seed
        )
        kept = (
            memory.recall(one / new.file_name, SavedRoll) for one in (self._open, self._finished)
        )
        first = next(filter(None, kept), new)
        if first.asked != command:
            raise KeyReused("That key was used for a different roll. Use a new key for this one.")
        return first

    def complete(self, roll: SavedRoll, format: Format) -> Done:
        """From wherever it got to. The server answers a repeated step as it did the first time."""
        path = self._open / roll.file_name
        begun_before = path.exists()
        memory.save(path, to_json(roll))
        try:
            done = self._steps(roll, path, format)
        except Unreachable as error:
            if isinstance(error, NeverSent) and not begun_before and roll.declared is None:
                path.unlink(missing_ok=True)
                raise
            raise Unreachable(
                f"{error} Your roll is saved, and the next run finishes it."
            ) from None
        self._put_away(roll)
        return done

    def _put_away(self, roll: SavedRoll) -> None:
        memory.save(self._finished / roll.file_name, to_json(roll))
        (self._open / roll.file_name).unlink(missing_ok=True)

    def _step(self, roll: SavedRoll, command: Command, key: str, format: Format) -> Done:
        try:
            return self._api.send(command, key, format)
        except Unauthenticated:
            raise  # the same member can go on with a new token
        except (Refused, Unusable, KeyReused):
            if roll.declared:  # voided meanwhile; what was signed is kept
                self._put_away(roll)
            (self._open / roll.file_name).unlink(missing_ok=True)
            raise

    def _steps(self, roll: SavedRoll, path: Path, format: Format) -> Done:
        seed, shown = bytes.fromhex(roll.seed), roll.declared
        if shown is None:
            committed = roll.asked.model_copy(update={"client_commit": client_commit(seed)})
            done = self._step(roll, committed, roll.key, format)
            if (shown := done.declared) is None:
                if done.dice or any(one.event.type == RollDeclared.TYPE for one in done.events):
                    raise self._halt(roll, "The server rolled without your seed.", done)
                return done  # a move with no dice, or one that waits for its dangers
        leaf = self._witness.check_included(shown)
        declared, rules = self._as_asked(roll, shown)
        roll.declared = shown
        memory.save(path, to_json(roll))
        finish = FinishRoll(declared=shown.event.seq, client_seed=roll.seed)
        done = self._step(roll, finish, f"finish-{path.stem}", format)
        # An amendment of another roll may follow the dice.
        falls = (one.event.seq for one in done.events if one.event.type == RollResolved.TYPE)
        fell = self._api.call(queries.prove_inclusion, NOW, next(falls, done.seq))
        self._witness.check_included(fell)
        try:
            resolved = RollResolved.model_validate_json(to_json(fell.event.data))
            fair = resolved.declared == shown.event.seq
            fair = fair and fell_fairly(declared, leaf, seed, resolved, rules, done)
        except (ValueError, RulesError):
            fair = False
        if not fair:
            cause = f"The dice of roll #{shown.event.seq} don't follow from its seeds."
            raise self._halt(roll, cause, {"resolved": fell, "answer": done})
        return done

    def _track(self, declared: RollDeclared, seq: int) -> str:
        """The name of the progress track that a roll is declared on."""
        if (track := declared.progress) is None:
            return ""
        sheet = self._api.call(queries.get_sheet, Viewpoint(at=seq), character=track.owner)
        return next((one.name for one in sheet.progress if one.id == track.id), "")

    def _as_asked(self, roll: SavedRoll, shown: Inclusion) -> tuple[RollDeclared, Rulebook]:
        event, commit = shown.event, client_commit(bytes.fromhex(roll.seed))
        ours = {"trust": "two-party", "client_commit": commit}.items() <= event.data.items()
        if not ours or (event.type, event.actor) != (RollDeclared.TYPE, roll.member):
            raise self._halt(roll, "The server declared a roll that is not yours.", shown)
        packs = self._api.call(queries.get_packs_in_force, Viewpoint(at=event.seq)).packs
        cast = self._api.call(queries.list_characters, Viewpoint(at=event.seq))
        met = Viewpoint(at=event.seq, by=TABLE)
        # Asked only where it matters, since an older server has no such list.
        foes = self._api.call(queries.list_npcs, met) if event.data.get("against") else []
        try:
            declared, rules = RollDeclared.model_validate_json(to_json(event.data)), Rulebook(packs)
            names, track = {one.id: one.name for one in cast}, self._track(declared, event.seq)
            wrong = departures(roll.asked, declared, rules, names, foes, track)
        except (ValueError, RulesError, Unusable):
            wrong = ["form"]
        if wrong:
            cause = f"Roll #{event.seq} is not the roll you asked for: see its {', '.join(wrong)}."
            raise self._halt(roll, f"{cause} Your seed was not sent. Ask the GM to void it.", shown)
        return declared, rules

    def _halt(self, roll: SavedRoll, cause: str, shown: object) -> Exception:
        """The roll is set aside, so that play can go on once the GM has ruled on it."""
        self._put_away(roll)
        asked = roll.model_dump(exclude={"seed"})
        return self._witness.alarm(cause, asked=asked, shown=shown)
