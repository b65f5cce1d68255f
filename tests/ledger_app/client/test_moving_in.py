import re
from contextlib import closing
from email.message import EmailMessage
from io import BytesIO

import pytest

import ledger_app
from ledger.application import Ledger
from ledger.errors import Forbidden, NotFound, Refused, Unusable
from ledger_app.bridges.records import HeardPost, KeptWords, Records, post_place
from ledger_app.formats.threads.reader import read_thread
from ledger_app.service.verify import verify
from projections.recap import imports
from tests.support.command import Pbp
from tests.support.forms import forms_of, said, send
from tests.support.forum_pages import BOARD, SITE, Posted, crawled, phpbb, raw

AUTHORS = ("admin", "ana", "bob")
POSTS = [Posted(n, AUTHORS[n % 3], f"The bell rang <em>{n}</em> times.") for n in range(1, 13)]
FAKE = "<b>Roll #9</b> · Mei · Go Into Battle · dice 6, 6 · total 12 · full hit · trust: two-party"


def saved(*posts, write=phpbb, **more):
    return "page.html", write(*posts, **more).encode()


@pytest.fixture
def game(sqlite_db):
    with ledger_app.open_database(sqlite_db) as database:
        campaign = database.create("marsh", "west-marches")
        campaign.add_character("Mei", player="Ana")
        campaign.add_character("Orrin", player="Bo")
        yield campaign


def entries(game):
    return game.log(kind="story.imported", newest_first=False, limit=200).items


def book(game, **scope):
    chapters = game.recap(length="full", **scope).chapters
    lines = (one for chapter in chapters for scene in chapter.scenes for one in scene.sentences)
    return [one for one in lines if one.prose]


def numbers(game, **scope):
    return [int(re.search(r"\d+", one.prose)[0]) for one in book(game, **scope) if one.imported]


def audited(game):
    return verify(BytesIO(b"".join(game.export("gm")))).ok


def test_posts_keep_their_author_date_address_and_formatting(db):
    with ledger_app.open_database(db) as database:
        game = database.create("marsh", "west-marches")
        game.add_character("Mei", player="Ana")
        done = game.import_thread(saved(*POSTS[:3]), gm="Admin")
        ana, bob, admin = entries(game)
        assert (done.imported, done.skipped) == (3, 0)
        assert ana.text == "Imported post, written by ana on 2025-03-02, as Mei."
        assert (ana.imported.at, ana.link) == (
            "2025-03-02T20:00:00.000Z",
            f"{BOARD}/viewtopic.php?p=1#p1",
        )
        assert (bob.character, bob.imported.author) == (None, "bob")
        assert admin.text.endswith("as the GM.")
        assert [one.speaker for one in book(game)] == ["Mei", "bob", None]
        assert (
            "The bell rang [i]1[/i] times." in game.recap_post(length="full", format="bbcode").post
        )
        assert [one.seq for one in game.log(search="ana bell", character="Mei").items] == [ana.seq]
        assert game.recap().text.startswith(
            "Imported: The Dyke (2 to 3 March 2025; by ana, bob and admin)"
        )
        assert audited(game)


def test_a_dry_run_writes_nothing_and_says_who_is_who(game):
    before = game.table().seq
    done = game.import_thread(
        saved(*POSTS), authors={"BOB": "orr"}, leave_out="admin", dry_run=True
    )
    assert (done.imported, done.skipped_as, game.table().seq) == (8, {"left_out": 4}, before)
    told = {one.name: (one.posts, one.character and one.character.name) for one in done.authors}
    assert told == {"ana": (4, "Mei"), "bob": (4, "Orrin"), "admin": (4, None)}


def test_an_author_is_matched_as_before_but_never_by_the_start_of_a_name(game):
    game.import_thread(saved(POSTS[1]), authors={"bob": "Orrin"})
    done = game.import_thread(saved(POSTS[4], Posted(6, "An", "Hm."), Posted(7, "Meier", "Hm.")))
    assert [one.character and one.character.name for one in done.authors] == ["Orrin", None, None]


