"""A Discourse topic, as a browser saves it, as a crawler is sent it, or as its /raw text."""

import re
from dataclasses import replace

from ledger_app.formats.forums.bbcode import body_of
from ledger_app.formats.forums.elements import (
    Element,
    NoTopic,
    attribute,
    find,
    moment,
    outermost,
    outside,
    unix_moment,
    words_of,
)
from ledger_app.formats.forums.posts import ForumPost, SavedTopic

POST = "article[id^=post_], .crawler-post"

_TOPIC = re.compile(r"(.*?)/(?:t/(?:(?![0-9]+(?:[/?#]|$))[^/]+/)?|raw/)([0-9]+)")
_NUMBER = re.compile("(?:post_)?([0-9]{1,9})")
_RULE = "-" * 25
_HEADING = re.compile(
    rf"(?:\A|^{_RULE}[ \t]*\n\s*?)^(?P<author>[^\s|<>]{{1,100}}) \| "
    r"(?P<at>[0-9]{4}-[0-9]{2}-[0-9]{2} [0-9:]{8}) (?P<zone>UTC|[+-][0-9]{4}) \| "
    r"#(?P<number>[0-9]{1,9})[ \t]*$",
    re.MULTILINE,
)


def read_saved(root: Element, address: str) -> SavedTopic:
    """A browser's page also holds the crawler's, so a post may be in it twice."""
    posts: dict[int, ForumPost] = {}
    for box in outermost(root, POST):
        if (post := _post(box, address)) and (post.held or post.id not in posts):
            posts[post.id] = post
    title = words_of(find(root, "#topic-title .fancy-title, #topic-title h1 a"))
    return _topic(address, title, list(posts.values()))


def read_raw(text: str, address: str) -> SavedTopic:
    """Its times are those of each post's last edit.

    A poster can type a heading, and the text alone can't tell whose it is. So a file is refused
    where one is out of turn.
    """
    text = "\n".join(text.splitlines()).strip()
    headings = list(_HEADING.finditer(text))
    if not headings or headings[0].start():
        return _topic(address, "", [])
    posts: list[ForumPost] = []
    ends = [*(one.start() for one in headings[1:]), len(text.removesuffix(_RULE))]
    for heading, end in zip(headings, ends, strict=True):
        number = int(heading["number"])
        if posts and number <= posts[-1].id:
            raise NoTopic(
                f"It has post #{number} after #{posts[-1].id}, so one of them may be text that "
                "somebody typed. Keep each page in a file of its own, or save the topic as HTML."
            )
        posts.append(
            ForumPost(
                id=number,
                author=heading["author"],
                user=0,
                text=text[heading.end() : end].strip("\n"),
                markup="markdown",
                at=moment(heading["at"] + heading["zone"].replace("UTC", "Z")),
            )
        )
    return _topic(address, "", posts)


def _topic(address: str, title: str, posts: list[ForumPost]) -> SavedTopic:
    found = _TOPIC.match(address)
    topic = f"{found[1]}/t/{found[2]}" if found else ""
    placed = (replace(one, number=one.id, address=topic and f"{topic}/{one.id}") for one in posts)
    return SavedTopic(address=topic, title=title, posts=tuple(placed))


def _post(box: Element, address: str) -> ForumPost | None:
    # Unfolded above or below a post are those that it answers, and its answers.
    for other in outermost(box, ".embedded-posts"):
        other.drop_tree()
    body = find(box, ".cooked, div.post")
    if body is None:
        return None
    meta = next(iter(outside(box, ".topic-meta-data, .crawler-post-meta", body)), None)
    if meta is None:
        return None
    number = _NUMBER.fullmatch(
        box.get("id") or words_of(find(meta, "[itemprop=position]")).strip("#")
    )
    name = words_of(find(meta, ".creator [itemprop=name], .names .username a"))
    at = (
        unix_moment(attribute(meta, ".post-date [data-time]", "data-time")[:-3])
        or moment(attribute(meta, "time", "datetime"))
        or moment(attribute(meta, "[itemprop=datePublished]", "content"))
    )
    marks = {name for one in (box, box.getparent()) if one is not None for name in one.classes}
    return number and ForumPost(
        id=int(number[1]),
        author=attribute(meta, ".names [data-user-card]", "data-user-card") or name,
        user=0,
        text=body_of(body, address),
        markup="bbcode",
        at=at,
        held=not marks.isdisjoint(("whisper", "post-hidden", "deleted")),
    )
