"""A released name for `ledger_app.formats.markup`: `render`, and the documents that it takes."""

from ledger_app.formats.markup import *  # noqa: F403
from ledger_app.formats.markup import __all__ as __all__
