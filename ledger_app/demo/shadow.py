"""The city and characters of “The Lamps of Vesper”, a game of Hope and Shadow."""

from ledger_app.demo import shadow_sessions
from ledger_app.demo.game import ScriptedGame
from ledger_app.demo.shadow_sessions import CISTERN, HOUND, MARKET, SNUFFERS, TOWER

TABLE = {"rules": ["hope-and-shadow"], "title": "The Lamps of Vesper", "gm_name": "Owl"}


def play(game: ScriptedGame) -> None:
    game.gm(
        "narrate",
        text="The sun has not risen on Vesper for eleven years, and the city has managed. It has "
        "nine thousand lamps, and a Night Watch to count them. Last night the count was short.",
    )
    for member, name, playbook, description in (
        (
            "Lynx",
            "Sabine",
            "duellist",
            "Was offered the Watch or prison, and asked for a day to think.",
        ),
        ("Hare", "Corvin", "lamplighter", "Knows every lamp by name, and is afraid of the dark."),
        ("Newt", "Hale", "warden", "Old enough to remember noon, and tired of describing it."),
        ("Finch", "Pim", "lamplighter", "Fourteen, with a forged letter that says nineteen."),
    ):
        game.seat(member, name, playbook=playbook, description=description)
    game.gm("gain-move", character="Sabine", move="finesse")
    _sheets(game)
    _city(game)
    _foes(game)
    shadow_sessions.the_short_count(game)
    shadow_sessions.above_and_below(game)


def _sheets(game: ScriptedGame) -> None:
    game.write_up("Sabine", pronouns="she/her", look="A very good hat, and someone under it.")
    game.write_up("Corvin", pronouns="he/him", bonds="Hale walks me home, and calls it a patrol.")
    game.write_up("Hale", pronouns="he/him", bonds="Pim is not nineteen.\nSabine owes me a day.")
    game.write_up("Pim", pronouns="she/her", secrets="Thirteen.")
    game.player("Sabine", "gain-gear", name="Quilted doublet", armour=1)
    game.player("Hale", "gain-gear", name="Watch breastplate", armour=1, weight=2)
    game.player("Corvin", "gain-gear", name="Spare wicks", quantity=6, does="One relights a lamp.")
    for name, coin in (("Sabine", 9), ("Corvin", 4), ("Hale", 7), ("Pim", 1)):
        game.player(name, "adjust-track", track="coin", by=coin)
    found_out = "The Watch has written to Pim’s mother."
    game.gm("add-clock", region="Pim", name="Found Out", size=4, consequence=found_out)


def _foes(game: ScriptedGame) -> None:
    lurking = {"region": MARKET, "danger": True, "hidden": True}
    soot = "Tall, soft-footed, and made mostly of soot."
    game.add_foe(SNUFFERS, description=soot, template="snuffers", **lurking)
    game.add_foe(HOUND, template="wick-hound", hp=14, armour=1, hide_numbers=True, **lurking)


def _city(game: ScriptedGame) -> None:
    for name, description, hidden in (
        (MARKET, "Light is sold there by the inch, and nobody gives credit.", False),
        (TOWER, "Every lamp in the city was lit from the flame at its top.", False),
        (CISTERN, "Under the market is a hall of pillars, and something in it glows.", True),
    ):
        game.gm("add-region", name=name, description=description, hidden=hidden)
    game.lore(
        MARKET,
        ("terrain", "", "Arcades, awnings and gutters slick with wax."),
        ("impulse", "", "To put a price on every light."),
        ("gm-move", "", "Put out the lamp behind them."),
        ("rumour", "", "Somebody is buying up matches, and paying in old coin."),
    )
    game.lore(
        TOWER,
        ("terrain", "", "Four hundred steps round a shaft of warm air."),
        ("impulse", "", "To keep up appearances."),
        ("secret", "", "The First Flame went out years ago. The keepers relight it with matches."),
    )
    game.lore(
        CISTERN,
        ("terrain", "", "Black water, knee deep, and a forest of brick."),
        ("impulse", "", "To keep what sleeps there warm."),
        ("secret", "", "The sun was not stolen. It came down here to hide."),
    )
    game.gm("add-lore", region=MARKET, kind="route", to=TOWER, name="Wick Street")
    game.gm("add-lore", region=MARKET, kind="route", to=CISTERN, name="The chandler’s drain")
    game.gm(
        "add-clock",
        region=MARKET,
        name="The Market Goes Dark",
        size=4,
        consequence="The last lamp in the market is out. The stalls are still trading, by touch.",
    )
    game.gm("add-clock", region=CISTERN, name="The Sleeper Stirs", size=6, filled=2)
