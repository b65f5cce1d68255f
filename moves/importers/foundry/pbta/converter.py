"""Foundry's moves as a pack's moves."""

from dataclasses import dataclass, field

from moves.importers.foundry import sentences
from moves.importers.foundry.items import text_of
from moves.importers.foundry.markup import RichText, one_line
from moves.importers.foundry.pbta.known_games import KnownGame
from moves.importers.foundry.pbta.outcomes import OutcomeReader
from moves.importers.foundry.pbta.phrases import Phrases
from moves.importers.foundry.pbta.placement import PlacedItem
from moves.importers.foundry.pbta.rolls import RollReader, moves_named
from moves.importers.foundry.pbta.sheet import GameSheet, tier_id
from moves.importers.foundry.pbta.values import Table, filled, table, whole
from moves.names import fold

_BY_HAND = "Some of what these do to a roll or a sheet is left to the table"
_LISTS = {"choose": "options", "ask": "questions", "hold": "spends"}
_INHERITED = ("on", "needs_target", *_LISTS.values())


@dataclass
class MoveWords:
    description: RichText
    choices: RichText
    results: dict[str, RichText] = field(default_factory=dict)

    @property
    def body(self) -> RichText:
        repeated = fold(self.choices.text()) in fold(self.description.text())
        return self.description if repeated else self.description + self.choices


