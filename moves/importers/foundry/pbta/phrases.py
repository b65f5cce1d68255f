"""The effects on a sheet that a sentence states without any "if" or "may"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from moves.importers.foundry.pbta.values import Table, filled, merged
from moves.importers.foundry.sentences import NUMBER, mentions_bonus, number
from moves.names import fold

_HEDGE = re.compile(r"\b(if|may|can|could|or|unless|instead|when|whenever|either|not|\w+n[’']t)\b")
_OTHERS = re.compile(r"(they|he|she|it|the|their|your|an?|some\w+|every\w+|each)\b")
_FILLER = re.compile(r"^(you )?(also |must |then )?|( as (well|normal))?[.!]?$")
_FORWARD = re.compile(r"(?:take|get|carry) ([-+−–]\d) forward(?: (.+))?")
_CHANGE = r"mark|clear|take|gain|give|add|spend|hold|lose|shift|suffer|inflict|erase|heal"
_LONGEST = 400


@dataclass
class SentenceReading:
    effects: Table = field(default_factory=dict)
    rest: str = ""  # the clauses that gave none


class Phrases:
    def __init__(self, tracks: Mapping[str, str], words: list[str], own: Mapping[str, Table]):
        """`tracks` maps words to ids. `words` are the other things that a sheet counts."""
        self.tracks = {fold(name): key for name, key in tracks.items()}
        self.own = [(re.compile(pattern), effects) for pattern, effects in own.items()]
        counted = "|".join(map(re.escape, filter(None, [*self.tracks, *map(fold, words)])))
        self._change = re.compile(
            rf"\b({_CHANGE})\b[^.]{{0,40}}?(\b({counted}|hold|harm)s?\b|[-+−]\d)|\binstead of"
        )

    def changes_a_sheet(self, text: str) -> bool:
        return mentions_bonus(text) or bool(self._change.search(text.lower()))

    def read(self, sentence: str, move: str) -> SentenceReading:
        if len(sentence) > _LONGEST or _HEDGE.search(sentence.lower()):
            return SentenceReading(rest=sentence)
        effects: Table = {}
        rest = []
        for part in re.split("[;:] ", sentence.lower()):
            theirs = False  # "They flee and mark XP" marks nothing of the roller's
            for clause in re.split(",? (?:and|but) |, ", part):
                theirs = bool(_OTHERS.match(clause)) or (theirs and not clause.startswith("you "))
                found = self._effects(_FILLER.sub("", clause), move)
                if found and not (theirs and "target" not in found):
                    effects = joined(effects, found)
                else:
                    rest.append(clause)
        return SentenceReading(effects, f"{', '.join(rest)}." if effects else sentence)

    def _effects(self, clause: str, move: str) -> Table:
        if found := next((one for pattern, one in self.own if pattern.fullmatch(clause)), None):
            return found
        if bonus := _FORWARD.fullmatch(clause):
            claim = filled(claim=bonus[2] and move, when=bonus[2])
            return {"forward": int(re.sub("[−–]", "-", bonus[1])), **claim}
        marked = re.fullmatch(rf"(?:mark (?:your )?|(?:mark|hold|gain) {NUMBER}[- ])(.+)", clause)
        if marked and (track := self.tracks.get(fold(marked[2]))):
            return {"tracks": {track: number(marked[1] or "1")}}
        return {}


def joined(first: Table, second: Table) -> Table:
    """Both sets of effects: numbers add up, and lists join."""
    both = {
        key: joined(first[key], one) if isinstance(one, dict) else first[key] + one
        for key, one in second.items()
        if key in first and not isinstance(one, str)
    }
    return merged(first, second) | both
