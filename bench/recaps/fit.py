"""`python -m bench.recaps.fit` weighs the signs and words by which a recap ranks sentences.

It needs the `fit` extra. The sessions named `unseen-*` are left out, for the measure alone.
"""

import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import tomli_w
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from bench.recaps.examples import KEY, MARKED, Example, marked_examples, played_examples
from bench.recaps.script import SESSIONS
from ledger.application import Ledger

TABLES = Path(__file__).parents[2] / "projections" / "recap"
ROOM, FOLDS = 18, 5  # sentences that a standard recap can quote, and parts to test on in turn
# The played sessions are few, and their key sentences are shorter and plainer.
_PLAYED_COUNT = 2
_COMMON = 0.45  # the share of sessions that use a word with a weight, so that none is one story's
_WORD = 0.4  # a word's value as a feature, which holds its weight nearer to nothing than a sign's

Sessions = Sequence[list[Example]]


@dataclass(frozen=True, slots=True)
class Weights:
    signs: dict[str, float]
    words: dict[str, float]

    def of(self, one: Example) -> float:
        signs = sum(self.signs[sign] * value for sign, value in one.signs.items())
        return signs + sum(self.words.get(stem, 0) for stem in one.stems)


def fitted(marked: Sessions, played: Sessions) -> Weights:
    sessions = [*marked, *played]
    uses = Counter(stem for each in sessions for stem in {s for one in each for s in one.stems})
    common = {stem for stem, count in uses.items() if count >= _COMMON * len(sessions)}
    examples = [one for session in [*marked, *[*played] * _PLAYED_COUNT] for one in session]
    features = DictVectorizer(sparse=False)
    model = LogisticRegression(C=0.3, max_iter=1000).fit(
        features.fit_transform(
            one.signs | {f"word:{stem}": _WORD for stem in one.stems if stem in common}
            for one in examples
        ),
        [one.label > 0 for one in examples],
        sample_weight=[max(1, one.label) for one in examples],
    )
    found = dict(zip(features.feature_names_, model.coef_[0], strict=True))
    words = {stem: found.pop(f"word:{stem}") * _WORD for stem in sorted(common)}
    return Weights(_rounded({"base": model.intercept_[0]} | found), _rounded(words))


def _rounded(weights: dict[str, float]) -> dict[str, float]:
    return {name: round(float(weight), 2) or 0.0 for name, weight in weights.items()}


def key_sentences_found(session: list[Example], weights: Weights) -> int:
    return sum(one.label == KEY for one in sorted(session, key=weights.of, reverse=True)[:ROOM])


def main() -> None:
    marked = [marked_examples(path) for path in sorted(MARKED.glob("*.txt"))]
    seen = [path for path in sorted(SESSIONS.glob("*.yaml")) if not path.match("unseen-*")]
    with tempfile.TemporaryDirectory() as scratch, Ledger(Path(scratch, "fit.db")) as ledger:
        played = [played_examples(ledger, path) for path in seen]
    found = 0
    for fold in range(FOLDS):
        weights = fitted([one for at, one in enumerate(marked) if at % FOLDS != fold], played)
        found += sum(key_sentences_found(one, weights) for one in marked[fold::FOLDS])
    key = sum(one.label == KEY for session in marked for one in session)
    print(f"Left out in turn, {found} of {key} key sentences rank in their session's first {ROOM}.")
    weights = fitted(marked, played)
    _write("weights.toml", "The signs are in salience.py.", weights.signs)
    _write("words.toml", "Each key is a stem, as lexicon.py makes them.", weights.words)


def _write(name: str, about: str, weights: dict[str, float]) -> None:
    heading = f"# Written by `python -m bench.recaps.fit`. {about}\n"
    (TABLES / name).write_text(heading + tomli_w.dumps(weights), "utf-8")


if __name__ == "__main__":
    main()
