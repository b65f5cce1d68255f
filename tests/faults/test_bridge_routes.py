
Every address in a request is replaced by that of a stand-in which this test starts, and the server
may send to no other.
"""

import os

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode, checks

from tests.support import discord, discourse
from tests.support.api import Game, ok
from tests.support.phpbb_stand_in import StandInBoard
from tests.support.server import Server, bearer

CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
)
# Made-up values rarely get past the look-up, so most tries are given real ones.
REAL = {
    "application_id": discord.APPLICATION,
    "bot_token": discord.BOT_TOKEN,
    "api_key": discourse.API_KEY,
    "thread": discord.CHANNEL,
    "platform": "discourse",
    "member": "Bo",
    "characters": ["Mei"],
}
# The other text fields name no place to send to. A new field must be pinned or be listed here.
HARMLESS = {*REAL, "username", "secret", "public_key", "guild", "remind"}
HARMLESS |= {"expedition", "session", "password", "alert", "every_post"}


def fields_of(operation, spec):
    body = spec["paths"][operation.path][operation.method].get("requestBody")
    if body is None:
        return set()
    name = body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
    return set(spec["components"]["schemas"][name]["properties"])


def test_no_request_fails_and_every_answer_is_as_documented(sqlite_db):
    with (
        discourse.Forum() as forum,
        discord.Discord() as chat,
        StandInBoard() as board,
        Server(
            sqlite_db, outgoing_hosts=f"{forum.host},{chat.host},{board.host}", writes_per_minute=0
        ) as server,
    ):
        game = Game(server.client(), server.host_key())
        spec = ok(game.client.get("/api/openapi.json"))
        account, password = board.bridge
        pins = {
            "set_up_discourse": {"url": forum.url},
            "set_up_phpbb": {"url": board.url, "username": account, "password": password},
            "set_up_discord": {"api_url": chat.api_url},  # left out, it would be Discord's own
            "add_discord_webhook": {"url": chat.webhook_url},
        }
        schema = schemathesis.openapi.from_dict(spec).include(path_regex="/bridges/")
        operations = [one.ok() for one in schema.get_all_operations()]
        operations.sort(key=lambda one: (one.method == "delete", one.method != "put"))
        answered = set()
        for operation in operations:
            name = spec["paths"][operation.path][operation.method]["operationId"]
            pinned = pins.get(name, {})
            assert fields_of(operation, spec) - HARMLESS == set(pinned) - HARMLESS
            if any(status < 300 for status in fuzz(operation, pinned, game, server)):
                answered.add(name)
        assert answered >= {*pins, "register_discord_commands", "map_thread", "remove_discord"}
        assert chat.calls and "Traceback" not in server.log


def fuzz(operation, pinned, game, server):
    checks.load_all_checks()
    wanted, statuses = checks.CHECKS.get_by_names(CHECKS), []
    cases = operation.as_strategy()
        cases |= operation.as_strategy(generation_mode=GenerationMode.NEGATIVE)

    @settings(max_examples=TRIES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(cases)
    def send(case):
        made_up = len(statuses) % 4 == 1  # not the first try or the last, on which others build
        for values in (case.path_parameters, case.body):
            if isinstance(values, dict) and not made_up:
                values.update({key: REAL[key] for key in REAL if key in values})
        if pinned:
            case.body = (case.body if isinstance(case.body, dict) else {}) | pinned
        case.path_parameters["campaign"] = game.name
        response = case.call_and_validate(server.url, headers=bearer(game.gm.token), checks=wanted)
        statuses.append(response.status_code)

    send()
    return statuses
