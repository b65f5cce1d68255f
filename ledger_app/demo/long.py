"""A campaign of any length, for trying the ledger at scale.

The seed fixes who goes where. The dice are real, so no two runs are alike in what happens there.
"""

import random
from collections.abc import Iterator
from datetime import timedelta

from ledger.application import Ledger, check_campaign_name
from ledger.domain.rolls.outcomes import hold_given
from ledger.errors import Unusable
from ledger.persistence.rebuilder import Progress
from ledger_app.demo import filler
from ledger_app.demo.game import ScriptedGame, founded
from ledger_app.demo.samples import PlayedSample, already_there, described

TABLE = {"rules": ["west-marches", "dungeon-world"], "title": "The Long Road", "gm_name": "Magpie"}
SESSION = (60, 150)  # events
LAST_SESSION = 100  # the same at any length, so that last sessions can be compared
LONGEST = timedelta(days=3650)
PACE = timedelta(minutes=90)
EVENTS_A_COMMAND = 1.35
BATCH = 2_000  # events
MOST_EVENTS = 10_000_000
_MOVES = (
    *["go-into-battle"] * 3,
    *["read-the-lay-of-the-land", "notice-something-unusual", "push-through-danger"] * 2,
    *("steel-yourself", "discern-realities", "parley", "spout-lore", "volley"),
)


def play_long(
    ledger: Ledger, name: str, events: int, progress: Progress | None = None, seed: int = 1
) -> PlayedSample:
    """Play about so many events, and at least one session. `progress` counts events."""
    name = check_campaign_name(name)
    if not 1 <= events <= MOST_EVENTS:
        raise Unusable(f"A long campaign has from 1 to {MOST_EVENTS:,} events.")
    if found := already_there(ledger, name):
        return found
    pace, done = min(PACE, LONGEST / events), 0
    start = ledger.clock() - pace * max(events, 2 * LAST_SESSION)
    with founded(ledger, name, start, pace * EVENTS_A_COMMAND, TABLE) as game:
        script = _LongScript(game, random.Random(seed))
        for size in script.sizes(events):
            script.session(size)
            if progress:
                progress(game.state.seq - done)
                done = game.state.seq
    return described(ledger, name, "played")


class _LongScript:
    def __init__(self, game: ScriptedGame, chance: random.Random) -> None:
        self.game, self.chance = game, chance
        for member, character, playbook in filler.PLAYERS:
            game.seat(member, character, playbook=playbook)
        for region in filler.REGIONS:
            game.gm("add-region", name=region, description=filler.scenery(chance))
        self.regions = list(game.state.regions)
        # What the dice call for uses up `chance`, so the outline has a source of its own.
        self.outline = random.Random(chance.random())

    def sizes(self, events: int) -> Iterator[int]:
        while (left := events - LAST_SESSION - self.game.state.seq) >= SESSION[0] // 2:
            yield left if left <= SESSION[1] else self.outline.randint(*SESSION)
        yield LAST_SESSION

    def session(self, size: int) -> None:
        game, chance = self.game, self.chance
        end = game.state.seq + size
        party = self.outline.sample(list(game.ids), 4)
        region = self.regions[game.state.sessions_opened % len(self.regions)]
        trip = game.set_out([game.ids[who] for who in party], region, "")
        game.gm(
            "open-session", title=filler.title(chance), expedition=trip, text=filler.scenery(chance)
        )
        # A two-party roll needs its declaration stored, so it is what ends each batch.
        roll = game.two_party if len(game.turn.events) > BATCH else game.player
        self.settle(party[0], roll(party[0], "roll", move="ask-around"))
        while game.state.seq < end - 10:
            self.post(party, region)
        self.advance_a_clock(region)
        game.gm("end-expedition", expedition=trip)
        for who in party:
            tracks = game.sheet(who).tracks
            if tracks["harm"]:
                game.player(who, "adjust-track", track="harm", by=-tracks["harm"])
            if tracks["xp"] >= tracks["level"] + 7:
                self.settle(who, game.player(who, "roll", move="level-up"))
        game.gm("close-session")

    def post(self, party: list[str], region: str) -> None:
        game, chance = self.game, self.chance
        (who, other), luck = chance.sample(party, 2), chance.random()
        if luck < 0.15:
            game.gm("narrate", text=filler.scenery(chance))
        elif luck < 0.27:
            game.player(who, "narrate", text=chance.choice(filler.REMARKS))
        elif luck < 0.31:
            kind = chance.choice(("fact", "rumour", "secret"))
            game.gm("add-lore", region=region, kind=kind, text=chance.choice(filler.FINDINGS))
        else:
            bonuses = game.sheet(who).bonuses.values()
            if luck > 0.92 and not any(bonus.aid_from for bonus in bonuses):
                game.player(other, "aid", target=game.ids[who])
            self.roll(who)

    def roll(self, who: str) -> None:
        game, chance = self.game, self.chance
        move, sheet = chance.choice(_MOVES), game.sheet(who)
        if game.turn.rules.moves[move].move.needs_dangers:
            dangers = chance.choice(filler.DANGERS)
            game.gm("request-roll", character=sheet.id, move=move, dangers=dangers)
        claims = sorted({bonus.claim for bonus in sheet.bonuses.values() if bonus.claim})
        seq = game.player(who, "roll", move=move, using=claims, text=chance.choice(filler.DEEDS))
        if chance.random() < 0.02:
            game.run(game.player_of(who), "dispute", roll=seq, text="I had the high ground.")
            verdict = chance.choice(("uphold", "correct", "void"))
            modifier = int(verdict == "correct")
            game.gm("ruling", roll=seq, verdict=verdict, modifier=modifier, text="I read it back.")
        self.settle(who, seq)

    def settle(self, who: str, seq: int) -> None:
        """Make every choice and give every answer, so that nothing piles up in the state."""
        game, chance = self.game, self.chance
        trail = game.trail(seq)
        if trail.void:
            return
        outcome = trail.outcome
        for verb, count, listed in (
            ("choose", outcome.choose, trail.listed("options")),
            ("ask", outcome.ask, trail.listed("questions")),
            ("spend", hold_given(trail), trail.listed("spends")),
        ):
            if count:
                options = chance.sample(range(1, len(listed) + 1), count)
                game.player(who, verb, roll=seq, options=options)
        questions = list(game.state.questions)
        lie = chance.choice(questions) if outcome.false_answer else None
        for question in questions:
            text = chance.choice(filler.FINDINGS)
            game.gm("answer", question=question, text=text, false=question == lie)
        if outcome.harm:
            dealt, hurts = chance.randint(1, 3), trail.rule and trail.rule.harm_track == "harm"
            game.gm("enter-harm", roll=seq, dealt=dealt, taken=chance.randint(1, 2) if hurts else 0)
        elif outcome.gm_move:
            game.gm("narrate", roll=seq, text=chance.choice(filler.SETBACKS))

    def advance_a_clock(self, region: str) -> None:
        game = self.game
        clock = next((one for one in game.state.clocks.values() if one.region == region), None)
        if clock is None:
            name, consequence = self.chance.choice(filler.CLOCKS)
            game.gm("add-clock", region=region, name=name, size=4, consequence=consequence)
        elif clock.filled == clock.size:
            game.gm("remove-clock", clock=clock.id)
        else:
            game.gm("tick-clock", clock=clock.id)
