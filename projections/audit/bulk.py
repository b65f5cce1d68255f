"""The memory that an export's lines take, counted where the export is an upload."""

from collections import deque
from collections.abc import Iterator

import orjson

from ledger.domain.campaign.rules import RulesLoaded
from moves import room

_HELD = 512  # lines: those that are read ahead, and the history's window
_FOR_GOOD = 100  # bytes that each line leaves in the indexes
_A_PACK = 2_000_000  # a line that costs this much may stay in force as rules
_PACK_COPIES, _OTHER_COPIES = 3, 12

RawLine = tuple[int, int, bytes]


def as_line(line: bytes) -> int:
    """While it is read and decided again. Outside a pack, each value may earn several errors."""
    cost = room.as_json(line)
    if cost < _A_PACK:
        return _OTHER_COPIES * cost
    room.need(lambda _: _PACK_COPIES * cost, line)
    try:
        event = orjson.loads(line)["event"]
        pack = orjson.dumps(event["data"]["pack"]) if event["type"] == RulesLoaded.TYPE else b""
    except (ValueError, LookupError, TypeError):
        pack = b""
    of_pack = min(cost, room.as_json(pack))
    return _PACK_COPIES * of_pack + _OTHER_COPIES * (cost - of_pack)


def with_room(lines: Iterator[RawLine]) -> Iterator[RawLine]:
    upload = room.current_room()
    return _counted(lines, upload) if upload else lines


def _counted(lines: Iterator[RawLine], upload: room.Room) -> Iterator[RawLine]:
    held: deque[int] = deque()
    packs = 0
    try:
        for line in lines:
            cost = room.as_json(line[2])
            upload.need(as_line(line[2]))
            upload.keep(cost + _FOR_GOOD)
            if cost > _A_PACK:
                packs += cost
            else:
                held.append(cost)
            if len(held) > _HELD:
                upload.kept -= held.popleft()
            yield line
    finally:
        upload.kept -= sum(held) + packs
