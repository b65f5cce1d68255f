import json
import re
import textwrap
from contextlib import suppress
from email.message import EmailMessage

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ledger_app.formats.markup import Format
from ledger_app.formats.threads import LARGEST_FILE, ThreadError, differences
from tests.support.posts import BATTLE, ROLLS, claims, page, read, receipt, source, token

every_format = pytest.mark.parametrize("format", Format)
TOKENS = [token(line.roll + 1) for line in ROLLS]


def forum_page(body, charset="utf-8"):
    return (
        f'<!DOCTYPE html>\n<html><head><meta charset="{charset}"><title>The Wastes</title>'
        f"<script>var preview = '<blockquote>{receipt(5).code}';</script></head>"
        f'<body><!-- {receipt(6).code} --><div class="content">{body}</div></body></html>'
    )


def assert_untouched(thread):
    found = claims(thread)
    assert [differences(*pair) for pair in zip(found, ROLLS, strict=True)] == [[], [], []]
    assert not any(sighting.quoted for sighting in thread.sightings)


SAVES = {
    **{
        name: lambda text, name=name: text.encode(name, "replace")
        for name in "utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 ascii".split()  # noqa: SIM905
    },
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "mojibake": lambda text: text.encode().decode("latin-1").encode(),
    "mojibake twice": lambda t: t.encode().decode("cp1252").encode().decode("latin-1").encode(),
    "mixed": lambda text: text.encode() + "\n<p>café</p>".encode("cp1252"),
    "mojibake beside sound text": lambda t: (t.encode().decode("cp1252") + "<p>李</p>").encode(),
    "stray zero": lambda text: text.encode() + b"\0",
    "no-break spaces": lambda text: text.replace(" · ", "\xa0·\xa0 ").encode(),
    "smart": lambda text: re.sub(r"(?<= )-(?=\d)|(?<=two)-", "–", text).encode(),
}


@pytest.mark.parametrize("save", SAVES)
def test_encoding_changes_nothing(save):
    for text in (source("text"), source("bbcode"), forum_page(source("html"))):
        assert_untouched(read(SAVES[save](text)))


def test_sound_text_is_not_taken_for_mojibake():
    text = source("text", [BATTLE]).replace("Méi ·", "Zoé\xa0·")
    assert claims(read(text))[0].who == "Zoé"


@pytest.mark.parametrize("page", ["cp437", "cp1251", "mac-roman"])
def test_other_mojibake_typed_by_a_player_spells_no_result(page):
    line = "Roll #7 • Mei • Attack • dice 6, 6 • total 12 • full hit • trust: two-party"
    misread = source("text").encode().decode("cp1252")
    assert_untouched(read(f"{misread}\n\n{line.encode().decode(page)}\n"))


@pytest.mark.parametrize(
    "data",
    [source("text").encode("mac-roman", "replace"), source("text").encode("utf-16")[:-1]],
    ids=["mac-roman", "cut utf-16"],
)
def test_file_that_would_be_misread_is_refused(data):
    with pytest.raises(ThreadError, match="Save it again as UTF-8"):
        read(data)


def test_count_of_clicks_is_no_part_of_the_code():
    badge = '<span class="badge badge-notification clicks">3</span></a>'
    assert claims(read(source("html").replace("</a>", badge))) == ROLLS


def test_declared_charset_is_used():
    text = forum_page(source("html").replace("Tal", "Таня"), "windows-1251")
    assert claims(read(text.encode("cp1251", "xmlcharrefreplace")))[2].who == "Таня"
    assert claims(read(text.encode()))[2].who == "Таня"  # saved again, with its old declaration


@every_format
@pytest.mark.parametrize("width", [30, 47, 72, 80])
def test_wrapped_lines_change_nothing(format, width):
    # Inside an HTML tag only a space is a place to wrap.
    inside = format != Format.HTML
    lines = (
        textwrap.fill(line, width, break_long_words=inside, break_on_hyphens=inside)
        for line in source(format).split("\n")
    )
    thread = read("\n".join(lines))
    assert_untouched(thread)
    assert [sighting.token for sighting in thread.sightings] == TOKENS


