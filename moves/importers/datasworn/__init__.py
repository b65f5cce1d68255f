"""A rule pack from the files of Datasworn: one ruleset, with any of its expansions."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pydantic import ValidationError

from moves.english import listed, plural
from moves.errors import RulesError, printable, quoted
from moves.importers.datasworn.assets import ASSET_PRICE, AssetCard, starting_assets
from moves.importers.datasworn.credit import credit_of, licence_of
from moves.importers.datasworn.index import key_of
from moves.importers.datasworn.markup import heading, name_of, one_line
from moves.importers.datasworn.moves import SwornGame, SwornMoveReader, rolls_rank, suffering_of
from moves.importers.datasworn.notes import Doubt
from moves.importers.datasworn.npcs import read_npcs
from moves.importers.datasworn.oracles import read_tables
from moves.importers.datasworn.packages import packages_in, title_of
from moves.importers.datasworn.recaps import RECAPS
from moves.importers.datasworn.schema import SwornMove, SwornPackage, entries
from moves.importers.datasworn.sheet import (
    ASSUMED,
    BOXES,
    BURN_MOMENTUM,
    MOMENTUM,
    RANKS,
    TICKS,
    WEAPON_HARM,
    XP,
    read_sheet,
)
from moves.importers.documents import ImportSource
from moves.importers.doubts import Doubts
from moves.importers.ids import slug, unused
from moves.importers.result import Imported
from moves.model import Move, Pack, ProgressKind, System

_KNOWN_VERSIONS = re.compile(r"0\.[01]\.")
_BURN = "burn-momentum"


class FiledMove(NamedTuple):
    move: SwornMove
    category: str  # its key, which an expansion's category shares
    group: str


def convert(source: ImportSource) -> Imported:
    packages = packages_in(source)
    try:
        return _converted(packages)
    except ValidationError as error:
        fault = error.errors()[0]
        place = printable(".".join(map(str, (error.title, *fault["loc"]))))
        raise RulesError(
            f"{quoted(source.name)} holds more than a pack can. {place}: {fault['msg']}."
        ) from None


def _converted(packages: Sequence[SwornPackage]) -> Imported:
    game = SwornGame(read_sheet(packages), Doubts())
    filed = _file_moves(game, packages)
    cards = _deal_cards(game, packages, {_BURN, *filed})
    taken = {*filed, *(key for card in cards for key, *_ in card.abilities())}
    taken |= {_BURN, *game.sheet.stats, *(card.key for card in cards)}
    game.tables, game.oracles = read_tables(packages, taken, game.doubts)
    kinds = {slug(one.move.track): heading(one.move.track) for one in filed.values()}
    moves = dict(_common_moves(game, filed)) | {_BURN: BURN_MOMENTUM}
    for card in cards:
        moves |= card.own_moves(game)
    for card in cards:
        moves |= card.alterations(game, moves)
    sheet, (licence, limited) = game.sheet, licence_of(packages)
    title = " with ".join(filter(None, (title_of(packages[0]), _titles(packages[1:]))))
    pack = Pack(
        id="ironsworn" if packages[0].id == "classic" else slug(packages[0].id) or "datasworn",
        name=one_line(title),
        version=one_line(packages[0].date),
        credit=credit_of(packages),
        licence=licence,
        dice=System(engine="action", cancelled_by=MOMENTUM),
        stats=sheet.stats,
        tracks=sheet.tracks,
        conditions=sheet.conditions,
        fields=sheet.fields,
        progress={
            key: ProgressKind(name=name, boxes=BOXES, ticks=TICKS, ranks=RANKS)
            for key, name in kinds.items()
            if key
        },
        advance_cost={XP: ASSET_PRICE},
        choices=(*sheet.choices(), *starting_assets(cards)),
        moves=moves,
        tables=game.tables,
        npcs=read_npcs(packages, harm_by_rank=WEAPON_HARM in sheet.tracks),
    )
    notes = [f"Not all of this is free for every use. Its licence: {licence}."] * limited
    notes += [*_notes_on(packages, pack), *game.doubts.lines()]
    return Imported(pack, notes, f"Datasworn: {pack.name}")


def _titles(packages: Sequence[SwornPackage]) -> str:
    return listed(map(title_of, packages), "and")


def _file_moves(game: SwornGame, packages: Sequence[SwornPackage]) -> dict[str, FiledMove]:
    filed: dict[str, FiledMove] = {}
    for package in packages:
        for category, path, move in entries(package.moves):
            if key := game.moves.replaced_by(move):
                game.doubts.add(Doubt.REPLACED, name_of(filed[key].move.name))
                filed[key] = filed[key]._replace(move=move)
            else:
                key = unused(slug(move.name) or key_of(move), {_BURN, *filed})
                filed[key] = FiledMove(move, category, one_line(path[-1]))
            game.moves.add(move, key)
    for key, one in filed.items():
        if suffering := suffering_of(one.move, game.sheet):
            game.suffering[key] = suffering
    return filed


def _common_moves(game: SwornGame, filed: dict[str, FiledMove]) -> Iterator[tuple[str, Move]]:
    """A move marks the kind of track that the progress move of its category is made on."""
    kinds: dict[str, set[str]] = {}
    for one in (one for one in filed.values() if slug(one.move.track)):
        kinds.setdefault(one.category, set()).add(slug(one.move.track))
    sole = {category: next(iter(found)) for category, found in kinds.items() if len(found) == 1}
    game.lasting |= {sole.get(one.category, "") for one in filed.values() if rolls_rank(one.move)}
    for key, (move, category, group) in filed.items():
        reader = SwornMoveReader(game, move, slug(move.track) or sole.get(category))
        for way, read in reader.read().items():
            own = f"{key}-{way}" if way else key
            yield own, read.model_copy(update={"group": group, "recap": RECAPS.get(own, "")})


def _deal_cards(
    game: SwornGame, packages: Sequence[SwornPackage], taken: set[str]
) -> list[AssetCard]:
    cards = []
    for package in packages:
        for *_, asset in entries(package.assets):
            name = name_of(asset.name)
            if (slug(name, 30) or key_of(asset)) in taken:
                name = name_of(name, title_of(package) if package.ruleset else asset.category)
            card = AssetCard(unused(slug(name, 36) or key_of(asset)[:36], taken), name, asset)
            game.assets.add(asset, card.key)
            card.add_to_sheet(game)
            for key, _, ability in card.abilities():
                taken |= {card.key, key}
                for move in ability.moves.values():
                    game.moves.add(move, key)
            cards.append(card)
    return cards


def _notes_on(packages: Sequence[SwornPackage], pack: Pack) -> Iterator[str]:
    for package in packages:
        title = one_line(title_of(package))
        if not _KNOWN_VERSIONS.match(package.datasworn_version):
            version = quoted(package.datasworn_version, 20)
            yield f"{title} is in Datasworn {version}. It was read as 0.1, so look the pack over."
        others = (package.model_extra or {}).items()
        left = [
            f"{key.replace('_', ' ')} ({len(held)})"
            for key, held in others
            if isinstance(held, dict) and held and not key.startswith("_")
        ]
        if left:
            yield f"These parts of {title} are not imported: {listed(left, 'and')}."
    yield ASSUMED
    if WEAPON_HARM in pack.tracks:
        yield "The harm that a character inflicts is the track Weapon harm. Unarmed, set it to 1."
    if pack.tables:
        count = plural(len(pack.tables), "table")
        yield f"The rows of the {count} are only shown: none changes a sheet."
