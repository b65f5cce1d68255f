"""The commands that print a post for the thread. Only their JSON may hold a secret."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated, Any

import typer
from pydantic import BaseModel

from ledger.errors import NotFound
from ledger_app.cli import kept_back, options, output
from ledger_app.cli.base import EVERYDAY, READ, PbpTyper
from ledger_app.cli.call import Call
from ledger_app.cli.debts import PICKS, play_command, to_settle
from ledger_app.cli.options import At, CampaignName, Character, Member, PostFormat, SeenBy
from ledger_app.formats.posts import Post
from projections.npcs import NpcSheet
from projections.recap import length_named
from projections.regions import RegionState

app = PbpTyper(READ)


def _show(
    call: Call,
    format: str | None,
    data: Callable[..., BaseModel | dict[str, Any]],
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


def _show_if_known(
    call: Call, format: str | None, one: RegionState | NpcSheet, post: Callable[..., Post]
) -> None:
    if one.hidden and format and not call.json:
        raise NotFound(f"{one.name} is hidden, so there is nothing to post. Reveal it first.")
    if call.json or not one.hidden:
        _show(call, None if one.hidden else format, lambda _: one, post, one.id)


def _note_aside(call: Call, format: str | None, lines: Iterable[str]) -> None:
    if not (call.json or format) and (kept := "\n".join(lines).splitlines()):
        output.note("", "Not for the post:", *(f"  {line}" for line in kept))


@app.command(rich_help_panel=EVERYDAY)
def sheet(
    call: Call,
    campaign: CampaignName,
    character: Character,
    at: At = None,
    by: SeenBy = None,
    format: PostFormat = None,
) -> None:
    """Show a character's sheet or a crew's, now or in the past.

    Private fields go to standard error, so the output is safe to post.

    pbp sheet wastes Mei
    pbp sheet wastes crew
    pbp sheet wastes Mei --at 2026-03-02 --format bbcode
    """
    seen = call.reading(campaign, at, by)
    own = seen.sheet(character)
    _show(call, format, lambda _: own, seen.sheet_post, own.id)
    _note_aside(call, format, kept_back.of_sheet(own))


@app.command()
def region(
    call: Call,
    campaign: CampaignName,
    name: Annotated[str, typer.Argument(metavar="REGION", help="A name, or its start.")],
    at: At = None,
    by: SeenBy = None,
    format: PostFormat = None,
) -> None:
    """Show a region: its lore, routes, foes and clocks.

    What the table doesn't know goes to standard error, so the output is safe to post.

    pbp region wastes "Glass Marsh"
    """
    seen = call.reading(campaign, at, by)
    state = seen.region(name)
    _show_if_known(call, format, state, seen.region_post)
    _note_aside(call, format, kept_back.of_region(state))


@app.command()
def npc(
    call: Call,
    campaign: CampaignName,
    name: Annotated[str, typer.Argument(metavar="NAME", help="A foe's name, or its start.")],
    at: At = None,
    by: SeenBy = None,
    format: PostFormat = None,
) -> None:
    """Show a foe, or anyone else whom the GM plays.

    What the table doesn't know goes to standard error, so the output is safe to post.

    pbp npc wastes Troll
    """
    seen = call.reading(campaign, at, by)
    foe = seen.npc(name)
    _show_if_known(call, format, foe, seen.npc_post)
    _note_aside(call, format, kept_back.of_npc(foe))


@app.command()
def fights(
    call: Call, campaign: CampaignName, at: At = None, by: SeenBy = None, format: PostFormat = None
) -> None:
    """Show the fights that are on: who is in each, how hurt, and who has yet to act.

    pbp fights wastes --format bbcode
    """
    seen = call.reading(campaign, at, by)
    found = seen.fights()
    _show(call, format, lambda: {"fights": found}, seen.fight_post)
    _note_aside(call, format, kept_back.of_fights(found))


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
        output.say(*(f"    {line}" for line in to_settle(seen.name, debt)))
        if debt.harm:  # it may come of numbers that the table doesn't know
            output.note(f"    That is {debt.harm.text}. For other harm, give --dealt and --taken.")
    if not owing.owed:
        output.say("Nothing is owed.")
    for absence in owing.away:
        output.say(absence.text)
    for hold in owing.may_spend:
        output.say(hold.text, *(f"    {one.number}. {one.text}" for one in hold.buys))
        output.say(f"    {play_command(seen.name, hold.character, hold.line + PICKS)}")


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
