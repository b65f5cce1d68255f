from moves.model import Pack
from moves.packs.difference import difference

LEAP = {"name": "Leap", "stat": "force", "options": ["Drop it"], "on": {"partial": {"choose": 1}}}


def house(**moves):
    return Pack(id="house", extends="west-marches", moves=moves)


def test_a_new_pack_says_what_it_brings():
    assert difference(None, house(leap=LEAP)) == [
        "Added the pack house, which extends west-marches.",
        "Added the move Leap.",
    ]


def test_the_same_pack_has_no_difference():
    assert difference(house(leap=LEAP), house(leap=LEAP)) == []


def test_each_change_is_a_sentence():
    changed = LEAP | {
        "stat": "insight",
        "options": ["Drop it", "Fall"],
        "on": {"partial": {"choose": 2}},
    }
    old = house(leap=LEAP, bell={"name": "Bell", "kind": "item"})
    assert difference(old, house(leap=changed, hex={"name": "Hex", "kind": "spell"})) == [
        'Leap: stat is now "insight" (was "force").',
        'Leap: option 2 is now "Fall".',
        "Leap: on partial, choose is now 2 (was 1).",
        "Added the spell Hex.",
        "Removed the item Bell.",
    ]


def test_other_dice_and_bounds_are_told():
    old, new = (
        Pack(id="x", dice={"roll": roll, "tiers": [{"id": "win", "at_least": bound}]})
        for roll, bound in (("2d6", 7), ("2d10", 11))
    )
    assert difference(old, new) == [
        'x: dice roll is now "2d10" (was "2d6").',
        "x: dice tier 1 at least is now 11 (was 7).",
    ]


def test_a_change_deep_in_a_long_text_is_quoted():
    old, new = (house(leap=LEAP | {"text": "word " * 200 + end}) for end in ("fall", "fly"))
    (sentence,) = difference(old, new)
    assert 'fly" (was' in sentence
    assert 'fall").' in sentence
