from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ledger_app.formats.forums.bbcode import bbcode_of
from projections.prose import Prose

LONG = "https://maps.example/a/very/long/way/to/the/glass/marsh/and/back?north=1&east=2"


@pytest.mark.parametrize(
    ("html", "source"),
    [
        ("One.<br>\nTwo.<br>\n<br>\nThree.", "One.\nTwo.\n\nThree."),
        ("<p>One\n two.</p>\n<p>Three.</p>", "One two.\n\nThree."),
        ('<strong class="text-strong">a <em>b</em></strong> c', "[b]a [i]b[/i][/b] c"),
        ('<span style="text-decoration: underline">a</span> <del>b</del>', "[u]a[/u] [s]b[/s]"),
        ('<span style="color: rgb(184, 49, 47)">Hold</span>', "[color=rgb(184,49,47)]Hold[/color]"),
        ('<span style="font-size:1%;line-height:normal">hm</span>', "[size=1]hm[/size]"),
        ("<ul>\n<li>a</li>\n<li>\n<p>b</p>\n</li></ul>c", "[list]\n[*]a\n[*]b\n[/list]\nc"),
        ('<ol style="list-style-type:lower-alpha"><li>a</li></ol>', "[list=a]\n[*]a\n[/list]"),
        (
            f'<a href="{escape(LONG)}">{LONG[:39]} ... {escape(LONG[-10:])}</a>',
            f"[url]{LONG}[/url]",
        ),
        ('<a href="https://a.example/x[1]">map</a>', "[url=https://a.example/x%5B1%5D]map[/url]"),
        ('<a href="javascript:alert(1)">map</a>', "map"),
        ('<img src="https://a.example/m.png" alt="Image">', "[img]https://a.example/m.png[/img]"),
        ('<img src="./The Dyke_files/m.png">', "(image)"),
        ('Hm <img class="smilies" alt=":)"> <img class="emoji smilies" alt="🎲">', "Hm :) 🎲"),
        ("<details><summary>Map</summary>North</details>", '[spoiler="Map"]North[/spoiler]'),
        ('It was <span class="spoiler">Wen</span>.', "It was [ispoiler]Wen[/ispoiler]."),
        (
            "<table><tr><th>Who</th><th>HP</th></tr><tr><td>Mei</td><td>3</td></tr></table>",
            "[b]Who[/b] | [b]HP[/b]\nMei | 3",
        ),
        (
            "<blockquote><div><cite>Old Tom wrote:</cite>Run.</div></blockquote>No.",
            '[quote="Old Tom"]\nRun.\n[/quote]\nNo.',
        ),
        (
            '<div class="codebox"><p>Code: <a href="#">Select all</a></p>'
            "<pre><code>[b]a[/b]\n  [roll]2d6[/roll]</code></pre></div>",
            "[code][b]a[/b]\n  [roll]2d6[/roll][/code]",
        ),
        (
            '<div class="inline-attachment"><dl class="file"><dt><img src="https://a.example/m">'
            "</dt><dd><em>The dyke</em></dd><dd>map.gif (408 Bytes) Viewed 3 times</dd></dl></div>",
            "[img]https://a.example/m[/img]\n[i]The dyke[/i]",
        ),
        ("I leap. [roll]2d6+1[/roll] [ooc]Late.[/ooc]",) * 2,
        ("<script>alert(1)</script>&lt;b&gt;", "<b>"),
        ("", ""),
    ],
)
def test_a_body_becomes_the_bbcode_that_would_show_it(html, source):
    assert bbcode_of(html) == source


def test_a_link_on_the_board_is_completed_and_loses_the_reader_s_session():
    html = f'<a href="./download/file.php?id=3&amp;sid={"a" * 32}">map</a>'
    assert bbcode_of(html, "https://b.example/forum/") == (
        "[url=https://b.example/forum/download/file.php?id=3]map[/url]"
    )


PIECES = '[ ] [/ b quote code plain noparse url=https://a.example * = " || x [b] [/quote] [/plain]'


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES.split(), " "]), min_size=1, max_size=9))
def test_text_that_looks_like_a_tag_stays_text(pieces):
    html = "a" + "".join(f"<span>{escape(piece)}</span>" for piece in pieces) + "z"
    assert Prose(bbcode_of(html), "bbcode") == " ".join(f"a{''.join(pieces)}z".split())


def test_a_post_that_is_nested_very_deep_keeps_its_words():
    assert "deep" in bbcode_of("<b><i>" * 600 + "deep" + "</i></b>" * 600)
