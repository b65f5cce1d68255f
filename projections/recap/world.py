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
from projections.recap.teller import FULL_SCENE, SHORT_SCENE, Teller
from projections.records import events_of, fold

_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)


def tell_narration(teller: Teller, seq: int, data: Narrated, actor: str) -> None:
    if not teller.words(data.text) or not teller.first_time(seq):
        return
    typed = teller.view.text(data.link) or ""
    link = typed if _ADDRESS.fullmatch(typed) else None
    if data.character or teller.view.state.members[actor].role != "gm":
        teller.new_scene(FULL_SCENE)
        name = teller.who(data.character) if data.character else None
        name = name or teller.names.member(actor).name
        teller.say(seq, f"{name}: {quoted(teller.words(data.text))}", "narration", link=link)
        return
    teller.new_scene(2 * FULL_SCENE if data.roll or data.responds_to else SHORT_SCENE)
    teller.narrate(seq, data.text, link)


def tell_journey(teller: Teller, seq: int, data: ExpeditionEvent) -> None:
    party, subject = teller.party(data.party), None
    if isinstance(data, PartyChanged):
        joined = [f"{teller.party(data.join)} joined the party"] if data.join else []
        left = [f"{teller.party(data.leave)} turned for home"] if data.leave else []
        told = ", and ".join(joined + left)
    elif isinstance(data, ExpeditionMoved):
        teller.new_scene(SHORT_SCENE)
        verb = teller.vary("came to", "pressed on to", "reached")
        told = f"{party if len(data.party) < 3 else 'The party'} {verb} {teller.place(data.region)}"
    elif isinstance(data, ExpeditionEnded):
        _tell_homecoming(teller, seq, data)
        return
    else:
        teller.new_scene(SHORT_SCENE)
        bound = f" for {teller.place(data.destination)}" if data.destination else ""
        told, subject = f"{party} set out{bound}", "setting out"
    teller.say(seq, f"{told}.", by=subject)
    teller.narrate(seq, data.text)


def _tell_homecoming(teller: Teller, seq: int, ending: ExpeditionEnded) -> None:
    teller.new_scene(SHORT_SCENE if ending.text else 2 * FULL_SCENE)
    teller.narrate(seq, ending.text)
    where = ending.destination or ending.location
    # The dead may be among them, so it is the expedition that ends.
    teller.say(seq, f"So ended the expedition{f' to {teller.place(where)}' if where else ''}.")
    teller.new_scene()


def tell_region(teller: Teller, seq: int, region: str, *, found: bool) -> None:
    teller.new_scene(2 * SHORT_SCENE)
    place = teller.place(region)
    if found:
        told = f"The way to {place} was found"
    else:
        told = f"{teller.vary('Word came of', 'There was talk of', 'Travellers spoke of')} {place}"
    teller.say(seq, f"{told}.")
    teller.narrate(seq, teller.view.state.regions[region].description)


def tell_lore(teller: Teller, seq: int, lore: LoreAdded) -> None:
    place, name = teller.place(lore.region), inside(teller.words(lore.name))
    words = teller.words(lore.text)
    match lore.kind:
        case "route" if lore.to:
            told = f"{capital(name) or 'A way'} led from {place} to {teller.place(lore.to)}"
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
    teller.new_scene(FULL_SCENE)
    teller.say(seq, with_words(told, words))


def tell_suggestion(teller: Teller, seq: int, review: SuggestionReviewed) -> None:
    event = teller.view.event(review.suggestion)
    lore, member = data_of(LoreSuggested, event), teller.names.member(event.actor).name
    what = inside(teller.words(lore.name)) or "something new"
    told = f"At {member}’s suggestion, {teller.place(review.region)} gained {what}"
    teller.say(seq, with_words(told, teller.words(lore.text)))


def clock_name(teller: Teller, clock: str) -> str:
    return teller.words(teller.clock(clock).name) or "A clock"


def tell_clock(teller: Teller, seq: int, data: ClockEvent) -> None:
    if isinstance(data, ClockRemoved) and teller.view.text(teller.clock(data.clock).name):
        teller.narrate(seq, data.text)
    if not isinstance(data, ClockTicked | ClockRevealed) or data.size is None:
        return
    name, place = clock_name(teller, data.clock), teller.place(data.region)
    if isinstance(data, ClockRevealed):
        teller.say(seq, f"Something had been under way in {place} all along: {ended(name)}")
    else:
        teller.narrate(seq, data.text)
    if data.filled == data.size:
        teller.new_scene(FULL_SCENE)
        what = "." if teller.words(data.fact) else f": {ended(name)}"
        teller.say(seq, f"In {place}, time ran out{what}")
        teller.narrate(seq, data.fact)


def tell_hidden_roll(teller: Teller, seq: int, data: HiddenRollDeclared) -> None:
    trail = fold(teller.view, events_of(teller.view, seq))
    if not (trail and trail.result) or trail.void or not teller.first_time(seq):
        return
    what = trail.rule.move.name if trail.rule else trail.attempt.formula
    told = f"{teller.who(trail.attempt.character)} had rolled {what} in secret"
    outcome = trail.result.outcome
    got = f"a {trail.engine.outcome_name(outcome)}" if outcome else trail.result.total
    teller.say(seq, f"{told}{aside(teller.words(data.text))}, and got {got}.", "note")


def tell_opened(teller: Teller, seq: int, secret: AnyEvent) -> None:
    match data := secret.data:
        case Narrated():
            if secret.seq not in teller.told and (words := teller.words(data.text)):
                teller.say(seq, with_words("Something kept quiet came out", words))
        case HiddenRollDeclared():
            tell_hidden_roll(teller, secret.seq, data)
        case QuestionAnswered() if secret.seq not in teller.seqs:
            heard = aside(teller.words(data.text))
            told = f"what {teller.who(data.character)} had heard{heard}"
            teller.say(seq, f"{capital(told)} proved {mark_of(teller, data)}.")
        case LoreAdded():
            words = teller.words(data.text) or teller.words(data.name)
            place = teller.place(data.region)
            teller.say(seq, with_words(f"{capital(place)} gave up a secret", words))
