"""The import of a forum's saved pages as a campaign's story."""

from ledger_app.service.imports.forms import (
    MOST_BYTES,
    MOST_FILES,
    MOST_SENT,
    SavedPage,
    ThreadImport,
    ThreadToImport,
    saved_pages,
)
from ledger_app.service.imports.operation import group, import_thread

__all__ = [
    "MOST_BYTES",
    "MOST_FILES",
    "MOST_SENT",
    "SavedPage",
    "ThreadImport",
    "ThreadToImport",
    "group",
    "import_thread",
    "saved_pages",
]
