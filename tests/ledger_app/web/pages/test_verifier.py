"""The page that checks an export, opened from disk in a browser that is offline."""

import gzip
import json
import re
from base64 import b64encode
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pytest
import rfc8785
from playwright.sync_api import expect

import ledger_app
from ledger.application import Written
from ledger.domain.catalogue import COMMANDS
from ledger.proof.dice import drawer
from ledger.proof.merkle import Frontier, leaf_hash
from ledger.proof.parts import part_hash
from ledger.proof.receipts import receipt_code, receipt_token
from ledger_app.formats.markup import Format
from ledger_app.formats.posts import played
from projections.audit import audit
from tests.support.browser import PHONE
from tests.support.eventful import exported, play_a_bit_of_everything
from tests.support.table import Table

PAGE = Path(ledger_app.__file__).parent / "web/pages/static/verifier.html"
PASSES, FAILS = "This export passes the check", "This export fails the check"
TITLE = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with Table(tmp_path_factory.mktemp("verifier") / "ledger.db", "west-marches") as table:
        play_a_bit_of_everything(table)
        note = table.do("narrate", text="*Hush.*", markup="markdown", secret=True).seq
        table.do("edit", event=note, text="*Hush now.*")
        table.do("open-secret", event=note)
        table.do("configure", title=TITLE)
        yield table


@pytest.fixture(scope="module")
def tab(browser):
    with browser.new_context(offline=True, viewport=PHONE) as context:
        tab, troubles = context.new_page(), []
        tab.on("pageerror", lambda error: troubles.append(error))
        tab.on("console", lambda message: troubles.append(message.text))
        tab.goto(PAGE.as_uri())
        tab.on("request", lambda request: troubles.append(request.url))
        yield tab
        assert troubles == []


@pytest.fixture
def lines(table):
    return [json.loads(line) for line in exported(table.ledger).splitlines()]


def written(lines, **style):
    return "".join(json.dumps(line, **style) + "\n" for line in lines).encode()


def check(tab, data):
    tab.locator("#verdict").evaluate("box => box.replaceChildren()")
    file = {"name": "game.jsonl", "mimeType": "text/plain", "buffer": data}
    tab.get_by_label("Export file").set_input_files(file)
    return tab.locator("#verdict .verdict").inner_text()


def paste(tab, text, expected):
    tab.get_by_label("Receipt codes").fill(text)
    expect(tab.locator("#matches")).to_contain_text(expected)


def first(lines, kind):
    return next(line for line in lines[1:] if line["event"]["type"] == kind)


def signed_anew(table, lines):
    """As a dishonest host could."""
    tree = Frontier()
    for line in lines[1:]:
        tree.append(leaf_hash(rfc8785.dumps(line["event"])))
    note = table.campaign.signer.sign(tree.size, tree.root()).note
    return written([{**lines[0], "checkpoint": note}, *lines[1:]])


def test_policy_allows_the_pages_own_script_and_style_and_nothing_else():
    text = PAGE.read_text()
    script, style = (
        b64encode(sha256(re.search(f"<{tag}>(.*)</{tag}>", text, re.S)[1].encode()).digest())
        for tag in ("script", "style")
    )
    assert re.search(r'Policy" content="(.*?)"', text)[1] == (
        f"default-src 'none'; script-src 'sha256-{script.decode()}'; "
        f"style-src 'sha256-{style.decode()}'; base-uri 'none'; form-action 'none'"
    )


@pytest.mark.parametrize(
    ("audience", "dice", "hidden"),
    [
        ("table", "1 two-party, 2 host, 1 entered", "1 open here and checked, 1 sealed"),
        ("gm", "1 two-party, 3 host, 1 entered", "2 open here and checked\n"),
    ],
)
def test_true_export_passes_and_says_what_was_checked(tab, table, audience, dice, hidden):
    assert PASSES in check(tab, exported(table.ledger, audience))
    details = tab.inner_text("#details")
    for fact in (table.state.key, TITLE, dice, hidden, "1 erased", "1 roll, before the dice fell"):
        assert fact in details
    assert tab.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_long_export_is_read_in_pieces_and_uneven_dice_are_drawn_again(tab, tmp_path):
    with Table(tmp_path / "ledger.db", "west-marches") as table:
        with table.ledger.batch("game") as turn:
            for _ in range(150):
                turn.run(COMMANDS["roll"](formula="2d100+4dF", text="é🎲" * 300))
        assert PASSES in check(tab, exported(table.ledger).replace(b"\n", b"\r\n"))
    assert "150 host" in tab.inner_text("#details")
    # Half of all attempts are rejected for a die of this size.
    sides, key = 2**31 + 1, bytes(range(32))
    faces = tab.evaluate(
        """async ([raw, sides]) => {
            const key = await crypto.subtle.importKey(
                "raw", Uint8Array.from(raw), {name: "HMAC", hash: "SHA-256"}, false, ["sign"]);
            return Promise.all([...Array(20).keys()].map(die => faceOf(key, die, sides)));
        }""",
        [list(key), sides],
    )
    draw = drawer(key)
    assert faces == [draw(sides) for _ in range(20)]


