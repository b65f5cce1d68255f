"""A stand-in for Discord: it signs its interactions and enforces its documented limits."""

import itertools
import json
import re
import time

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from tests.support.stand_in import StandIn, eventually

APPLICATION, CHANNEL = "900000000000000001", "800000000000000001"
BOT_TOKEN, WEBHOOK_TOKEN = "the.bots.own-token", "the-webhooks_own-token"
GUILD = "700000000000000001"
USERS = {"gm": "71", "ana": "72", "bo": "73", "stranger": "74"}
EPHEMERAL = 64


def _fits(text, most):
    return 1 <= len(text.encode("utf-16-le")) // 2 <= most


def check_message(message):
    assert _fits(message["content"], 2000)
    assert message["allowed_mentions"]["parse"] == []
    rows = message.get("components", [])
    ids = [one["custom_id"] for row in rows for one in row["components"]]
    assert len(rows) <= 5 and len(set(ids)) == len(ids) and all(_fits(one, 100) for one in ids)
    for row in rows:
        kinds = [one["type"] for one in row["components"]]
        assert row["type"] == 1 and (kinds == [3] or (set(kinds) == {2} and len(kinds) <= 5))
        for one in row["components"]:
            if one["type"] == 2:
                assert _fits(one["label"], 80) and 1 <= one["style"] <= 4
                continue
            assert 1 <= one["min_values"] <= one["max_values"] <= len(one["options"]) <= 25
            assert _fits(one["placeholder"], 150)
            assert all(_fits(o["label"], 100) and _fits(o["value"], 100) for o in one["options"])


def _check_command(command):
    options = command.get("options", [])
    required = [option.get("required", False) for option in options]
    assert len(options) <= 25 and required == sorted(required, reverse=True)
    for one in (command, *options):
        assert re.fullmatch(r"[-_a-z0-9]{1,32}", one["name"]) and _fits(one["description"], 100)


