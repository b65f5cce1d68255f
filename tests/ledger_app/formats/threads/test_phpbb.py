"""Pages as a real phpBB 3.3 served them, checked against their campaign's export."""

from pathlib import Path

import pytest

from tests.support.command import Pbp

SAMPLES = Path(__file__).parents[5] / "shared/data/phpbb"

pytestmark = pytest.mark.skipif(
    not SAMPLES.is_dir(), reason="the phpBB pages are not beside the checkout"
)


def verify(folder, *pages, status):
    threads = [word for page in pages for word in ("--thread", SAMPLES / page)]
    return Pbp(folder).json("verify", SAMPLES / "marsh.jsonl", *threads, status=status)


@pytest.mark.parametrize("pages", [["honest.html"], ["topic-page-1.html", "topic-page-2.html"]])
def test_honest_thread_verifies_without_warnings(tmp_path, pages):
    report = verify(tmp_path, *pages, status=0)
    thread = report["thread"]
    assert (thread["genuine"], thread["results"]) == (10, 9)
    assert thread["findings"] == thread["tries"] == report["unposted"] == report["notes"] == []


@pytest.mark.parametrize(
    ("page", "kinds"),
    [
        ("retyped.html", ["altered"]),
        ("decoy.html", ["altered", "hidden"]),
        ("fake-no-receipt.html", ["no-receipt"]),
    ],
)
def test_false_result_is_a_fault(tmp_path, page, kinds):
    findings = verify(tmp_path, page, status=1)["thread"]["findings"]
    assert [finding["kind"] for finding in findings] == kinds
    assert findings[0]["fault"] and "dice 1, 2" in findings[0]["reason"]


def test_removed_post_leaves_its_roll_unposted(tmp_path):
    assert verify(tmp_path, "removed.html", status=0)["unposted"] == [19]
