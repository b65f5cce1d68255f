import pytest
from playwright.sync_api import expect

from ledger_app.web.pages.desk.audit import MOST_BYTES
from tests.support.pages import Site, violations

ATTACK = "hope-and-shadow/attack"
PAGES = [
    *(f"/c/game/desk{path}" for path in ("", "/rolls", "/sessions", "/world-turn", "/secrets")),
    *(f"/c/game/desk/{path}" for path in ("disputes", "members", "bridges", "settings")),
    *(f"/c/game/rules{path}" for path in ("", "/write", "/load")),
    *("/new", "/audit", f"/odds?a={ATTACK}&b=west-marches/go-into-battle"),
]
LONG = "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch"


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    with Site(browser, tmp_path_factory.mktemp("site"), samples=False) as site:
        site.ledger.create("game", ["west-marches"])
        site.do("game", "add-member", name=LONG)
        site.do("game", "create-character", name=LONG, player="m2")
        site.do("game", "add-region", name=LONG)
        site.do("game", "add-clock", region="r1", name=LONG, hidden=True)
        site.do("game", "start-expedition", party=["c1"], destination="r1")
        site.do("game", "open-session", title=LONG)
        site.do("game", "request-roll", character="c1", move="push")
        rolled = site.do("game", "play", character="c1", line="roll go into battle", faces=(4, 4))
        site.do("game", "dispute", by="m2", roll=rolled.seq, text=LONG)
        yield site


def test_every_page_fits_a_phone_and_is_accessible_with_all_its_folds_open(site):
    page, faults = site.open("/c/game/me", "m1"), {}
    for path in PAGES:
        assert page.goto(path).ok
        page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
        fits = page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        faults[path] = violations(page) + ([] if fits else ["too wide"])
    assert not any(faults.values()), str({path: found for path, found in faults.items() if found})


def test_the_move_form_shows_outcomes_only_for_a_roll_and_needs_no_script(site):
    page = site.open("/c/game/rules/write", "m1", java_script_enabled=False)
    miss = page.get_by_role("textbox", name="On a miss")
    assert not miss.is_visible()
    page.get_by_label("Roll 2d6 with").select_option("force")
    assert miss.is_visible()
    assert not page.get_by_role("textbox", name="When it is used").is_visible()


def test_without_scripts_a_refusal_deep_in_a_page_is_brought_into_view(site):
    page = site.open("/c/game/desk/members", "m1", java_script_enabled=False)
    seat = page.locator("#m2")
    for fold in ("Manage", "Rename"):
        seat.locator("summary", has_text=fold).click()
    seat.get_by_label("Name", exact=True).fill("GM")
    seat.get_by_role("button", name="Rename").click()
    expect(page.get_by_role("alert")).to_be_in_viewport(timeout=20_000)
    assert "#" not in page.url


def test_too_large_an_upload_is_stopped_before_it_is_sent(site, tmp_path):
    with (large := tmp_path / "large.jsonl").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    field = site.open("/audit").get_by_label("The export", exact=True)
    field.set_input_files(large)
    assert "this page takes 25 MB" in field.evaluate("input => input.validationMessage")
