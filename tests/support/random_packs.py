"""Packs of every shape, for both engines. Many fail the check, which is theirs to do."""

import json
import random

STATS, TRACKS = ["grit", "sharp-eye"], ["harm", "xp", "level", "hp", "max-hp"]
MOVES = [f"move-{letter}" for letter in "abcde"]
KINDS = ["basic", "basic", "special", "playbook", "advance", "spell", "item", "ritual", "region"]
OUTCOMES = {
    "sum": ["full", "partial", "miss", "hit"],
    "roll-under": ["critical", "success", "failure", "fumble", "hit", "complication"],
}

# Ids that the check allows, and that mean something else in a play line or a formula.
AWKWARD = {
    "grit": ["advantage", "risky", "for", "sharp_eye", "d6", "2nd", "move-b"],
    "move-a": ["with", "2d6", "ward-2", "risky", "harm", "7", "a_b"],
    "move-d": ["advantage", "for", "grit", "plan", "1"],
}
TIERS = [
    {"id": "full", "at_least": 40, "hit": True},
    {"id": "partial", "at_least": -2},
    {"id": "miss", "hit": True},
]


class RandomPack:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.engine = list(OUTCOMES)[seed % 2]
        self.adds = self.engine == "sum"

    def any(self, *choices):
        return self.random.choice(choices)

    def several(self, among, most=2):
        return self.random.sample(among, self.random.randint(1, most))

    def some(self, chance, **fields):
        """Each field is a function, which is called if the field is to be there."""
        return {key: make() for key, make in fields.items() if self.random.random() < chance}

    def number(self):
        return self.any(*STATS, *TRACKS)

    def amount(self):
        name = self.number().replace("-", "_")
        return self.any(1, 1, -1, 2, -3, 0, 90, name, f"{name}+1", f"0-{name}")

    def effects(self):
        bonuses = self.some(0.15, forward=lambda: self.any(1, -2), ongoing=lambda: 1)
        return (bonuses if self.adds else {}) | self.some(
            0.12,
            tracks=lambda: {key: self.amount() for key in self.several(TRACKS)},
            stats=lambda: {self.any(*STATS): self.amount()},
            advantage=lambda: True,
            claim=lambda: self.any("plan", "grit", "move-a"),
            until=lambda: "session",
            conditions=lambda: ["shaken"],
            clears=lambda: ["shaken"],
            **dict.fromkeys(("only", "gains", "loses", "restores"), lambda: self.several(MOVES)),
        )

    def options(self):
        return [
            {"text": f"Line {number}"}
            | self.effects()
            | self.some(0.2, target=self.effects, asks=lambda: True, recap=lambda: "did it")
            | self.some(0.2, dealt=lambda: 1, taken=lambda: -1, dealt_per_point_over=lambda: 10)
            for number in range(self.any(2, 3))
        ]

    def outcome(self):
        picks = self.any({}, {}, {"choose": 1}, {"choose": 2}, {"ask": 1}, {"hold": 2})
        flags = dict.fromkeys(("harm", "gm_move"), lambda: True)
        more = self.some(0.2, text=lambda: "It happens.", target=self.effects, **flags)
        return self.effects() | picks | more | self.some(0.1, options=self.options, hold=lambda: 1)

    def rolled_with(self, adds):
        ways = [{"stat": self.number()}, {"stats": self.several([*STATS, *TRACKS], 3)}]
        ways += [ways[0], ways[0] | ways[1]]
        if adds:
            formula = {
                "roll": self.any("2d6", "1d20+level", "4dF", "3d6kh2-harm", "2d6!", "900d999kh3")
            }
            ways += [formula, formula | ways[0]]
        return self.any(*ways)

    def move(self, key, rolled):
        move = {"name": key.title(), "kind": self.any(*KINDS)}
        engine = self.any(*[self.engine] * 6, *OUTCOMES)
        if key in rolled:
            move |= self.rolled_with(engine == "sum")
            move |= {"dice": {"engine": engine}} if engine != self.engine else {}
            move |= self.some(0.2 * (engine != "sum"), mode=lambda: self.any("controlled", "risky"))
        elif self.random.random() < 0.4:
            move["alters"] = {"move": self.any(*rolled)} | self.some(
                0.4, always=lambda: True, stat=self.number, weapon_tag=lambda: "keen"
            )
            how = (
                {"modifier": lambda: 1}
                if self.adds
                else {"white_stat": self.number, "mode": lambda: "risky"}
            )
            move["alters"] |= self.some(0.4, edge=lambda: "advantage", **how)
            if self.any(True, False):
                return move
        keys = self.several(OUTCOMES[engine], 3) if key in rolled else ["use"]
        move |= {"on": {one: self.outcome() for one in keys}, "options": self.options()}
        move |= {"questions": self.options()} | self.some(0.7, spends=self.options)
        move |= self.any({}, {}, {"uses": self.any(0, 1, 2, 3)}, {"uses": 2, "consumed": True})
        return move | self.some(
            0.15,
            **dict.fromkeys(("weapon", "needs_dangers", "needs_target"), lambda: True),
            about=lambda: "destination",
            hold_until=lambda: self.any("session", "expedition"),
            answers=lambda: "rumours",
            cost=lambda: {self.any(*TRACKS): self.amount()},
            requires=lambda: {"min_level": 1, "moves": self.several(MOVES), "stats": {"grit": 1}},
            replaces=lambda: self.any(*MOVES),
        )

    def pack(self):
        text = json.dumps(self.plain_pack())
        for key, others in AWKWARD.items():
            text = text.replace(f'"{key}"', f'"{self.any(key, self.any(*others))}"')
        return json.loads(text)

    def plain_pack(self):
        rolled = MOVES[:3]
        stat = {} if self.adds else {"default": 12, "min": 1, "max": 19}
        dice = {"advantage": "3d6kh2", "disadvantage": "3d6kl2"} if self.adds else {}
        dice |= self.some(0.3 * self.adds, tiers=lambda: TIERS, roll=lambda: "1d10+level")
        dice |= self.some(0.3 * (not self.adds), twenties=lambda: "after-mode")
        return {
            "id": "made-up",
            "dice": {"engine": self.engine, **dice},
            "stats": dict.fromkeys(STATS, stat),
            "tracks": {
                "harm": {"default": self.any(0, 2), "max": 6} | self.some(0.6, harm=lambda: "up"),
                "xp": {"default": 5, "min": self.any(0, -3)},
                "level": {"default": 1, "min": 1, "gm_only": True},
                "hp": {"default": 9, "max_track": "max-hp"} | self.some(0.5, harm=lambda: "down"),
                "max-hp": {"default": self.any(4, 30)} | self.some(0.2, max_track=lambda: "hp"),
            },
            "conditions": {
                "shaken": {"modifier": -self.adds} | self.some(0.5, stat=lambda: "grit")
            },
            "moves": {key: self.move(key, rolled) for key in MOVES},
            "playbooks": {
                "scout": {
                    "name": "Scout",
                    "moves": self.several(MOVES),
                    "gear": [{"name": "Knife", "max_damage": self.any(0, 6), "tags": ["keen"]}],
                }
            },
        } | self.some(
            0.4,
            every=lambda: {self.any(*OUTCOMES[self.engine]): self.effects()},
            aid=self.effects,
            advance_cost=lambda: {"xp": self.amount()},
        )
