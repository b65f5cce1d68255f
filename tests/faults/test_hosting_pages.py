"""The pages for hosts say what the code does."""

import re
from pathlib import Path
from pkgutil import resolve_name

import pytest

from ledger_app.service.settings import Settings

ROOT = Path(__file__).parents[2]
LIMITS = {
    "characters in a text": "ledger.core.fields:MAX_TEXT",
    "characters in a name or a title": "ledger.core.fields:MAX_NAME",
    "characters in a search": "projections.log.search:MAX_SEARCH",
    "characters before the colon": "ledger.domain.lines.words:MAX_HEAD",
    "dice in a roll, with rerolls and explosions": "moves.dice.expression:MAX_DICE",
    "results of one roll": "moves.dice.phrase:MAX_RESULTS",
    "sides of a die": "moves.dice.pools:MAX_SIDES",
    "characters in a formula": "moves.dice.parser:MAX_LENGTH",
    "items in a list": "ledger.core.fields:MAX_LIST",
    "commands in one call from Python": "ledger.application:MAX_COMMANDS",
    "pieces of gear": "ledger.domain.characters.gear:MAX_GEAR",
    "segments of a clock": "ledger.domain.world.clocks:MAX_SEGMENTS",
    "packs": "ledger.domain.campaign.rules:MAX_PACKS",
    "house moves": "ledger.domain.campaign.rules:MAX_HOUSE_MOVES",
    "bytes in its file": "ledger_app.formats.tables.grids:MAX_BYTES",
    "characters imported at a time": "ledger_app.service.cast.rows:MAX_CHARACTERS",
    "bytes in a pack": "moves.packs.source.text:MAX_BYTES",
    "moves imported": "moves.importers.foundry.items:MAX_ITEMS",
    "bytes in an imported file": "moves.importers.files:MAX_FILE_BYTES",
    "bytes of data in one import of rules, once unpacked": "moves.importers.files:MAX_TOTAL_BYTES",
    "bytes of a game sent to a campaign": "ledger_app.service.rule_imports:MOST_SENT",
    "bytes in one that carries packs": "ledger_app.service.rules:MOST_WITH_PACKS",
    "different totals": "moves.dice.totals:MAX_TOTALS",
    "bytes in a request": "ledger_app.web.middleware:MAX_BODY",
    "levels of JSON in a request": "ledger_app.web.api.json_route:MAX_DEPTH",
    "items on a page of the API": "ledger_app.service.parameters:MAX_PAGE",
    "characters in an idempotency key": "ledger.application:MAX_KEY",
    "bytes sent to the audit page": "ledger_app.web.pages.desk.audit:MOST_BYTES",
    "days of an invite": "ledger.access:INVITE_DAYS",
    "threads of a campaign": "ledger_app.bridges.setup:MAX_THREADS",
    "bytes in a saved thread": "ledger_app.formats.threads:LARGEST_FILE",
    "tags within tags in a saved page": "ledger_app.formats.threads.pages:DEEPEST",
    "workers on a machine": "ledger_app.web.server:MAX_WORKERS",
}


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("what", LIMITS)
def test_limit_is_as_documented(what):
    assert f"| {what} | {resolve_name(LIMITS[what]):,} |" in page("limits.md")


def test_default_rates_are_as_documented():
    usual = Settings(db="ledger.db")
    for words, rate in (
        ("writes a minute", usual.writes_per_minute),
        ("erasures an hour", usual.erasures_per_hour),
    ):
        assert re.search(rf"\| {words},[^|]*\| {rate:,} \|", page("limits.md"))
        assert re.search(rf"`PBP_{words.split()[0].upper()}\w+` \| {rate} \|", page("hosting.md"))


def test_hosting_page_names_every_variable():
    sources = (path.read_text(encoding="utf-8") for path in ROOT.glob("ledger_app/**/*.py"))
    read = {name for source in sources for name in re.findall(r"PBP_[A-Z_]+", source)}
    read |= set(Settings(db="ledger.db").environment())
    assert read - set(re.findall(r"`(PBP_[A-Z_]+)`", page("hosting.md"))) == set()
