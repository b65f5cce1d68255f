"""A real phpBB board, worked through its own forms, with the stand-in's methods.

It registers members and changes the board's settings, so the board must be one kept for tests.
"""

import functools
import hashlib
import re
import time
from urllib.parse import urljoin, urlsplit

import httpx
from lxml import html

from tests.support.phpbb_front import Front, Posted
from tests.support.phpbb_stand_in import DEFAULTS

_FORUM, _NEW_MEMBERS = 2, 7  # as the installer makes them; that group's posts are queued there
_OPEN_DOORS = {"enable_confirm": 0, "require_activation": 0, "new_member_post_limit": 0}
_NO_MAIL = {"email_enable": 0, "email_check_mx": 0}
_PANELS = {
    "settings": ["board_disable"],
    "features": ["display_unapproved_posts"],
    "post": ["flood_interval", "max_post_chars", "posts_per_page"],
    "registration": [*_OPEN_DOORS],
    "email": ["email_enable"],
    "security": ["email_check_mx"],
}


class _Browser:
    def __init__(self, url):
        self._client, self._tokens = httpx.Client(base_url=url, trust_env=False, timeout=30), {}

    def cookie(self, name):
        return next(one.value for one in self._client.cookies.jar if one.name.endswith(f"_{name}"))

    def open(self, path, fields=None):
        self.last = self._client.request("POST" if fields else "GET", path, data=fields)
        return html.fromstring(self.last.text or "<p>")

    def submit(self, page, form, fields, reuse=None):
        """A form must be a second old, so the token of the first of its kind is used again."""
        [found] = page.xpath(f"//form[@id='{form}']") or _fail(page)
        values = dict(found.form_values())
        token = {name: values[name] for name in ("creation_time", "form_token") if name in values}
        if reuse in self._tokens:
            token = self._tokens[reuse]
        elif token:
            time.sleep(max(int(token["creation_time"]) + 1.05 - time.time(), 0))
            self._tokens |= {reuse: token} if reuse else {}
        return self.open(urljoin(str(self.last.url), found.action), values | token | fields)

    def confirm(self, page, **fields):
        [yes] = page.xpath("//input[@name='confirm']/@value") or _fail(page)
        return self.submit(page, "confirm", {"confirm": yes, **fields})

    def sign_in(self, name, password, path="ucp.php?mode=login"):
        page = self.open(path)
        [box] = page.xpath("//form[@id='login']//input[@type='password']/@name")
        self.submit(page, "login", {"username": name, box: password, "login": "1"})
        return self.last.is_redirect


def _fail(page):
    said = page.xpath("//*[@id='message' or @class='error' or @class='errorbox']")
    raise AssertionError(" ".join(one.text_content() for one in said or [page])[:500])


@functools.cache
class _Staff:
    """The sessions and the settings, which last from test to test."""

    def __init__(self, url, name, password):
        self.admin = _Browser(url)
        self.members, self.settings = {name: self.admin}, {}
        assert self.admin.sign_in(name, password), "the board refused its admin"
        assert self.admin.sign_in(name, password, f"adm/index.php?sid={self.admin.cookie('sid')}")


