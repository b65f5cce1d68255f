"""The line that stands for a fight with named foes: who fought whom, and what it cost."""

from collections import Counter

from ledger.core.changes import FightChange, NumberChange, cause_tag
from ledger.domain.characters.vitals import changes_to, count_up
from projections.recap.beats import NOTABLE, SLIGHT, WEIGHTY, Beat, Clash
from projections.recap.bouts import ENDING, ENGAGING, Bout, bouts_in
from projections.recap.endings import join_endings
from projections.recap.english import capital, in_words, is_short, series
from projections.recap.people import number_phrase
from projections.recap.writer import RecapWriter

_ENGAGEMENTS = 20  # of one foe's, that are looked back over


def sum_up_bouts(writer: RecapWriter) -> None:
    writer.reach(None)
    for bout in bouts_in(writer.beats):
        line = _line(writer, bout)
        _quieten(writer, bout)
        _place(writer, bout, line)
    join_endings(writer)


def _line(writer: RecapWriter, bout: Bout) -> Beat:
    """It cites the fight's first event, so that steering holds as the fight goes on."""
    foes, fighters = series(map(writer.whom, bout.foes)), bout.fighters("blow", "attack")
    aids = (one.clash for one in bout.of_kind("aid"))
    helpers = [one.by for one in aids if one.by and one.fighters[0] in fighters]
    fighters = [*dict.fromkeys(fighters + helpers)] or bout.fighters("start")
    names = writer.party(tuple(fighters))
    lead = "at a cost of"
    if _began_earlier(writer, bout):
        told = f"{names} fought on against {foes}"
    elif bout.of_kind("blow"):
        told = f"{names} fought {foes}"
    elif bout.of_kind("attack"):
        told, lead = f"{capital(foes)} attacked {names}", "dealing"
    else:
        told = f"{names} faced {foes}"
    line = Beat(bout.beats[0].seq, told + _felled(writer, bout), weight=WEIGHTY, always=True)
    cost = _cost(writer, bout, alone=len(fighters) == 1)
    line.after, line.place = f", {lead} {cost}" if cost else "", "scene"
    line.concerns = frozenset((*fighters, *bout.foes))
    line.clash = Clash("line", tuple(bout.foes), tuple(fighters))
    return line


def _began_earlier(writer: RecapWriter, bout: Bout) -> bool:
    since: dict[tuple[str, str], int | None] = {}
    upto, fighters = bout.beats[0].seq - 1, bout.fighters(*ENGAGING)
    for foe in bout.foes:
        tag = cause_tag(foe, "fight")
        for event in writer.view.events(tag, 0, upto, _ENGAGEMENTS, newest_first=True):
            for one in event.data.sheet_changes():
                if isinstance(one, FightChange) and one.character == foe:
                    since.setdefault((foe, one.opponent), one.since)
    return any(seq and who in fighters and _stands(writer, seq) for (_, who), seq in since.items())


def _stands(writer: RecapWriter, seq: int) -> bool:
    """A voided blow leaves its foe engaged, but began no fight that anyone was told of."""
    roll = writer.view.event(seq).step_of
    return not (writer.record(roll).void if roll else writer.correction(seq))


def _felled(writer: RecapWriter, bout: Bout) -> str:
    """How many fell of each group that didn't all, where the table knows its numbers."""
    sources, told = bout.seqs("blow", "mishap"), []
    fallen = {foe for one in bout.of_kind("fall") for foe in one.clash.foes}
    for foe in (one for one in bout.foes if one not in fallen):
        changes = changes_to(writer.view, writer.view.state.npcs[foe])
        standing, count, felled = [*{one.source: one for one in changes}.values()], 0, 0
        whole = count_up(standing, writer.view.sealed)
        for upto, change in enumerate(standing if whole and whole.count is not None else (), 1):
            vitals = count_up(standing[:upto], writer.view.sealed)
            left = (vitals and vitals.count) or 0
            felled, count = felled + (count - left) * (change.source in sources), left
        if felled > 0:
            name = writer.foe(foe)
            whom = f"the {name.noun}" if name.noun else name.text
            whom = "them" if len(bout.foes) == 1 else whom
            told.append(f"{in_words(felled)} of {whom}")
    return f", felling {series(told)}" if told else ""


def _cost(writer: RecapWriter, bout: Bout, *, alone: bool) -> str:
    """The harm that the chapter's own events did, which “Changed” then needn't repeat."""
    sources, harm = bout.seqs("blow", "attack"), Counter[tuple[str, str]]()
    for event in ({one.seq: one for one in writer.events} | writer.amendments).values():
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
    return series(told) if told else ""


def _quieten(writer: RecapWriter, bout: Bout) -> None:
    """Rolls and their bookkeeping give way to the line, and the posts between count for less."""
    blows, within = bout.seqs("blow"), set(bout.beats)
    steps = [one.seq for roll in blows for one in writer.record(roll).events]
    # Dice for damage are thrown just before the harm that they set.
    span = range(bout.beats[0].seq - 2, max([bout.beats[-1].seq, *steps]))
    for beat in writer.beats:
        kind, of_a_blow = beat.clash.kind, beat.roll in blows
        if kind == "meeting" and beat.clash.foes[0] in bout.foes:
            # The line names the foe, so only the words of its coming are worth room.
            beat.always, beat.spare, beat.needs_words = False, not beat.words, bool(beat.words)
            beat.weight += SLIGHT
        elif beat.always or beat.summary:
            continue
        elif kind == "dice":
            beat.spare |= beat.seq in span
        elif beat not in within:
            # What follows the last blow may be all that says how it came out.
            if of_a_blow:
                beat.settles = not (beat.told or beat.speaker or bout.of_kind(*ENDING))
                beat.spare = not beat.settles
        elif not (of_a_blow or kind in (*ENGAGING, "aid")):
            beat.heft *= 0.85
        elif beat.words and not (beat.speaker or is_short(beat.words)):
            beat.told, beat.heft = "", 0.5 * beat.heft  # the GM's post may hold other news
        else:
            beat.spare = True


def _place(writer: RecapWriter, bout: Bout, line: Beat) -> None:
    """Before the first to fall, or else at the end. The fight is a scene of its own."""
    beats, ends = writer.beats, bout.of_kind(*ENDING, "casualty")
    first, after = beats.index(bout.beats[0]), beats.index(bout.beats[-1]) + 1
    met = [one for one in beats[:first][-3:] if one.clash.kind == "meeting" and not one.spare]
    for beat in ((*met, beats[first])[0], *(beats[after : after + 1] if ends else ())):
        beat.place = "scene" if beat.place == "within" else beat.place
    for beat in ends:
        beat.concerns |= set(line.clash.fighters)
    standing = [foe for foe, fights in bout.foes.items() if fights and not bout.left]
    if standing:
        told = "The fight was not over"
        if len(standing) < len(bout.foes):
            was = "were" if len(standing) > 1 else writer.was(standing[0])
            told = f"{capital(series(map(writer.whom, standing)))} {was} still fighting"
        rest = Beat(line.seq, told, after="", weight=NOTABLE, always=True, concerns=line.concerns)
        beats.insert(after, rest)
    beats.insert(beats.index(ends[0]) if ends else after, line)
