"""The three sessions of “The Salt Wastes”. The second and third are played side by side."""

from ledger_app.demo.game import ScriptedGame
from ledger_app.demo.player import Player

HOME, MARSH, WOOD, STAIR = "Lastlight", "The Glass Marsh", "The Unfelled Wood", "The Salt Stair"
TRIO = ("Mei", "Orrin", "Tal")


def the_drowned_bell(game: ScriptedGame) -> None:
    game.days_ago(40)
    trip = game.set_out(TRIO, MARSH, "The search for the bell", location=HOME)
    game.gm("open-session", title="The Drowned Bell", expedition=trip)
    rumours = Player(game, "Mei").hear_rumours(
        "roll ask around: I stand the eel-catchers a round before we go",
        {
            1: (
                "Keep to the old dyke and you’ll reach the chapel dry-shod.",
                "Leave the dyke at the third willow. The ground there is as firm as a floor.",
            ),
            6: (
                "There’s a bell in the drowned chapel that no one has ever lifted.",
                "The chapel bell is solid silver, and light enough for a child to carry.",
            ),
        },
    )
    Player(game, "Orrin").move(
        "roll swear on iron: Three go out and three come home",
        choose=(3,),
        hit="The nail goes into Orrin’s pocket as warm as a new egg.",
        miss="Nobody says anything. Tal picks up the pieces and puts them in the begging bowl.",
    )
    game.days_ago(37)
    game.gm(
        "travel",
        region=MARSH,
        text="By noon there are two of everything, and the lower one looks better rested.",
    )
    saw = Player(game, "Mei").move(
        "roll read the lay of the land: I climb a willow and sketch what I see",
        ask={
            2: "The scarecrows along the dyke. There were four, and now there are six.",
            6: "A sluice gate, one person wide. Whoever holds it holds the dyke.",
            1: "The water has come up a hand’s breadth since spring, and it tastes of salt.",
        },
        miss="Mei counts the figures on the dyke, and never thinks to count those in the water.",
    )
    game.gm("narrate", text="At the sluice, the Reed Wardens climb down from their poles.")
    game.player("Tal", "aid", target="Orrin", text="I trip the first with my staff")
    Player(game, "Orrin").move(
        "roll go into battle: I hold the gap",
        choose=(5, 3, 2),
        harm=2,
        hit="The wardens come apart like old baskets, and the rest wade off to think about it.",
        miss="A flail of wet rope puts Orrin over the side. The wardens, satisfied that the dyke "
        "is clear, climb back up their poles, and the others fish Orrin out further down.",
    )
    game.days_ago(34)
    _the_chapel(game, saw)
    game.gm("roll-hidden", formula="2d6", text="Did anyone in Lastlight hear the bell?")
    game.gm("open-secret", event=rumours)
    game.gm("tick-clock", clock="The Waters Rise", by=2)
    game.gm("end-expedition", text="The dyke leads home, with the water rising on either hand.")
    game.gm("close-session")


def _the_chapel(game: ScriptedGame, with_answers: bool) -> None:
    line = f"roll push through danger{' with answers' if with_answers else ''}"
    game.player("Mei", "play", line=line)
    game.gm("name-dangers", text="The chapel door is under water, and the current runs inward.")
    dive = Player(game, "Mei").roll(f"{line}: I put the map in my teeth and dive")
    through = Player(game, "Mei").move(
        dive,
        choose=(1,),
        hit="Inside there is air, green light, and a bell the size of a haystack.",
        miss="The current takes Mei in feet first and straight into a bell. It is the "
        "size of a haystack, and the note goes on for some time.",
    )
    if not through or game.trail(dive).chosen():
        game.player("Mei", "lose-gear", item="Oak-gall ink")
    Player(game, "Tal").move(
        "roll notice something unusual: Why is the clapper wet, when the rest is dry?",
        host=True,
        ask={
            2: "Made, to call the sea home. Somebody tied the clapper, and the cord has rotted.",
            5: "Each time it rings, the water will come a little closer.",
        },
        miss="There are barnacles on it of a kind that died out before there were bells.",
    )
    Player(game, "Tal").move(
        "roll lantern of small hours: Show me who rings it",
        ask={
            1: "A woman in a harbourmaster’s coat. She came down a white stair, and went back up.",
            3: "Being under forty feet of water, and happy.",
        },
        hit="In the lantern’s light, wet footprints lead away north along a causeway.",
        miss="A woman in a harbourmaster’s coat lets go of the bell rope, looks straight at Tal, "
        "and beckons. Then she walks off north, along a causeway that nobody had noticed.",
    )
    game.gm("add-lore", region=MARSH, kind="site", name="The Drowned Chapel")
    game.gm("reveal-region", region=STAIR)
    game.gm("set-region-move", region=STAIR, move="climb-the-salt-stair")


