"""A game whose players format their posts and quote each other, saved in every way."""

import re
from io import BytesIO

import pytest

from ledger_app.formats.markup import Format
from ledger_app.formats.posts import played
from ledger_app.service.verify import report_text, verify
from tests.support.exports import export_of
from tests.support.posts import views
from tests.support.table import Table

BBCODE = """[color=yellow]"Stand aside,"[/color] she says. [color=white]Softly.[/color]
[i]Nineteen years[/i], and [s]two[/s] [size=1]three[/size] [u]keys[/u]. ((a 2d6 roll :) sorry))

[spoiler=Her plan][list=1][*]the gate[*]the [ispoiler]bell[/ispoiler][/list][/spoiler]
See the [url=https://a.example/map#12]hidden door[/url]. [color=#0000FF]She leaps"""
MARKDOWN = """> Who goes there?
- A friend, she says. ||- A lie.|| It was ~~not~~ ||true||.

* * *

[details="Dice"]
Last time I had dice 1, 2, total 3: a miss.
[/details]

**OOC:** away until Monday, @Sam"""


def post_of(written, format):
    return played(written, "table", format, "https://dice.example")


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    with Table(str(tmp_path_factory.mktemp("formatted") / "ledger.db")) as table:

        def roll(words, markup, *faces):
            line = f"roll go into battle: {words}"
            return table.do("play", character="Mei", line=line, faces=faces, markup=markup)

        written = [roll(BBCODE, "bbcode", 1, 2), roll(MARKDOWN, "markdown", 1, 3)]
        earlier = {format: post_of(written[0], format).post for format in Format}
        trimmed = re.search(r"dice 1, 2.*miss", earlier["text"])[0]
        for words, markup in [
            (f"[quote=Mei post_id=1 time=2]{earlier['bbcode']}[/quote]Again!", "bbcode"),
            (f'[quote="mei, post:1"]\n{earlier["discourse"]}\n[/quote]\nAgain!', "markdown"),
            (re.sub("(?m)^", "> ", earlier["text"]) + "\nAgain!", "markdown"),
            (f"[spoiler][quote]{trimmed}[/quote][/spoiler]Again!", "bbcode"),
        ]:
            written.append(roll(words, markup, 2, 2))
        posts = {format: [post_of(one, format).post for one in written] for format in Format}
        return export_of(table), posts


@pytest.mark.parametrize("format", Format)
def test_honest_formatted_thread_gives_no_warning(game, format):
    export, posts = game
    assert not any("(imitation)" in post for post in posts[format])
    for way, text in views("\n\n".join(posts[format]), format).items():
        report = verify(BytesIO(export), [("thread", text.encode())])
        assert (report.thread.findings, report.unposted) == ([], []), way
        assert report.thread.results == len(posts[format])
        assert report_text(report).split("\n")[0].endswith("The thread agrees with them.")


@pytest.mark.parametrize("format", Format)
def test_result_changed_under_formatted_prose_is_a_fault(game, format):
    export, posts = game
    thread = "\n\n".join(posts[format]).replace("dice 1, 3", "dice 6, 3")
    report = verify(BytesIO(export), [("thread", thread.encode())])
    assert [one.kind for one in report.thread.findings if one.fault] == ["altered"]
