"""Journeys, regions, lore, clocks and opened secrets, as far as the table knows them."""

import re
from typing import Any

from ledger.core.event import AnyEvent, Event
from ledger.core.rolls import Declaration
from ledger.domain.rolls.hidden import HiddenRollDeclared
from ledger.domain.story.narration import Narrated
from ledger.domain.world.clocks import ClockAdded, ClockRemoved, ClockRevealed, ClockTicked
from ledger.domain.world.expeditions import (
    ExpeditionEnded,
    ExpeditionEvent,
    ExpeditionMoved,
    PartyChanged,
)
from ledger.domain.world.lore import SuggestionReviewed
from projections.recap.answers import mark_of
from projections.recap.english import aside, capital, ended, inside, quoted, with_words
from projections.recap.teller import FULL_SCENE, SHORT_SCENE, Teller

_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)


def tell_narration(teller: Teller, event: Event[Narrated]) -> None:
    data = event.data
    if not teller.words(data.text) or not teller.first_time(event.seq):
        return
    typed = teller.view.text(data.link) or ""
    link = typed if _ADDRESS.fullmatch(typed) else None
    if data.character or not _by_a_gm(teller, event):
        teller.new_scene(FULL_SCENE)
        name = teller.who(data.character) if data.character else None
        name = name or teller.names.member(event.actor).name
        teller.say(event.seq, f"{name}: {quoted(teller.words(data.text))}", "narration", link=link)
        return
    teller.new_scene(2 * FULL_SCENE if data.roll or data.responds_to else SHORT_SCENE)
    teller.narrate(event.seq, data.text, link)


def _by_a_gm(teller: Teller, event: AnyEvent) -> bool:
    return teller.view.state.members[event.actor].role == "gm"


def tell_journey(teller: Teller, event: Event[ExpeditionEvent]) -> None:
    data = event.data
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
        _tell_homecoming(teller, event.seq, data)
        return
    else:
        teller.new_scene(SHORT_SCENE)
        bound = f" for {teller.place(data.destination)}" if data.destination else ""
        told, subject = f"{party} set out{bound}", "setting out"
    teller.say(event.seq, f"{told}.", by=subject)
    teller.narrate(event.seq, data.text)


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


def tell_lore(teller: Teller, seq: int, lore: dict[str, Any]) -> None:
    place, name = teller.place(lore["region"]), inside(teller.words(lore["name"]))
    words = teller.words(lore["text"])
    match lore["kind"]:
        case "route":
            told = f"{capital(name) or 'A way'} led from {place} to {teller.place(lore['to'])}"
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


def tell_suggestion(teller: Teller, event: Event[SuggestionReviewed]) -> None:
    if event.data.accept:
        suggestion = teller.view.event(event.data.suggestion)
        fields, member = suggestion.data.__dict__, teller.names.member(suggestion.actor).name
        what = inside(teller.words(fields["name"])) or "something new"
        told = f"At {member}’s suggestion, {teller.place(event.data.region)} gained {what}"
        teller.say(event.seq, with_words(told, teller.words(fields["text"])))


def clock_name(teller: Teller, clock: str) -> str:
    """A clock's id is `t` and the event that added it, so a removed one still has a name."""
    return teller.words(teller.view.event(int(clock[1:])).data.__dict__["name"]) or "A clock"


def tell_clock(
    teller: Teller, event: Event[ClockAdded | ClockTicked | ClockRevealed | ClockRemoved]
) -> None:
    data = event.data
    if isinstance(data, ClockRemoved):
        if teller.view.text(teller.view.event(int(data.clock[1:])).data.__dict__["name"]):
            teller.narrate(event.seq, data.text)
        return
    if data.size is None:
        return
    name, place = clock_name(teller, data.clock), teller.place(data.region)
    if isinstance(data, ClockRevealed):
        teller.say(event.seq, f"Something had been under way in {place} all along: {ended(name)}")
    if isinstance(data, ClockTicked):
        teller.narrate(event.seq, data.text)
    if not isinstance(data, ClockAdded) and data.filled == data.size:
        teller.new_scene(FULL_SCENE)
        what = "." if teller.words(data.fact) else f": {ended(name)}"
        teller.say(event.seq, f"In {place}, time ran out{what}")
        teller.narrate(event.seq, data.fact)


def tell_hidden_roll(teller: Teller, event: Event[HiddenRollDeclared]) -> None:
    later = teller.view.following(event.seq, f"roll:{event.seq}")
    void = any(one.data.__dict__.get("verdict") == "void" for one in later)
    details = teller.view.sealed(event.data.sealed)
    fallen = teller.view.sealed(later[0].data.__dict__.get("sealed")) if later else None
    if void or not (details and fallen) or not teller.first_time(event.seq):
        return
    declared, result = Declaration.model_validate(details), fallen["result"]
    rule = teller.view.rulebook(declared.rules).moves.get(declared.move or "")
    came = rule.engine.outcome_name(result["outcome"]) if rule else None
    what = f"{rule.move.name}" if rule else declared.formula
    told = f"{teller.who(declared.character)} had rolled {what} in secret"
    told += aside(teller.words(event.data.text))
    teller.say(event.seq, f"{told}, and got {f'a {came}' if came else result['total']}.", "note")


def tell_opened(teller: Teller, seq: int, secret: Event[Any]) -> None:
    match secret.type:
        case "story.narrated":
            if secret.seq not in teller.told and (words := teller.words(secret.data.text)):
                teller.say(seq, with_words("Something kept quiet came out", words))
        case "hidden_roll.declared":
            tell_hidden_roll(teller, secret)
        case "question.answered" if secret.seq not in teller.seqs:
            heard = aside(teller.words(secret.data.text))
            told = f"what {teller.who(secret.data.character)} had heard{heard}"
            teller.say(seq, f"{capital(told)} proved {mark_of(teller, secret)}.")
        case "lore.added":
            words = teller.words(secret.data.text) or teller.words(secret.data.name)
            place = teller.place(secret.data.region)
            teller.say(seq, with_words(f"{capital(place)} gave up a secret", words))
