"""Fights with named foes, each told by who fought whom, what it cost and how it ended."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from ledger.core.changes import FightChange, NumberChange, cause_tag
from ledger.domain.characters.vitals import changes_to, count_up
from projections.recap.beats import NOTABLE, WEIGHTY, Beat, Clash
from projections.recap.english import capital, in_words, is_short, series
from projections.recap.falls import the_last_of
from projections.recap.people import number_phrase
from projections.recap.writer import RecapWriter

_LULL = 5  # posts with no blow struck, after which the story has moved on
_ENGAGING = ("start", "blow", "attack")
_ENDING = ("fall", "fate", "truce")


@dataclass(slots=True)
class Bout:
    """One fight, or as much of it as a chapter holds. `beats` run from its first to its last."""

    beats: list[Beat] = field(default_factory=list)
    foes: dict[str, bool] = field(default_factory=dict)  # to whether each fights on
    left: bool = False  # the story went on without it

    def of_kind(self, *kinds: str) -> list[tuple[Beat, Clash]]:
        return [(one, one.clash) for one in self.beats if one.clash and one.clash.kind in kinds]

    def fighters(self, *kinds: str) -> list[str]:
        return [*dict.fromkeys(who for _, one in self.of_kind(*kinds) for who in one.fighters)]


def sum_up_bouts(writer: RecapWriter) -> None:
    writer.reach(None)
    for bout in [*_bouts(writer.beats)]:
        line = _line(writer, bout)
        _quieten(writer, bout)
        _place(writer, bout, line)
    _join_fates(writer)


def _bouts(beats: Sequence[Beat]) -> Iterator[Bout]:
    bout, since = Bout(), list[Beat]()
    for beat in beats:
        clash = beat.clash or Clash("none")
        if beat.place == "thread" and bout.beats:
            bout.left = _has_moved_on(since)
            yield bout
            bout = Bout()
        known = not bout.foes.keys().isdisjoint(clash.foes)
        if clash.kind in _ENGAGING:
            over = not any(bout.foes.values()) and any(not one.clash for one in since)
            if bout.beats and (over or (not known and _has_moved_on(since))):
                bout.left = True
                yield bout
                bout = Bout()
            bout.foes |= {foe: bout.foes.get(foe, True) for foe in clash.foes}
        elif not (known or (clash.kind == "casualty" and bout.beats and not since)):
            since.append(beat)
            continue
        if clash.kind in (*_ENDING, "rise"):
            bout.foes |= {foe: clash.kind == "rise" for foe in clash.foes if foe in bout.foes}
        bout.beats += [*since, beat] if bout.beats else [beat]
        since = []
    if bout.beats:
        bout.left = _has_moved_on(since)
        yield bout


def _has_moved_on(since: Sequence[Beat]) -> bool:
    posts = sum(bool(one.words) for one in since)
    return posts > _LULL or any(one.travels for one in since)


def _line(writer: RecapWriter, bout: Bout) -> Beat:
    """It cites the fight's first event, so that steering holds as the fight goes on."""
    first, foes = bout.beats[0], series(map(writer.whom, bout.foes))
    fighters = bout.fighters("blow", "attack")
    helpers = [one.by for _, one in bout.of_kind("aid") if one.by and one.fighters[0] in fighters]
    fighters = [*dict.fromkeys(fighters + helpers)] or bout.fighters("start")
    names = writer.party(tuple(fighters))
    if _began_earlier(writer, bout):
        told = f"{names} fought on against {foes}"
    elif bout.of_kind("blow"):
        told = f"{names} fought {foes}"
    elif bout.of_kind("attack"):
        told = f"{capital(foes)} attacked {names}"
    else:
        told = f"{names} faced {foes}"
    line = Beat(first.seq, told + _felled(writer, bout), weight=WEIGHTY, always=True)
    line.after = _cost(writer, bout, alone=len(fighters) == 1)
    line.concerns = frozenset((*fighters, *bout.foes))
    line.clash = Clash("line", tuple(bout.foes), tuple(fighters))
    return line


