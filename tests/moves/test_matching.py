import pytest

from moves.names import candidates, fold, suggest

MOVES = {
    "read-the-lay": "Read the Lay of the Land",
    "read": "Read",
    "rest": "Make Camp",
    "m7": "The Hunter's Mark",
}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Go Into  Battle ", "go-into_battle"),
        ("Méi", "MEI"),
        ("Me\u0301i", "méi"),
        ("go\u00a0in\u200bto–battle", "go into battle"),
        ("Hunter’s", "hunter's"),
        ("hunters", "hunter´s"),
        ("ＦＯＲＣＥ", "force"),
        ("Straße", "STRASSE"),
        ("Søren", "soren"),
        ("ΣΟΦΊΑ", "σοφια"),
        ("ｶﾞ", "ガ"),
    ],
)
def test_spellings_of_one_name_fold_alike(one, other):
    assert fold(one) == fold(other) != ""


@pytest.mark.parametrize(("one", "other"), [("か", "が"), ("कल", "काल"), ("美", "梅")])
def test_different_letters_stay_different(one, other):
    assert fold(one) != fold(other)


@pytest.mark.parametrize(
    ("word", "ids"),
    [
        ("READ", ["read"]),
        ("re", ["read-the-lay", "read", "rest"]),
        ("read the lay of", ["read-the-lay"]),
        ("make", ["rest"]),
        ("hunters", ["m7"]),
        ("the hunter’s mark", ["m7"]),
        ("the make camp", ["rest"]),
        ("land", []),
        (" - ", []),
    ],
)
def test_an_exact_name_wins_and_a_start_gives_all_that_share_it(word, ids):
    assert candidates(word, MOVES) == ids


def test_only_close_spellings_are_suggested():
    assert suggest("mkae camp", MOVES) == ["rest"]
    assert suggest("land", MOVES) == ["read-the-lay"]
    assert suggest("xyzzy", MOVES) == []
