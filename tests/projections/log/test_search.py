"""Search through the index finds what reading the whole log would, and reads little of it."""

import re
from collections import defaultdict

import pytest

from ledger.domain.story.imports import ImportPosts, OldPost
from ledger.domain.story.narration import Narrate
from ledger.persistence.search_index import SearchIndex
from moves.names import fold
from projections.log import candidates, log, search
from projections.log.stock_words import is_stock
from tests.support.every_event import play_every_event, rolled
from tests.support.table import ANA, BO, GM, Table
from tests.support.told_words import words_in_events, words_in_the_code


@pytest.fixture
def table(db):
    with Table(db) as table:
        yield table


def found(table, typed, audience="table", at=None, **filters):
    page = log(table.view(audience, at), search=typed, newest_first=False, **filters)
    assert page.next is None
    return [one.seq for one in page.items]


def post(table, text, **fields):
    return table.do("narrate", text=text, **fields).seq


def pages(view, typed):
    """Each page's events and cursor."""
    seen, cursor = [], None
    while cursor or not seen:
        page = log(view, search=typed, limit=1, cursor=cursor)
        seen.append(([one.seq for one in page.items], cursor := page.next))
    return seen


@pytest.fixture
def told(monkeypatch):
    """The events that searches have put into words."""
    seqs, tell = [], search.tell

    def counted(context, event):
        seqs.append(event.seq)
        return tell(context, event)

    monkeypatch.setattr(search, "tell", counted)
    return seqs


POSTS = {
    "The Café of Brøndby smelt of smoke.": ["CAFE", "brondby", "brøn", "ndb", '"cafe of bron"'],
    "灯台の下で古い鐘が鳴った。": ["鐘", "古い", "台の下で古い鐘"],
    "ระฆังเก่าดังขึ้น": ["เก่า"],
    "Старый КОЛОКОЛ молчит.": ["колокол", "Стар"],
    "[size=150]Q[/size]uagmires, un[i]think[/i]able": ["quagmire", "unthinkable"],
    "O’Hara's half-elf owes 4417 pennies": ["ohara's", "half elf", "4417", "O'HARA owes"],
    'zig* NEAR(zag) OR "x" & !y:* \\ \'; DROP --': ["zig*", "NEAR(zag)", "zag OR", "!y:* drop"],
}


def test_words_are_found_however_they_are_typed(table):
    seqs = [post(table, text, markup="bbcode") for text in POSTS]
    for seq, searches in zip(seqs, POSTS.values(), strict=True):
        assert {typed: found(table, typed) for typed in searches} == {t: [seq] for t in searches}
    for typed in ('"smoke smelt"', "cafe колокол", "smo*", "鐘台", "cafe\0", "zzzz OR cafe"):
        assert found(table, typed) == [], typed


def test_a_long_post_is_found_across_the_pieces_of_its_index(table):
    signs = "".join(chr(0x4E00 + at % 50) for at in range(19_995)) + "古い鐘が鳴った灯台の下"
    old = OldPost(topic="0" * 16, number=1, author="Ana", text=f"{signs} omphalos")
    seq = table.ledger.execute("game", GM, ImportPosts(posts=[old])).seq
    assert found(table, "omphalos") == found(table, signs[-12:]) == [seq]


def test_a_number_finds_its_event_its_roll_and_what_mentions_it(table):
    roll = rolled(table, "roll 2d6", 3, 4)
    post(table, f"Not #{roll}0.")
    mention = post(table, f"As in #{roll}, then.")
    ruling = table.do("ruling", roll=roll, verdict="void", text="Cocked.").seq
    assert found(table, f"#{roll}") == [roll, roll + 1, mention, ruling]
    assert found(table, f"#{roll} cocked") == [ruling]
    assert found(table, "#" + "9" * 30) == []


def test_edits_corrections_and_renames_are_followed(table):
    seq = post(table, "A heron lands.", character="Orrin")
    edit = table.do("edit", event=seq, text="A bittern lands.").seq
    assert (found(table, "heron"), found(table, "bittern")) == ([], [seq])
    assert (found(table, "heron", at=seq), found(table, "bittern", at=seq)) == ([seq], [])
    table.do("correct", event=edit, text="A slip.")
    assert (found(table, "heron"), found(table, "bittern")) == ([seq], [])

    as_orrin = found(table, "orrin")
    renamed = table.do("rename", character="Orrin", name="Ulfric").seq
    assert (found(table, "orrin"), found(table, "Ulfric")) == ([], [*as_orrin, renamed])
    assert found(table, "orrin", at=renamed - 1) == as_orrin
    assert found(table, "ulfric heron", character="Ulfric", kind="story") == [seq]
    assert found(table, "heron", character="Mei") == []