def _began_earlier(writer: RecapWriter, bout: Bout) -> bool:
    upto, fighters = bout.beats[0].seq - 1, bout.fighters(*_ENGAGING)
    return any(
        isinstance(one, FightChange) and one.since and one.opponent in fighters
        for foe in bout.foes
        for event in writer.view.events(cause_tag(foe, "fight"), 0, upto, 1, newest_first=True)
        for one in event.data.sheet_changes()
    )


def _felled(writer: RecapWriter, bout: Bout) -> str:
    """How many fell of each group that didn't all, where the table knows its numbers."""
    sources = {beat.seq for beat, _ in bout.of_kind("blow", "mishap")}
    fallen = {foe for _, clash in bout.of_kind("fall") for foe in clash.foes}
    told = []
    for foe in (one for one in bout.foes if one not in fallen):
        changes = changes_to(writer.view, writer.view.state.npcs[foe])
        standing, count, felled = [*{one.source: one for one in changes}.values()], 0, 0
        for upto, change in enumerate(standing, 1):
            vitals = count_up(standing[:upto], writer.view.sealed)
            if not (vitals and vitals.count is not None):
                continue
            felled += (count - vitals.count) * (change.source in sources)
            count = vitals.count
        if felled > 0:
            name = writer.foe(foe)
            whom = "them" if len(bout.foes) == 1 else f"the {name.noun}" if name.noun else name.text
            told.append(f"{in_words(felled)} of {whom}")
    return f", felling {series(told)}" if told else ""


def _cost(writer: RecapWriter, bout: Bout, *, alone: bool) -> str:
    """The harm that the chapter's own events did, which “Changed” then needn't repeat."""
    sources = {beat.seq for beat, _ in bout.of_kind("blow", "attack")}
    events = {one.seq: one for one in writer.events} | writer.amendments
    harm = Counter[tuple[str, str]]()
    for event in events.values():
        if event.seq in sources or event.step_of in sources:
            for one in event.data.sheet_changes():
                if isinstance(one, NumberChange) and one.kind == "track":
                    harm[one.character, one.key] += one.by
    told, unit = [], ""
    for (who, key), by in harm.items():
        track = writer.then.rules.tracks.get(key)
        if track and track.harm and by and (by > 0) == (track.harm == "up"):
            writer.costs[who, key] += by
            amount = str(abs(by)) if key == unit else number_phrase(writer, "track", key, by)[1]
            told.append(amount if alone else f"{amount} to {writer.who(who)}")
            unit = key
    return f", at a cost of {series(told)}" if told else ""


def _quieten(writer: RecapWriter, bout: Bout) -> None:
    """Rolls and their bookkeeping give way to the line, and the posts between count for less."""
    blows = {beat.seq for beat, _ in bout.of_kind("blow")}
    for beat in bout.beats:
        kind = beat.clash.kind if beat.clash else ""
        of_a_blow = beat.roll in blows or kind in (*_ENGAGING, "aid", "dice")
        if beat.always or beat.summary:
            continue
        if of_a_blow and beat.words and not (beat.speaker or is_short(beat.words)):
            beat.told, beat.heft = "", 0.5 * beat.heft  # the GM's post may hold other news
        elif of_a_blow:
            beat.spare = True
        else:
            beat.heft *= 0.85
    for beat in writer.beats:
        clash = beat.clash
        if beat.roll in blows and beat not in bout.beats and not (beat.always or beat.summary):
            # What follows the last blow may be all that says how it came out.
            beat.settles = not (beat.told or beat.speaker or bout.of_kind(*_ENDING))
            beat.spare = not beat.settles
        elif clash and clash.kind == "meeting" and clash.foes[0] in bout.foes:
            _fold_meeting(beat)


def _fold_meeting(beat: Beat) -> None:
    """The fight's line names the foe, so only the words of its coming are worth room."""
    beat.always, beat.spare, beat.needs_words = False, not beat.words, bool(beat.words)
    beat.settles = not beat.framed


