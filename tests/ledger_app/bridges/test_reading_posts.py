import pytest

from ledger_app.bridges.discourse.post_text import read_post
from ledger_app.bridges.forms import ThreadRef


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


def test_words_past_the_ledgers_limit_are_cut():
    assert len(read_post("word " * 6000, "ledger").words) == 20_000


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
