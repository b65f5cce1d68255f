"""The posts that a campaign already has, whether by import, by a bridge or as its own results."""

import re
from collections import defaultdict
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from ledger.core import times
from ledger.core.event import Event
from ledger.domain.story.imports import PostImported
from ledger.domain.story.narration import Narrated
from ledger.persistence.campaign import StoredCampaign
from ledger_app.formats.forums.posts import ForumPost, SavedTopic
from ledger_app.formats.markup.receipt import CODE
from ledger_app.formats.posts import receipt
from projections.prose import Prose
from projections.view import View

# What a forum's address may gain or lose: https, www, and a Discourse topic's slug.
_INCIDENTAL = re.compile(r"^https?://(?:www\.)?|(?<=/t/)(?![0-9]+/[0-9]+$)[^/]+/(?=[0-9])|#.*")
_HEARD = "forum-post"  # the kind of `bridges.records.HeardPost`, which stands above this layer
_DISCOURSE_POST = re.compile(r"/t/[0-9]+/([0-9]+)$")


class _Seen(NamedTuple):
    """A post with a certain number and time. Words that were erased are None."""

    topic: str
    author: str | None
    address: str | None
    source: str | None


def _bare(address: str) -> str:
    return _INCIDENTAL.sub("", address.lower())


def _when(post: ForumPost) -> tuple[int, str | None]:
    return post.id, times.stamp(post.at) if post.at else None


def _gist(text: str) -> str:
    return "".join(filter(str.isalnum, text))


class KnownPosts:
    """A post is known by its topic and its number, which are all that an erasure leaves."""

    def __init__(
        self, campaign: StoredCampaign, view: View, earlier: list[Event[PostImported]]
    ) -> None:
        self._campaign, self._view = campaign, view
        self._numbers = {(one.data.topic, one.data.number) for one in earlier}
        self._unnamed = count(len(earlier))  # new to the campaign, yet the same for a double click
        self._seen: dict[tuple[int, str | None], list[_Seen]] = defaultdict(list)
        self._bridged = [one.data for one in view.of_type(Narrated) if one.data.link]
        view.prefetch(part.hash for one in earlier for part in one.parts)
        view.prefetch(one.link for one in self._bridged)
        for data in (one.data for one in earlier):
            author, link, text = (
                view.sealed(one) or {} for one in (data.author, data.link, data.text)
            )
            seen = _Seen(data.topic, author.get("text"), link.get("text"), text.get("text"))
            self._seen[data.number, data.posted].append(seen)
        self._addresses = {_bare(one.address or "") for some in self._seen.values() for one in some}
        # A bridge's record of a post outlasts the erasure of its link.
        for heard in (one.value for one in campaign.store.records(campaign.name, _HEARD)):
            if heard.get("story") or heard.get("answered"):
                self._addresses.add(_bare(heard["address"]))
        self._by_number: dict[int, list[str]] = defaultdict(list)
        for one in self._bridged:
            self._addresses.add(address := _bare(view.as_written(one.link) or ""))
            if found := _DISCOURSE_POST.search(address):
                self._by_number[int(found[1])].append(one.text)

    def topics_of(self, file: SavedTopic) -> list[str]:
        """The keys that its topic goes by, with the one to use first.

        A file may name no topic, and a forum may move, so a post in common also joins two.
        """
        shared = [one.topic for post in file.posts for one in self._twins(post)]
        name = _bare(file.address) or file.title or next(self._unnamed)
        own = sha256(f"{self._view.state.origin} {name}".encode()).hexdigest()[:16]
        return list(dict.fromkeys([*shared, own]))

    def _twins(self, post: ForumPost) -> list[_Seen]:
        return [
            one
            for one in self._seen.get(_when(post), ())
            if one.author in (None, post.author)
            # Two topics can open at one moment. Only /raw text and a page differ in their markup.
            if bool(one.address) != bool(post.address)
            or (one.address and _bare(one.address) == _bare(post.address))
            or _gist(one.source or post.text) == _gist(post.text)
        ]

    def note(self, topic: str, post: ForumPost) -> None:
        """So that a later file of this import knows its topic by it."""
        self._seen[_when(post)].append(_Seen(topic, post.author, post.address, post.text))

    def has(self, topics: list[str], post: ForumPost) -> bool:
        if any((topic, post.id) in self._numbers for topic in topics):
            return True
        if post.address:
            return _bare(post.address) in self._addresses
        # Failing that, by a bridge's copy of its words, which lacks its quotes and play lines.
        whole = _gist(post.text)
        for part in self._by_number.get(post.id, ()):
            words = self._view.as_written(part)
            if words and all(_gist(line) in whole for line in words.source.splitlines()):
                return True
        return False

    def has_our_receipt(self, post: ForumPost) -> bool:
        """Whether it is, or has pasted in it, a post of the ledger's. To quote one is not."""
        own = " ".join(Prose(post.text, post.markup).story) if "pbp" in post.text else ""
        return any(
            1 <= int(found["seq"]) <= self._view.seq
            and found[0] == receipt(self._campaign, int(found["seq"])).code
            for found in CODE.finditer(own.replace("\n", " "))
        )