def test_a_secret_is_found_by_its_audience_and_by_all_once_opened(table):
    note, whisper = post(table, "The abbot lies.", secret=True), post(table, "Abbot!", to="Ana")
    readers = ("gm", ANA, BO, "table")
    assert [found(table, "abbot", one) for one in readers] == [[note, whisper], [whisper], [], []]
    opening = table.do("open-secret", event=note).seq
    assert found(table, "abbot") == [note, opening]
    assert found(table, "abbot", at=opening - 1) == []


def test_pages_are_the_same_whatever_the_secrets_say(db, monkeypatch):
    monkeypatch.setattr(candidates, "MOST_PARTS", 4)
    seen = []
    for name, secret in (("one", "Abbot"), ("other", "Prior")):
        with Table(db, name=name) as table:
            for turn in range(3):
                post(table, "The abbot sings." if turn else "Sings the abbot.")
                post(table, f"The {secret} sings.", secret=True)
                table.do("add-npc", name=f"{secret} {turn}", hidden=True)
                table.do("add-region", name=f"{secret}'s Cell {turn}", hidden=True)
            view = table.view(ANA)
            seen.append([pages(view, one) for one in ("abbot", '"abbot sings"', "prior")])
            assert len(view.search_index().parts_with("abbot", 100)) == 3
    assert seen[0] == seen[1]
    assert [len(one) for one in seen[0]] == [3, 2, 1]


def test_a_search_reads_only_what_may_match(table, told, monkeypatch):
    table.do("add-npc", name="Grendel", hp=3, tags=["slimy"])
    foe, old = table.state.seq, post(table, "An astrolabe.")
    with table.ledger.batch("game") as turn:
        for count in range(150):
            turn.run(Narrate(text=f"Rain falls on day {count}."))
    read, bodies = [], SearchIndex.bodies

    def counted(index, seqs):
        read.extend(found := bodies(index, seqs))
        return found

    assert found(table, "warm") == []  # what a campaign keeps in memory is made once
    told.clear()
    monkeypatch.setattr(SearchIndex, "bodies", counted)
    assert found(table, "zzzz") == found(table, "rain zzzz") == told == read == []
    assert found(table, "astrolabe") == told == read == [old]
    for typed in ("grendel", "slimy"):
        told.clear()
        assert found(table, typed, "gm") == [foe]
        assert len(told) <= 3


def test_a_page_of_names_goes_on_where_its_stretch_ended(sqlite_db, monkeypatch):
    with Table(sqlite_db) as table:
        for count in range(30):
            post(table, "Rain.", character="Mei" if count % 13 else "Orrin")
        whole = found(table, "orrin")
        monkeypatch.setattr(candidates, "_EVENTS_A_STRETCH", 3)
        assert [seq for seqs, _ in pages(table.view(), "orrin") for seq in seqs] == whole[::-1]
        assert len(whole) == 4


def test_every_word_of_every_entry_leads_to_it(sqlite_db):
    with play_every_event(sqlite_db) as table:
        view, where = table.view("gm"), defaultdict(set)
        for one in log(view, limit=500).items:
            words = "" if one.type == "text.edited" else one.words
            said = " ".join([one.text, words, *one.details, *(c.text for c in one.changes)])
            for word in re.findall(r"[^\W\d]+|#\d+", fold(said)):
                where[word].add(one.seq)
        narrowed = 0
        for word, seqs in where.items():
            if leads := candidates.candidates_for(view, view.search_index(), [word]):
                narrowed += 1
                assert seqs <= set(leads.between(0, view.seq, False)[0]), word
        assert narrowed > 200


def test_the_stock_words_are_all_listed():
    """Add any that this names to projections/log/stock_words.py."""
    assert sorted(one for one in words_in_the_code() | words_in_events() if not is_stock(one)) == []
