import re
from datetime import timedelta
from io import BytesIO

import pytest

from ledger.core import times
from ledger.core.fields import TABLE
from ledger.errors import NotFound, Unusable
from ledger_app.formats.markup import Format, render
from ledger_app.formats.posts import played, receipt, result_line
from ledger_app.service.verify import report_text, verify
from projections.view import View
from tests.support.exports import Forgery, export_of, play_everything
from tests.support.table import Table

HOST = "https://dice.example"
BATTLE = "roll go into battle: I hold the gap"


@pytest.fixture
def table(sqlite_db):
    with Table(sqlite_db) as table:
        yield table


def post(table, *faces, line=BATTLE, who="Mei", format="bbcode"):
    return played(table.play(line, *faces, who=who), format=format, base_url=HOST)


def check(export, *posts, **more):
    export = export if isinstance(export, bytes) else export_of(export)
    text = "\n\n".join(getattr(one, "post", one) for one in posts)
    return verify(BytesIO(export), [("thread.txt", text.encode())], **more)


def kinds(report):
    return [(one.kind, one.seq, one.fault) for one in report.thread.findings]


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    with play_everything(str(tmp_path_factory.mktemp("verify") / "ledger.db")) as table:
        yield table


@pytest.mark.parametrize("format", list(Format))
def test_an_untouched_thread_gives_no_warning(everything, format):
    campaign, posts = everything.campaign, []
    for seq in range(1, campaign.state.seq + 1):
        line = result_line(View(campaign, TABLE, seq), seq)
        posts += render([*([line] if line else []), receipt(campaign, seq, HOST).block], format)
    report = check(everything, *posts)
    assert (report.ok, report.unposted, kinds(report), report.thread.tries) == (True, [], [], [])
    assert report.thread.genuine == campaign.state.seq
    assert "The thread agrees" in report_text(report)


def test_prose_may_be_edited_and_posts_quoted(table):
    one = post(table, 3, 4).post
    report = check(table, one.replace("I hold the gap", "I roll a 12!"), f"[quote]{one}[/quote]")
    assert (report.ok, kinds(report), report.thread.receipts, report.thread.repeats) == (
        (True, [], 1, 1)
    )


def test_a_retyped_result_is_a_fault(table):
    one = post(table, 3, 4)
    report = check(table, one.post.replace("dice 3, 4", "dice 6, 4"))
    assert (report.ok, report.export_ok, kinds(report)) == (
        (False, True, [("altered", one.seq, True)])
    )
    assert "The post says dice 6, 4, but the ledger has dice 3, 4." in report.faults[0].reason
    assert report_text(report).startswith("FAILED: the export is sound, but the thread disagrees")


def test_a_doctored_quote_is_reported_as_such(table):
    one = post(table, 3, 4)
    quote = f"[quote]{one.post.replace('dice 3, 4', 'dice 1, 1')}[/quote]"
    assert kinds(check(table, one, quote)) == [("altered-quote", one.seq, True)]


def test_a_post_stays_true_after_a_ruling_a_renaming_and_an_erasure(table):
    one = post(table, 3, 4)
    table.do("ruling", roll=one.seq, verdict="void", text="Out of turn")
    table.do("rename", character="Mei", name="May")
    table.do("erase", event=table.mei.seq)
    assert kinds(check(table, one)) == []


def test_a_deleted_result_is_a_fault_that_gives_the_dice(table):
    one = post(table, 1, 2)
    report = check(table, re.sub(r".*trust: .*\n", "", one.post))
    assert kinds(report) == [("no-result", one.seq, True)]
    assert "dice 1, 2" in report.faults[0].reason


def test_a_result_without_its_receipt_is_still_compared(table):
    one = post(table, 1, 2, format="text")
    line = re.search(r"Roll #.*", one.post)[0]
    assert ("no-receipt", one.seq - 1, False) in kinds(check(table, line))
    assert ("altered", one.seq - 1, True) in kinds(check(table, line.replace("1, 2", "6, 6")))
    assert ("altered", 999, True) in kinds(check(table, re.sub(r"#\d+", "#999", line)))


def test_tries_at_one_action_are_shown_together(table):
    first = post(table, 4, 4, who="Orrin")
    misses = [post(table, 1, 1), post(table, 1, 2)]
    report = check(table, first, post(table, 6, 6))
    assert (report.ok, report.unposted) == (True, [one.seq for one in misses])
    [group] = report.thread.tries
    assert (group.who, [one.posted for one in group.tries]) == ("Mei", [False, False, True])
    assert "3 times in a row" in report_text(report)


def test_tries_just_outside_the_stretch_are_told_but_not_counted(table):
    post(table, 1, 1)
    report = check(table, post(table, 6, 6))
    assert report.unposted == []
    assert [one.outside for one in report.thread.tries[0].tries] == [True, False]


def test_a_roll_is_posted_if_any_of_its_events_is(table):
    first = post(table, 1, 1, who="Orrin")
    post(table, 6, 6)
    assert check(table, first, post(table, line="choose 1")).unposted == []


