"""Home and the page of an event: news, receipts, previews, secrets and hostile words."""

import re
from html import unescape

import pytest

from ledger.proof.receipts import receipt_token
from ledger_app.demo import play_samples
from ledger_app.formats.posts import receipt
from ledger_app.web.pages.environment import rule_text
from tests.support.pages import submit

HOSTILE = '"><img src=x onerror=alert(1)></textarea><script>alert(1)</script>{{7*7}}'


def previewed(html):
    tags = re.findall(r'<meta property="og:(\w+)" content="([^"]*)"', html)
    return {name: unescape(content) for name, content in tags}


def test_home_tells_what_happened_since_the_last_visit(game):
    ana = game.client()
    game.do("narrate", text="The old news.")
    game.do("narrate", "m2", text="I wait.")
    game.do("narrate", text="The bell rings.")
    game.do("narrate", text="Only you hear it.", to="Ana")
    for _ in range(2):  # a reload is the same visit
        home = ana.get(game.home).text
        assert home.index("Waiting on you") < home.index("Since your last visit")
        assert "The bell rings." in home and "Only you hear it." in home
        assert "The old news." not in home

    cookie = f"pbp_seen_{game.name}"
    an_hour_on = re.sub(r"\d+$", lambda at: str(int(at[0]) - 3600), ana.cookies[cookie])
    ana.cookies.set(cookie, an_hour_on, domain="127.0.0.1")
    game.do("narrate", text="The flood comes.")
    home = ana.get(game.home).text
    assert "The flood comes." in home and "The bell rings." not in home


def test_a_receipt_is_checked_and_said_in_plain_words(game, new_game):
    seq = game.do("roll", character="Mei", move="go-into-battle")
    ours, other, ana = receipt(game.chronicle, seq), new_game(), game.client()
    signer = game.chronicle.signer
    for at, token, said in [
        (seq, ours.token, f"<code>{ours.code}</code>"),
        (seq, ours.token[:-9], "can’t be read"),
        (seq - 1, ours.token, "for another event"),
        (5, receipt(other.chronicle, 5).token, "did not sign"),
        (seq, receipt_token(signer.sign(seq, bytes(32))), "has been rewritten"),
        (seq + 5, receipt_token(signer.sign(seq + 5, bytes(32))), "Events are missing"),
    ]:
        assert said in ana.get(f"{game.home}/e/{at}?cp={token}").text


def test_a_link_preview_shows_only_what_the_table_sees(new_game):
    game = new_game(public=True)
    seen = game.do("roll", character="Mei", move="go-into-battle", faces=[4, 4], text="I leap")
    tags = previewed(game.client(None).get(f"{game.home}/e/{seen}").text)
    assert tags["title"] == "Mei rolled Go Into Battle: 8, partial hit."
    assert "I leap" in tags["description"] and "entered" in tags["description"]
    assert tags["image"] == f"{game.site.url}{game.home}/e/{seen}/card.png"

    hidden = game.do("roll-hidden", formula="d20", text="An ambush")
    whisper = game.do("narrate", text="An ambush", to="Ana")
    for seq in (hidden, whisper):
        html = game.client("m1").get(f"{game.home}/e/{seq}").text
        assert "An ambush" in html
        assert not re.search("ambush|d20|Ana", " ".join(previewed(html).values()))


def test_a_hidden_roll_is_its_rollers_and_the_gms_until_it_is_opened(new_game):
    game = new_game(public=True)
    typed = {"formula": "3d17", "text": "I palm the key", "hidden": ["false", "true"]}
    mine = submit(game.client(), f"{game.home}/play", "roll", **typed)
    assert "I palm the key" in mine.text
    assert "palm" not in re.search(r'id="post-1".*?</textarea>', mine.text, re.DOTALL)[0]
    seq = game.chronicle.state.seq
    bo, gm = game.client("m3"), game.client("m1")
    for path in ("", f"/e/{seq}", f"/e/{seq - 1}", f"/request/{seq}", f"?done=1-{seq}"):
        for reader, lens in ((bo, {}), (game.client(None), {}), (gm, {"as": "m3"})):
            url = reader.base_url.join(game.home + path).copy_merge_params(lens)
            answer = reader.get(url, follow_redirects=True)
            assert answer.status_code == 200 and not re.search(r"palm|\b3?d17\b", answer.text)
    assert bo.get(f"{game.home}/e/{seq}?as=m2").status_code == 403
    submit(gm, f"{game.home}/e/{seq}", "open-secret")
    assert "I palm the key" in bo.get(f"{game.home}/e/{seq}").text


def test_a_dispute_and_its_ruling_stay_in_sight_and_words_can_be_erased(game):
    seq = game.do("roll", character="Mei", move="go-into-battle", faces=[3, 3])
    ana, path = game.client(), f"{game.home}/e/{seq}"
    disputed = submit(ana, path, "dispute", text="I had the high ground")
    assert ">disputed<" in disputed.text
    game.do("ruling", roll=seq, verdict="correct", modifier=1, text="So you did")
    html = ana.get(path).text
    assert "7, partial hit" in html and "<s>6, miss</s>" in html and "Choose 2" in html
    erased = submit(ana, f"{path}/erase", "erase", only="text")
    assert "Done." in erased.text and "high ground" not in erased.text


def test_a_packs_text_may_mark_a_play_line_and_nothing_else():
    shown = rule_text("<b>Type</b> `roll <x>`")
    assert ">&lt;b&gt;Type&lt;/b&gt; <code>roll &lt;x&gt;</code></p>" in shown


def test_hostile_words_stay_words(new_game):
    game = new_game("hope-and-shadow", gear=[{"name": HOSTILE, "max_damage": 6}])
    game.do("configure", title=HOSTILE)
    game.do("rename", character="c1", name=HOSTILE)
    game.do("rename", member="m2", name=HOSTILE)
    rolled = game.do("roll", character="c1", move="attack", text=HOSTILE)
    game.do("dispute", "m2", roll=rolled, text=HOSTILE)
    asked = game.do("request-roll", character="c1", move="attack", text=HOSTILE + "W" * 300)
    page = game.open()
    for path in ("", "/play", f"/request/{asked}", f"/e/{rolled}", f"/e/{asked}"):
        page.goto(game.home + path)
        assert HOSTILE in page.inner_text("main")
        assert page.locator("img, script:not([src])").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path


@pytest.mark.parametrize(
    ("path", "status", "advice"),
    [
        ("/e/0", 404, "They run from 1 to"),
        ("/e/" + "9" * 40, 404, "Check it for a slip"),
        ("?at=soon", 422, "2026-03-02"),
        ("/play/juggle", 404, "Pick one from their list"),
        ("/play?character=%00", 404, "Mei"),
    ],
)
def test_an_error_page_says_what_to_do(game, path, status, advice):
    answer = game.client().get(game.home + path)
    assert (answer.status_code, advice in answer.text) == (status, True)


def test_every_kind_of_event_in_the_samples_has_a_page(site):
    for sample in play_samples(site.ledger):
        chronicle = site.ledger.campaign(sample.name)
        one_of_each = {event.type: event.seq for event in chronicle.stream()}
        paths = ["", *(f"/e/{seq}" for seq in one_of_each.values())]
        paths += [f"/request/{seq}" for seq in chronicle.state.requests]
        for member in ("m1", None):
            client = site.client(sample.name, member)
            failed = [p for p in paths if client.get(f"/c/{sample.name}{p}").status_code != 200]
            assert not failed
