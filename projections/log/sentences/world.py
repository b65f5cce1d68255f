"""Sentences for regions, lore, clocks, foes and opened secrets."""

from ledger.core.event import Data, data_of, only
from ledger.domain.characters.sheet_fields import FieldSet
from ledger.domain.rolls.events import HiddenRollEvent, QuestionAnswered
from ledger.domain.rolls.ruling_events import UndoEvent
from ledger.domain.story.secrets import SecretOpened
from ledger.domain.world import clocks, lore, regions
from ledger.domain.world.fights import FightEvent
from ledger.domain.world.npcs import NpcEvent
from moves.english import plural
from projections.log.line import LogLine
from projections.log.sentences.npcs import npc_sentence

_LORE = {"terrain": "terrain", "impulse": "an impulse", "gm-move": "a GM move"}


def sentence(line: LogLine, data: Data) -> str | None:
    match data:
        case regions.RegionAdded():
            line.words = line.say(data.description)
            where = "as a hidden region" if data.hidden else "to the map"
            return f"{line.actor} added {line.region(data.region)} {where}."
        case regions.RegionRevealed():
            return f"{line.region(data.region)} is now on the map."
        case regions.RegionMoveSet():
            can = "can no longer" if data.remove else "can now"
            return f"{line.move(data.move)} {can} be made in {line.region(data.region)}."
        case lore.LoreAdded():
            return f"{line.actor} wrote {_lore(line, line.view.unsealed(data))}."
        case lore.LoreRetired():
            was = line.view.event(data.event).data
            if isinstance(was, lore.SuggestionReviewed):
                was = line.view.event(was.suggestion).data
            name = was.name if isinstance(was, lore.LoreEvent) else None
            line.note("It was", line.say(name) or line.say(was.common.text))
            return f"What #{data.event} told of {line.region(data.region)} is no longer so."
        case lore.LoreSuggested():
            return f"{line.actor} suggested {_lore(line, data)}."
        case lore.SuggestionReviewed():
            event = line.view.event(data.suggestion)
            suggested, whose = data_of(lore.LoreSuggested, event), line.member(event.actor)
            line.note("Suggested", line.say(suggested.text))
            verb = "accepted" if data.accept else "declined"
            return f"{line.actor} {verb} {whose}'s suggestion of {_lore(line, suggested)}."
        case clocks.ClockEvent():
            return _clock(line, line.view.unsealed(data))
        case NpcEvent() | FightEvent():
            return npc_sentence(line, data)
        case SecretOpened():
            return f"{line.actor} opened {_opened(line, data)} to the table."
    return None


def _lore(line: LogLine, data: lore.LoreEvent) -> str:
    """As in "a site, The Bell, for Glass Marsh"."""
    kind, name = data.kind or "secret", line.say(data.name)
    what = _LORE.get(kind, f"a {kind}") + (f", {name}," if name else "")
    if data.to:
        return f"{what} from {line.region(data.region)} to {line.region(data.to)}"
    return f"{what} for {line.region(data.region)}"


def _clock(line: LogLine, data: clocks.ClockEvent) -> str | None:
    if not data.clock:  # its sealed part was lost in a restore
        return "A hidden clock moved."
    name, region = line.context.clock(data.clock).name, line.context.clock_region(data)
    owner = line.context.clock_owner(data)
    whose = f" of {owner.name}" if owner else f" in {line.region(region)}" if region else ""
    clock = f"clock {line.say(name)}{whose}"
    match data:
        case clocks.ClockAdded():
            line.note("When it fills", line.view.text(data.consequence))
            stands = f", at {data.filled} of {data.size}" if data.size else ""
            return f"{line.actor} started the {'hidden ' if data.sealed else ''}{clock}{stands}."
        case clocks.ClockTicked():
            line.note("Now a fact", line.say(data.fact))
            if not data.by:
                return f"The {clock} moved."
            went = f"{'advanced' if data.by > 0 else 'went back'} {plural(abs(data.by), 'segment')}"
            full = ", and is full" if data.filled == data.size else ""
            return f"The {clock} {went} to {data.filled} of {data.size}{full}."
        case clocks.ClockRevealed():
            line.note("Now a fact", line.say(data.fact))
            return f"{line.actor} showed the {clock}, at {data.filled} of {data.size}."
        case clocks.ClockRemoved():
            return f"{line.actor} stopped the {clock}."
    return None


def _opened(line: LogLine, data: SecretOpened) -> str:
    opened = [line.view.event(seq) for seq in data.events]
    if answers := only(QuestionAnswered, opened):
        for answer in answers:
            if mark := line.view.sealed(answer.data.sealed):
                line.note(f"#{answer.seq} is {mark['mark']}", line.say(answer.data.text))
        return f"the truth of {plural(len(answers), 'rumour')}"
    seq, secret = opened[0].seq, opened[0].data
    line.words = line.say(secret.reason if isinstance(secret, UndoEvent) else secret.common.text)
    match secret:
        case UndoEvent():
            return f"the reason for #{seq}"
        case FieldSet():
            return f"a private field of {line.who(secret.character)}'s (#{seq})"
        case HiddenRollEvent():
            return f"a hidden roll (#{seq})"
    return f"a secret {'of the world' if secret.OF_THE_WORLD else 'note'} (#{seq})"
