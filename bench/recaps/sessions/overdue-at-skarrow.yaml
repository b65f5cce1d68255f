title: Overdue at Skarrow
voice: BBCode, present tense. Ordinary hobbyists, with typos. One posts from a phone, one is keen and wordy, one plans in lists and one is new.
rules: [west-marches]
markup: bbcode
players: [Gaz, Noor, Trish, Wendell]
steps:
  - create-character: {name: Borrik, player: Gaz, playbook: oathsmith}
  - create-character: {name: Sefa, player: Noor, playbook: hollowed}
  - create-character: {name: Maudlin, player: Trish, playbook: pilgrim}
  - create-character: {name: Quillon, player: Wendell, playbook: mapmaker}
  - add-region: {name: Nether Tolly, description: "A goat town with one inn, one well and one mill."}
  - add-region: {name: Skarrow Fell, description: "Scree, old snow and a shepherds' hut."}
  - add-region: {name: Blind Tarn, description: A lake that the wind never touches.}
  - add-region: {name: Deep Annis, description: A slate mine given up sixty years ago., hidden: true}
  - set-region-move: {region: Blind Tarn, move: cross-the-glass}
  - add-lore: {region: Skarrow Fell, kind: rumour, text: Goats that graze the north side come home bald in patches.}
  - as: deserted
    add-lore: {region: Skarrow Fell, kind: secret, text: "There was no avalanche. Stroud left Orsolya and Wick alive in the mine, and took their food and rope."}
  - as: olm
    add-lore: {region: Deep Annis, kind: danger, name: The White Lodger, text: A blind newt as long as a barge. It hunts by warmth., secret: true}
  - add-clock: {region: Skarrow Fell, name: The Thaw, size: 6, consequence: Meltwater fills the low places of the fell.}
  - start-expedition: {party: [Borrik, Sefa, Maudlin, Quillon], location: Nether Tolly, destination: Skarrow Fell, name: Search party}
  - open-session: {title: Overdue at Skarrow, party: [Borrik, Sefa, Maudlin, Quillon]}

  - narrate:
      text: |
        [b]Nether Tolly, last week of winter[/b]

        Everything is dripping. The icicles on the Three Nannies have been letting go all morning and the potboy has been stood outside with a broom to warn people. Inside it smells of wet wool and turnip. You lot have had the table by the fire since about November.

        Dorrit Amsel, who runs the mill and is the nearest thing to a mayor, comes in leading a mule. Into the actual pub. Its got a packsaddle on with nothing in it and its knees are all skinned.

        [color=navy]"This is Orsolya Venn's,"[/color] she says. You all know Orsolya, shes the goat doctor, she did Borriks tooth. [color=navy]"She went up Skarrow five days ago after lungmoss, with her nephew Wick and that guide, Stroud. They were due back Tuesday. I'll pay forty silver to whoever goes up the fell and brings them home."[/color]

        The mule starts eating somebodys hat.

        [i]OOC: and we're off! Everyone say hi to Trish, its her first pbp so be nice. Trish dont worry about the commands, you cant break anything, Gaz has tried.[/i]
  - by: Gaz
    play:
      line: |
        say: Borrik finishes his pint. then he finishes Quillons pint as its an emergency

        "she only charged me the goat rate for that tooth" he says. "im in"

        he goes and gets his hammer from where its been propping the privy door shut and has a look at the mules feet while hes passing because he cant help himself. shocking job. whoever shod this animal wants locking up. he tells the mule this and the mule seems to agree

        ooc hi trish. it was ONE time and the forum was back up by the weekend. im on nights this month so posts will be from the van, expect the usual high standard
  - by: Wendell
    play:
      line: |
        say: Quillon looks into his empty mug for a moment and decides to rise above it. He clears a space on the table and starts a list.

        [list]
        [*]Rope, 100 ft (Borrik carries)
        [*]Blankets x6 (Borrik carries)
        [*]Oatcakes, cheese, the less bad sausage (NOT Borrik)
        [*]Spare ink
        [/list]

        "I would like it noted that I have only ever surveyed Skarrow from the window of my bedroom," he says, "and that it looked quite steep enough from there. How old is the boy?" On being told eleven he goes a bit quiet and adds barley sugar to the list.

        OOC: Welcome Trish. GM, are we tracking encumberance this time or is it vibes again? I ask because I have made a spreadsheet and would like to know how sad to be.
  - by: Trish
    play:
      line: |
        say: Hello everyone!! Hope I am doing this right, my son set it up for me.

        Maudlin is a stout lady of about sixty with a big hat (not the one being eaten) and she has been walking to a shrine for so long she has forgoten which saint its for. She has been in the corner darning. She bites off the thread and puts everything away in her bag, and she is at the door with her staff and her funny old lantern before the men have finished arguing about sausage.

        "Five days is a long time for a little lad in this weather," she says. "Come along. You can be clever while we walk."

        She gives the mule a pat and tells it that it did very well to come and tell us.

        Do I need to roll for that?
  - travel: {region: Skarrow Fell}
  - narrate:
      text: |
        [i](No roll needed, mule likes you. Wendell: vibes.)[/i]

        Its a long slog. First walled fields, then bracken, then just rocks with snow between them gone grey and rotten like old sugar. Theres a warm wind out of the south that would be lovely any other day. You can hear water running underneath everything, under the snow, under the path, like the whole mountain has left a tap on.

        About dusk you get to the shepherds hut and theres smoke coming out of it. Inside, wrapped in a blanket with his boots off, is Halvard Stroud the guide. Big beard, red eyes. He jumps about a foot when the door opens.

        [color=darkgreen]"Avalanche,"[/color] he says, before you've asked. [color=darkgreen]"In the east gully, three days back. It took Orsolya and the boy both. They're dead, I dug till my hands bled. I got out with what I stand up in. Theres no use anyone going up, you'll only bring more down."[/color]

        He has porridge on. He doesn't offer you any.
  - tick-clock: {clock: The Thaw, by: 2, text: A warm wind from the south.}
  - by: Noor
    play:
      line: |
        say: Sefa has been walking at the back all day, the way she does, so quietly that twice Quillon has counted the party and got three. She doesn't come all the way into the hut. Small warm rooms make the empty place behind her ribs ring like a wineglass, so she stays in the doorway with the last of the light going violet on the snow behind her and her too-big coat stirring in the wind.

        She used to be good at grief, she thinks. She has a feeling she was once the sort of person people sent for. Now she just watches it the way you watch somebody else's dog do a trick.

        [color=purple]"I'm sorry for your hands,"[/color] she says softly.

        She keeps on looking at them untill he puts them under the blanket. There isn't a mark on them.

        ((sorry I'm late!! dissertation chapter was due. Trish I love Maudlin already, I would die for her, and knowing these dice I will))
  - by: Trish
    play:
      faces: [5, 4]
      line: |
        roll lantern of small hours: Noor has messaged me how to do this one so fingers crossed.

        Maudlin says "You poor man, you must be worn out," and tucks his blanket in for him quite tightly. She brought up four boys and she knows what it means when someone tells you what happened before you have asked them. Then she says goodness isn't it dark in here, lets have a bit of light, and she puts her lantern on the table and opens the little shutter.

        I imagine the light is a sort of bluey colour like when you come down for a glass of water and open the fridge. She turns it slowly so it goes all round the hut, the bunk and the woodpile and the floor, and she hums while she does it.
  - by: Trish
    play: {line: "ask 2"}
  - by: Trish
    as: dream
    play: {line: "ask 1"}
  - answer:
      question: $dream
      text: |
        Only Stroud, wide awake, sat on the floor with his hands over his ears.
  - answer:
      text: |
        Fridge light is now canon. In it you see the woodpile pulled aside, and under it two more packs, one of them child sized, and a good dry rope. Stroud sees it too and just sort of folds up.

        It all comes out. There was no avalanche. They sheltered from the sleet in Deep Annis, the old slate mine, and a floor gave way under the other two. He could hear them calling up. Then he heard something else moving down there, and he grabbed the food and the rope and ran. Stroud left them alive at the bottom of the mine and he's been sat here three days trying to think how to go home.

        [color=darkgreen]"Its over the tarn,"[/color] he says. [color=darkgreen]"Six hours if you go round."[/color]
  - open-secret: {event: $deserted}
  - reveal-region: {region: Deep Annis}
  - by: Gaz
    play:
      line: |
        say: Borrik picks up the little pack and looks at it for a bit. its got a wooden whistle tied on the strap

        he doesnt hit him. i want everyone to appreciate that. he picks up strouds boots from by the fire, ties the laces together and hangs them round his own neck

        "you can have these back when we come down" he says. "if we dont come down you can walk home in your socks and explain why"

        then he eats the porridge. all of it, standing up, making eye contact

        ooc six hours my foot, we go straight across. whats the worst a pond can do
  - gain-gear: {character: Borrik, name: Stroud's boots}
  - by: Wendell
    play:
      line: |
        say: "Before we all go charging out into the night," says Quillon, "might I put the case for waiting until it is light?"

        He puts it. It has three headings and takes in the state of the snow, the phase of the moon and an uncle of his who went out to shut up the hens in similiar conditions and was found in the next parish. It is honestly a very good case. About half way through the second heading he notices that he has been putting his gloves back on while he talks, and that Maudlin is holding the door.

        "Well, so long as it has been considered," he says.

        OOC: For the record I had money on Stroud being a werewolf, on the grounds of the beard. Also a rules query, does the lantern always show three in the morning or does it observe daylight saving? This will matter one day and you will all be glad I asked.
  - travel: {region: Blind Tarn}
  - narrate:
      text: |
        So glad you asked.

        You get there by moonlight. The wind is shoving you about the whole way up and then at the shore it just stops, like walking indoors. The tarn is a couple of hundred yards across and never more than waist deep, and it hasnt frozen, and it is so flat that the stars in it look better than the real ones. Somebody long ago has put up a sign but the writing is only on the reflection and its backwards.

        When you step up to the edge your reflections are already a pace or two out, waiting for you. Quillons is checking its watch.

        The trick, which any shepherd could tell you, is keep in step with it and dont make conversation. I'll let the ladies go over behind Quillon on his roll since he's pacing it out. Borrik is carrying everything and gets his own.
  - by: Wendell
    play:
      faces: [3, 3]
      line: |
        roll cross the glass: Quillon removes his trousers, folds them, and puts them on his head under his hat. He will not be taking questions.

        "It is merely a matter of cadence. My pace is twenty-nine inches. On my mark, ladies, and [i]left[/i], and [i]left[/i]."

        The water is so cold that it feels like being bitten by something with a very wide mouth. He fixes his eyes on the far bank and counts aloud, and tries not to notice that the fellow underneath is counting too, and is slightly ahead, and has a rather better profile. About two thirds of the way over he looses his place somewhere in the hundred and nineties and has to do a sort of skip.
  - by: Wendell
    play: {line: "choose 1"}
  - lose-gear: {character: Quillon, item: Brass dividers, text: His reflection kept them.}
  - by: Gaz
    play:
      faces: [1, 2]
      line: |
        roll cross the glass: Borrik has never kept in step with anything in his life, he got thrown out of a barn dance once. he hoists all the gear up over his head and just ploughs in

        halfway over he notices the other Borrik giving him a look

        "what" he says

        ooc i know you said no conversation but he would. insight is 0 but i have a good feeling about this one
  - narrate:
      text: |
        [color=navy]"What,"[/color] says the other Borrik, and stands up out of the water.

        Its a perfect copy except the broken nose goes the other way. It looks at the mountain, and looks at the lights of the town way down in the valley, and you can see it decide which it prefers. Borrik's reflection wades back to the shore you came from and walks off downhill towards Nether Tolly, whistling. Theres nothing under the real one now but gravel.

        No time to chase it. The mine is ten minutes further on, a square black hole with rusty rails coming out. Every stream on this side of the fell has jumped its bed and they are all pouring in at the entrance. Forty feet inside the floor stops, and theres a pit with broken planks round it, and the noise of a bath filling.
  - gain-condition: {character: Borrik, condition: No reflection}
  - travel: {region: Deep Annis}
  - tick-clock: {clock: The Thaw, by: 2, text: The streams are running into the mine.}
  - by: Noor
    play:
      faces: [6, 4]
      line: |
        roll send the shadow: ((GAZ. you had ONE instruction))

        Sefa sits down on the wet rails and takes off her shoes. It always feels faintly indecent doing this in front of people. She finds the stitches at her left heel with the point of the bone knife, then the right, and her shadow peels up off the slate and stretches like a cat thats been shut in all day.

        [color=purple]"A woman and a child,"[/color] she tells it. [color=purple]"Don't frighten them. Don't stop to look at things. And come [i]back[/i], I mean it, I'm not doing the thing with the two plates again."[/color]

        It pours itself over the edge along with the water. She sits with her bare feet tucked up, feeling lighter than a person should, and Maudlin without saying anything puts a hand on her shoulder as though she might blow away.
  - by: Noor
    as: who
    play: {line: "ask 1"}
  - by: Noor
    as: dark
    play: {line: "ask 2"}
  - answer:
      question: $who
      text: |
        Both of them, and both alive. They're on a ledge sixty feet down. Orsolya has a broken leg, splinted with her own hoof rasp, and the kid has been keeping her awake by making her name goat diseases alphabeticaly. The water is about a foot below the ledge and you could watch it climb.
  - answer:
      question: $dark
      text: |
        The flooded gallery next to them. Something lives in there, a blind white newt as long as a barge, with pink frills. The miners called it the White Lodger. It hunts by warmth and it can't climb, so its been waiting for the water to lift it up to the ledge.
  - open-secret: {event: $olm}
  - by: Trish
    play:
      line: |
        say: I have just looked up blind newts on the computer and I wish I hadn't, they have little hands.

        Maudlin gets down on her knees at the edge, which takes a while, and calls down the hole in the voice she used to use for getting the boys in from three fields away. "COO-EE. STAY WHERE YOU ARE." Then she thinks that was a silly thing to say as where would they go.

        She doesn't care for heights at all. She went up a church tower once on an outing and had to be brought down backwards by the verger. But she tucks her skirt into her belt and takes out her hatpin and puts it back in more firmly, and she asks Borrik if he would mind not looking up when it's her turn.

        Sorry if I am slow replying tomorow, we have the man coming about the boiler.
  - request-roll: {character: Borrik, move: push-through-danger, dangers: "A sixty foot climb down inside a waterfall, on slate that comes away in sheets."}
  - by: Gaz
    play:
      faces: [5, 4]
      line: |
        roll push through danger: Borrik ties strouds rope to the rails and ours to that and gives it a tug. gives it another tug. thats the safety inspection done

        he goes down first with the water hitting him on top of the head the entire way and then stands at the bottom and more or less catches the others as they arrive. Quillon arrives upside down

        "evening" he says to Orsolya. "tooths been fine by the way"

        he gets the whistle out of his pocket and gives it to the kid and then has to look at the wall for a minute because of all the water in his eyes. from the waterfall

        ooc oh NOW i get an 11
  - narrate:
      text: |
        The ledge is about the size of a double bed and there are now six of you on it. Theres old candle stubs stuck along the wall, and names scratched in the slate, and somebodys sixty year old lunch tin.

        Orsolya is grey in the face and burning hot and still manages to look like you're late for an appointment. She has a sack clutched under her good knee. [color=brown]"Thats the lungmoss,"[/color] she says, [color=brown]"and it goes up before I do."[/color] Wick doesn't say anything. He's stopped shivering, which Maudlin knows is the bad sign, and he can't close his fingers round the whistle.

        Then theres a groan from overhead and the whole lip of the pit comes down, rails, ropes and all, about ten tons of it. It misses you. But the shaft you came in by is blocked solid, and the wave it makes goes right over your boots and doesnt go back down.

        Out in the gallery something pale turns over, in no hurry.
  - tick-clock: {clock: The Thaw, text: The shaft has caved in and the water is over the ledge.}
  - by: Trish
    play:
      line: |
        use share the last crust for Sefa: Oh no!! I was going to give my crust to the little boy but Wendell says it only does numbers on players, so can she break it in half? Sefa hasnt eaten since we left, I have been watching.

        Maudlin turns out her bag and there is just the heel of the loaf left, as the oatcakes were up top with the blankets. She pops one half in Sefa's mouth before she can argue. Then she opens up her big coat and puts Wick inside it against her and does the buttons up over him, and feeds him the rest in tiny bits like a bird, until he goes pink and starts shivering again and says he doesn't like crusts.

        "That's the spirit," she says. Her own tummy rumbles like anything. I got quite upset writing this, my husband asked what was the matter.
  - by: Noor
    play:
      faces: [1, 3]
      line: |
        roll go into battle: ((TRISH 😭))

        It hunts by warmth. Sefa turns that over while she chews. There's a fevered woman on this ledge and a child just coming back to life, the two of them shining like a lit window, and then there's her, who hasn't fogged a mirror in three years. It won't even know she's there. It is the first time that what happened to her has seemed like it might be [i]for[/i] something.

        She slips off the ledge without a ripple and stands chest deep in the black water with the knife held low, and lets the great blunt eyeless head come sliding past her, close enough to see the pulse in its frills.

        Only there's a little coal of bread in her stomach. Somebody was kind to her, and she is, very slightly, warm.
  - enter-harm:
      character: Sefa
      dealt: 1
      taken: 3
      text: |
        Oof. Well you wrote that before you saw the dice so you've only yourself to blame.

        The head swings round. The White Lodger bites down on Sefa's left arm, up to the elbow, and rolls, and you all hear the arm break. She gets the knife into its gills once and then the knife is gone and so is she. Theres just a coat sleeve going round and round in the water and a lot of bubbles.

        Borrik, you can just about reach its tail end or its head end, pick one.
  - gain-condition: {character: Sefa, condition: Broken arm, stat: force, modifier: -1}
  - lose-gear: {character: Sefa, item: Bone knife, text: Left in the Lodger's gills.}
  - by: Gaz
    play:
      faces: [6, 3]
      line: |
        roll go into battle: head end obviously

        Borrik goes off the ledge like a wardrobe falling off a lorry. he gets a fistful of pink frill and hauls till the face comes up out of the water and then he hits it with the hammer where its eyes would be if it had bothered

        "DROP" he says. wham. "IT" wham. same as he does with his sisters dog except for the hammer

        other hand is feeling about under water for Sefa, he'll take any bit of her, hair is fine

        ooc not trying to kill it particularly its only a newt doing newt stuff. just want it to have a really bad evening. sorry if this posts twice im in a layby
  - by: Gaz
    play: {line: "choose 1 2 5"}
  - enter-harm:
      character: Borrik
      dealt: 3
      taken: 2
      text: |
        It drops it. On the third wham the Lodger spits Sefa out, clouts Borrik into the wall with its tail and flees down the gallery, making a noise like a wet finger on a window. Borrik has driven it off, though its very much still alive back there. He comes up with Sefa by the collar, coughing.

        Water's at your knees on the ledge. Orsolya is holding the sack on her head. You've got maybe a quarter of an hour of air space and no door. Wendell I believe you have been waiting three weeks for this.
  - by: Wendell
    play:
      faces: [2, 4]
      line: |
        roll draw it first: I have had it typed up since the tarn.

        Quillon asks Borrik to turn around and spreads his last dry sheet across his back. His hands are shaking, and without the dividers he has to do it freehand, which he has not done since school.

        "Madam, has anybody living been behind that wall? No? Then who is to say." He reasons as follows:

        [list=1]
        [*]No competent engineer digs a mine without a drain.
        [*]A drain goes downhill and comes out somewhere.
        [*]It would be insulting to the dead to suppose they were incompetent.
        [/list]

        He draws a drainage tunnel, five feet high, brick lined, running from the back of the ledge out to the south slope. He hatches it. He adds a scale bar. "It is [i]obviously[/i] there," he says to the rock, in the voice he uses on waiters.
  - by: Wendell
    play: {line: "choose 1"}
  - narrate:
      text: |
        Theres an embarassed sort of pause and then it has always been there. Lovely brickwork. The flood goes down it with a gulp and takes you along, six people and a sack, on your backsides, in the dark, for about a quarter of a mile. Wick blows the whistle the entire way.

        You shoot out into a bank of wet heather just as the sun's coming up. Everyone is out of the mine alive, Orsolya and Wick included. A grouse looks at you.

        Quillon, while you're wringing out your hat you notice the keystone of your tunnel has lettering on, which you didn't draw. It says N.T. MILL 1 and theres a bit of flour sack caught on it. You took it from somewhere that needed it, remember. That is the culvert that feeds Dorrit's mill, and as of ten minutes ago the mill in Nether Tolly has no water.
  - remove-clock: {clock: The Thaw, text: The mine has drained.}
  - add-lore: {region: Deep Annis, kind: fact, text: "Quillon's tunnel drains the mine. It is the culvert from Nether Tolly's mill, which now stands dry."}
  - by: Wendell
    play:
      line: |
        say: Quillon reads the keystone twice. He then leans against it in a casual manner, with his arm along the lettering, and remarks on what a fine morning it is.

        He remains like that while the others build a stretcher out of Maudlin's staff and his own trousers. He distributes the barley sugar, which has become a single barley sugar, by passing it round.

        OOC: In my defence the other options were "it vanishes while we are inside it" and "it has an owner", and I have met this GM's owners. Does anyone know how long a town can go without flour? Asking for a cartographer. Also I am away Thursday to Sunday at my sister's, so bot me if needed, Quillon will be avoiding eye contact and carrying the light end.
  - travel: {region: Skarrow Fell}
  - by: Gaz
    play:
      line: |
        say: Borrik takes the heavy end. Orsolya spends the first mile telling him hes walking wrong and the second mile telling him what he can put on that rash

        "how long have you had it" she says

        "its not a rash its where the newt hit me"

        "other side"

        "...since about christmas"

        he keeps stopping at puddles. not for any reason. just having a look at them. it occurs to him hes going to have to shave by feel from now on and then it occurs to him he mostly did anyway

        ooc do they have christmas here. whatever the goat one is. goatmas. also wendell im not botting you, last time i botted you you got engaged
  - by: Trish
    play:
      line: |
        say: Maudlin has seen what he is leaning on but she will let him get round to it by himself.

        She does Sefa's arm up in a sling with her headscarf and says she is very sorry about the bread, she didn't know it would do that. Then it's the long way round the lake thank you very much, and back to the hut, where that Stroud is still sitting in his socks.

        I have been thinking about this all through the ironing. She doesn't shout. She has Borrik give him his boots back and she says "You were frightened, anybody might be. It's the three days I can't get over." And she tells him he is going to carry the front of the stretcher all the way down and then stand up in the Three Nannies and confess to the whole town what he did. And he cries and says he will.
  - lose-gear: {character: Borrik, item: Stroud's boots, text: Given back.}
  - by: Noor
    play:
      line: |
        say: [color=purple]"Don't be sorry about the bread,"[/color] Sefa says, some miles later, as if no time has passed.

        She could let the arm drain into the hollow. It would take a second, and all it would cost is something she knows, and she can feel which thing it would pick, it always goes for the newest. A mouthful of stale crust on a ledge. So she leaves it broken. It hurts with every step, all the way down through the bracken, a bright stupid ordinary pain like anybody might have, and she finds she keeps poking it.

        Wick walks next to her and asks if it's true she's dead. She says not exactly. He asks if he can have a go of her shadow. She says when he's older.

        ((yes I am turning down free healing for Feelings, Wendell do not show me the spreadsheet))
  - travel: {region: Nether Tolly}
  - narrate:
      text: |
        You get in at lamplighting. Its oddly quiet and it takes you a minute to work out thats because the mill wheel isnt going. Then somebody spots the stretcher and the whole street comes out, and Wick's mum gets to him first, and I'll leave that bit to your imaginations. Orsolya is carried off giving instructions about moss.

        Dorrit shakes hands all round, muddy to the waist from looking for her culvert. When she gets to Borrik she frowns.

        [color=navy]"How did you get behind them? And what do you mean, the money? I paid you at breakfast. You said they were all safe and following on."[/color]

        Borrik's reflection has collected the forty silver. It also had a bath, ran up a tab, and left on the noon cart for Gannet Ferry, where Borriks sister lives.

        [i]OOC: End of session! 2 xp each. Trish you're a natural. Sign up thread for the next one goes up Sunday, I have a feeling I know where Gaz wants to go.[/i]
  - by: Gaz
    play:
      faces: [5, 5]
      line: |
        roll swear on iron: wait before you close it

        Borrik walks over to the horse trough and looks in. nothing. just trough

        he puts the tongs down on the mounting block. "i am going to Gannet Ferry" he says "and i am going to catch that wet git and put him back in the tarn. i swear it" and he gives it one with the hammer

        ooc he had a BATH. on MY TAB. the worst part is my sisters going to prefer him. good game all
  - adjust-track: {character: Borrik, track: xp, by: 2}
  - adjust-track: {character: Sefa, track: xp, by: 2}
  - adjust-track: {character: Maudlin, track: xp, by: 2}
  - adjust-track: {character: Quillon, track: xp, by: 2}
  - close-session: {}
facts:
  - fact: Dorrit offers forty silver to bring Orsolya, Wick and their guide home from the fell, where they are overdue.
    source: prose
    words: ["Dorrit|Orsolya|goat doctor|\\bfell\\b|Skarrow", "brings? (them|\\w+ and \\w+) (home|back)|\\bhire[sd]?\\b|due back|(is|are|was|were|went|gone) (overdue|missing)|offer\\w* .{0,20}silver"]
  - fact: Stroud the guide lied about an avalanche. He left Orsolya and Wick alive in the mine and ran.
    source: events
    words: ["Stroud|guide", "abandon|deserted|left .{0,30}(alive|in the mine|to die)|no avalanche|\\blied\\b|rope and ran"]
  - fact: At the tarn, Borrik's reflection comes loose and walks off toward town.
    source: events
    words: [Borrik, "reflection.{0,80}(walk\\w* (off|away)|escap|c[ao]me\\w* loose)|(no|lost his|loses his) reflection|stands up out of the water"]
  - fact: Orsolya and Wick are found alive on a ledge in the flooding mine, Orsolya with a broken leg.
    source: events
    words: ["Orsolya|Wick|both of them", "both alive|broken leg|(found|finds?) .{0,40}alive|on a ledge"]
  - fact: The shaft caves in and traps the party below with the water rising.
    source: events
    words: ["shaft|\\bpit\\b|way out|entrance", "blocked|cave[ds]? in|cave-in|collaps|comes down|trapped"]
  - fact: The White Lodger, a giant newt, bites Sefa and breaks her arm.
    source: events
    words: [Sefa, "broken arm|arm break|br(oke|eaks) .{0,15}arm|bit(es)? .{0,30}arm|mauled|3 harm"]
  - fact: Borrik drives the Lodger off and saves Sefa. It is still alive.
    source: events
    words: ["Borrik", "Lodger|newt|enemy", "dr[oi]ve\\w* .{0,25}(off|back|away)|flees|fled|spits Sefa|(beat|fought|fights)\\w* .{0,20}off"]
  - fact: Quillon draws a drainage tunnel into being as a way out.
    source: prose
    words: ["tunnel|culvert|\\bdrain\\b", "\\bdr[ae]ws?\\b .{0,30}(tunnel|drain)|Quillon's tunnel|conjur|drawn"]
  - fact: Everyone gets out of the mine alive, with Orsolya and Wick.
    source: prose
    words: ["Orsolya|Wick|everyone|party", "out of the mine|rescued|escaped?s? (from )?the mine|(brought|got|carried) .{0,30}(home|out alive|to safety)"]
  - fact: The tunnel was taken from Nether Tolly's mill, which now has no water.
    source: events
    words: ["\\bmill\\b", "no water|\\bdry\\b|culvert (that|from)|without water"]
  - fact: Stroud agrees to confess to the whole town.
    source: prose
    words: ["Stroud|guide|stretcher", "confess|own up|admit .{0,30}town"]
  - fact: The reflection has taken the reward and gone to Gannet Ferry, where Borrik means to catch it.
    source: prose
    words: ["reflection|double|copy|wet git", "(collect|took|taken|stole|claim)\\w* .{0,25}(silver|reward|money)|Gannet Ferry"]
