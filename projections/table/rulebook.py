"""The rules in force, laid out for reading."""

from moves.packs.rulebook import Rulebook
from projections.model import Named, Shown
from projections.table.move_texts import MoveInfo, move_info, named_move, price
from projections.view import View


class PackInfo(Shown):
    id: str
    name: str
    version: str
    credit: str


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


class ConditionInfo(Shown):
    id: str
    name: str
    text: str


class PlaybookInfo(Shown):
    """`moves` and `gear` are what it starts with; `advances` are its other moves."""

    id: str
    name: str
    text: str
    stats: dict[str, int]
    tracks: dict[str, int]
    moves: list[Named]
    advances: list[Named]
    gear: list[str]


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


def rules(view: View) -> Rules:
    """Stats, tracks, conditions, playbooks and moves, in their packs' order."""
    book = view.rules
    return Rules(
        seq=view.state.rules,
        packs=packs(view),
        stats=[
            NumberInfo(id=key, game=book.game_of(key), **dict(stat))
            for key, stat in book.stats.items()
        ],
        tracks=[
            NumberInfo(id=key, game=book.game_of(key), capped_by=track.max_track, **dict(track))
            for key, track in book.tracks.items()
        ],
        conditions=[ConditionInfo(id=key, **dict(one)) for key, one in book.conditions.items()],
        playbooks=[playbook_info(book, key) for key in book.playbooks],
        moves=[move_info(book, rule) for rule in book.moves.values()],
        advance_cost=None if book.advance_cost is None else price(book, book.advance_cost),
        aid=book.aid is not None,
    )


def packs(view: View) -> list[PackInfo]:
    return [
        PackInfo(id=pack.id, name=pack.name or pack.id, version=pack.version, credit=pack.credit)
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
    )
