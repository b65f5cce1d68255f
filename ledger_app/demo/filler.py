"""Names and prose for a long campaign, written to make some sense in any order."""

from random import Random

PLAYERS = (
    ("Heron", "Mei", "mapmaker"),
    ("Badger", "Orrin", "oathsmith"),
    ("Moth", "Tal", "pilgrim"),
    ("Otter", "Sefa", "hollowed"),
    ("Wren", "Ilo", "oathsmith"),
    ("Lynx", "Yarrow", "pilgrim"),
    ("Hare", "Quill", "mapmaker"),
    ("Newt", "Dunnock", "hollowed"),
)
REGIONS = (
    *("The Chalk Downs", "The Sunken Road", "The Hundred Fords", "The Ashen Orchard"),
    *("The Whistling Moor", "The Giant’s Larder", "The Amber Shore", "The Last Pass"),
)
DEEDS = (
    *("I go first", "Leave this to me", "I have seen this done once", "Slowly, this time"),
    *("I take a breath and get on with it", "Stay behind me", "How hard can it be?"),
    *("I try to remember what my grandmother said", "Nobody move", "Now, while the light lasts"),
)
REMARKS = (
    "I share out the last of the cheese and say nothing about the map.",
    "We have been here before. I remember that stone, and it remembers me.",
    "I take the first watch, and most of the second.",
    "If anyone asks, this was not my idea.",
    "I scratch our names on the milestone, under all the others.",
)
FINDINGS = (
    "Someone camped here three nights ago, and left without their boots.",
    "The stream runs uphill for an hour after moonrise.",
    "There is a door behind the waterfall, and it has been oiled.",
    "The crows belong to somebody, and report every evening.",
    "The old boundary stones have all been turned to face inward.",
    "A toll is owed at the bridge, though the keeper died long ago.",
    "The shepherds will trade anything for salt.",
)
DANGERS = (
    "The ledge is narrow and the wind is rising.",
    "The ice will bear one of you at a time, perhaps.",
    "Whatever lives here is a light sleeper.",
)
SETBACKS = (
    "A horn answers from the ridge, and then another, nearer.",
    "The path behind them is not where they left it.",
    "Something has been at the packs, and it has taken only the maps.",
    "The ground shifts, thinks about it, and shifts again.",
)
CLOCKS = (
    ("The Wells Fail", "The wells are dry, and the villages are on the move."),
    ("The Wolves Gather", "The wolves have a king now."),
    ("Winter Comes Early", "Snow has closed the high road."),
)
_WEATHER = (
    "Rain comes on before noon and settles in.",
    "The morning is so clear that the hills look freshly made.",
    "Fog fills the low ground like milk in a dish.",
    "The wind drops at dusk, and every sound carries.",
    "It is hot, and the flies have found them.",
)
_SIGHTS = (
    "A line of standing stones marches off to the north, one of them out of step.",
    "Smoke rises from a farm that has had no roof for years.",
    "The road forks at a gibbet, where somebody has hung a wind chime.",
    "A white hind watches from the bracken, and seems to be counting.",
    "There is a boat in the branches of an oak, miles from any water.",
    "They pass a well with a ladder coming out of it.",
)
_TITLES = (
    ("The Crooked", "The Borrowed", "The Second", "The Silent", "The Unpaid", "The Burning"),
    ("Bridge", "Crown", "Harvest", "Ferryman", "Orchard", "Winter", "Key"),
)


def scenery(chance: Random) -> str:
    return f"{chance.choice(_WEATHER)} {chance.choice(_SIGHTS)}"


def title(chance: Random) -> str:
    return " ".join(chance.choice(words) for words in _TITLES)
