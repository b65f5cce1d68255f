"""The parts of forms that a page may have hundreds of, which a template is slow to draw."""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup, escape

from ledger_app.web.pages.forms import Form
from projections.rosters import Roster

MOST_OPTIONS = 80


def is_long(options: object) -> bool:
    """Whether there are too many people or places to list, so that a name is typed instead."""
    return isinstance(options, Roster) and len(options) > MOST_OPTIONS


def hidden_fields(fields: Mapping[str, object]) -> Markup:
    """None gives no field, and a list one for each of its values."""
    return Markup(
        "".join(
            f'<input type="hidden" name="{escape(name)}" value="{escape(one)}">'
            for name, value in fields.items()
            if value is not None
            for one in (value if isinstance(value, list | tuple | set) else (value,))
        )
    )


def option_tags(form: Form, name: str, options: Iterable[Any], value: object) -> Markup:
    """`options` are (value, label) pairs, or anything with an id and a label or a name."""
    chosen = form.chosen(name, value)
    tags = []
    for one in options:
        key, label, *_ = one if isinstance(one, tuple | list) else _pair(one)
        selected = " selected" * (str(key) in chosen)
        tags.append(f'<option value="{escape(key)}"{selected}>{escape(label)}</option>\n')
    return Markup("".join(tags))


def _pair(one: Any) -> tuple[object, object]:
    return one.id, one.label if hasattr(type(one), "label") or "label" in vars(one) else one.name
