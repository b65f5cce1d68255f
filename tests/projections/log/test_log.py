import pytest

from ledger.domain.catalogue import EVENTS
from ledger.errors import NotFound, Unusable
from projections import pages
from projections.log import KINDS, entry, log
from tests.support.every_event import last, play_every_event, rolled
from tests.support.table import ANA, BO, Table


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    with play_every_event(str(tmp_path_factory.mktemp("log") / "ledger.db")) as table:
        yield table


@pytest.fixture
def table(sqlite_db):
    with Table(sqlite_db) as table:
        yield table


def whole(view, limit=500, **filters):
    entries, cursor = [], None
    while True:
        page = log(view, cursor=cursor, limit=limit, **filters)
        entries += page.items
        if (cursor := page.next) is None:
            return entries


@pytest.mark.parametrize("audience", ["gm", "table", ANA])
def test_every_type_of_event_has_a_sentence(played, audience):
    entries = whole(played.view(audience))
    assert {one.type for one in entries} == set(EVENTS) - {"rules.revised"}
    for one in entries:
        assert one.text[0].isupper() and one.text.rstrip("”")[-1] in ".?"
        assert "None" not in one.text and "unknown" not in one.text
        assert one.type not in one.text, "its group has no sentence for it"


def test_every_type_of_event_is_in_one_group():
    assert sorted(one for types in KINDS.values() for one in types) == sorted(EVENTS)


def test_each_event_can_be_told_as_of_itself(played):
    for seq in range(1, played.state.seq + 1):
        then = entry(played.view("table", seq), seq)
        assert (then.seq, then.corrected_by, then.voided_by) == (seq, None, None)
        assert "SECRET" not in then.model_dump_json()


@pytest.mark.parametrize("audience", ["table", ANA, BO])
def test_no_secret_is_told_or_found(played, audience):
    view = played.view(audience)
    assert not any("SECRET" in one.model_dump_json() for one in whole(view))
    assert whole(view, search="secret vault") == []
    assert len(whole(played.view("gm"), search="secret vault")) == 1


def test_secrets_of_one_type_read_alike(played):
    shapes = {}
    for one in whole(played.view(ANA)):
        if one.sealed:
            shapes.setdefault(one.type, set()).add(one.model_dump_json(exclude={"seq", "at"}))
    assert {"lore.added", "lore.retired", "clock.ticked", "name.changed"} <= shapes.keys()
    assert all(len(alike) == 1 for alike in shapes.values())


@pytest.mark.parametrize("about", [{"region": "r1"}, {"character": "Mei"}])
def test_a_filter_does_not_tell_what_a_secret_is_about(played, about):
    assert not any(one.sealed for one in whole(played.view(ANA), **about))
    assert any(one.secret for one in whole(played.view("gm"), **about))


def test_correcting_a_secret_does_not_tell_where_it_was(table):
    table.do("add-region", name="Marsh")
    table.do("add-lore", region="Marsh", kind="secret", text="Hollow.")
    table.do("correct", event=table.state.seq, text="A slip.")
    view = table.view(ANA)
    assert entry(view, view.seq).region is None
    assert [one.type for one in whole(view, region="Marsh")] == ["region.added"]


def test_a_whisper_is_read_by_its_hearer_alone_until_it_is_opened(table):
    table.do("narrate", text="Bo is a spy.", to="Ana")
    seq = table.state.seq
    assert entry(table.view(ANA), seq).words == "Bo is a spy."
    assert entry(table.view(BO), seq).sealed
    table.do("open-secret", event=seq)
    assert entry(table.view(BO), seq).words == "Bo is a spy."
    assert entry(table.view(BO, seq), seq).sealed


def test_a_roll_says_its_dice_total_outcome_and_trust(table):
    roll = rolled(table, "roll go into battle +1: I leap", 4, 3)
    declared, fell = entry(table.view(), roll), entry(table.view(), roll + 1)
    assert (declared.text, declared.words) == ("Mei declared Go Into Battle +force +1.", "I leap")
    assert fell.text == "Mei rolled Go Into Battle: [4, 3] +1, total 8, partial hit (entered dice)."
    assert (fell.roll, fell.dice.total, fell.dice.outcome) == (roll, 8, "partial")


