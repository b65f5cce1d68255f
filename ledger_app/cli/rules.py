"""The commands that read, check, import and load rule packs."""

from pathlib import Path
from typing import Annotated

import typer

from ledger.errors import Unusable
from ledger_app.cli import options, output
from ledger_app.cli.base import PbpTyper
from ledger_app.cli.call import Call
from ledger_app.cli.catalogue import SUBJECT_OF
from ledger_app.cli.options import CampaignName, Find, Key, PostFormat
from ledger_app.client.campaign import packs_of
from ledger_app.service.rule_imports import described
from moves.errors import PackError
from moves.model import Pack
from moves.odds import find_rule
from moves.packs import loader
from moves.packs.difference import difference
from moves.packs.rulebook import Rulebook
from moves.packs.source.text import MAX_BYTES, decode, read_toml
from projections.table.move_search import matching

app = PbpTyper("Rules and odds")
rules_app = PbpTyper(help="List, show, check, compare, import and load rule packs.")
app.add_typer(rules_app, name="rules", rich_help_panel=app.panel)

_EITHER = "A built-in pack, a .toml file, or a campaign."


def _packs(call: Call, name: str) -> tuple[list[Pack], bool]:
    """The packs, and whether they are a campaign's."""
    if name.lower() in loader.builtin_names() or "." in name or "/" in name or "\\" in name:
        return loader.load(name), False
    return packs_of(call.campaign(name)), True


@rules_app.command("list")
def list_(call: Call) -> None:
    """List the built-in packs."""
    packs = [loader.load(name)[-1] for name in loader.builtin_names()]
    rows = ((one.id, one.name, len(one.moves), len(one.playbooks)) for one in packs)
    data = [{"id": one.id, "name": one.name} for one in packs]
    call.table(data, ("Pack", "Name", "Moves", "Playbooks"), rows)


@rules_app.command()
def show(
    call: Call,
    source: Annotated[str, typer.Argument(metavar="RULES", help=_EITHER)],
    move: Annotated[str | None, typer.Argument(metavar="MOVE", help="This one, in full.")] = None,
    toml: Annotated[
        bool, typer.Option("--toml", help="Print the last pack as a file to edit.")
    ] = False,
    find: Find = "",
) -> None:
    """Show the stats, playbooks, foes and moves of a pack or a campaign.

    pbp rules show west-marches
    pbp rules show wastes "go into battle"
    pbp rules show wastes --find harm
    """
    packs, _ = _packs(call, source)
    rules = Rulebook(packs)
    if move is not None:
        rule = find_rule(rules, move)
        entry = rules.tables.get(rule.id) or rule.move
        among = "tables" if rule.id in rules.tables else "moves"
        alone = loader.dumps(Pack.model_validate({"id": packs[-1].id, among: {rule.id: entry}}))
        call.tell({"id": rule.id, **dict(entry)}, alone[alone.index(f"[{among}.") :].rstrip())
    elif find:
        found = matching(rules, rules.moves, find)
        call.show({key: rules.moves[key].move for key in found}, lambda: _show_moves(rules, found))
    elif toml:
        call.tell(packs[-1], loader.dumps(packs[-1]).rstrip())
    else:
        call.show({"packs": packs}, lambda: _show_rules(rules))


def _show_rules(rules: Rulebook) -> None:
    lists = {"Stats": [*rules.stats], "Tracks": [*rules.tracks], "Playbooks": [*rules.playbooks]}
    lists |= {"Fields": [*rules.fields], "Foes": [*rules.npcs], "Tables": [*rules.tables]}
    lists["Gear"] = [*rules.gear]
    output.say(*(f"{title}: {', '.join(ids)}" for title, ids in lists.items() if ids), "")
    _show_moves(rules, list(rules.moves))


def _show_moves(rules: Rulebook, keys: list[str]) -> None:
    if not keys:
        output.say("There are no such moves.")
        return
    found = (rules.moves[key] for key in keys)
    rows = (
        (one.id, "everyone" if one.common else one.move.playbook, one.move.trigger) for one in found
    )
    output.table(("Move", "Open to", "When"), rows)
    for pack in rules.packs:
        if words := f"{pack.credit} {pack.licence and f'Licence: {pack.licence}'}".strip():
            output.say("", f"{pack.name or pack.id}: {words}")


