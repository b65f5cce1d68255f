"""The ways in: the command, the HTTP API, pages, forum formats and bridges.

The names in `__all__` are the public Python API, described in docs/python.md. Everything else, in
this package and in `ledger`, `moves` and `projections`, is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ledger.errors import (
        Forbidden,
        KeyReused,
        LaterEventsRestOnIt,
        LedgerError,
        NotFound,
        Refused,
        Unusable,
    )
    from ledger_app.client.campaign import Campaign
    from ledger_app.client.database import Database, open_database
    from ledger_app.client.errors import Alarm, Unreachable
    from ledger_app.client.server import Server, connect
    from ledger_app.service.verify import verify as verify_export

__all__ = [
    "Alarm",
    "Campaign",
    "Database",
    "Forbidden",
    "KeyReused",
    "LaterEventsRestOnIt",
    "LedgerError",
    "NotFound",
    "Refused",
    "Server",
    "Unreachable",
    "Unusable",
    "connect",
    "open_database",
    "verify_export",
]

_HOMES = (
    "ledger.errors",
    *(f"ledger_app.client.{one}" for one in ("errors", "database", "server")),
)


def __getattr__(name: str) -> object:
    """Imported on first use, so that a command loads only the part that it needs."""
    if name == "verify_export":
        return import_module("ledger_app.service.verify").verify
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return next(getattr(home, name) for home in map(import_module, _HOMES) if hasattr(home, name))


def __dir__() -> list[str]:
    return __all__