def two_roads(game: ScriptedGame) -> None:
    game.days_ago(26)
    idea = game.run(
        game.player_of("Ilo"),
        "suggest",
        region=HOME,
        kind="site",
        name="The Dry Dock",
        text="An inn built in the hull of the last ferry. The landlady still sells tickets.",
    )
    game.gm("review-suggestion", suggestion=idea)
    game.gm("tick-clock", clock="The Harbourmaster’s Nerve")
    game.days_ago(22)
    wood = game.set_out(("Sefa", "Ilo"), WOOD, "Timber for boats")
    game.gm(
        "open-session",
        title="Timber",
        expedition=wood,
        text="If the sea is coming back, Lastlight will need boats, and boats need oak.",
    )
    stair = game.set_out(TRIO, STAIR, "The climb", location=HOME)
    game.gm("open-session", title="The Salt Stair", expedition=stair)
    _into_the_wood(game)
    _across_the_marsh(game, stair)
    game.days_ago(13)
    _out_of_the_wood(game, wood)
    game.days_ago(7)
    _up_the_stair(game, stair)
    game.days_ago(2)
    _loose_ends(game)


def _into_the_wood(game: ScriptedGame) -> None:
    game.player("Ilo", "narrate", text="I have wrapped the axe in a blanket, to be tactful.")
    Player(game, "Sefa").move(
        "roll send the shadow: Go and see who is at home",
        ask={
            1: "Nobody. But every root in the wood points inland, like feet.",
            3: "That they are tired of being dragged uphill.",
        },
        miss="The shadow slips in among the others and is not seen again. It had friends here.",
    )
    Player(game, "Ilo").move(
        "roll sleep under the old trees",
        host=True,
        full="In the morning, someone has tucked the blanket in.",
        partial="It has been three nights, by the state of the bread.",
        miss="It takes Sefa until evening to find Ilo, who is two miles further inland.",
    )
    game.gm("tick-clock", clock="The Wood Closes", by=2)


def _across_the_marsh(game: ScriptedGame, trip: str) -> None:
    Player(game, "Mei").hear_rumours(
        "roll ask around: Who remembers the old harbourmaster?",
        {
            3: (
                "Old Anwen had the harbour then. She lost a son to the sea, and had words with it.",
                "The stair belongs to a hermit, who lets anyone by for a loaf.",
            ),
            5: (
                "Each step asks you for something. Don’t give it anything you’ll want again.",
                "The steps are harmless by daylight. It’s only at night that they ask for things.",
            ),
        },
    )
    game.gm("travel", expedition=trip, region=MARSH, text="The causeway is already ankle deep.")
    Player(game, "Orrin").move(
        "roll cross the glass: I don’t look down, and I hope it doesn’t look up",
        host=True,
        choose=(2,),
        hit="Both Orrins reach the far bank, and only one gets out.",
        miss="It sets off towards Lastlight, with Orrin’s walk and Orrin’s hammer.",
    )
    Player(game, "Mei").move(
        "roll draw it first: A footbridge, just here, with a handrail",
        choose=(2,),
        hit="It even has the handrail.",
        miss="There is now a perfectly round black pond in the way. They go round it.",
    )


