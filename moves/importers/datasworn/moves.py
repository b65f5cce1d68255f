"""Datasworn's moves as the pack's."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from moves.importers.datasworn.clauses import Suffering, Vocabulary, is_mechanical
from moves.importers.datasworn.index import SwornIndex
from moves.importers.datasworn.markup import BULLET, MACRO, name_of, one_line, plain
from moves.importers.datasworn.notes import Doubt
from moves.importers.datasworn.passages import SwornPassage, sentences_of
from moves.importers.datasworn.schema import SwornCondition, SwornMove, SwornRollOption
from moves.importers.datasworn.sheet import MOMENTUM, RANKS, TICKS, WEAPON_HARM, SwornSheet
from moves.importers.doubts import Doubts
from moves.importers.ids import slug
from moves.model import Move, Outcome, RandomTable

_RESULT = re.compile(r"^\s*On an? _*(?:strong hit|weak hit|miss)_*,\s*", re.IGNORECASE)
_FIRST_RESULT = re.compile(r"\bOn (?:an? )?_*(?:strong hit|hit)", re.IGNORECASE)
_TRIGGER = re.compile(r"\A[^_\n]*__.+?__[^,.\n]*,?\s*")
_RANKS_IT = re.compile(r"\b(?:set the|give [\w ]+ (?:a|and)|choose a) rank\b")
_MAY_MARK = re.compile(r"you may (mark progress[^.\n]*)")
_FOR_AN_ALLY = re.compile(r" \(or the ally[^()]*\)|(?<=take) or give(?: up to)?")
_LOSS = re.compile(r"(?<!they )suffer -(?:1 )?([a-z]+) (?:equal to|for)\b")


def suffering_of(move: SwornMove, sheet: SwornSheet) -> Suffering | None:
    """What it takes, if it is a move for losing as much of a meter as the story calls for."""
    before = one_line(_before_the_dice(move))
    found = _LOSS.search(sentences_of(before)[0])
    if not (found and (track := sheet.meters.get(found[1]))):
        return None
    overflows = track != MOMENTUM and "any remaining" in before
    return Suffering(name_of(move.name), track, bool(move.outcomes), overflows)


def rolls_rank(move: SwornMove) -> bool:
    options = [option for one in move.trigger.conditions for option in one.roll_options]
    return [(one.key, one.value) for one in options] == [(k, n) for n, k in enumerate(RANKS, 1)]


def _before_the_dice(move: SwornMove) -> str:
    return _FIRST_RESULT.split(move.text, maxsplit=1)[0] if move.outcomes else move.text


@dataclass
class SwornGame:
    """All that a move may refer to. Every id is given before any move is read."""

    sheet: SwornSheet
    doubts: Doubts
    moves: SwornIndex = field(default_factory=SwornIndex)
    assets: SwornIndex = field(default_factory=SwornIndex)
    oracles: SwornIndex = field(default_factory=SwornIndex)
    tables: dict[str, RandomTable] = field(default_factory=dict)
    suffering: dict[str, Suffering] = field(default_factory=dict)
    controls: dict[str, dict[str, str]] = field(default_factory=dict)  # tracks, by asset and key
    lasting: set[str] = field(default_factory=set)  # kinds of progress whose rank is rolled

    def words(self, asset: str = "") -> Vocabulary:
        """Where an asset's meter has the name of the sheet's, a text could mean either."""
        own = self.controls.get(asset, {})
        meters = {**own, **self.sheet.meters}
        clear = {word: key for word, key in meters.items() if own.get(word, key) == key}
        return Vocabulary(self.sheet, self.moves, self.suffering, clear)

    def numbers(self, option: SwornRollOption, asset: str = "") -> list[str]:
        """The stats or tracks that a way to roll may mean."""
        key, sheet = slug(option.key), self.sheet
        if option.using in ("stat", "condition_meter"):
            return [key] if key in sheet.stats or key in sheet.tracks else []
        if option.using == "asset_option":
            return list(sheet.stats)
        if own := self.controls.get(asset, {}).get(key):
            return [own] if option.using != "attached_asset_control" else []
        if not option.using.endswith("asset_control"):
            return []
        among = self.assets.matching(*option.assets) if option.assets else self.controls
        return [self.controls[one][key] for one in among if key in self.controls[one]]


@dataclass
class SwornMoveReader:
    game: SwornGame
    move: SwornMove
    kind: str | None = None  # of the progress tracks that its category deals in
    asset: str = ""

    def read(self) -> dict[str, Move]:
        """By what follows the move's id: nothing, and a word for each further way to roll it."""
        move, doubts = self.move, self.game.doubts
        name = name_of(move.name)
        base: dict[str, Any] = {"trigger": one_line(move.trigger.text).rstrip(".…")}
        tables = [self.game.tables[key].name for key in self._tables()]
        base["text"] = plain(
            _before_the_dice(move) + f"\n\nTables: {'; '.join(tables)}." * bool(tables)
        )
        ways = dict(self._ways()) if move.roll_type != "no_roll" else {}
        if not ways:
            if move.roll_type != "no_roll":
                doubts.add(Doubt.NOT_ROLLED, name)
                return {"": Move(**base | {"name": name, "text": plain(move.text)})}
            return {"": self._finished(name, base, {"use": self._use(move.text)})}
        if move.roll_type == "action_roll" and not move.allow_momentum_burn:
            doubts.add(Doubt.NO_BURNING, name)
        found = {}
        if self.kind and (marks := _MAY_MARK.search(_before_the_dice(move))):
            found[""] = self._finished(name, base, {"use": self._use(marks[1])})
            ways = {way or "rolled": roll for way, roll in ways.items()}
        elif self._has_more_before_the_dice():
            doubts.add(Doubt.BEFORE_THE_ROLL, name)
        for way, roll in ways.items():
            called = name_of(name, way) if found else name
            on = self._outcomes(alone="your own" in way)
            found[slug(way, 20) if found else ""] = self._finished(called, base | roll, on)
        if len(found) > 1:
            doubts.add(Doubt.SPLIT, " / ".join(one.name for one in found.values()))
        return found

    def _ways(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """The words for each way that it is rolled, with that way's keys of a `Move`."""
        move, game = self.move, self.game
        if move.roll_type == "progress_roll":
            yield from [("", {"roll": "progress"})] if self.kind else []
            return
        if self.kind and rolls_rank(move):
            yield "", {"stat": "rank"}
            return
        options = [option for one in move.trigger.conditions for option in one.roll_options]
        if move.roll_type == "special_track":
            named = (slug(one.using).removesuffix(end) for one in options for end in ("", "-track"))
            for key in (key for key in dict.fromkeys(named) if key in game.sheet.tracks):
                yield key.replace("-", " "), {"roll": f"{key.replace('-', '_')}/{TICKS}"}
            return
        fixed = [one for one in move.trigger.conditions if one.method in ("highest", "lowest")]
        free = [one for one in move.trigger.conditions if one not in fixed]
        if stats := self._stats(free):
            yield "", {"stats": stats} if stats[1:] else {"stat": stats[0]}
        for one in fixed:
            if stats := self._stats([one]):
                roll = {"stats": stats, "takes": one.method} if stats[1:] else {"stat": stats[0]}
                yield one_line(one.text) or one.method, roll

    def _stats(self, conditions: list[SwornCondition]) -> list[str]:
        options = [option for one in conditions for option in one.roll_options]
        meant = [self.game.numbers(option, self.asset) for option in options]
        if any(len(keys) != 1 for keys in meant) and any(meant):
            self.game.doubts.add(Doubt.ANY_STAT, name_of(self.move.name))
        return list(dict.fromkeys(key for keys in meant for key in keys))

    def _tables(self) -> list[str]:
        own = self.move.oracles
        named = [one.id for one in own.values()] if isinstance(own, dict) else own
        return self.game.oracles.matching(*named, *MACRO.findall(self.move.text))

    def _words(self) -> Vocabulary:
        words = self.game.words(self.asset)
        shown = self.game.oracles.matching(*MACRO.findall(self.move.text))
        tables = {key: self.game.tables[key].name for key in shown or self._tables()}
        return replace(words, tables=tables, on_a_track=bool(self.kind))

    def _read(self, text: str, words: Vocabulary) -> Outcome:
        passage = SwornPassage(words)
        outcome = passage.outcome(text)
        if not passage.whole:
            self.game.doubts.add(Doubt.OUTCOME, name_of(self.move.name))
        return outcome

    def _use(self, text: str) -> Outcome:
        """To make a move with no roll is to do what it allows. Its text is the move's own."""
        if self.game.sheet.xp_a_box and "fill a box" in self.move.trigger.text:
            return Outcome(text="The ledger gives this XP by itself, as each box fills.")
        text = _MAY_MARK.sub(r"\1", _TRIGGER.sub("", text))
        return self._read(text, self._words()).model_copy(update={"text": ""})

    def _outcomes(self, alone: bool) -> dict[str, Outcome]:
        words, on = self._words(), {}
        ends = self.move.roll_type == "progress_roll" and self.kind not in self.game.lasting
        # A track that a hit starts is opened before the dice, so a miss must end it.
        unmade = self._ranks_it_on_a_hit()
        for key in ("strong_hit", "weak_hit", "miss"):
            text = (
                _RESULT.sub("", self.move.outcomes[key].text) if key in self.move.outcomes else ""
            )
            outcome = self._read(_FOR_AN_ALLY.sub("", text) if alone else text, words)
            changes: dict[str, Any] = {}
            if (ends and (key != "miss" or "rank" not in text)) or (unmade and key == "miss"):
                changes["closes"] = True
            if isinstance(outcome.progress, int) and re.match(r"inflict \+\d harm", text):
                changes["progress"] = f"{WEAPON_HARM.replace('-', '_')}+{outcome.progress}"
            on[key.replace("_", "-")] = outcome.model_copy(update=changes if self.kind else {})
        return on

    def _ranks_it(self, text: str) -> bool:
        sentences = (one for line in plain(text).splitlines() for one in sentences_of(line))
        said = (one.lower() for one in sentences if not one.startswith("If "))
        return bool(self.kind) and any(map(_RANKS_IT.search, said))

    def _ranks_it_on_a_hit(self) -> bool:
        best = self.move.outcomes.get("strong_hit")
        return bool(best and self._ranks_it(best.text))

    def _has_more_before_the_dice(self) -> bool:
        lines = _TRIGGER.sub("", _before_the_dice(self.move)).splitlines()
        coded = (self._words().coded(BULLET.sub("", line)) for line in lines)
        rest = (re.sub(r"roll \+|choose|^(?:\w+ \w+: \d.*)", "", line) for line in coded)
        return any(map(is_mechanical, rest))

    def _finished(self, name: str, fields: Mapping[str, Any], on: dict[str, Outcome]) -> Move:
        opens = self._ranks_it(_before_the_dice(self.move)) or self._ranks_it_on_a_hit()
        effects = [one for outcome in on.values() for one in (outcome, *outcome.options)]
        tracked = (
            opens
            or fields.get("roll") == "progress"
            or fields.get("stat") == "rank"
            or any(one.progress or one.closes or "rank" in str(one.tracks) for one in effects)
        )
        return Move(
            **fields,
            name=name,
            progress=(self.kind,) if tracked and self.kind else (),
            opens=opens,
            on={key: outcome for key, outcome in on.items() if outcome != Outcome()},
        )
