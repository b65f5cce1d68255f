"""The three sessions of “The Lamps of Vesper”. The second and third are played side by side."""

from itertools import cycle, islice

from ledger_app.demo.game import ScriptedGame
from ledger_app.demo.player import Player

MARKET, TOWER, CISTERN = "The Tallow Market", "The Beacon Tower", "The Old Cistern"
MOST_ROUNDS = 40


def the_short_count(game: ScriptedGame) -> None:
    game.days_ago(38)
    trip = game.set_out(list(game.ids), MARKET, "The night round")
    game.gm(
        "open-session",
        title="The Short Count",
        expedition=trip,
        text="Twelve lamps are missing from Chandlers’ Row. They have not been broken or blown "
        "out. Someone has picked the flames, like pears.",
    )
    Player(game, "Corvin").move(
        "roll question the flame: Hello, Agnes. What happened to your sisters?",
        ask={
            1: "Tall ones, with cold hands. They carried my sisters off as gently as eggs.",
            2: "Being needed.",
        },
        hit="The flame leans, very slightly, towards the chandler’s yard.",
        miss="The lamp has nothing to say, but there is a trail of soot to the chandler’s yard.",
    )
    Player(game, "Pim").move(
        "roll test +dexterity controlled: I go over the wall one brick at a time",
        host=True,
        hit="Pim drops into the yard and draws the bolt.",
        miss="Pim gets as far as the top, and Hale has to take the gate off its hinges.",
        trouble="By then the Snuffers have finished what they were doing, and turned round.",
    )
    game.days_ago(35)
    game.gm("narrate", text="There are three of them, each with an apron full of little flames.")
    Player(game, "Sabine").move("roll take their measure")
    Player(game, "Sabine").move(
        "roll attack with finesse: Where would you keep a heart, if you were soot?",
        harm=2,
        hit="The heart is on the left, like anyone’s. Its owner comes down like a swept chimney.",
        miss="Wherever the heart is, Sabine has not found it.",
    )
    game.player("Pim", "aid", target="Hale", text="I throw my coat over its head")
    Player(game, "Hale").move(
        "roll attack: Night Watch. Put those down",
        harm=2,
        choose=(2,),
        hit="The halberd goes through it and some way into the shed.",
        miss="The halberd goes through the coat, which is empty.",
    )
    game.days_ago(32)
    game.gm(
        "narrate",
        text="Those still standing pour themselves down a drain, shielding the flames with their "
        "hands. From a long way below comes a breath of warm air that smells of hay.",
    )
    game.gm("reveal-region", region=CISTERN)
    game.player("Corvin", "gain-gear", name="A stolen flame in a jam jar")
    game.gm("tick-clock", clock="The Market Goes Dark", by=2)
    game.gm("end-expedition")
    game.gm("close-session")


def above_and_below(game: ScriptedGame) -> None:
    game.days_ago(25)
    idea = game.run(
        game.player_of("Hale"),
        "suggest",
        region=MARKET,
        kind="site",
        name="The Sundial",
        text="The Watch’s tavern. The dial outside is kept polished, just in case.",
    )
    game.gm("review-suggestion", suggestion=idea)
    game.days_ago(21)
    above = game.set_out(("Sabine", "Pim"), TOWER, "A word with the keepers")
    game.gm(
        "open-session",
        title="The First Flame",
        expedition=above,
        text="Lost lamps may be relit only from the tower, and the tower has stopped answering.",
    )
    below = game.set_out(("Corvin", "Hale"), CISTERN, "Down the drain")
    game.gm("open-session", title="What the Dark Wanted", expedition=below)
    _at_the_tower(game)
    _down_the_drain(game)
    game.days_ago(13)
    _at_the_top(game, above)
    game.days_ago(6)
    _the_sleeper(game)
    game.days_ago(2)
    _loose_ends(game)


def _at_the_tower(game: ScriptedGame) -> None:
    bluff = Player(game, "Pim").roll(
        "roll test +charisma: I have a letter that says I am an inspector"
    )
    complaint = "Shouldn’t a forged letter give advantage?"
    game.run(game.player_of("Pim"), "dispute", roll=bluff, text=complaint)
    game.gm("ruling", roll=bluff, verdict="uphold", text="It is the letter that says nineteen.")
    Player(game, "Pim").move(
        bluff,
        hit="The porter, who cannot read, is impressed by the seal.",
        miss="The porter reads it and wishes Pim a happy birthday. They go in by the coal hole.",
        trouble="Somewhere overhead, a bell begins to ring.",
    )
    game.gm("narrate", session=2, text="The keepers’ guards hold the stair, one to each landing.")
    taunts = ("After you", "Mind the step", "Is it much further?", "Do keep up", "And another")
    helps = ("I roll a lamp down the stairs", "I shout that the tower is on fire", "I bite")
    rounds = islice(zip(cycle(taunts), cycle(helps)), MOST_ROUNDS)
    # The stair goes on until advantage has offered a swap, and a little longer if it was refused.
    offered = False
    for landing, (taunt, assist) in enumerate(rounds, 1):
        game.player("Pim", "aid", target="Sabine", text=assist)
        attack = Player(game, "Sabine").roll(f"roll attack with finesse: {taunt}", host=True)
        offered |= game.trail(attack).swap_owed
        Player(game, "Sabine").move(attack, harm=1)
        result = game.trail(attack).result
        if offered and (landing >= len(helps) or (result and result.swapped)):
            break


