"""A seeded campaign as real play leaves one: a large cast, long posts, foes, secrets and debts.

`python -P bench/realistic.py DB NAME SCALE` plays it with whichever checkout is on `PYTHONPATH`,
the first release too. So it imports nothing from `bench`, and leaves out what a checkout lacks.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from importlib import import_module
from importlib.util import find_spec
from itertools import accumulate, product
from pathlib import Path
from random import Random
from typing import Any

from ledger.access import Access
from ledger.application import Ledger
from ledger_app.demo import filler

if find_spec("ledger.domain"):
    from ledger.core.times import stamp
    from ledger.domain.catalogue import COMMANDS
    from ledger.domain.rolls.record import record_of
else:
    stamp = import_module("ledger.times").stamp  # type: ignore[no-redef,unused-ignore]
    COMMANDS = import_module("ledger.catalogue").COMMANDS
    record_of = import_module("ledger.rolls.trail").trail_of

# At a scale of 1, which is the usual campaign.
MEMBERS, CHARACTERS, REGIONS, EVENTS = 30, 60, 30, 5_000
POST = 2_000  # characters
AGE = timedelta(days=365)
GM = "m1"
PARTY, POSTS_A_SESSION = 4, 48
FORGOTTEN = 0.02  # of rolls, whose choices, questions and harm are never settled

_PLAYBOOKS = ("mapmaker", "oathsmith", "pilgrim", "hollowed")
_MOVES = (
    *("read-the-lay-of-the-land", "notice-something-unusual", "push-through-danger") * 2,
    *("steel-yourself", "discern-realities", "parley", "spout-lore"),
)
# Six pieces of lore for each region and three for each session make about 300 at a scale of 1.
_PREPARED = ("terrain", "impulse", "danger", "rumour", "secret", "route")
_FOUND = ("fact", "rumour", "secret")
_SYLLABLES = (
    *("ar", "bel", "cor", "dun", "esh", "fen", "gal", "hol", "ith", "jor", "kel", "lum"),
    *("mor", "nes", "oth", "pel", "quil", "ros", "sil", "tam", "ul", "ven", "wyn", "yar"),
)
_SENTENCES = (*filler.REMARKS, *filler.FINDINGS, *filler.DANGERS, *filler.SETBACKS)
_NAMING = (
    "Nobody has come back from {} since {} took the ford.",
    "The carter says that {} owes {} a winter’s grain.",
    "We leave {} behind us, and make for {} before dark.",
    "It bears the mark of {}, scratched over that of {}.",
)
_MARKS = {
    "bbcode": ("[b]{}[/b]", "[i]{}[/i]", "[color=#8b0000]“{}”[/color]", "[quote]{}[/quote]"),
    "markdown": ("**{}**", "*{}*", "**“{}”**", "> {}"),
}


class Author:
    """Made-up names, a few common and most rare as a search index would meet them, and posts."""

    def __init__(self, chance: Random) -> None:
        self.chance = chance
        self.words = ["".join(parts).title() for parts in product(_SYLLABLES, repeat=3)]
        chance.shuffle(self.words)
        self.unused = iter(self.words)
        self.weights = list(accumulate(1 / rank for rank in range(1, len(self.words) + 1)))

    def name(self) -> str:
        return next(self.unused)

    def sentence(self) -> str:
        if self.chance.random() < 0.5:
            return self.chance.choice(_SENTENCES)
        names = self.chance.choices(self.words, cum_weights=self.weights, k=2)
        return self.chance.choice(_NAMING).format(*names)

    def text(self, length: int, markup: str) -> str:
        *inline, quote = _MARKS[markup]
        paragraphs = [quote.format(self.sentence())] if length >= POST else []
        while sum(map(len, paragraphs)) < length - 100:
            marked = self.chance.choice(inline).format(self.sentence())
            paragraphs.append(f"{self.sentence()} {marked} {self.sentence()} {self.sentence()}")
        return "\n\n".join(paragraphs)


@dataclass(frozen=True, slots=True)
class _Outing:
    party: list[str]
    region: str
    expedition: str
    session: int
    foe: str | None


class _Years:
    """Two parties are always out at once. Characters and regions take turns, so each one's
    history is about as long at any scale, and the first of each is in a session still open."""

    turn: Any

    def __init__(self, ledger: Ledger, name: str, scale: float) -> None:
        self.ledger, self.name, self.scale = ledger, name, scale
        self.chance = Random(1)
        self.author = Author(self.chance)
        self.events = round(EVENTS * scale)
        self.today = ledger.clock()

    def scaled(self, usual: int, least: int) -> int:
        return max(least, round(usual * self.scale))

    def run(self, actor: str, command: str, /, **fields: Any) -> int:
        turn, kind = self.turn, COMMANDS[command]
        first: int = turn.seq
        turn.actor, turn.at = actor, stamp(self.today - AGE * max(0, 1 - first / self.events))
        fields["markup"] = self.markup(actor)
        turn.run(kind(**{key: one for key, one in fields.items() if key in kind.model_fields}))
        return first

    def markup(self, member: str) -> str:
        return "markdown" if member.endswith(("3", "7")) else "bbcode"

    def gm(self, command: str, /, length: int = 0, **fields: Any) -> int:
        if length:
            fields["text"] = self.author.text(length, self.markup(GM))
        return self.run(GM, command, **fields)

    def player(self, who: str, command: str, /, length: int = 0, **fields: Any) -> int:
        member = self.turn.state.characters[who].player
        if length:
            fields["text"] = self.author.text(length, self.markup(member))
        return self.run(member, command, character=who, **fields)

    def play(self) -> None:
        with self.ledger.batch(self.name) as self.turn:
            self.found()
            cast, regions = list(self.turn.state.characters), list(self.turn.state.regions)
        parties, places = self.dealt(cast, 2 * PARTY), self.dealt(regions, 2)
        last = False
        while not last:
            with self.ledger.batch(self.name) as self.turn:
                late = self.turn.seq > self.events - 6 * POSTS_A_SESSION
                last = late and self.turn.state.sessions_opened > 0
                who = cast[: 2 * PARTY] if last else next(parties)
                where = regions[:2] if last else next(places)
                both = [self.set_out(who[:PARTY], where[0]), self.set_out(who[PARTY:], where[1])]
                for number, outing in product(range(POSTS_A_SESSION), both):
                    self.post(outing, fighting=POSTS_A_SESSION - number <= 6)
                if not last:
                    for outing in both:
                        self.come_home(outing)

    def dealt(self, cards: list[str], hand: int) -> Iterator[list[str]]:
        while True:
            deck = self.chance.sample(cards, len(cards))
            yield from (deck[at : at + hand] for at in range(0, len(deck) - hand + 1, hand))

    def found(self) -> None:
        author, members = self.author, self.scaled(MEMBERS, 1 + 2 * PARTY)
        for _ in range(members - 1):
            self.gm("add-member", name=author.name())
        for number in range(self.scaled(CHARACTERS, 2 * PARTY)):
            member = f"m{2 + number % (members - 1)}"
            about = author.text(400, self.markup(member))
            sheet = {"name": author.name(), "playbook": _PLAYBOOKS[number % len(_PLAYBOOKS)]}
            self.run(member, "create-character", description=about, **sheet)
        for _ in range(self.scaled(REGIONS, 2)):
            about = author.text(600, self.markup(GM))
            self.gm("add-region", name=f"{author.name()} Vale", description=about)
        for kind, region in product(_PREPARED, list(self.turn.state.regions)):
            self.add_lore(region, kind)

    def add_lore(self, region: str, kind: str) -> int:
        others = [one for one in self.turn.state.regions if one != region]
        to = {"to": self.chance.choice(others)} if kind == "route" else {}
        return self.gm("add-lore", 300, region=region, kind=kind, name=self.author.name(), **to)

    def set_out(self, party: list[str], region: str) -> _Outing:
        state, chance, foe = self.turn.state, self.chance, None
        self.gm("start-expedition", party=party, destination=region)
        expedition = f"e{state.expeditions_started}"
        self.gm("open-session", POST, title=filler.title(chance), expedition=expedition)
        self.gm("travel", 300, expedition=expedition, region=region)
        if "add-npc" in COMMANDS:
            numbers = {"hp": 12, "armour": 1, "damage": 1, "hide_numbers": chance.random() < 0.3}
            foe = f"n{self.gm('add-npc', name=self.author.name(), region=region, **numbers)}"
            if chance.random() < 0.3:
                self.gm("add-npc", name=self.author.name(), region=region, hidden=True, **numbers)
        return _Outing(party, region, expedition, state.sessions_opened, foe)

    def post(self, outing: _Outing, fighting: bool) -> None:
        chance, state = self.chance, self.turn.state
        who, luck = chance.choice(outing.party), chance.random()
        if fighting:
            stands = outing.foe and state.npcs[outing.foe].standing == "active"
            self.roll(who, "go-into-battle", **({"against": outing.foe} if stands else {}))
        elif luck < 0.25:
            self.gm("narrate", POST, session=outing.session)
        elif luck < 0.6:
            self.player(who, "narrate", POST)
        elif luck < 0.62:
            self.gm("narrate", 300, session=outing.session, secret=True)
        elif luck < 0.64:
            self.player(who, "gain-gear", name=f"{self.author.name()}’s lantern")
        else:
            self.roll(who, chance.choice(_MOVES))

    def roll(self, who: str, move: str, **fields: Any) -> None:
        chance = self.chance
        if self.turn.rules.moves[move].move.needs_dangers:
            dangers = chance.choice(filler.DANGERS)
            self.gm("request-roll", character=who, move=move, dangers=dangers)
        bonuses = self.turn.state.characters[who].bonuses.values()
        claims = sorted({bonus.claim for bonus in bonuses if bonus.claim})
        seq = self.player(who, "roll", POST, move=move, using=claims, **fields)
        if chance.random() < 0.02:
            self.player(who, "dispute", roll=seq, text="I had the high ground.")
            verdict = chance.choice(("uphold", "correct", "void"))
            self.gm("ruling", 300, roll=seq, verdict=verdict, modifier=int(verdict == "correct"))
        if chance.random() >= FORGOTTEN:
            self.settle(who, seq)

    def settle(self, who: str, seq: int) -> None:
        chance, record = self.chance, record_of(self.turn, seq)
        if record.void:
            return
        outcome = record.outcome
        for verb, number, listed in (
            ("choose", outcome.choose, record.listed("options")),
            ("ask", outcome.ask, record.listed("questions")),
        ):
            if number:
                options = chance.sample(range(1, len(listed) + 1), number)
                self.player(who, verb, roll=seq, options=options)
        for question in [one for one in self.turn.state.questions if one > seq]:
            self.gm("answer", 300, question=question)
        if outcome.harm:
            self.gm("enter-harm", roll=seq, dealt=chance.randint(2, 4), taken=0)
        elif outcome.gm_move:
            self.gm("narrate", POST, roll=seq)

    def come_home(self, outing: _Outing) -> None:
        chance, state, region = self.chance, self.turn.state, outing.region
        if outing.foe:
            self.gm("set-status", character=outing.foe, status=chance.choice(("dead", "gone")))
        for kind in _FOUND:
            found = self.add_lore(region, kind)
            if kind == "secret" and chance.random() < 0.3:
                self.gm("open-secret", event=found)
        clock = next((one for one in state.clocks.values() if one.region == region), None)
        if clock is None:
            name, consequence = chance.choice(filler.CLOCKS)
            hidden = chance.random() < 0.3
            self.gm(
                "add-clock",
                region=region,
                name=name,
                size=8,
                consequence=consequence,
                hidden=hidden,
            )
        else:
            self.gm("tick-clock", clock=clock.id)
        self.gm("end-expedition", expedition=outing.expedition)
        for who in outing.party:
            tracks = state.characters[who].tracks
            if tracks["xp"] >= tracks["level"] + 7:
                self.settle(who, self.player(who, "roll", move="level-up"))
        self.gm("close-session", 600, session=outing.session)


def token_of(member: str) -> str:
    """The GM and the players of the two parties that are out each have one."""
    return f"benchmark-{member}"


def play_realistic(db: Path, name: str, scale: float) -> None:
    """The dice are real, so two campaigns of one scale are alike and never the same."""
    with Ledger(db) as ledger:
        now, years = ledger.clock, _Years(ledger, name, scale)
        ledger.clock = lambda: now() - AGE
        ledger.create(name, ["west-marches", "dungeon-world"], title="The Vales", public=True)
        years.play()
        campaign, access = ledger.campaign(name), Access(ledger)
        for member in list(campaign.state.members)[: 1 + 2 * PARTY]:
            access.issue(campaign, "token", member, secret=token_of(member))


if __name__ == "__main__":
    play_realistic(Path(sys.argv[1]), sys.argv[2], float(sys.argv[3]))
