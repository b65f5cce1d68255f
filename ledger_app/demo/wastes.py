"""“The Salt Wastes”: a West Marches game for five players. This is its world and its cast."""

from ledger_app.demo import wastes_sessions
from ledger_app.demo.stage import Stage
from ledger_app.demo.wastes_sessions import HOME, MARSH, STAIR, WOOD

TABLE = {
    "rules": ["west-marches", "dungeon-world"],
    "title": "The Salt Wastes",
    "gm_name": "Magpie",
}


def play(stage: Stage) -> None:
    stage.gm(
        "narrate",
        text="Sixty years ago the sea went out and did not come back. Now there is water in the "
        "low fields again, and the town of Lastlight will pay anyone who can find out why.",
    )
    _cast(stage)
    _world(stage)
    wastes_sessions.the_drowned_bell(stage)
    wastes_sessions.two_roads(stage)


def _cast(stage: Stage) -> None:
    for member, name, playbook, stats, description in (
        ("Heron", "Mei", "mapmaker", {"cha": 1}, "Inky to the elbow, and never lost for long."),
        ("Badger", "Orrin", "oathsmith", {"str": 2}, "Broke one promise, and kept the halves."),
        ("Moth", "Tal", "pilgrim", {"wis": 1}, "Nine years on the road to a shrine nobody knows."),
        ("Otter", "Sefa", "hollowed", {"dex": 2}, "Came back from the wood lighter than before."),
        ("Wren", "Ilo", "oathsmith", {"con": 1}, "Orrin’s apprentice, out to prove something."),
    ):
        stage.seat(member, name, playbook=playbook, stats=stats, description=description)


def _world(stage: Stage) -> None:
    for name, description in (
        (HOME, "It is a harbour town with no harbour, and its boats are all henhouses now."),
        (MARSH, "The water there lies so still that birds break their necks on the sky in it."),
        (WOOD, "No axe has ever been heard there, and the trees mean to keep it so."),
    ):
        stage.gm("add-region", name=name, description=description)
    stage.gm(
        "add-region",
        name=STAIR,
        hidden=True,
        description="A thousand white steps climb out of the marsh, to nothing that can be seen.",
    )
    stage.lore(HOME, ("terrain", "", "Dry quays, net lofts and one good inn."))
    stage.lore(
        MARSH,
        ("terrain", "", "Reed beds, drowned lanes and mirror-flat pools."),
        ("impulse", "", "To keep a copy of everything that passes."),
        ("gm-move", "", "Show someone’s reflection doing something else."),
        ("danger", "The Reed Wardens", "Wicker men, still guarding a dyke that holds nothing."),
    )
    stage.lore(
        WOOD,
        ("terrain", "", "Oaks as wide as houses, and moss that takes no footprint."),
        ("impulse", "", "To make guests stay."),
        ("secret", "", "The trees are walking inland, a yard a year. They know what is coming."),
    )
    stage.lore(
        STAIR,
        ("terrain", "", "Steps of dry salt, each a different height."),
        ("impulse", "", "To be given something to grieve for."),
        ("site", "The Weeper’s Landing", "Halfway up, a seat worn to the shape of one sitter."),
        ("secret", "", "The sea did not leave. It was sent away, by someone from Lastlight."),
    )
    stage.gm("add-lore", region=HOME, kind="route", to=MARSH, name="The old dyke")
    stage.gm("add-lore", region=HOME, kind="route", to=WOOD, name="The drovers’ track")
    stage.gm("add-lore", region=MARSH, kind="route", to=STAIR, name="The bell-ringers’ causeway")
    stage.gm("set-region-move", region=MARSH, move="cross-the-glass")
    stage.gm("set-region-move", region=WOOD, move="sleep-under-the-old-trees")
    stage.gm(
        "add-clock",
        region=MARSH,
        name="The Waters Rise",
        size=6,
        filled=1,
        consequence="The old dyke is under water, and the tide is in the streets of Lastlight.",
    )
    stage.gm(
        "add-clock",
        region=WOOD,
        name="The Wood Closes",
        size=4,
        consequence="Oaks stand shoulder to shoulder across the drovers’ track. Nobody will go in "
        "that way again.",
    )
    stage.gm("add-clock", region=HOME, name="The Harbourmaster’s Nerve", size=4, hidden=True)