SAVED_AS = {
    "bom and crlf": lambda lines: b"\xef\xbb\xbf" + written(lines).replace(b"\n", b"\r\n\r\n"),
    "cr": lambda lines: written(lines).replace(b"\n", b"\r"),
    "utf-16": lambda lines: written(lines, ensure_ascii=False).decode().encode("utf-16"),
    "utf-16-be": lambda lines: written(lines, ensure_ascii=False).decode().encode("utf-16-be"),
    "gzipped": lambda lines: gzip.compress(written(lines)),
    "gzipped utf-16": lambda lines: gzip.compress(written(lines).decode().encode("utf-16")),
    "indented": lambda lines: written(lines, indent=2, sort_keys=True),
    "further keys": lambda lines: written({"score": 0.5, **line} for line in lines).rstrip(),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_way_of_saving_does_not_matter(tab, lines, way):
    assert PASSES in check(tab, SAVED_AS[way](lines))


def turn_a_die(holder):
    sides, face = holder["dice"][0]
    holder["dice"][0] = [sides, face % sides + 1]


def turn_a_hidden_die(line):
    (part,) = line["open"].values()
    turn_a_die(part["value"])
    name = part_hash(bytes.fromhex(part["salt"]), rfc8785.dumps(part["value"]))
    line["open"] = {name: part}
    line["event"]["data"]["sealed"] = line["event"]["parts"][0]["hash"] = name


def data(**fields):
    return lambda line: line["event"]["data"].update(fields)


def reword(line):
    next(iter(line["open"].values()))["value"]["text"] = "Never said."


@pytest.mark.parametrize(
    ("kind", "change", "reason"),
    [
        ("roll.resolved", lambda line: turn_a_die(line["event"]["data"]), "its seeds give"),
        ("roll.resolved", data(server_seed="00" * 32), "host’s seed is not the one"),
        ("roll.resolved", data(client_seed="00" * 32), "roller’s seed is not the one"),
        ("roll.resolved", data(client_seed=None), "seed is missing"),
        ("roll.resolved", data(declared=3), "never declared"),
        ("roll.resolved", data(dice=[[0, 0]]), "not faces"),
        ("hidden_roll.resolved", turn_a_hidden_die, "its seeds give"),
        ("story.narrated", reword, "were changed"),
        ("member.added", lambda line: line["open"].clear(), "leaves out"),
        ("member.added", lambda line: line["event"]["parts"].clear(), "never listed"),
    ],
)
def test_lie_is_placed_even_where_the_host_signs_it(tab, table, lines, kind, change, reason):
    change(line := first(lines, kind))
    forged, seq = signed_anew(table, lines), line["event"]["seq"]
    verdict = check(tab, forged)
    assert FAILS in verdict and reason in verdict
    assert f"first event found at fault is #{seq}." in verdict
    assert not audit(BytesIO(forged)).ok


def test_entered_dice_must_be_those_typed(tab, table, lines):
    line = next(one for one in lines[1:] if one["event"]["data"].get("dice") == [[6, 3], [6, 4]])
    turn_a_die(line["event"]["data"])
    assert "not those that were typed" in check(tab, signed_anew(table, lines))


def test_changed_stream_fails(tab, lines):
    whole = written(lines)
    assert "Event #4: Line 5 holds event 5" in check(tab, written(lines[:4] + lines[5:]))
    assert "Event #9: It is missing" in check(tab, written(lines[:9]))
    assert "Event #1: It is missing" in check(tab, written(lines[:1]))
    assert "cut short or damaged" in check(tab, whole[:-9])
    extra = {"event": {**lines[-1]["event"], "seq": len(lines), "parts": []}}
    assert "It is not signed" in check(tab, written([*lines, extra]))
    assert "not those that were signed" in check(tab, whole.replace(b'"player"', b'"gm"', 1))
    size = f"\\n{len(lines) - 1}\\n".encode()
    assert "signature is wrong" in check(tab, written(lines[:9]).replace(size, b"\\n8\\n", 1))


@pytest.mark.parametrize("again", [b'"seq": 3', b'"s\\u0065q": 3'])
def test_duplicate_key_is_refused(tab, lines, again):
    verdict = check(tab, written(lines).replace(b'"seq": 3,', again + b', "seq": 3,'))
    assert "Event #3: Line 4 has a duplicate key" in verdict


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"Dear GM,", "not a pbp-ledger export"),
        (b"[1]", "not a pbp-ledger export"),
        (b"%PDF-1.7", "a PDF"),
        (b"PK\x03\x04", "unpack it"),
        (gzip.compress(b" " * 99, mtime=0)[:-9], "damaged or cut short"),
        (b"<!DOCTYPE html>", "a web page"),
        (b"caf\xe9 noir", "another encoding"),
        (b'{"format":"pbp-ledger/2"}', "newer copy"),
        (b'{"format":"pbp-ledger/1","check', "Download it again"),
        (b'{"format":"pbp-ledger-backup/1"}', "Keep it private"),
    ],
)
def test_foreign_file_is_explained(tab, content, cause):
    verdict = check(tab, content)
    assert "can’t be checked" in verdict and cause in verdict