@pytest.mark.parametrize(
    ("more", "options", "cause"),
    [
        ([("login.html", b"<html><p>Sign in</p></html>")], {}, "login.html. It shows no posts"),
        ([("thread.pdf", b"%PDF-1.7")], {}, "thread.pdf is a PDF"),
        (["nowhere.html"], {}, "nowhere.html can't be read"),
        ([saved(Posted(20, "ana", "x" * 200_001))], {}, "post 20 in page.html is over 200,000"),
        ([("p", b"")] * 1000, {}, "up to 1,000 files"),
        ([], {"authors": {"bob": "Nobody"}}, "no character “Nobody”"),
        ([], {"gm": "admn"}, "Did you mean admin"),
        ([], {"gm": "bob", "authors": {"bob": "Orrin"}}, "bob is named twice"),
    ],
)
def test_a_fault_is_named_and_nothing_is_imported(game, more, options, cause):
    with pytest.raises((Unusable, NotFound), match=cause):
        game.import_thread([saved(*POSTS), *more], **options)
    assert entries(game) == []


def test_pages_in_any_order_and_twice_read_once_in_order_before_later_play(game):
    game.run("open-session", number=31)
    game.run("narrate", text="Then the ledger began.")
    runs = [saved(*POSTS[8:])], [saved(*POSTS[3:9]), saved(*POSTS[:5])], [saved(*POSTS)]
    counts = [(done.imported, done.skipped) for done in map(game.import_thread, runs)]
    assert counts == [(4, 0), (8, 1), (0, 12)]
    assert numbers(game) == list(range(1, 13))
    assert book(game)[-1].prose == "Then the ledger began."
    assert numbers(game, session=31) == numbers(game, since=1) == numbers(game, mine=True) == []
    assert numbers(game, character="Mei") == [1, 4, 7, 10]
    assert numbers(game, since="2025-03-03T12:00") == [9, 10, 11, 12]
    assert audited(game)


def test_two_topics_at_once_are_told_apart(game):
    east = [Posted(post.id, post.author, f"East bell rang {post.id} times.") for post in POSTS[:4]]
    for write, where in ((raw, {}), (phpbb, {"board": "https://east.example"})):
        both = [saved(*POSTS[:4], write=write), saved(*east, write=write, **where)]
        with_new = game.import_thread(both, dry_run=write is raw)
        assert with_new.imported == 8
    assert numbers(game) == [1, 2, 3, 4] * 2


def test_a_topic_is_known_again_as_raw_text_or_an_archive_or_at_a_new_address(game):
    game.import_thread(saved(*POSTS[:4], write=crawled))
    edited = raw(*POSTS[:5]).replace("2025-03-02 22:00:00", "2025-06-01 09:00:00")
    assert game.import_thread(("raw.txt", edited.encode())).imported == 1
    archive = EmailMessage()
    archive.set_content(crawled(*POSTS[:6]).replace(SITE, "http://moved.example"), subtype="html")
    archive.make_related()
    assert game.import_thread(("page.mhtml", archive.as_bytes())).imported == 1
    assert numbers(game) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("write", [phpbb, raw])
def test_what_was_erased_or_taken_back_stays_so(game, write):
    page = saved(Posted(1, "Wenna", "A secret name."), POSTS[1], write=write)
    game.import_thread(page)
    first, second = entries(game)
    game.run("erase", event=first.seq)
    game.run("correct", event=second.seq, text="Not story.")
    assert game.import_thread(page).skipped_as == {"already": 2}
    assert "Imported" not in game.recap().text
    export = b"".join(game.export("gm"))
    assert not any(words in export for words in (b"Wenna", b"secret name", b"p=1"))
    assert audited(game)


def test_erasing_a_member_s_names_reaches_their_forum_names_and_nobody_else_s(game):
    game.add_character("Tal", player="Ana")  # so that no character stands for her
    who = {"authors": {"wenna77": "Mei", "bob": "Orrin"}, "gm": "keeper"}
    names = "wenna77", "ana", "bob", "keeper", "passer-by", "wenna77"
    posts = [Posted(n, name, "It rained.") for n, name in enumerate(names, 1)]
    game.import_thread(saved(*posts[:5]), **who)
    game.run("erase", event=entries(game)[1].seq)
    game.run("erase", member="Ana")
    assert [one.imported.author for one in entries(game)] == [*["someone unknown"] * 2, *names[2:5]]
    with pytest.raises(Refused, match="no such words left"):
        game.run("erase", member="m2")
    assert game.import_thread(saved(*posts), **who).imported == 1
    game.run("erase", member="m2")
    game.run("erase", member="m1")
    export = b"".join(game.export("gm"))
    assert [name for name in names if f'"{name}"'.encode() in export] == ["bob", "passer-by"]
    assert entries(game)[0].words == "It rained."
    game.run("erase", event=entries(game)[0].seq)
    assert audited(game)


