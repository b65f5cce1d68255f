"""The commands that start a campaign, create a character and play."""

import re
import shlex
from collections.abc import Iterable
from typing import Annotated, Any

import typer

from ledger.application import check_campaign_name
from ledger.errors import Unusable
from ledger_app.cli import options, output
from ledger_app.cli.base import EVERYDAY, PbpTyper
from ledger_app.cli.call import Call
from ledger_app.cli.catalogue import SUBJECT_OF
from ledger_app.cli.options import CampaignName, Character, Key, PostFormat, Stats
from ledger_app.client.arguments import read_packs
from moves.english import listed
from moves.errors import quoted
from moves.packs.loader import builtin_names

app = PbpTyper(EVERYDAY)

_COUNTED = re.compile(r"[:,]\s*(quantity|uses|weight|armou?r)\s*=", re.IGNORECASE)
_DOES = re.compile(r"[:,]\s*does\s*=", re.IGNORECASE)


@app.command()
def new(
    call: Call,
    campaign: CampaignName,
    rules: Annotated[
        list[str],
        typer.Option(metavar="PACK", help=f"A file, or one of: {', '.join(builtin_names())}."),
    ],
    title: Annotated[str, typer.Option(metavar="TEXT", help="Shown in place of its name.")] = "",
    gm: Annotated[str, typer.Option(metavar="NAME", help="What the table calls you.")] = "GM",
    public: Annotated[bool, typer.Option("--public", help="Anyone may read it.")] = False,
) -> None:
    """Start a campaign.

    Later packs build on earlier ones. On a server, give a host key as --token.

    pbp new wastes --rules west-marches
    pbp new tower --rules dungeon-world --rules house.toml --title "The Tower"
    """
    check_campaign_name(campaign)
    read_packs(rules)  # a slip must not leave an empty database behind
    made = call.place(create=True).create(campaign, rules, title=title, gm_name=gm, public=public)
    if made.token and not call.json:
        output.say(f"Your token as GM is shown only now, so keep it: {made.token}")
    state = made.table()
    call.tell(
        {"token": made.token, **dict(state)},
        f"Started {made.name}, with {', '.join(pack.name for pack in state.packs)}.",
        f"Next, add a character: pbp character {made.name} NAME",
        f"For a link that signs your browser in: pbp invite {made.name} {state.members[0].id}",
    )


def _gear(typed: str) -> dict[str, Any]:
    """As in "Torch:quantity=3,weight=1". Any other colon is part of the name."""
    described, *does = _DOES.split(typed, maxsplit=1)
    name, *counted = _COUNTED.split(described)
    numbers = zip(counted[::2], map(options.whole, counted[1::2]), strict=True)
    found = {key.lower().replace("armor", "armour"): number for key, number in numbers}
    return {"name": name, **found, "does": "".join(does).strip()}


def _weapon(typed: str) -> dict[str, Any]:
    gear = _gear(typed)
    name, *rest = (part.strip() for part in gear["name"].split(":"))
    if not rest or not rest[0].isdecimal():
        raise Unusable(f"{quoted(typed)} is no weapon. Give its most damage too, as in Spear:8.")
    tags = [tag.strip() for part in rest[1:] for tag in part.split(",") if tag.strip()]
    return gear | {"name": name, "max_damage": options.whole(rest[0]), "tags": tags}


