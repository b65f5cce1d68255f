"""The watch on posted results: what each said, and the alert when it no longer does."""

import re
from collections.abc import Collection, Iterator

from ledger.persistence.campaign import StoredCampaign
from ledger_app.bridges.records import Alert, Fate, HeardPost, PostedResult, Records, post_place
from ledger_app.formats.forums.posts import ForumPost
from ledger_app.formats.posts import receipt
from ledger_app.formats.threads import Sighting, Stray, ThreadError
from ledger_app.formats.threads.reader import read_thread
from ledger_app.service.verify.results import (
    line_at,
    lines_of,
    told,
    untruths,
    untruths_without_receipt,
)
from moves.names import fold
from projections.names import Names
from projections.view import View

_MAY_HOLD_ONE = re.compile(r"#[0-9]")
_NUMBER = re.compile("[0-9]+")
_UNREADABLE = "a result line that is not as the ledger writes them"


def compared(
    campaign: StoredCampaign, post: ForumPost, heard: HeardPost, own: bool, at: str
) -> tuple[HeardPost, list[Alert]]:
    """The record with the post's results as they are now, and what the GM should hear of."""
    before = {one.roll: one for one in heard.results}
    shown, hidden = _results_in(campaign, post, before.keys())
    alerts = []
    for roll in sorted(before.keys() | shown.keys()):
        was, now = before.get(roll), shown.get(roll)
        if own and now and not was and _is_only_censored(campaign, now):
            continue
        if what := _fate(was, now, roll in hidden):
            alert = _alert(heard, what, at, was)
            alerts.append(alert.but(roll=roll, now=now.said, truth=now.truth) if now else alert)
    return heard.but(results=tuple(shown.values())), alerts


def lost(heard: HeardPost, what: Fate, at: str) -> list[Alert]:
    alerts = [_alert(heard, what, at, was) for was in heard.results]
    return alerts + [_alert(heard, what, at).but(events=heard.events)] * bool(heard.events)


def raise_alerts(records: Records, thread: str, post: int, alerts: list[Alert]) -> None:
    """Each adds to any that is up for that result, so that a cover-up leaves its trail."""
    for alert in alerts:
        start = f"{post_place(thread, post)}:{alert.roll or 0}"
        earlier = [key for key in records.of_posts(Alert, thread, post, post) if _of(key) == start]
        same = (records.get(Alert, key) for key in earlier)
        if not any(one and one.but(at=alert.at) == alert for one in same):
            records.add(alert, f"{start}:{re.sub('[^0-9]', '', alert.at)}")


def _of(key: str) -> str:
    return key.rpartition(":")[0]


def _alert(heard: HeardPost, what: Fate, at: str, was: PostedResult | None = None) -> Alert:
    alert = Alert(at=at, what=what, address=heard.address, member=heard.member)
    return alert.but(roll=was.roll, before=was.said) if was else alert


def _fate(was: PostedResult | None, now: PostedResult | None, hidden: bool) -> Fate | None:
    if now is None:
        return "hidden" if hidden else "removed"
    if was is None:
        return "false" if now.truth else None
    # Pasting a roll anew, once its choices are made, is no change to what it said.
    brought_up_to_date = not (was.truth or now.truth) and (now.receipt or 0) > (was.receipt or 0)
    same = (was.said, was.truth) == (now.said, now.truth)
    return None if same or brought_up_to_date else "changed"


def _is_only_censored(campaign: StoredCampaign, result: PostedResult) -> bool:
    """A board may star out a name or an outcome, and leaves the numbers alone."""
    true = told(line_at(campaign, result.receipt)) if result.receipt and result.truth else ""
    return bool(true) and _NUMBER.findall(result.said) == _NUMBER.findall(true)


def _results_in(
    campaign: StoredCampaign, post: ForumPost, watched: Collection[int]
) -> tuple[dict[int, PostedResult], set[int]]:
    """By roll, those in sight; and the rolls whose results are there but can't be read."""
    if not _MAY_HOLD_ONE.search(post.text + post.html):
        return {}, set()
    name, text = ("post.html", f"<div>{post.html}</div>") if post.html else ("post", post.text)
    try:
        found = read_thread([(name, text.encode(errors="replace"))])
    except ThreadError:
        return {}, set()
    ours = _ours(campaign, [*found.sightings, *found.strays], watched)
    results = sorted(ours, key=lambda one: bool(one.truth))
    hidden = {one.claims.roll for one in found.hidden if one.claims}
    return {one.roll: one for one in results}, hidden


def _ours(
    campaign: StoredCampaign, found: list[Sighting | Stray], watched: Collection[int]
) -> Iterator[PostedResult]:
    """All but another game's, which has a receipt and a character that this one doesn't know."""
    for one in found:
        if one.quoted:
            continue
        seq = None
        if isinstance(one, Sighting) and is_genuine(campaign, one.seq, one.code):
            seq = one.seq
        if not (claims := one.claims):
            if seq and one.excerpt and (line := line_at(campaign, seq)):
                yield PostedResult(roll=line.roll, said=_UNREADABLE, truth=told(line))
            continue
        foreign = isinstance(one, Sighting) and not (seq or claims.roll in watched)
        if foreign and not _names_a_character(campaign, claims.who):
            continue
        wrong = (
            untruths(campaign, claims, seq) if seq else untruths_without_receipt(campaign, claims)
        )
        truth = _truth(campaign, claims.roll, told(claims)) if wrong else ""
        yield PostedResult(roll=claims.roll, said=told(claims), receipt=seq, truth=truth)


def _truth(campaign: StoredCampaign, roll: int, said: str) -> str:
    """In words that name nobody, since names can be erased."""
    lines = [told(line) for line in lines_of(campaign, roll)]
    if said in lines:
        return "those dice, but with another character, move, trust label or receipt"
    return lines[-1] if lines else "no such roll"


def is_genuine(campaign: StoredCampaign, seq: int, code: str | None) -> bool:
    return 0 < seq <= campaign.state.seq and code == receipt(campaign, seq).code


def _names_a_character(campaign: StoredCampaign, who: str) -> bool:
    names = Names(View(campaign))
    return any(fold(who) == fold(names.character(key).name) for key in campaign.state.characters)
