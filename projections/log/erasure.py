"""What erasing a roll or a post would delete and leave, and what GMs have lost to it."""

from collections.abc import Iterator, Sequence

from ledger.core.changes import BonusChange, GearChange
from ledger.core.event import AnyEvent, holds, only
from ledger.core.fields import listing
from ledger.core.tags import roll_tag
from ledger.core.wordings import TextEdited
from ledger.domain.campaign.rules import RulesLoaded
from ledger.domain.characters.sheet_fields import FieldSet
from ledger.domain.rolls.events import HiddenRollDeclared
from ledger.domain.story.narration import Narrated
from ledger.domain.story.passages import (
    RECAP_LINE,
    WrittenPassage,
    meant,
    passages_of,
    post_of,
    whole_of,
    with_rewordings,
)
from ledger.domain.story.secrets import TextErased
from ledger.errors import Forbidden
from projections.log.context import LogContext
from projections.log.entries import entry_of
from projections.log.line import LogLine
from projections.model import Named, Shown
from projections.prose import ProseText
from projections.view import View

_MOST_SCANNED = 50
_LABELS = {
    "text": "Words",
    "gm_name": "Name",
    "gear": "Name of gear",
    "does": "What the gear does",
    "condition": "Name of the condition",
    "labelled": "Labels of the dice",
    "link": "Address of the post",
    "author": "Name on the forum",
    RECAP_LINE: "Line in recaps",
}
_NAMES = ("name", "title", "gm_name", "gear", "condition", "author")


class ErasablePassage(Shown):
    """One passage. `erase` takes its `part`, `field` or `seq` in `only`."""

    seq: int
    part: str
    field: str
    label: str
    author: Named
    words: ProseText
    is_name: bool
    event: str  # the sentence of the event that it stands in
    earlier: bool = False  # a wording that is no longer the current one


class Erasure(Shown):
    """What `erase` would delete with nothing picked, the words that stay, and what else stays."""

    author: Named
    goes: list[ErasablePassage]
    stays: list[ErasablePassage]
    also_stays: list[str]


class Loss(Shown):
    """A player's erasure of words that only they and the GMs could read."""

    seq: int
    at: str
    text: str


def label_of(field: str) -> str:
    return _LABELS.get(field, field.capitalize())


def erasure(view: View, seq: int) -> Erasure:
    """As the command does, it refuses a player another's words."""
    actor = view.member or next(filter(view.state.is_gm, view.state.members))
    if not (view.member or view.is_gm):
        raise Forbidden("Only a member may erase words.")
    passages = passages_of(view, seq)
    goes = meant(view, view.state, actor, seq)
    context, events = LogContext(view), whole_of(view, seq)
    stays = [one for one in (*passages, *_replies(view, events)) if one not in goes]
    return Erasure(
        author=context.names.member((goes[0].post if goes else post_of(view, seq)).actor),
        goes=_written(context, goes),
        stays=_written(context, stays),
        also_stays=list(_also_stays(events)),
    )


def erasures(view: View, seq: int) -> list[Erasure]:
    """One for each author whose words in this roll or post the reader may erase."""
    passages = passages_of(view, seq)
    last = {
        one.post.actor: one.post.seq for one in passages if view.is_gm or one.field != RECAP_LINE
    }
    found = (erasure(view, at) for who, at in last.items() if view.is_gm or who == view.member)
    return [one for one in found if one.goes]


def _replies(view: View, events: Sequence[AnyEvent]) -> Iterator[WrittenPassage]:
    """Narration that names a roll is a post of its own."""
    for opening in (event for event in events if event.data.OPENS_ROLL):
        for reply in only(Narrated, view.following(opening.seq, roll_tag(opening.seq))):
            yield from with_rewordings(view, reply)


def _written(context: LogContext, passages: Sequence[WrittenPassage]) -> list[ErasablePassage]:
    view = context.view
    view.prefetch(one.part for one in passages)
    return [
        ErasablePassage(
            seq=one.event.seq,
            part=one.part,
            field=one.field,
            label=label_of(one.field) + ", an earlier wording" * one.earlier,
            author=context.names.member(one.event.actor),
            words=words,
            earlier=one.earlier,
            is_name=one.field in _NAMES,
            event=entry_of(context, one.event).text,
        )
        for one in passages
        if (words := view.as_written(one.part))
    ]


def _also_stays(events: Sequence[AnyEvent]) -> Iterator[str]:
    changes = [change for event in events for change in event.data.sheet_changes()]
    tags = [tag for one in changes if isinstance(one, GearChange) for tag in one.item.tags]
    claims = [one.bonus.claim for one in changes if isinstance(one, BonusChange)]
    for what, keywords in (("The tags of gear", tags), ("The word that claims a bonus", claims)):
        if found := dict.fromkeys(filter(None, keywords)):
            yield f"{what}, which the rules read: {listing(found, 'and')}."
    if only(FieldSet, events):
        yield "The field's earlier and later words, which may repeat these. Its past lists them."
    if only(RulesLoaded, events):
        yield "The names and texts of the moves, which are rules."
    yield "Dice, numbers, choices and changes to sheets, and who did what and when."
    yield "Posts that were pasted or sent elsewhere, and earlier exports and backups."


def losses(context: LogContext, secret: AnyEvent) -> list[Loss]:
    """A GM relies on a player's secret words, and nobody else would notice that they went."""
    hidden = holds(secret, HiddenRollDeclared)
    what = f"what the hidden roll #{secret.seq} was for" if hidden else f"the note #{secret.seq}"
    if context.view.text(secret.data.common.text):
        what = f"an earlier wording of {what}"
    edits = only(TextEdited, context.later(secret.seq))
    later = {one.seq: one for event in (secret, *edits) for one in context.later(event.seq)}
    return [
        Loss(seq=one.seq, at=one.at, text=f"{LogLine(context, one).actor} erased {what}.")
        for one in only(TextErased, later.values())
        if not context.view.state.is_gm(one.actor)
    ]


def recent_losses(view: View, since: str) -> list[Loss]:
    """Those since a time, of words that are still kept from the table, newest first."""
    context = LogContext(view)
    latest = view.of_type(TextErased, limit=_MOST_SCANNED, newest_first=True)
    seqs = dict.fromkeys(seq for one in latest if one.at >= since for seq in one.data.seqs)
    posts = {(post := post_of(view, seq)).seq: post for seq in seqs}
    secrets = filter(context.is_secret, posts.values())
    return [loss for secret in secrets for loss in losses(context, secret)]
