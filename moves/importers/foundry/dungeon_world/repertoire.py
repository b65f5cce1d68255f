"""All the moves of one import, and what they have to do with each other and with the classes."""

from collections.abc import Callable, Mapping

from pydantic import ValidationError

from moves.english import listed
from moves.errors import RulesError, quoted
from moves.importers.foundry import sentences
from moves.importers.foundry.dungeon_world.converter import UNAPPLIED_OPTION, UNPICKED, to_move
from moves.importers.foundry.dungeon_world.entries import EntryNotes
from moves.importers.foundry.dungeon_world.passives import (
    Surroundings,
    bears_on_numbers,
    outdoes,
    with_passives,
)
from moves.importers.foundry.dungeon_world.placement import by_name, place, with_placement
from moves.importers.foundry.dungeon_world.spells import Magic, with_healing
from moves.importers.foundry.items import FoundryItem
from moves.importers.foundry.markup import RichText
from moves.importers.ids import slug, unused
from moves.model import Move, Offer, Outcome, Playbook, StartingChoice


class Repertoire:
    """With no `classes`, moves come over as they stand: nothing prepares or casts a spell."""

    def __init__(
        self,
        items: list[FoundryItem],
        built_in: Mapping[str, Move],
        stats: tuple[str, ...],
        classes: frozenset[str],
        notes: list[str],
    ) -> None:
        self.built_in, self.classes, self.notes = built_in, classes, notes
        self.placed = place(items, built_in, notes)
        self.moves: dict[str, Move] = {}
        self.points = {entry.id: entry.notes for entry in self.placed}
        self.read: dict[str, list[str]] = {}  # the sentences that were acted on
        self.kept: list[str] = []  # built-in moves that only took the source's words
        named = by_name(self.placed)
        for entry in self.placed:
            try:
                move = to_move(entry.item, stats, entry.notes)
            except ValidationError:
                name = quoted(entry.item.name)
                raise RulesError(f"{name} has too much text. Shorten it.") from None
            self.moves[entry.id] = self._over_built_in(
                entry.id, with_placement(entry, move, named, built_in)
            )
        playbooks = classes | {entry.playbook for entry in self.placed if entry.playbook}
        self.around = Surroundings({**built_in, **self.moves}, playbooks)
        for key in [key for key in self.moves if key not in built_in]:
            self._read(key, self.moves[key])
        self.magic = Magic(self.moves if classes else {})
        self._settle_succession()

    def _over_built_in(self, key: str, move: Move) -> Move:
        if not (old := self.built_in.get(key)):
            return move
        rolled = [bool(one.stat or one.stats or one.roll) for one in (old, move)]
        if self.classes and rolled[0] == rolled[1] and move.stat in (None, old.stat):
            self.kept.append(key)
            self.points[key].clear()
            return old.model_copy(
                update={"trigger": "", "text": f"{move.text}\n{old.text}".strip()}
            )
        # Foundry has no phrases for recaps.
        on = {
            tier: outcome.model_copy(update={"recap": old.on.get(tier, outcome).recap})
            for tier, outcome in move.on.items()
        }
        return move.model_copy(update={"recap": old.recap, "on": on})

    def _read(self, key: str, move: Move) -> None:
        read: list[str] = []
        if move.kind == "spell":
            move, read = with_healing(move)
        elif not (move.stat or move.stats or move.roll):
            move, read = with_passives(move, self.around)
        self.moves[key], self.read[key] = move, read

    def _settle_succession(self) -> None:
        for key, move in list(self.moves.items()):
            earlier = self.moves.get(move.requires.moves[0]) if move.requires.moves else None
            if earlier and outdoes(move, earlier):
                self.moves[key] = move.model_copy(update={"replaces": move.requires.moves[0]})
            if not move.on and (freed := self.magic.freed_by(move, move.playbook)):
                swap = Outcome(loses=freed[:1], gains=freed[1:])
                self.moves[key] = move.model_copy(update={"uses": 1, "on": {"use": swap}})

    def races_of(self, playbook: str, class_name: str) -> Callable[[str, str], tuple[str, ...]]:
        """A race is a move of no playbook, so that no advance buys it and no change takes it."""

        def race_moves(name: str, text: str) -> tuple[str, ...]:
            name = f"{name} {class_name.removeprefix('The ')}"
            key = unused(slug(name) or "race", self.moves.keys() | self.built_in.keys())
            self._read(key, Move(name=name, kind="playbook", group="Race", text=text))
            freed = self.magic.freed_by(self.moves[key], playbook)
            return (key, freed[1]) if freed else (key,)

        return race_moves

    def playbooks(self, classes: Mapping[str, Playbook]) -> dict[str, Playbook]:
        """The classes with their moves, and a playbook for each class that only moves name."""
        names = {one.playbook: one.class_name for one in self.placed if one.playbook}
        bare = {key: Playbook(name=name) for key, name in names.items() if key not in classes}
        if classes and bare:
            self.notes.append(
                f"These have moves but no class among the files, and so no HP, damage or gear of "
                f"their own: {listed([one.name for one in bare.values()], 'and')}."
            )
        return {key: self._with_moves(key, one) for key, one in {**classes, **bare}.items()}

    def _with_moves(self, key: str, playbook: Playbook) -> Playbook:
        groups: dict[str, list[str]] = {"": []}
        for entry in self.placed:
            if entry.starts and entry.playbook == key:
                groups.setdefault(entry.item.text("moveGroup"), []).append(entry.id)
        spells, steps = self.magic.beginnings(key)
        given = (*groups.pop(""), *spells)
        for group, members in groups.items():
            if key not in self.classes:
                point = f"it is one choice of the group {quoted(group)}, so the GM grants it."
                for member in members:
                    self.points[member].append(point)
                continue
            offers = (Offer(name=self.moves[one].name, moves=(one,)) for one in members)
            taken = [step.id for step in (*playbook.choices, *steps)]
            name = "Starting move"
            steps.append(StartingChoice(id=unused("move", taken), name=name, options=(*offers,)))
        return playbook.model_copy(update={"moves": given, "choices": (*playbook.choices, *steps)})

    def note_doubts(self, doubts: EntryNotes) -> None:
        replaced = [key for key in self.moves if key in self.built_in and key not in self.kept]
        succeeding = [key for key, move in self.moves.items() if move.replaces]
        building = [
            key for key, one in self.moves.items() if one.requires.moves and not one.replaces
        ]
        lists = {
            "These keep the built-in move's results and effects, with Foundry's description: {}. "
            "Check any that you had changed in Foundry.": self.kept,
            "These take the place of built-in moves, and of what those do to a sheet: {}. "
            "Delete one from the pack to keep the built-in move.": replaced,
            "These do more of what the move that they require does, and so replace it: {}.": (
                succeeding
            ),
            "Foundry has one field for both requires and replaces, read here as requires. Add "
            "`replaces` where one of these takes the earlier move away: {}.": building,
        }
        self.notes += [note.format(listed(keys, "and")) for note, keys in lists.items() if keys]
        if any(one.kind == "spell" and one.size is None for one in self.moves.values()):
            self.notes.append(
                "The table keeps track of which spells are prepared, unless they are imported with "
                "their class and its moves to prepare and cast them."
            )
        for key, move in self.moves.items():
            if key not in self.kept:
                label = move.name[:80] + f" ({key})" * (key != slug(move.name))
                doubts.add(label, *self._points_on(key, move))

    def _points_on(self, key: str, move: Move) -> list[str]:
        read = [*self.read.get(key, ()), *self.magic.read.get(key, ())]
        settled = [quoted(sentence, 160) for sentence in read]
        settled += [UNPICKED] * bool(move.prepares) + [UNAPPLIED_OPTION] * bool(move.releases)
        points = [
            point for point in self.points.get(key, ()) if not any(map(point.endswith, settled))
        ]
        texts = [one.text for one in move.options] + [one.text for one in move.on.values()]
        lines = "\n".join([move.text, *texts]).splitlines()
        unread = (one for one in sentences.sentences(RichText((*lines,))) if one not in read)
        # A line that only offers Foundry's dice repeats a sentence above it.
        said = (one for one in unread if not one.rpartition(":")[0].endswith(("roll", "Dice")))
        if not any("table" in point for point in points) and any(map(bears_on_numbers, said)):
            points.append("its text has a bonus, dice or the like that the table applies.")
        return points
