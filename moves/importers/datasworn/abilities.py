"""What an asset's ability does to other moves, from its enhancements and its first trigger."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from moves.importers.datasworn.clauses import MOVE, clauses_of, effects_of, is_mechanical
from moves.importers.datasworn.markup import one_line
from moves.importers.datasworn.moves import SwornGame
from moves.importers.datasworn.passages import sentences_of, shaped
from moves.importers.datasworn.schema import SwornAbility, SwornAsset, SwornEnhancement
from moves.model import Alteration, Amendment, Effects, Move, Outcome
from moves.packs.outcomes import merged

_TRIGGERS = re.compile(r"\b(?:when|whenever|if) (?:you|your)\b|^you may\b")
_GOES_ON = re.compile(r"^(?:(?:if|when) you do\b[^,]*, |then, |(?=on a (?:strong |weak )?hit, ))")
_ON_A = re.compile(r"on a (strong hit|weak hit|hit|miss)$")
# The bonus turns on more than the trigger, or is one of several.
_UNSURE = re.compile(
    r"\bscore an?\b|\bchoose\b|\bafter (?:you )?roll|\ball(?:y|ies)\b|\bcount an?\b"
)
_ACTION_DICE = 3


@dataclass
class SwornAbilityReader:
    """`whole` is false once a mechanic has been left as text."""

    game: SwornGame
    moves: Mapping[str, Move]  # all that it may alter
    key: str  # the asset's id
    asset: SwornAsset
    ability: SwornAbility
    whole: bool = True
    modifier: int = 0
    rerolls: bool = False
    price: list[Effects] = field(default_factory=list)
    on: dict[str, list[Effects]] = field(default_factory=dict)

    def read(self) -> dict[str, Any]:
        """Its keys of a `Move`. There are none where nothing could be read."""
        words = self.game.words(self.key)
        lines = (line for line in self.ability.text.splitlines() if line.strip())
        sentences = [words.coded(one) for line in lines for one in sentences_of(line)]
        start = next((at for at, one in enumerate(sentences) if _TRIGGERS.search(one)), None)
        if start is None or _UNSURE.search(first := sentences[start]):
            return {}
        end = start + 1
        while end < len(sentences) and _GOES_ON.match(sentences[end]):
            end += 1
        enhancements, targets = self._targets(first)
        said = [first, *(_GOES_ON.sub("", one) for one in sentences[start + 1 : end])]
        if not enhancements or any(map(_UNSURE.search, said)):
            return {}
        self.whole = not any(map(is_mechanical, sentences[:start] + sentences[end:]))
        self.whole &= {*re.findall(MOVE, first)} <= {*targets, *self.game.suffering}
        stat = self._stat(enhancements)
        for sentence in said:
            self._sentence(sentence, targets, sentence is first, stat)
        return self._keys(enhancements, targets, stat, " ".join(said))

    def _targets(self, sentence: str) -> tuple[list[SwornEnhancement], list[str]]:
        """The enhancements that the sentence tells of, and their rolled moves. None: any move."""
        linked = set(re.findall(MOVE, sentence))
        found = [
            (one, [key for key in self.game.moves.matching(*one.enhances) if key in self.moves])
            for one in self.ability.enhance_moves
            if one.roll_type != "no_roll"
        ]
        told = [pair for pair in found if linked.intersection(pair[1])]
        if not told and found and not (found[0][0].enhances and linked & self._unenhanced(found)):
            told = found[:1]
        keys = dict.fromkeys(key for _, keys in told for key in keys)
        targets = [key for key in keys if _is_rolled(self.moves[key])]
        if any(one.enhances for one, _ in told) and not targets:
            return [], []
        return [one for one, _ in told], targets

    def _unenhanced(self, found: list[tuple[SwornEnhancement, list[str]]]) -> set[str]:
        """A link to a suffer move is a cost, and not a trigger."""
        return self.moves.keys() - self.game.suffering.keys() - {k for _, ks in found for k in ks}

    def _stat(self, enhancements: list[SwornEnhancement]) -> str | None:
        conditions = [one for each in enhancements for one in each.trigger.conditions]
        options = [option for one in conditions for option in one.roll_options]
        keys = {key for option in options for key in self.game.numbers(option, self.key)}
        everywhere = all(one.roll_options for one in conditions)
        return keys.pop() if len(keys) == 1 and everywhere else None

    def _sentence(self, sentence: str, targets: list[str], first: bool, stat: str | None) -> None:
        tracked = bool(targets) and all(self.moves[key].progress for key in targets)
        words, result = replace(self.game.words(self.key), on_a_track=tracked), ""
        sentence = re.sub(r" ?\((?:decide )?before rolling\)", "", sentence)
        triggered = not first
        for clause in clauses_of(sentence):
            clause = clause.removeprefix("may ")
            if found := _ON_A.fullmatch(clause):
                result, triggered = found[1], True
                continue
            if triggered and re.match(r"(?:if|when|or|on|unless)\b", clause):
                self.whole = False
                return
            found = _ON_A.search(clause)
            when, clause = (found[1], clause[: found.start() - 1]) if found else (result, clause)
            effects = effects_of(clause, words)
            if not when and (found := re.fullmatch(r"add \+(\d)", clause)):
                self.modifier += int(found[1])
            elif not when and clause == "reroll any dice":
                self.rerolls = True
            elif effects and when and not effects.forward:
                self.on.setdefault(when.replace(" ", "-"), []).append(effects)
            elif effects and _is_a_loss(effects):
                self.price.append(effects)
            else:
                # The links of the trigger are no effects, and the stat has been read.
                rest = re.sub(MOVE, "", clause) if not triggered else clause
                self.whole &= not is_mechanical(rest.replace("roll +", "") if stat else rest)
                continue
            triggered = True

    def _keys(
        self, enhancements: list[SwornEnhancement], targets: list[str], stat: str | None, said: str
    ) -> dict[str, Any]:
        keys: dict[str, Any] = {}
        if self.rerolls:
            amends = Amendment(reroll=_ACTION_DICE, only=tuple(targets))
            keys["on"] = {"use": Outcome(amends=amends)}
        adds = not any(self.moves[key].roll for key in targets)
        self.whole &= adds or not (self.modifier or stat)
        modifier, stat = (self.modifier, stat) if adds else (0, None)
        if modifier or stat or self.on or (self.price and self.rerolls):
            conditions = [one for each in enhancements for one in each.trigger.conditions]
            when = [one_line(one.text) for one in conditions] + [one_line(self.asset.requirement)]
            optional = conditions or self.asset.requirement or re.search(r"\bmay\b|\bonce\b", said)
            keys["alters"] = Alteration(
                moves=tuple(targets),
                always=bool(targets) and not (optional or self.price),
                when="; ".join(dict.fromkeys(one.rstrip(".") for one in when if one)),
                stat=stat,
                modifier=modifier,
                price=shaped(Effects, merged(self.price)) if self.price else None,
                on={key: shaped(Effects, merged(each)) for key, each in self.on.items()},
            )
        return keys


def _is_rolled(move: Move) -> bool:
    return bool(move.stat or move.stats or move.roll)


def _is_a_loss(effects: Effects) -> bool:
    amounts = effects.tracks.values()
    return bool(amounts) and all(isinstance(one, int) and one < 0 for one in amounts)
