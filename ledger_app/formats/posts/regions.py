"""What the table knows of a region, as a post."""

from ledger_app.formats.markup import Bold, Document, Heading, Inline, Italic, Quote
from ledger_app.formats.posts.receipts import Links
from ledger_app.formats.posts.sheets import listed, run_in
from projections.regions import ClockState, Lore, region
from projections.view import View

_LONGEST_BAR = 12


def region_post(view: View, ref: str, base_url: str = "") -> Document:
    """A region that is hidden from the table is not found, whoever asks."""
    known, links = region(view.for_table(), ref), Links(view.campaign, base_url)
    lists = {
        "Sites": known.sites,
        "Routes": known.routes,
        "Dangers": known.dangers,
        "GM moves": known.gm_moves,
        "Known": known.facts,
        "Rumoured": known.rumours,
    }
    return [
        Heading(known.name),
        Quote(known.description),
        *run_in("Terrain", [one.text or one.name for one in known.terrain]),
        *run_in("Impulse", [one.text or one.name for one in known.impulses]),
        *run_in("Here now", [who.name for party in known.parties for who in party.party]),
        *run_in("Moves made only here", [move.name for move in known.moves]),
        *listed("Clocks", [_clock(clock) for clock in known.clocks]),
        *(
            block
            for label, lore in lists.items()
            for block in listed(label, [_lore(one, links) for one in lore])
        ),
    ]


def _clock(clock: ClockState) -> Inline:
    bar = "●" * clock.filled + "○" * (clock.size - clock.filled) + " "
    count = f"{bar if clock.size <= _LONGEST_BAR else ''}{clock.filled} of {clock.size}"
    return [f"{clock.name}: {count}", f". {clock.consequence}" if clock.consequence else ""]


def _lore(lore: Lore, links: Links) -> Inline:
    name = ", ".join(filter(None, (lore.name, f"to {lore.to.name}" if lore.to else "")))
    lead: Inline = [Bold(name[0].upper() + name[1:]), ": " * bool(lore.text)] if name else ""
    note = f"proved {lore.mark}, " if lore.mark else "may be false, " if lore.doubtful else ""
    asked = Italic(f"{lore.question} ") if lore.question else ""
    return [lead, asked, lore.text, f" ({note}", links.cite(lore.seq), ")"]
