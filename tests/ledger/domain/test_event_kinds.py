"""What every kind of event promises to the code that handles them all."""

from types import UnionType
from typing import get_args, get_type_hints

import pytest

from ledger.core.event import CommonFields
from ledger.domain.catalogue import EVENTS


def types_in(annotation):
    return set(get_args(annotation) if isinstance(annotation, UnionType) else [annotation])


@pytest.mark.parametrize("kind", EVENTS)
def test_a_common_field_has_the_same_type_in_every_event(kind):
    fields = EVENTS[kind].model_fields
    for name, promised in get_type_hints(CommonFields).items():
        if name in fields:
            assert types_in(fields[name].annotation) <= types_in(promised), name