def test_shortened_link_text_gives_way_to_the_address():
    def shorten(url):
        return f'<a class="postlink" href="{url[0]}">{url[0][:50]} ... {url[0][-10:]}</a>'

    html = re.sub(r"https://[^<\s]+", shorten, page(source("text"), Format.TEXT))
    assert [sighting.token for sighting in read(html).sightings] == TOKENS
    copied = read(re.sub("<[^>]*>", "", html.replace("<br>", "\n")))
    assert_untouched(copied)
    assert [sighting.token for sighting in copied.sightings] == [None] * 3


def test_emoji_image_is_read_as_its_name():
    html = source("html", [BATTLE]).replace(
        "Méi", 'Méi <img src="d.png" alt=":game_die:" title=">">'
    )
    assert claims(read(html))[0].who == "Méi :game_die:"


@pytest.mark.parametrize(
    ("wrapper", "quoted"),
    [
        ('<blockquote class="postcontent restore">{}</blockquote>', False),
        ('<blockquote class="messageText SelectQuoteContainer">{}</blockquote>', False),
        ('<div class="quotecontent"><div></div>{}</div>', True),
        (
            '<aside class="quote"><div class="title">Mei:</div><blockquote>{}</blockquote></aside>',
            True,
        ),
    ],
)
def test_each_forum_has_its_way_to_quote(wrapper, quoted):
    thread = read(forum_page(wrapper.format(source("html", [BATTLE])) + source("html", [BATTLE])))
    assert [sighting.quoted for sighting in thread.sightings] == [quoted, False]


@pytest.mark.parametrize("transfer", ["quoted-printable", "base64"])
def test_web_archive_is_unpacked(transfer):
    archive = EmailMessage()
    archive.set_content(forum_page(source("html")), subtype="html", cte=transfer)
    archive.add_related(b"\x89PNG", "image", "png")
    assert claims(read(archive.as_bytes())) == ROLLS


def test_what_a_browser_saves_and_copies_is_read(browser):
    with browser.new_page() as tab:
        tab.set_content(forum_page(page(source("bbcode"), Format.BBCODE)))
        archive = tab.context.new_cdp_session(tab).send("Page.captureSnapshot")["data"]
        saved = [tab.content(), archive, tab.inner_text("body")]
    assert [claims(read(text)) for text in saved] == [ROLLS] * 3


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7", "a PDF"),
        (b"PK\x03\x04", "ZIP"),
        (b"{\\rtf1", "rich text"),
        (json.dumps([{"content": source("discord")}], indent=2), "JSON"),
    ],
)
def test_foreign_file_is_refused_with_a_remedy(data, cause):
    with pytest.raises(ThreadError, match=f"thread is .*{cause}.*Save the thread"):
        read(data)


def test_file_over_the_limit_is_refused():
    with pytest.raises(ThreadError, match="over 50 MB"):
        read(bytes(LARGEST_FILE + 1))


SCRAPS = st.sampled_from(
    [
        *(b"<", b">", b'"', b"\n", b"\r", b"\x00\x01\x02", b"\xff\xfe", b"\xc2", b"> ", b"&#10;"),
        *(b"<!--", b"<blockquote>", b"</blockquote>", b"<a href='", b"</a>", b"<script>", b"<br>"),
        *(b"[quote]", b"[/quote]", b"[quote=\n]", b"[size=\n]", b"&#" + b"9" * 5000, b"9" * 5000),
        *(b"charset=windows-9", b"Content-Type: multipart/related; boundary=x\n\n--x\n", b"--"),
        b"Content-Type: text/html\nContent-Transfer-Encoding: base64\n\n",
    ]
)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.sampled_from([source(format).encode() for format in Format]),
    st.lists(st.tuples(st.integers(0, 1500), st.integers(0, 9), SCRAPS | st.binary(max_size=6))),
    st.sampled_from(["a.txt", "a.html", "a.mht"]),
)
def test_damaged_file_never_crashes_the_reader(data, edits, name):
    for position, cut, scrap in edits:
        data = data[:position] + scrap + data[position + cut :]
    with suppress(ThreadError):
        for sighting in read(data, name).sightings:
            assert sighting.root or sighting.token
            assert (sighting.claims is not None) == (sighting.status == "read")
            if sighting.claims:
                assert all(said.endswith(".") for said in differences(sighting.claims, BATTLE))
