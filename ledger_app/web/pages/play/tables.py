"""The list of random tables, and each one with its rows and the form that rolls it."""

from fastapi import APIRouter, Response

from ledger_app.web.pages.play.roll_forms import ROLLING
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.visit import Visit
from projections.model import Named
from projections.table.random_tables import listed_table, random_table

router = APIRouter()


def _roller(visit: Visit) -> Named | None:
    """The character in the address if it is theirs, or else a player's first. A GM needs none."""
    named = iter(visit.characters.only(visit.query.get("character")))
    return next(named, None) or (None if visit.is_gm else next(iter(visit.characters), None))


@page(router, "/c/{campaign}/tables")
def all_tables(visit: Visit) -> Response:
    book = visit.view.rules
    tables = [listed_table(book, key) for key in book.tables]
    return visit.render("play/tables.html", tables=tables, character=_roller(visit))


@page(router, "/c/{campaign}/tables/{table}", actions=ROLLING)
def one_table(visit: Visit, table: str) -> Response:
    shown = random_table(visit.view, table)
    return visit.render("play/table.html", table=shown, character=_roller(visit))
