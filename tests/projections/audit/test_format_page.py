from pathlib import Path
from typing import get_args

import pytest
from pydantic import BaseModel

from ledger.domain.catalogue import EVENTS

PAGE = Path(__file__).parents[3] / "docs" / "format.md"


def models(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
        inner = [field.annotation for field in annotation.model_fields.values()]
    else:
        inner = get_args(annotation)
    for one in inner:
        yield from models(one)


SHAPES = {getattr(m, "TYPE", m.__name__): m for data in EVENTS.values() for m in models(data)}


def fields_of(shape):
    fields = sorted(SHAPES[shape].model_fields.items())
    return ", ".join(f"`{name}{'?' if field.default is None else ''}`" for name, field in fields)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_format_page_lists_every_event_and_field(shape):
    assert f"| `{shape}` | {fields_of(shape)} |" in PAGE.read_text(encoding="utf-8")