def _place(writer: RecapWriter, bout: Bout, line: Beat) -> None:
    """Before the first to fall, or else at the end."""
    beats, first = writer.beats, bout.beats[0]
    ends = bout.of_kind(*_ENDING, "casualty")
    beats.insert(beats.index(ends[0][0]) if ends else beats.index(bout.beats[-1]) + 1, line)
    before = beats[: beats.index(first)][-3:]
    met = [one for one in before if one.clash and one.clash.kind == "meeting" and not one.spare]
    if (start := (*met, first)[0]).place == "within":
        start.place = "scene"
    for beat, _ in ends:
        beat.concerns |= line.concerns - bout.foes.keys()
    for beat in beats[beats.index(bout.beats[-1]) + 1 :][:1] if ends else ():
        beat.place = "scene" if beat.place == "within" else beat.place
    standing = [foe for foe, fights in bout.foes.items() if fights]
    if standing and not bout.left:
        if ends:
            plural = len(standing) > 1 or writer.foe(standing[0]).plural
            told = f"{capital(series(map(writer.whom, standing)))} {'were' if plural else 'was'}"
            rest = Beat(line.seq, f"{told} still fighting", after="", weight=NOTABLE, always=True)
            rest.concerns = line.concerns
            beats.insert(beats.index(bout.beats[-1]) + 1, rest)
        else:
            line.tail = "The fight was not over."


def _join_fates(writer: RecapWriter) -> None:
    """A fall and the GM's word on it are one sentence, as are several of the very same."""
    falls: dict[str, Beat] = {}
    for beat in writer.beats:
        clash = beat.clash or Clash("none")
        if clash.kind == "fall":
            falls[clash.foes[0]] = beat
        elif clash.kind == "rise":
            falls.pop(clash.foes[0], None)
        elif clash.kind == "fate" and (fall := falls.pop(clash.foes[0], None)) and fall.clash:
            fall.always, fall.spare, beat.concerns = False, True, beat.concerns | fall.concerns
            beat.clash = Clash("fall", clash.foes, by=fall.clash.by, fate=clash.fate)
            if not fall.clash.by and clash.fate == "down":
                beat.told = fall.told
    told = [beat for beat in writer.beats if beat.always]
    last: Beat | None = None
    for _, alike in groupby(told, _likeness):
        *earlier, beat = alike
        if beat.clash and beat.clash.kind == "fall" and beat.clash.by:
            for one in earlier:
                one.always, one.spare, beat.concerns = False, True, beat.concerns | one.concerns
            foes = [foe for one in (*earlier, beat) if one.clash for foe in one.clash.foes]
            _word_the_fall(writer, beat, foes, last)
        last = beat


def _likeness(beat: Beat) -> object:
    clash = beat.clash
    plain = clash and clash.kind == "fall" and clash.by and not beat.words
    return (clash.by, clash.fate) if clash and plain else beat


def _word_the_fall(writer: RecapWriter, beat: Beat, foes: Iterable[str], last: Beat | None) -> None:
    assert beat.clash and beat.clash.by
    by, fate, foes = beat.clash.by, beat.clash.fate, tuple(foes)
    name, whom = writer.who(by), series(the_last_of(writer, foe) for foe in foes)
    verb = {"dead": "killed", "gone": "saw off"}.get(fate, "brought down")
    beat.told = f"{name} {verb} {whom}"
    if not (last and last.clash and last.clash.kind == "line" and last.clash.foes == foes):
        return
    if last.clash.fighters == (by,) and last.told.startswith(f"{name} fought"):
        # “Mei fought the Troll. Mei killed the Troll.” is one sentence.
        last.always, last.spare = False, True
        whole = series(map(writer.whom, foes))
        fought = "fought on and" if " fought on against " in last.told else "fought and"
        beat.told = f"{name} {fought} {verb} {whole}{last.after}"
    elif fate == "dead" and len(foes) == 1 and not writer.foe(foes[0]).plural:
        beat.shorter = last.seq, f"{name} struck the killing blow"
