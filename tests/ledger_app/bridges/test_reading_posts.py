import pytest

from ledger_app.bridges.forms import ThreadRef
from ledger_app.bridges.forums.post_text import read_post
from tests.support.table import Table


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with Table(tmp_path_factory.mktemp("reading") / "ledger.db") as table:
        yield table


@pytest.mark.parametrize(
    "raw",
    [
        "@ledger roll 2d6",
        "  @Ledger   roll 2d6  ",
        "@ledger, roll 2d6",
        "@ledger: roll 2d6\r\n",
        "@ledger\u00a0roll 2d6",
        "\ufeff@ledger roll 2d6",
        "**@ledger roll 2d6**",
        "**@ledger** roll 2d6",
        "@ledger `roll 2d6`",
        "- @ledger roll 2d6",
        "I leap.\r\n@ledger roll 2d6\r\nAnd hope.",
        "“Hold the gap!” @ledger roll 2d6",
        '[quote="bo, post:2, topic:7"]\n@ledger swap\n[/quote]\n@ledger roll 2d6',
        "> @ledger swap\n\n@ledger roll 2d6",
        "```\n@ledger swap\n```\n@ledger roll 2d6",
        '[details="Dice"]\n@ledger roll 2d6\n[/details]',
    ],
)
def test_a_play_line_is_found_however_it_is_typed(raw):
    assert read_post(raw, "ledger").lines == ["roll 2d6"]


@pytest.mark.parametrize(
    "raw",
    [
        "> @ledger roll 2d6",
        "> She said so.\n@ledger roll 2d6",
        "- > @ledger roll 2d6",
        "[QUOTE]\n@ledger roll 2d6\n[/QUOTE]",
        '[quote="a"]\n[quote="b"]\nx\n[/quote]\n@ledger roll 2d6\n[/quote]',
        '[quote="a"]\nType `[/quote]` to end it.\n\n@ledger roll 2d6\n[/quote]',
        "<blockquote>\n\n@ledger roll 2d6\n\n</blockquote>",
        "```text\n@ledger roll 2d6\n```",
        "~~~\n@ledger roll 2d6",
        "Like so:\n\n    @ledger roll 2d6",
        "[code]\n@ledger roll 2d6\n[/code]",
        "`@ledger roll 2d6`",
        "Type `this\n@ledger roll 2d6` to roll",
        "<!--\n\n@ledger roll 2d6\n\n-->",
        "Just type @ledger roll 2d6",
        "@ledgers roll 2d6",
        "@ledger.bot roll 2d6",
    ],
)
def test_quotes_code_and_talk_about_the_bridge_are_not_play_lines(raw):
    assert read_post(raw, "ledger").lines == []


def test_the_words_are_the_posters_own_with_their_formatting():
    raw = (
        "[quote]\nNot mine.\n[/quote]\nI **leap** from [the wall](/t/wall/3). ![map](upload://m.png)"
        "\n\n@ledger roll b\\[2d10\\]+2*3\n\nThen I run."
    )
    reading = read_post(raw, "ledger")
    assert reading.lines == ["roll b[2d10]+2*3"]
    assert reading.words == (
        "I **leap** from [the wall](/t/wall/3). ![map](upload://m.png)\n\nThen I run."
    )


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        ("*I leap.* @ledger roll 2d6", "*I leap.*"),
        ("I leap. **@ledger roll 2d6**", "I leap."),
        ("I leap.\r\n\r\n- @ledger roll 2d6\r\n\r\nI land.", "I leap.\n\nI land."),
        (
            "> A song.\n\nI ask @ledger nicely. @ledger roll 2d6",
            "> A song.\n\nI ask @ledger nicely.",
        ),
        (
            "[spoiler]Psst. @ledger roll 2d6[/spoiler]\n\nAloud.",
            "[spoiler]Psst.[/spoiler]\n\nAloud.",
        ),
        ("**@ledger roll 2d6**", ""),
        ("[b]@ledger roll 2d6[/b]", ""),
    ],
)
def test_only_the_play_line_is_cut_from_the_words(raw, words):
    reading = read_post(raw, "ledger")
    assert (reading.lines, reading.words) == (["roll 2d6"], words)


