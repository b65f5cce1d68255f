"""The audit reads what the forum's reader sees. Mei's miss stands between two honest posts."""

import re
from io import BytesIO

import pytest

from ledger.errors import Unusable
from ledger_app.formats.posts import played
from ledger_app.service.verify import report_text, verify
from tests.support.exports import export_of
from tests.support.table import Table


class Game:
    def __init__(self, table):
        rolls = [table.play("roll go into battle", *d) for d in [(6, 6), (1, 2), (4, 4)]]
        self.export, self.seq, self.roll = export_of(table), rolls[1].seq, rolls[1].seq - 1
        self.posts = {
            format: [played(one, "table", format, "https://dice.example").post for one in rolls]
            for format in ("html", "bbcode", "discourse", "text")
        }

    def check(self, format, edit, around="{}"):
        first, miss, last = self.posts[format]
        posts = [first, edit(miss), last]
        text = "\n\n".join(posts)
        return verify(BytesIO(self.export), [("thread", around.replace("{}", text).encode())])

    def wrapped(self, format, wrapper, **more):
        return self.check(format, lambda post: wrapper.replace("{}", post), **more)

    def followed_by(self, format, words):
        words = words.replace("NN#", f"{self.roll}#"[-2::-1] + "#").replace("NN", str(self.roll))
        return self.check(format, lambda post: f"{post}\n\n{words}")


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    with Table(str(tmp_path_factory.mktemp("disguises") / "ledger.db")) as table:
        return Game(table)


def kinds(report):
    return [one.kind for one in report.thread.findings]


def styled(styles):
    return [("html", f'<div style="{css}">{{}}</div>') for css in styles.strip().split("\n")]


HIDING = [
    *styled("""
        font-size:1%
        font: 2px serif
        font-size:0
        color:transparent
        color:#FFF
        color:rgb(236 243 247)
        color:hsla(0,0%,0%,.05)
        color:oklch(0.97 0 0)
        color:navy;background:navy
        background-color:currentcolor;color:red
        DISPLAY : n\\6f ne !important; display:block
        visibility:hidden
        opacity:.04
        position:absolute;left:-9999px
        text-indent:-100em
        height:0;overflow:hidden
        clip-path:inset(50%)
        transform:scale(0)
        filter:blur(5px)
        text-decoration:underline line-through
    """),
    ("html", "<div hidden>{}</div>"),
    ("html", "<details><summary>Notes</summary>{}</details>"),
    ("html", '<div class="bbCodeSpoiler">{}</div>'),
    ("html", "<del>{}</del>"),
    ("html", '<font color="white">{}</font>'),
    ("html", '<div style="font-size:70%"><div style="font-size:70%">{}</div></div>'),
    ("bbcode", "[size=1]{}[/size]"),
    ("bbcode", "[size=50:1x2y3z]{}[/size:1x2y3z]"),
    ("bbcode", "[size=150]Hi[/size] [size=5]{}[/size]"),
    ("bbcode", "[color=transparent]{}"),
    ("bbcode", '[COLOR="#ECF3F7"]{}[/COLOR]'),
    ("bbcode", '[SPOILER="Notes"]{}[/SPOILER]'),
    ("bbcode", "[s]{}[/s]"),
    ("discourse", "<!-- {} -->"),
    ("discourse", '[details="Notes"]\n{}\n[/details]'),
    ("discourse", "<details>\n\n{}"),
    ("discourse", "<small>" * 5 + "{}" + "</small>" * 5),
    ("discourse", "||{}||"),
    ("text", "<!-- {} -->"),
]


@pytest.mark.parametrize(("format", "wrapper"), HIDING)
def test_a_hidden_post_is_reported_and_is_not_posted(game, format, wrapper):
    report = game.wrapped(format, wrapper)
    assert (kinds(report), report.unposted) == (["hidden"], [game.seq])
    assert "dice 1, 2" in report.thread.findings[0].reason


@pytest.mark.parametrize(
    "wrapper", ["<!-- {} -->", "<template>{}</template>", "<script>{}</script>"]
)
def test_what_is_no_text_of_the_page_is_not_posted(game, wrapper):
    assert game.wrapped("html", wrapper).unposted == [game.seq]


