"""What a form sent, and the command that it means."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from ledger.errors import Unusable
from moves.validation import explain, spoken

M = TypeVar("M", bound=BaseModel)

_DEEPEST = 10
_MINUS = str.maketrans("−–—", "---")


class Submission:
    """A form's values and files. Names that start with an underscore are never a command's."""

    def __init__(
        self, values: Iterable[tuple[str, str]], files: Iterable[tuple[str, str, bytes]] = ()
    ) -> None:
        self.values: dict[str, list[str]] = {}
        for name, value in values:
            self.values.setdefault(name, []).append(value)
        self._files = list(files)

    def get(self, name: str, default: str = "") -> str:
        """The last value of that name, so that a button can override a field."""
        return self.values.get(name, [default])[-1]

    def all(self, name: str) -> list[str]:
        return [value for value in self.values.get(name, []) if value.strip()]

    def files(self, name: str) -> list[tuple[str, bytes]]:
        """Each chosen file's name and content."""
        return [(filename, content) for field, filename, content in self._files if field == name]

    @property
    def key(self) -> str | None:
        return self.get("_key") or None

    def fields(self, model: type[BaseModel], prefix: str = "") -> dict[str, Any]:
        """The model's fields that were filled in, not yet validated."""
        found = {
            name: self._field(prefix + name, field.annotation)
            for name, field in model.model_fields.items()
        }
        return {name: value for name, value in found.items() if value not in (None, [], {})}

    def command(self, model: type[M], /, **more: Any) -> M:
        try:
            return model.model_validate(self.fields(model) | more)
        except ValidationError as error:
            problems = error.errors(include_input=False, include_url=False)[:5]
            empty = [_to_fill(one) for one in problems if one["type"] == "missing"]
            wrong = explain([one for one in problems if one["type"] != "missing"])
            raise Unusable(" ".join([*empty, wrong]).strip()) from error

    def _field(self, name: str, annotation: Any) -> Any:
        kinds = list(_within(annotation))
        model = next((k for k in kinds if isinstance(k, type) and issubclass(k, BaseModel)), None)
        if dict in kinds:
            keys = (key for key in self._below(name) if self.get(f"{name}.{key}").strip())
            return {key: _tidy(self.get(f"{name}.{key}"), kinds) for key in keys}
        if model and tuple in kinds:
            rows = (self.fields(model, f"{name}.{row}.") for row in self._below(name))
            return [row for row in rows if row]
        if model:
            return self.fields(model, f"{name}.") if self._below(name) else None
        if tuple in kinds:
            values = self.all(name)
            if int in kinds:
                values = re.sub(r",|\band\b", " ", " ".join(values)).split()
            elif name.endswith("tags"):
                values = [tag.strip() for tag in ",".join(values).split(",") if tag.strip()]
            return [_tidy(value, kinds) for value in values]
        return _tidy(self.get(name), kinds) if self.get(name).strip() else None

    def _below(self, name: str) -> list[str]:
        return list(self._tree.get(name, ()))

    @cached_property
    def _tree(self) -> dict[str, dict[str, None]]:
        """What lies one step below each name, so that many rows cost no more than their number."""
        tree: dict[str, dict[str, None]] = {}
        for key in self.values:
            steps = key.split(".", _DEEPEST)[:_DEEPEST]
            for depth in range(1, len(steps)):
                tree.setdefault(".".join(steps[:depth]), {})[steps[depth]] = None
        return tree


def _within(annotation: Any) -> Iterable[Any]:
    yield get_origin(annotation) or annotation
    for argument in get_args(annotation):
        yield from _within(argument)


def _tidy(value: str, kinds: list[Any]) -> str:
    return "".join(value.translate(_MINUS).split()) if int in kinds else value


def _to_fill(problem: ErrorDetails) -> str:
    field = spoken(problem["loc"]).replace("The", "the", 1)
    boxes = problem["loc"][-1] in ("options", "party")
    return f"Tick at least one box for {field}." if boxes else f"Fill in {field}."
