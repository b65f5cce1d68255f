"""The commands that print a post for the thread. Only their JSON may hold a secret."""

import shlex
from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated

import typer
from pydantic import BaseModel

from ledger.errors import NotFound
from ledger_app.cli import options, output
from ledger_app.cli.base import EVERYDAY, READ, PbpTyper
from ledger_app.cli.call import Call
from ledger_app.cli.catalogue import command_line
from ledger_app.cli.options import At, CampaignName, Character, Member, PostFormat, SeenBy
from ledger_app.formats.posts import Post
from projections.recap import length_named
from projections.regions import Lore, RegionState
from projections.waiting import Debt

app = PbpTyper(READ)

_PICKS = " NUMBERS"


def _show(
    call: Call,
    format: str | None,
    data: Callable[..., BaseModel],
    post: Callable[..., Post],
    *about: object,
    **scope: object,
) -> None:
    """Print the post or the JSON, which carries the post as well when a format is named."""
    written = partial(post, *about, **scope, format=format or "text")
    if call.json:
        output.json(dict(data(*about, **scope)) | (dict(written()) if format else {}))
    else:
        whole = written()
        output.post(whole.pieces, whole.link)


@app.command(rich_help_panel=EVERYDAY)
def sheet(
    call: Call,
    campaign: CampaignName,
    character: Character,
    at: At = None,
    by: SeenBy = None,
    format: PostFormat = None,
) -> None:
    """Show a character's sheet, now or in the past.

    pbp sheet wastes Mei
    pbp sheet wastes Mei --at 2026-03-02 --format bbcode
    """
    seen = call.reading(campaign, at, by)
    _show(call, format, seen.sheet, seen.sheet_post, character)


@app.command()
def region(
    call: Call,
    campaign: CampaignName,
    name: Annotated[str, typer.Argument(metavar="REGION", help="A name, or its start.")],
    at: At = None,
    by: SeenBy = None,
    format: PostFormat = None,
) -> None:
    """Show a region: its lore, routes and clocks.

    What the table doesn't know goes to standard error, so the output is safe to post.

    pbp region wastes "Glass Marsh"
    """
    seen = call.reading(campaign, at, by)
    state = seen.region(name)
    if state.hidden and format and not call.json:
        raise NotFound(f"{state.name} is hidden, so there is nothing to post. Reveal it first.")
    if call.json or not state.hidden:
        markup = None if state.hidden else format
        _show(call, markup, lambda _: state, seen.region_post, state.id)
    if not (call.json or format) and (kept := list(_kept_back(state))):
        output.note("", "Not for the post:", *(f"  {line}" for line in kept))


def _kept_back(state: RegionState) -> Iterator[str]:
    if state.hidden:
        yield f"{state.name} is hidden. {state.description}"
    lists = (value for name, value in state if name != "past" and isinstance(value, list))
    for lore in (one for items in lists for one in items if isinstance(one, Lore)):
        if lore.hidden or state.hidden:
            told = (lore.name, f"to {lore.to.name}" if lore.to else "", lore.text)
            yield f"#{lore.seq} {lore.kind}: {', '.join(filter(None, told))}"
        elif lore.mark and not lore.mark_opened:
            yield f"#{lore.seq} is {lore.mark}: {lore.text}"
    for clock in state.clocks:
        if clock.hidden or state.hidden or (clock.consequence and not clock.full):
            then = f". When it fills: {clock.consequence}" if clock.consequence else ""
            yield f"{clock.name}, {clock.filled} of {clock.size}{then}"


@app.command(rich_help_panel=EVERYDAY)
def waiting(
    call: Call,
    campaign: CampaignName,
    member: Member = None,
    at: At = None,
    by: SeenBy = None,
    format: PostFormat = None,
) -> None:
    """Show who owes what, since when, and what to type next.

    With --format it is a post for the thread.

    pbp waiting wastes
    """
    seen = call.reading(campaign, at, by)
    if call.json or format:
        _show(call, format, seen.waiting, seen.waiting_post, member)
        return
    owing = seen.waiting(member)
    for debt in owing.owed:
        output.say(f"{debt.text} (#{debt.seq}, since {output.day(debt.since)})")
        output.say(*(f"    {one.number}. {one.text}" for one in debt.options))
        output.say(f"    {_to_settle(seen.name, debt)}")
    if not owing.owed:
        output.say("Nothing is owed.")
    for hold in owing.may_spend:
        output.say(hold.text, *(f"    {one.number}. {one.text}" for one in hold.buys))
        output.say(f"    {_play(seen.name, hold.character.name, hold.line + _PICKS)}")


def _play(campaign: str, character: str, line: str) -> str:
    return shlex.join(["pbp", "play", campaign, character, line])


def _to_settle(campaign: str, debt: Debt) -> str:
    if debt.command == "finish-roll":
        return f"pbp finish-roll {campaign}, where the roll was begun; or the GM voids it"
    if debt.line and debt.character and debt.kind in ("roll", "swap", "choose", "ask"):
        return _play(campaign, debt.character.name, debt.line + _PICKS * bool(debt.options))
    return command_line(debt.command, campaign, debt.fields)


@app.command(rich_help_panel=EVERYDAY)
def recap(
    call: Call,
    campaign: CampaignName,
    session: options.Session = None,
    expedition: options.Expedition = None,
    since: Annotated[
        str | None, typer.Option(metavar="SEQ_OR_DATE", help="After an event, or from a day on.")
    ] = None,
    mine: Annotated[bool, typer.Option("--mine", help="All since your last post.")] = False,
    character: Annotated[
        str | None, typer.Option(metavar="NAME", help="This character's own story.")
    ] = None,
    region: Annotated[
        str | None, typer.Option(metavar="NAME", help="What happened in this region.")
    ] = None,
    length: Annotated[
        str,
        typer.Option(
            "--length",
            metavar="LENGTH",
            help="brief (about 100 words a session), standard (up to about 400), or full.",
        ),
    ] = "standard",
    at: At = None,
    by: SeenBy = None,
    format: PostFormat = None,
) -> None:
    """Tell the story so far, or that of a session, an expedition, a character or a region.

    The whole campaign is told as its sessions in brief or, with --length full, word for word.

    pbp recap wastes --session 3 --format discourse
    pbp recap wastes --mine --as Ana
    pbp recap wastes --character Mei --length brief
    """
    seen = call.reading(campaign, at, by)
    of = {"session": session, "expedition": expedition, "character": character, "region": region}
    scope = of | {"since": since, "mine": mine, "length": length}
    if call.json or length_named(length) != "full":
        _show(call, format, seen.recap, seen.recap_post, **scope)
        return
    for number, volume in enumerate(seen.recap_post_pages(format=format or "text", **scope), 1):
        if number > 1:
            output.say("")
            output.note(f"--- volume {number} ---")
        output.post(volume.pieces, volume.link if number == 1 else "")


@app.command()
def story(
    call: Call,
    campaign: CampaignName,
    roll: Annotated[
        int, typer.Argument(metavar="ROLL", parser=options.count, help="Any event of the roll.")
    ],
    at: At = None,
    by: SeenBy = None,
    format: PostFormat = None,
) -> None:
    """Show one roll in plain words: its modifiers, dice and odds, and how far to trust it.

    pbp story wastes 42
    """
    seen = call.reading(campaign, at, by)
    if not (call.json or format) and (told := seen.story(roll)).roll.hidden:
        output.note(f"Not for the post: {told.text}", "")
    _show(call, format, seen.story, seen.story_post, roll)
