"""A real server with the sample campaigns, and browsers signed in to it.

@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    with Site(browser, tmp_path_factory.mktemp("site")) as site:
        yield site

page = site.open("/c/wastes/log", member="m2")     # a phone; m1 is the GM, None the public
assert_sound(page)                                 # axe in light and dark, and no overflow
"""

import re
from html import unescape
from pathlib import Path

from ledger.access import Access
from ledger.application import Ledger
from ledger.domain.catalogue import COMMANDS
from ledger_app.demo import play_samples
from tests.support.browser import PHONE
from tests.support.requirements import skip_or_fail
from tests.support.server import Server

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
HTML = {"Accept": "text/html"}


class Site:
    """`settings` are the server's. `ledger` writes to the same database, to set a scene."""

    def __init__(self, browser, folder, samples=True, **settings):
        self.browser, self.ledger = browser, Ledger(Path(folder, "ledger.db"))
        self.server = Server(Path(folder, "ledger.db"), **settings)
        self.errors = []  # of scripts, and whatever the content security policy blocked
        self._contexts = []
        if samples:
            play_samples(self.ledger)

    def __enter__(self):
        self.url = self.server.start().url
        return self

    def __exit__(self, *_):
        self.close_pages()
        self.server.__exit__()
        self.ledger.close()
        assert not self.errors

    def close_pages(self):
        while self._contexts:
            self._contexts.pop().close()

    def do(self, campaign, command, /, by="m1", **fields):
        return self.ledger.execute(campaign, by, COMMANDS[command](**fields))

    def secret(self, campaign, member, kind="token"):
        return Access(self.ledger).issue(self.ledger.campaign(campaign), kind, member)

    def _cookies(self, campaign, member):
        return {f"pbp_seat_{campaign}": self.secret(campaign, member)} if member else {}

    def open(self, path, member=None, viewport=PHONE, **options):
        """A page in a browser of its own. `options` are Playwright's, for its context."""
        context = self.browser.new_context(base_url=self.url, viewport=viewport, **options)
        self._contexts.append(context)
        context.set_default_timeout(20_000)
        campaign = re.match(r"/c/([\w-]+)|", path)[1]
        for name, value in self._cookies(campaign, member).items():
            context.add_cookies([{"name": name, "value": value, "url": self.url, "httpOnly": True}])
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._heard)
        page.goto(path)
        return page

    def _heard(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def client(self, campaign=None, member=None):
        """Pages without a browser, which is much quicker: an `httpx.Client` with the cookie."""
        client = self.server.client()
        client.headers.update(HTML)
        for name, value in self._cookies(campaign, member).items():
            client.cookies.set(name, value, domain="127.0.0.1")
        return client


def form_in(html, do):
    """The hidden fields of the page's first form for a command or an action."""
    for form in re.findall(r"<form.*?</form>", html, re.DOTALL):
        fields = re.findall(r'<input type="hidden" name="([^"]*)" value="([^"]*)"', form)
        if ("_do", do) in fields:
            return {name: unescape(value) for name, value in fields}
    raise AssertionError(f"The page has no form for {do}.")


def submit(client, path, do, /, **fields):
    """Fill in a form of the page at `path`, send it, and follow where it leads."""
    data = form_in(client.get(path).text, do) | fields
    return client.post(path, data=data, follow_redirects=True)


def violations(page, **options):
    """What axe-core finds, of any weight."""
    if not AXE.exists():
        skip_or_fail("axe-core is not installed")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    options |= {"resultTypes": ["violations"], "preload": False}
    found = page.evaluate("options => axe.run(options).then(all => all.violations)", options)
    return [(one["id"], [node["html"][:160] for node in one["nodes"][:3]]) for one in found]


def assert_sound(page):
    page.emulate_media(color_scheme="light")
    assert violations(page) == [], page.url
    page.emulate_media(color_scheme="dark")
    assert violations(page, runOnly=["color-contrast", "link-in-text-block"]) == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
