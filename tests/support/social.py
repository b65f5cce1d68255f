"""Small made-up games with ties between people, and with things that a party shares."""

import tomllib

from moves.model import Pack

_TIES = """
id = "hearts"
stats = { cool = {}, hot = {} }
tracks.xp = {}
conditions.shaken = {}
ties.hx = { name = "Hx", min = -3, max = 3 }
ties.strings = {}
ties.influence = { max = 1, modifier = 1 }

[moves.help]
name = "Help"
stat = "hx"
on.hit = { text = "They take +1.", target = { forward = 1 } }

[moves.charm]
name = "Charm"
stat = "hot"
needs_target = true
on.full = { text = "Take a String.", ties = { strings = 1 } }
on.partial = { text = "One of these.", choose = 1 }
on.miss = { text = "They take one.", target = { ties = { strings = 1 }, tracks = { xp = 1 } } }
options = [
  { text = "You sway them.", ties = { influence = 1 } },
  { text = "They sway you.", target = { ties = { influence = 1 } } },
]

[moves.pull]
name = "Pull"
cost = { strings = 1 }
on.use = { text = "They are shaken.", target = { conditions = ["shaken"] } }

[moves.confide]
name = "Confide"
needs_target = true
on.use = { text = "Mark XP for your history.", tracks = { xp = "hx+1" } }

[moves.stare]
name = "Stare"
stat = "cool"
on.partial = { text = "Perhaps.", choose = 1 }
options = [{ text = "Take a String on someone.", ties = { strings = 1 } }]
"""

_CREWS = """
id = "gang"
stats.cool = {}
tracks.stress = { max = 9 }
tracks.team = { shared = true, default = 1 }
tracks.wanted = { shared = true }
tracks.crew-xp = { name = "Crew XP", shared = true }
tracks.turf = { shared = true, goes_with = "smugglers" }
tracks.doom = { max = 5, goes_with = "doomed" }
tracks.hound = { name = "Hound's health", default = 3, goes_with = "hound" }
conditions.hunted = { shared = true, modifier = -1 }
fields.lair = { shared = true }
fields.omen = { goes_with = "doomed" }
playbooks.doomed = { name = "The Doomed" }

[tracks.heat]
shared = true
max = 4
thresholds = [{ at_least = 4, tracks = { heat = -4, wanted = 1, stress = 1 }, roll = "lie-low" }]

[playbooks.smugglers]
name = "Smugglers"
shared = true
tracks = { turf = 2 }
moves = ["night-runners"]
gear = ["Barge"]

[moves.night-runners]
name = "Night Runners"
kind = "playbook"
playbook = "smugglers"
alters = { move = "sneak", always = true, modifier = 1 }

[moves.bolt-hole]
name = "Bolt Hole"
kind = "playbook"
playbook = "smugglers"
price = { crew-xp = 2 }
uses = 1
on.use = { text = "You are gone.", clears = ["hunted"] }

[moves.hound]
name = "Hound"
kind = "advance"
on.use = "It comes."

[moves.sneak]
name = "Sneak"
stat = "cool"
on.full = { text = "Unseen.", tracks = { team = 1 } }
on.partial = { text = "Seen.", tracks = { heat = 2 } }
on.miss = { text = "Known.", conditions = ["hunted"] }

[moves.pitch-in]
name = "Pitch In"
cost = { team = 1 }
on.use = { text = "Take +1.", forward = 1 }

[moves.rally]
name = "Rally"
stat = "team"

[moves.lie-low]
name = "Lie Low"
roll = "2d6-wanted"
"""

HEARTS, GANG = (Pack.model_validate(tomllib.loads(text)) for text in (_TIES, _CREWS))