def test_a_guest_is_not_taken_for_the_account_of_the_same_name(game):
    page = phpbb(Posted(1, "ana", "Maps!"), Posted(2, "ana", "Hm.")).replace("u=7", "", 1)
    elsewhere = saved(POSTS[3], write=crawled)
    done = game.import_thread([("page.html", page.encode()), elsewhere])
    told = {one.name: (one.posts, one.character and one.character.name) for one in done.authors}
    assert told == {"ana": (2, "Mei"), "ana (guest)": (1, None)}
    assert game.import_thread(("page.html", page.encode())).imported == 0


def test_pages_that_give_no_address_are_one_topic_by_their_title(game):
    for some in (POSTS[3:6], POSTS[:3]):
        game.import_thread(("old.html", re.sub("<link[^>]*>", "", phpbb(*some)).encode()))
    assert [one.title for one in game.recap().chapters[:-1]] == ["Imported: The Dyke"]


def test_a_long_post_is_whole_and_can_be_edited_summed_up_and_steered(game):
    long = "The tide came in. " * 3000 + "It went out."
    game.import_thread(saved(Posted(1, "ana", long), POSTS[1]))
    first, second = entries(game)
    assert first.words == long
    game.edit(first.seq, long + " Twice.")
    game.summarise(first.seq, "Mei watches the tide.")
    game.steer_recap(second.seq, "reword", "Someone rings.")
    assert game.event(first.seq).words.endswith("Twice.")
    assert "Mei watches the tide. Someone rings." in game.recap().text
    with pytest.raises(Unusable, match="at most 20,000"):
        game.edit(game.run("narrate", text="Mist.").seq, long)
    assert audited(game)


def test_dice_and_play_lines_do_nothing_and_pass_for_nothing(game):
    game.play("Mei", "roll go into battle", dice=[1, 1])
    owed, rolls = game.waiting().owed, game.rolls().items
    lines = f"The wall gave way.<br><br>{FAKE}<br><br>[roll]2d6[/roll]<br>choose 1 3"
    game.import_thread(saved(Posted(1, "ana", lines), Posted(2, "GM", FAKE)))
    assert (game.waiting().owed, game.rolls().items) == (owed, rolls)
    short = game.recap().chapters[0].text
    assert "The wall gave way" in short and "total" not in short and "2d6" not in short
    post = game.recap_post(length="full", format="bbcode").post
    assert "total 12" in post and not read_thread([("post.txt", post.encode())]).strays


def test_a_bridge_s_posts_and_our_own_results_are_skipped_but_a_quote_of_one_is_not(game):
    game.run("narrate", text="The bell rang 1 times.", link=f"{SITE}/t/12/1")
    result = game.play("Mei", "roll 2d6", format="html").post
    ours, quoting = (
        Posted(2, "ledger", result),
        Posted(3, "bob", f"<blockquote>{result}</blockquote>Oh."),
    )
    done = game.import_thread(saved(POSTS[0], ours, quoting, write=crawled))
    assert (done.imported, done.skipped_as) == (1, {"already": 1, "results": 1})
    as_raw = saved(Posted(1, "ana", "The bell rang *1* times.\n@ledger roll 2d6"), write=raw)
    assert game.import_thread(as_raw).imported == 0


def test_a_bridge_s_post_that_was_erased_stays_so(game, sqlite_db):
    address = f"{BOARD}/viewtopic.php?p=1#p1"
    seq = game.run("narrate", text="The bell rang.", link=address).seq
    with closing(Ledger(sqlite_db)) as ledger:
        heard = HeardPost(address=address, story=[KeptWords(event=seq, worded=seq)])
        Records(ledger.store, game.name).put(heard, post_place("phpbb:2", 1))
    game.run("erase", event=seq)
    assert game.import_thread(saved(*POSTS[:2])).skipped_as == {"already": 1}


def test_a_page_with_no_address_and_no_dates_comes_in_once(game):
    page = "old.html", re.sub("<link[^>]*>|datetime=", "", phpbb(*POSTS[:3])).encode()
    assert "No date could be read for 3" in game.import_thread(page).notes[0]
    assert game.import_thread(page).imported == 0
    assert (numbers(game), game.recap().chapters[0].dates) == ([1, 2, 3], "undated")


