import re

import pytest

from moves.packs.loader import load
from moves.packs.rulebook import Rulebook

MARCHES, SHADOW = Rulebook(load("west-marches")), Rulebook(load("hope-and-shadow"))


@pytest.mark.parametrize(
    ("move", "stat", "verb", "picks", "listed"),
    [
        ("go-into-battle", "force", "choose", [3, 2, 0], 5),
        ("push-through-danger", "force", "choose", [0, 1, 0], 3),
        ("read-the-lay-of-the-land", "insight", "ask", [3, 1, 1], 6),
        ("notice-something-unusual", "insight", "ask", [2, 1, 1], 5),
    ],
)
def test_the_basic_moves_give_the_picks_of_the_rules(move, stat, verb, picks, listed):
    rule = MARCHES.moves[move]
    outcomes = [rule.outcome_of(outcome) for outcome in ("full", "partial", "miss")]
    assert (rule.move.stat, rule.common) == (stat, True)
    assert [getattr(outcome, verb) for outcome in outcomes] == picks
    assert len(rule.options_of(outcomes[1])) == listed


def test_the_first_two_battle_options_change_harm_by_one():
    changes = [(o.dealt, o.taken) for o in MARCHES.moves["go-into-battle"].move.options]
    assert changes == [(1, 0), (0, -1), (0, 0), (0, 0), (0, 0)]


def test_acting_on_answers_is_claimed_and_comes_only_on_a_hit():
    rule = MARCHES.moves["read-the-lay-of-the-land"]
    hit = rule.outcome_of("partial")
    assert (hit.ongoing, hit.claim, hit.until) == (1, "answers", "session")
    assert rule.outcome_of("miss").ongoing == 0


@pytest.mark.parametrize("playbook", ["pilgrim", "hollowed", "oathsmith", "mapmaker"])
def test_each_playbook_has_a_spell_an_item_and_a_ritual(playbook):
    kinds = {rule.move.kind for rule in MARCHES.moves.values() if rule.move.playbook == playbook}
    assert kinds >= {"spell", "item", "ritual"}


@pytest.mark.parametrize(
    "rule", [*MARCHES.moves.values(), *SHADOW.moves.values()], ids=lambda rule: rule.id
)
def test_everything_that_can_happen_has_a_recap_that_fits_any_character(rule):
    move = rule.move
    outcomes = map(rule.outcome_of, rule.engine.outcomes) if rule.rolled else move.on.values()
    for told in (move, *outcomes, *move.options, *move.questions, *move.spends):
        assert re.fullmatch(r"[a-z].*[^.]", told.recap)
        assert not re.search(r"\b(you|your|he|his|him|she|her|they|their)\b", told.recap)
