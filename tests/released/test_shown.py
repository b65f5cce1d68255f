"""The Python API shows of the released database all that the release showed.

Facts and sentences are held apart, so that a deliberate rewording fails only the second test.
"""

import json
import re

import pytest
from pydantic_core import to_jsonable_python

import ledger_app
from tests.released import frozen
from tests.released.comparing import differences, shape
from tests.support.server import Server

FACTS, WORDING = frozen.data("facts"), frozen.data("wording")
TOLD = ("scenes", "changed", "text", "post", "pieces")
SECRET = re.compile(r"SECRET(?:\d+x| \w+)")


def read(campaign, call):
    """A call is `[at, by, method, arguments, options]` as JSON. An error is given by its name."""
    at, by, method, arguments, options = json.loads(call)
    try:
        answer = getattr(campaign.seen(at=at, by=by), method)(*arguments, **options)
    except ledger_app.LedgerError as error:
        return {"raised": type(error).__name__}
    return to_jsonable_python(answer)


def assert_same(then, now):
    changed = [line for call in then for line in differences(then[call], now[call], call)]
    assert not changed, f"{len(changed)} differences:\n" + "\n".join(changed[:40])


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    return frozen.unpack("sqlite.db", tmp_path_factory.mktemp("shown"))


@pytest.fixture(scope="module", params=frozen.CAMPAIGNS)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def shown(db, name):
    with ledger_app.open_database(db, create=False) as database:
        campaign = database.campaign(name)
        return {call: read(campaign, call) for call in FACTS[name] | WORDING[name]}


def test_the_facts_are_the_same(name, shown):
    assert_same(FACTS[name], shown)


def test_only_the_ends_of_debts_have_become_correctable(name, shown):
    for call, answer in FACTS[name].items():
        if json.loads(call)[2] == "log" and "items" in answer:
            for then, now in zip(answer["items"], shown[call]["items"], strict=True):
                if then["may_correct"] != now["may_correct"]:
                    assert now["type"] in ("roll.closed", "dangers.named", "request.withdrawn")


def test_the_wording_is_the_same(name, shown):
    assert_same(untold(WORDING[name]), untold(shown))


def is_a_recap(call):
    return json.loads(call)[2] in ("recap", "recap_post")


def untold(answers):
    """Recaps now choose what they tell, so they are held only to their titles and sessions."""

    def frame(answer):
        kept = {key: value for key, value in answer.items() if key not in TOLD}
        if "chapters" in kept:
            kept["chapters"] = [frame(one) for one in kept["chapters"] if one["session"]]
        return kept

    return {call: frame(one) if is_a_recap(call) else one for call, one in answers.items()}


def test_recaps_have_all_the_fields_that_they_had(name, shown):
    calls = list(filter(is_a_recap, WORDING[name]))
    then, now = (shape([answers[call] for call in calls]) for answers in (WORDING[name], shown))
    assert calls
    assert {path for path in then if ":" not in path} <= now


def test_no_added_field_shows_a_secret_to_the_table_or_a_player(name, shown):
    for call, answer in shown.items():
        if json.loads(call)[1] or "_post" in call:
            then = json.dumps([FACTS[name].get(call), WORDING[name].get(call)])
            assert set(SECRET.findall(json.dumps(answer))) <= set(SECRET.findall(then)), call


def test_a_server_shows_the_same_facts(db, tmp_path):
    with (
        Server(db) as server,
        ledger_app.connect(server.url, frozen.token("game", "gm"), state_dir=tmp_path) as remote,
    ):
        campaign = remote.campaign("game")
        assert_same(FACTS["game"], {call: read(campaign, call) for call in FACTS["game"]})
