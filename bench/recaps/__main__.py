"""`python -m bench.recaps`, from the root of a checkout."""

import argparse
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from bench.recaps.measure import Score, openings, posts_in, score, session_log, unmatchable
from bench.recaps.playing import play_script
from bench.recaps.script import SESSIONS, ScriptError, read_script
from ledger.application import Ledger
from ledger.persistence.errors import UnusableStore
from projections.recap import recap
from projections.recap.model import Length
from projections.view import View


@dataclass(slots=True)
class Totals:
    posts: int
    words: int
    scores: dict[str, Score]


def _parser() -> argparse.ArgumentParser:
    about = "Count the key facts that recaps tell, beside taking each post's opening."
    parser = argparse.ArgumentParser("python -m bench.recaps", description=about)
    add = parser.add_argument
    add("files", nargs="*", type=Path, metavar="FILE", help="by default, all of sessions/")
    add("--check", action="store_true", help="only play them, and try each fact's patterns")
    add("--show", action="store_true", help="print the recaps")
    add("--length", choices=get_args(Length), default="standard", help="standard by default")
    add("--db", type=Path, metavar="FILE", help="keep the campaigns in this database")
    return parser


def _figures(name: str, one: Score) -> str:
    facts = one.told + one.missed
    by_source = ", ".join(
        f"{source} {sum(f.source == source for f in one.told)}"
        f" of {sum(f.source == source for f in facts)}"
        for source in ("prose", "events")
    )
    share = f"{len(one.told)} of {len(facts)} facts ({len(one.told) / (len(facts) or 1):.0%})"
    return f"  {name:9}{one.words:>6,} words, {share}: {by_source}"


def _report(ledger: Ledger, path: Path, asked: argparse.Namespace, totals: Totals) -> None:
    script = read_script(path)
    view = View(play_script(ledger, script, path.stem))
    log = session_log(view)
    posts = posts_in(log)
    words = sum(len(post.words) for post in posts)
    totals.posts += len(posts)
    totals.words += words
    print(f"{path.stem}: {len(posts)} posts, {words:,} words")
    if asked.check:
        never = unmatchable(log, script.facts)
        for fact in script.facts:
            print(f"  {'NO MATCH' if fact in never else 'can match':11}{fact.fact}")
        return
    told = recap(view, session=view.state.sessions_opened, length=asked.length).text
    for name, text in {"recap": told, "openings": openings(posts, like=told)}.items():
        one = score(text, script.facts)
        totals.scores[name] = totals.scores.get(name, Score(0, [], [])) + one
        print(_figures(name, one))
        for fact in one.missed:
            print(f"    missed ({fact.source}): {fact.fact}")
    if asked.show:
        print(f"\n{told}\n")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    asked, totals = parser.parse_args(arguments), Totals(0, 0, {})
    with tempfile.TemporaryDirectory(prefix="pbp-recaps-") as scratch:
        try:
            ledger = Ledger(asked.db or Path(scratch, "recaps.db"))
        except UnusableStore as error:
            parser.exit(2, f"{error}\n")
        with ledger:
            for path in asked.files or sorted(SESSIONS.glob("*.yaml")):
                try:
                    _report(ledger, path, asked, totals)
                except ScriptError as error:
                    parser.exit(2, f"{path}: {error}\n")
    print(f"total: {totals.posts} posts, {totals.words:,} words")
    for name, one in totals.scores.items():
        print(_figures(name, one))


if __name__ == "__main__":
    main()