def test_a_gm_who_rolls_is_named_for_whoever_played_the_character_then(table):
    by_gm = rolled(table, "roll 2d6", 4, 3)
    by_ana = rolled(table, "roll 2d6", actor=ANA)
    table.do("assign-player", character="Mei", player="Bo")
    assert entry(table.view(), by_gm).by == "GM, for Ana"
    assert entry(table.view(), by_ana).by == "Ana"


def test_what_was_voided_or_corrected_stays_in_sight(table):
    roll = rolled(table, "roll go into battle", 4, 3)
    table.play("choose 4")
    table.do("ruling", roll=roll, verdict="void", text="Wrong thread.")
    fell, chose = (entry(table.view("gm"), seq) for seq in (roll + 1, roll + 2))
    assert fell.voided_by == chose.corrected_by == table.state.seq
    assert "total 7" in fell.text and "Gain ground" in chose.text
    assert not fell.may_rule and not chose.may_correct


def test_words_may_be_erased_by_their_author_or_a_gm_once(table):
    table.do("narrate", actor=ANA, text="My address.")
    seq = table.state.seq
    may = [entry(table.view(who), seq).may_erase for who in (ANA, "gm", BO, "table")]
    assert may == [True, True, False, False]
    table.do("erase", actor=ANA, event=seq)
    after = entry(table.view(ANA), seq)
    assert (after.words, after.erased, after.may_erase) == ("[erased]", True, False)
    assert whole(table.view("gm"), search="address") == []


def test_only_a_web_address_becomes_a_link(table):
    for link, shown in (("https://forum.example/t/1", True), ("javascript:alert(1)", False)):
        table.do("narrate", text="Rain.", link=link)
        assert entry(table.view(), table.state.seq).link == (link if shown else None)


def test_a_change_of_rules_tells_its_difference(table):
    table.do("write-move", move={"name": "Whistle", "text": "Dogs come."})
    table.do("write-move", move={"name": "Whistle", "text": "Wolves come."})
    (told,) = entry(table.view(), last(table, "rules.loaded")).details
    assert "Wolves come." in told and "Dogs come." in told


@pytest.mark.parametrize("typed", ["cafe", "CAFÉ", "cafe\u0301", " bells\u00a0 Café "])
def test_search_folds_case_accents_and_spaces(played, typed):
    found = whole(played.view(), search=typed)
    assert [one.type for one in found] == ["suggestion.reviewed", "lore.suggested"]


@pytest.mark.parametrize("newest_first", [True, False])
@pytest.mark.parametrize("limit", [1, 7])
def test_pages_of_filters_hold_each_match_once(played, limit, newest_first):
    view = played.view()
    everything = whole(view, newest_first=newest_first)

    def seqs(**filters):
        return [one.seq for one in whole(view, limit, newest_first=newest_first, **filters)]

    assert seqs(after=100) == [one.seq for one in everything if one.seq > 100]
    assert seqs(kind="Story") == [one.seq for one in everything if one.kind == "story"]
    by_bo = [one.seq for one in everything if one.actor.id == BO]
    assert seqs(member="bo", character="orrin") == by_bo
    assert seqs(member="bo", session=1, expedition="first", kind="rolls") == [
        last(played, "option.chosen")
    ]


def test_a_page_looks_at_a_bounded_stretch(played):
    view, seen = played.view(), []
    events, cursor = pages.page_of_events(view, [[None]], seen.append, limit=4, scan=20)
    assert (events, len(seen), cursor) == ([], 20, view.seq - 19)


@pytest.mark.parametrize(
    ("filters", "error"),
    [
        ({"kind": "dances"}, NotFound),
        ({"session": 9}, NotFound),
        ({"expedition": "e9"}, NotFound),
        ({"region": "r3"}, NotFound),
        ({"limit": 0}, Unusable),
        ({"cursor": -1}, Unusable),
        ({"search": "x" * 201}, Unusable),
    ],
)
def test_a_filter_that_means_nothing_is_refused(played, filters, error):
    with pytest.raises(error) as raised:
        log(played.view(), **filters)
    assert "SECRET" not in str(raised.value)
