"""The commands that bring a cast in, each tried on a turn that is never saved."""

from collections.abc import Iterator

from ledger.core import times
from ledger.core.command import Command
from ledger.core.event import only
from ledger.core.fields import Markup, listing
from ledger.core.sheet import Character, Item
from ledger.core.tags import type_tag
from ledger.domain.campaign.members import AddMember, Renamed
from ledger.domain.campaign.revision import bring_up_to_date
from ledger.domain.characters.advancement import LoseMove
from ledger.domain.characters.aftermath import thresholds_met
from ledger.domain.characters.creation import CharacterCreated, CreateCharacter
from ledger.domain.characters.crews import belongs_on
from ledger.domain.characters.gear import LoseGear, gear_names, written_names
from ledger.domain.characters.items import NewGear, gear_notes
from ledger.domain.characters.numbers import AdjustTrack, GainCondition
from ledger.domain.characters.sheet_fields import SetField, defined_fields
from ledger.errors import Refused, Unusable
from ledger.live_turn import LiveTurn
from ledger_app.formats.tables.grids import Cell
from ledger_app.service.cast.model import Newcomer
from ledger_app.service.cast.rows import CastRow, CastTable
from ledger_app.service.host import Reader
from moves.model import Playbook
from moves.names import fold

_THE_GM = {"gm", "dm", "mc", "the gm"}
_A_FOE = {"npc", "foe", "enemy", "monster"}


def _handle(name: str) -> str:
    """“@ana” and “Ana.” are Ana."""
    return fold(name).strip("@.") or name