class Discord(StandIn):
    """Everyone sees `channel`, and only askers see `private`; `announced` is the webhook's.

    `is_forum` makes the webhook's channel a forum, and `installed_for_user` allows five follow-ups.
    Discord doesn't say whether it minds an empty message or the wrong kind of channel first, so
    `minds_empty_first` gives either.
    """

    def __init__(self, awaits_deferred=False):
        super().__init__()
        self._awaits_deferred = awaits_deferred
        self._key, self._ids = Ed25519PrivateKey.generate(), itertools.count(10**18)
        self.public_key = self._key.public_key().public_bytes_raw().hex()
        self.api_url = f"{self.url}/api/v10"
        self.webhook_url = f"{self.url}/api/webhooks/55/{WEBHOOK_TOKEN}"
        self.commands, self.channel, self.private, self.announced = {}, [], [], []
        self._follow_ups, self._by_id = {}, {}
        self.is_forum = self.installed_for_user = self.minds_empty_first = False
        self.clock = time.time

    def signed(self, payload, age=0):
        body, stamp = json.dumps(payload).encode(), str(int(self.clock() - age))
        signature = self._key.sign(stamp.encode() + body).hex()
        headers = {"X-Signature-Ed25519": signature, "X-Signature-Timestamp": stamp}
        return {"content": body, "headers": headers}

    def interact(self, client, url, user, kind, data, channel=CHANNEL):
        number = str(next(self._ids))
        payload = {"id": number, "application_id": APPLICATION, "type": kind, "data": data}
        payload |= {"token": f"interaction-token-{number}", "channel_id": channel, "version": 1}
        payload["member"] = {"user": {"id": USERS[user], "username": user}}
        owners = {"1": USERS[user]} | ({} if self.installed_for_user else {"0": GUILD})
        payload["authorizing_integration_owners"] = owners
        self._follow_ups[payload["token"]] = 0
        private, public = len(self.private), len(self.channel)
        response = client.post(url, **self.signed(payload))
        assert response.status_code == 200, response.text
        answer = response.json()
        if kind == 4:
            choices = answer["data"]["choices"]
            assert answer["type"] == 8 and len(choices) <= 25
            assert all(_fits(one["name"], 100) and _fits(one["value"], 100) for one in choices)
            return choices
        assert answer["type"] in (4, 5)
        if answer["type"] == 5:
            assert answer["data"] == {"flags": EPHEMERAL}
            return self._deferred(private, public) if self._awaits_deferred else answer
        return self._show(answer["data"])

    def _deferred(self, private, public):
        edited = eventually(lambda: self.private[private:])[0]
        follows = "follows in the channel" in edited["content"]
        return eventually(lambda: self.channel[public:])[-1] if follows else edited

    def command_data(self, name, options, focused=None):
        """Only what was registered can be sent."""
        known = {option["name"]: option for option in self.commands[name]["options"]}
        assert known[focused]["autocomplete"] if focused else True
        assert all(key in options for key, one in known.items() if one.get("required"))
        sent = [
            {"name": key, "type": known[key]["type"], "value": value, "focused": key == focused}
            for key, value in options.items()
        ]
        return {"name": name, "type": 1, "options": sent}

    def _show(self, message):
        check_message(message)
        (self.private if message.get("flags", 0) & EPHEMERAL else self.channel).append(message)
        return message

    def answer(self, call):
        if not re.fullmatch(r"DiscordBot \(.+, .+\)", call.headers["User-Agent"]):
            return 403, {"message": "Blocked"}, {}
        try:
            return self._route(call)
        except (AssertionError, KeyError):
            return 400, {"message": "Invalid Form Body", "code": 50035}, {}

    def _execute_webhook(self, call):
        named, empty = "thread_name" in call.body, not call.body["content"]
        refusals = {
            220001: self.is_forum and not named and "thread_id" not in call.query,
            220003: named and not self.is_forum,
            50006: empty,
        }
        if codes := [code for code, applies in refusals.items() if applies]:
            code = codes[-1 if self.minds_empty_first else 0]
            return 400, {"message": "Refused", "code": code}, {}
        check_message(call.body)
        assert call.query["wait"] == "true" and "components" not in call.body
        self.announced.append(call.body)
        number = str(next(self._ids))
        self._by_id[number] = call.body
        return 200, {"id": number}, {"X-RateLimit-Remaining": 4}

    def _route(self, call):
        if re.fullmatch(rf"/api/v10/applications/{APPLICATION}(/guilds/\d+)?/commands", call.path):
            if call.method != "PUT" or call.headers["Authorization"] != f"Bot {BOT_TOKEN}":
                return 401, {"message": "401: Unauthorized", "code": 0}, {}
            for command in call.body:
                _check_command(command)
            self.commands = {command["name"]: command for command in call.body}
            return 200, call.body, {}
        if call.path == f"/api/webhooks/55/{WEBHOOK_TOKEN}":
            if call.method == "GET":
                return 200, {"id": "55", "type": 1, "channel_id": CHANNEL}, {}
            return self._execute_webhook(call)
        made = self._by_id.get(
            call.path.removeprefix(f"/api/webhooks/55/{WEBHOOK_TOKEN}/messages/")
        )
        if made and call.method == "DELETE":
            self.announced.remove(made)
            return 204, None, {}
        found = re.fullmatch(rf"/api/v10/webhooks/{APPLICATION}/([^/]+)(.*)", call.path)
        if found and found[1] in self._follow_ups:
            if (call.method, found[2]) == ("PATCH", "/messages/@original"):
                return 200, self._show(call.body | {"flags": EPHEMERAL}), {}
            if (call.method, found[2]) == ("POST", ""):
                if self.installed_for_user and self._follow_ups[found[1]] == 5:
                    return 400, {"message": "No more follow-ups", "code": 40094}, {}
                self._follow_ups[found[1]] += 1
                return 200, self._show(call.body), {}
        return 404, {"message": "Unknown Webhook", "code": 10015}, {}
