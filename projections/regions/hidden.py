"""The list of what the GM still keeps from the table, and of how to open each."""

from collections.abc import Iterator, Set
from heapq import nlargest
from itertools import chain
from math import inf
from typing import Literal

from ledger.core.event import AnyEvent, data_of
from ledger.core.fields import listing
from ledger.core.sheet import Npc
from ledger.domain.characters.lookup import is_around
from ledger.domain.rolls.events import HiddenRollDeclared, QuestionAnswered
from ledger.domain.story.narration import Narrated
from ledger.domain.world.clocks import with_face
from ledger.domain.world.lore import LoreAdded
from ledger.errors import Forbidden
from projections.clocks import owned_clocks, region_clocks
from projections.log.context import LogContext
from projections.log.erasure import losses
from projections.log.sentences import tell
from projections.model import Edited, Named, Shown
from projections.npcs.builder import npc_summary
from projections.pages import page_of_events
from projections.prose import ProseText
from projections.regions.lore import KnownLore
from projections.view import View

SecretKind = Literal["lore", "region", "clock", "mark", "roll", "narration", "npc"]

_OF_PLAY: dict[str, SecretKind] = {
    QuestionAnswered.TYPE: "mark",
    HiddenRollDeclared.TYPE: "roll",
    Narrated.TYPE: "narration",
}
_MOST_SCANNED = 2000


class Secret(Shown):
    """The command `command`, given `fields`, opens it, unless `why_not` says what comes first."""

    kind: SecretKind
    seq: int
    at: str
    text: str
    words: ProseText
    details: list[str]
    region: Named | None
    command: str
    fields: dict[str, int | str]
    why_not: str | None
    edited: Edited | None = None


class Secrets(Shown):
    """Newest first. The world's are all on the first page; `next` leads to older ones of play."""

    items: list[Secret]
    next: int | None = None


def secrets(
    view: View, cursor: int | None = None, limit: int = 200, *, all_by_the_page: bool = False
) -> Secrets:
    """For GMs: veiled lore, hidden regions, clocks and foes, marks, hidden rolls and notes.

    With `all_by_the_page`, the world's secrets are paged with those of play.
    """
    if not view.is_gm:
        raise Forbidden("Only a GM may list the secrets.")
    known_lore = KnownLore(view)
    context = known_lore.context

    def still_sealed(event: AnyEvent) -> bool:
        stands = event.has_secret and known_lore.stands(event)
        return stands and not context.is_opened(event.seq)

    events, following = page_of_events(
        view,
        [[f"type:{one}" for one in _OF_PLAY]],
        still_sealed,
        cursor=cursor,
        limit=limit,
        scan=_MOST_SCANNED,
    )
    seqs = set(_in_the_world(view)) if all_by_the_page or cursor is None else set()
    if all_by_the_page:
        ahead = (seq for seq in seqs if (following or 0) <= seq < (cursor or inf))
        newest = nlargest(limit + 1, chain(ahead, (one.seq for one in events)))
        following = newest[limit - 1] if newest[limit:] else following
        seqs.intersection_update(newest[:limit])
        events = [one for one in events if one.seq >= (following or 0)]
    view.read_ahead(seqs)
    found = [*(_of_play(context, event) for event in events), *_of_the_world(context, seqs)]
    return Secrets(items=sorted(found, key=lambda one: -one.seq), next=following)


def _secret(context: LogContext, kind: SecretKind, event: AnyEvent, *needs: str | None) -> Secret:
    text, line = tell(context, event)
    data = context.view.unsealed(event.data) if kind == "clock" else event.data
    names, region = context.names, data.common.region
    unknown = [key for key in needs if key and not context.view.state.regions[key].known]
    first = listing((names.region(key).name for key in unknown), "and")
    key = {"region": region, "clock": data.common.clock, "npc": data.common.npc}.get(kind)
    return Secret(
        kind=kind,
        seq=event.seq,
        at=event.at,
        text=text,
        words=line.words,
        edited=context.edited(part.hash for part in event.parts),
        details=[*line.details, *(one.text for one in losses(context, event))],
        region=names.region(region) if region else None,
        command=f"reveal-{kind}" if key else "open-secret",
        fields={kind: key} if key else {"event": event.seq},
        why_not=f"Reveal {first} first." if unknown else None,
    )


def _of_play(context: LogContext, event: AnyEvent) -> Secret:
    secret = _secret(context, _OF_PLAY[event.type], event)
    if secret.kind == "roll" and event.seq < context.view.seq:
        # A hidden roll's dice always fall in the very next event.
        fell, _ = tell(context, context.view.event(event.seq + 1))
        return secret.model_copy(
            update={"details": [fell, *(one.text for one in losses(context, event))]}
        )
    return secret


def _of_a_foe(context: LogContext, npc: Npc) -> Secret:
    foe = npc_summary(context, npc)
    secret = _secret(
        context, "npc", context.view.event(npc.seq), foe.region.id if foe.region else None
    )
    text = (
        f"{foe.name}, whom the table has not met." if foe.hidden else f"The numbers of {foe.name}."
    )
    details = [foe.numbers] if foe.numbers else []
    return secret.model_copy(update={"text": text, "details": details, "region": foe.region})


def _in_the_world(view: View) -> Iterator[int]:
    """The events that made its secrets."""
    state = view.state
    yield from (one.seq for one in state.regions.values() if not one.known)
    yield from (one.seq for one in state.clocks.values() if one.sealed)
    yield from (one.seq for one in state.npcs.values() if one.secret_numbers and is_around(one))
    yield from state.veiled


def _of_the_world(context: LogContext, seqs: Set[int]) -> Iterator[Secret]:
    view = context.view
    clocks = [one for one in view.state.clocks.values() if one.seq in seqs]
    view.prefetch(one.sealed for one in clocks)
    faces = (with_face(view, one, one.sealed) for one in clocks)
    places = {one.owner or one.region for one in faces}
    for region in view.state.regions.values():
        if region.seq in seqs:
            yield _secret(context, "region", view.event(region.seq))
    for clock in region_clocks(context, places):
        if clock.seq in seqs:
            secret = _secret(context, "clock", view.event(clock.seq), clock.region.id)
            yield secret.model_copy(update={"text": f"{clock.text}, in {clock.region.name}."})
    for owned in owned_clocks(context, places):
        if owned.seq in seqs:
            secret, foe = _secret(context, "clock", view.event(owned.seq)), owned.owner
            unmet = foe.id in view.state.npcs and not view.state.npcs[foe.id].met
            told = {"text": f"{owned.text}, of {foe.name}."}
            yield secret.model_copy(
                update=told | {"why_not": f"Reveal {foe.name} first." if unmet else None}
            )
    for npc in view.state.npcs.values():
        if npc.seq in seqs:
            yield _of_a_foe(context, npc)
    for seq in view.state.veiled.keys() & seqs:
        event = view.event(seq)
        lore = view.unsealed(data_of(LoreAdded, event))
        yield _secret(context, "lore", event, lore.region, lore.to)
