"""Revisions of the rules, so that a rule can change without accusing those who followed it.

Today's rule is a function marked `@revised`. What an earlier revision did instead is registered
with its `until`, in a module such as `ledger.domain.revision_1`.
"""

from collections.abc import Callable
from functools import update_wrapper
from typing import Concatenate, Generic, ParamSpec, Protocol, TypeVar

FIRST = 1  # in force wherever a stream names none
CURRENT = 2


class UnderARevision(Protocol):
    """A state or a turn."""

    @property
    def revision(self) -> int: ...


_Under = TypeVar("_Under", bound=UnderARevision)
_Rest = ParamSpec("_Rest")
_Result = TypeVar("_Result")
_Rule = Callable[Concatenate[_Under, _Rest], _Result]


class revised(Generic[_Under, _Rest, _Result]):
    """A rule that runs as it stood in the revision of its first argument."""

    def __init__(self, rule: _Rule[_Under, _Rest, _Result]) -> None:
        self._today = rule
        self._earlier: dict[int, _Rule[_Under, _Rest, _Result]] = {}
        update_wrapper(self, rule)

    def until(self, last: int) -> Callable[[_Rule[_Under, _Rest, _Result]], None]:
        """Register what the rule was up to and including the revision `last`."""

        def register(rule: _Rule[_Under, _Rest, _Result]) -> None:
            self._earlier = dict(sorted({**self._earlier, last: rule}.items()))

        return register

    def __call__(self, under: _Under, /, *args: _Rest.args, **kwargs: _Rest.kwargs) -> _Result:
        revision = under.revision
        for last, rule in self._earlier.items():
            if revision <= last:
                return rule(under, *args, **kwargs)
        return self._today(under, *args, **kwargs)
