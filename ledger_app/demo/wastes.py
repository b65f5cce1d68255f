"""The world and characters of “The Salt Wastes”, a West Marches game."""

from ledger.core.fields import FOUNDER, Markup
from ledger_app.demo import wastes_sessions
from ledger_app.demo.beats import Troupe
from ledger_app.demo.game import ScriptedGame
from ledger_app.demo.wastes_sessions import DOUBLE, GRAVE, HOME, MARSH, STAIR, WARDENS, WOOD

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
    _sheets(game)
    _world(game)
    _foes(game)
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


def _sheets(game: ScriptedGame) -> None:
    game.write_up(
        "Mei",
        pronouns="she/her",
        look="Small, quick, and spotted with ink like a trout.",
        bonds="Orrin can’t fold a map, and I have forgiven him.\nTal’s shrine is on no map. *Yet.*",
    )
    game.write_up(
        "Orrin",
        pronouns="he/him",
        look="A leather apron with a beard over it.",
        bonds="Ilo is not ready, and will go anyway.",
        secrets="He has never been to see the grave.",
    )
    game.write_up("Tal", pronouns="they/them", look="Mostly dust, held together by patience.")
    game.write_up("Sefa", pronouns="she/her", notes="Does not feel the cold, or the warm.")
    game.write_up("Ilo", pronouns="he/him", bonds="Master Orrin will say “not bad” one day.")
    game.player("Orrin", "gain-gear", name="Leather apron", armour=1, weight=1)
    game.player("Mei", "gain-gear", name="Tallow candles", quantity=4, does="An hour’s light each.")
    game.player("Ilo", "gain-gear", name="The town’s cheese", uses=5, weight=2)
    for name, coin in (("Mei", 6), ("Orrin", 14), ("Tal", 1), ("Sefa", 3), ("Ilo", 2)):
        game.player(name, "adjust-track", track="coin", by=coin)


def _foes(game: ScriptedGame) -> None:
    """All are hidden at first, and nobody has met the boar yet."""
    lurking = {"region": MARSH, "danger": True, "hidden": True}
    game.add_foe(
        WARDENS,
        description="Wicker men, still guarding a dyke that holds nothing.",
        template="reed-wardens",
        count=5,
        **lurking,
    )
    game.add_foe(
        GRAVE,
        description="The foreman of the Wardens: nine feet of tarred osier, in a chain of office.",
        hp=6,
        armour=1,
        damage=2,
        max_damage=3,
        moves="Cite a by-law\nSweep the plank with a boathook",
        hide_numbers=True,
        **lurking,
    )
    game.add_foe(
        DOUBLE,
        description="Orrin’s reflection, left-handed and a long way from the pool.",
        template="stray-reflection",
        hp=7,
        hidden=True,
        hide_numbers=True,
    )
    game.add_foe("The Salt Boar", template="salt-boar", region=WOOD, danger=True, hidden=True)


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
