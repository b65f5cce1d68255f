"""The commands that show the past: the log, rolls, sessions and the causes of a number."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, Any, TypeVar

import typer

from ledger.core.fields import MAX_SEQ
from ledger_app.cli import options, output
from ledger_app.cli.base import READ, PbpTyper
from ledger_app.cli.call import Call
from ledger_app.cli.options import At, CampaignName, Character, Member, SeenBy
from ledger_app.cli.output import day
from projections.log import KINDS, Entry
from projections.model import Edited, Page

app = PbpTyper(READ)

T = TypeVar("T")
_PAGE, _USUAL = 200, 50

Limit = Annotated[
    int | None,
    typer.Option("--limit", metavar="N", parser=options.count, help=f"Left out, {_USUAL}."),
]
Everything = Annotated[bool, typer.Option("--all", help="No limit.")]
Whose = Annotated[str | None, typer.Option("--character", metavar="NAME", help="Only theirs.")]


def _gathered(read: Callable[..., Page[T]], limit: int | None, everything: bool) -> Page[T]:
    most = MAX_SEQ if everything else limit or _USUAL
    items: list[T] = []
    cursor = None
    while True:
        page = read(cursor=cursor, limit=min(_PAGE, most - len(items)))
        items += page.items
        if (cursor := page.next) is None or len(items) >= most:
            return page.model_copy(update={"items": items})


def _say_if_cut(call: Call, page: Page[Any]) -> None:
    if page.next is not None and not call.json:
        output.note(f"These are only {len(page.items):,}. For more, use --limit N or --all.")


@app.command()
def log(
    call: Call,
    campaign: CampaignName,
    event: Annotated[
        int | None, typer.Argument(metavar="EVENT", parser=options.count, help="Only this one.")
    ] = None,
    character: Whose = None,
    member: Member = None,
    region: Annotated[str | None, typer.Option(metavar="NAME", help="Only there.")] = None,
    session: options.Session = None,
    expedition: options.Expedition = None,
    kind: Annotated[str | None, typer.Option(metavar="WORD", help=f"{', '.join(KINDS)}.")] = None,
    search: Annotated[str | None, typer.Option(metavar="WORDS", help="All must be found.")] = None,
    after: Annotated[
        int | None,
        typer.Option(metavar="SEQ", parser=options.whole, help="Go on from this event."),
    ] = None,
    limit: Limit = None,
    everything: Everything = False,
    at: At = None,
    by: SeenBy = None,
) -> None:
    """Show the latest events in order, each in a sentence with its number.

    pbp log wastes --character Mei --search bell
    pbp log wastes --all --as table
    """
    seen = call.reading(campaign, at, by)
    if event is not None:
        entry = seen.event(event)
        call.tell(entry, *_told(entry))
        return
    about: dict[str, Any] = {"character": character, "member": member, "region": region}
    about |= {"session": session, "expedition": expedition, "kind": kind, "search": search}
    read = partial(seen.log, **about, after=max(after or 0, 0), newest_first=after is None)
    page = _gathered(read, limit, everything)
    entries = sorted(page.items, key=lambda one: one.seq)
    lines = [line for one in entries for line in _told(one)]
    call.tell({"items": entries, "next": page.next}, *lines or ["No event matches."])
    _say_if_cut(call, page)


def _told(entry: Entry) -> Iterator[str]:
    now = entry.dice and entry.dice.now
    marks = {
        # A roll's declaration has said it, and its dice need not.
        f"by {entry.by}": entry.acting_for and entry.type != "roll.resolved",
        f"now {now}": now and entry.type != "roll.declared",
        "secret": entry.secret,
        f"corrected in #{entry.corrected_by}": entry.corrected_by,
        f"voided in #{entry.voided_by}": entry.voided_by,
        _edited(entry.edited): entry.edited,
        "words erased": entry.erased,
    }
    marked = "".join(f" [{mark}]" for mark, applies in marks.items() if applies)
    yield f"#{entry.seq} {output.when(entry.at)}  {entry.text}{marked}"
    changes = "; ".join(f"{one.character.name}: {one.text}" for one in entry.changes)
    words, before = entry.words and f"“{entry.words}”", entry.before and f"Before: “{entry.before}”"
    yield from output.indented((words, before, *entry.details, changes))


def _edited(edit: Edited | None) -> str:
    return f"edited by {edit.by.name} in #{edit.seq}, {output.when(edit.at)}" if edit else ""


@app.command()
def causes(
    call: Call,
    campaign: CampaignName,
    character: Character,
    entry: Annotated[str, typer.Argument(metavar="NUMBER", help="A stat or a track.")],
    limit: Limit = None,
    everything: Everything = False,
    at: At = None,
) -> None:
    """Show the events that made a number on a sheet.

    pbp causes wastes Mei harm
    """
    seen = call.reading(campaign, at)
    page = _gathered(partial(seen.causes, character, entry), limit, everything)
    rows = (
        (f"#{one.seq}", day(one.at), one.change, f"{one.text} {_undone(one.undone_by)}")
        for one in reversed(page.items)
    )
    call.table(page, ("Event", "Day", "Change", "Cause"), rows, "Nothing has changed it.")
    _say_if_cut(call, page)


def _undone(by: int | None) -> str:
    return f"[undone in #{by}]" if by else ""


@app.command()
def rolls(
    call: Call,
    campaign: CampaignName,
    character: Whose = None,
    limit: Limit = None,
    everything: Everything = False,
    at: At = None,
    by: SeenBy = None,
) -> None:
    """List the latest rolls as they now stand. `pbp story` tells one in full."""
    page = _gathered(partial(call.reading(campaign, at, by).rolls, character), limit, everything)
    rows = (
        (
            f"#{one.seq}",
            day(one.at),
            one.summary,
            [die.face for die in one.dice],
            one.trust,
            one.status,
        )
        for one in reversed(page.items)
    )
    columns = "Roll", "Day", "Result", "Dice", "Trust", "Status"
    call.table(page, columns, rows, "Nobody has rolled yet.")
    _say_if_cut(call, page)


@app.command()
def luck(call: Call, campaign: CampaignName, member: Member = None, at: At = None) -> None:
    """Say whether anyone's dice are really cursed."""
    stats = call.reading(campaign, at).luck(member)
    lines: list[str] = []
    for one in stats.players:
        outcomes = (f"{row.name} {row.count} ({row.expected:.1f})" for row in one.outcomes)
        faces = (
            f"d{row.sides}, faces from 1 up: {' '.join(map(str, row.counts))}" for row in one.faces
        )
        counts = f"Outcomes (and expected): {', '.join(outcomes)}" if one.outcomes else ""
        name = f"{one.player.name}{', with entered dice' * one.entered}"
        lines += [name, *output.indented((one.text, counts, *faces)), ""]
    call.tell(stats, *([*lines, stats.method] if lines else ["Nobody has rolled yet."]))


@app.command()
def sessions(call: Call, campaign: CampaignName, at: At = None) -> None:
    """List the sessions."""
    page = _gathered(call.reading(campaign, at).sessions, None, everything=True)
    rows = (
        (one.number, one.title, one.party, day(one.opened_at), day(one.closed_at) or "still open")
        for one in reversed(page.items)
    )
    columns = "Session", "Title", "Party", "Opened", "Closed"
    call.table(page, columns, rows, "There are none yet. `pbp open-session` opens one.")


@app.command()
def expeditions(call: Call, campaign: CampaignName, at: At = None, by: SeenBy = None) -> None:
    """List the expeditions."""
    page = _gathered(call.reading(campaign, at, by).expeditions, None, everything=True)
    rows = (
        (one.id, one, one.party, one.region, day(one.started_at), day(one.ended_at) or "still out")
        for one in reversed(page.items)
    )
    columns = "Id", "Expedition", "Party", "Reached", "Set out", "Home"
    call.table(page, columns, rows, "There are none yet. `pbp start-expedition` starts one.")
