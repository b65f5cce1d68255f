"""A post's format, by the name that someone typed."""

from ledger.core.fields import listing
from ledger.errors import Unusable
from ledger_app.formats.markup import Format


def format_named(name: str) -> Format:
    try:
        return Format(name.strip().lower())
    except ValueError:
        raise Unusable(f"There is no format “{name[:40]}”. Use {listing(Format)}.") from None
