"""The world and characters of “The Salt Wastes”, a West Marches game."""

from ledger.core.fields import FOUNDER, Markup
from ledger_app.demo import wastes_sessions
from ledger_app.demo.beats import Troupe
from ledger_app.demo.game import ScriptedGame
from ledger_app.demo.wastes_sessions import HOME, MARSH, STAIR, WOOD

TABLE = {
    "rules": ["west-marches", "dungeon-world"],
    "title": "The Salt Wastes",
    "gm_name": "Magpie",
}
WRITTEN_IN: dict[str, Markup] = {
    "Mei": "markdown",
    "Orrin": "bbcode",
    "Tal": "markdown",
    "Sefa": "bbcode",
    "Ilo": "bbcode",
}


def play(game: ScriptedGame) -> None:
    cast = Troupe(game, "wastes.toml")
    game.markups[FOUNDER] = "markdown"
    cast.gm("narrate", "welcome")
    _characters(game)
    _world(game)
    wastes_sessions.the_drowned_bell(cast)
    wastes_sessions.two_roads(cast)


def _characters(game: ScriptedGame) -> None:
    for member, name, playbook, stats, description in (
        ("Heron", "Mei", "mapmaker", {"cha": 1}, "Inky to the elbow, and never lost for long."),
        ("Badger", "Orrin", "oathsmith", {"str": 2}, "Broke one promise, and kept the halves."),
        ("Moth", "Tal", "pilgrim", {"wis": 1}, "Nine years on the road to a shrine nobody knows."),
        ("Otter", "Sefa", "hollowed", {"dex": 2}, "Came back from the wood lighter than before."),
        ("Wren", "Ilo", "oathsmith", {"con": 1}, "Orrin’s apprentice, out to prove something."),
    ):
        game.seat(member, name, playbook=playbook, stats=stats, description=description)
        game.markups[game.player_of(name)] = WRITTEN_IN[name]


def _world(game: ScriptedGame) -> None:
    for name, description in (
        (HOME, "It is a harbour town with no harbour, and its boats are all henhouses now."),
        (MARSH, "The water there lies so still that birds break their necks on the sky in it."),
        (WOOD, "No axe has ever been heard there, and the trees mean to keep it so."),
    ):
        game.gm("add-region", name=name, description=description)
    game.gm(
        "add-region",
        name=STAIR,
        hidden=True,
        description="A thousand white steps climb out of the marsh, to nothing that can be seen.",
    )
    game.lore(HOME, ("terrain", "", "Dry quays, net lofts and one good inn."))
    game.lore(
        MARSH,
        ("terrain", "", "Reed beds, drowned lanes and mirror-flat pools."),
        ("impulse", "", "To keep a copy of everything that passes."),
        ("gm-move", "", "Show someone’s reflection doing something else."),
        ("danger", "The Reed Wardens", "Wicker men, still guarding a dyke that holds nothing."),
    )
    game.lore(
        WOOD,
        ("terrain", "", "Oaks as wide as houses, and moss that takes no footprint."),
        ("impulse", "", "To make guests stay."),
        ("secret", "", "The trees are walking inland, a yard a year. They know what is coming."),
    )
    game.lore(
        STAIR,
        ("terrain", "", "Steps of dry salt, each a different height."),
        ("impulse", "", "To be given something to grieve for."),
        ("site", "The Weeper’s Landing", "Halfway up, a seat worn to the shape of one sitter."),
        ("secret", "", "The sea did not leave. It was sent away, by someone from Lastlight."),
    )
    game.gm("add-lore", region=HOME, kind="route", to=MARSH, name="The old dyke")
    game.gm("add-lore", region=HOME, kind="route", to=WOOD, name="The drovers’ track")
    game.gm("add-lore", region=MARSH, kind="route", to=STAIR, name="The bell-ringers’ causeway")
    game.gm("set-region-move", region=MARSH, move="cross-the-glass")
    game.gm("set-region-move", region=WOOD, move="sleep-under-the-old-trees")
    game.gm(
        "add-clock",
        region=MARSH,
        name="The Waters Rise",
        size=6,
        filled=1,
        consequence="The old dyke is under water, and the tide is in the streets of Lastlight.",
    )
    game.gm(
        "add-clock",
        region=WOOD,
        name="The Wood Closes",
        size=4,
        consequence="Oaks stand shoulder to shoulder across the drovers’ track. Nobody will go in "
        "that way again.",
    )
    game.gm("add-clock", region=HOME, name="The Harbourmaster’s Nerve", size=4, hidden=True)
