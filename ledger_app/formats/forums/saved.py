"""The posts of a saved page, whichever forum it is from."""

import re

from ledger_app.formats.forums import discourse, phpbb, xenforo
from ledger_app.formats.forums.elements import (
    NoTopic,
    attribute,
    find,
    find_all,
    tree_of,
    web_address,
)
from ledger_app.formats.forums.posts import SavedTopic

_READERS = {forum.POST: forum.read_saved for forum in (phpbb, xenforo, discourse)}
_SAVED_FROM = re.compile(r"<!-- saved from url=\([0-9]+\)(\S+) -->")


def read_saved(text: str, address: str = "") -> SavedTopic:
    """`address` is the topic's, for a file that doesn't give its own. Raises `NoTopic`."""
    # A file that opens as /raw does is never read as HTML, whatever its posters typed.
    if (raw := discourse.read_raw(text, web_address(address))).posts:
        return raw
    if text.lstrip().startswith("<"):
        root, noted = tree_of(text), _SAVED_FROM.search(text, 0, 2000)
        own = attribute(root, "link[rel=canonical]", "href"), noted[1] if noted else ""
        address = next(filter(None, map(web_address, (*own, address))), "")
        # The first post says which forum it is, since no poster's markup comes before that.
        first = find(root, ", ".join(_READERS))
        for posts, read in _READERS.items():
            topic: SavedTopic | None = (
                read(root, address) if first in find_all(root, posts) else None
            )
            if topic and topic.posts:
                return topic
        shown = "".join(root.xpath("/html/body/pre[1]//text()"))  # as a browser saves /raw
        if (raw := discourse.read_raw(shown, address)).posts:
            return raw
    raise NoTopic(
        "It shows no posts of phpBB, XenForo or Discourse. Open the topic itself, signed in if "
        "it is private, and save that page from the browser."
    )