def test_receipts_are_checked_at_every_size(tab, table, lines):
    check(tab, written(lines))
    points = [table.campaign.checkpoint(size) for size in range(1, len(lines))]
    posts = (
        f"[url=https://host.example/c/game/e/1?cp={receipt_token(point)}]"
        f"{receipt_code(point.size, point.root).upper()}[/url]"
        for point in points
    )
    paste(tab, "\n".join(posts), "The link for event 1 matches")
    expect(tab.locator("#matches .good")).to_have_count(2 * len(points))


def test_receipt_exposes_a_rewritten_history(tab, table, lines):
    point = table.campaign.checkpoint(8)
    code, link = receipt_code(8, point.root), f"?cp={receipt_token(point)}"
    lines[3]["event"]["data"]["role"] = "gm"
    assert PASSES in check(tab, signed_anew(table, lines))
    paste(tab, code, "does not match")
    paste(tab, link, "the host has signed two histories")
    paste(tab, link[:30] + "AAAAAAAA" + link[38:], "is not signed by this key")
    paste(tab, link[:-5], "A link is incomplete")
    paste(tab, code[:-1], f"{code[:-1]} is incomplete")
    paste(tab, receipt_code(999, point.root), "is beyond this export")
    paste(tab, "hello", "There is no receipt")


def test_later_revision_and_its_events_pass_for_integrity_alone(tab, table, lines):
    for kind, fields in (("rules.revised", {"revision": 99}), ("moon.rose", {"phase": [1]})):
        event = {"seq": len(lines), "type": kind, "data": fields, "parts": []}
        lines.append({"event": {**lines[-1]["event"], **event}, "open": {}})
    verdict = check(tab, signed_anew(table, lines))
    assert f"{PASSES} of its integrity" in verdict and "The rules were not checked" in verdict
    assert "revision 99" in tab.inner_text("#details")


def posts_of(table, format):
    for event in table.campaign.events():
        told = Written(table.campaign, [event])
        yield played(told, format=format, base_url="https://host.example").pieces[0]


def test_honest_posts_are_neither_faulted_nor_vouched_for(tab, table, lines):
    check(tab, written(lines))
    for format in Format:
        paste(tab, "", "")
        paste(tab, "\n".join(posts_of(table, format)), "Compare the post of roll")
        expect(tab.locator("#matches :is(.good, .bad)")).to_have_count(0)


@pytest.mark.parametrize(
    ("pack", "move", "otherwise", "retypings"),
    [
        (
            "west-marches",
            "go into",
            "-9",
            {"dice 1": "dice 6", "total 3": "total 9", "miss": "full hit"},
        ),
        (
            "hope-and-shadow",
            "test +wisdom",
            "risky dis",
            {"White 1": "White 9", "success": "critical"},
        ),
    ],
)
def test_retyped_post_is_a_fault(tab, tmp_path, pack, move, otherwise, retypings):
    with Table(tmp_path / "ledger.db", pack) as table:
        table.do("create-character", name="Yun")
        table.do("play", character="Yun", line=f"roll {move}", faces=(1, 2))
        table.do("play", character="Yun", line=f"roll {move} {otherwise}", faces=(3, 6))
        check(tab, exported(table.ledger))
        *_, honest, _, last = posts_of(table, Format.BBCODE)
    paste(tab, f"{honest}\n{last}", "is not vouched for")
    expect(tab.locator("#matches :is(.good, .bad)")).to_have_count(0)
    for true, false in retypings.items():
        paste(tab, honest.replace(true, false), false)
        expect(tab.locator("#matches .bad")).to_contain_text("was changed")
        expect(tab.locator("#matches .good")).to_have_count(0)


def test_roll_that_was_edited_after_its_dice_is_shown_as_declared(tab, tmp_path):
    with Table(tmp_path / "ledger.db", "west-marches") as table:
        asked = table.play("roll push +force: I jump").seq
        eased = table.do("edit", event=table.play("dangers: Sharks").seq, text="Minnows").seq
        rolled = table.play("roll", 1, 2)
        assert PASSES in check(tab, exported(table.ledger))
        expect(tab.locator("#details")).not_to_contain_text("Edited rolls")
        table.do("edit", event=asked, text="I stay put")
        table.do("correct", event=eased, text="Back.")
        assert PASSES in check(tab, exported(table.ledger))
        expect(tab.locator("#details")).to_contain_text(f"Edited rolls#{rolled.seq - 1}.")
        paste(tab, played(rolled).receipt, "declared with “I jump”. It now has “I stay put”")
        paste(tab, played(rolled).post, "declared with “Minnows”. It now has “Sharks”")


def test_file_can_be_chosen_by_keyboard(tab, table):
    with tab.expect_file_chooser() as asked:
        tab.get_by_label("Receipt codes").focus()
        tab.keyboard.press("Shift+Tab")
        expect(tab.get_by_label("Export file")).to_be_focused()
        tab.keyboard.press("Enter")
    asked.value.set_files({"name": "e", "mimeType": "text/plain", "buffer": exported(table.ledger)})
    expect(tab.get_by_role("status").first).to_contain_text(PASSES)
