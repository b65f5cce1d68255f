"""A member is away until a day, or is back. They may say either in table talk."""

import re
from dataclasses import replace
from datetime import date

from pydantic import Field

from ledger.core.command import Command
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import Name, Ref
from ledger.core.state import Member, State
from ledger.core.turn import Turn
from ledger.domain.story.days import read_day
from ledger.errors import Forbidden, Refused, Unusable
from moves.english import day_in_words

MOST_DAYS = 366


class MemberWentAway(Data):
    TYPE = "member.went_away"
    GROUP = "table"
    INSTEAD = "away or back"
    member: str
    until: str

    def apply(self, state: State, event: AnyEvent) -> None:
        state.members[self.member] = replace(state.members[self.member], back_on=self.until)


class MemberCameBack(Data):
    TYPE = "member.came_back"
    GROUP = "table"
    INSTEAD = "away"
    member: str

    def apply(self, state: State, event: AnyEvent) -> None:
        state.members[self.member] = replace(state.members[self.member], back_on=event.at[:10])


def _who(turn: Turn, ref: str | None) -> Member:
    member = turn.member(ref or turn.actor)
    if member.id != turn.actor and not turn.is_gm:
        raise Forbidden("Only a GM may say that of another member.")
    if not member.active:
        raise Refused(f"{turn.name(member)} has left the campaign.")
    return member


class GoAway(Command):
    """Say that you are away until a day. The table sees it, and no reminder comes before then."""

    NAME = "away"
    WHO = "player"
    RECORDS = (MemberWentAway,)
    EXAMPLE = "Monday"
    until: Name = Field(description="The day you are back: Monday, 14 March or 2027-01-04.")
    member: Ref | None = Field(None, description="Yourself by default. A GM may name anyone.")

    def decide(self, turn: Turn) -> None:
        member, today = _who(turn, self.member), turn.today
        day, rest = read_day(re.sub(f"^{_UNTIL}", "", self.until.lower()), today)
        if day is None or rest.strip("."):
            raise Unusable(
                f"“{self.until[:40]}” can't be read as a day. "
                "Write it as Monday, tomorrow, 14 March or 2027-01-04."
            )
        if not _is_ahead(day, today):
            raise Refused(
                f"Name a day after today, which is {day_in_words(today)} (UTC), and within a year."
            )
        if member.back_on != day.isoformat():
            turn.emit(MemberWentAway(member=member.id, until=day.isoformat()))


class ComeBack(Command):
    """Say that you are back, sooner than you had said."""

    NAME = "back"
    WHO = "player"
    RECORDS = (MemberCameBack,)
    member: Ref | None = Field(None, description="Yourself by default. A GM may name anyone.")

    def decide(self, turn: Turn) -> None:
        member = _who(turn, self.member)
        if not member.is_away(turn.today):
            raise Refused(f"{turn.name(member)} is not away.")
        turn.emit(MemberCameBack(member=member.id))


def _is_ahead(day: date, today: date) -> bool:
    return 0 < (day - today).days <= MOST_DAYS


_UNTIL = "(?:until|untill|till|'?til) "
_OPENING = (
    r"(?:^|[.!?\n] ?)(?:(?:sorry|hi|hey|hello|all|everyone|folks|ok|okay|fyi|btw|heads.up)"
    r"[ ,:–—-]{1,3}){0,3}"
)
_AWAY = re.compile(rf"{_OPENING}(?:i'?m |i am |i'?ll be |i will be )?away {_UNTIL}")
_CLOSE = r"$| ?[.,;!\n(–—]| -| ?[^\x00-\u25ff]| [:;]"  # the last two are smileys
_AFTER_THE_DAY = re.compile(rf"{_CLOSE}| (?:for|with|because|so|but|sorry)\b")
_BACK = re.compile(rf"{_OPENING}(?:i'?m |i am )?back(?: now| again| early)?(?:{_CLOSE})")
_EMPHASIS = re.compile(r"[*_]|\[/?(?:[biu]|ooc|color(?:=[#\w]{1,20})?)\]")
_QUOTING = re.compile(r'\[(?:quote|code)|[>"“`]')
_MOST_READ = 1000


def said_in(turn: Turn, talk: str) -> GoAway | ComeBack | None:
    """What a sentence of the actor's own says outright. A mere mention says nothing."""
    own = _QUOTING.split(talk[:_MOST_READ].lower().replace("’", "'"), maxsplit=1)[0]
    words = re.sub(r"[^\S\n]+", " ", _EMPHASIS.sub("", own)).strip()
    for found in _AWAY.finditer(words):
        day, rest = read_day(words[found.end() :], turn.today)
        if day and _is_ahead(day, turn.today) and _AFTER_THE_DAY.match(rest):
            return GoAway(until=day.isoformat())
    if _BACK.search(words) and turn.state.members[turn.actor].is_away(turn.today):
        return ComeBack()
    return None
