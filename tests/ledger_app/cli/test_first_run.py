"""From the README to a campaign of one's own with an invited player, and the links on the way."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from datetime import timedelta

import httpx

from ledger.access import START_DAYS, Access
from ledger.application import Ledger
from ledger.core import times
from tests.support.browser import PHONE
from tests.support.command import environment


@contextmanager
def serving(folder, command):
    """The links that the command prints, in order."""
    words = [sys.executable, "-m", "ledger_app", command, "--port", "0"]
    with subprocess.Popen(words, env=environment(folder), stdout=subprocess.PIPE, text=True) as pbp:
        try:
            printed = ""
            while "Ctrl-C" not in printed and (line := pbp.stdout.readline()):
                printed += line
            yield re.findall(r"^ +(http\S+)$", printed, re.MULTILINE)
        finally:
            pbp.terminate()


def test_the_last_link_of_the_first_run_leads_to_a_campaign_with_a_player(browser, tmp_path):
    gm, player = (browser.new_context(viewport=PHONE).new_page() for _ in range(2))
    with serving(tmp_path, "demo") as links, gm.context, player.context:
        gm.goto(links[-1])
        gm.get_by_label("Title").fill("Glass Marsh")
        gm.get_by_label("West Marches").check()
        gm.get_by_role("button", name="Start the campaign").click()
        gm.get_by_role("link", name="Members").first.click()
        gm.get_by_label("New member").fill("Ana")
        gm.get_by_role("button", name="Seat and invite").click()
        assert "opens only on this computer" in gm.inner_text("#done")
        player.goto(gm.input_value("#invite-link"))
        player.get_by_role("button", name="Take my seat").click()
        player.wait_for_url("**/c/glass-marsh")
        assert "Ana" in player.inner_text("header")


def test_an_empty_server_prints_a_start_link_and_one_in_use_does_not(bare):
    with serving(bare.folder, "serve") as [link]:
        assert "Start the campaign" in httpx.get(link, trust_env=False).text
    bare("new marsh --rules west-marches")
    with serving(bare.folder, "serve") as links:
        assert links == []


def test_a_second_run_signs_the_gm_in_at_a_new_address_and_ends_the_old_start_link(pbp):
    first = pbp.json("demo --no-serve")
    second = pbp.json("demo --no-serve --public-url https://ledger.example.org")
    assert list(second["own"]) == ["wastes"]
    assert second["own"]["wastes"].startswith("https://ledger.example.org/c/wastes/join/")
    with Ledger(pbp.folder / "ledger.db") as ledger:
        keys = [run["start"].rpartition("/")[2] for run in (first, second)]
        assert [Access(ledger).is_host_key(key) for key in keys] == [False, True]


def test_a_start_key_expires_and_a_host_key_does_not(sqlite_db):
    with Ledger(sqlite_db) as ledger:
        access = Access(ledger)
        lasting, start = access.issue_host_key(), access.renew_start_key()
        ledger.clock = lambda: times.now() + timedelta(days=START_DAYS, minutes=1)
        assert (access.is_host_key(lasting), access.is_host_key(start)) == (True, False)


def test_a_post_has_the_code_alone_until_the_address_is_known(pbp):
    for command in ("play wastes Mei 'roll 2d6'", "sheet wastes Mei"):
        bare = pbp(command, "--format", "bbcode")
        assert re.search(r"eceipt: pbp-\d+-[0-9a-f]{20}\b", bare.out) and "/c/" not in bare.out
        assert "PBP_PUBLIC_URL" in bare.err
        linked = pbp.but(PBP_PUBLIC_URL="https://ledger.example.org")(command, "--format", "bbcode")
        assert "[url=https://ledger.example.org/c/wastes/e/" in linked.out and not linked.err
    assert json.loads(pbp("--json play wastes Mei 'roll 2d6'").out)["link"].startswith("/c/")
