"""Random play in every kind of game. PBP_RANDOM_RUNS=500 makes it search for longer."""

import os
from unittest.mock import patch

import pytest
from hypothesis import Phase, settings

from ledger.core import revisions
from moves.importers import import_files
from moves.packs.loader import dumps, loads
from tests.support import foundry_pbta, sworn
from tests.support.foe_oracle import check_foes
from tests.support.guilds import GUILDS
from tests.support.random_play import DEBT_DECK, FIGHT_DECK, GAMES, RandomPlay
from tests.support.second_chances import HEROES
from tests.support.social import GANG, HEARTS
from tests.support.wishes import Wishes

TestRandomPlay = RandomPlay.TestCase
# A run is long, so a failure is shown as it was found, without shrinking.
TestRandomPlay.settings = settings(
    max_examples=int(os.environ.get("PBP_RANDOM_RUNS", "8")),
    stateful_step_count=50,
    phases=[Phase.generate],
)


@pytest.mark.parametrize("seed", range(int(os.environ.get("PBP_RANDOM_RUNS", "3"))))
def test_no_debt_is_lost_in_a_campaign_begun_under_revision_1(seed):
    play = RandomPlay()
    play.deck = DEBT_DECK
    with patch.object(revisions, "CURRENT", 1):
        play.sit_down(GAMES[seed % 3 == 2], seed)
        for _ in range(10):
            play.send_commands(seed)
    for _ in range(30):
        play.send_commands(seed)
    play.restart()
    play.teardown()


@pytest.mark.parametrize("seed", range(int(os.environ.get("PBP_RANDOM_RUNS", "4"))))
def test_fights_add_up_and_no_hidden_foe_leaks(seed):
    play = RandomPlay()
    play.deck = FIGHT_DECK
    play.sit_down(GAMES[seed % 2], seed)
    for step in range(40):
        play.send_commands(f"{seed} {step}")
        check_foes(play.table, play.events)
    assert any(one.kind == "down" for event in play.events for one in event.data.sheet_changes())
    play.restart()
    play.teardown()


class AnyGamesWishes(Wishes):
    """Any move or table, with whatever it is made for, on or with."""

    def wish(self):
        moves = self.rules.moves
        usable = [key for key, rule in moves.items() if rule.common or key in self.sheet.moves]
        owed = [due.move for due in self.sheet.dues.values() if due.move]
        amending = [key for key in usable if moves[key].amends]
        key = self.any(
            self.pick(usable, usable, usable, owed, amending, self.rules.tables) or usable
        )
        if (rule := moves.get(key)) is None:
            return self.mine(move=key)
        move, altering = rule.move, [one for one in self.rules.alterations_of(key) if one in usable]
        wish = self.mine(
            move=key,
            stat=self.any(rule.offered_stats) if rule.offered_stats else None,
            using=self.maybe([self.any(altering)], 0.3 * bool(altering)),
            target=self.maybe(self.any(self.state.characters), 0.05 + move.needs_target),
            against=self.maybe(self.foe(), bool(self.state.npcs) * (0.1 + 0.7 * rule.violent)),
            difficulty=12 if rule.system.engine == "target-number" and rule.rolled else None,
        )
        if move.opens and self.maybe(True, 0.6):
            ranks = self.rules.progress[kind := self.any(move.progress, move.progress[0])].ranks
            return wish | {"progress": self.word(), "kind": kind, "rank": self.any(ranks, None)}
        return wish | {"progress": self.a_track()} if move.progress else wish

    def faces(self):
        return None

    def roll(self):
        dice = [due.dice for due in self.sheet.dues.values() if due.dice]
        return self.mine(formula=dice[0].formula) if dice else super().roll()


def as_loaded(imported):
    return loads(dumps(imported.pack))


OTHER_GAMES = {
    "pools": lambda: ["forged-in-the-dark"],
    "d20": lambda: ["d20", GUILDS],
    "crews": lambda: [HEARTS, GANG],
    "amendments": lambda: [HEROES],
    "datasworn": lambda: as_loaded(sworn.imported()),
    "pbta": lambda: as_loaded(import_files(foundry_pbta.uploads(foundry_pbta.young_heroes()))),
}
OTHER_DECK = [
    *("make-choice", "adjust-tie", "add-crew", "join-crew", "start-progress", "mark-progress"),
    *("rank-progress", "end-progress", "adjust-track", "gain-condition", "clear-condition"),
    *("add-npc", "reveal-npc", "gain-move", "narrate", "let-go", "erase", "roll-hidden"),
    *("open-session", "close-session", "request-roll", "close-roll", "spend"),
    *["choose", "correct", "ruling", "finish-roll"] * 4,
    *["roll"] * 24,
]


@pytest.mark.parametrize("seed", range(int(os.environ.get("PBP_RANDOM_RUNS", "1"))))
@pytest.mark.parametrize("game", OTHER_GAMES)
def test_other_games_keep_their_secrets_and_pass_their_audits(game, seed):
    play = RandomPlay()
    play.deck, play.wishing = OTHER_DECK, AnyGamesWishes
    play.sit_down((OTHER_GAMES[game](), {}), seed)
    for step in range(15):
        play.send_commands(f"{seed} {step}")
    assert sum(event.data.OPENS_ROLL for event in play.events) > 10
    play.restart()
    play.teardown()
