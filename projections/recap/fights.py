"""Runs of blows against nobody by name, which a recap tells by how they ended."""

from collections.abc import Iterator, Sequence

from ledger.domain.rolls.events import RollDeclared
from ledger.domain.rolls.record import RollRecord
from projections.recap.beats import NOTABLE, SLIGHT, Beat
from projections.recap.english import is_short, series
from projections.recap.writer import RecapWriter

_LULL = 5  # posts with no blow struck, after which the next blow starts another fight


def sum_up_fights(writer: RecapWriter, beats: Sequence[Beat]) -> None:
    """The last blow of each stands for it, and what came between counts for less."""
    for fight in _fights(writer, beats):
        *earlier, last = fight
        if beats[fight[0]].place == "within":
            beats[fight[0]].place = "scene"
        for at in earlier:
            beats[at].spare = not beats[at].summary
        for beat in beats[fight[0] : last]:
            beat.heft *= 0.85
        # A blow is only a claim until the GM says what it did.
        beats[last].framed |= not beats[last].summary
        ending = beats[last]
        if earlier and ending.outcome:
            names = series(dict.fromkeys(beats[at].speaker or "the GM" for at in fight))
            who = "" if names == ending.speaker else f"{ending.speaker} "
            ending.told, ending.after = f"{names} fought, and in the end {who}{ending.outcome}", ""
            ending.weight = NOTABLE
            ending.concerns = frozenset().union(*(beats[at].concerns for at in fight))
        elif ending.outcome and ending.words and not is_short(ending.words):
            ending.after = f" {'but' if ending.attempt else 'and'} {ending.outcome}"
        # The end of the danger says best how it ended, and failing that the GM's reply.
        after = beats[last + 1 : last + 5]
        if any(beat.ends_a_fight for beat in after):
            ending.weight, ending.heft = SLIGHT, 0.6 * ending.heft
        elif reply := next((beat for beat in after if beat.words and not beat.speaker), None):
            reply.settles = True


def _fights(writer: RecapWriter, beats: Sequence[Beat]) -> Iterator[list[int]]:
    """Where each one's blows stand among the beats."""
    rolls = {
        event.seq
        for event in writer.events
        if isinstance(event.data, RollDeclared) and _is_a_blow(writer.record(event.seq))
    }
    fight: list[int] = []
    lull = 0
    for at, beat in enumerate(beats):
        blow = beat.seq in rolls and beat.after is not None
        lull = 0 if blow else lull + bool(beat.words and not beat.told)
        if fight and (lull > _LULL or beat.place != "within" or beat.ends_a_fight):
            yield fight
            fight = []
        if blow:
            fight.append(at)
    if fight:
        yield fight


def _is_a_blow(record: RollRecord) -> bool:
    move = record.rule.move if record.rule and not record.attempt.against else None
    return bool(move and (move.weapon or record.harm or any(one.harm for one in move.on.values())))
