"""The rules in force, laid out for reading."""

from ledger.domain.characters.items import gear_notes
from ledger.domain.characters.vitals import Vitals
from moves.english import plural
from moves.model import Gear, NpcTemplate
from moves.packs.rulebook import Rulebook
from projections.model import Named, Shown
from projections.table.effects import threshold_in_words
from projections.table.move_texts import MoveInfo, move_info, named_move, price
from projections.table.random_tables import ListedTable, listed_table
from projections.view import View
from projections.vitals import arms_in_words


class PackInfo(Shown):
    id: str
    name: str
    version: str
    credit: str
    licence: str = ""


class NumberName(Shown):
    """A stat or a track. `game` is the name of its pack, where another goes by the same `name`."""

    id: str
    name: str
    game: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.game})" if self.game else self.name


class NumberInfo(NumberName):
    default: int
    min: int
    max: int | None
    capped_by: str | None = None
    gm_only: bool = False
    money: bool = False
    thresholds: list[str] = []  # noqa: RUF012 (pydantic copies it)
    down_at: int | str | None = None  # where a track that counts up puts a character down


class ConditionInfo(Shown):
    id: str
    name: str
    text: str


class SheetFieldInfo(Shown):
    """A field that every sheet has. `prompt` says what to write there."""

    id: str
    name: str
    prompt: str
    is_list: bool
    private: bool


class ListedNpc(Shown):
    """A foe as a pack lists it, for `add-npc` to start from. `numbers` says them all in words.

    A pack is open to the whole table, so nothing here is a secret.
    """

    id: str
    name: str
    text: str
    hp: int | None
    armour: int | None
    damage: str | None
    max_damage: int | None
    count: int | None
    tags: list[str]
    moves: list[str]
    numbers: str


class ListedGear(Named):
    """Gear as a pack lists it, for `gain-gear` to start from. `text` says all of it in words."""

    text: str
    price: int | None


class PlaybookInfo(Shown):
    """`moves` and `gear` are what it starts with; `advances` are its other moves.

    `gear_in_words` has each piece with its quantity, its numbers and what it does.
    """

    id: str
    name: str
    text: str
    stats: dict[str, int]
    tracks: dict[str, int]
    moves: list[Named]
    advances: list[Named]
    gear: list[str]
    gear_in_words: list[str] = []  # noqa: RUF012


class Rules(Shown):
    """`seq` is the event that put them in force. With no `advance_cost` the GM grants moves."""

    seq: int
    packs: list[PackInfo]
    stats: list[NumberInfo]
    tracks: list[NumberInfo]
    conditions: list[ConditionInfo]
    playbooks: list[PlaybookInfo]
    moves: list[MoveInfo]
    advance_cost: str | None
    aid: bool
    fields: list[SheetFieldInfo] = []  # noqa: RUF012
    npcs: list[ListedNpc] = []  # noqa: RUF012
    gear: list[ListedGear] = []  # noqa: RUF012
    tables: list[ListedTable] = []  # noqa: RUF012


def rules(view: View) -> Rules:
    """Stats, tracks, conditions, playbooks, moves, fields and foes, in their packs' order."""
    book = view.rules
    return Rules(
        seq=view.state.rules,
        packs=packs(view),
        stats=[
            NumberInfo(id=key, game=book.game_of(key), **dict(stat))
            for key, stat in book.stats.items()
        ],
        tracks=[track_info(book, key) for key in book.tracks],
        conditions=[ConditionInfo(id=key, **dict(one)) for key, one in book.conditions.items()],
        playbooks=[playbook_info(book, key) for key in book.playbooks],
        moves=[move_info(book, rule) for rule in book.moves.values()],
        advance_cost=None if book.advance_cost is None else price(book, book.advance_cost),
        aid=book.aid is not None,
        fields=[
            SheetFieldInfo(id=key, prompt=one.text, is_list=one.list, **dict(one))
            for key, one in book.fields.items()
        ],
        gear=[
            ListedGear(id=key, name=one.name, text=gear_in_words(one), price=one.price)
            for key, one in book.gear.items()
        ],
        npcs=[_listed_npc(key, one) for key, one in book.npcs.items()],
        tables=[listed_table(book, key) for key in book.tables],
    )


def track_info(book: Rulebook, key: str) -> NumberInfo:
    track = book.tracks[key]
    told = dict(track) | {"thresholds": [threshold_in_words(book, one) for one in track.thresholds]}
    told["down_at"] = next((one.at_least for one in track.thresholds if one.down), None)
    return NumberInfo(id=key, game=book.game_of(key), capped_by=track.max_track, **told)


def _listed_npc(key: str, npc: NpcTemplate) -> ListedNpc:
    damage = None if npc.damage is None else str(npc.damage)
    arms = Vitals(armour=npc.armour or 0, damage=damage, max_damage=npc.max_damage, tags=npc.tags)
    size = [
        f"a group of {npc.count}" * bool(npc.count),
        (f"{npc.hp} HP" + " each" * bool(npc.count)) * bool(npc.hp),
    ]
    numbers = "; ".join(filter(None, [*size, *arms_in_words(arms)]))
    return ListedNpc(id=key, numbers=numbers, **dict(npc) | {"damage": damage})


def gear_in_words(gear: Gear) -> str:
    """As in "Torch ×3 (weight 1): lights a room"."""
    counted = [
        f"armour {gear.armour}" * bool(gear.armour),
        plural(gear.uses or 0, "use") * bool(gear.uses),
        f"weight {gear.weight}" * (gear.weight is not None),
        *(f"{by:+} {track}" for track, by in sorted(gear.adds.items())),
    ]
    notes = gear_notes(gear.max_damage, [*gear.tags, *filter(None, counted)])
    name = gear.name + f" ×{gear.quantity}" * ((gear.quantity or 1) > 1)
    return name + f" ({notes})" * bool(notes) + f": {gear.does}" * bool(gear.does)


def packs(view: View) -> list[PackInfo]:
    return [
        PackInfo(
            id=pack.id,
            name=pack.name or pack.id,
            version=pack.version,
            credit=pack.credit,
            licence=pack.licence,
        )
        for pack in view.rules.packs
    ]


def playbook_info(book: Rulebook, key: str) -> PlaybookInfo:
    playbook = book.playbooks[key]
    own = (move for move, rule in book.moves.items() if rule.move.playbook == key)
    return PlaybookInfo(
        id=key,
        name=playbook.name,
        text=playbook.text,
        stats=playbook.stats,
        tracks=playbook.tracks,
        moves=[named_move(book, move) for move in playbook.moves],
        advances=[named_move(book, move) for move in own if move not in playbook.moves],
        gear=[gear.name for gear in playbook.gear],
        gear_in_words=list(map(gear_in_words, playbook.gear)),
    )
