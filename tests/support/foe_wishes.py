"""Random commands for foes, fights and whole sheets, as a part of `Wishes`."""


class FoeWishes:
    """A foe's secret numbers hold their marker as a tag, which is in lower case."""

    def foe(self):
        npcs = self.state.npcs
        around = [key for key, one in npcs.items() if one.status == "active"]
        met = [key for key in around if npcs[key].met]
        return self.any(self.pick(met, met, around, npcs))

    def anyone(self):
        return self.pick(self.who, self.foe())

    def is_unmet(self, key):
        return key in self.state.npcs and not self.state.npcs[key].met

    def blow(self):
        """The next step of a fight that goes somewhere: a command's name, and its fields."""
        state = self.state
        if not any(one.met and one.standing == "active" for one in state.npcs.values()):
            return "add-npc", self.add_npc()
        if state.unfinished:
            return "finish-roll", self.finish_roll()
        for seq, roll in reversed(state.rolls.items()):
            if roll.owed.swap and self.maybe(True, 0.8):
                return "swap", {"roll": seq, "swap": self.pick(True, False)}
            if roll.owed.choose and self.maybe(True, 0.6):
                more = self.maybe([self.foe()], 0.2)
                return "choose", {
                    "roll": seq,
                    "options": [self.pick(1, 2, 3)],
                    "against": more or [],
                }
            if roll.owed.harm and self.maybe(True, 0.6):
                return "enter-harm", {"roll": seq}
        if state.gm_moves and self.maybe(True, 0.4):
            return "enter-harm", {"roll": max(state.gm_moves)}
        who, sheet = self.pick(*state.characters.items())
        weapon = next((key for key, one in sheet.gear.items() if one.max_damage), None)
        if sheet.status != "active":
            return "set-status", {"character": who, "status": "active"}
        if sheet.down:
            track, by = ("hp", 5) if sheet.tracks.get("hp") == 0 else ("harm", -5)
            return "adjust-track", {"character": who, "track": track, "by": by}
        if not weapon:
            return "gain-gear", {"character": who, "name": self.word(), "max_damage": 4}
        moves = [key for key, rule in self.rules.moves.items() if rule.violent]
        move = {"character": who, "move": self.pick(*moves), "against": self.foe()}
        edges = ["advantage"] * ("attack" in moves and bool(self.maybe(True)))
        return "roll", move | {"weapon": weapon, "edges": edges, "faces": self.faces()}

    def numbers(self, secret):
        return {
            "hp": self.maybe(self.pick(1, 3, 6, 12), 0.9),
            "armour": self.maybe(self.pick(1, 2), 0.5),
            "damage": self.maybe(self.pick(1, 4, "d6"), 0.8),
            "max_damage": self.maybe(9),
            "count": self.maybe(3, 0.2),
            "tags": [self.word(secret).lower(), *filter(None, [self.maybe("piercing")])],
        }

    def add_npc(self):
        region, hide_numbers = self.maybe(self.region(), 0.4), bool(self.maybe(True))
        hidden = bool(self.maybe(True)) or self.is_hidden(region)
        return self.numbers(hidden or hide_numbers) | {
            "name": self.word(hidden),
            "description": self.maybe(self.word(hidden)),
            "moves": self.maybe(self.word(secret=True)),
            "template": self.maybe(self.any(self.rules.npcs), 0.2),
            "region": region,
            "danger": bool(region and self.maybe(True, 0.5)),
            "hidden": hidden,
            "hide_numbers": hide_numbers,
        }

    def change_npc(self):
        key = self.foe()
        secret = key in self.state.npcs and self.state.npcs[key].secret_numbers
        numbers = self.pick(self.numbers(secret), {"heal": 2}, {"hp": 0}, {"max_hp": 4})
        return {"npc": key, "text": self.maybe(self.word(self.is_unmet(key)))} | numbers

    def place_npc(self):
        key, region = self.foe(), self.maybe(self.region(), 0.8)
        text = self.maybe(self.word(self.is_unmet(key)))
        return {"npc": key, "region": region, "danger": self.maybe(True), "text": text}

    def reveal_npc(self):
        secret = [key for key, one in self.state.npcs.items() if one.secret_numbers]
        return {"npc": self.any(secret), "numbers": self.pick(None, True, False)}

    def deal_harm(self):
        return self.mine(
            character=self.anyone(),
            amount=self.maybe(self.pick(1, 3, 8), 0.8),
            npc=self.maybe(self.foe(), 0.6),
            ignore_armour=self.maybe(True),
        )

    def start_fight(self):
        return {"npcs": [self.foe(), self.foe()], "party": self.maybe(self.party(), 0.5)}

    def end_fight(self):
        return {"npcs": self.maybe([self.foe()], 0.5)}

    def let_go(self):
        sheets = self.state.characters | self.state.npcs
        return self.mine(character=self.any(key for key, one in sheets.items() if one.dues))

    def set_field(self):
        who = self.anyone()
        field = self.pick("description", "look", "bonds", "made up")
        private = field != "description" and bool(self.maybe(True))
        secret = private or self.is_unmet(who)
        sheet = (self.state.characters | self.state.npcs).get(who)
        kept = sheet and [one for one in sheet.fields.values() if one.name]
        return {
            "character": who,
            "field": self.word(secret) if field == "made up" and not kept else field,
            "text": self.maybe(self.word(secret), 0.9),
            "private": private,
        }

    def add_field(self):
        return {"name": self.pick("Oaths", "Scars"), "list": self.maybe(True)}

    def use_gear(self):
        return self.mine(item=self.any(self.sheet.gear))

    def adjust_gear(self):
        return self.use_gear() | {self.pick("quantity", "uses"): self.small()}
