"""Bad input is refused in the ledger's own words, whichever way it comes in."""

import re

import pytest
from pydantic import ValidationError

from ledger.domain.catalogue import COMMANDS
from ledger_app.service.faults import fault_of
from tests.support.command import Pbp
from tests.support.forms import _Forms, said, send

FOREIGN = re.compile(
    r"(?:Input|String|Tuple|List|Dictionary|Value) (?:should|error)|Field required|Extra inputs"
    r"|Unable to parse|valid integer|exceeded maximum|constrained-|function-|\w=\w|[a-z]_[a-z]|`"
)
PAGES = (
    *("/play?character=c1", "/characters/c1", "/world", "/regions/r1", "/me"),
    *(f"/desk/{name}" for name in ("rolls", "sessions", "members", "settings", "bridges")),
)


@pytest.mark.parametrize("bad", ["x" * 20_001, "-99999999", 10**30, 1.5, [[]], {"a": None}])
def test_no_field_of_a_command_is_refused_in_a_librarys_words(bad):
    for command in COMMANDS.values():
        for field in command.model_fields:
            try:
                command.model_validate({field: bad})
            except ValidationError as error:
                detail = fault_of(error).detail
                assert not FOREIGN.search(detail), detail
                assert "can't be used as it is" not in detail, error


def test_no_form_is_refused_in_a_librarys_words(game):
    game.do("add-region", name="Fen")
    refusals = set()
    for path in PAGES:
        forms = _Forms(game.gm.get(game.at + path).text).forms
        for do, form in {one["_do"][0]: one for one in forms if "_do" in one}.items():
            if do not in ("leave", "erase"):
                typed = {name: "9" * 20_001 for name in form if not name.startswith("_")}
                page = game.gm.post(game.at + path, data=form | typed).text
                refusals |= set(re.findall(r"<strong>Not done.</strong>(.*?)</p>", page))
    assert len(refusals) > 15
    assert [one for one in refusals if FOREIGN.search(one)] == []


def test_each_way_in_names_the_field_and_its_limit(host, game, tmp_path):
    words = "The days of patience must be 365 or less."
    page = send(game.gm, f"{game.at}/desk/settings", "configure", patience_days="400")
    assert words in said(page)
    pbp = Pbp(tmp_path, PBP_DB=host.server.db)
    assert words in pbp(f"configure {game.name} --patience-days 400", status=2).err
    assert "'--port': it must be a whole number" in pbp("serve --port x", status=2).err
    answer = host.server.client().post(
        f"/api/campaigns/{game.name}/commands/configure",
        json={"patience_days": 400},
        headers={"Authorization": f"Bearer {host.secret(game.name, 'm1')}"},
    )
    assert answer.json()["detail"] == "“patience_days” must be 365 or less."


def test_a_form_too_large_to_read_is_refused_plainly(game):
    page = game.gm.post(f"{game.at}/play", data={f"f{number}": "x" for number in range(5001)})
    assert page.status_code == 400
    assert "That form is too large" in said(page)
