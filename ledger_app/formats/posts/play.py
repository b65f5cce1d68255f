"""The post for whatever a member just did."""

from collections.abc import Iterator, Sequence

from ledger.application import Written
from ledger.core.event import AnyEvent
from ledger.core.fields import TABLE
from ledger.domain.rolls.record import RollRecord
from ledger_app.formats.markup import Block, BulletList, Document, Format, Paragraph, Quote
from ledger_app.formats.posts.lines import line_of
from ledger_app.formats.posts.post import pieces_of
from ledger_app.formats.posts.receipts import EventReceipt, Links, receipt
from ledger_app.formats.posts.rolls import changed, next_steps, roll_blocks
from projections.log import describe
from projections.log.context import LogContext
from projections.names import byline
from projections.rolls.account import roll_and_record
from projections.rolls.model import RollView
from projections.rolls.play import (
    MOST_TOLD,
    PlayResult,
    play_result,
    request_owed,
    roll_events,
    roll_result,
)
from projections.view import View


class Receipted(PlayResult):
    receipt: str
    link: str


class Played(Receipted):
    """The other fields are for whoever asked. The post is for the table, whoever asked."""

    post: str
    pieces: list[str]  # the post, cut to the forum's limit: nearly always just one


def receipted(written: Written, audience: str = TABLE, base_url: str = "") -> Receipted:
    """`played` without the post, which is most of its work."""
    result = play_result(View(written.campaign, audience, written.seq), written.events)
    proof = receipt(written.campaign, written.seq, base_url)
    return Receipted(**result.__dict__, receipt=proof.code, link=proof.url)


def played(
    written: Written, audience: str = TABLE, format: Format | str = Format.TEXT, base_url: str = ""
) -> Played:
    """The same, however much later the request is repeated."""
    document, proof, shown, record = _post(written, base_url)
    pieces = pieces_of(document, format)
    # Only where something is sealed does the asker know more than the table.
    if shown and record and not shown.hidden:
        result = roll_result(written.seq, record, shown.owed, shown.summary)
    else:
        result = play_result(View(written.campaign, audience, written.seq), written.events)
    return Played(
        **result.__dict__,
        receipt=proof.code,
        link=proof.url,
        post="\n\n".join(pieces),
        pieces=pieces,
    )


def play_post(written: Written, base_url: str = "") -> Document:
    """The document behind `played`, for callers that render it their own way."""
    return _post(written, base_url)[0]


def _post(
    written: Written, base_url: str
) -> tuple[Document, EventReceipt, RollView | None, RollRecord | None]:
    """The post, its receipt, and the roll that it is about as the table sees it."""
    campaign, events = written.campaign, written.events
    table, proof = View(campaign, TABLE, written.seq), receipt(campaign, written.seq, base_url)
    of_roll = roll_events(table, events)
    seqs = {event.seq for event in of_roll}
    others = [event for event in events if event.seq not in seqs]
    blocks = [*_told(table, others), *changed(table, others)]
    closing = [*_stand_in(table, events), proof.block]
    if not of_roll:
        blocks += next_steps(request_owed(table, events[-1]))
        return [*blocks, *closing], proof, None, None
    shown, record = roll_and_record(table, of_roll)
    own, links = [event for event in events if event.seq in seqs], Links(campaign.name, base_url)
    blocks.append(line_of(table, record) or Paragraph(f"{shown.summary} (#{shown.seq})"))
    return [*blocks, *roll_blocks(table, shown, own, links), *closing], proof, shown, record


def _stand_in(table: View, events: Sequence[AnyEvent]) -> Iterator[Block]:
    context = LogContext(table)
    for event in events:
        if (player := context.stood_in_for(event)) and not context.is_sealed(event):
            yield Paragraph(f"By {byline(context.names.member(event.actor), player)}.")
            return


def _told(table: View, events: Sequence[AnyEvent]) -> Iterator[Block]:
    for event in events[:MOST_TOLD]:
        entry = describe(table, event)
        yield from (Paragraph(entry.text), Quote(entry.words), BulletList(entry.details))
    if len(events) > MOST_TOLD:
        yield Paragraph(f"And {len(events) - MOST_TOLD} more.")