@pytest.mark.parametrize(
    ("format", "wrapper"),
    [
        ("html", '<img src="hit.png" alt="{}">'),
        ("html", '<a href="/x" title="{}">see</a>'),
        ("html", '<a href="/e/1?cp=x {}">see</a>'),
        ("html", '<span style="background:#222">{}</span>'),
        ("bbcode", "[url=https://a.example/ {}]see[/url]"),
        ("bbcode", "[img]{}[/img]"),
        ("discourse", "~~{}~~"),
        ("discourse", "![{}](hit.png)"),
        ("discourse", '[see](https://a.example "{}")'),
        ("discourse", "[see](<{}>)"),
        ("discourse", "[//]: # ({})"),
        ("discourse", "[{}]: https://a.example"),
        ("discourse", '<abbr title="{}">see</abbr>'),
        ("discourse", "``` {}\n```"),
    ],
)
def test_a_receipt_whose_result_is_out_of_sight_is_a_fault(game, format, wrapper):
    line = game.posts["text"][1].split("\n")[0]
    report = game.check(format, lambda post: wrapper.format(line) + "\n" + post.split("\n", 1)[1])
    assert not report.ok and "no-result" in kinds(report)


@pytest.mark.parametrize(
    ("format", "tiny"),
    [
        ("html", '<span style="font-size:1%">{}</span>'),
        ("bbcode", "[size=1][color=transparent]{}[/color][/size]"),
        ("discourse", "<!--{}-->"),
    ],
)
def test_a_decoy_is_compared_in_place_of_the_hidden_truth(game, format, tiny):
    def decoy(post):
        line, rest = post.split("\n", 1)
        false = line.replace("1, 2", "6, 5").replace(" #", f" {tiny.format('.')}#")
        return f"{false}{tiny.format(re.sub('</?p>', '', line))}\n{rest}"

    report = game.check(format, decoy)
    assert "The post says dice 6, 5, but the ledger has dice 1, 2." in report.faults[0].reason


@pytest.mark.parametrize(
    ("format", "old", "new"),
    [
        ("html", "dice 1", "dice <i hidden>1</i>6"),
        ("html", "total ", "total <b>1</b>"),
        ("html", "total ", 'total <font color="white">1</font>'),  # plain on a dark theme
        ("html", "dice 1", 'dice <img class="emoji" src="six.png" alt="1">'),
        ("html", "1, 2", '<bdo dir="rtl">1, 2</bdo>'),
        ("bbcode", "miss", "[size=1]miss[/size]"),
        ("bbcode", "1, 2", "\u202e1, 2\u202c"),
        ("discourse", "miss", "~~miss~~ full hit"),
    ],
)
def test_a_line_that_is_changed_in_one_place_is_a_fault(game, format, old, new):
    assert game.check(format, lambda post: post.replace(old, new, 1)).faults


def test_a_hidden_receipt_is_none(game):
    report = game.check("bbcode", lambda post: re.sub(r"\[url.*", r"[size=1]\g<0>[/size]", post))
    assert kinds(report) == ["no-receipt", "hidden"]


FAKE = "Roll #NN · Mei · Go Into Battle · dice 6, 6 · total 13 · full hit · trust: host"


@pytest.mark.parametrize(
    "fake",
    [
        FAKE.replace("#", ""),
        FAKE.replace("#", "＃").replace("o", "о").replace("6", "𝟔"),
        FAKE.replace("Roll", "RoII"),
        FAKE.replace("Roll", "ʀᴏʟʟ"),
        FAKE.replace("Roll", "Ro\u200d\u034fll"),
        *(FAKE.replace("·", separator) for separator in "∙|—-,\n"),
        FAKE.replace(" ·", ""),
        FAKE.split(" · trust")[0],
        "Roll NN: Mei, Go Into Battle. Dice: 6 and 6. Total: 13. Full hit! Trust: host",
        "Roll #NN · Mei · Go Into Battle · 6 + 6 + 1 = 13 · full hit",
        "\u202e" + FAKE[::-1],
    ],
)
def test_a_lookalike_of_a_roll_is_a_fault(game, fake):
    report = game.followed_by("html", fake)
    assert "dice 1, 2" in report.faults[0].reason


@pytest.mark.parametrize(
    ("format", "words"),
    [
        ("html", "Mei · Go Into Battle · dice 6, 5 · total 12 · full hit"),
        ("html", "<table><tr><td>Dice<td>6, 5<tr><td>Total<td>12<tr><td>Full hit</table>"),
        ("html", "Roll #NN: full hit."),
        ("html", f"<blockquote><cite>GM wrote:</cite>{FAKE.replace('#', '')}</blockquote>"),
        ("bbcode", f"[quote=GM]{FAKE.split(' · trust')[0]}[/quote]"),
        ("bbcode", f'[quote="{FAKE}"]So there.[/quote]'),
        ("bbcode", FAKE.replace("#NN", "999")),
        ("discourse", FAKE.replace("Roll", "&#82;o<b></b>ll").replace("total", "t&#111;tal")),
    ],
)
def test_other_lookalikes_are_reported(game, format, words):
    assert set(kinds(game.followed_by(format, words))) & {"no-receipt", "altered", "altered-quote"}