class CastPlan:
    """Commands name characters and new members, since others may take the next ids meanwhile."""

    def __init__(self, gm: Reader, table: CastTable, markup: Markup | None) -> None:
        self._table, self._markup = table, markup
        self._turn = turn = LiveTurn(gm.campaign, gm.actor, times.stamp(times.now()))
        bring_up_to_date(turn)
        self.commands: list[Command] = []
        self.characters: list[Newcomer] = []
        self.already_here: list[str] = []
        self.new_members: list[str] = []
        self._members = self._members_by_name()
        here = set(self._names_of_characters())
        seen: dict[str, Cell] = {}
        for row in table.rows():
            name = fold(row.name.text)
            if name in here:
                self.already_here.append(row.name.text)
                continue
            player, moves = self._player(row), self._moves(row)
            with table.at(row.name):
                if not name:
                    raise Unusable("This character has no name.")
                if (first := seen.setdefault(name, row.name)) != row.name:
                    where = f"row {first.row}" if first.row != row.name.row else "this row"
                    raise Unusable(f"{first.text[:120]} is in {where} too. Rename or delete one.")
                self._create(row, player, moves)

    def _run(self, command: Command) -> None:
        self._turn.run(command)
        self.commands.append(command)

    def _names_of_characters(self) -> Iterator[str]:
        """Former names too, so that a character renamed since an import doesn't come again."""
        campaign = self._turn.base
        created = only(CharacterCreated, campaign.events(type_tag(CharacterCreated)))
        renamed = only(Renamed, campaign.events(type_tag(Renamed)))
        parts = [one.data.name for one in created]
        parts += [
            one.data.name for one in renamed if one.data.character in campaign.state.characters
        ]
        return map(fold, campaign.names(parts).values())

    def _members_by_name(self) -> dict[str, str]:
        members = self._turn.state.members.values()
        names = self._turn.names([part for one in members for part in one.names])
        former = [(part, one.id) for one in members for part in one.names]
        present = [(one.name, one.id) for one in members]
        return {_handle(names[part]): key for part, key in (*former, *present) if part in names}

    def _player(self, row: CastRow) -> str | None:
        """Only a whole name counts: Ana is not Anabel."""
        if row.player is None:
            return None
        name = _handle(row.player.text)
        with self._table.at(row.player):
            if name not in self._members:
                if name in _THE_GM:
                    return None
                if name in _A_FOE:
                    raise Unusable(
                        "A table brings in no foes, since all would see their numbers. Delete the "
                        "row and add this one under Foes, or write GM for one of the company."
                    )
                self._run(member := AddMember(name=row.player.text))
                self.new_members.append(member.name)
                self._members[name] = member.name
            seat = self._turn.member(self._members[name])
            if not seat.active or seat.role == "spectator":
                raise Refused(f"{row.player.text} is not a player here. Change their role first.")
            return self._members[name]
        return None

    def _moves(self, row: CastRow) -> list[str]:
        found = []
        for cell, name in row.moves:
            if not self._table.is_hopeless:
                with self._table.at(cell):
                    found.append(self._turn.rule(name[:200]).id)
        return found

    def _create(self, row: CastRow, player: str | None, moves: list[str]) -> None:
        turn, rules = self._turn, self._turn.rules
        playbook = rules.playbooks[row.playbook] if row.playbook else Playbook(name="")
        # Starting gear that is listed by its bare name keeps the pack's numbers.
        starting = {fold(one.name) for one in playbook.gear}
        listed = row.gear or []
        kept = [
            one for one in listed if fold(one.name) in starting and one == NewGear(name=one.name)
        ]
        # Nobody is created down. They fall, so that what the rules then ask for is owed.
        numbers = Character(
            "", 0, "", stats=playbook.stats | row.stats, tracks=playbook.tracks | row.tracks
        )
        fallen = {key for _, key, one in thresholds_met(numbers, rules) if one.down}
        self._run(
            create := CreateCharacter(
                name=row.name.text,
                player=player,
                playbook=row.playbook,
                stats=row.stats,
                tracks={key: value for key, value in row.tracks.items() if key not in fallen},
                moves=tuple(moves),
                gear=tuple(one for one in listed if one not in kept),
            )
        )
        name, who, notes = create.name, f"c{len(turn.state.characters)}", []

        def sheet() -> Character:
            return turn.state.characters[who]

        for key in sorted(fallen & row.tracks.keys()):
            if by := row.tracks[key] - sheet().tracks[key]:
                self._run(AdjustTrack(character=name, track=key, by=by))
        if sheet().down:
            notes.append("Is down, by these numbers.")
        for move in moves:
            if (old := rules.moves[move].move.replaces) and old in sheet().moves:
                self._run(LoseMove(character=name, move=old))
        gone = []
        for key, item in list(sheet().gear.items()) if row.gear is not None else ():
            if item.label and all(fold(item.label) != fold(one.name) for one in kept):
                self._run(LoseGear(character=name, item=gear_names(turn, sheet())[key]))
                if all(fold(item.label) != fold(one.name) for one in listed):
                    gone.append(item.label)
        if gone:
            notes.append(f"No longer has the playbook's {listing(gone, 'and')}.")
        for cell, condition in row.conditions:
            with self._table.at(cell):
                self._run(GainCondition(character=name, condition=condition))
        for cell, meaning in row.fields:
            with self._table.at(cell):
                private = True if meaning.kind == "private" else None
                words = {"field": meaning.key, "text": cell.text, "markup": self._markup}
                self._run(SetField.model_validate(words | {"character": name, "private": private}))
        self.characters.append(self._shown(sheet(), notes))

    def _shown(self, sheet: Character, notes: list[str]) -> Newcomer:
        turn, rules = self._turn, self._turn.rules
        gear, defined = written_names(turn, sheet), defined_fields(rules, sheet)
        labels = {
            key: defined[key].name if key in defined else turn.say(one.name, key)
            for key, one in sheet.fields.items()
        }
        return Newcomer(
            name=turn.name(sheet),
            player=sheet.player and turn.name(turn.state.members[sheet.player]),
            playbook=sheet.playbook and rules.playbooks[sheet.playbook].name,
            stats={one.name: sheet.stats[key] for key, one in rules.stats.items()},
            tracks={
                one.name: sheet.tracks[key]
                for key, one in rules.tracks.items()
                if belongs_on(sheet, rules, one)
            },
            moves=[rules.moves[key].move.name for key in sheet.moves],
            gear=[self._described(gear[key], item) for key, item in sheet.gear.items()],
            conditions=[
                rules.conditions[key].name if key in rules.conditions else turn.say(one.name, key)
                for key, one in sheet.conditions.items()
            ],
            fields={labels[key]: turn.say(one.text, "") for key, one in sheet.fields.items()},
            private=[labels[key] for key, one in sheet.fields.items() if one.private],
            notes=notes,
        )

    def _described(self, name: str, item: Item) -> str:
        numbers = {"uses": item.uses, "weight": item.weight, "armour": item.armour}
        notes = [
            gear_notes(item.max_damage, item.tags),
            *(f"{value} {what}" for what, value in numbers.items() if value is not None),
            item.does_label or self._turn.say(item.does, ""),
        ]
        said = ", ".join(filter(None, notes))
        return (
            name + (f" ×{item.quantity}" if item.quantity else "") + (f" ({said})" if said else "")
        )
