"""The three sessions of “The Salt Wastes”. The second and third are played side by side.

The words are in `wastes.toml`, under the keys that are named here.
"""

from ledger_app.demo.beats import Troupe

HOME, MARSH, WOOD, STAIR = "Lastlight", "The Glass Marsh", "The Unfelled Wood", "The Salt Stair"
WARDENS, GRAVE, DOUBLE = "The Reed Wardens", "The Dykegrave", "The Other Orrin"
TRIO = ("Mei", "Orrin", "Tal")


def the_drowned_bell(cast: Troupe) -> None:
    game = cast.game
    game.days_ago(40)
    trip = game.set_out(TRIO, MARSH, "The search for the bell", location=HOME)
    game.gm("open-session", title="The Drowned Bell", expedition=trip)
    rumours = cast.ask_around("Mei", "eel-catchers")
    oath = cast.post("Orrin", "roll swear on iron", "oath")
    cast.move("Orrin", oath, "oath", choose=(3,))
    game.days_ago(37)
    cast.gm("travel", "marsh", region=MARSH)
    saw = cast.move("Mei", "roll read the lay of the land", "willow")
    _at_the_sluice(cast)
    game.days_ago(33)
    _the_chapel(cast, saw)
    cast.gm("roll-hidden", "listeners", formula="2d6")
    game.gm("open-secret", event=rumours)
    game.gm("tick-clock", clock="The Waters Rise", by=2)
    cast.gm("end-expedition", "homeward")
    for who in TRIO:
        game.gm("adjust-track", character=who, track="coin", by=20)
    game.gm("close-session", xp=4, awards={"Orrin": 8})
    cast.gm("introduce-recap", "first-opening", session=1)
    game.gm("steer-recap", event=oath, how="pin")


def _at_the_sluice(cast: Troupe) -> None:
    game, battle = cast.game, "roll go into battle against"
    cast.gm("reveal-npc", "wardens", npc=WARDENS)
    game.gm("start-fight", npcs=[WARDENS])
    cast.post("Tal", "aid Orrin", "staff")
    cast.move("Orrin", f"{battle} {WARDENS}", "sluice", choose=(3, 5, 2))
    cast.move("Mei", f"{battle} {WARDENS}", "loose-end", choose=(1, 2, 4))
    cast.gm("reveal-npc", "dykegrave", npc=GRAVE)
    cast.gm("narrate", "by-law", npc=GRAVE)
    cast.move("Orrin", f"{battle} {GRAVE}", "tar", choose=(1, 5, 4))
    cast.move("Tal", f"{battle} {GRAVE}", "right-of-way", choose=(1, 2, 4), host=True)
    cast.post("Mei", "aid Orrin", "knot")
    cast.move("Orrin", f"{battle} {GRAVE}", "last-swing", choose=(1, 2, 4))
    if game.stands(GRAVE):
        cast.gm("deal-harm", "sluice-gate", character=GRAVE, amount=6, ignore_armour=True)
    cast.gm("set-status", "relieved", character=GRAVE, status="dead")
    cast.gm("end-fight", "stood-down")
    game.player("Orrin", "gain-gear", name="The Dykegrave’s chain", does="The Wardens obey it.")


def _the_chapel(cast: Troupe, with_answers: bool) -> None:
    game = cast.game
    line = f"roll push through danger{' with answers' if with_answers else ''}"
    game.player("Mei", "play", line=line)
    cast.gm("name-dangers", "chapel-door")
    dive = cast.post("Mei", line, "dive")
    through = cast.move("Mei", dive, "dive", choose=(1,))
    if not through or game.trail(dive).chosen():
        game.player("Mei", "lose-gear", item="Oak-gall ink")
    game.player("Mei", "use-gear", item="Tallow candles")
    cast.move("Tal", "roll notice something unusual", "clapper", host=True)
    cast.move("Tal", "roll lantern of small hours", "lantern")
    game.gm("add-lore", region=MARSH, kind="site", name="The Drowned Chapel")
    game.gm("reveal-region", region=STAIR)
    game.gm("set-region-move", region=STAIR, move="climb-the-salt-stair")


def two_roads(cast: Troupe) -> None:
    game = cast.game
    game.days_ago(26)
    _a_week_at_home(cast)
    idea = cast.player("Ilo", "suggest", "dry-dock", region=HOME, kind="site", name="The Dry Dock")
    game.gm("review-suggestion", suggestion=idea)
    game.gm("tick-clock", clock="The Harbourmaster’s Nerve")
    game.days_ago(22)
    wood = game.set_out(("Sefa", "Ilo"), WOOD, "Timber for boats")
    cast.gm("open-session", "timber", title="Timber", expedition=wood)
    cheese = "The cheese gave out at the second milestone."
    game.gm("add-clock", region=wood, name="The Cheese Dwindles", size=3, consequence=cheese)
    stair = game.set_out(TRIO, STAIR, "The climb", location=HOME)
    game.gm("open-session", title="The Salt Stair", expedition=stair)
    _into_the_wood(cast)
    _across_the_marsh(cast, stair)
    game.days_ago(13)
    _out_of_the_wood(cast, wood)
    game.days_ago(7)
    _up_the_stair(cast, stair)
    game.days_ago(2)
    _loose_ends(cast)


