"""A chapter's posts as sentences, each post with its place in the story."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from threading import Lock

from cachetools import LRUCache, cached

from projections.prose import Prose
from projections.recap.english import SHORT, length_of
from projections.recap.statements import Statement, is_english, statements_of

_OPENING_POSTS, _CLOSING_POSTS = 2, 2  # of the GM's longer ones
_SENTENCES_KEPT = 5000  # about 15 MB, or 200 long posts


@dataclass(slots=True)
class Reading:
    """One post. `speaker` is None where the GM narrates."""

    speaker: str | None
    statements: list[Statement]
    english: bool
    through: float = 0  # how much of the chapter came before it
    opens: bool = False
    closes: bool = False
    voiced: bool = False  # the GM writes it, as a foe

    @property
    def by_a_player(self) -> bool:
        return bool(self.speaker) and not self.voiced

    @property
    def length(self) -> int:
        return sum(length_of(one.text) for one in self.statements)

    def with_words(self, words: Prose) -> "Reading":
        statements, english = _read(words)
        return replace(self, statements=list(statements), english=english)


@cached(
    LRUCache(_SENTENCES_KEPT, lambda read: 1 + len(read[0])), lambda words: words.digest, Lock()
)
def _read(words: Prose) -> tuple[tuple[Statement, ...], bool]:
    """Kept, since a chapter that is under way is weighed again after each new post."""
    statements = statements_of(words)
    return tuple(statements), is_english(statements)


def readings_of(posts: Sequence[tuple[str | None, Prose]]) -> list[Reading]:
    """Each post is its speaker and its words."""
    found = [
        Reading(speaker, [], True, at / len(posts)).with_words(words)
        for at, (speaker, words) in enumerate(posts)
    ]
    narration = [one for one in found if not one.speaker and one.length > SHORT]
    for one in narration[:_OPENING_POSTS]:
        one.opens = True
    for one in narration[-_CLOSING_POSTS:]:
        one.closes = True
    return found