def _down_the_drain(game: ScriptedGame) -> None:
    game.player("Corvin", "narrate", text="Let it be noted that I volunteered for the tower.")
    Player(game, "Corvin").move(
        "roll test +wisdom disadvantage: I follow the warmth, with my eyes shut",
        hit="The water grows as warm as a bath, and the bricks begin to steam.",
        miss="They pass the same pillar three times before Hale thinks to follow the steam.",
        trouble="Behind them, something is wading in step.",
    )
    game.gm("tick-clock", clock="The Sleeper Stirs")


def _at_the_top(game: ScriptedGame, trip: str) -> None:
    Player(game, "Sabine").move(
        "roll test +dexterity risky: The last door is barred, so I go round by the outside",
        hit="Four hundred steps above the street, Sabine lets herself in at the window.",
        miss="The gutter gives way. Sabine arrives through the skylight instead, with most of it.",
        trouble="Her hat goes on down to the street.",
    )
    game.gm("narrate", session=2, text="Three old keepers sit round a cold brazier, ashamed.")
    game.gm("open-secret", event=game.secrets[TOWER])
    game.player("Pim", "gain-gear", name="The last box of matches")
    Player(game, "Sabine").move(
        "roll bind wounds",
        hit="The eldest keeper holds the bandage, glad to be of use.",
        miss="The keepers have nothing to bind a wound with but lamp wick.",
    )
    game.gm("end-expedition", expedition=trip, text="It is a long way down, with such news.")
    game.gm("close-session", session=2)


def _the_sleeper(game: ScriptedGame) -> None:
    game.gm(
        "narrate",
        text="Among the pillars lies something round and red, no bigger than a cart, and "
        "breathing. The Snuffers are feeding it the lamps of Vesper, one flame at a time.",
    )
    game.gm("reveal-clock", clock="The Sleeper Stirs")
    guards = game.gm("roll-hidden", formula="2d6", text="How many Snuffers guard it?")
    game.gm("open-secret", event=guards)
    game.player("Hale", "narrate", text="That’s it. That’s noon. It used to be bigger.")
    game.player("Hale", "play", line="use flask of daybreak for Corvin: Drink that and go to it")
    Player(game, "Hale").move(
        "roll last stand: I put my back to a pillar and my halberd across the way",
        hit="Nothing gets past. Hale will be coughing black for a month.",
        miss="They flow over Hale like smoke over a wall, and gather round Corvin, and wait.",
    )
    gave = Player(game, "Corvin").move(
        "roll test +charisma: I unscrew the jam jar and hold it out",
        hit="It takes the flame from Corvin’s hand like a horse taking an apple.",
        miss="It flinches. A Snuffer takes the jar, and shows Corvin how it is done.",
        trouble="That was the only light they had.",
    )
    game.player("Corvin", "lose-gear", item="A stolen flame in a jam jar")
    why = "The dark thanked me" if gave else "The dark was patient with me"
    game.player(
        "Corvin",
        "change-playbook",
        playbook="benighted",
        keep=["question-the-flame"],
        text=f"{why}. It has been nursing the sun all this time, and I am not afraid of it now.",
    )
    for who in ("Corvin", "Hale"):
        game.player(who, "adjust-track", track="xp", by=2)
    game.gm("tick-clock", clock="The Sleeper Stirs", by=2)


def _loose_ends(game: ScriptedGame) -> None:
    game.gm("tick-clock", clock="The Market Goes Dark", by=2)
    game.gm(
        "narrate",
        text="Overhead there are boots, hundreds of them. The city has found out where its lamps "
        "went, and it is coming down the drain with buckets.",
    )
    Player(game, "Corvin").roll("roll borrow the dark: Hide it. Please. Just for an hour")
    for who, asked, stat, text in (
        ("Hale", "test", "charisma", "They might listen to someone who remembers noon."),
        ("Corvin", "test", "wisdom", "It has opened one eye, and it is looking at you."),
        ("Sabine", "test", "dexterity", "Can you reach the drain before the crowd does?"),
        ("Pim", "question-the-flame", None, "You have struck the first of the last matches."),
    ):
        game.gm("request-roll", character=who, move=asked, stat=stat, text=text)
    game.run(
        game.player_of("Pim"),
        "suggest",
        region=CISTERN,
        kind="fact",
        text="Grass has started to grow between the bricks.",
    )
