"""A phpBB 3.3 board in memory. test_phpbb_board.py holds it to a real one.

Its words are not phpBB's, so nothing that passes here can depend on those.
"""

import hashlib
import itertools
import secrets
import threading
import time
from dataclasses import dataclass
from html import escape
from http.cookies import SimpleCookie

from tests.support import phpbb_markup as markup
from tests.support.phpbb_front import Front, Posted

DEFAULTS = {
    "board_disable": 0,
    "display_unapproved_posts": 1,
    "flood_interval": 0,
    "max_post_chars": 60_000,
    "posts_per_page": 10,
}
_WRONG = 'No such pair. <a href="./memberlist.php?mode=contactadmin">Ask</a>.'
_NOT_FOUND = 404, markup.notice("Nothing is here.")


@dataclass
class _User:
    id: int
    name: str
    password: str
    moderated: bool = False
    is_moderator: bool = False
    order: str = "a"
    failures: int = 0
    posted_at: float = 0


@dataclass
class _Post:
    id: int
    topic: int
    user: _User
    text: str
    at: float
    state: str  # "", "unapproved" or "deleted"


class StandInBoard(Front):
    def __init__(self):
        super().__init__("/forum")
        self._lock, self._skew, self._settings = threading.RLock(), 0, dict(DEFAULTS)
        self._users, self._sessions, self._posts, self._locked = {}, {}, {}, set()
        self._post_ids, self._topic_ids = itertools.count(101), itertools.count(7)
        self.moderator, self.bridge = self.account("Warden"), self.account("Ledger")
        self._users["Warden"].is_moderator = True

    def wait(self, seconds):
        """Time passes on the board."""
        self._skew += seconds

    def account(self, name):
        """The member's name and password."""
        with self._lock:
            new = _User(len(self._users) + 58, name, secrets.token_hex(8))
            return name, self._users.setdefault(name, new).password

    def member(self, name):
        self.account(name)
        return self._users[name].id

    def new_topic(self):
        """It opens with one post, by the moderator."""
        topic = next(self._topic_ids)
        self.post(topic, self.moderator[0], "The game begins.")
        return topic

    def post(self, topic, name, text):
        with self._lock:
            self.member(name)
            user, number = self._users[name], next(self._post_ids)
            state = "unapproved" if user.moderated else ""
            self._posts[number] = _Post(number, topic, user, text.strip(), self._now(), state)
            user.posted_at = self._now()
            return number

    def edit(self, post, text):
        self._posts[post].text = text.strip()

    def delete(self, post, soft=False):
        with self._lock:
            self._posts[post].state = "deleted"
            if not soft:
                del self._posts[post]

    def approve(self, post):
        self._posts[post].state = ""

    def move(self, post, topic):
        self._posts[post].topic = topic

    def lock(self, topic):
        self._locked.add(topic)

    def moderate(self, name):
        """The member's posts go to the queue from now on."""
        self.member(name)
        self._users[name].moderated = True

    def prefer_newest_first(self, name):
        self._users[name].order = "d"

    def configure(self, **settings):
        assert settings.keys() <= DEFAULTS.keys()
        self._settings |= settings

    def flood(self, seconds):
        """It holds back the bridge, and never `post`."""
        self.configure(flood_interval=seconds)

    def posts(self, topic):
        """Those in the queue too."""
        kept = [one for one in self._of(topic) if one.state != "deleted"]
        return [Posted(one.id, one.user.name, one.text) for one in kept]

    def save_pages(self, topic):
        """As a member who has no post in the queue sees them."""
        reader = _User(0, "", "")
        starts = range(0, len(self._seen(topic, reader)), self._settings["posts_per_page"])
        return [self._view(reader, {"t": topic, "start": one})[1].encode() for one in starts]

    def answer(self, asked):
        with self._lock:
            cookie = SimpleCookie(asked.headers.get("Cookie", "")).get("board_sid")
            given = cookie and cookie.value
            sid = given if given in self._sessions else self._begin(None)
            status, page, *location = self._route(asked, sid)
            if asked.script == "ucp.php" and location:
                sid = self._begin(self._users[asked.values["username"]])
            user, headers = self._sessions[sid], [("Location", one) for one in location]
            if sid != given:
                cookies = {"u": user.id if user else 1, "k": "", "sid": sid}
                headers += [("Set-Cookie", f"board_{k}={v}; path=/") for k, v in cookies.items()]
            return status, [("Content-Type", "text/html; charset=UTF-8"), *headers], page.encode()

    def _now(self):
        return time.time() + self._skew

    def _begin(self, user):
        sid = secrets.token_hex(16)
        self._sessions[sid] = user
        return sid

    def _token(self, sid, made=None):
        made = made or str(int(self._now()))
        token = hashlib.sha256(f"{made}{sid}".encode()).hexdigest()
        return {"creation_time": made, "form_token": token}

    def _is_valid(self, sid, values):
        made = values.get("creation_time", "0")
        return self._token(sid, made).items() <= values.items() and int(made) != int(self._now())

    def _route(self, asked, sid):
        user, script = self._sessions[sid], asked.script
        if not asked.target.startswith(f"/forum/{script}"):
            return 404, markup.document("No such file.")
        if script == "ucp.php":
            return self._sign_in(sid, asked.values)
        if self._settings["board_disable"] and not (user and user.is_moderator):
            return 200, markup.notice("Closed for now.")
        if script == "viewtopic.php":
            return self._view(user or _User(1, "", ""), asked.values)
        if not user:
            return 200, markup.sign_in(self._token(sid))
        return self._reply(sid, user, asked.values)

    def _sign_in(self, sid, values):
        token, user = self._token(sid), self._users.get(values.get("username"))
        if "login" not in values:
            return 200, markup.sign_in(token)
        if not self._is_valid(sid, values):
            return 200, markup.sign_in(token, "That form is no good.")
        if user and user.failures >= 3:
            return 200, markup.sign_in(token, "Solve this first.", captcha=True)
        if user and user.password == values["password"]:
            user.failures = 0
            return 302, "", f"{self.url}/index.php"
        if user:
            user.failures += 1
        return 200, markup.sign_in(token, _WRONG)

    def _of(self, topic):
        with self._lock:
            return [one for one in self._posts.values() if one.topic == topic]

    def _seen(self, topic, user):
        own = "unapproved" if self._settings["display_unapproved_posts"] else ""
        return [
            one
            for one in self._of(topic)
            if not one.state or user.is_moderator or (one.user is user and one.state == own)
        ]

    def _view(self, user, values):
        size, start = self._settings["posts_per_page"], int(values.get("start", 0))
        wanted = self._posts.get(int(values.get("p", 0)))
        if wanted and wanted.state == "unapproved" and not user.is_moderator:
            return _NOT_FOUND
        topic = wanted.topic if wanted else int(values.get("t", 0))
        if not (posts := self._seen(topic, user)):
            return _NOT_FOUND
        if wanted:
            start = max(sum(one.id <= wanted.id for one in posts) - 1, 0) // size * size
        if values.get("sd", user.order) == "d":
            posts.reverse()
        # As in phpBB, one's own queued posts count only in a span of days,
        # and the later pages are measured from the end.
        counts_all = user.is_moderator or int(values.get("st", 0))
        total = sum(bool(counts_all or not one.state) for one in posts)
        start = start if start < total else (total - 1) // size * size
        first = start + (len(posts) - total if start > total / 2 else 0)
        place = start // size + 1, -(-total // size), size
        return 200, markup.topic_page(self.url, topic, posts[first : first + size], *place)

    def _reply(self, sid, user, values):
        topic, text = int(values["t"]), values.get("message", "")
        if not (posts := [one for one in self._of(topic) if not one.state]):
            return _NOT_FOUND
        if topic in self._locked:
            return 200, markup.notice("This topic is locked.")
        fields = self._token(sid) | {"topic_cur_post_id": str(posts[-1].id)}
        if "message" not in values:
            return 200, markup.editor(fields)
        if not self._is_valid(sid, values):
            return 200, markup.editor(fields, "That form is no good.")
        length = len(escape(text).replace("&#x27;", "'"))
        if length > self._settings["max_post_chars"]:
            return 200, markup.editor(fields, f"That has {length} characters.")
        if "preview" in values:
            return 200, markup.editor(fields, preview=text)
        if int(values.get("topic_cur_post_id", posts[-1].id)) != posts[-1].id:
            return 200, markup.editor(fields)
        if self._now() - user.posted_at < self._settings["flood_interval"]:
            return 200, markup.editor(fields, "Not so soon.")
        if "disable_smilies" not in values:
            text = text.replace(":)", "[img]https://board.example/smile.gif[/img]")
        post = self.post(topic, user.name, text)
        if user.moderated:
            onward = '<meta http-equiv="refresh" content="10; url=./viewforum.php?f=2">'
            return 200, markup.notice("A moderator will look at it.", onward)
        return 302, "", f"{self.url}/viewtopic.php?p={post}#p{post}"