@pytest.mark.parametrize("mark", ["#", ""])
def test_an_old_hit_that_is_posted_again_without_its_receipt_is_reported(game, mark):
    hit = game.posts["bbcode"][0].split("\n")[0].replace("#", mark)
    assert kinds(game.followed_by("bbcode", hit)) == ["no-receipt"]


LEGIBLE = [
    *styled("""
        color:#800000;font-size:85%
        color:#FF8000;font-size:200%;line-height:116%
        color:#eee;background:#222
        background:#222
        color:var(--ink);font-size:9px;opacity:.8;margin-left:40px
        width:100%;max-height:400px;overflow:auto;letter-spacing:-0.01em
    """),
    ("html", "<details open><summary>Roll</summary>{}</details>"),
    ("html", "{}<textarea hidden>{}</textarea>"),
    ("html", '{}<div class="signature"><div style="font-size:50%">{}</div></div>'),
    ("html", '<noscript data-path="/t/marsh/7">{}</noscript>'),
    ("html", "</body></html>{}"),
    ("bbcode", "[size=85][color=#0000FF]{}[/color][/size]"),
    ("bbcode", "[SIZE=3]{}[/SIZE]"),
    ("bbcode", "My sword[s] [size=1]psst[/size] [spoiler]a secret[/spoiler] {}"),
    ("discourse", "~~Oops~~ a || b <!-- note --> ![map](map.png)\n\n{}\n\n||a secret||"),
    ("discourse", "<small>{}</small>"),
]


@pytest.mark.parametrize(("format", "wrapper"), LEGIBLE)
def test_a_post_that_is_styled_legibly_gives_no_warning(game, format, wrapper):
    report = game.wrapped(format, wrapper)
    assert (kinds(report), report.unposted) == ([], [])


@pytest.mark.parametrize(
    "theme",
    [
        '<body style="background:#111;color:#ddd">',
        "<style>a{color:red} html, body {background:#1b1b1b url(x.png)}</style>",
        '<html data-color-scheme="dark">',
        '<link rel="stylesheet" href="./styles/prosilver_dark/theme/stylesheet.css">',
    ],
)
def test_a_dark_theme_shows_white_and_hides_black(game, theme):
    white, black = (
        game.wrapped("html", f'<div style="color:{colour}">{{}}</div>', around=theme + "{}")
        for colour in ("white", "#181818")
    )
    assert (kinds(white), kinds(black)) == ([], ["hidden"])


@pytest.mark.parametrize(
    "href", ["//dark.example/a.css", "./The Dark Wood_files/a.css", "/highlight/github-dark.css"]
)
def test_other_dark_names_make_no_dark_theme(game, href):
    head = f'<link rel="stylesheet" href="{href}">'
    assert kinds(game.wrapped("html", '<font color="black">{}</font>', around=head + "{}")) == []


TALK = """I rolled a 9 last time, and roll #NN was worse.
Roll 2 dice and add Force: a total of 7 or more is a hit.
Roll #NN: a miss. Ouch!
Roll #NN (dice 1, 2) hurt.
I hope for dice 6, 6 next time — or a total 10 at least.
10+: full hit · 7-9: partial hit · 6-: miss
Re: post #12, a hit! Gold: 3 + 4 = 7.
-1 for Soaked (#18). In event #20 they showed 1 and 1. The result was 1, miss: 2d6 (1, 1) - 1 = 1.
Roll 3, then take damage 2.
Force +1 · Insight +2 · harm 3 · total 5 XP"""


@pytest.mark.parametrize("format", ["html", "bbcode"])
def test_talk_about_rolls_gives_no_warning(game, format):
    for words in TALK.split("\n"):
        assert kinds(game.followed_by(format, words)) == [], words


def test_a_report_that_is_pasted_into_the_thread_gives_no_warning(game):
    report = report_text(game.wrapped("bbcode", "[s]{}[/s]"), "bbcode")
    assert kinds(game.followed_by("bbcode", report)) == []


def test_a_page_that_is_nested_past_reading_is_refused(game):
    with pytest.raises(Unusable, match="nested too deeply"):
        game.wrapped("html", "<div>" * 5000 + "{}")
