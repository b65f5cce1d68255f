"""What the table knows of a region, as a post."""

from ledger_app.formats.markup import Bold, Document, Heading, Inline, Italic, Quote
from ledger_app.formats.posts.receipts import Links
from ledger_app.formats.posts.sections import clock_line, listed, run_in
from projections.npcs import NpcSummary
from projections.prose import excerpt
from projections.regions import Lore, RegionState, region
from projections.view import View


def region_post(view: View, ref: str, base_url: str = "") -> Document:
    """A region that is hidden from the table is not found, whoever asks."""
    return post_of_region(region(view.for_table(), ref, history=0), Links(view.campaign, base_url))


def post_of_region(known: RegionState, links: Links) -> Document:
    """`known` must be as the table knows it."""

    def told(lore: list[Lore]) -> list[Inline]:
        return [_lore(one, links) for one in lore]

    lists = {
        "Clocks": [clock_line(clock) for clock in known.clocks],
        "Sites": told(known.sites),
        "Routes": told(known.routes),
        "Dangers": [_npc(one, links) for one in known.npcs if one.danger] + told(known.dangers),
        "Living here": [_npc(one, links) for one in known.npcs if not one.danger],
        "GM moves": told(known.gm_moves),
        "Known": told(known.facts),
        "Rumoured": told(known.rumours),
    }
    return [
        Heading(known.name),
        Quote(known.description),
        *run_in("Terrain", [one.text or one.name for one in known.terrain]),
        *run_in("Impulse", [one.text or one.name for one in known.impulses]),
        *run_in("Here now", [who.name for party in known.parties for who in party.party]),
        *run_in("Moves made only here", [move.name for move in known.moves]),
        *(block for label, items in lists.items() for block in listed(label, items)),
    ]


def _npc(foe: NpcSummary, links: Links) -> Inline:
    about, state = excerpt(foe.description), foe.health if foe.status == "active" else foe.status
    notes = [f"{state}, " * bool(state), links.cite(foe.met or 0)]
    return [Bold(foe.name), f": {about}" * bool(about), " (", notes, ")"]


def _lore(lore: Lore, links: Links) -> Inline:
    name = ", ".join(filter(None, (lore.name, f"to {lore.to.name}" if lore.to else "")))
    lead: Inline = [Bold(name[0].upper() + name[1:]), ": " * bool(lore.text)] if name else ""
    note = f"proved {lore.mark}, " if lore.mark else "may be false, " if lore.doubtful else ""
    asked = Italic(f"{lore.question} ") if lore.question else ""
    return [lead, asked, lore.text, f" ({note}", links.cite(lore.seq), ")"]
