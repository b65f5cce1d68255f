"""A small game whose characters are made by choices."""

from moves.packs.loader import loads

GUILDS_TOML = """
id = "guilds"
name = "Guilds"

[stats]
brawn = { follows = "steps(vigour, 9, 13, 16) - 1" }
wit = {}

[tracks]
vigour = { default = 9, gm_only = true }
lore = { default = 9, gm_only = true }
hp = { name = "HP", harm = "down", max_track = "max-hp" }
max-hp = { name = "Max HP", follows = "vigour + 4", gm_only = true }
coin = {}

[fields]
folk = "Folk"

[moves.haul]
name = "Haul"
stat = "brawn"

[moves.knots]
name = "Knots"
kind = "playbook"
playbook = "porter"
text = "Nothing that you tie comes loose."

[moves.short-cuts]
name = "Short Cuts"
kind = "playbook"
playbook = "porter"

[[choices]]
id = "scores"
numbers = [16, 8]
among = ["vigour", "lore"]

[playbooks.porter]
name = "The Porter"

[[playbooks.porter.choices]]
id = "folk"
field = "folk"
options = [{ name = "Hillfolk", text = "You never slip.", stats = { wit = 1 } }, "Fenfolk"]

[[playbooks.porter.choices]]
id = "kit"
pick = 2
options = [
    { name = "Rope, tarred", gear = [{ name = "Rope", weight = 1 }] },
    { name = "Purse", tracks = { coin = 12 } },
    { name = "Lamp", gear = ["Lamp"] },
]

[[playbooks.porter.choices]]
id = "knack"
up_to = true
options = [{ name = "Knots", moves = ["knots"] }, { name = "Short Cuts", moves = ["short-cuts"] }]
"""
GUILDS = loads(GUILDS_TOML)[-1]
