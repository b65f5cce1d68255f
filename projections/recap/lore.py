"""The beats of regions and their lore, as far as the table knows them."""

from ledger.core.event import data_of, holds
from ledger.domain.world.lore import (
    LoreAdded,
    LoreEvent,
    LoreRetired,
    LoreSuggested,
    SuggestionReviewed,
)
from ledger.domain.world.regions import RegionAdded, RegionRevealed
from projections.recap.beats import BOOKKEEPING, NOTABLE, SLIGHT, Beat
from projections.recap.english import aside, capital, inside
from projections.recap.lexicon import DEATHS, gist_of
from projections.recap.writer import RecapWriter


def tell_region(writer: RecapWriter, seq: int, data: RegionAdded | RegionRevealed) -> None:
    place, found = writer.place(data.region), isinstance(data, RegionRevealed)
    told = f"The way to {place} was found" if found else f"Word came of {place}"
    beat = Beat(seq, told, weight=NOTABLE if found else SLIGHT, framed=True, heft=0.5)
    writer.add(beat, writer.view.state.regions[data.region].description)


def tell_lore(writer: RecapWriter, seq: int, lore: LoreEvent, *, secret: bool = False) -> None:
    place, name = writer.place(lore.region), inside(writer.name(lore.name))
    beat = Beat(seq, weight=NOTABLE, framed=lore.kind == "rumour" or secret, always=secret)
    match lore.kind:
        case "route" if lore.to:
            way = f"A secret way{f', {name},' if name else ''}" if secret else capital(name)
            beat.told = f"{way or 'A way'} led from {place} to {writer.place(lore.to)}"
        case _ if secret:
            beat.told = f"A secret of {place} came out" + (f", about {name}" if name else "")
            beat.needs_words = True
        case "site" if name:
            beat.told = f"In {place} lay {name}"
        case "danger" if name:
            beat.told = f"There was danger in {place} from {name}"
        case "rumour":
            beat.told = f"Rumour spoke of {f'{name}, in ' if name else ''}{place}"
            beat.needs_words = not name
        case _:
            beat.told = f"There was news of {f'{name}, in ' if name else ''}{place}"
            beat.needs_words = not name
    if lore.kind in ("terrain", "impulse", "gm-move") and not secret:
        beat.weight, beat.spare = BOOKKEEPING, True  # they describe a region, and are no news
    if beat.always or not beat.needs_words or writer.view.text(lore.text):
        writer.add(beat, lore.text)


def tell_suggestion(writer: RecapWriter, seq: int, review: SuggestionReviewed) -> None:
    tell_lore(writer, seq, data_of(LoreSuggested, writer.view.event(review.suggestion)))


def tell_retirement(writer: RecapWriter, seq: int, data: LoreRetired) -> None:
    event, place = writer.view.event(data.event), writer.place(data.region)
    if holds(event, SuggestionReviewed):
        event = writer.view.event(event.data.suggestion)
    lore = event.data
    lore = writer.view.unsealed(lore) if isinstance(lore, LoreAdded) else lore
    kind, name = (lore.kind, writer.name(lore.name)) if isinstance(lore, LoreEvent) else (None, "")
    was = aside(writer.words(lore.common.text))
    danger, note = kind == "danger", writer.words(data.text)
    # People whom the GM plays are often kept as lore, and only the note says that they died.
    died = bool(name) and not DEATHS.isdisjoint(gist_of(note))
    if danger:
        told = f"The threat of {inside(name)} ended" if name else f"A threat in {place}{was} ended"
    elif isinstance(lore, LoreEvent) and lore.to:
        way = f"way from {place} to {writer.place(lore.to)}"
        told = f"{f'{capital(name)}, the {way},' if name else f'The {way}'} was lost"
    elif died:
        told = f"There was news of {inside(name)}"
    elif name:
        told = f"What was known of {inside(name)} no longer held"
    else:
        told = f"What was said of {place}{was} no longer held"
    beat = Beat(seq, told, weight=NOTABLE, always=danger or died, ends_a_fight=danger)
    beat.needs_words = bool(note)
    writer.add(beat, data.text)
