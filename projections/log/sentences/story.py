"""Sentences for narration, edits, recaps, sessions and expeditions."""

from ledger.core.event import Data
from ledger.core.wordings import TextEdited, TextSummarised
from ledger.domain.story import sessions, steering
from ledger.domain.story.edits import kind_of_prose
from ledger.domain.story.imports import PostImported
from ledger.domain.story.narration import Narrated, is_table_talk
from ledger.domain.world import expeditions
from projections.log.line import LogLine, stop
from projections.log.steering import steerings
from projections.prose import as_prose
from projections.table.parties import expedition_named

_STEERED = {"pin": "pinned", "omit": "left out", "reword": "reworded"}


def sentence(line: LogLine, data: Data) -> str | None:
    party, key = line.party(data.common.party), data.common.expedition
    journey = key and expedition_named(line.view, key).name
    match data:
        case Narrated(to=str(member)):
            return f"{line.actor} whispered to {line.member(member)}."
        case Narrated(secret=True):
            return f"{line.actor} wrote a secret note."
        case Narrated() if data.responds_to:
            return f"{line.who(data.npc)} made a move against {line.party(data.responds_to)}."
        case Narrated() if is_table_talk(as_prose(line.words).source):
            return line.out_of_character()
        case Narrated(npc=str(npc)):
            return f"{line.actor} spoke as {line.who(npc)}."
        case Narrated():
            return f"{line.who(data.character)} added to the story."
        case PostImported():
            role = line.who(data.character) if data.character else "the GM" * bool(data.gm)
            written = line.context.names.origin(data).text + (f", as {role}" if role else "")
            return stop(f"Imported post, written {written}")
        case TextEdited():
            return _edited(line, data)
        case TextSummarised():
            return f"{line.actor} summed up #{data.event} for recaps."
        case steering.RecapSteered():
            return f"{line.actor} {_STEERED[data.how]} the line for #{data.event} in recaps."
        case steering.RecapIntroduced():
            return f"{line.actor} wrote an opening for the recap of session {data.of_session}."
        case sessions.SessionOpened():
            title = f", “{line.say(data.title)}”" if data.title else ""
            whose = f"{',' if title else ''} for {party}" if data.party else ""
            return stop(f"{line.actor} opened session {data.session}{title}{whose}")
        case sessions.SessionClosed():
            return f"{line.actor} closed session {data.session}."
        case expeditions.ExpeditionStarted():
            start = f" from {line.region(data.location)}" if data.location else ""
            goal = f" for {line.region(data.destination)}" if data.destination else ""
            return f"{party} set out{start}{goal} ({journey})."
        case expeditions.ExpeditionMoved():
            return f"{party} reached {line.region(data.region)}."
        case expeditions.PartyChanged():
            changes = ((data.join, "joined"), (data.leave, "left"))
            told = " and ".join(f"{line.party(some)} {verb}" for some, verb in changes if some)
            return f"{told} the party ({journey})."
        case expeditions.ExpeditionEnded():
            return f"The journey of {party} ended ({journey})."
    return None


def _edited(line: LogLine, data: TextEdited) -> str:
    view = line.view
    summaries = view.later_words(TextSummarised, data.original)
    steered = steerings(view, [data.event]).get(data.event)
    if steered and steered.text:
        if steered.seq < line.event.seq:
            line.note("Recaps still use the GM's line", steered.text)
    elif view.summary(data.original) and summaries[-1].seq < line.event.seq:
        line.note("Recaps still use its earlier summary", view.summary(data.original))
    kind = kind_of_prose(view.event(data.event), data.field)
    return f"{line.actor} edited the {'words' if kind == 'text' else kind} of #{data.event}."
