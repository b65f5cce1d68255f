"""A play line, carried out as the command that it stands for."""

import re
from typing import Annotated, Any

from pydantic import Field, StringConstraints, ValidationError

from ledger.core.command import Command, ProseCommand
from ledger.core.fields import MAX_TEXT, Hex32, Ref, listing
from ledger.core.turn import Turn
from ledger.core.wordings import Summary, sum_up
from ledger.domain.characters.advancement import GainMove
from ledger.domain.characters.bonuses import Aid
from ledger.domain.characters.fates import SetStatus, SettleDue
from ledger.domain.characters.progress_lookup import tracks_called, within_reach
from ledger.domain.characters.ties import AdjustTie
from ledger.domain.lines.amendments import changes_a_roll, take_places
from ledger.domain.lines.lists import read_by_name, read_list
from ledger.domain.lines.progress import (
    check_names_nobody,
    read_progress,
    take_track,
    with_clause_put_back,
)
from ledger.domain.lines.rolls import AGAINST, read_roll, stat_words
from ledger.domain.lines.tables import with_table_id
from ledger.domain.lines.ties import read_tie
from ledger.domain.lines.words import MAX_HEAD, PlayLine, numbers_in, split_line
from ledger.domain.rolls.answers import Answer
from ledger.domain.rolls.choices import Ask, Choose, Spend, Swap
from ledger.domain.rolls.harm import ConfirmHarm, EnterHarm
from ledger.domain.rolls.requests import NameDangers, requests_in_words
from ledger.domain.rolls.roll import Faces, Roll
from ledger.domain.rulings.commands import Dispute
from ledger.domain.story.narration import Narrate
from ledger.domain.story.table_talk import TalkAtTable
from ledger.errors import Refused, Unusable, in_plain_words
from moves.names import fold

_FOR = re.compile(r"\bfor\b", re.IGNORECASE)
_AGAINST = re.compile(rf"\b(?:{'|'.join(map(re.escape, AGAINST))})(?!\S)", re.IGNORECASE)
_FOE_GAP = re.compile(r"\s*(?:[,;&]|\band\b)\s*", re.IGNORECASE)
_FATES = {word: word for word in ("dead", "gone", "down", "active")}
_FATES |= {"dies": "dead", "flees": "gone", "fled": "gone", "up": "active"}
_NO_ARMOUR = re.compile(r"\b(?:ignor(?:e|es|ing)[ -]armou?r)\b", re.IGNORECASE)
_HARM = re.compile(r"(dealt|deal|taken|take|pierce|piercing)\s*=?\s*(\d{1,4})\b", re.IGNORECASE)
_PICKS: dict[str, type[Command]] = {"choose": Choose, "ask": Ask, "spend": Spend}


