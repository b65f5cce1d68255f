"""The commands that list what a campaign holds, in tables."""

import shlex
from textwrap import shorten
from typing import Annotated

import typer

from ledger_app.cli import output
from ledger_app.cli.base import READ, PbpTyper
from ledger_app.cli.call import Call
from ledger_app.cli.catalogue import command_line
from ledger_app.cli.options import At, CampaignName, Character, Find, SeenBy
from ledger_app.cli.output import day
from moves.english import plural
from projections.regions import RegionSummary, Secret

app = PbpTyper(READ)


@app.command()
def campaigns(call: Call) -> None:
    """List the campaigns."""
    found = call.place().campaigns()
    rows = (
        (one.name, one.title, "all" if one.public else "members", one.events, day(one.last_played))
        for one in found
    )
    columns = "Campaign", "Title", "Read by", "Events", "Last played"
    call.table(found, columns, rows, "There are none to show. `pbp new` starts one.")


@app.command()
@app.command("members", hidden=True)
def table(call: Call, campaign: CampaignName, at: At = None, by: SeenBy = None) -> None:
    """Show the members, the settings and the campaign's key."""
    state = call.reading(campaign, at, by).table()
    settings = state.settings
    if not call.json:
        output.say(
            f"{state.title}: {state.seq:,} events since {day(state.began_at)}",
            f"Rules: {', '.join(pack.name for pack in state.packs)}",
            f"{'Anyone' if settings.public else 'Only members'} may read it. "
            f"Players may{'' if settings.players_enter_dice else ' not'} type in dice. "
            f"Days before a reminder: {settings.patience_days}.",
            *(f"Open: {one.name}" for one in state.sessions),
            *(f"Out: {one.name}" for one in state.expeditions),
            f"Key: {state.key}",
            "",
        )
    rows = (
        (one, one.role, one.characters if one.role != "spectator" else [])
        if one.active
        else (one, "left", [])
        for one in state.members
    )
    call.table(state, ("Member", "Role", "Characters"), rows)


@app.command()
def characters(call: Call, campaign: CampaignName, at: At = None, by: SeenBy = None) -> None:
    """List the characters, and where they are."""
    found = call.reading(campaign, at, by).characters()
    rows = ((one, one.played_by or "the GM", one.playbook, one.status, one.region) for one in found)
    columns = "Character", "Player", "Playbook", "Status", "Where"
    call.table(found, columns, rows, "There are none yet. `pbp character` makes one.")


@app.command()
def crews(call: Call, campaign: CampaignName, at: At = None, by: SeenBy = None) -> None:
    """List the crews and their members. `pbp sheet` shows what one shares."""
    found = call.reading(campaign, at, by).crews()
    rows = ((one, one.playbook, one.members) for one in found)
    call.table(found, ("Crew", "Playbook", "Members"), rows, "Nobody shares a sheet here.")


@app.command()
def npcs(
    call: Call,
    campaign: CampaignName,
    region: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only who lives there.")
    ] = None,
    at: At = None,
    by: SeenBy = None,
) -> None:
    """List the foes and others whom the table has met, newest first. A GM sees the hidden too.

    pbp npcs wastes --as table
    """
    found = call.reading(campaign, at, by).npcs(region)
    rows = (
        (
            _marked(one, one.hidden),
            one.status,
            _marked(one.numbers, one.numbers_hidden) if one.numbers else one.health,
            f"{one.region.name}{' (a danger)' * (one.danger and one.around)}" if one.region else "",
            one.opponents,
        )
        for one in found
    )
    columns = "Name", "Status", "Numbers", "Where", "Fighting"
    call.table(found, columns, rows, "There are none yet. `pbp add-npc` brings one in.")