@pytest.mark.parametrize(
    ("raw", "lines"),
    [
        ("[roll]2d6+1[/roll]", ["roll 2d6+1"]),
        ("I swing [ROLL] 1d20 [/ROLL] and [roll]1d8[/roll].", ["roll 1d20", "roll 1d8"]),
        ("[roll=Climbing]2d6[/roll]", ["roll 2d6: Climbing"]),
        ("[roll]\ngo into battle +1\nI leap\n[/roll]", ["roll go into battle +1: I leap"]),
        ("[b][roll]roll [i]go into battle[/i][/roll][/b]", ["roll go into battle"]),
        ("[roll]ask around[/roll] [roll]ask 2[/roll]", ["roll ask around", "ask 2"]),
        ("[roll]as Mei roll 2d6[/roll] [roll]sheet[/roll]", ["as Mei roll 2d6", "sheet"]),
        ("[roll=1d20+5]Attack[/roll]", ["roll 1d20+5: Attack"]),
        ("[Roll] 2d6 [/ roll] [roll]1d4[\\roll]", ["roll 2d6", "roll 1d4"]),
        ("[roll]as Mei go into battle[/roll]", ["as Mei roll go into battle"]),
        ("/as Mei roll go\nas Mei /roll go", ["/as Mei roll go", "as Mei /roll go"]),
        ("Keep.\nswap.\nKeep: a ruin", ["Keep.", "swap."]),
        ("I leap. /roll 2d6", ["/roll 2d6"]),
        ("As I said, /roll 2d6 is how.\nType /roll 2d6", []),
        ("roll 2d6 :D\nroll 2d6 8-) :lol:\nroll 2d6 8)\nroll 2d6 🎲", ["roll 2d6"] * 4),
        ("roll (2d6 + 8)\nroll 2d6: I grin :D", ["roll (2d6 + 8)", "roll 2d6: I grin :D"]),
        ("@Dice Bot [roll]2d6[/roll]", ["roll 2d6"]),
        ("[color=#008000]@dice bot roll go[/color]", ["roll go"]),
        ("/roll go\n/sheet\n!choose 1", ["/roll go", "/sheet", "!choose 1"]),
        ("Roll Go Into Battle +1: I leap", ["Roll Go Into Battle +1: I leap"]),
        ("[list]\n[*]roll 2d6\n[*]Choose 1 and 3.\n[/list]", ["roll 2d6", "Choose 1 and 3."]),
        ("Swap\nAid Orrin: I hold the rope", ["Swap", "Aid Orrin: I hold the rope"]),
        ('[quote="Bo"]roll 2d6\n[/quote]roll 1d20', ["roll 1d20"]),
        ('[quote="Bo"][quote]x[/quote]\nroll 2d6\n[roll]1d4[/roll][/quote]', []),
        ("[quote]\n@Dice Bot roll 2d6\n[/quote]", []),
        ("[code]\n[/quote]\nroll 2d6\n[roll]1d4[/roll]\n[/code]", []),
        ("Type [code]/roll 2d6[/code] or [code][roll]2d6[/roll][/code].", []),
        ("Roll with it, she says.\nRoll 3 barrels down.\nUse the rope!\nAsk around.", []),
        ("Keep going.\nPass.\nAnswer: a shadow\nChoose one.\nAid comes late.", []),
        ("Fate is cruel.\nHarm none.\nAdvance slowly.\nSay nothing.\nOOC: sorry!", []),
        ("As Mei rolls over, roll 2d6 barrels.\nHelp!\n/me shrugs\n[roll]2d6", []),
    ],
)
def test_on_a_board_a_line_is_tagged_marked_or_unmistakable(table, raw, lines):
    assert read_post(raw, "Dice Bot", "bbcode", table.view()).lines == lines


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        ("I swing [roll]1d20[/roll] at it.", "I swing at it."),
        ("[i]Now.[/i]\n\n[b]roll 2d6[/b]\n\n<!-- and so", "[i]Now.[/i]\n\n<!-- and so"),
        ("[color=red]Run!\nroll 2d6[/color]", "[color=red]Run!\n[/color]"),
        ('[quote="The Warden"]Who goes?\nroll 2d6[/quote]\nI do.', None),
        ("A long thought.\nSee pbp-5-aaaaaaaaaaaaaaaaaaaa for why.", None),
        ("It reads:\n[quote]Come [b]alone[/b].[/quote]", None),
        ("[code]#..#\n\n\n\n#  #[/code]", None),
        ("[size=85][b]roll 2d6[/b][/size]", ""),
    ],
)
def test_a_boards_words_keep_their_formatting(table, raw, words):
    kept = read_post(raw, "Ledger", "bbcode", table.view()).words
    assert kept == (raw if words is None else words)


@pytest.mark.parametrize(
    "typed",
    [
        42,
        " 42 ",
        "https://forum.example.org/t/the-dyke/42",
        "https://forum.example.org/t/the-dyke/42/17?u=ana",
        "https://forum.example.org/t/3-roads/42",
        "https://forum.example.org/t/42/17",
        "https://chat.example.org/channels/9/42",
    ],
)
def test_a_thread_is_named_by_its_id_or_its_address(typed):
    assert ThreadRef(platform="discourse", thread=typed).thread == "42"


@pytest.mark.parametrize(
    ("raw", "line"),
    [
        ("I swing. [roll]1d20+5 to hit[/roll]", "roll 1d20+5 to hit"),
        ("[dice=Attack]1d20+5 vs 15, 1d8[/dice]", "roll 1d20+5 vs 15, 1d8: Attack"),
        ("[dice=6#4d6kh3]Scores[/dice]", "roll 6#4d6kh3: Scores"),
        ("I creep.\n!r 2d6 sneaking", "!r 2d6 sneaking"),
        ("I creep. /r 2d6", "/r 2d6"),
        ("I creep.\n2d6+1 # sneaking", "2d6+1 # sneaking"),
        ("roll +force", "roll +force"),
        ("2d6 goblins come out.", None),
        ("2d6: wolves", None),
        ("d6", None),
        ("- 2d6", None),
        ("Roll 1d20 and tell me what you get.", None),
        ("/r/rpg has a thread on it.", None),
        ("Roll for it.", None),
    ],
)
def test_dice_are_rolled_as_other_rollers_take_them_but_never_from_prose(table, raw, line):
    assert read_post(raw, "ledger", table=table.view()).lines == [line] * bool(line)
