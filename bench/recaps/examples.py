"""Sentences labelled by whether a recap should quote them. The labels are a model's.

A file in `marked/` is one session. `@Name` or `@GM` starts a post, `⟦…⟧` is a sentence that states
a key fact, and `⟨…⟩` is one worth telling if there is room.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.recaps.measure import posts_in, session_log
from bench.recaps.playing import play_script
from bench.recaps.script import read_script
from ledger.application import Ledger
from projections.prose import Prose
from projections.recap.cast import Cast
from projections.recap.lexicon import words_in
from projections.recap.readings import readings_of
from projections.recap.salience import Salience, stems_of
from projections.recap.statements import Statement
from projections.view import View

MARKED = Path(__file__).with_name("marked")
KEY, WORTH_TELLING, NEITHER = 2, 1, 0
_MARKS = {KEY: re.compile("⟦(.*?)⟧", re.DOTALL), WORTH_TELLING: re.compile("⟨(.*?)⟩", re.DOTALL)}


@dataclass(frozen=True, slots=True)
class Example:
    signs: dict[str, float]
    stems: list[str]
    label: int


def marked_examples(path: Path) -> list[Example]:
    _, *parts = re.split(r"^@(.+)\n", path.read_text("utf-8"), flags=re.MULTILINE)
    speakers, texts = parts[::2], parts[1::2]

    def label(post: int, one: Statement) -> int:
        for value, mark in _MARKS.items():
            for sentence in mark.findall(texts[post]):
                marked, words = {*words_in(sentence.lower())}, {*one.lower}
                if len(marked & words) > len(marked | words) / 2:
                    return value
        return NEITHER

    bare = [Prose(re.sub("[⟦⟧⟨⟩]", "", text), "markdown") for text in texts]
    return [*_examples(speakers, bare, label)]


def played_examples(ledger: Ledger, path: Path) -> list[Example]:
    """Of a session that the measure plays: a sentence is key if it tells a key fact by itself."""
    script = read_script(path)
    posts = posts_in(session_log(View(play_script(ledger, script, path.stem))))

    def label(post: int, one: Statement) -> int:
        told = [f"{posts[post].speaker}: {one.text}"]
        return KEY if any(fact.told_in(told) for fact in script.facts) else NEITHER

    return [*_examples([one.speaker for one in posts], [one.prose for one in posts], label)]


def _examples(
    speakers: Sequence[str], texts: Sequence[Prose], label: Callable[[int, Statement], int]
) -> Iterator[Example]:
    players = [None if one == "GM" else one for one in speakers]
    readings = readings_of([*zip(players, texts, strict=True)])
    salience = Salience(readings, Cast(readings, filter(None, set(players))), [])
    for post, reading in enumerate(readings):
        for one in reading.statements:
            if one.words:
                yield Example(salience.signs(reading, one), stems_of(one), label(post, one))