def test_another_party_may_play_in_another_thread(table):
    first, at_home = post(table, 1, 1), post(table, 2, 2, who="Orrin")
    table.do("start-expedition", party=["Orrin"])
    away = post(table, 3, 3, who="Orrin")
    report = check(table, first, post(table, 4, 4))
    assert (report.unposted, report.thread.elsewhere) == ([at_home.seq], [away.seq])


def test_a_signed_receipt_proves_a_rewriting_and_a_bare_code_suggests_one(table):
    one = post(table, 3, 4)
    forged = Forgery(export_of(table))
    forged.event(one.seq - 1)["data"]["faces"] = [4, 3]
    forged.event(one.seq)["data"]["dice"] = [[6, 4], [6, 3]]
    export = forged.sign(table).bytes()
    report = check(export, one)
    assert (report.export_ok, kinds(report)) == (True, [("rewritten", one.seq, True)])
    assert "proof that the history was rewritten" in report.faults[0].reason
    assert report_text(report).startswith("FAILED: the host rewrote the history")
    assert kinds(check(export, one.receipt)) == [("wrong-code", one.seq, True)]


def test_a_retyped_code_is_no_proof_against_the_host(table):
    one = post(table, 3, 4)
    retyped = one.post.replace(one.receipt, f"pbp-{one.seq}-{'0' * 20}")
    assert kinds(check(table, retyped)) == [("wrong-code", one.seq, True)]


def test_a_receipt_past_the_end_is_a_fault(table):
    older, one = export_of(table), post(table, 3, 4)
    assert kinds(check(older, one)) == [("past-the-end", one.seq, True)]
    text = report_text(check(older, one, post(table, 1, 1), post(table, 1, 2)))
    assert "Get a fresh export" in text.split("\n")[0]
    assert text.count("the export ends at") == 1 and "same goes for 2 later receipts" in text


def test_a_roll_kept_back_for_another_day_is_a_warning_and_widens_no_stretch(table):
    kept = post(table, 6, 6)
    post(table, 2, 2, who="Orrin")
    table.ledger.clock = lambda: times.now() + timedelta(days=2)
    first, second = post(table, 3, 3), post(table, 1, 1)
    report = check(table, first, second, kept)
    assert (kinds(report), report.unposted) == ([("posted-late", kept.seq, False)], [])
    assert kinds(check(table, kept, second, first)) == []
    assert kinds(check(table, second, first, kept)) == []  # newest first


def test_another_campaigns_receipt_is_told_apart(table, sqlite_db):
    ours = post(table, 3, 4)
    with Table(sqlite_db, name="other") as other:
        other.do("create-character", name="Zed")
        theirs, namesake = post(other, 3, 4, who="Zed"), post(other, 6, 6)
    assert kinds(check(table, ours, theirs)) == [("foreign", theirs.seq, False)]
    assert kinds(check(table, ours, namesake)) == [("foreign", namesake.seq, True)]
    assert kinds(check(table, theirs)) == [("foreign", theirs.seq, True)]


def test_a_file_with_no_receipts_says_so(table):
    report = check(table, "Just talk.")
    assert kinds(report) == [("no-receipts", None, False)]
    assert "no receipts" in report_text(report)


@pytest.mark.parametrize("thread", ["no-such-file.html", ("thread.pdf", b"%PDF-1.7")])
def test_a_thread_that_cannot_be_read_is_unusable(table, thread):
    with pytest.raises(Unusable, match="can't be read"):
        verify(BytesIO(export_of(table)), [thread])


def test_a_rolls_story_is_told_from_the_export(table):
    one, export = post(table, 3, 4), export_of(table)
    assert "they showed 3 and 4" in report_text(verify(BytesIO(export), roll=one.seq))
    with pytest.raises(NotFound):
        verify(BytesIO(export), roll=1)


def test_nothing_past_a_broken_rule_is_vouched_for(table):
    one = post(table, 3, 4)
    forged = Forgery(export_of(table))
    forged.event(one.seq)["data"]["result"]["total"] = 12
    report = check(forged.sign(table).bytes(), one, roll=one.seq)
    assert (report.story, len(report.notes), report.faults[0].seq) == (None, 2, one.seq)


def test_two_exports_that_part_are_a_fault(table):
    older, one = export_of(table), post(table, 3, 4)
    forged = Forgery(export_of(table))
    forged.event(one.seq)["at"] = "2999-01-01T00:00:00.000Z"
    assert verify(BytesIO(export_of(table)), against=BytesIO(older)).ok
    report = verify(BytesIO(export_of(table)), against=forged.sign(table).file())
    assert [fault.seq for fault in report.faults] == [one.seq]
    assert "proof" in report_text(report)


def test_a_forgers_text_stays_text(table):
    forged = Forgery(export_of(table))
    forged.event(1)["data"]["key"] = "\x1b[2J<script>"
    report = check(forged.bytes(), post(table, 3, 4), roll=1000)
    assert "\x1b" not in report_text(report)
    assert "<script>" not in report_text(report, "html")
