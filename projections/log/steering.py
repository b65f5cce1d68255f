"""How the GM has steered recaps, as of a view."""

from collections.abc import Iterable
from dataclasses import dataclass

from ledger.core.event import only
from ledger.domain.story.steering import (
    RecapIntroduced,
    RecapSteered,
    Steer,
    introduction_tag,
    steering_tag,
)
from projections.prose import Prose
from projections.view import View


@dataclass(frozen=True, slots=True)
class Steering:
    """`correct` takes back the event `seq`. Only a rewording has `text`."""

    seq: int
    how: Steer
    text: Prose | None


@dataclass(frozen=True, slots=True)
class Introduction:
    seq: int
    text: Prose


def steerings(view: View, seqs: Iterable[int]) -> dict[int, Steering]:
    """The latest that stands for each of these events. An erased or sealed rewording is none."""
    found = only(RecapSteered, view.rewordings(map(steering_tag, seqs)))
    latest = {one.data.event: one for one in found}
    view.prefetch(one.data.text for one in latest.values())
    return {
        seq: Steering(one.seq, one.data.how, text)
        for seq, one in latest.items()
        if (text := view.as_written(one.data.text)) is not None or not one.data.text
    }


def introductions(view: View, sessions: Iterable[int]) -> dict[int, Introduction]:
    """The GM's opening for each of these sessions that has one."""
    found = only(RecapIntroduced, view.rewordings(map(introduction_tag, sessions)))
    latest = {one.data.of_session: one for one in found}
    view.prefetch(one.data.text for one in latest.values())
    return {
        session: Introduction(one.seq, text)
        for session, one in latest.items()
        if (text := view.text(one.data.text))
    }
