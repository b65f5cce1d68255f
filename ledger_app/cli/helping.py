"""One command's help, in words for someone who is no programmer."""

import inspect
import shutil
import textwrap
from collections.abc import Callable, Sequence
from typing import Any

_WIDEST, _LABEL = 100, 24


def help_for(name: str, function: Callable[..., Any], parameters: Sequence[Any]) -> str:
    """A paragraph of the docstring that starts with “pbp” is examples, and keeps its lines."""
    width = max(60, min(shutil.get_terminal_size().columns, _WIDEST))
    arguments = [one for one in parameters if not one.opts[0].startswith("--")]
    options = [one for one in parameters if one not in arguments]
    needed = [one.metavar for one in arguments] + [_label(one) for one in options if one.required]
    paragraphs = [
        textwrap.indent(one, "  ") if one.startswith("pbp ") else textwrap.fill(one, width)
        for one in (inspect.getdoc(function) or "").split("\n\n")
    ]
    sections = {
        "Arguments": [(one.metavar, one.help) for one in arguments if one.help],
        "Options": [(_label(one), one.help) for one in options],
    }
    lists = [
        "\n".join([f"{title}:", *(_row(label, told or "", width) for label, told in rows)])
        for title, rows in sections.items()
        if rows
    ]
    usage = " ".join(["Usage: pbp", name, *needed, "[OPTIONS]"])
    return "\n\n".join([usage, *paragraphs, *lists])


def _label(option: Any) -> str:
    flags = ", ".join([*option.opts, *option.secondary_opts])
    return flags if option.is_flag else f"{flags} {option.metavar}"


def _row(label: str, told: str, width: int) -> str:
    start, margin = f"  {label}  ", " " * _LABEL
    lines = textwrap.fill(told, width, initial_indent=margin, subsequent_indent=margin)
    if len(start) > _LABEL:
        return f"{start.rstrip()}\n{lines}".rstrip()
    return (start.ljust(_LABEL) + lines[_LABEL:]).rstrip()
