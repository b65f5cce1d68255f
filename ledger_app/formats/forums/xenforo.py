"""A page of a XenForo thread, of version 2 or 1."""

import re
from datetime import datetime

from ledger_app.formats.forums.bbcode import body_of
from ledger_app.formats.forums.elements import (
    Element,
    find,
    find_all,
    moment,
    outside,
    shown_moment,
    unix_moment,
    words_of,
)
from ledger_app.formats.forums.posts import ForumPost, SavedTopic

POST = "article[id^=js-post-], article[data-content^=post-], li.message[data-author][id^=post-]"
_BODY = ".message-body .bbWrapper, .messageText"
# From the surest sign of when it was posted to the least, since some styles show other times too.
_TIMES = ("[itemprop=datePublished]", "header time", "time.u-dt", "a .DateTime", ".DateTime")
_ID = re.compile("post-([0-9]{1,15})")
# With friendly addresses or without: /threads/the-dyke.12/page-2, or /index.php?threads/12/.
_THREAD = re.compile(r"(.*?[/?])threads/(?:[^/]*\.)?([0-9]+)")


def read_saved(root: Element, address: str) -> SavedTopic:
    thread, bodies = _THREAD.match(address), set(find_all(root, _BODY))
    # Some styles nest a reply in the post that it answers, but never in its body.
    boxes = (box for box in find_all(root, POST) if bodies.isdisjoint(box.iterancestors()))
    posts = (_post(box, address, thread[1] if thread else "") for box in boxes)
    return SavedTopic(
        address=f"{thread[1]}threads/{thread[2]}/" if thread else "",
        title=" ".join("".join(root.xpath("(//h1[normalize-space(text())])[1]/text()")).split()),
        posts=tuple(filter(None, posts)),
    )


def _post(box: Element, page: str, site: str) -> ForumPost | None:
    found, body = _ID.search(box.get("data-content") or box.get("id", "")), find(box, _BODY)
    if not found or body is None:
        return None
    names = outside(box, ".username, [itemprop=name]", body)
    return ForumPost(
        id=int(found[1]),
        author=box.get("data-author") or next(filter(None, map(words_of, names)), ""),
        user=0,
        text=body_of(body, page),
        markup="bbcode",
        address=f"{site}posts/{found[1]}/" if site else "",
        at=next((_moment(one) for sign in _TIMES for one in outside(box, sign, body)), None),
        held=bool(outside(box, ".messageNotice--moderated, .messageNotice--deleted", body)),
    )


def _moment(time: Element) -> datetime | None:
    return (
        moment(time.get("datetime") or time.get("content", ""))
        or unix_moment(time.get("data-time", ""))
        or shown_moment(time.get("title", ""), "%b %d, %Y at %I:%M %p", "%d %b %Y at %H:%M")
    )
