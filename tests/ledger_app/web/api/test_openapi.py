"""The document against the server. PBP_FUZZ=100 tries each operation that many times, not 3."""

import os

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode, checks

from tests.support.api import ok
from tests.support.server import bearer

TRIES = int(os.environ.get("PBP_FUZZ", "3"))
# Made-up names rarely get past the look-up, so most tries are given real ones.
REAL = {
    "character": "Mei",
    "target": "Orrin",
    "region": "Fen",
    "clock": "Flood",
    "move": "go-into-battle",
    "member": "Bo",
    "pack": "west-marches",
    "across": "force",
    "stat": "force",
    "track": "harm",
    "entry": "force",
    "seq": 14,
    "roll": 14,
    "event": 14,
    "old": 2,
}


def test_no_request_fails_and_every_answer_is_as_documented(game, server, host_key):
    game.gm.do("add-region", name="Fen")
    game.gm.do("add-clock", region="Fen", name="Flood")
    game.gm.do("start-expedition", party=["Mei"], destination="Fen")
    game.gm.do("open-session")
    game.gm.do("add-lore", region="Fen", kind="secret", text="The bell is hollow.")
    game.gm.do("request-roll", character="Orrin", move="go-into-battle")
    game.gm.do("narrate", text="Dawn.")
    assert game.enter("roll go into battle", 4, 4)["roll"] == REAL["roll"]
    schema = schemathesis.openapi.from_url(f"{server.url}/api/openapi.json")
    checks.load_all_checks()
    wanted = checks.CHECKS.get_by_names(
        [
            "not_a_server_error",
            "status_code_conformance",
            "content_type_conformance",
            "response_headers_conformance",
            "response_schema_conformance",
        ]
    )
    operations, answered = [one.ok() for one in schema.get_all_operations()], set()
    failures = []
    # Setting a bridge up names other hosts. tests/faults fuzzes those, with stand-ins.
    operations = [one for one in operations if "/bridges" not in one.path or one.method == "get"]
    # Last, because they can cost the GM their seat, and so every later request its token.
    operations.sort(key=lambda one: one.path.endswith(("/set-role", "/leave")))
    # The two stores share the operations between them, except in a long run.
    if "PBP_FUZZ" not in os.environ:
        operations = operations[server.db.startswith("postgres") :: 2]
    for operation in operations:
        secret = host_key if operation.path == "/api/campaigns" else game.gm.token
        cases = operation.as_strategy()
        if "PBP_FUZZ" in os.environ:
            cases |= operation.as_strategy(generation_mode=GenerationMode.NEGATIVE)

        @settings(
            max_examples=TRIES, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
        )
        @given(cases, st.integers(0, 3), st.just(secret))
        def send(case, made_up, secret):
            for given_values in (case.path_parameters, case.query, case.body):
                if isinstance(given_values, dict) and made_up < 3:
                    given_values.update({key: REAL[key] for key in REAL if key in given_values})
            if "{campaign}" in case.path:
                case.path_parameters["campaign"] = game.name
            response = case.call_and_validate(headers=bearer(secret), checks=wanted)
            if response.status_code < 300:
                answered.add(case.operation.label)

        try:
            send()
        except (Exception, BaseExceptionGroup) as error:
            failures.append(f"{operation.label}: {getattr(error, 'exceptions', error)}"[:1500])
    assert not failures, "\n\n".join([*failures, server.log])
    assert len(answered) > len(operations) / 3


def test_operations_have_distinct_ids_a_tag_and_words(server):
    spec = ok(server.client().get("/api/openapi.json"))
    operations = [one for methods in spec["paths"].values() for one in methods.values()]
    assert len({one["operationId"] for one in operations}) == len(operations)
    assert {one["tags"][0] for one in operations} == {tag["name"] for tag in spec["tags"]}
    assert all(one["description"] for one in operations)
