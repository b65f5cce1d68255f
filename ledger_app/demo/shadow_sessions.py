"""The three sessions of “The Lamps of Vesper”. The second and third are played side by side."""

from itertools import cycle, islice

from ledger_app.demo.game import ScriptedGame
from ledger_app.demo.player import Player

MARKET, TOWER, CISTERN = "The Tallow Market", "The Beacon Tower", "The Old Cistern"
SNUFFERS, HOUND, GUARDS = "The Snuffers", "The Wick Hound", "The Keepers’ Guards"
LANDINGS = 30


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
    _in_the_yard(game)
    _the_hound(game)
    game.days_ago(31)
    game.gm(
        "end-fight",
        text="Those still standing pour themselves down a drain, shielding the flames with their "
        "hands.",
    )
    game.gm("narrate", text="From a long way below comes a breath of warm air that smells of hay.")
    game.gm("reveal-region", region=CISTERN)
    game.player("Corvin", "gain-gear", name="A stolen flame in a jam jar")
    game.player("Corvin", "use-gear", item="Spare wicks", times=2)
    game.gm("tick-clock", clock="The Market Goes Dark", by=2)
    game.gm("end-expedition")
    game.gm("close-session", xp=3, awards={"Hale": 5})


def _in_the_yard(game: ScriptedGame) -> None:
    sabine, hale = Player(game, "Sabine"), Player(game, "Hale")
    aprons = "There are four of them, each with an apron full of little flames."
    game.gm("reveal-npc", npc=SNUFFERS, text=aprons)
    game.gm("narrate", npc=SNUFFERS, text="“These are needed below. You will be given a receipt.”")
    game.gm("start-fight", npcs=[SNUFFERS])
    sabine.move(f"roll take their measure against {SNUFFERS}")
    game.player("Pim", "aid", target="Hale", text="I throw my coat over the nearest one’s head")
    blow = hale.roll(f"roll attack against {SNUFFERS}: Night Watch. Put those down")
    hale.settle_swap(blow)
    # Only a critical makes an opening, and the sample is to show one.
    if not game.trail(blow).outcome.choose:
        why = "It has a coat over its head, and both hands full."
        game.gm("ruling", roll=blow, verdict="shift", outcome="critical", text=why)
    hale.move(
        blow,
        choose=(2,),
        opening_for="Sabine",
        hit="The halberd goes through it and some way into the shed.",
    )
    sabine.move(
        f"roll attack with finesse against {SNUFFERS}: Where would soot keep a heart?",
        hit="The heart is on the left, like anyone’s.",
        miss="Wherever the heart is, Sabine has not found it.",
    )


def _the_hound(game: ScriptedGame) -> None:
    game.gm("reveal-npc", npc=HOUND, text="One of them whistles, and the chandler’s vat gets out.")
    game.gm("deal-harm", character="Hale", npc=HOUND, text="It takes Hale by the elbow.")
    for helper, assist, name, words in (
        ("Corvin", "I wave a lamp at it, from a distance", "Hale", "Down, sir"),
        ("Pim", "I throw a stick", "Sabine", "I have trimmed worse wicks than you"),
        ("Corvin", "I call it Agnes, and it hesitates", "Hale", "I said down"),
        ("Pim", "I have it by the tail, which is hot", "Sabine", "Hold it still"),
        ("Corvin", "I kick the water butt over", "Hale", "This was a clean uniform"),
    ):
        if game.stands(HOUND):
            game.player(helper, "aid", target=name, text=assist)
            manner = " with finesse" * (name == "Sabine")
            Player(game, name).move(f"roll attack{manner} against {HOUND}: {words}")
    if game.stands(HOUND):
        melts = "It has burned too hot for too long, and its legs go."
        game.gm("deal-harm", character=HOUND, amount=14, ignore_armour=True, text=melts)
    game.gm(
        "play", line=f"fate {HOUND} dead: It gutters, and sets in a puddle with a collar in it."
    )


def above_and_below(game: ScriptedGame) -> None:
    game.days_ago(25)
    for who in game.ids:
        tracks = game.sheet(who).tracks
        if lost := tracks["max-hp"] - tracks["hp"]:
            game.gm("adjust-track", character=who, track="hp", by=lost)
    game.player("Hale", "play", line="use level up: I am too old to be learning things")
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
    game.gm("tick-clock", clock="Found Out")
    Player(game, "Pim").move(
        bluff,
        hit="The porter, who cannot read, is impressed by the seal.",
        miss="The porter reads it and wishes Pim a happy birthday. They go in by the coal hole.",
        trouble="Somewhere overhead, a bell begins to ring.",
    )
    game.add_foe(
        GUARDS,
        description="They hold the stair, one to each landing.",
        region=TOWER,
        count=LANDINGS,
        hp=3,
        damage=2,
        max_damage=3,
    )
    taunts = ("After you", "Mind the step", "Is it much further?", "Do keep up", "And another")
    helps = ("I roll a lamp down the stairs", "I shout that the tower is on fire", "I bite")
    rounds = islice(zip(cycle(taunts), cycle(helps)), LANDINGS - 1)
    # The stair goes on for three landings, or until advantage has offered a swap.
    offered = False
    for landing, (taunt, assist) in enumerate(rounds, 1):
        game.player("Pim", "aid", target="Sabine", text=assist)
        line = f"roll attack with finesse against {GUARDS}: {taunt}"
        attack = Player(game, "Sabine").roll(line, host=True)
        offered |= game.trail(attack).swap_owed
        Player(game, "Sabine").move(attack)
        if offered and landing >= len(helps):
            break
    unpaid = "“We have not been paid since the spring. Go on up, and mention it.”"
    game.gm("narrate", npc=GUARDS, text=unpaid)
    game.gm("end-fight", npcs=[GUARDS], text="The rest stand aside, landing by landing.")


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
    game.player("Pim", "gain-gear", name="The last box of matches", uses=12)
    game.gm("adjust-track", character="Sabine", track="coin", by=30, text="For her silence.")
    Player(game, "Sabine").move(
        "roll bind wounds",
        hit="The eldest keeper holds the bandage, glad to be of use.",
        miss="The keepers have nothing to bind a wound with but lamp wick.",
    )
    game.gm("end-expedition", expedition=trip, text="It is a long way down, with such news.")
    game.gm("close-session", session=2, xp=3)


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
    game.write_up("Corvin", description="Knows every lamp by name, and the dark by sight.")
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
