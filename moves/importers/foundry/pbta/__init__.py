"""A rule pack from a game made for Foundry VTT's PbtA system."""

from collections import Counter

from moves.english import listed
from moves.errors import quoted
from moves.importers.documents import ImportSource
from moves.importers.doubts import Doubts
from moves.importers.foundry.items import FoundryItem, read_items, text_of
from moves.importers.foundry.pbta import things
from moves.importers.foundry.pbta.conditions import among, read_condition
from moves.importers.foundry.pbta.converter import MoveConverter
from moves.importers.foundry.pbta.known_games import KnownGame, game_with
from moves.importers.foundry.pbta.module import FoundryModule
from moves.importers.foundry.pbta.phrases import Phrases
from moves.importers.foundry.pbta.placement import Placement, playbooks_in
from moves.importers.foundry.pbta.playbooks import PlaybookConverter
from moves.importers.foundry.pbta.sheet import GameSheet
from moves.importers.foundry.pbta.values import Table, filled, merged
from moves.importers.ids import slug, unused
from moves.importers.result import Imported
from moves.packs.source.shape import read_pack

_READ = ("move", "npcmove", "playbook", "equipment", "npc")


def convert(source: ImportSource) -> Imported:
    notes: list[str] = []
    items = read_items(source, notes)
    module = FoundryModule(source, items, Doubts())
    sheet = GameSheet(module, items)
    game = game_with(sheet.stats.keys())
    title = game.name or module.title or source.name
    heading = filled(
        id=f"foundry-{slug(title).removeprefix('foundry-') or 'import'}",
        name=title,
        credit=f"{game.credit} {module.credit}".strip(),
        licence=module.licence or game.licence,
    )
    pack = read_pack(heading | _rules(items, sheet, game), source.name)
    if game.name:
        notes.append(
            f"These are the stats of {game.name}, so the import adds what Foundry's files don't "
            f"hold: {game.adds} Left to the table: {game.leaves}"
        )
    elif not sheet.config:
        notes.append(
            "There is no sheet configuration among the files, so the dice are 2d6, read as 10+, "
            "7-9 or a miss, and tracks and conditions may be missing. Import the whole module, or "
            "add its sheet's TOML as a .toml file."
        )
    if len(source.sheets) > 1:
        notes.append(f"Of several sheet configurations, {source.sheets[0].path.name} is used.")
    recognised = f"{game.name or module.title or 'A game'}, for Foundry VTT's PbtA system"
    return Imported(pack, [*notes, *module.doubts.lines(), *_left_out(items)], recognised)


def _rules(items: list[FoundryItem], sheet: GameSheet, game: KnownGame) -> Table:
    playbooks = playbooks_in(items)
    sheet.add_attributes(playbooks, game.attributes)
    sheet.conditions = merged(sheet.conditions, game.pack.get("conditions", {}))
    sheet.tracks = merged(sheet.tracks, game.pack.get("tracks", {}))
    for track in sheet.tracks.values():
        if track.get("goes_with") not in playbooks:
            track.pop("goes_with", None)

    placement = Placement(items, playbooks, sheet)
    placement.settle(game.granted_types, set(game.pack.get("moves", ())))
    moves = MoveConverter(sheet, game, _phrases(sheet, game))
    moves.convert(placement.moves)
    for move in moves.moves.values():
        if "alters" in move:
            move["alters"] = among(move["alters"], moves, "moves")
    conditions = {
        key: among(one if "modifier" in one else read_condition(one, moves), moves)
        for key, one in sheet.conditions.items()
    }

    offers: dict[str, Table] = {
        key: {"name": one.item.name, "moves": [one.id]}
        for key, one in placement.by_foundry_id.items()
        if key
    }
    for item in (item for item in items if item.kind == "equipment"):
        if key := text_of(item.record, "_id"):
            offers[key] = {"name": item.name, "gear": [things.gear(item, sheet.module)]}
    converter = PlaybookConverter(sheet, offers)
    rules = filled(
        dice=sheet.dice,
        stats=sheet.stats,
        fields=sheet.fields,
        moves=moves.moves,
        playbooks={key: converter.playbook(item) for key, item in playbooks.items()},
        **_things(items, sheet.module, {*moves.moves, *game.pack.get("moves", ())}),
    )
    if sheet.experience and not game.name:
        track = sheet.tracks[sheet.experience]
        rules["advance_cost"] = {sheet.experience: track["max"]}
        sheet.doubts.add("A new move is taken to cost all of this track", track["name"])
    return merged(rules, game.pack) | filled(tracks=sheet.tracks, conditions=conditions)


def _phrases(sheet: GameSheet, game: KnownGame) -> Phrases:
    tracks = {
        name: key for key, one in sheet.tracks.items() for name in (key, one.get("name", key))
    }
    if sheet.experience:
        tracks |= dict.fromkeys(("xp", "experience"), sheet.experience)
    counted = {**sheet.stats, **sheet.conditions, **game.pack.get("ties", {})}
    return Phrases(tracks, ["xp", "experience", "condition", "label", *counted], game.phrases)


def _things(items: list[FoundryItem], module: FoundryModule, moves: set[str]) -> Table:
    inside: dict[int, list[FoundryItem]] = {}
    for item in items:
        inside.setdefault(id(item.owner), []).append(item)
    made: dict[str, dict[str, Table]] = {"gear": {}, "npcs": {}, "tables": {}}
    for item in items:
        if item.kind == "npc":
            kind, entry = "npcs", things.npc(item, inside.get(id(item), []), module)
        elif item.kind == "equipment":
            kind, entry = "gear", things.gear(item, module)
        elif item.kind == "npcmove" and not item.owner:
            kind, entry = "tables", things.npc_moves(item, module)
        elif "formula" in item.record and "results" in item.record:
            kind, entry = "tables", things.roll_table(item, module)
        else:
            continue
        key = slug(item.name) or kind
        if not entry:
            module.doubts.add("These tables have no rows, and are left out", item.name)
        elif made[kind].get(key) != entry:
            key += "-table" if kind == "tables" and key in moves else ""
            made[kind][unused(key, made[kind])] = entry
    return made


def _left_out(items: list[FoundryItem]) -> list[str]:
    others = Counter(
        "journal" if "pages" in item.record else item.kind
        for item in items
        # Folders have a type too, but no fields.
        if "pages" in item.record or (item.kind not in _READ and item.kind and item.fields)
    )
    counts = [f"{quoted(kind, 40)} ({count})" for kind, count in others.most_common(12)]
    return (
        [f"Left out, as packs have no place for them: {listed(counts, 'and')}."] if others else []
    )