@app.command()
def world(call: Call, campaign: CampaignName, at: At = None, by: SeenBy = None) -> None:
    """List the regions, with their routes, clocks and parties, and then all other clocks."""
    known = call.reading(campaign, at, by).world()
    ways = known.ways()

    def row(region: RegionSummary) -> tuple[object, ...]:
        onward = [_marked(*way) for way in ways[region.id]]
        clocks = [
            _marked(f"{one.name} {one.filled}/{one.size}", one.hidden) for one in region.clocks
        ]
        return _marked(region, region.hidden), onward, clocks, region.parties

    columns = "Region", "Routes to", "Clocks", "Parties"
    empty = "The map is blank. `pbp add-region` starts it."
    call.table(known, columns, map(row, known.regions), empty)
    if known.other_clocks and not call.json:
        output.say("")
        clocks = (
            (_marked(one, one.hidden), one.owner, f"{one.filled}/{one.size}")
            for one in known.other_clocks
        )
        output.table(("Clock", "Whose", "Filled"), clocks)


def _marked(thing: object, hidden: bool) -> str:
    return f"{getattr(thing, 'name', thing)}{' (hidden)' * hidden}"


@app.command()
def secrets(call: Call, campaign: CampaignName, at: At = None) -> None:
    """List all that the GM still keeps from the table, and how to open each."""
    seen = call.reading(campaign, at)
    page = seen.secrets()
    found = list(page.items)
    while page.next is not None:
        found += (page := seen.secrets(cursor=page.next)).items

    def told(one: Secret) -> list[str]:
        opening = one.why_not or command_line(one.command, seen.name, one.fields)
        more = (one.words and f"“{one.words}”", *one.details, opening)
        return [f"#{one.seq} {one.text}", *output.indented(more)]

    lines = [line for one in found for line in told(one)]
    call.tell({"items": found, "next": None}, *lines or ["Nothing is kept from the table."])


@app.command()
def moves(
    call: Call, campaign: CampaignName, character: Character, at: At = None, find: Find = ""
) -> None:
    """List the moves that a character can make, with their odds.

    pbp moves wastes Mei
    pbp moves wastes Mei --find battle
    """
    found = call.reading(campaign, at).moves(character, find=find)
    rows = (
        (one.line, one.trigger, one.blocked or (one.odds.text if one.odds else "")) for one in found
    )
    call.table(
        found,
        ("Play line", "When", "Odds"),
        rows,
        "No move of theirs has those words." if find else "They can make no move now.",
    )


@app.command()
def advances(call: Call, campaign: CampaignName, character: Character, at: At = None) -> None:
    """List the moves that a character could take next.

    pbp advances wastes Mei
    pbp gain-move wastes Mei barefoot --advance
    """
    found = call.reading(campaign, at).advances(character)
    if found.owed and not call.json:
        output.say(f"They have {plural(found.owed, 'advance')} to pick, at no cost.", "")
    elif found.cost and not call.json:
        output.say(f"An advance costs {found.cost}.", "")
    rows = ((one, one.kind, one.why_not or "can be taken") for one in found.moves)
    call.table(found, ("Move", "Kind", "Now"), rows, "There is no move for them to take.")


@app.command()
def choices(call: Call, campaign: CampaignName, character: Character, at: At = None) -> None:
    """List the starting choices that a character has still to make.

    pbp choices tower Brand
    pbp make-choice tower Brand race dwarf
    """
    found, lines = call.reading(campaign, at).choices(character), []
    for one in found:
        if one.among:
            lines += [f"{one.name}: one number each for {', '.join(of.name for of in one.among)}."]
        else:
            lines += [f"{one.name}: pick {'up to ' * one.up_to}{one.pick}."]
        for offer in one.options:
            gives = f"Gives {'; '.join(offer.gives)}" * bool(offer.gives)
            about = shorten(f"{offer.text} {gives}", 160, placeholder="…")
            joint = " " if about.startswith("(") else ": " * bool(about)
            lines += [f"  {offer.number}. {offer.name}{joint}{about}"]
        picks = map(str, one.numbers or range(1, min(one.pick, len(one.options)) + 1))
        words = ["pbp", "make-choice", campaign, character, one.id, *picks]
        lines += [f"  Such as: {shlex.join(words)}", ""]
    call.tell(found, *lines[:-1] or ["They have no starting choice left to make."])


@app.command()
def quiet(call: Call, campaign: CampaignName) -> None:
    """List the players who have gone quiet."""
    found = call.reading(campaign).quiet()
    call.tell(found, *[one.text for one in found] or ["Nobody has gone quiet."])
