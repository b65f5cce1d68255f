"""A stand-in for a Discourse forum: it signs its webhooks and enforces its limits on posts."""

import hashlib
import hmac
import itertools
import json
import re

from tests.support.stand_in import StandIn

API_KEY = "0f" * 32
SECRET = "a-secret-of-the-webhook"
USERS = {"gm": 1, "ana": 2, "bo": 3, "stranger": 4, "ledger": 5}
_READ = re.compile(r"/t/([0-9]+)(/last|/posts|)\.json")


class Forum(StandIn):
    def __init__(self, topics=(7, 8)):
        super().__init__()
        self.topics = {topic: [] for topic in topics}
        self.refuses_twins = True  # as Discourse does for a few minutes, unless they are staff's
        self.key_may_read = True
        self._numbers = {topic: itertools.count(1) for topic in topics}
        self._ids = itertools.count(1000)

    def replies(self, topic=7):
        return [post for post in self.topics[topic] if post["username"] == "ledger"]

    def write(self, username, raw, topic=7, **more):
        post = {
            "id": next(self._ids),
            "username": username,
            "user_id": USERS[username],
            "topic_id": topic,
            "post_number": next(self._numbers[topic]),
            "post_type": 1,
            "version": 1,
            "raw": raw,
        } | more
        self.topics[topic].append(post)
        return post

    def _highest(self, topic):
        return max((post["post_number"] for post in self.topics[topic]), default=0)

    def deliver(self, client, url, post, event="post_created", secret=SECRET):
        body = json.dumps({"post": post}).encode()
        signature = hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()
        headers = {
            "Content-Type": "application/json",
            "X-Discourse-Instance": self.url,
            "X-Discourse-Event-Id": str(next(self._ids)),
            "X-Discourse-Event-Type": "post",
            "X-Discourse-Event": event,
            "X-Discourse-Event-Signature": f"sha256={signature}",
        }
        return client.post(url, content=body, headers=headers)

    def _posts(self, topic, part, query):
        if not self.key_may_read:
            return 403, {"errors": ["The key's scope doesn't allow that."]}, {}
        if topic not in self.topics:
            return 404, {"errors": ["No such topic."]}, {}
        only = query.get("username_filters")
        posts = [
            {key: value for key, value in post.items() if key != "raw" or "include_raw" in query}
            for post in self.topics[topic]
            if post["post_number"] == 1 or only in (None, post["username"])
        ]
        if part == "/posts":
            wanted = [post for post in posts if str(post["id"]) == query["post_ids[]"]]
            return 200, {"post_stream": {"posts": wanted}}, {}
        start = (int(query.get("page", 1)) - 1) * 20
        if start and start >= len(posts):
            return 301, {}, {"Location": f"{self.url}/t/{topic}.json"}
        shown = posts[-20:] if part else posts[start : start + 20]
        return 200, {"post_stream": {"posts": shown, "stream": [p["id"] for p in posts]}}, {}

    def answer(self, call):
        if (call.headers["Api-Key"], call.headers["Api-Username"]) != (API_KEY, "ledger"):
            return 403, {"errors": ["The API username or key is invalid."]}, {}
        if call.method == "GET" and (read := _READ.fullmatch(call.path)):
            return self._posts(int(read[1]), read[2], call.query)
        if (call.method, call.path) != ("POST", "/posts.json"):
            return 404, {"errors": ["No such route."]}, {}
        raw, topic = call.body["raw"], call.body["topic_id"]
        reply_to = call.body.get("reply_to_post_number")
        if topic not in self.topics or (reply_to or 0) > self._highest(topic):
            return 404, {"errors": ["No such topic or post."]}, {}
        if not 20 <= len(raw) <= 32_000 or len(re.findall(r"(?<!\w)@\w", raw)) > 10:
            return 422, {"errors": ["Body is too short or too long, or mentions too many."]}, {}
        if self.refuses_twins and any(post["raw"] == raw for post in self.replies(topic)):
            return 422, {"errors": ["Body is too similar to what you recently posted"]}, {}
        return 200, self.write("ledger", raw, topic, reply_to_post_number=reply_to), {}
