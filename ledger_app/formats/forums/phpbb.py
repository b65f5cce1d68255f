"""A page of a phpBB topic, in prosilver or a style that is built on it."""

import re

from ledger_app.formats.forums.bbcode import body_of
from ledger_app.formats.forums.elements import (
    Element,
    NoTopic,
    attribute,
    find,
    find_all,
    inner_html,
    moment,
    outermost,
    outside,
    shown_moment,
    tree_of,
    web_address,
    words_of,
)
from ledger_app.formats.forums.posts import ForumPost, SavedTopic, TopicPage

POST = "div.post[id^=p]"
_ID = re.compile("p([0-9]{1,15})")
_USER = re.compile(r"(?:mode=viewprofile&u|[?&]author_id)=([0-9]{1,15})")
_TOPIC = re.compile(r"[?&]t=([0-9]+)")
# For boards too old to give a <time>: the English pack's choices, and digits that read one way.
_DATES = (
    *("%a %b %d, %Y %I:%M %p", "%d %b %Y, %H:%M", "%d %b %Y %H:%M", "%B %d, %Y, %I:%M %p"),
    *(
        "%b %d, '%y, %H:%M",
        "%Y-%m-%d %H:%M",
        "%Y-%m-%d, %H:%M",
        "%d.%m.%Y %H:%M",
        "%d.%m.%Y, %H:%M",
    ),
)


def read_page(html: str, address: str = "") -> TopicPage:
    """The page's posts. `address` is the page's own or the board's. Raises `NoTopic`."""
    return read_tree(tree_of(html), address)


def read_tree(root: Element, address: str = "") -> TopicPage:
    board = _board(address or attribute(root, "head link[rel=canonical]", "href"))
    boxes = outermost(root, POST)
    posts = [post for box in boxes if (post := _post(box, board))]
    if not posts:
        said = words_of(find(root, "#message p, form#login h2, form#login .error"))[:200]
        raise NoTopic(
            "This page shows no posts of a phpBB topic." + (f" It says: “{said}”" if said else "")
        )
    within = set(boxes)
    bars = [bar for bar in find_all(root, ".pagination") if within.isdisjoint(bar.iterancestors())]
    current = words_of(find(bars[0], "li.active")) if bars else ""
    return TopicPage(
        number=int(current) if current.isdecimal() else 1,
        posts=tuple(sorted(posts, key=lambda post: post.id)),
        is_last=not any(find_all(bar, "a[rel=next], li.next") for bar in bars),
    )


def read_saved(root: Element, address: str) -> SavedTopic:
    board, heading = _board(address), find(root, "h2.topic-title, #page-body > h2")
    topic = _TOPIC.search(address) or _TOPIC.search(attribute(root, "h2 a", "href"))
    return SavedTopic(
        address=f"{board}/viewtopic.php?t={topic[1]}" if board and topic else "",
        title=words_of(heading),
        posts=tuple(filter(None, (_post(box, board) for box in outermost(root, POST)))),
    )


def _board(address: str) -> str:
    """The board's address, without a slash at its end."""
    return re.sub(r"/(?:[^/]*\.(?:php|html))?$", "", re.split("[?#]", web_address(address))[0])


def _post(box: Element, board: str) -> ForumPost | None:
    found, body = _ID.fullmatch(box.get("id", "")), find(box, ".postbody div.content")
    # The line above the body comes first, so nothing in the body can stand in for it.
    byline = find(box, ".postbody .author")
    if not found or body is None or byline is None or body in byline.iterancestors():
        return None
    names = find_all(byline, ".username, .username-coloured, strong")
    names += outside(box, ".postprofile .username, .postprofile .username-coloured", body)
    # A reader who may not view profiles still gets a link to the author's posts.
    links = find_all(byline, "a") + outside(box, ".postprofile .profile-posts a", body)
    user = next(filter(None, (_USER.search(one.get("href", "")) for one in links)), None)
    shown = re.sub(r"(?<=[0-9])(?:st|nd|rd|th)\b", "", words_of(byline).rpartition("»")[2])
    notices = outside(box, ".post-notice.unapproved, .post-notice.deleted", body)
    return ForumPost(
        id=int(found[1]),
        author=words_of(names[0]) if names else "",
        user=int(user[1]) if user else 0,
        text=body_of(body, f"{board}/" if board else ""),
        markup="bbcode",
        address=f"{board}/viewtopic.php?p={found[1]}#p{found[1]}" if board else "",
        at=moment(attribute(byline, "time", "datetime")) or shown_moment(shown, *_DATES),
        html=inner_html(body),
        held="deleted" in box.classes or bool(notices),
    )
