"""A page of a XenForo 2 thread."""

import re

from ledger_app.formats.forums.bbcode import body_of
from ledger_app.formats.forums.elements import (
    Element,
    attribute,
    find,
    moment,
    outermost,
    outside,
    words_of,
)
from ledger_app.formats.forums.posts import ForumPost, SavedTopic

_ID = re.compile("post-([0-9]{1,15})")
# With friendly addresses or without: /threads/the-dyke.12/page-2, or /index.php?threads/12/.
_THREAD = re.compile(r"(.*?[/?])threads/(?:[^/]*\.)?([0-9]+)")


def read_saved(root: Element, address: str) -> SavedTopic:
    thread = _THREAD.match(address)
    boxes = outermost(root, "article.message[data-author]")
    return SavedTopic(
        address=f"{thread[1]}threads/{thread[2]}/" if thread else "",
        title=" ".join("".join(root.xpath("(//h1[@class='p-title-value'])[1]/text()")).split()),
        posts=tuple(
            filter(None, (_post(box, address, thread[1] if thread else "") for box in boxes))
        ),
    )


def _post(box: Element, page: str, site: str) -> ForumPost | None:
    found = _ID.search(box.get("data-content") or box.get("id", ""))
    body = find(box, ".message-body .bbWrapper")
    if not found or body is None:
        return None
    times = outside(box, ".message-attribution time, time.u-dt", body)
    heading = [one for one in times if any(up.tag == "header" for up in one.iterancestors())]
    return ForumPost(
        id=int(found[1]),
        author=box.get("data-author") or words_of(find(box, ".message-name")),
        user=0,
        text=body_of(body, page),
        markup="bbcode",
        address=f"{site}posts/{found[1]}/" if site else "",
        at=moment(attribute((heading or times)[0], "time", "datetime")) if times else None,
        held=bool(outside(box, ".messageNotice--moderated, .messageNotice--deleted", body)),
    )
