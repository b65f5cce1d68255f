"""A small game of vows and journeys, with dice in its amounts."""

from moves.packs.loader import loads

VOWS = loads("""
id = "vows"
dice.engine = "action"

[stats]
heart = { default = 2 }

[tracks]
xp = {}
health = { default = 10, max = 20 }

[conditions]
shaken = {}
wounded = {}

[progress]
vow = { ticks = 4, ranks = { epic = 1, troublesome = 12, dangerous = 8, formidable = 4 } }
journey = { ticks = 4, ranks = { troublesome = 12, dangerous = 8 } }
project = { boxes = 4 }

[moves.swear]
name = "Swear a Vow"
recap = "swore a vow"
stat = "heart"
progress = ["vow"]
opens = true

[moves.milestone]
name = "Reach a Milestone"
recap = "reached a milestone"
progress = ["vow"]
on.use.progress = 1

[moves.fulfil]
name = "Fulfil Your Vow"
roll = "progress"
progress = ["vow"]
on.strong-hit = { tracks = { xp = "rank" }, closes = true }
on.weak-hit = { closes = true, choose = 1 }
options = [{ text = "Take less", tracks = { xp = "rank-1" } }, "Swear again"]

[moves.press-on]
name = "Press On"
stat = "heart"
progress = ["journey"]
opens = true
on.hit.progress = 1

[moves.tinker]
name = "Tinker"
progress = ["project"]
on.use.progress = "heart"

[moves.mend]
name = "Mend"
needs_target = true
on.use.target.tracks = { health = "1d8+heart" }

[moves.leap]
name = "Leap"
stat = "heart"
on.weak-hit.owes = ["suffer"]
on.miss.tracks = { health = "-1d6" }

[moves.brood]
name = "Brood"
spends = ["Ask a question"]
on.use.hold = "1d4"

[moves.suffer]
name = "Suffer"
options = [
    { text = "Shaken", conditions = ["shaken"] },
    { text = "Wounded", conditions = ["wounded"] },
]
on.use.choose = 1
""")
# An action die and two challenge dice, for a stat of 2.
STRONG, WEAK, MISS = (6, 1, 2), (4, 1, 9), (1, 9, 10)
