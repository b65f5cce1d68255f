"""Pages of the realistic campaign, one at a time: at two sizes, and from two checkouts."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from statistics import median

from bench import vales
from bench.load import Connection
from bench.processes import Server, ledger_server
from bench.setting import VALES, Figures, Setting, Sizes
from bench.timing import compared, in_turns, median_seconds, seconds
from ledger.application import Ledger

_TIMES = {"usual": 1, "tenfold": 10}
_Pages = Mapping[str, Iterator[bytes]]


class _Reader:
    def __init__(self, stack: ExitStack, server: AbstractContextManager[Server], pages: _Pages):
        self.server = stack.enter_context(server)
        self.pages, self.posts = pages, vales.posts()

    def look_round(self) -> dict[str, float]:
        """Someone posts first, so that no page is merely the last one over again."""
        with Connection(self.server) as connection:
            connection.ask_next(self.posts)
            return {
                name: seconds(partial(connection.ask_next, page))
                for name, page in self.pages.items()
            }


def _medians(readers: Mapping[str, _Reader], sizes: Sizes) -> dict[str, dict[str, float]]:
    """Seconds by page and by side. The first round only warms each side up."""
    sides = {side: one.look_round for side, one in readers.items()}
    rounds = in_turns(sides, 1 + sizes.repeats * sizes.visits)
    return {
        page: {side: median(one[page] for one in each[1:]) for side, each in rounds.items()}
        for page in next(iter(readers.values())).pages
    }


def by_width(setting: Setting) -> Figures:
    sizes, readers = setting.sizes, {}
    with ExitStack() as stack:
        for side, times in _TIMES.items():
            db = stack.enter_context(setting.copy(setting.realistic(times)))
            with Ledger(db) as ledger:
                last_closed = min(ledger.campaign(VALES).state.sessions) - 1
            pages = {**vales.pages(), "desk": vales.desk(), "recap": vales.recap(last_closed)}
            pages["search"] = vales.searches()
            readers[side] = _Reader(stack, setting.server(db), pages)
        taken = _medians(readers, sizes)
        # Last, since nobody settles them and they would fill the pages.
        rolling = {
            side: partial(stack.enter_context(Connection(one.server)).ask_next, vales.rolls())
            for side, one in readers.items()
        }
        taken["roll"] = median_seconds(rolling, sizes.repeats * sizes.requests)
    rows = {page: compared(times, "tenfold", "usual") for page, times in taken.items()}
    others = {page: rows.pop(page) for page in ("map", "search")}
    return {
        "width_growth": max(row["ratio"] for row in rows.values()),
        "search_vs_sheet": round(taken["search"]["usual"] / taken["sheet"]["usual"], 2),
        "width_by_request": rows,
        "width_of_other_pages": others,
    }


def against_another(setting: Setting) -> Figures:
    """Both serve the campaign that the other checkout played, which may be the older."""
    if setting.against is None:
        return {}
    played = setting.realistic(checkout=setting.against)
    with ExitStack() as stack:
        ours, theirs = (stack.enter_context(setting.copy(played)) for _ in range(2))
        readers = {
            "this": _Reader(stack, setting.server(ours), vales.pages()),
            "other": _Reader(stack, ledger_server(theirs, checkout=setting.against), vales.pages()),
        }
        taken = _medians(readers, setting.sizes)
    rows = {page: compared(times, "this", "other") for page, times in taken.items()}
    return {"pages_vs_other": max(row["ratio"] for row in rows.values()), "pages_by_checkout": rows}
