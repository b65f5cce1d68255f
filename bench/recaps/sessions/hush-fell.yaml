title: The Long Winter
voice: Literary third person, past tense, BBCode with coloured speech.
rules: [west-marches]
markup: bbcode
players: [Ana, Bo, Cy]
steps:
  - create-character: {name: Tamsin, player: Ana, playbook: pilgrim, description: "Sixty-one, and eleven years on the road."}
  - create-character: {name: Garrow, player: Bo, playbook: oathsmith, description: A big man who says little and means it.}
  - create-character: {name: Ione, player: Cy, playbook: mapmaker, description: Sent down from the college for improving a coastline.}
  - add-region: {name: Lastwell, description: The last town with a name.}
  - add-region: {name: Hush Fell, description: The mountain above Lastwell.}
  - add-region: {name: The High Forge, description: A smithy under the summit., hidden: true}
  - as: hart
    add-lore: {region: Hush Fell, kind: danger, name: The Rime Hart, text: A stag of black ice keeps the upper slopes.}
  - as: nail
    add-lore:
      region: The High Forge
      kind: secret
      secret: true
      text: Aldith nailed midwinter night in place, so that her granddaughter Linnet would not die of the fever.
  - add-clock: {region: Lastwell, name: The River Breaks, size: 4, filled: 1, consequence: Meltwater floods the lower town.}
  - open-session: {title: Snow in June, party: [Tamsin, Garrow, Ione]}

  - narrate:
      text: |
        [center][size=150][b]Snow in June[/b][/size][/center]

        They had put up the midsummer pole in Lastwell because nobody could bear to be the one who said not to. It stood in the market square with its ribbons frozen straight out to the east, and the children who should have been dancing round it were indoors, in bed, where it took less food to keep them.

        The swallows had come in April, on time. They had been swept up.

        In the upper room of the corn exchange Provost Hale was burning the chairs. She had begun with the ones at the foot of the table, where the junior aldermen sat, and had worked her way up in order of precedence until there were four left. She waved the visitors into three of them.

        [color=#555555]"Nine miles down the valley they are cutting hay,"[/color] she said. [color=#555555]"I have been to look. There is a line across the road, and you can stand with a foot on either side of it. Whatever this is, it isn't weather, and it comes off that."[/color] She did not turn to the window, where Hush Fell took up most of the sky. [color=#555555]"We have grain for nineteen days. Go up there, find out why the winter hasn't ended, and end it."[/color]

        [ooc]Welcome back, all. Usual pace, a post every day or two, shout if life happens.[/ooc]

  - by: Ana
    play:
      line: |
        say: Tamsin had been cold in a great many places and considered herself a judge. There was the wet cold of the fens, which got into the bread, and the bright cold of the passes, which was almost a kind of company. This was neither. It had no morning or evening in it. It was like a held breath, and it had been making her want to cough since the boundary stone.

        She eased her feet towards what remained of the Alderman for Weights and Measures and watched the steam come off her wrappings.

        [i]Nineteen days.[/i] She had seen a town at the end of its nineteen days, once, in the south. What she chiefly remembered was how polite everyone had been.

        [color=#8b5a00]"I was going that way in any case,"[/color] she said. This was true of every way, the shrine being where it was, but people found it a comfort. She took the heel of a loaf from her bowl, looked at the Provost's wrists, and left half of it on the table as though she had forgotten it.

  - by: Bo
    play:
      line: |
        say: The chair was too small for Garrow and he sat on the front two inches of it, hands hanging, like a man waiting to have a tooth drawn. He had not looked at the mountain either. He had been not looking at it for three days, ever since it came up over the edge of the moor, and it had given him a stiff neck.

        He knew this room. He had carried a set of fire irons up those stairs at fourteen years old, behind a small, quick, scorched woman who had told him to wipe his feet and say nothing. There they were still, by the hearth. The twist in the poker was his. She had made him do it eleven times.

        [color=darkred]"There was a smith here,"[/color] he said at last. It came out rusty. [color=darkred]"Aldith. Had the shop by the bridge. I saw the shutters were up."[/color]

        He made it sound, he thought, very much like a man asking after nothing in particular.

  - by: Cy
    play:
      line: |
        say: [color=teal]"A [i]line[/i],"[/color] said Ione. [color=teal]"Sorry. An actual line? How wide? Does it curve?"[/color]

        She was aware that this was the wrong tone. She was generally aware, about a second afterwards. But she already had the county sheet out of its case and spread across her knees, and the dividers were walking over it by themselves, more or less, from the boundary stone to the ford to the place where the carter had said his beer froze. Three points. Any three points would give you a circle, it was the first thing they taught you, and it was still the nearest she had come to religion.

        The centre fell a little below the summit, on the north side, in a patch where the county surveyor had lost heart and drawn a goat.

        She pricked the spot and held the sheet up to the window so that the light came through the hole.

        ((Cy here, still can't believe you let me keep the dividers after last time))

  - narrate:
      text: |
        [quote="Bo"]"I saw the shutters were up."[/quote]
        [color=#555555]"Since the turn of the year,"[/color] said the Provost. [color=#555555]"There was fever in the house. We supposed she had gone to relations."[/color] She looked at Garrow a moment longer than was comfortable, and then at the pinhole. [color=#555555]"You'll not get there alone. The paths are all under. There's one man who still goes up, after his goats, he says, though I can't think he has any left."[/color]

        He was waiting in the yard, and had evidently been told to. A narrow, sandy, sleepless man of about thirty, with a coil of rope over one shoulder and a covered can in his hand. He had a way of standing sideways on to people.

        [color=#4b6b2f]"There's nothing up there,"[/color] he said. [color=#4b6b2f]"I've told her. It's only more of this."[/color] But the Provost mentioned his grazing rent, and Jory the goatherd agreed to guide them as far as the gorge.

  - by: Bo
    play:
      faces: [3, 3]
      line: |
        roll swear on iron: Before they left he went down to the bridge by himself.

        The shop had a drift against the door as high as the latch. He did not try to go in. The little anvil was still outside under the eaves, where she had used to do horseshoes in fine weather, and he cleared it with his sleeve and stood for some time with the snow melting down his wrist.

        [i]Never promise a thing you'd do anyway,[/i] she used to say. [i]It's a waste of good iron. Promise what you'll want to get out of.[/i]

        Well, then.

        He took a plain ring from his apron, laid it on the face of the anvil, and bent until his lips were nearly touching it. [color=darkred]"Lastwell will have its spring,"[/color] he said, [color=darkred]"whoever it costs."[/color] He had meant to say [i]whatever[/i]. He struck it once before he could correct himself, and the note went up the valley like a dog let off a chain.
  - by: Bo
    play: {line: "choose 3"}

  - by: Ana
    play:
      line: |
        say: [color=#8b5a00]"They'll have heard that on the moon,"[/color] Tamsin remarked, when he came back.

        She had spent the interval on the mounting block, supervising Ione's packing, which was to say taking things out of the pack as Ione put them in. So far she had removed a theodolite, a second theodolite, and a work in two volumes on the rivers of a country that had since been abolished. She had let the girl keep the ink. One had to leave people something.

        She noticed that Garrow had a ring on a string round his neck, and that the snow did not settle on it. She noticed that the goatherd had gone the colour of tallow at the sound of the hammer, and had looked, not towards the bridge, where it came from, but up. Noticing was most of what she did, these days; it was easier on the knees than interfering.

        She got down off the block in stages and picked up her staff.
  - start-expedition: {party: [Tamsin, Garrow, Ione], destination: Hush Fell, location: Lastwell, text: To find out why the winter has not ended.}

  - travel:
      region: Hush Fell
      text: |
        The road went up through walled pasture, and then there were only the tops of the walls, and then Jory walking ahead with a pole. By noon the town was a smudge. By two, although the sun had been well up when they started, it was unmistakably getting dark, and it went on getting dark with every yard they climbed, so that Ione, going back for a dropped mitten, walked into the afternoon again and had to be called.

        Above the tree line it was full night. The stars were winter stars. They did not wheel.

        There was no wind on Hush Fell, and there were no tracks but one, a trench worn knee deep by a single pair of boots. Beside it a beck had frozen in the act of going over a stone. A little farther on they passed an owl, four feet off the ground with its wings spread and its feet out in front of it, and under it a vole that had been about to die since December.

        [ooc]You're on the Fell. Poke at anything you like.[/ooc]

  - by: Cy
    play:
      faces: [2, 4]
      line: |
        roll read the lay of the land: Ione walked all the way round the owl. She passed her hand above it and below it, like a conjuror's assistant. Then, because nobody was looking, she moved the vole six inches to the left.

        It ought to have been horrible, and she kept waiting for it to be. But all her life the world had been wriggling about while she tried to draw it, rivers slopping out of their beds, coasts coming and going twice a day, and here at last was a piece of country that would [i]sit still[/i]. She could have got every twig. It would have been right for ever.

        [color=teal]"It's not cold because it's cold,"[/color] she said slowly. [color=teal]"It's cold because it's [i]then[/i]."[/color]

        She took the altitude of three stars, did the sum on her cuff, did it again, and climbed on a boulder to see what else the mountain had to say for itself.

        [ooc]8. What should I watch for?[/ooc]
  - by: Cy
    play: {line: "ask 2"}
  - play:
      line: |
        answer: The sum came out the same both times: the longest night of the year, about ten past three in the morning.

        From the boulder she could see a long way, the snow giving back the starlight, and nothing in all that country moved. That was how she came to see the one thing that did. It was very far up, on the skyline, and she took it for a dead tree until it turned its head.

        It walked a little way along the ridge, stopped, and walked back. It was walking a beat, like a sentry. Where it had passed, the stars seemed to have been scratched.

        [color=#4b6b2f]"That's the Rime Hart,"[/color] said Jory, below her, unwillingly. [color=#4b6b2f]"It grew. It wasn't anything to start with, only icicles on a gutter. It goes for whatever's warm, or whatever's in a hurry."[/color] He shifted the can to his other hand. [color=#4b6b2f]"It doesn't mind me."[/color]

        [spoiler=For Cy]It has a hollow in its chest about the size of a fist, where the gutter dripped. You'd know it again.[/spoiler]

  - by: Ana
    play:
      line: |
        say: They camped in a sheepfold, when their legs said it was evening. The fire took some persuading, and burned, when it did, with a slow, syrupy flame that one could have picked up and moved.

        Tamsin let the young people see to the blankets and lowered herself down next to the guide. She did not say anything for a quarter of an hour. It was a method she had got from a heron.

        He had put the can inside his coat, she saw, against his ribs, the way one carries a thing that must not freeze. He had not drunk from it all day. There was a bit of red thread tied round the handle in a bow, and it had been tied by somebody who had only lately learned how.

        [color=#8b5a00]"I had goats once,"[/color] she said. [color=#8b5a00]"I never knew one that needed milk carried [i]up[/i] to it."[/color]

  - narrate:
      text: |
        For a moment it looked as though he might tell her. His mouth went square, like a child's.

        [color=#4b6b2f]"It's for a kid that's poorly,"[/color] he said. [color=#4b6b2f]"She won't take it. But you have to bring it, don't you? You can't not bring it."[/color] He poked at the fire, and the dent stayed in the flame. [color=#4b6b2f]"That thing your friend did, with the hammer. Is it true they can't go back on it? Not even if they found out it was a mistake?"[/color]

        Tamsin gave him whatever answer she gave. He nodded for some time.

        [color=#4b6b2f]"You seem like decent people,"[/color] he said wretchedly. [color=#4b6b2f]"You could say you'd looked. There's hay down the valley, everyone could just go there, it's only houses."[/color] And when nobody took this up he rolled himself in his blanket with his face to the wall and lay there, breathing like a man asleep, rather too well.

  - by: Bo
    play:
      line: |
        say: Garrow took first watch, and second, since nobody could tell when one ended.

        He had his three nails out on his knee. He did this most nights. They were a hand long, square in the shank, and no different to look at from what you would hang a gate with, and each had taken him a year. An oathsmith made three in his life and was buried with whichever he had been wise enough not to use. Everyone knew that. It was in the song.

        There was room in the leather roll for four.

        He ran his thumb down the empty loop, where the hide was still stretched. The ring lay on his breastbone as warm as a mouse. [i]It might be something else,[/i] he thought. [i]There's all sorts of things it might be.[/i] He had been thinking this since the moor, and it had worn very smooth.

        When Ione turned over he rolled them up quickly and sat on them.

  - by: Cy
    play:
      line: |
        say: ((Exams until Thursday, sorry! Ione is asleep with her mouth open, feel free to step over her.))

  - by: Ana
    play:
      faces: [5, 2]
      line: |
        roll lantern of small hours: Old women get up in the night, and nobody asks them why. Tamsin went round behind the fold to where the trench of bootprints ran on up the hill, and unhooked the lantern from her belt.

        It had been given to her in the first year, by a man who was giving up. It was a dented, horn-paned, disappointing object, and she had talked to it every day for a decade. She knew it was foolish to ask it for three in the morning in a place where it was never anything else. But there had been a hundred and eighty of those mornings here, laid one on another like plates, and she thought it might be able to get a fingernail between them.

        [color=#8b5a00]"Come on, my dear,"[/color] she said. [color=#8b5a00]"I wasn't going to sleep anyway."[/color] She slid back the shutter and turned the light on the path.

        OOC: 9, so I'm weary, what else is new. Who was here while the world slept?
  - by: Ana
    play: {line: "ask 1"}
  - play:
      line: |
        answer: The path was crowded, and everyone on it was Jory.

        They went up in file, dozens upon dozens of him, each with his can, and came down on the other side of the trench with the can still full. The ones at the back had more flesh on them. Some were crying and some had got past it. One had a wooden horse under his arm, and one, absurdly, a bunch of cowslips that he must have walked eighteen miles to pick.

        At the very bottom of the pile, so faint that she had to tilt the lantern to get it, there was someone else. A small woman in a leather apron, going up fast through falling snow, bent double, with a hammer through her belt and something long wrapped in a quilt on her back. A foot hung out of the quilt, in a striped stocking.

        That one had never come down.

  - by: Cy
    play:
      line: |
        say: [color=teal]"You look dreadful,"[/color] Ione said at breakfast, meaning it kindly.

        She got the story in an undertone while they were both pretending to fold the same blanket, and for once in her life said nothing at all. A striped stocking. She had had a pair herself. She had been six, and in bed with something that made the wallpaper move, and her father had sat on the floor for nine nights drawing her a map of an island, a bit more each night, so that she would have to stay and see what was on the other side. It was the best map she had ever seen. It was, if she was honest, the only place she had ever really been trying to get to.

        She looked at Jory's back, and then at Garrow, who was scouring a clean pan.

        [color=teal]"Does it strike you,"[/color] she murmured, [color=teal]"that we're the only two people on this expedition who don't know where it's going?"[/color]

        ((Back! Passed, probably.))

  - narrate:
      text: |
        They heard nothing of the gorge before they came to it, since the river at the bottom was as still as everything else. It was sixty feet across. The bridge was three ropes and some slats, furred with frost to the thickness of a man's leg.

        Jory went first, to show them where to tread. He was very good about it. He called back which slats were rotten, and told Ione not to look down, and waited on the far side with his hand on the post until all three of them were well out over the middle. Ione, being lightest, had nearly reached him. He helped her up the last step and moved her gently to one side.

        [color=#4b6b2f]"I did ask you,"[/color] he said. [color=#4b6b2f]"I did ask."[/color]

        He had the little hooked knife he used for hooves. Jory cut the bridge ropes, one, two, with Tamsin and Garrow still on it, and ran.
  - request-roll: {character: Tamsin, move: push through danger, dangers: "The drop, and the rock wall coming to meet you."}
  - request-roll: {character: Garrow, move: push through danger, dangers: "The drop, and one rope that will not hold your weight."}

  - by: Ana
    play:
      faces: [5, 4]
      line: |
        roll: There was an instant in which the bridge had not yet been told, and Tamsin used it. She put her staff through the slats crosswise and both arms over the staff, as one does with a gate when there is a bull.

        Then the world swung.

        She had always supposed that she would pray. She had the words ready, she had been keeping them by for years like a good nightgown. What she actually thought, quite distinctly, as the stars went over and the far wall came up out of the dark with every icicle on it beautifully clear, was: [i]that poor stupid boy, he'll never forgive himself.[/i]

        It knocked the wind out of her and two of her remaining teeth. The staff bent like a bow, and thought about it, and held. She hung there against the rock with her feet in nothing, sixty-one years old, and began looking for somewhere to put a toe.

  - by: Ana
    play:
      line: |
        choose 1: It was the belt that went. She felt the buckle give, and the small familiar weight slide off her hip, and she had a hand free; she could have caught it. It would only have meant letting go with the other.

        The shutter came open as it fell. All the way down it lit up the walls of the gorge, turning over and over, smaller and smaller, showing nobody what they had looked like at three in the morning. Then there was a very slight noise, and the Lantern of Small Hours was gone.

        [color=#8b5a00]"Oh,"[/color] said Tamsin. [color=#8b5a00]"Oh, my dear."[/color]

        [ooc]I could have said the begging bowl. I want it noted that I could have said the bowl.[/ooc]
  - by: Ana
    lose-move: {character: Tamsin, move: lantern of small hours, text: Dropped into the gorge.}

  - by: Bo
    as: fall
    play:
      faces: [1, 2]
      line: |
        roll: Garrow had the third rope, the one the knife had missed, and for a moment he thought that was luck.

        He could see it from where he hung. It ran up from his fists to the post, thin as a pencil line, and the strands were going one at a time with a sound like someone plucking a hen. Tamsin's end of the wreck was made fast to the same post. It would hold an old woman. It had been holding an old woman and seventeen stone of blacksmith for about as long as it was going to.

        He had always been quick at that kind of sum. It was the other kind he got wrong.

        [color=darkred]"Mind your head, mother,"[/color] he said, and opened his hands.

        [ooc]Rolled a 5 so I figured I might as well make it look deliberate.[/ooc]

  - play:
      line: |
        say #$fall: He fell thirty feet, struck a slope of ice, and went down that on his back in the dark until a ledge stopped him. Something in his side broke with a small, domestic sound, like kindling.

        When he could see again he was lying on a shelf about as wide as a door. Above him the wall leaned outwards, polished like a plate. Below, it went on down. His pack had carried on without him, with the tent and nearly all the food.

        And the three of them had now been very warm, and in a very great hurry. Far up on the ridge the thing that had been walking to and fro stopped with one foot lifted. It lowered its head, and seemed to listen; then it left its beat and went, without haste, round the shoulder of the mountain, in the direction that Jory had run.

        [ooc]2 harm, Bo. Ione, you're the only one on solid ground. No rope.[/ooc]
  - adjust-track: {character: Garrow, track: harm, by: 2, text: Cracked ribs.}

  - by: Cy
    play:
      faces: [6, 3]
      line: |
        roll draw it first: Ione screamed both their names, and then some other things, and then lay down on her front at the edge and made herself be quiet.

        No rope. No tree. She could see the top of Tamsin's head, and a long way under that a darker bit of dark that was swearing. What she could not see was the wall between them, because of the overhang. Nobody could. Nobody ever had; you would have had to be a bird, and the birds here were not going anywhere.

        [i]Oh,[/i] she thought.

        The ink had frozen. She put the bottle in her mouth until it hadn't. Then she turned the county sheet over, and in the firmest, dullest, most official hand she possessed, the hand of a man with a pension who had never made anything up in his life, she drew a flight of steps from the ledge to the lip of the gorge. She gave it a handrail. She wrote beside it, [i]Old Steps (disused).[/i]

  - narrate:
      text: |
        There was a short, embarrassed pause.

        They were worn in the middle, as if by centuries of feet. There was moss on the handrail. At the turn, someone had long ago cut a pair of initials and a heart, which Ione had not put in and felt to be showing off.

        Garrow came up them on his hands and knees, collecting Tamsin on the way like a man getting a cat off a curtain, and the three of them lay in a row on the north side of the gorge and looked at the stars. Behind them the bridge hung straight down. Whatever else happened, they would not be going home by that road.

        Ahead, the trench went on up the mountain. The newest prints in it were a long way apart. A few yards along lay the can, on its side, with the milk standing out of it in a white tongue.

  - by: Bo
    play:
      line: |
        say: It hurt to breathe in, so Garrow tried for a while only breathing out.

        [color=darkred]"Good steps,"[/color] he said eventually.

        He got himself over to the can and stood it upright, and pressed the lid back on. He straightened the bow. It seemed to take up his whole attention, and he was still looking at it when he spoke again.

        [color=darkred]"There's a place up there. She took me once, when I was out of my time. It's where you go to make your nails, it has to be somewhere nobody'll call you in to dinner. It isn't on your map."[/color] A breath, carefully, round the edge of the ribs. [color=darkred]"I should have said in the town. Don't be hard on that lad when we catch him. I don't say he was right. I only say I'd have cut all three."[/color]

        He hooked the can on his belt and would not be drawn any further.

  - by: Ana
    play:
      line: |
        use share the last crust for Garrow: [color=#8b5a00]"I shall be as hard on him as I like,"[/color] said Tamsin, indistinctly. [color=#8b5a00]"Sit down. You're whistling."[/color]

        Her hand kept going to her hip. She gave it something else to do, and it went through the bowl and the pockets and the lining and came up with the other half of the Provost's bread, grey, and about the size of a hen's egg. She made quite sure there was nothing else. It did not work if there was so much as a currant.

        She was extremely hungry, and extremely angry, and he had let go of a rope for her without so much as asking. She would have liked to throw it at him.

        [color=#8b5a00]"I've had mine,"[/color] she said, which was the form of words, and put it in his mouth, and felt his ribs go into her stomach like a swallowed stone.

  - reveal-region: {region: The High Forge}
  - travel:
      region: The High Forge
      text: |
        It was exactly where the goat had been.

        A low stone house, built into the side of the summit, with a chimney too big for it and a walled yard in front. Here it was snowing, or had been: the flakes hung in the air, thousands on thousands, and the travellers left tunnels of their own shape behind them as they came up to the gate. A rope of smoke stood on the chimney. In the one window there was a light, the first yellow thing they had seen for two days, and it was hard not to run towards it.

        Every line in the place leaned slightly inwards. The walls did, and the hanging snow, and even the starlight, like the creases in a cloth that has been pinned in the middle.

        Jory's tracks crossed the yard and went in at the door. Beside the door, under a broken gutter, stood what seemed to be an enormous heap of icicles.

  - by: Cy
    play:
      faces: [1, 2]
      line: |
        roll notice something unusual: [color=teal]"Wait,"[/color] said Ione, and put an arm across the gateway. [color=teal]"Wait, wait. That's wrong."[/color]

        Icicles pointed down. It was practically all they did. These went every way, and some of them forked, and the longer she looked the more there seemed to be a sort of [i]grain[/i] to the heap, a tucked-under, folded-up look that she associated with cows.

        A sensible person would have left it there. She did know that. She would go over it afterwards, many times, and identify this as the exact spot where a sensible person would have got off. But there was a place near the middle where the black ice went clear, and something inside was catching the light from the window, and it was only four or five steps.

        She crossed the yard on tiptoe and rubbed a little peephole with her warm bare hand.

        ((5. I regret nothing. Is it dangerous or helpful, she asked, hopefully))
  - by: Cy
    play: {line: "ask 4"}
  - play:
      line: |
        answer: It was an eye.

        She had time to understand that Jory had been mistaken, and that it had not grown from a gutter; it had only come in that way. It was a great deal older than the house. It was what there had been before anything had thought of moving, and it had been waiting ever since for somebody to make it a place where it could be comfortable.

        Then it got up, hind end first, and went on getting up until its antlers were above the chimney. It had no breath. The hanging snow rang against it like small change. It looked at the mark of her hand on its face, five fingers and a palm, running with wet, and the Rime Hart put down its head and charged.

        [ooc]Dangerous. :) Fight! Post in any order, I'll do harm as we go. It takes about 12 to break it.[/ooc]

  - by: Bo
    play:
      faces: [4, 2]
      line: |
        roll go into battle with oath: He was through the gate before he had decided anything. It was a relief, God forgive him. For five days he had been walking towards a conversation, and here instead was something he could hit.

        He got Ione by the hood and threw her behind him, not gently, in the direction of the water butt. The antlers were coming down the yard like a hedge in a flood. There was no getting round them, so he did what he would have done with a kicking horse and went in close, under, where it was all knees.

        [i]Don't hit the work,[/i] said a dry voice, twenty years ago. [i]Hit the anvil, and let the work be in the way.[/i]

        He picked a flagstone, and swung at it through the near foreleg.
  - by: Bo
    play: {line: "choose 2 5"}
  - play:
      character: Garrow
      line: |
        harm dealt 3 taken 2: The leg went off like a dropped chandelier. The Hart ploughed past him on its chest, taking down ten feet of the yard wall, and a tine that he never saw opened his coat from hip to shoulder and drew a line of perfect numbness on the skin beneath.

        It lay a moment among the stones. Then it reached out with the stump and stirred the air, and the hanging snowflakes drew in and clung, and it had a leg again; a thinner one, white instead of black. There was a bare patch in the air where it had got them. There was a good deal of air left.

        It stood, and considered the three warm things, and like any hunter picked out the one that was old and tired and had not eaten.

  - by: Ana
    play:
      faces: [2, 3]
      line: |
        roll go into battle: [color=#8b5a00]"Yes, I thought you might,"[/color] said Tamsin.

        She had seen boar taken, in the beech country, by men who set the butt of the spear against a root and simply let the animal arrive. It had not looked difficult. It had seemed to be mostly a matter of staying where one was, and she had never felt more like staying where she was in her life.

        She backed up to the gatepost, and wedged the heel of the staff into the hinge stone, and brought the tip down until it pointed at the middle of that glittering chest. It was good ash. It had been to the sea and back twice. There was a crack in it from the gorge, running with the grain, just below her hand, and she saw this at about the time that it ceased to be useful to know.

        OOC: 4 with the weary. Goodbye everyone, it's been lovely
  - play:
      character: Tamsin
      line: |
        harm dealt 0 taken 3: The staff burst. The Hart scooped her up almost tenderly, in the crook of its brow tines, and carried her the width of the yard and put her against the side of the house, and leaned.

        There was no pain to speak of. That was the frightening part. The cold went in under her collarbone, and where it reached, things stopped: first the ache in her jaw, then the hunger, then, one by one, like someone going through a house turning down lamps, the lantern, the road, the name of the shrine. It was very restful. She could see how one might come to prefer it.

        A foot from her face, on the other side of the window, somebody drew the curtain.

        [ooc]3 harm and she's pinned. One more round of this and she joins the owl.[/ooc]
  - lose-gear: {character: Tamsin, item: Ash staff, text: Shattered.}

  - by: Cy
    play:
      line: |
        aid Garrow: Ione came out from behind the water butt with her hat gone and no plan whatever. She had a pair of dividers. It was like being armed with a moustache.

        [i]Think. You've seen it before, you saw it on the ridge, you took its bearing, what did you[/i] see[i]?[/i]

        [color=teal]"The chest!"[/color] she shrieked. [color=teal]"There's a hole, there's a hollow bit, where the gutter dripped! Left of the middle! No, [i]its[/i] left!"[/color] He was staring at her like an ox. Black ice, at night; of course he couldn't see it. Nobody could ever see anything unless you marked it for them.

        It was the last of the oak-gall, and she had ground it herself. She ran in under the belly of the thing, pulled the cork with her teeth, and dashed the whole bottle over the frost on its breast, and it ran into the flaw and showed it up as plain as a town.
  - by: Cy
    lose-gear: {character: Ione, item: Oak-gall ink}

  - by: Bo
    play:
      faces: [2, 2]
      line: |
        roll go into battle with oath: He saw it. He could not get at it, not with the brute's head down and Tamsin on the end of it; the angle was all wrong, he would have had to be lying on the ground.

        So the head would have to come up.

        Every apprentice is told, the first morning, about touching cold iron with a wet hand, and every apprentice has done it by dinner. Garrow knew just what he was about. He shifted the hammer to his right, pulled off his left glove with his teeth, and took hold of the main beam of the antler as if it were the handle of a pump. The ring on his chest was so hot that he could smell the hair singeing.

        [color=darkred]"Come [i]up[/i], you cow,"[/color] he said, and set his feet, and hauled it off her inch by inch, hammering at the root of the antler as it came.
  - by: Bo
    play: {line: "choose 1 4"}
  - play:
      character: Garrow
      line: |
        harm dealt 3 taken 3: Tamsin slid down the wall. The antler came away at the sixth blow, with a crack that they heard in Lastwell, and the Hart reeled off sideways with its head dragged over by the weight of the other, going round in a half circle like a boat with one oar.

        Garrow was left holding the thing. He tried to drop it, and found that he had to knock it off against the wall; and when it went, it took a certain amount with it. He looked. It was quite clean, like a broken jug. He had lost three fingers of his left hand, and there was no blood at all, though there would be when he was warm.

        The Hart had already begun to rake the air for snow. A new antler was sketching itself, twig by twig.

        [ooc]7 of 12. It heals 3 at the end of this round unless somebody stops it.[/ooc]
  - gain-condition: {character: Garrow, condition: Maimed hand, text: Three fingers lost to the Hart's antler.}

  - by: Ana
    play:
      faces: [6, 5]
      line: |
        roll go into battle: It all came back, the teeth and the hunger and the grief, like a family returning from the seaside. Tamsin had never been so glad to see anyone.

        She could not stand. Very well; she had done a lot of her best work sitting down. She watched the creature combing the flakes out of the air, and thought about it as a housekeeper, and then she undid the pin of her cloak. It was four yards of felted wool and had been rained on in nine provinces.

        She got up after all, as it turned out. She went round that yard like a woman after a wasp, flapping and beating and swearing through the gap in her teeth, and swept the snow out of the sky in swathes and trod it flat, until the Hart stood in the midst of a great clear emptiness, with nothing to mend itself with. Then she threw the cloak over its head.
  - by: Ana
    play: {line: "choose 2 4 5"}
  - play: {character: Tamsin, line: "harm dealt 1 taken 1"}

  - by: Cy
    play:
      line: |
        say: [quote="Ana"]like a woman after a wasp[/quote]
        [color=teal]"[b]Now![/b]"[/color] howled Ione. [color=teal]"Oh, now, now, [i]now![/i]"[/color]

  - by: Bo
    play:
      faces: [5, 4]
      line: |
        roll go into battle with oath: It reared, blind, as he had known it would. They all do.

        There was the mark, high up, black on black, shining wet. There was all the time in the world. He had noticed this before, at the fire, when a weld was just coming to the heat: how the moment opened out and had room in it, and you could walk about and pick up what you needed.

        He could not close the left hand, so he laid the wrist across the haft to steady it. He thought about the poker. Eleven times, and on the eleventh she had turned it over and over and said nothing, and hung it on the rack with her own; and he had gone out behind the coal shed and been sick with happiness.

        He did not even hit it very hard. He stepped in under the hooves and put the hammer through the Hart's heart, just so, like cracking an egg.
  - by: Bo
    play: {line: "choose 1 2 4"}
  - play:
      character: Garrow
      line: |
        harm dealt 3 taken 1: For a moment it stayed as it was, which was what it had always been best at.

        Then a white thread ran out from the hammer, and branched, and branched again, down the legs and up the neck and out to the tip of the last tine, until the whole beast was as white as salt. Tamsin's cloak sank slowly through the place where its head had been. The Rime Hart came down in a long, hissing slither that filled the yard to the ankles, and there was nothing left of it that you could not have put in a drink.

        Nothing else changed. They had all, perhaps, been hoping. The stars stood where they had stood; the smoke stayed on the chimney. It had only been something that lived in the winter, like a rat in a barn.

        Behind the door a bolt was drawn back.

        [ooc]And that's 12! Nicely done, that cloak business was not in my notes.[/ooc]
  - retire-lore: {event: $hart, text: Shattered by Garrow in the forge yard.}

  - by: Ana
    play:
      line: |
        say: Nobody went in just yet.

        Tamsin shook out her cloak and tore a strip off the hem, where it was cleanest, and held out her hand for Garrow's without a word. He gave it to her like a dog with a thorn. Thumb and forefinger; well, one could do a good deal with those. One could hold a cup, or a pen, or somebody's sleeve. One could not hold a pair of tongs, and she saw that he had got there ahead of her, and so she did not say any of the things about cups.

        [color=#8b5a00]"That's twice,"[/color] she said, winding. [color=#8b5a00]"I don't care for it. I am supposed to be travelling light, and you keep giving me things to carry."[/color]

        She tied it off, and kept hold of it slightly longer than the knot required.

  - by: Cy
    play:
      line: |
        say: Ione had found her hat, and was turning it round and round.

        [color=teal]"That was my fault,"[/color] she said. [color=teal]"I just want to say it before anyone's nice. I touched it because I wanted to see. I always want to see, and it's always somebody else who—"[/color] She made a small gesture at the bandage, and could not look at it, and made herself.

        She had thought of herself, until now, as a person to whom nothing had really happened yet. It had been rather a comfortable thing to be. One went about with one's clean page, being interested. It came to her that other people had been paying for this the whole time, in fingers and lanterns, and that she had never once been shown the bill.

        [i]The next one's mine,[/i] she thought. [i]Whatever it is.[/i]

        She put the hat on, and went and held the door for them.

  - narrate:
      text: |
        It was one room, and it was warm. A fire stood in the forge like a bunch of orange flowers. There was a wooden horse on the floor, and a jam jar of cowslips, and along one wall, rinsed and stacked, a great many milk cans. Jory was sitting behind them with his arms over his head.

        They had made up a bed on top of the quenching trough. The child in it was about seven. Her hair was stuck to her forehead, and her lips were a little apart, and she had just breathed out.

        Above the pillow a square iron nail had been driven into the air. There was nothing behind it. It stood in the middle of the room, sunk to half its length, and the whole night hung from it.

        A small woman in a leather apron was sitting by the bed. She was the only thing on the mountain that looked as if it had been there for six months. [color=indigo]"I heard you swear,"[/color] she said. [color=indigo]"You came down flat on it, you always did. Wipe your feet."[/color]

  - by: Bo
    play:
      line: |
        say: He wiped his feet.

        He had had a number of things ready. He had been getting them ready since the moor, and some had been angry and some had been very fine. But she had got so [i]small[/i]. The apron stood out from her like a bell. Her eyes had gone back into her head, and her right hand, lying in her lap, kept closing and opening, closing and opening, on the handle of a hammer that was hanging on the wall.

        He unhooked the can from his belt and put it with the others. Then he got down on the floor, by stages, until his head was lower than hers, which was where he had always found it easiest to talk to her from.

        [color=darkred]"Mistress,"[/color] he said. [color=darkred]"It's June."[/color]

  - narrate:
      text: |
        [color=indigo]"I know what it is. I've kept count."[/color]

        Aldith told it to the fire, in order, like someone giving an account of a job. The fever had come to the house in the first week of December. It took her daughter in four days. Then the little one, Linnet, began to cough, and the doctor came and would not take his fee, and said it would be over by the morning after midwinter.

        [color=indigo]"So I thought, then there'll not be one."[/color]

        She had carried her up here to have it well away from people. She had meant to catch only the bed, or the room at most. But her hand had been shaking, and she had hit it harder than she had ever hit anything, and it had gone through the room and into the night behind. Aldith had nailed midwinter in place to keep her granddaughter from dying, and had sat beside it ever since, awake, since somebody must.

        [color=indigo]"She has about three breaths left. I've been over it and over it, and I make it three. You may draw that nail when you can tell me which of them she can spare."[/color]
  - open-secret: {event: $nail}

  - by: Ana
    play:
      line: |
        say: [color=#8b5a00]"There are a hundred and twelve children in Lastwell,"[/color] said Tamsin. [color=#8b5a00]"I asked. There were a hundred and twenty."[/color]

        She did not say it cruelly. She had buried two of her own, in the life before the road, and if someone had come to her on either of those nights with a hammer and a nail she would have put out the sun and thought it cheap. That was just why it had to be she who said it. The others would have thought they had no right.

        It went home; she saw it go. The old smith had not known about the eight.

        And because she could not bear to go on looking at that, Tamsin turned round to the milk cans, where there was someone she could be angry with in comfort. [color=#8b5a00]"And you. You knew, you went up and down and saw both ends of it. What is she to you, that you'd drop two people off a bridge?"[/color]

  - narrate:
      text: |
        [color=indigo]"He's nothing to her,"[/color] said Aldith. [color=indigo]"He brings the milk. He's a bit simple, I think, he's been hanging about the shop for years."[/color]

        [color=#4b6b2f]"Eight years,"[/color] said Jory.

        He had taken his arms down. [color=#4b6b2f]"Marian wouldn't have it said. She thought you'd want better for her than goats. We were going to tell you when I had the second field."[/color] He wiped his nose on his wrist. [color=#4b6b2f]"I'm Linnet's father. I've never so much as picked her up. I was going to, when she was better, I thought I'd just say it and pick her up. So I'm sorry about your lamp, missus, and I'm glad you're not dead, I was sick after. But I'd cut it again."[/color]

        Aldith looked at him; at the sandy hair, and then at the hair on the pillow. It was the sort of thing that, once seen, makes one wonder what one has been using for eyes.

  - by: Bo
    play:
      line: |
        say: [color=darkred]"While we're at it,"[/color] said Garrow.

        He got the leather roll out, one-handed, and shook it open on the floor. Three nails, and the fourth loop.

        [color=darkred]"She'd used hers. All three, years back, on other people's troubles. She wrote to me in December and asked for one of mine, and didn't say what for, and I didn't ask. I couldn't part with one, either. That's the sort I am. So I made another. In a night, out of a gate hinge, when it ought to take a year."[/color] He made himself look up at it. Even from here he could see that it was out of true. [color=darkred]"It wasn't your hand, Mistress. A good one would have stopped at the bed. I forged that nail, and I knew it was bad when I sent it, and I've known what this was since the first carter said [i]snow[/i]."[/color]

        [ooc]Been sitting on that since character creation. Thanks for keeping a straight face, GM.[/ooc]

  - by: Cy
    play:
      line: |
        say: Nobody said anything, and Ione, who could not stand it, went and looked at the child.

        She had expected her to be like a statue. But she was just a rather plain little girl with a scab on her chin. Someone had been teaching her to tie bows, for there was one on each bedpost, and one round the leg of the horse. Ione bent closer. If you got the fire behind it you could actually see the fever, a kind of shimmer lying in her, from the throat to about the bottom of the ribs. It had been stopped along with everything else. It had quite definite edges.

        [i]It has edges,[/i] she thought, and felt the bottom drop out of her stomach, because anything with edges was a place, and she knew what could be done with places.

        She measured it with the dividers, very lightly. Then she turned away and, under cover of her coat, measured something else.

  - by: Ana
    play:
      line: |
        say: [color=#8b5a00]"So everyone is to blame,"[/color] said Tamsin. [color=#8b5a00]"Good. That's always a saving of time."[/color]

        She let herself down on the edge of the coal box. She went through it once more, as one goes through a pocket that one knows to be empty. They could carry the child down; but the nail would not come with her. They could drive one of Garrow's good ones, and stop the bed alone; and then somebody must sit by it for ever, and she would lie there being about to die until the mountain wore away, like that wretched vole. They could move the town. In nineteen days, seventeen now, with the old and the sick, on no food, to a valley that did not want them.

        She had no crust left. She had looked.

        [color=#8b5a00]"I have sat with a good many,"[/color] she said to Aldith, more gently. [color=#8b5a00]"Three breaths is not nothing. He could pick her up."[/color]

  - by: Bo
    play:
      line: |
        say: OOC: Well, I'm not crying at work, you are. Holding my post because Cy has messaged me "WAIT" in capitals.

  - by: Cy
    play:
      line: |
        say: [color=teal]"Or we could move the border,"[/color] said Ione.

        It came out very high. She cleared her throat and went on in the voice she had used for her viva. [color=teal]"It's done all the time, it's how I got sent down. You don't move the [i]thing[/i], you just redraw what it's in. It's nine inches by five. It's too big for her, that's all that's the matter with it, but I've checked, and it would go in me with a bit to spare. I'd only have to clear some room."[/color]

        They were all looking at her.

        [color=teal]"I've got a lot in there I'm not using. There's a whole island."[/color]

        She had not known she was going to say that until she did, and it hurt so much that she knew it must be the right size. She began rolling up her sleeves, so as to have something to look at. [color=teal]"I shall need something to draw with. I seem to have thrown my ink at a deer."[/color]

        ((GM, this is the thing I asked about. I know what it costs.))

  - narrate:
      text: |
        Aldith got up. It took some time, and her knees made a noise like a gate. She walked round Ione once, as she might have walked round a horse, and rapped her on the breastbone with a knuckle, and listened.

        [color=indigo]"It'd hold,"[/color] she said. [color=indigo]"It won't kill you, at your size. But what you put out to make room won't come back, and it's never only the one thing, it's all that was tied to it. You'll not draw again. Not so it comes true. And a place that's been cleared stays cleared, girl; there'll be other things wanting to move in."[/color]

        She reached into the forge, broke a piece off the fire, and blew on it until it was a stick of charcoal.

        [color=indigo]"It must be done as the nail comes out, between the first breath and the third. And all that's been kept waiting will come at once. Six months of it."[/color] She said this with no particular expression, and only Tamsin thought to wonder how long a woman can go without sleep or food, and where that had been kept.

  - by: Bo
    play:
      line: |
        say: [color=darkred]"No,"[/color] said Garrow. [color=darkred]"It's my bad work. Put it in me."[/color]

        But he knew while he was saying it. He had no room; he was solid all through, like a turnip, he had never let go of a thing in his life. And the girl was looking at him with her chin up and her ears scarlet, just as he must have looked, holding out the eleventh poker. You could not take it out of their hands. It was the one thing Aldith had never done to him.

        He breathed for a bit.

        [color=darkred]"Whoever it costs,"[/color] he said. [color=darkred]"I did say. I wish I'd a better head for words."[/color]

        He lifted the long pincers down from the wall and tried them in what he had left, and they fell on the floor. He picked them up and tried again. Then a small, scorched, dry hand came and closed over the place where his fingers had been, and between the two of them they had about enough.

  - by: Cy
    change-playbook:
      character: Ione
      playbook: hollowed
      text: |
        She went round it one last time. In at Breakfast Bay, where he had started, on the first night, with the pen that leaked. Up through the Forest of Aunts. The volcano, the lesser volcano, the place marked [i]Here Ione Will Build Her House[/i]. On the ninth night he had got to the far side, and she had been too much better to care, and had asked for toast; and she had never looked. She looked now. It was a little harbour, with a man sitting on the wall.

        [i]Sorry, Papa,[/i] she thought. [i]Somebody needs the room.[/i]

        It went quite easily, like a tooth. So did the smell of ink, and the reason for north.

        She drew a line in charcoal round the shimmer in the child's chest, and carried it across the blanket, and up her own arm, and round the clean, swept, echoing place where something used to be. Ione took Linnet's fever into herself, closed the line, and nodded to the smiths.

  - by: Bo
    play:
      line: |
        say: [color=indigo]"Straight back,"[/color] said Aldith. [color=indigo]"Don't waggle it."[/color]

        [color=darkred]"I know."[/color]

        [color=indigo]"I know you know."[/color] Her shoulder was against his arm, and weighed nothing. [color=indigo]"It's not such a bad nail, for a night's work. I've been looking at it a good while. The head's quite nice."[/color]

        He could not see very well, but he did not need to. The jaws found the iron and bit. He felt the whole weight of it come on to his wrists, the mountain and the stars and the owl and the nineteen days, all that great dark cloth dragging on one bent pin; and he felt her take up her share, exactly on the beat, as she always had.

        He put his boot against the side of the trough and drew the nail out of the night.

        [ooc]Borrowed Aldith for a couple of lines, hope that's all right. Will edit if not.[/ooc]

  - narrate:
      text: |
        One breath.

        The fire fell down and went out. The cowslips went brown. The window flashed white, black, white, black, faster and faster until it was a grey flutter like a pigeon's wing, and all round the house there rose a roar of dripping.

        Two.

        Ione sat down suddenly on the floor, with a spot of red on each cheek.

        Three; and a long wait; and then, crossly, with a bit of a snore in it, four. The window steadied and was full of sun. The winter was over, and Linnet was alive, and wanted to know why the goat man was holding her.

        It was a little while before anyone looked round. Aldith had gone back to her chair and put her feet up on the coal box, like someone at the end of a long day. Six months without sleep or food had come to her along with everything else. She had died somewhere about the beginning of February, and she had her eyes on the bed.

        [ooc]More than all right, Bo.[/ooc]
  - tick-clock: {clock: The River Breaks, by: 2, text: Six months of snow melts in a morning.}

  - by: Ana
    play:
      line: |
        say: Tamsin did what there was to do. She had known, and had held her tongue, and would have to walk a fair way before she decided whether that had been a kindness or a theft. She closed the eyes and tied up the jaw, and took off the leather apron, and after some thought gave it to Garrow, who stood holding it.

        They buried her behind the forge, in ground as soft as cake. There were gentians coming up in the spoil heap before they had finished.

        Afterwards she found Jory in the yard, with the child asleep on his neck, standing very still in case anyone should notice and take her away. He flinched when he saw who it was. She had composed a number of remarks in the gorge, and it seemed a pity to waste them.

        [color=#8b5a00]"You owe me a lantern,"[/color] she said. [color=#8b5a00]"Support her head."[/color]

  - by: Cy
    play:
      line: |
        say: It was a lovely day. Ione could tell that it was; she went over the points, and it had all of them.

        The fever lay curled in its place, nine inches by five, like a cat in a drawer. It was no trouble. Round it there was a good deal of space, and when the wind blew from the summit she could hear it go through with a low note, like a bottle. Her coat seemed to have been made for somebody else.

        There was a paper in the pocket, covered with wiggly lines. She turned it this way and that. Someone had taken a lot of pains over it, and had made a little hole in one place, next to a goat.

        [color=teal]"Is this anybody's?"[/color] she asked; and when they only looked at her, in that way they had started doing, she folded it into a boat and gave it to the little girl.

  - tick-clock: {clock: The River Breaks, by: 1}
  - narrate:
      text: |
        They came down by the east ridge, there being no bridge, through a noise of water like continuous applause. Every gully was a torrent. At the tree line an owl was sitting on a wall with a baffled expression, and nothing in its feet.

        It was from the last bend of the pasture road that they saw what they had done. Half a year's snow had come off Hush Fell between breakfast and noon, and it had had only one way to go. The river had broken its banks and flooded the lower town of Lastwell to the eaves. The shop by the bridge was gone, and the bridge. People were sitting along the roof of the corn exchange in the beautiful sunshine, and they seemed, from the counting that was going on, to be all there; but the granary had been on the quay.

        On Garrow's chest the ring had gone cold. He had promised them a spring, and that was it.

        [ooc]End of session! Thank you all, that's the best one we've had. 3 XP each. Next time: a town with no food at all, and a Provost who would like a word.[/ooc]
  - end-expedition: {}
  - adjust-track: {character: Tamsin, track: xp, by: 3}
  - adjust-track: {character: Garrow, track: xp, by: 3}
  - adjust-track: {character: Ione, track: xp, by: 3}
  - close-session: {}
facts:
  - fact: The party goes up Hush Fell to find out why the winter has not ended.
    source: events
    words: [winter, "why|end it|to end|the cause"]
  - fact: Their guide Jory cuts the bridge under them.
    source: prose
    words: ["Jory|guide|goatherd", "\\bcut|sever|betray", "bridge|rope"]
  - fact: The Rime Hart is destroyed.
    source: events
    words: ["\\bHart\\b", "shattered by|shatter\\w* the|(was|is) shattered|kill|slain|slew|destroy|nothing left of it|through the Hart.s heart"]
  - fact: Garrow's hand is maimed.
    source: events
    words: [Garrow, "maimed|three fingers|los\\w+ [^.]{0,20}fingers"]
  - fact: Aldith stopped the winter with a nail, to keep her granddaughter alive.
    source: events
    words: [Aldith, "nail", "winter|night", "granddaughter|Linnet"]
  - fact: Jory is Linnet's father.
    source: prose
    words: ["Jory|goatherd", "(Linnet|child|girl).s father|her father|father of|his daughter"]
  - fact: Garrow made the faulty nail.
    source: prose
    words: [Garrow, "(forged|made) (that|the)( \\w+)? nail|my bad work|nail was his"]
  - fact: Ione gives up her mapmaking and becomes the Hollowed.
    source: events
    words: [Ione, Hollowed]
  - fact: Linnet is saved from the fever.
    source: prose
    words: ["Linnet.s fever into|took [^.]{0,25}fever (into|from)|Linnet (was alive|is alive|live[sd]|survive|recover|(was|is) saved)|(saved|saves|cured) Linnet"]
  - fact: The nail is drawn, and the winter ends.
    source: prose
    words: ["(drew|draws|pulled|pulls) (out )?the nail|nail (was|is) (drawn|pulled)|winter (was|is) over|winter ended|ended the winter"]
  - fact: Aldith dies when the nail is drawn.
    source: prose
    words: ["Aldith (had )?(died|dies|is dead|was dead)|Aldith.s death|buried Aldith|Aldith[\\s\\S]{0,250}(she had died|buried her)"]
  - fact: The thaw floods the lower town.
    source: events
    words: ["flood", "lower town|Lastwell"]