class RealBoard(Front):
    def __init__(self, url, admin, password):
        super().__init__(urlsplit(url).path.rstrip("/"))
        self._real, self.moderator, self._undo = url, (admin, password), []
        self._staff = _Staff(url, admin, password)
        self._admin = self._staff.admin
        self.configure(**DEFAULTS, **_OPEN_DOORS, **_NO_MAIL)
        self.bridge = self.account("Ledger")

    def __exit__(self, *_):
        super().__exit__()
        self.configure(**DEFAULTS)
        for undo in self._undo:
            undo()

    def answer(self, asked):
        request = httpx.Request(
            asked.method,
            urljoin(self._real, asked.target),
            headers=asked.headers.items(),
            content=asked.body,
        )
        with httpx.Client(trust_env=False, timeout=30) as client:
            answer = client.send(request)
        kept = ("content-type", "location", "set-cookie")
        headers = [pair for pair in answer.headers.multi_items() if pair[0] in kept]
        return answer.status_code, headers, answer.content

    def wait(self, seconds):
        time.sleep(seconds)

    def account(self, name):
        password = hashlib.sha256(f"{name}{self.moderator[1]}".encode()).hexdigest()[:20]
        if name not in self._staff.members:
            browser = _Browser(self._real)
            if not browser.sign_in(name, password):
                terms = browser.open("ucp.php?mode=register")
                form = browser.submit(terms, "agreement", {"agreed": "1"})
                fields = {"username": name, "new_password": password, "password_confirm": password}
                fields |= {"email": f"{password[:8]}@example.org", "tz": "UTC", "submit": "1"}
                page = browser.submit(form, "register", fields)
                assert browser.cookie("u") != "1" or _fail(page)  # registering signs one in
            self._staff.members[name] = browser
        return name, password

    def member(self, name):
        return int(self._as(name).cookie("u"))

    def new_topic(self):
        onward = self._write(self._admin, f"post&f={_FORUM}", "The game begins.", subject="Play")
        return _number("t", onward)

    def post(self, topic, name, text):
        onward = self._write(self._as(name), f"reply&t={topic}", text)
        return _number("p", onward) if onward else self._rows(topic)[-1][0]

    def edit(self, post, text):
        self._write(self._admin, f"edit&p={post}", text)

    def delete(self, post, soft=False):
        page = self._admin.open(f"posting.php?mode={'soft_' * soft}delete&p={post}")
        self._admin.confirm(page, **({} if soft else {"delete_permanent": "1"}))

    def approve(self, post):
        fields = {"action[approve]": "1", "post_id_list[]": post}
        self._admin.confirm(self._admin.open(self._panel(f"mcp.php?i=queue&p={post}"), fields))

    def move(self, post, topic):
        [link] = self._admin.open(f"viewtopic.php?p={post}").xpath("//link[@rel='canonical']/@href")
        path = self._panel(f"mcp.php?i=main&mode=topic_view&t={_number('t', link)}")
        fields = {"action": "merge_posts", "post_id_list[]": post, "to_topic_id": topic}
        page = self._admin.open(path)
        self._admin.confirm(self._admin.submit(page, "mcp", fields | {"mcp_topic_submit": "1"}))

    def lock(self, topic):
        path = self._panel(f"mcp.php?t={topic}&quickmod=1&action=lock")
        self._admin.confirm(self._admin.open(path))

    def moderate(self, name):
        admin, user = self._admin, self.member(name)
        path = self._panel(f"adm/index.php?i=acp_groups&mode=manage&action=list&g={_NEW_MEMBERS}")
        fields = {"usernames": name, "addusers": "1", "default": "0", "leader": "0"}
        admin.submit(admin.open(path), "list", fields, reuse="groups")
        out = {"action": "deleteusers", "mark[]": user, "update": "1"}
        self._undo.append(
            lambda: admin.confirm(admin.submit(admin.open(path), "list", out, reuse="groups"))
        )

    def prefer_newest_first(self, name):
        def prefer(order):
            browser = self._as(name)
            page = browser.open("ucp.php?i=ucp_prefs&mode=view")
            browser.submit(page, "ucp", {"post_sd": order, "submit": "1"}, reuse="view")

        prefer("d")
        self._undo.append(lambda: prefer("a"))

    def configure(self, **settings):
        for panel, names in _PANELS.items():
            known = self._staff.settings
            changed = {k: v for k, v in settings.items() if k in names and known.get(k) != v}
            if changed:
                page = self._admin.open(self._panel(f"adm/index.php?i=acp_board&mode={panel}"))
                fields = {f"config[{k}]": v for k, v in changed.items()} | {"submit": "1"}
                page = self._admin.submit(page, "acp_board", fields, reuse="settings")
                assert page.find_class("successbox") or _fail(page)
                known |= changed

    def flood(self, seconds):
        self.configure(flood_interval=seconds)

    def posts(self, topic):
        def source(post):
            page = self._admin.open(f"posting.php?mode=edit&p={post}")
            return page.xpath("//textarea[@name='message']")[0].text

        return [Posted(post, author, source(post)) for post, author in self._rows(topic)]

    def save_pages(self, topic):
        pages = self._pages(self._as("Onlooker"), topic)
        return [page.replace(self._real.rstrip("/").encode(), self.url.encode()) for page in pages]

    def _as(self, name):
        self.account(name)
        return self._staff.members[name]

    def _panel(self, path):
        return f"{path}&sid={self._admin.cookie('sid')}"

    def _write(self, browser, mode, text, **fields):
        """The post's address, unless it went to the queue."""
        flood = self._staff.settings["flood_interval"]
        self.flood(0)
        fields |= {"message": text, "post": "1"}
        page = browser.submit(browser.open(f"posting.php?mode={mode}"), "postform", fields, "post")
        answer = browser.last
        self.flood(flood)
        if answer.is_redirect:
            return answer.headers["Location"]
        return None if page.xpath("//meta[@http-equiv='refresh']") else _fail(page)

    def _pages(self, browser, topic):
        links = [f"viewtopic.php?t={topic}"]
        while links:
            links = browser.open(links[0]).xpath("//a[@rel='next']/@href")
            links = [urljoin(str(browser.last.url), link) for link in links]
            yield browser.last.content

    def _rows(self, topic):
        return [
            (int(box.get("id")[1:]), box.xpath("string(.//p[@class='author']//strong)"))
            for page in self._pages(self._admin, topic)
            for box in html.fromstring(page).find_class("post")
            if "deleted" not in box.classes
        ]


def _number(name, address):
    return int(re.search(rf"[?&]{name}=(\d+)", address)[1])
