"""The key facts that a recap tells, beside a baseline of each post's opening.

A fact counts as told when all its patterns match in one paragraph. That can't show that a recap
says nothing false, so read the recaps too.
"""

from dataclasses import dataclass
from itertools import pairwise, zip_longest

from bench.recaps.script import KeyFact, ScriptError
from ledger.domain.story.sessions import SessionOpened
from projections.log import Entry, describe
from projections.prose import Prose, as_prose
from projections.view import View

# Fewer words than this on a sheet, a clock or the map are a note and not a post.
NOTE_WORDS = 40


@dataclass(frozen=True, slots=True)
class Posted:
    speaker: str
    prose: Prose

    @property
    def words(self) -> list[str]:
        return self.prose.split()


@dataclass(frozen=True, slots=True)
class Score:
    words: int
    told: list[KeyFact]
    missed: list[KeyFact]

    def __add__(self, other: "Score") -> "Score":
        return Score(self.words + other.words, self.told + other.told, self.missed + other.missed)


def score(text: str, facts: list[KeyFact]) -> Score:
    told = [fact for fact in facts if fact.told_in(text.split("\n\n"))]
    return Score(len(text.split()), told, [fact for fact in facts if fact not in told])


def session_log(view: View) -> list[Entry]:
    """The events from the opening of the last session, which is the one that is measured."""
    opened = view.of_type(SessionOpened, limit=1, newest_first=True)
    if not opened:
        raise ScriptError("No step opens a session.")
    return [describe(view, event) for event in view.events(after=opened[0].seq - 1)]


def posts_in(log: list[Entry]) -> list[Posted]:
    # By their words, since a roll that waited for its dangers repeats them.
    posts: dict[str, Posted] = {}
    for one in log:
        words = one.words.split()
        if len(words) >= (1 if one.kind == "rolls" or one.type == "story.narrated" else NOTE_WORDS):
            speaker = one.character if one.character and one.actor.name != "GM" else one.actor
            posts.setdefault(one.words, Posted(speaker.name, as_prose(one.words)))
    return list(posts.values())


def unmatchable(log: list[Entry], facts: list[KeyFact]) -> list[KeyFact]:
    """The facts whose patterns match no one event, even told with all its words."""
    whole = [" ".join([one.text, *one.details, *one.words.split()]) for one in log]
    return [fact for fact in facts if not fact.told_in(whole)]


def openings(posts: list[Posted], like: str) -> str:
    """An even share of each post's first words, after its speaker, as long as the text `like`.

    It has as many paragraphs too, since patterns match more easily in a longer one.
    """
    named = [f"{post.speaker}:".split() + post.words for post in posts]
    in_turn = [n for row in zip_longest(*named) for n, word in enumerate(row) if word]
    taken = in_turn[: len(like.split())]
    lines = [" ".join(words[: taken.count(n)]) for n, words in enumerate(named) if n in taken]
    count = min(len(like.split("\n\n")), len(lines)) or 1
    cuts = [len(lines) * n // count for n in range(count + 1)]
    return "\n\n".join("\n".join(lines[start:end]) for start, end in pairwise(cuts))