def _choices(typed: Iterable[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for one in typed:
        name, equals, pick = (part.strip() for part in one.partition("="))
        if not (name and equals):
            raise Unusable(f"{quoted(one)} is not a choice and its pick. Write it as race=dwarf.")
        found.setdefault(name.lower(), []).extend(filter(None, [pick]))
    return found


@app.command()
@app.command("create-character", hidden=True)
def character(
    call: Call,
    campaign: CampaignName,
    name: Annotated[str, typer.Argument(metavar="NAME", help="The character's.")],
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who plays them. A new name gets a seat.")
    ] = None,
    playbook: Annotated[
        str | None, typer.Option(metavar="NAME", help="`pbp rules show` lists them.")
    ] = None,
    stat: Stats = None,
    track: Annotated[list[str] | None, typer.Option(metavar="T=N", help="Such as hp=20.")] = None,
    move: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="A move, spell, item or ritual.")
    ] = None,
    weapon: Annotated[
        list[str] | None, typer.Option(metavar="NAME:MAX[:TAG]", help="MAX is its most damage.")
    ] = None,
    gear: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME[:KEY=N]",
            help="Other gear. It and a weapon may end in quantity=, uses=, weight=, armour= "
            "and, last, does=WORDS.",
        ),
    ] = None,
    choice: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=PICK", help="A starting choice. Those left out are listed."),
    ] = None,
    description: Annotated[str, typer.Option(metavar="TEXT", help="Looks and past.")] = "",
    markup: options.WrittenIn = None,
    format: PostFormat = None,
    key: Key = None,
) -> None:
    """Create a character.

    What is left out comes from the playbook, then from the pack. Repeat an option for more.

    pbp character wastes Mei --player Ana --stat force=2 --stat insight=-1
    pbp character shadow Ash --stat strength=12 --move finesse --weapon Sabre:8:precise
    pbp character shadow Bran --gear Mail:armour=1,weight=2 --gear Torch:quantity=3
    """
    table = call.campaign(campaign)
    played = table.add_character(
        name,
        player=player,
        playbook=playbook,
        description=options.words(description),
        markup=markup,
        stats=options.numbers_by_name(stat),
        tracks=options.numbers_by_name(track),
        moves=move or (),
        gear=[*map(_weapon, weapon or ()), *map(_gear, gear or ())],
        choices=_choices(choice or ()),
        key=key,
        format=format or "text",
    )
    call.played(played)
    if not call.json and (left := table.choices(name)):
        names, command = (
            listed((one.name for one in left), "and"),
            ["pbp", "choices", campaign, name],
        )
        output.note(f"Still to choose: {names}. For the options: {shlex.join(command)}")


@app.command()
def play(
    call: Call,
    campaign: CampaignName,
    character: Character,
    line: Annotated[
        list[str], typer.Argument(metavar="LINE", help="What they do. Prose follows a colon.")
    ],
    dice: Annotated[
        str | None, typer.Option(metavar="3,4", help="Real dice, typed in: an `entered` roll.")
    ] = None,
    markup: options.WrittenIn = None,
    summary: Annotated[
        str, typer.Option(metavar="TEXT", help="The line that recaps use for the prose.")
    ] = "",
    format: PostFormat = None,
    key: Key = None,
) -> None:
    """Act with a play line, and print the text to post.

    pbp play wastes Mei "roll go into battle +1: I leap from the wall"
    pbp play wastes Mei "choose 1 3" --format bbcode
    pbp play shadow Ash "roll attack against Troll with finesse, advantage"
    pbp play wastes Mei "roll 2d6+force" --dice 3,4

    Lines also start with ask, spend, swap, keep, use, aid, say, ooc, dispute, pass or advance.
    A GM's may start with answer, dangers, harm or fate, and a GM may `say` as a foe.
    """
    said, faces = options.words(" ".join(line)), options.faces(dice)
    if not said.strip():
        raise Unusable("The line is empty. Say what they do, such as “roll 2d6”.")
    playing = call.campaign(campaign)
    fields: dict[str, Any] = {
        "character": character,
        "line": said,
        "faces": faces,
        "summary": summary,
    }
    played = playing.run("play", **fields, markup=markup, key=key, format=format or "text")
    call.played(played)
    if faces and not played.dice:
        output.note("Nothing was rolled, so the dice that you gave were not used.")


@app.command(rich_help_panel=SUBJECT_OF["finish-roll"])
def finish_roll(
    call: Call,
    campaign: CampaignName,
    declared: Annotated[
        int | None, typer.Argument(metavar="ROLL", parser=options.count, help="Its number.")
    ] = None,
    seed: Annotated[str | None, typer.Argument(metavar="SEED", help="Yours, in hex.")] = None,
    format: PostFormat = None,
) -> None:
    """Finish two-party rolls that were cut off. Any other command does so too.

    Give ROLL and SEED only for a roll that another program began.

    pbp finish-roll wastes
    """
    playing, format = call.campaign(campaign), format or "text"
    if declared is not None:
        call.played(playing.run("finish-roll", declared=declared, client_seed=seed, format=format))
    else:
        finished = playing.finish_rolls(format=format)
        posts = [one.post for one in finished]
        call.tell(finished, *posts or ["No roll begun here is unfinished."])