class MoveConverter:
    def __init__(self, sheet: GameSheet, game: KnownGame, phrases: Phrases) -> None:
        self.sheet, self.game, self.phrases = sheet, game, phrases
        self.module, self.doubts, self.rolls = sheet.module, sheet.doubts, RollReader(sheet)
        self.moves: dict[str, Table] = {}
        self.common: dict[str, str] = {}  # the names of the rolled moves that everyone has
        self.copies: dict[str, list[str]] = {}  # by id, the moves that are it with another stat
        self._by_hits: dict[tuple[str, ...], str] = {}

    def convert(self, placed: list[PlacedItem]) -> None:
        for one in sorted(placed, key=lambda one: one.kind not in ("basic", "special")):
            self.moves[one.id] = self._move(one)

    def _words(self, one: PlacedItem) -> MoveWords:
        item, passage = one.item, self.module.passage
        description = passage(item.text("description"), item.name)
        words = MoveWords(description, passage(item.text("choices"), item.name))
        for key, result in table(item.fields.get("moveResults")).items():
            if not (said := passage(text_of(result), item.name)):
                continue
            if (tier := tier_id(key)) in self.sheet.tiers:
                words.results[tier] = words.results.get(tier, RichText()) + said
            else:
                label = self.module.label(result, "label") or one_line(key)
                words.description += RichText((f"{label}:",)) + said
                self.doubts.add("A result with no known totals is kept as text", item.name)
        return words

    def _move(self, one: PlacedItem) -> Table:
        item, words = one.item, self._words(one)
        body, kind = words.body, item.text("moveType")
        types = self.sheet.move_types
        group = self.module.label(types, kind, "label") or self.module.label(types, kind)
        move = filled(name=item.name, kind=one.kind, playbook=one.playbook, text=body.text())
        move |= filled(group=not one.playbook and (group or one_line(kind)[:60].capitalize()))
        if uses := whole(item.fields, "uses"):
            move["uses"] = max(1, min(uses, 100))
        if wanted := one_line(item.text("requiresMove")):
            move["text"] = f"{body.text()}\nRequires: {wanted[:200]}".strip()
            self.doubts.add("The table sees to what these require", item.name)
        if alters := not words.results and self._alteration(body):
            move["alters"] = alters
            self.doubts.add("These change another move's stat, as in “roll MOVE with …”", item.name)
        if item.text("rollType") or not alters:
            move |= self.rolls.roll(item, body, bool(words.results))
        rolled = bool(move.keys() & {"stat", "stats", "roll"})
        hits = tuple(fold(words.results.get(tier, RichText()).prose) for tier in self._hits)
        if rolled and one.kind in ("basic", "special"):
            self.common[one.id] = item.name
            self._by_hits.setdefault(hits, one.id)
        elif rolled and (original := self._original(move, hits)):
            return self._copy(one.id, move, original)
        lists = words.choices.lists or words.description.lists
        reader = OutcomeReader(one.id, self.phrases, lists[0] if len(lists) == 1 else ())
        if rolled:
            move["on"] = self._results(words, reader, item.name)
        elif not alters:
            move["on"] = filled(use=reader.used(body))
        _share_lists(move)
        patch = self.game.moves.get(one.id, {})
        if reader.shared_is_offered and not wanted:
            move["text"] = body.text(without=reader.shared)
        if reader.by_hand and not patch:
            self.doubts.add(_BY_HAND, item.name)
        return self.game.patched(one.id, move)

    @property
    def _hits(self) -> list[str]:
        return self.sheet.tiers[:-1]

    def _alteration(self, body: RichText) -> Table:
        """The reading of "roll+Hot instead of +Cool when you act under fire"."""
        text = body.prose
        stats = self.rolls.named(text)
        if (
            len(stats) != 1
            or stats[0] not in self.sheet.stats
            or sentences.split_results(body)[0].keys() - {"miss"}
        ):
            return {}
        moves = moves_named(text, self.common)
        if not moves and (old := self.rolls.replaced(text)):
            moves = [key for key in self.common if self.moves[key].get("stat") == old]
        return {"moves": moves, "stat": stats[0]} if moves else {}

    def _original(self, move: Table, hits: tuple[str, ...]) -> str:
        """The basic move that this one speaks of, and whose results it repeats or relies on."""
        if len(altered := move.get("alters", {}).get("moves", ())) == 1:
            return str(altered[0])
        if not (any(hits) and (original := self._by_hits.get(hits))):
            return ""
        said = fold(move.get("text", ""))
        telling = [word for word in fold(self.common[original]).split() if len(word) > 3]
        return original if any(word in said for word in telling) else ""

    def _copy(self, key: str, move: Table, original: str) -> Table:
        """The move as the basic move that it is, rolled with another stat."""
        self.copies.setdefault(original, []).append(key)
        self.doubts.add("These are basic moves with another stat, and play as such", move["name"])
        shared = {name: one for name, one in self.moves[original].items() if name in _INHERITED}
        move = self.game.patched(key, move | shared)
        if "stat" in move and "cost" not in move:
            move["alters"] = {"move": original, "stat": move["stat"]}
        return move

    def _results(self, words: MoveWords, reader: OutcomeReader, name: str) -> Table:
        results = words.results
        if results:
            results = _with_every_hit(results)
            reader.passes_over(words.body.prose.replace("hold", ""))
        else:
            results, strange = sentences.split_results(words.description)
            reader.by_hand |= bool(strange)
            if results:
                self.doubts.add("The results of these were cut out of their descriptions", name)
        *hits, miss = self.sheet.tiers
        on: Table = {}
        lower = {"text": "As the move describes."}
        for tier in reversed(hits):
            if tier in results:
                on[tier] = lower = reader.outcome(results[tier])
            elif tier not in ("full", "partial"):
                on[tier] = lower  # a 12+ is a 10+ unless the move says more
            else:
                on[tier] = {"text": "As the move describes."}
                self.doubts.add("These don't say what follows from each hit", name)
        usual = {"text": "The GM makes a move.", "gm_move": True}
        on[miss] = reader.outcome(results[miss]) if miss in results else usual
        for tier, effects in self.game.pack.get("every", {}).items():
            if tier in on and on[tier].get("tracks") == effects.get("tracks"):
                on[tier].pop("tracks", None)  # the game gives it already, on every move
        return {tier: on[tier] for tier in self.sheet.tiers}


def _with_every_hit(results: dict[str, RichText]) -> dict[str, RichText]:
    """What one field says happens "on a hit" belongs in the other too."""
    shared = dict(results)
    for tier, other in (("full", "partial"), ("partial", "full")):
        also = sentences.split_results(results.get(other, RichText()))[0].get(tier)
        own = results.get(tier, RichText())
        if also and fold(also.prose)[:20] not in fold(own.prose):
            shared[tier] = also + own
    return shared


def _share_lists(move: Table) -> None:
    """Give the move the list that its results have in common, so that it is written once."""
    for count, name in _LISTS.items():
        picking = [one for one in move.get("on", {}).values() if count in one and "options" in one]
        if picking and all(one["options"] == picking[0]["options"] for one in picking):
            move[name] = picking[0]["options"]
            for outcome in picking:
                outcome.pop("options", None)
