"""Journeys, regions, lore, clocks and opened secrets, as far as the table knows them."""

import re

from ledger.core.event import AnyEvent, data_of
from ledger.domain.rolls.events import HiddenRollDeclared, QuestionAnswered
from ledger.domain.story.narration import Narrated
from ledger.domain.world.clocks import ClockEvent, ClockRemoved, ClockRevealed, ClockTicked
from ledger.domain.world.expeditions import (
    ExpeditionEnded,
    ExpeditionEvent,
    ExpeditionMoved,
    PartyChanged,
)
from ledger.domain.world.lore import LoreAdded, LoreSuggested, SuggestionReviewed
from projections.recap.answers import mark_of
from projections.recap.english import aside, capital, ended, inside, quoted, with_words
from projections.recap.writer import FULL_SCENE, SHORT_SCENE, RecapWriter
from projections.records import events_of, fold

_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)


def tell_narration(writer: RecapWriter, seq: int, data: Narrated, actor: str) -> None:
    if not writer.words(data.text) or not writer.first_time(seq):
        return
    typed = writer.view.text(data.link) or ""
    link = typed if _ADDRESS.fullmatch(typed) else None
    if data.character or writer.view.state.members[actor].role != "gm":
        writer.new_scene(FULL_SCENE)
        name = writer.who(data.character) if data.character else None
        name = name or writer.names.member(actor).name
        writer.say(seq, f"{name}: {quoted(writer.words(data.text))}", "narration", link=link)
        return
    writer.new_scene(2 * FULL_SCENE if data.roll or data.responds_to else SHORT_SCENE)
    writer.narrate(seq, data.text, link)


def tell_journey(writer: RecapWriter, seq: int, data: ExpeditionEvent) -> None:
    party, subject = writer.party(data.party), None
    if isinstance(data, PartyChanged):
        joined = [f"{writer.party(data.join)} joined the party"] if data.join else []
        left = [f"{writer.party(data.leave)} turned for home"] if data.leave else []
        told = ", and ".join(joined + left)
    elif isinstance(data, ExpeditionMoved):
        writer.new_scene(SHORT_SCENE)
        verb = writer.vary("came to", "pressed on to", "reached")
        told = f"{party if len(data.party) < 3 else 'The party'} {verb} {writer.place(data.region)}"
    elif isinstance(data, ExpeditionEnded):
        _tell_homecoming(writer, seq, data)
        return
    else:
        writer.new_scene(SHORT_SCENE)
        bound = f" for {writer.place(data.destination)}" if data.destination else ""
        told, subject = f"{party} set out{bound}", "setting out"
    writer.say(seq, f"{told}.", by=subject)
    writer.narrate(seq, data.text)


def _tell_homecoming(writer: RecapWriter, seq: int, ending: ExpeditionEnded) -> None:
    writer.new_scene(SHORT_SCENE if ending.text else 2 * FULL_SCENE)
    writer.narrate(seq, ending.text)
    where = ending.destination or ending.location
    # The dead may be among them, so it is the expedition that ends.
    writer.say(seq, f"So ended the expedition{f' to {writer.place(where)}' if where else ''}.")
    writer.new_scene()


def tell_region(writer: RecapWriter, seq: int, region: str, *, found: bool) -> None:
    writer.new_scene(2 * SHORT_SCENE)
    place = writer.place(region)
    if found:
        told = f"The way to {place} was found"
    else:
        told = f"{writer.vary('Word came of', 'There was talk of', 'Travellers spoke of')} {place}"
    writer.say(seq, f"{told}.")
    writer.narrate(seq, writer.view.state.regions[region].description)


def tell_lore(writer: RecapWriter, seq: int, lore: LoreAdded) -> None:
    place, name = writer.place(lore.region), inside(writer.words(lore.name))
    words = writer.words(lore.text)
    match lore.kind:
        case "route" if lore.to:
            told = f"{capital(name) or 'A way'} led from {place} to {writer.place(lore.to)}"
        case "site" if name:
            told = f"In {place} lay {name}"
        case "danger" if name:
            told = f"Anyone in {place} had {name} to reckon with"
        case "rumour" if words:
            told = f"Rumour said of {place}"
        case "fact" | "site" | "danger" if words:
            told = f"There was news of {place}"
        case _:  # terrain, impulse and the GM's moves describe a region, and are no news
            return
    writer.new_scene(FULL_SCENE)
    writer.say(seq, with_words(told, words))


def tell_suggestion(writer: RecapWriter, seq: int, review: SuggestionReviewed) -> None:
    event = writer.view.event(review.suggestion)
    lore, member = data_of(LoreSuggested, event), writer.names.member(event.actor).name
    what = inside(writer.words(lore.name)) or "something new"
    told = f"At {member}’s suggestion, {writer.place(review.region)} gained {what}"
    writer.say(seq, with_words(told, writer.words(lore.text)))


def clock_name(writer: RecapWriter, clock: str) -> str:
    return writer.words(writer.clock(clock).name) or "A clock"


def tell_clock(writer: RecapWriter, seq: int, data: ClockEvent) -> None:
    if isinstance(data, ClockRemoved) and writer.view.text(writer.clock(data.clock).name):
        writer.narrate(seq, data.text)
    if not isinstance(data, ClockTicked | ClockRevealed) or data.size is None:
        return
    name, place = clock_name(writer, data.clock), writer.place(data.region)
    if isinstance(data, ClockRevealed):
        writer.say(seq, f"Something had been under way in {place} all along: {ended(name)}")
    else:
        writer.narrate(seq, data.text)
    if data.filled == data.size:
        writer.new_scene(FULL_SCENE)
        what = "." if writer.words(data.fact) else f": {ended(name)}"
        writer.say(seq, f"In {place}, time ran out{what}")
        writer.narrate(seq, data.fact)


def tell_hidden_roll(writer: RecapWriter, seq: int, data: HiddenRollDeclared) -> None:
    record = fold(writer.view, events_of(writer.view, seq))
    if not (record and record.result) or record.void or not writer.first_time(seq):
        return
    what = record.rule.move.name if record.rule else record.attempt.formula
    told = f"{writer.who(record.attempt.character)} had rolled {what} in secret"
    outcome = record.result.outcome
    got = f"a {record.engine.outcome_name(outcome)}" if outcome else record.result.total
    writer.say(seq, f"{told}{aside(writer.words(data.text))}, and got {got}.", "note")


def tell_opened(writer: RecapWriter, seq: int, secret: AnyEvent) -> None:
    match data := secret.data:
        case Narrated():
            if secret.seq not in writer.told and (words := writer.words(data.text)):
                writer.say(seq, with_words("Something kept quiet came out", words))
        case HiddenRollDeclared():
            tell_hidden_roll(writer, secret.seq, data)
        case QuestionAnswered() if secret.seq not in writer.seqs:
            heard = aside(writer.words(data.text))
            told = f"what {writer.who(data.character)} had heard{heard}"
            writer.say(seq, f"{capital(told)} proved {mark_of(writer, data)}.")
        case LoreAdded():
            words = writer.words(data.text) or writer.words(data.name)
            place = writer.place(data.region)
            writer.say(seq, with_words(f"{capital(place)} gave up a secret", words))