@rules_app.command()
def check(
    call: Call,
    file: Annotated[str, typer.Argument(metavar="FILE", help="A pack.")],
    campaign: Annotated[
        str | None, typer.Option(metavar="NAME", help="As it would stand beside this one's rules.")
    ] = None,
) -> None:
    """Check a pack. Each problem comes with its place, its cause and a suggestion.

    pbp rules check house.toml
    """
    known = _packs(call, campaign)[0] if campaign else []
    try:
        pack, warnings = loader.examine(file, known)
    except PackError as error:
        output.note(str(error))
        refusal = {"ok": False, "error": "unusable", "detail": str(error)}
        call.tell(refusal | {"moves": [], "problems": error.problems, "warnings": []})
        raise typer.Exit(2) from None
    moves = [{"id": key, "name": move.name} for key, move in pack.moves.items()]
    names = "".join(f"\n  {one['id']}: {one['name']}" for one in moves)
    data = {"ok": True, "id": pack.id, "moves": moves, "problems": [], "warnings": warnings}
    call.tell(data, f"{pack.name or pack.id} can be played.{names and ' Its moves:'}{names}")
    output.note(*(f"Warning: {one}" for one in warnings))


@rules_app.command("import")
def import_(
    call: Call,
    path: Annotated[
        str, typer.Argument(metavar="PATH", help="A folder, a zip, or a YAML, JSON or .db file.")
    ],
    credit: Annotated[
        str, typer.Option(metavar="TEXT", help="In place of what the files give.")
    ] = "",
    licence: Annotated[
        str, typer.Option("--licence", "--license", metavar="TEXT", help="Likewise.")
    ] = "",
) -> None:
    """Print a pack made from a game for Foundry VTT or Datasworn.

    It reads Dungeon World, games for Foundry's PbtA system, Ironsworn and Starforged. What it
    found, and what needs your eye, is listed on standard error.

    pbp rules import the-wizard-moves > wizard.toml
    """
    from moves.importers import import_path

    imported = import_path(path, credit=credit, licence=licence)
    found = described(imported)
    call.tell(imported, found.toml.rstrip())
    output.note(f"{found.recognised}: {found.contents}.", *found.notes)


@rules_app.command()
def diff(
    call: Call,
    old: Annotated[str, typer.Argument(metavar="OLD", help=_EITHER)],
    new: Annotated[str, typer.Argument(metavar="NEW", help="A built-in pack, or a file.")],
) -> None:
    """Say what a pack changes, against another or against a campaign's rules.

    pbp rules diff wastes house.toml
    """
    before, of_campaign = _packs(call, old)
    by_id = {pack.id: pack for pack in before}
    after = loader.load(new, before if of_campaign else ())
    if not of_campaign and before[-1].id not in {pack.id for pack in after}:
        by_id[after[-1].id] = before[-1]  # a pack and its successor under another id
    changes = [line for pack in after for line in difference(by_id.get(pack.id), pack)]
    call.tell({"changes": changes}, *changes or ["It changes nothing."])


@rules_app.command()
@app.command("load-rules", hidden=True)
def load(
    call: Call,
    campaign: CampaignName,
    packs: Annotated[list[str], typer.Argument(metavar="PACK", help="Built in, or files.")],
    text: Annotated[str, typer.Option(metavar="TEXT", help="Why.")] = "",
    markup: options.WrittenIn = None,
    format: PostFormat = None,
    key: Key = None,
) -> None:
    """Add packs to a campaign, or replace those with the same ids.

    Old rolls keep the rules that they were made under.

    pbp rules load wastes house.toml
    """
    playing, why = call.campaign(campaign), options.words(text)
    call.played(
        playing.load_rules(packs, text=why, markup=markup, key=key, format=format or "text")
    )


@rules_app.command()
def schema(call: Call) -> None:
    """Print the JSON Schema of a pack, for an editor."""
    output.json(loader.json_schema())


@app.command(rich_help_panel=SUBJECT_OF["write-move"])
def write_move(
    call: Call,
    campaign: CampaignName,
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="One move in TOML, as `pbp rules show` prints it.")
    ],
    character: Annotated[str | None, typer.Option(metavar="NAME", help="Grant it to them.")] = None,
    region: Annotated[str | None, typer.Option(metavar="NAME", help="Or to a region.")] = None,
    id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="Else from its name.")
    ] = None,
    format: PostFormat = None,
    key: Key = None,
) -> None:
    """Add a move to the table's house rules, or rewrite one, and grant it if you like.

    pbp write-move wastes leap.toml --character Mei
    """
    with Path(file).open("rb") as opened:
        move = read_toml(decode(opened.read(MAX_BYTES + 1), file), file)
    if (headed := move.get("moves")) is not None:
        if not isinstance(headed, dict) or len(headed) != 1:
            raise Unusable(f"{file} must hold one move. For a whole pack, use `pbp rules load`.")
        [(heading, move)] = headed.items()
        id = id or heading
    fields = {"move": move, "id": id, "character": character, "region": region}
    playing = call.campaign(campaign)
    call.played(playing.run("write-move", key=key, format=format or "text", **fields))
