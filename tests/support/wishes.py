"""Random commands that fit a campaign's state often enough to get somewhere, and often don't.

Words that the table must not read hold a marker: `SECRET` and a number of their own.
"""

from itertools import count

from ledger.domain.catalogue import COMMANDS, EVENTS
from ledger.domain.characters.beginnings import choices_for
from ledger.domain.world.lore import LoreKind
from ledger.proof.dice import client_commit
from moves.packs.loader import load
from tests.support.foe_wishes import FoeWishes


def seed_for(declared):
    return declared.to_bytes(32)


class Wishes(FoeWishes):
    """Each method gives the fields of the command with its name."""

    def __init__(self):
        self._numbers = count(1)

    def make(self, name, random, campaign, events):
        return self.draw(name, random, campaign, events)[1]

    def draw(self, name, random, campaign, events):
        """The command's name and fields. `blow` stands for whatever moves a fight on."""
        self.random, self.state, self.events = random, campaign.state, events
        self.rules = campaign.rulebook(self.state.rules)
        self.who = self.any(self.state.characters, "c99")
        self.sheet = self.state.characters.get(self.who) or self.state.characters["c1"]
        wish = getattr(self, name.replace("-", "_"))()
        name, fields = wish if name == "blow" else (name, wish)
        if "markup" in COMMANDS[name].model_fields:
            fields["markup"] = self.maybe(self.pick("bbcode", "markdown"))
        return name, {key: value for key, value in fields.items() if value is not None}

    def any(self, among, wrong="nonsense"):
        among = list(among)
        return self.random.choice(among) if among and self.random.random() < 0.96 else wrong

    def pick(self, *among):
        return self.random.choice(among)

    def maybe(self, value, chance=0.25):
        return value if self.random.random() < chance else None

    def word(self, secret=False):
        return f"{'SECRET' if secret else 'Plain'}{next(self._numbers)}x"

    def seq(self, among=()):
        return self.any(among, self.random.randint(1, self.state.seq + 1))

    def event(self, *types):
        found = [event.seq for event in self.events if event.type in types]
        return self.seq(found[self.pick(-3, -10, 0) :])

    def a_roll(self):
        return self.event("roll.declared", "move.used", "hidden_roll.declared")

    def region(self):
        return self.any(self.state.regions)

    def is_hidden(self, region):
        return region in self.state.regions and not self.state.regions[region].known

    def out(self):
        return self.maybe(self.any(self.state.expeditions), 0.7)

    def party(self):
        return [self.any(self.state.characters) for _ in range(self.pick(1, 1, 2))]

    def mine(self, **fields):
        return {"character": self.who, "text": self.maybe(self.word())} | fields

    def small(self):
        return self.pick(-5, -2, -1, 0, 1, 1, 2, 5)

    def a_move(self):
        moves = self.rules.moves
        usable = [key for key, rule in moves.items() if rule.common or key in self.sheet.moves]
        rich = [key for key in usable if moves[key].move.spends or moves[key].move.questions]
        fights = [
            key for key in ("go-into-battle", "push-through-danger", "attack") if key in moves
        ]
        return self.any(
            self.pick(usable, usable, rich or usable, fights, self.sheet.moves or moves)
        )

    def wish(self):
        if self.maybe(True, 0.1):
            formula = self.pick("2d6+1", "3d6!", "4dF", "d20+xp", f"d8[{self.word()}]", "d")
            return self.mine(formula=formula, character=self.maybe(self.who, 0.7))
        rule = self.rules.moves.get(self.a_move())
        if rule is None:
            return self.mine(move="nonsense")
        under = rule.system.engine == "roll-under"
        claims = [bonus.claim for bonus in self.sheet.bonuses.values() if bonus.claim]
        weapons = [key for key, item in self.sheet.gear.items() if item.max_damage]
        altering = [key for key in self.sheet.moves if key in ("finesse", "barefoot")]
        return self.mine(
            move=rule.id,
            stat=self.any(rule.move.stats) if rule.move.stats else self.maybe("dexterity", 0.05),
            modifier=self.maybe(self.small(), 0.02 if under or not rule.rolled else 0.3),
            mode=self.maybe(self.pick("controlled", "risky"), 0.2 * under),
            edges=self.maybe([self.pick("advantage", "advantage", "disadvantage")], 0.5 * under),
            using=self.maybe([self.any(claims + altering)], 0.4 * bool(claims + altering)),
            weapon=self.any(weapons) if rule.move.weapon else None,
            target=self.maybe(self.any(self.state.characters), 0.05 + rule.move.needs_target),
            region=self.maybe(self.region(), 0.1),
            against=self.maybe(self.foe(), bool(self.state.npcs) * (0.1 + 0.7 * rule.violent)),
        )

    def faces(self):
        sides = 20 if "attack" in self.rules.moves else 6
        return [self.random.randint(1, sides) for _ in range(2)]

    def roll(self):
        commit = client_commit(seed_for(self.state.seq + 1))
        how = self.pick(
            {}, {"faces": self.faces()}, {"faces": self.faces()}, {"faces": self.faces()}
        )
        how = self.maybe({"client_commit": commit}, 0.1) or how
        if self.state.requests and self.maybe(True, 0.4):
            return {"request": self.seq(self.state.requests)} | how
        return self.wish() | how

    def play(self):
        line = self.pick(f"roll {self.a_move()}", "roll", "choose 1", "ask 2", "spend 1", "keep")
        line = self.maybe(self.pick("ooc", "harm", "pass", f"{line} against Plain"), 0.3) or line
        return {"character": self.who, "line": f"{line}: {self.word()}"}

    def finish_roll(self):
        declared = self.seq(self.state.unfinished)
        return {"declared": declared, "client_seed": seed_for(self.any([declared], 0)).hex()}

    def roll_hidden(self):
        return self.wish() | {"text": self.word(secret=True), "faces": self.maybe(self.faces())}

    def owing(self, what):
        return self.seq(seq for seq, one in self.state.rolls.items() if getattr(one.owed, what))

    def picking(self, roll):
        options = [self.random.randint(1, 4) for _ in range(self.pick(1, 1, 2))]
        return {"roll": roll, "options": options, "target": self.maybe(self.who, 0.1)}

    def swap(self):
        return {"roll": self.owing("swap"), "swap": self.pick(True, False)}

    def choose(self):
        return self.picking(self.owing("choose")) | {"against": self.maybe([self.foe()], 0.1)}

    def ask(self):
        return self.picking(self.owing("ask"))

    def spend(self):
        return self.picking(
            self.seq(s for one in self.state.characters.values() for s in one.holds)
        )

    def aid(self):
        return self.mine(target=self.any(self.state.characters))

    def narrate(self):
        how = self.pick({}, {}, {"secret": True}, {"to": self.any(self.state.members)})
        return how | {
            "text": self.word(secret=bool(how)),
            "link": self.maybe(f"https://forum.example/{self.word(secret=bool(how))}", 0.1),
            "summary": self.maybe(self.word(secret=bool(how))),
            "character": self.maybe(self.who),
            "npc": self.maybe(self.foe(), 0.15),
            "roll": self.maybe(self.a_roll()),
            "region": self.maybe(self.region(), 0.1),
            "expedition": self.maybe(self.out()),
            "hard_move": self.maybe(False, 0.1),
        }

    def ooc(self):
        return {"text": self.word()}

    def away(self):
        until = self.pick("Monday", "tomorrow", "14 March", "2001-01-01", "soon")
        return {"until": until, **self.back()}

    def back(self):
        return {"member": self.maybe(self.any(self.state.members), 0.5)}

    def correct_dates(self):
        return {"today": self.pick(self.state.at[:10], "2001-01-01", "soon")}

    def worded(self):
        """An event with parts: as often a secret, or one that has been reworded, as any other."""
        events = [event for event in self.events if event.parts]
        secret = [event for event in events if event.has_secret]
        reworded = [event for event in events if "original" in event.data.__dict__]
        return self.seq(event.seq for event in self.pick(events, secret, reworded or events))

    def edit(self):
        """Every new wording is marked, so that its readers can be compared with the original's."""
        field = self.maybe(self.pick("text", "dangers"), 0.1)
        return {"event": self.worded(), "text": self.word(secret=True), "field": field}

    def summarise(self):
        return {"event": self.worded(), "text": self.word(secret=True)}

    def steer_recap(self):
        how = self.pick("pin", "omit", "reword", "reword")
        text = self.word(secret=True) if how == "reword" else None
        return {"event": self.pick(self.worded(), self.seq()), "how": how, "text": text}

    def introduce_recap(self):
        return {"session": self.seq(range(1, self.state.sessions_opened + 1)), "text": self.word()}

    def request_roll(self):
        return self.wish() | {"character": self.who, "dangers": self.maybe(self.word(), 0.5)}

    def name_dangers(self):
        waiting = (seq for seq, one in self.state.requests.items() if one.needs_dangers)
        return {"request": self.seq(waiting), "text": self.word()}

    def withdraw_request(self):
        return {"request": self.seq(self.state.requests)}

    def answer(self):
        question = self.seq(self.state.questions)
        return {"question": question, "text": self.word(), "false": self.maybe(True, 0.3)}

    def enter_harm(self):
        roll = self.pick(self.owing("harm"), self.owing("harm"), self.a_roll())
        given = {"dealt": self.pick(0, 2), "taken": self.pick(0, 1, 3)}
        return {"roll": self.maybe(self.seq(self.state.gm_moves)) or roll} | (
            self.pick({}, given, given)
        )

    def close_roll(self):
        if self.state.questions and self.maybe(True):
            seq, question = self.pick(*self.state.questions.items())
            return {"roll": question.roll, "question": seq}
        only = self.maybe(self.pick("choose", "ask", "answer", "harm", "gm-move"), 0.5)
        return {"roll": self.seq([*self.state.rolls, *self.state.gm_moves]), "only": only}

    def create_character(self):
        return {
            "name": self.word(),
            "player": self.maybe(self.any(self.state.members)),
            "playbook": self.maybe(self.any(self.rules.playbooks), 0.5),
            "stats": {self.any(self.rules.stats): self.pick(1, 2, 14)},
            "moves": self.maybe([self.any(self.rules.moves)]),
            "gear": [{"name": self.word(), "max_damage": 6}],
        }

    def assign_player(self):
        return {"character": self.who, "player": self.maybe(self.any(self.state.members), 0.8)}

    def set_status(self):
        if self.state.npcs and self.maybe(True, 0.5):
            down = [key for key, one in self.state.npcs.items() if one.down]
            who = self.any(down or self.state.npcs)
            status = self.pick("active", "dead", "dead", "gone", "down")
            return {"character": who, "status": status, "text": self.word(self.is_unmet(who))}
        return self.mine(status=self.pick("active", "active", "active", "dead", "retired"))

    def adjust_stat(self):
        return self.mine(stat=self.any(self.rules.stats), by=self.small())

    def adjust_track(self):
        return self.mine(track=self.any(self.rules.tracks), by=self.small())

    def adjust_tie(self):
        ends = [self.who, self.any([*self.state.characters, *self.state.npcs])]
        holder, other = self.random.sample(ends, 2)
        tie = self.any(self.rules.ties)
        return self.mine(character=holder, target=other, tie=tie, by=self.small())

    def a_track(self):
        tracks = [key for one in self.state.characters.values() for key in one.progress]
        return self.any(tracks)

    def new_track(self):
        kind = self.any(self.rules.progress)
        ranks = self.rules.progress[kind].ranks if kind in self.rules.progress else ()
        return {"kind": kind, "rank": self.any(sorted(ranks), None)}

    def start_progress(self):
        return self.mine(name=self.word(), **self.new_track())

    def mark_progress(self):
        amount = {self.pick("marks", "ticks"): self.small()}
        return self.mine(progress=self.maybe(self.a_track(), 0.8), **amount)

    def rank_progress(self):
        return self.mine(progress=self.a_track(), rank=self.new_track()["rank"] or "none")

    def end_progress(self):
        return self.mine(progress=self.maybe(self.a_track(), 0.8))

    def make_choice(self):
        choices = choices_for(self.rules, self.sheet.playbook)
        key = self.any(choices)
        picks = [self.pick(1, 2, 3) for _ in range(self.pick(1, 1, 2))]
        shared_out = list(choices[key].numbers) if key in choices else []
        return {"character": self.who, "choice": key, "picks": shared_out or picks}

    def add_crew(self):
        playbook = self.maybe(self.any(self.rules.playbooks), 0.5)
        return {"name": self.word(), "playbook": playbook, "party": self.maybe(self.party(), 0.6)}

    def join_crew(self):
        return self.mine(crew=self.any(self.state.crews))

    def gain_condition(self):
        if self.rules.conditions and self.maybe(True, 0.5):
            return self.mine(condition=self.any(self.rules.conditions))
        who = self.maybe(self.foe()) or self.who
        return self.mine(character=who, condition=self.word(), modifier=self.pick(-1, 0, 1))

    def clear_condition(self):
        return self.mine(condition=self.any(self.sheet.conditions))

    def gain_gear(self):
        return self.mine(
            name=self.maybe("Torch") or self.word(),
            max_damage=self.maybe(4),
            tags=self.maybe([self.pick("precise", "piercing")], 0.6),
            quantity=self.maybe(3, 0.5),
            uses=self.maybe(2),
            armour=self.maybe(1),
            does=self.maybe(self.word()),
        )

    def lose_gear(self):
        return self.mine(item=self.any(self.sheet.gear))

    def hand_over(self):
        item = self.any([*self.sheet.gear, *self.sheet.moves, "coin"])
        return self.aid() | {"item": item, "quantity": self.maybe(self.pick(1, 2))}

    def gain_move(self):
        return self.mine(move=self.any(k for k, r in self.rules.moves.items() if not r.common))

    def lose_move(self):
        return self.mine(move=self.any(self.sheet.moves))

    def restore_uses(self):
        return self.mine(move=self.any(k for k, n in self.sheet.moves.items() if n is not None))

    def change_playbook(self):
        keep = self.maybe([self.any(self.sheet.moves)])
        return self.mine(playbook=self.any(self.rules.playbooks), keep=keep, text=self.word())

    def grant_bonus(self):
        return self.mine(
            amount=self.small(),
            lasts=self.pick("forward", "ongoing"),
            advantage=self.maybe(True),
            claim=self.maybe("luck"),
            until=self.maybe("session", 0.6),
        )

    def end_bonus(self):
        return self.mine(bonus=self.any(self.sheet.bonuses))

    def add_region(self):
        hidden = self.pick(True, False)
        return {"name": self.word(hidden), "description": self.word(hidden), "hidden": hidden}

    def reveal_region(self):
        return {"region": self.region()}

    def set_region_move(self):
        return {"region": self.region(), "move": self.any(self.rules.moves)}

    def lore(self, secret=False):
        kind, region = self.any(LoreKind.__args__, "route"), self.region()
        to = self.region() if kind == "route" else None
        secret = secret or kind == "secret" or self.is_hidden(region) or self.is_hidden(to)
        words = {"text": self.word(secret), "name": self.maybe(self.word(secret))}
        return {"region": region, "kind": kind, "to": to} | words

    def add_lore(self):
        secret = bool(self.maybe(True))
        return self.lore(secret) | {"secret": secret}

    def retire_lore(self):
        lore = self.event("lore.added", "question.answered", "suggestion.reviewed")
        return {"event": lore, "text": self.word(lore in self.state.veiled)}

    def suggest(self):
        return self.lore()

    def review_suggestion(self):
        return {"suggestion": self.seq(self.state.suggestions), "accept": self.pick(True, False)}

    def add_clock(self):
        region, hidden = self.region(), self.pick(True, False)
        owner = self.pick("campaign", self.anyone(), self.any(self.state.expeditions))
        region = self.pick(region, owner)
        name = self.word(hidden or self.is_hidden(region) or self.is_unmet(region))
        fields = {"size": self.pick(2, 6), "hidden": hidden, "consequence": self.word(True)}
        return {"region": region, "name": name} | fields

    def reveal_clock(self):
        return {"clock": self.any(self.state.clocks)}

    def remove_clock(self):
        key = self.any(self.state.clocks)
        hidden = key in self.state.clocks and self.state.clocks[key].sealed
        return {"clock": key, "text": self.word(bool(hidden))}

    def tick_clock(self):
        return self.remove_clock() | {"by": self.small()}

    def start_expedition(self):
        destination, name = self.maybe(self.region(), 0.6), self.maybe(self.word())
        return {"party": self.party(), "destination": destination, "name": name}

    def travel(self):
        return {"expedition": self.out(), "region": self.region()}

    def change_party(self):
        return {"expedition": self.out(), self.pick("join", "leave"): self.party()}

    def end_expedition(self):
        return {"expedition": self.out()}

    def open_session(self):
        return self.pick({}, {"party": self.party()}, {"expedition": self.out()})

    def close_session(self):
        session = self.maybe(self.any(self.state.sessions, 9), 0.7)
        return {"session": session, "xp": self.maybe(6), "awards": self.maybe({self.who: 2})}

    def dispute(self):
        return {"roll": self.a_roll(), "text": self.word()}

    def undoing(self, seq):
        """The reason is marked where it is about something whose words are for GMs alone."""
        event = next((event for event in self.events if event.seq == seq), None)
        opened = any(seq in one.data.__dict__.get("events", ()) for one in self.events)
        secret = event and not opened and {part.audience for part in event.parts} == {"gm"}
        if secret and "original" in event.data.__dict__:
            secret = not any(event.data.text in one.data.opened() for one in self.events)
        secret = secret and (event.type != "lore.added" or seq in self.state.veiled)
        if event and event.type != "lore.added" and event.data.common.character in self.state.npcs:
            secret = secret and (event.type == "field.set" or self.is_unmet(event.data.character))
        if event and event.type == "npc.changed":
            secret = self.state.npcs[event.data.npc].secret_numbers
        public, later = self.maybe(False, 0.1), self.pick(None, "keep", "undo")
        return {"text": self.word(secret or public is False), "public": public, "later": later}

    def ruling(self):
        outcomes = tuple(next(iter(self.rules.moves.values())).engine.outcomes)
        verdict = self.pick(
            *({"verdict": verdict} for verdict in ("uphold", "reroll", "void")),
            {"verdict": "correct", "modifier": self.small(), "edge": self.maybe("advantage")},
            {"verdict": "shift", "outcome": self.any(outcomes)},
            {"verdict": "shift", "outcome": self.any(outcomes), "complication": False},
        )
        roll = self.a_roll()
        return {"roll": roll} | verdict | self.undoing(roll)

    def correct(self):
        event = self.event(*(name for name, data in EVENTS.items() if data.UNDO == "correction"))
        return {"event": event} | self.undoing(event)

    def open_secret(self):
        sealed = (e.seq for e in self.events if any(p.audience != "table" for p in e.parts))
        return {"event": self.pick(self.seq(sealed), self.seq(self.state.veiled), self.a_roll())}

    def erase(self):
        worded = {"event": self.seq(event.seq for event in self.events if event.parts)}
        only = self.maybe([self.pick("earlier", "original", "text", "summary")])
        reworded = {"event": self.worded(), "only": only}
        return self.pick(worded, reworded, reworded, {"member": self.any(self.state.members)})

    def configure(self):
        return self.pick({"players_enter_dice": True}, {"title": self.word()}, {"public": True})

    def add_member(self):
        return {"name": self.word(), "role": self.pick("player", "spectator", "gm")}

    def set_role(self):
        return {"member": self.any(self.state.members), "role": self.pick("player", "spectator")}

    def leave(self):
        return {"member": self.any(self.state.members)}

    def rename(self):
        what = self.pick("member", "character", "region")
        key = self.any(getattr(self.state, f"{what}s"))
        key = self.anyone() if what == "character" else key
        return {what: key, "name": self.word(self.is_hidden(key) or self.is_unmet(key))}

    def load_rules(self):
        """The first pack with one move fewer or all of them back, or another game beside it."""
        pack = load(self.rules.packs[0].id)[-1]
        dropped = self.pick(None, self.a_move())
        moves = {key: move for key, move in pack.moves.items() if key != dropped}
        other = load("dungeon-world")[-1]
        return {"packs": [self.maybe(other, 0.1) or pack.model_copy(update={"moves": moves})]}

    def write_move(self):
        hit = self.pick({"hold": 2}, {"choose": 1}, {"ask": 1}, {"advantage": True, "harm": True})
        move = {
            "name": self.pick("Hex", "Ward"),
            "kind": self.pick("spell", "basic"),
            "stat": self.any(self.rules.stats),
            "uses": self.maybe(2),
            "options": [{"text": "Sting", "taken": 1}, {"text": "Learn", "tracks": {"xp": 1}}],
            "questions": ["Who?", "Why?"],
            "spends": [{"text": "Pry", "asks": True}, {"text": "Brace", "forward": 1}],
            "on": {"hit": hit},
        }
        return {"move": move, "character": self.maybe(self.who, 0.6)}