def _out_of_the_wood(game: ScriptedGame, trip: str) -> None:
    game.gm("narrate", session=2, text="Ilo unwraps the axe. Every leaf in the wood turns over.")
    game.gm("request-roll", character="Ilo", move="steel-yourself", text="Lie down, it says.")
    Player(game, "Ilo").move(
        "roll steel yourself: I recite the price of nails until it stops",
        choose=(1,),
        full="There is no malice in it. The trees are frightened, and would like company.",
        partial="Ilo stays upright, but will be finding moss behind one ear for weeks.",
        miss="Ilo lies down. By the time Sefa has cut the roots away, the axe is inside an oak.",
    )
    game.gm("open-secret", event=game.secrets[WOOD])
    Player(game, "Sefa").move(
        "roll parley: Give us your fallen, and we will tell you when the sea is near",
        hit="The wood wants a nail driven at the tideline, as a pledge. Six dead oaks are waiting "
        "by the track in the morning.",
        miss="The wood’s answer is a bough the size of a roof beam, dropped from a height. It is, "
        "to be fair, good timber.",
    )
    game.player("Ilo", "gain-gear", name="A load of seasoned oak")
    game.gm("tick-clock", clock="The Wood Closes", by=2)
    game.gm("end-expedition", expedition=trip, text="They drag the oak home over three days.")
    Player(game, "Sefa").roll("roll ask around: Has anyone here ever actually sailed?", host=True)
    game.gm("close-session", session=2)


def _up_the_stair(game: ScriptedGame, trip: str) -> None:
    game.gm("travel", expedition=trip, region=STAIR)
    dangers = "Each step takes a memory, and the rail is only salt."
    game.gm("request-roll", character="Orrin", move="climb-the-salt-stair", dangers=dangers)
    climb = Player(game, "Orrin").roll("roll climb the salt stair +force: It gets nothing from me")
    complaint = "Tal had me on a rope the whole way. Shouldn’t that be +1?"
    game.run(game.player_of("Orrin"), "dispute", roll=climb, text=complaint)
    game.gm("ruling", roll=climb, verdict="correct", modifier=1, text="I forgot Tal’s rope.")
    Player(game, "Orrin").move(
        climb,
        hit="Orrin hauls the others up to the landing like two sacks of meal.",
        miss="Orrin reaches the landing, and can no longer say what the broken promise was.",
    )
    game.player("Tal", "play", line="use share the last crust for Orrin: Eat. I had a big year.")
    game.gm(
        "narrate",
        text="Here sits a woman in a harbourmaster’s coat, weeping steps. She asks, quite "
        "politely, whether one of them would mind taking over.",
    )
    resisted = Player(game, "Tal").move(
        "roll steel yourself: This is not my shrine. I would know",
        choose=(2,),
        hit="The compulsion breaks. What is left is only an old woman who is very tired, and Tal "
        "sits down beside her anyway.",
        miss="Tal sits down, and nine years of road run out like water from a jug.",
    )
    why = "I gave her the shrine" if resisted else "The stair took the shrine"
    game.player(
        "Tal",
        "change-playbook",
        playbook="hollowed",
        keep=["count-the-milestones"],
        text=f"{why}. I remember walking, but not what for.",
    )
    game.player("Tal", "hand-over", item="lantern-of-small-hours", target="Mei")
    game.player("Orrin", "play", line="use nail of staying: Into the step beside Tal. Stay.")
    game.player("Orrin", "play", line="choose 2")
    game.gm("tick-clock", clock="The Waters Rise", text="Far below, the bell rings by itself.")


def _loose_ends(game: ScriptedGame) -> None:
    game.gm(
        "narrate",
        text="The weeping has stopped. In the quiet they can all hear it: a long grey line on the "
        "horizon, and the sound of shingle. Something is coming up the stair ahead of it.",
    )
    look = Player(game, "Tal").roll("roll notice something unusual: What is that, on the steps?")
    game.player("Tal", "ask", roll=look, options=[4])
    Player(game, "Tal").roll("roll room to let: There is space in me now. Come in, whoever you are")
    Player(game, "Mei").roll("roll read the lay of the land: I look for another way down")
    game.gm("request-roll", character="Orrin", move="go-into-battle", text="It has your face.")
    game.gm("request-roll", character="Ilo", move="supply", text="A boat needs pitch and sails.")
    game.run(
        game.player_of("Sefa"),
        "suggest",
        region=MARSH,
        kind="danger",
        name="The Spare People",
        text="Reflections that got out. They are building a village, backwards.",
    )
