"""Every reading page, for each audience."""

import re
from html import unescape

import pytest

from tests.support.every_event import last
from tests.support.table import ANA, BO, GM

PAGES = [
    "/characters",
    "/characters/new",
    "/characters/new?playbook=pilgrim",
    "/characters/new?plain=1",
    "/characters/c1",
    "/characters/c2",
    "/characters/c3",
    "/characters/c1/causes?entry=track:xp",
    "/characters/c1/causes?entry=playbook",
    "/characters/c1/rolls",
    "/characters/c1/advances",
    "/characters/c1/playbook",
    "/characters/c1/playbook?to=pilgrim",
    "/characters/c1/card",
    "/world",
    "/regions/r1",
    "/regions/r2",
    "/log",
    "/log?order=oldest",
    "/log?kind=world",
    "/log?region=r1&character=c1",
    "/recaps",
    "/recaps?all=1",
    "/recaps?session=1",
    "/recaps?expedition=e1",
    "/dice",
    "/me",
]
HOSTILE = "\"><script>alert(1)</script><b x='{{7*7}}"


def fetched(client, path):
    answer = client.get(path)
    assert answer.status_code == 200, (path, answer.text[-1500:])
    return answer.text


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def with_query(path, query):
    return f"{path}{'&' if '?' in path else '?'}{query}"


@pytest.mark.parametrize(("member", "query"), [(None, ""), (ANA, ""), (GM, f"as={BO}")])
def test_no_secret_reaches_a_player(site, member, query):
    client = site.client("game", member)
    for path in PAGES:
        html = fetched(client, with_query(f"/c/game{path}", query))
        # Bo wrote one himself, in a private field.
        assert "SECRET" not in (html.replace("SECRET debt", "") if query else html), path
    assert client.get(f"/c/game/regions/r3?{query}").status_code == 404
    assert "Nothing matches" in fetched(client, f"/c/game/log?search=secret+vault&{query}")


def test_the_gm_sees_secrets_on_pages_but_never_in_a_post(site):
    client = site.client("game", GM)
    seen = {path: fetched(client, f"/c/game{path}") for path in [*PAGES, "/regions/r3"]}
    for secret in ("SECRET vault", "SECRET clock", "SECRET end", "SECRET road", "SECRET note"):
        assert secret in seen["/regions/r1"] + seen["/log?region=r1&character=c1"]
    assert "SECRET country" in seen["/world"]
    for path, html in seen.items():
        assert "SECRET" not in "".join(re.findall(r"readonly.*?</textarea>", html, re.S)), path


def test_the_past_is_shown_with_no_form_that_could_change_it(site):
    client = site.client("game", GM)
    before = site.ledger.campaign("game").events("type:playbook.changed")[0].seq - 1
    for path in PAGES:
        html = fetched(client, with_query(f"/c/game{path}", f"at={before}"))
        assert "This is the past" in html, path
        assert '<fieldset class="fields">' not in html, path
    assert "Pilgrim" in fetched(client, f"/c/game/characters?at={before}")
    assert "Pilgrim" not in fetched(client, "/c/game/characters")


def test_a_sheet_from_before_its_character_says_when_they_came(site):
    answer = site.client().get("/c/game/characters/c1?at=5")
    assert answer.status_code == 404
    assert "Mei had not joined the story by then" in answer.text


def test_a_hidden_region_changes_nothing_on_the_players_map(site, fresh):
    def drawn():
        html = fetched(site.client(fresh.name, ANA), f"{fresh.home}/world")
        # Above the heading is the count of events, which the log gives too.
        return re.search(r"<h1>.*</main>", html, re.S)[0]

    for name in ("Fen", "Moor", "Tor"):
        fresh.do("add-region", name=name)
    fresh.do("add-lore", region="Fen", kind="route", to="Moor", name="A track")
    before = drawn()
    fresh.do("add-region", name="Vault", hidden=True)
    fresh.do("add-lore", region="Fen", kind="route", to="Vault", name="A stair")
    fresh.do("add-lore", region="Fen", kind="route", to="Tor", name="A tunnel", secret=True)
    assert drawn() == before
    assert 'class="road unseen"' in fetched(site.client(fresh.name, GM), f"{fresh.home}/world")


