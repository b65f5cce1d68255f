"""The post for whatever a member just did."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from ledger.application import Written
from ledger.core.event import AnyEvent, holds
from ledger.core.fields import TABLE
from ledger.core.wordings import TextSummarised
from ledger.domain.rolls.amendment_events import RollRestated
from ledger.domain.rolls.record import RollRecord
from ledger_app.formats.markup import (
    Block,
    Divider,
    Document,
    Format,
    Inline,
    Paragraph,
    Receipt,
    ResultLine,
    Tight,
)
from ledger_app.formats.posts.deeds import DeedsPost
from ledger_app.formats.posts.lines import line_of, result_line
from ledger_app.formats.posts.notes import joined, lists_owed, may_be_changed, prompted, waiting_on
from ledger_app.formats.posts.post import pieces_of
from ledger_app.formats.posts.receipts import Links, receipt
from ledger_app.formats.posts.rolls import RollPost
from projections.log.context import LogContext
from projections.names import Names, byline
from projections.rolls.account import roll_and_record
from projections.rolls.damage_dice import damage_dice, damage_dice_in_words
from projections.rolls.next_steps import sheet_dues
from projections.rolls.play import (
    PlayResult,
    owed_after,
    play_result,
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
    written = _without_summary(written)
    result = play_result(View(written.campaign, audience, written.seq), written.events)
    proof = receipt(written.campaign, written.seq, base_url)
    return Receipted(**result.__dict__, receipt=proof.code, link=proof.url)


def played(
    written: Written,
    audience: str = TABLE,
    format: Format | str = Format.TEXT,
    base_url: str = "",
    worded_at: int | None = None,
) -> Played:
    """The same, however much later the request is repeated.

    With `worded_at` the writing is as edited by that event, above the same result and receipt.
    """
    written = _without_summary(written)
    post = _PlayPost(written, base_url)
    writer = _PlayPost(written, base_url, worded_at) if worded_at else post
    pieces = pieces_of(_together(writer.writing(), post.foot()), format)
    shown = post.about and post.about.roll
    # Only where something is sealed does the asker know more than the table.
    if shown and post.record and not (shown.hidden or post.sources):
        result = roll_result(written.seq, post.record, shown.owed, shown.summary)
    else:
        result = play_result(View(written.campaign, audience, written.seq), written.events)
    return Played(
        **result.__dict__,
        receipt=post.proof.code,
        link=post.proof.url,
        post="\n\n".join(pieces),
        pieces=pieces,
    )


def play_post(
    written: Written, base_url: str = "", prompt: str = "", with_writing: bool = True
) -> Document:
    """The document behind `played`, for callers that render it their own way.

    `prompt` leads the lines that a player may type next, in a thread where typing them works.
    """
    post = _PlayPost(written, base_url)
    return _together(post.writing() if with_writing else [], post.foot(prompt))


def _without_summary(written: Written) -> Written:
    """A summary that came with a post is for recaps. The answer and the receipt are the post's."""
    *post, last = written.events
    return replace(written, events=post) if post and holds(last, TextSummarised) else written


def _together(writing: list[Block], foot: Block) -> Document:
    return [*writing, Divider(), foot] if writing else [foot]


class _PlayPost:
    """The poster's writing, and below it one block of the ledger's."""

    def __init__(self, written: Written, base_url: str, at: int | None = None) -> None:
        campaign, self.events = written.campaign, written.events
        self.table = View(campaign, TABLE, at or written.seq)
        self.proof = receipt(campaign, written.seq, base_url)
        self.links = Links(campaign.name, base_url)
        of_roll = roll_events(self.table, self.events)
        seqs = {event.seq for event in of_roll}
        first = self.events[0].seq
        self.dice = [one for one in damage_dice(self.table.event, self.events[-1]) if one >= first]
        self.dice_lines = list(self._dice_lines(written, base_url))
        others = [
            one for one in self.events if one.seq not in seqs and one.step_of not in self.dice
        ]
        # A roll that changed this one has a result line and a receipt of its own.
        rolled = self._rolled(others) if holds(self.events[-1], RollRestated) else []
        self.sources = [_PlayPost(replace(written, events=own), base_url, at) for own in rolled]
        others = [one for one in others if not any(one in own for own in rolled)]
        self.others, self.deeds = others, DeedsPost(self.table, others)
        self.about: RollPost | None = None
        self.record: RollRecord | None = None
        if of_roll:
            shown, self.record = roll_and_record(self.table, of_roll)
            own = [event for event in self.events if event.seq in seqs]
            self.about = RollPost(self.table, shown, own)

    def _rolled(self, events: list[AnyEvent]) -> list[list[AnyEvent]]:
        """Each run of steps of a roll with dice."""
        runs = (list(run) for roll, run in groupby(events, lambda one: one.step_of) if roll)
        return [run for run in runs if result_line(self.table, run[-1].seq)]

    def _dice_lines(self, written: Written, base_url: str) -> Iterator[ResultLine | Receipt]:
        """Damage dice are rolls like any, so a thread shows each with its own receipt."""
        for roll in self.dice:
            if line := result_line(self.table, roll + 1):
                yield from (line, receipt(written.campaign, roll + 1, base_url).block)

    def writing(self) -> list[Block]:
        first = (block for source in self.sources for block in source.writing())
        return [*first, *self.deeds.writing(), *(self.about.writing() if self.about else ())]

    def foot(self, prompt: str = "") -> Tight:
        table, about, last = self.table, self.about, self.events[-1]
        head: list[ResultLine | Paragraph] = []
        notes: list[Inline] = [*self.deeds.notes()]
        if about:
            roll, owed, who = about.roll, about.roll.owed, about.roll.who
            head = [line_of(table, self.record) or Paragraph(f"{roll.summary} (#{roll.seq})")]
            notes += about.notes(self.links)
            # A move that changed this roll may leave something owed too.
            owed = [*owed, *(due for due in sheet_dues(table, self.others) if due not in owed)]
        else:
            owed, character = owed_after(table, self.events), last.data.common.character
            who = Names(table).character(character).name if character else "the player"
        notes += damage_dice_in_words(table, self.dice), self._stand_in(), waiting_on(owed, who)
        notes.append(may_be_changed(owed) if about and about.tells_outcome else "")
        options = about.options() if about and (about.tells_outcome or prompt) else ""
        menus = (options, *lists_owed(owed))
        lines = (joined(list(filter(None, notes)), " "), *menus, prompted(owed, prompt))
        told = (Paragraph(line) for line in lines if line)
        above = (line for source in self.sources for line in source.foot().blocks)
        return Tight(*above, *self.dice_lines, *head, *told, self.proof.block)

    def _stand_in(self) -> str:
        context = LogContext(self.table)
        for event in self.events:
            if event.step_of in self.dice:
                continue
            if (player := context.stood_in_for(event)) and not context.is_sealed(event):
                return f"By {byline(context.names.member(event.actor), player)}."
        return ""
