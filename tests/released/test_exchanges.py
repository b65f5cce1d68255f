"""A server on the released database answers the recorded requests as the release did.

The requests build on each other, so all are sent once, in order, and then judged by topic. They
name only events of the release, never one written since. Bridges talk to stand-ins on loopback.
"""

import re
from urllib.parse import urlsplit

import pytest

from tests.released import frozen
from tests.released.comparing import differences
from tests.released.exchanges import Conversation, outline
from tests.support.discord import Discord
from tests.support.discourse import Forum
from tests.support.server import Server

EXCHANGES = frozen.data("exchanges")


@pytest.fixture(scope="module")
def responses(tmp_path_factory):
    db = frozen.unpack("sqlite.db", tmp_path_factory.mktemp("exchanges"))
    with Discord() as chat, Forum() as forum:
        hosts = ",".join(urlsplit(one.url).netloc for one in (chat, forum))
        with Server(db, writes_per_minute=0, outgoing_hosts=hosts) as server:
            talk = Conversation(server.client(), discord=chat.url, forum=forum.url)
            return [talk.send(one["request"]) for one in EXCHANGES]


def faults(then, response):
    now = outline(response)
    if now["status"] != then["status"]:
        return [f"was {then['status']}, and is {now['status']}: {response.text:.200}"]
    found = [
        fault
        for part in ("media", "headers", "problem")
        for fault in differences(then[part], now[part], part)
    ]
    gone = set(then["shape"]) - set(now["shape"])
    if response.url.path.endswith("/narrate") and b"The tide turns." in response.request.content:
        # A corrected result: another party is out, so this is not the open session's narration.
        gone = {path for path in gone if ".data.session" not in path}
    if gone := sorted(gone):
        found.append(f"has lost {gone[:8]}")
    if "values" in then:
        found += differences(then["values"], response.json())
    return found


@pytest.mark.parametrize("topic", dict.fromkeys(one["topic"] for one in EXCHANGES))
def test_the_answers_are_the_same(topic, responses):
    broken = [
        f"{one['request']['method']} {one['request']['path']} "
        f"{one['request'].get('body', '')!r:.100} {fault}"
        for one, response in zip(EXCHANGES, responses, strict=True)
        if one["topic"] == topic
        for fault in faults(one["answer"], response)
    ]
    assert not broken, f"{len(broken)} differences:\n" + "\n".join(broken[:40])


def test_every_released_route_was_recorded():
    sent = {(one["request"]["method"], urlsplit(one["request"]["path"]).path) for one in EXCHANGES}
    for path, operations in frozen.data("openapi")["paths"].items():
        pattern = re.compile(re.sub(r"\{\w+\}", "[^/]+", path))
        methods = {method.lower() for method, address in sent if pattern.fullmatch(address)}
        assert methods >= set(operations), path