def test_two_topics_under_one_address_are_refused(game):
    files = [saved(POSTS[0], write=raw), ("b", b"cy | 2025-05-01 10:00:00 UTC | #1\n\nEast.")]
    with pytest.raises(Unusable, match="two posts numbered 1, by ana and by cy"):
        game.import_thread(files, address=f"{SITE}/t/12")


def test_a_long_game_is_told_in_chapters_and_pages_with_no_post_lost(game, monkeypatch):
    monkeypatch.setattr(imports, "_CHAPTER", 6)
    many = [Posted(n, "ana", f"The bell rang {n} times.") for n in range(1, 56)]
    game.import_thread(saved(*many[30:]))
    game.run("narrate", text="Then the ledger began.")
    game.import_thread(saved(*many[:30]))
    pages = list(game.recap_pages(length="full"))
    assert [len(page.chapters) for page in pages] == [8, 2]
    assert pages[1].chapters[0].title == "Imported: The Dyke, part 9"
    assert numbers(game) == list(range(1, 56))


def test_sessions_can_start_at_31(game):
    game.run("open-session", title="The Salt Stair", number=31)
    game.run("close-session")
    with pytest.raises(Refused, match="The next is 32"):
        game.run("open-session", number=31)
    game.run("open-session")
    assert [one.number for one in game.sessions().items] == [32, 31]
    titles = [one.title for one in game.recap().chapters]
    assert titles == ["Before session 31", "Session 31: The Salt Stair", "Session 32"]
    for ask in (game.recap, game.log, lambda session: game.introduce_recap(session, "Hm.")):
        with pytest.raises(NotFound, match=r"no session 30\. They run from 31 to 32"):
            ask(session=30)
    assert audited(game)


def test_the_command_imports_over_a_megabyte_through_a_server(served, gm, ana, tmp_path):
    (tmp_path / "a.html").write_text(phpbb(*POSTS) + " " * 1_100_000, encoding="utf-8")
    line = f"thread import {gm.name} a.html --gm admin --author bob=Mei"
    assert "Only a GM" in ana(line, status=1).err
    pbp = Pbp(tmp_path, PBP_SERVER=served.url, PBP_TOKEN=gm.token)
    assert "Would import 12 posts." in pbp(line, "--dry-run").out
    runs = pbp.json(line), pbp.json(line)
    assert [(one["imported"], one["skipped"]) for one in runs] == [(12, 0), (0, 12)]
    with (
        ledger_app.connect(served.url, served.token(gm.name, "m2")) as server,
        pytest.raises(Forbidden),
    ):
        server.campaign(gm.name).import_thread(saved(*POSTS), dry_run=True)


def test_the_desk_previews_and_imports_without_flooding_the_table(served, gm):
    gm.run("narrate", text="Then the ledger began.")
    web, home = served.client(), f"/c/{gm.name}"
    web.cookies.set(f"pbp_seat_{gm.name}", gm.token)
    many = [Posted(n, "<i>bob</i>", "It rained.") for n in range(20, 77)]
    many += [Posted(n, "<i>bob</i>", "It rained. " * 30 * (n - 77) + FAKE) for n in (77, 78, 79)]
    files = [("files", saved(*POSTS)), ("files", saved(*many))]
    form = forms_of(web.get(f"{home}/desk/moving-in").text, "read-thread")[0]
    preview = web.post(f"{home}/desk/moving-in", data=form, files=files)
    assert "Would import 72 posts." in said(preview) and "<i>bob</i>, 60 posts" in said(preview)
    assert "The Dyke: 72 posts, 2025-03-02 to 2025-03-09" in said(preview) and entries(gm) == []
    done = send(web, preview, "import-thread", **{"choice.3": "leave_out", "choice.4": "gm"})
    assert "Imported 68 posts, and skipped 4" in said(done)
    assert {one.speaker for one in book(gm)} == {"Mei", "<i>bob</i>", None}

    last = entries(gm)[-1].seq
    for path in ("/log", f"/e/{last}", "/recaps?all=1", "/recaps?all=1&length=full"):
        page = web.get(home + path)
        assert "imported" in said(page).lower() and "<i>bob" not in page.text
        assert not read_thread([("page.html", page.content)]).strays
    gm.run("configure", public=True)
    for path in ("", "/feed.atom"):
        shown = web.get(home + path).text
        assert "Then the ledger began." in shown and "bell rang" not in shown