def _a_week_at_home(cast: Troupe) -> None:
    game = cast.game
    for who in TRIO:
        if harm := game.sheet(who).tracks["harm"]:
            game.gm("adjust-track", character=who, track="harm", by=-harm)
    cast.move("Orrin", "use level up", "lessons", choose=(3,))
    game.player("Orrin", "play", line="advance tempered")
    game.player("Orrin", "hand-over", item="coin", target="Ilo", quantity=5)


def _into_the_wood(cast: Troupe) -> None:
    cast.post("Ilo", "say", "axe")
    cast.move("Sefa", "roll send the shadow", "shadow")
    cast.move("Ilo", "roll sleep under the old trees", "sleep", host=True)
    cast.game.player("Ilo", "use-gear", item="The town’s cheese", times=2)
    cast.game.gm("tick-clock", clock="The Cheese Dwindles", by=2)
    cast.game.gm("tick-clock", clock="The Wood Closes", by=2)


def _across_the_marsh(cast: Troupe, trip: str) -> None:
    cast.ask_around("Mei", "harbourmaster")
    cast.gm("travel", "causeway", expedition=trip, region=MARSH)
    cast.move("Orrin", "roll cross the glass", "glass", host=True, choose=(2,))
    cast.move("Mei", "roll draw it first", "footbridge", choose=(2,))
    cast.player("Orrin", "ooc", "away")


def _out_of_the_wood(cast: Troupe, trip: str) -> None:
    game = cast.game
    cast.gm("narrate", "unwrapped", session=2)
    cast.gm("request-roll", "lie-down", character="Ilo", move="steel-yourself")
    cast.move("Ilo", "roll steel yourself", "nails", choose=(1,))
    game.gm("open-secret", event=game.secrets[WOOD])
    cast.move("Sefa", "roll parley", "bargain")
    game.player("Ilo", "gain-gear", name="A load of seasoned oak")
    game.gm("tick-clock", clock="The Wood Closes", by=2)
    game.player("Ilo", "use-gear", item="The town’s cheese", times=3)
    game.gm("tick-clock", clock="The Cheese Dwindles")
    cast.gm("end-expedition", "hauling", expedition=trip)
    cast.post("Sefa", "roll ask around", "sailors", host=True)
    game.gm("close-session", session=2, xp=3)
    game.gm("add-clock", region="campaign", name="Lastlight Builds a Boat", size=6, filled=1)


def _up_the_stair(cast: Troupe, trip: str) -> None:
    game = cast.game
    cast.gm("travel", "stair", expedition=trip, region=STAIR)
    dangers = cast.beats["stair-dangers"].text
    game.gm("request-roll", character="Orrin", move="climb-the-salt-stair", dangers=dangers)
    climb = cast.post("Orrin", "roll climb the salt stair +force", "climb")
    cast.player("Orrin", "dispute", "complaint", roll=climb)
    cast.gm("ruling", "ruling", roll=climb, verdict="correct", modifier=1)
    cast.move("Orrin", climb, "climb")
    cast.post("Tal", "use share the last crust for Orrin", "crust")
    cast.gm("narrate", "weeper")
    resisted = cast.move("Tal", "roll steel yourself", "shrine", choose=(2,))
    why = cast.beats["hollowed"].then["hit" if resisted else "miss"]
    game.player(
        "Tal", "change-playbook", playbook="hollowed", keep=["count-the-milestones"], text=why
    )
    emptied = "Walked for nine years to somewhere, and is resting now."
    game.write_up("Tal", description=emptied)
    game.player("Tal", "hand-over", item="lantern-of-small-hours", target="Mei")
    cast.post("Orrin", "use nail of staying", "nail")
    game.player("Orrin", "play", line="choose 2")
    cast.gm("tick-clock", "bell", clock="The Waters Rise")


def _loose_ends(cast: Troupe) -> None:
    cast.gm("narrate", "shingle")
    look = cast.post("Tal", "roll notice something unusual", "steps")
    cast.game.player("Tal", "ask", roll=look, options=[4])
    cast.gm("reveal-npc", "wet-feet", npc=DOUBLE)
    cast.gm("narrate", "on-time", npc=DOUBLE)
    cast.gm("deal-harm", "left-hand", character="Orrin", npc=DOUBLE)
    cast.post("Tal", "roll room to let", "lodger")
    cast.post("Mei", "roll read the lay of the land", "way-down")
    cast.gm("request-roll", "double", character="Orrin", move="go-into-battle", against=DOUBLE)
    cast.gm("request-roll", "pitch", character="Ilo", move="supply")
    cast.player(
        "Sefa", "suggest", "spare-people", region=MARSH, kind="danger", name="The Spare People"
    )
