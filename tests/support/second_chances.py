"""Small made-up games in which a roll can be changed after its dice, or a target chooses."""

import tomllib

from moves.model import Pack

_HEROES = """
id = "heroes"
dice = { max_modifier = 3, min_modifier = -3 }
stats = { bold = {}, kind = {} }
tracks.xp = { name = "XP" }
tracks.team = { shared = true, default = 3 }
tracks.luck = { default = 2 }
tracks.grit = { default = 2 }
tracks.harm = { harm = "up", max = 7 }
conditions.shaken = {}
every.miss = { tracks = { xp = 1 } }

[moves.leap]
name = "Leap"
stat = "bold"
recap = "leapt"
on.full = { text = "You land well.", recap = "landed well", forward = 1 }
on.partial = { text = "Pick a price.", recap = "landed badly", choose = 1 }
on.miss = { text = "You fall.", recap = "fell", gm_move = true }
options = [{ text = "You are hurt.", tracks = { harm = 1 } }, "You are seen."]

[moves.spend-team]
name = "Spend Team"
cost = { team = 1 }
needs_target = true
on.use.target.amends = { modifier = 1 }

[moves.lucky-break]
name = "Lucky Break"
cost = { luck = 1 }
on.use.amends = { total = 12 }

[moves.second-wind]
name = "Second Wind"
cost = { grit = 1 }
on.use.amends = { reroll = 1 }

[moves.lend-a-hand]
name = "Lend a Hand"
stat = "kind"
needs_target = true
on.hit = { text = "Help or hinder.", choose = 1 }
options = [
  { text = "You help.", target.amends = { modifier = 1, waits = true } },
  { text = "You hinder.", target.amends = { modifier = -2, waits = true } },
]

[moves.cover]
name = "Cover"
stat = "kind"
needs_target = true
on.full.target.amends = { modifier = 2, waits = true }
on.partial.target.amends = { modifier = 1, waits = true }

[moves.goad]
name = "Goad"
stat = "bold"
on.hit = { text = "They pick one.", choose = 1, chooser = "target" }
options = [
  { text = "They rise to it.", recap = "rose to it", tracks = { xp = 1 } },
  { text = "They flinch.", recap = "flinched", target = { conditions = ["shaken"] } },
]
"""

_WANDERERS = """
id = "wanderers"
dice = { engine = "action" }
stats.edge = { default = 1 }
tracks.momentum = { default = 6, min = -6, max = 10 }
tracks.momentum_reset = { default = 2 }
tables.omen.rows = ["A crow.", "A wolf."]

[moves.dash]
name = "Dash"
stat = "edge"
on.strong-hit = { text = "Clear.", tracks = { momentum = 2 } }
on.weak-hit = { text = "Barely.", tracks = { momentum = 1 } }
on.miss = { text = "Caught.", gm_move = true }

[moves.reckon]
name = "Reckon"
roll = "3"
on.hit = "It is done."

[moves.burn]
name = "Burn"
on.use = { amends = { total = "momentum" }, sets = { momentum = "momentum_reset" } }
"""

HEROES, WANDERERS = (Pack.model_validate(tomllib.loads(one)) for one in (_HEROES, _WANDERERS))
