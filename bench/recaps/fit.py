"""`python -m bench.recaps.fit` weighs the signs by which a recap ranks sentences.

It needs the `fit` extra. The sessions named `unseen-*` are left out, for the measure alone.
"""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import tomli_w
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from bench.recaps.examples import KEY, MARKED, Example, marked_examples, played_examples
from bench.recaps.script import SESSIONS
from ledger.application import Ledger

WEIGHTS = Path(__file__).parents[2] / "projections" / "recap" / "weights.toml"
ROOM, FOLDS = 18, 5  # sentences that a standard recap can quote, and parts to test on in turn
# The played sessions are few, and their key sentences are shorter and plainer.
_PLAYED_COUNT = 2


def fitted(sessions: Sequence[list[Example]]) -> dict[str, float]:
    examples, signs = [one for session in sessions for one in session], DictVectorizer()
    model = LogisticRegression(C=0.3, max_iter=1000).fit(
        signs.fit_transform(one.signs for one in examples),
        [one.label > 0 for one in examples],
        sample_weight=[max(1, one.label) for one in examples],
    )
    weights = {"base": model.intercept_[0]} | dict(
        zip(signs.feature_names_, model.coef_[0], strict=True)
    )
    return {sign: round(float(weight), 2) for sign, weight in weights.items()}


def key_sentences_found(session: list[Example], weights: dict[str, float]) -> int:
    ranked = sorted(session, key=lambda one: -sum(weights[k] * v for k, v in one.signs.items()))
    return sum(one.label == KEY for one in ranked[:ROOM])


def main() -> None:
    marked = [marked_examples(path) for path in sorted(MARKED.glob("*.txt"))]
    seen = [path for path in sorted(SESSIONS.glob("*.yaml")) if not path.match("unseen-*")]
    with tempfile.TemporaryDirectory() as scratch, Ledger(Path(scratch, "fit.db")) as ledger:
        played = [played_examples(ledger, path) for path in seen] * _PLAYED_COUNT
    found = 0
    for fold in range(FOLDS):
        weights = fitted([one for at, one in enumerate(marked) if at % FOLDS != fold] + played)
        found += sum(key_sentences_found(one, weights) for one in marked[fold::FOLDS])
    key = sum(one.label == KEY for session in marked for one in session)
    print(f"Left out in turn, {found} of {key} key sentences rank in their session's first {ROOM}.")
    heading = "# Written by `python -m bench.recaps.fit`. The signs are in salience.py.\n"
    WEIGHTS.write_text(heading + tomli_w.dumps(fitted(marked + played)), "utf-8")


if __name__ == "__main__":
    main()
