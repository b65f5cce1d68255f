"""A campaign as JSON Lines that anyone can check offline."""

from collections import defaultdict
from collections.abc import Iterator

import orjson

from ledger.core.fields import GM, TABLE
from ledger.persistence.campaign import StoredCampaign
from ledger.persistence.reader import PAGE, StoreReader
from ledger.persistence.rows import PartRow

FORMAT = "pbp-ledger/1"


def may_read(audience: str, part: PartRow, upto: int) -> bool:
    """Whether `table`, `gm` or a member may read a part, as of the event `upto`."""
    opened = part.opened is not None and part.opened <= upto
    return audience == GM or part.audience in (TABLE, audience) or opened


def export_lines(campaign: StoredCampaign, audience: str = TABLE) -> Iterator[bytes]:
    """The header, then each event, every line with its line feed. It streams."""
    store, size = campaign.store, campaign.state.seq
    header = {
        "format": FORMAT,
        "checkpoint": campaign.checkpoint().note,
        "campaign": campaign.name,
        "audience": audience,
    }
    yield orjson.dumps(header) + b"\n"
    yield from event_lines(store, campaign.name, size, audience)


def event_lines(store: StoreReader, campaign: str, size: int, audience: str) -> Iterator[bytes]:
    """The lines of the first `size` events."""
    for after in range(0, size, PAGE):
        upto = min(size, after + PAGE)
        opened = defaultdict(list)
        for part in sorted(store.parts_between(campaign, after, upto)):
            if may_read(audience, part, size):
                fields = (part.hash.encode(), part.salt.hex().encode(), part.value)
                opened[part.seq].append(b'"%b":{"salt":"%b","value":%b}' % fields)
        for row in store.events(campaign, after, upto):
            yield b'{"event":%b,"open":{%b}}\n' % (row.body, b",".join(opened[row.seq]))