class Play(ProseCommand):
    """Act with a play line, such as “roll go into battle +1: I leap from the wall”."""

    NAME = "play"
    WHO = "member"  # the command that the line stands for asks more
    character: Ref | None = Field(None, description="Left out, a player's only character.")
    line: Annotated[str, StringConstraints(min_length=1, max_length=MAX_TEXT + MAX_HEAD)]
    faces: Faces | None = Field(None, description="Real dice, typed in: an `entered` roll.")
    client_commit: Hex32 | None = Field(
        None, description="Makes a roll `two-party`. Other lines ignore it."
    )
    summary: Summary = ""

    def decide(self, turn: Turn) -> None:
        line = split_line(self.line)
        if self.faces is not None and line.verb not in ("roll", "use"):
            raise Unusable(f"Dice go with a roll, not with “{line.verb}”.")
        command, fields = self._meaning(turn, line)
        try:
            meant = command.model_validate(fields | {"markup": self.markup})
        except ValidationError as error:
            raise Unusable(in_plain_words(error)) from error
        seq = turn.seq
        turn.run(meant)
        sum_up(turn, seq, self.summary)

    def _meaning(self, turn: Turn, line: PlayLine) -> tuple[type[Command], dict[str, Any]]:
        if line.verb in ("answer", "dispute", "dangers", "say", "ooc"):
            return self._spoken(turn, line)
        fields: dict[str, Any] = {"text": line.prose, "character": self._who(turn, line)}
        if line.verb == "tie":
            tie = read_tie(line.arguments, turn.rules.ties, _people(turn), fields["character"])
            return AdjustTie, fields | tie
        if line.verb == "progress":
            command, said = read_progress(line.arguments, turn.rules)
            return command, fields | said
        if listed := read_list(line, turn.rules) or read_by_name(turn, line, fields["character"]):
            return Choose, fields | listed
        if line.verb in ("roll", "use"):
            return Roll, fields | self._roll(turn, line, fields["character"])
        if line.verb in _PICKS:
            picked, *foes = _AGAINST.split(line.arguments, maxsplit=1)
            numbers, *target = _FOR.split(picked, maxsplit=1)
            fields["against"] = _foes_named(turn, "".join(foes))
            fields |= {"options": numbers_in(line, numbers), "target": "".join(target) or None}
            return _PICKS[line.verb], fields | {"roll": line.number}
        if line.verb == "aid":
            if not line.arguments:
                raise Unusable("Say whom you aid, as in “aid Orrin: I hold the rope”.")
            return Aid, fields | {"target": line.arguments}
        if line.verb == "harm":
            fields |= _harm(line) | {"roll": line.number}
            return EnterHarm if fields.keys() & {"dealt", "taken"} else ConfirmHarm, fields
        if line.verb == "advance":
            if not line.arguments:
                raise Unusable("Name the move that you take, as in “advance finesse”.")
            return GainMove, fields | {"move": line.arguments, "advance": True}
        if line.verb == "pass":
            return SettleDue, fields | {
                "due": line.arguments or (line.number and str(line.number)) or None
            }
        if line.verb == "fate":
            return SetStatus, fields | _fate(line, self.character)
        _nothing_more(line)
        return Swap, fields | {"roll": line.number, "swap": line.verb == "swap"}

    def _spoken(self, turn: Turn, line: PlayLine) -> tuple[type[Command], dict[str, Any]]:
        if not line.prose:
            raise Unusable(f"Put the words after a colon, as in “{line.verb}: the ice is thin”.")
        fields: dict[str, Any] = {"text": line.prose}
        if line.verb == "answer":
            if (mark := line.arguments.lower()) not in ("true", "false", "falsely"):
                _nothing_more(line)
            fields |= {"character": self.character, "false": mark.startswith("false")}
            return Answer, fields | {"question": line.number}
        _nothing_more(line)
        if line.verb == "ooc":
            if line.number:
                raise Unusable(f"“ooc” names no event. Put #{line.number} after the colon.")
            return TalkAtTable, fields
        if line.verb == "dangers":
            return NameDangers, fields | {"character": self.character, "request": line.number}
        if line.verb == "say":
            return Narrate, fields | {"character": self._who(turn, line), "roll": line.number}
        if line.number is None:
            raise Unusable("Name the roll, as in “dispute #42: the +1 was forgotten”.")
        return Dispute, fields | {"roll": line.number}

    def _who(self, turn: Turn, line: PlayLine) -> str | None:
        if self.character or turn.is_gm:
            return self.character
        own = turn.playable()
        if line.verb == "pass":
            own = [one for one in own if one.dues] or own
        if len(own) == 1:
            return own[0].id
        if line.number or line.verb == "say":
            return None
        raise Refused(f"Say which character acts. Yours: {listing(map(turn.name, own))}.")

    def _roll(self, turn: Turn, line: PlayLine, who: str | None) -> dict[str, Any]:
        request = turn.state.requests.get(line.number or 0)
        said, track = take_track(
            line.arguments, turn.rules, request.intent.move if request else None
        )
        if track and who:
            near = within_reach(turn.state, turn.character(who).id)
            said, track = with_clause_put_back(
                said, track, lambda name: bool(tracks_called(turn, name, near))
            )
            if not tracks_called(turn, track["progress"] or "", near):
                check_names_nobody(line.arguments, track["progress"], _people(turn))
        names, said = turn.rules.playable_names, with_table_id(said, turn.rules)
        stats = stat_words(turn.rules.stats)
        foes = _foes_met(turn) if _AGAINST.search(line.arguments) else ()
        said, fields = take_places(said, names)
        fields |= read_roll(said, names, stats, foes) if said else {}
        fields |= track
        unasked = line.number and line.number not in turn.state.requests
        named = (
            "amends" if unasked and changes_a_roll(fields.get("move"), turn.rules) else "request"
        )
        fields |= {named: line.number, "faces": self.faces, "client_commit": self.client_commit}
        if who and not (line.number or "move" in fields or "formula" in fields):
            # A bare “roll” answers the one request that waits on the character, or dice owed.
            key = turn.character(who).id
            asked = [s for s, one in turn.state.requests.items() if one.intent.character == key]
            if len(asked) > 1:
                raise Refused(
                    f"Say which roll, as in “roll #{asked[0]}”: {requests_in_words(turn, asked)}."
                )
            fields["request"] = asked[0] if asked else None
            owed = (due.dice for due in turn.state.characters[key].dues.values() if due.dice)
            if not asked and (dice := next(owed, None)):
                fields["formula"] = dice.formula
        return fields


def _foes_met(turn: Turn) -> list[str]:
    met = {key: one.name for key, one in turn.state.npcs.items() if one.met}
    return [*turn.directory(met).values()]


def _people(turn: Turn) -> list[str]:
    return [*map(turn.name, turn.state.characters.values()), *_foes_met(turn)]


def _foes_named(turn: Turn, typed: str) -> list[str]:
    if not (typed := typed.strip()):
        return []
    if fold(typed) in map(fold, _foes_met(turn)):  # such as Salt and Vinegar
        return [typed]
    return [name for name in _FOE_GAP.split(typed) if name]


def _fate(line: PlayLine, character: str | None) -> dict[str, Any]:
    *name, fate = line.arguments.split() or [""]
    who = " ".join(name).removesuffix(" is") or character
    if not who or fate.lower() not in _FATES:
        raise Unusable("Say who, and dead, gone or down, as in “fate Troll dead: it sinks”.")
    return {"character": who, "status": _FATES[fate.lower()]}


def _harm(line: PlayLine) -> dict[str, Any]:
    rest, ignoring = _NO_ARMOUR.subn("", line.arguments)
    found = {word[0].lower(): int(n) for word, n in _HARM.findall(rest)}
    if _HARM.sub("", rest).replace("and", "").strip(" ,"):
        raise Unusable("Give the harm each way, as in “harm dealt 2 taken 1”.")
    names = {"d": "dealt", "t": "taken", "p": "pierce"}
    return {names[key]: amount for key, amount in found.items()} | {"ignore_armour": bool(ignoring)}


def _nothing_more(line: PlayLine) -> None:
    if line.arguments:
        raise Unusable(f"“{line.verb}” takes no “{line.arguments}”. Prose goes after a colon.")