def test_users_text_stays_text(site, fresh):
    for subject in ({"character": "c1"}, {"member": ANA}):
        fresh.do("rename", name=HOSTILE, **subject)
    fresh.do("create-character", name=HOSTILE + "3", description=HOSTILE)
    fresh.do("add-region", name=HOSTILE, description=HOSTILE)
    fresh.do("add-region", name=HOSTILE + "2")
    fresh.do("add-lore", region="r1", kind="route", to="r2", name=HOSTILE, text=HOSTILE)
    fresh.do("add-clock", region="r1", name=HOSTILE, consequence=HOSTILE)
    fresh.do("open-session", title=HOSTILE)
    fresh.do("start-expedition", party=["c1"], destination="r1", name=HOSTILE)
    fresh.do("gain-gear", character="c1", name=HOSTILE, text=HOSTILE)
    fresh.do("gain-condition", character="c1", condition=HOSTILE)
    fresh.do("grant-bonus", character="c1", amount=1, text=HOSTILE)
    fresh.play(f"roll ask around: {HOSTILE}", 1, 1, who="c1")
    client = site.client(fresh.name, GM)
    for path in PAGES:
        html = fetched(client, fresh.home + path)
        assert "<script>alert" not in html and "<b x" not in html, path
    assert HOSTILE in words(fetched(client, f"{fresh.home}/world"))
    searched = client.get(f"{fresh.home}/log", params={"search": HOSTILE, "session": HOSTILE})
    assert searched.status_code == 422
    assert "<script>alert" not in searched.text


def test_causes_are_paged_back_to_the_first(site, fresh):
    for _ in range(30):
        fresh.do("adjust-track", character="Mei", track="xp", by=1)
    client = site.client(fresh.name, ANA)
    first = fetched(client, f"{fresh.home}/characters/c1/causes?entry=track:xp")
    second = fetched(client, unescape(re.search(r'rel="next" href="([^"]*)', first)[1]))
    values = re.findall(r"Became </span>(\d+)", first + second)
    assert values == [str(value) for value in range(30, -1, -1)]


def test_a_filter_that_names_nothing_keeps_the_search(site):
    answer = site.client().get("/c/game/log?character=Nobody&search=flood")
    assert answer.status_code == 404
    assert 'value="flood"' in answer.text
    assert "Mei" in re.search(r'role="alert">(.*?)</p>', answer.text)[1]


def test_a_recap_since_my_last_post_links_each_line_to_its_event(site, fresh):
    fresh.do("narrate", actor=ANA, text="I lie down.")
    fresh.do("narrate", text="Bells ring in the night.")
    html = fetched(site.client(fresh.name, ANA), f"{fresh.home}/recaps?mine=1")
    assert re.search(f'/e/{last(fresh, "story.narrated")}"[^>]*>[^<]*Bells ring', html)
    assert "I lie down" not in html


@pytest.mark.parametrize(
    ("since", "heading"),
    [("%2340", "event #40"), ("2020-03-02", "2 March 2020"), ("2020-03-02t19:04z", "2 March 2020")],
)
def test_a_recap_says_where_it_starts(site, since, heading):
    assert f"<h1>Since {heading}</h1>" in fetched(site.client(), f"/c/game/recaps?since={since}")


def test_an_empty_campaign_says_what_to_do_next(site):
    site.ledger.create("empty", ["hope-and-shadow"])
    client = site.client("empty", GM)
    for path, advice in {
        "characters": "Make the first character",
        "world": "Add a region in broad strokes",
        "recaps?all=1": "Nothing has happened yet",
        "dice": "No dice have fallen yet",
    }.items():
        assert advice in fetched(client, f"/c/empty/{path}")
