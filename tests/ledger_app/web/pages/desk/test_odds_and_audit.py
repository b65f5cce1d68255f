import socket
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from ledger.export import export_lines
from ledger_app.formats.posts import played
from ledger_app.service.rules import builtin_rules
from ledger_app.web.pages.desk.audit import MOST_BYTES
from ledger_app.web.pages.desk.charts import MOST_COLUMNS, ChartRequest, chart
from moves.packs.loader import builtin_names, loads
from moves.packs.rulebook import Rulebook
from tests.support.forms import box, said, send
from tests.support.stand_in import eventually


def test_two_modes_stand_side_by_side_with_the_rules_own_figures(host):
    move = "hope-and-shadow/attack"
    words = said(host.client().get("/odds", params={"a": move, "b": move, "b.mode": "risky"}))
    # At 12, of 400: 24 14 120 70 84 49 38 1 when plain, and 44 0 100 0 0 217 38 1 when risky.
    assert "12 57.0 3.23 6.0 3.5 30.0 17.5 21.0 12.3 9.5 0.3" in words
    assert "11.0 0 25.0 0 0 54.3 9.5 0.3" in words
    assert "Expected damage" in words


def test_terms_left_over_from_another_move_are_set_aside(host):
    query = {"a": "west-marches/go-into-battle", "a.mode": "risky", "a.stat": "wisdom"}
    assert "Miss −3 16.7 0 16.7 83.3" in said(host.client().get("/odds", params=query))


@pytest.mark.parametrize(
    ("query", "status"), [("a=nothing", 404), ("a.modifier=lots", 422), ("a.damage=9999", 422)]
)
def test_an_unusable_address_gets_a_page_that_says_so(host, query, status):
    page = host.client().get(f"/odds?{query}")
    assert page.status_code == status
    assert "<h1>" in page.text


@pytest.mark.parametrize("pack", builtin_names())
def test_every_built_in_move_has_a_chart_with_a_pattern_for_each_outcome(pack):
    book = builtin_rules(pack)
    for key in (key for key, rule in book.moves.items() if rule.rolled):
        drawn = chart(book, ChartRequest(key))
        assert all(column.tops[-1] == pytest.approx(100) for column in drawn.columns)
        assert len({band.pattern for band in drawn.bands}) == len(drawn.bands)


def test_a_stat_with_a_vast_range_is_sampled():
    text = 'id="x"\nstats.n={min=-9000,max=9000}\nmoves.m={name="M",stat="n"}'
    assert len(chart(Rulebook(loads(text)), ChartRequest("m")).columns) <= MOST_COLUMNS


@contextmanager
def upload_begun(host):
    """Its headers are sent, and the server has either asked for its body or answered."""
    address = urlsplit(host.url)
    with socket.create_connection((address.hostname, address.port), timeout=30) as line:
        line.sendall(
            b"POST /audit HTTP/1.1\r\nHost: here\r\nExpect: 100-continue\r\n"
            b"Content-Type: multipart/form-data; boundary=x\r\nContent-Length: 9000000\r\n\r\n"
        )
        with line.makefile("rb") as answer:
            yield int(answer.readline().split()[1])


def test_a_third_upload_is_turned_away_unread_and_those_given_up_free_their_places(host):
    with upload_begun(host) as first, upload_begun(host) as second, upload_begun(host) as third:
        assert (first, second, third) == (100, 100, 429)
        assert host.client().get("/audit").status_code == 200
    eventually(lambda: send(host.client(), "/audit", "audit").status_code == 422)


@pytest.fixture
def audited(host, game):
    """Three rolls, with their posts; and a way to audit them."""
    faces = ((6, 5), (1, 2), (3, 4))
    posts = [played(game.play("roll 2d6", *pair), base_url=host.url).post for pair in faces]
    export = b"".join(export_lines(game.campaign))

    def audit(thread=None, export=export, **typed):
        files = {"export": ("game.jsonl", export)}
        files |= {"threads": ("<b>page.txt", "\n\n".join(thread).encode())} if thread else {}
        return send(host.client(), "/audit", "audit", None, files, **typed)

    return audit, posts, export


def test_an_untouched_thread_is_verified_and_a_rolls_story_told(audited):
    audit, posts, _ = audited
    page = audit(posts, roll="#8")
    assert "<h1>Verified</h1>" in page.text
    assert "The thread agrees" in box(page, "report")
    assert "#8" in said(page)
    assert "<b>page" not in page.text


def test_a_retyped_die_fails_and_a_missing_roll_is_doubted(audited):
    audit, posts, _ = audited
    assert "<h1>Failed</h1>" in audit(pasted=posts[1].replace("3", "9", 1)).text
    assert "<h1>Verified, with doubts</h1>" in audit([posts[0], posts[2]]).text


def test_an_altered_export_fails(audited):
    audit, _, export = audited
    assert "<h1>Failed</h1>" in audit(export=export.replace(b"[6,5]", b"[6,6]")).text


def test_a_second_export_is_compared(host, game, audited):
    game.play("roll 1d6", 1)
    later = b"".join(export_lines(game.campaign))
    files = {"export": ("old.jsonl", audited[2]), "against": ("new.jsonl", later)}
    assert "The two exports" in said(send(host.client(), "/audit", "audit", None, files))


def test_a_foreign_or_oversized_file_is_refused_in_words(audited):
    audit, _, _ = audited
    page = audit(export=b"%PDF-1.7")
    assert page.status_code == 422
    assert "a PDF" in said(page)
    assert "at most 25 MB" in said(audit(export=b" " * MOST_BYTES))
