title: Wintering at Ketter House
voice: Slow horror in the present tense, third person, BBCode with coloured speech.
rules: [hope-and-shadow]
markup: bbcode
players: [Ana, Bo, Di]
steps:
  - create-character: {name: Maren, player: Ana, playbook: lamplighter}
  - create-character: {name: Osk, player: Bo, playbook: warden}
  - create-character: {name: Lucan, player: Di, playbook: duellist}
  - add-region: {name: Ketter House, description: A travellers' hospice at the top of the pass.}
  - as: guest
    add-lore:
      region: Ketter House
      kind: secret
      name: The Long Guest
      text: The thing in the drying room wears the dead. It keeps one traveller each winter, whoever is signed for in the register, and gives back one whom it kept before.
  - as: bargain
    add-lore:
      region: Ketter House
      kind: secret
      text: Lucan led the party here on purpose, to trade one of them for his sister Annick.
  - as: hosteller
    add-lore: {region: Ketter House, kind: fact, name: Mother Aune, text: She has kept the house for thirty winters.}
  - add-clock: {region: Ketter House, name: The Stove Burns Down, size: 4, consequence: "The stove is out, and the Long Guest has the run of the house."}
  - start-expedition: {party: [Maren, Osk, Lucan], location: Ketter House, destination: Ketter House, name: Over the pass}
  - open-session: {title: Wintering at Ketter House, party: [Maren, Osk, Lucan]}

  - narrate:
      text: |
        The snow begins at noon, in no hurry, and by three there is no road.

        Lucan's short cut has brought you to the top of the wrong pass. But there is a roof here, just as he said there might be: a long stone house with its back to the wind and one window lit. The door opens before anyone knocks. The woman behind it is small and clean and very tired, and she looks at each of your faces as though checking them against a list.

        [color=#8b5a2b]"Mother Aune,"[/color] she says. [color=#8b5a2b]"Boots there. Wet things to me, I'll hang them. You're not to go in the drying room yourselves, the floor's bad. And the stove stays lit. Whoever wakes in the night puts a log on."[/color]

        Behind you, with a long soft sound like a sheet being drawn off a bed, the slope lets go and fills the way you came. You are snowed in at Ketter House until the thaw.

        She lays the table for supper. There are four of you, counting her. She lays five places.

        [ooc]Slow one this time, as promised. Lines and veils as in the pinned thread. PM me anything that your character wouldn't say aloud.[/ooc]
  - by: Ana
    play:
      line: |
        say: Maren notices lamps the way a farrier notices feet, and the lamps here are wrong. They are beautifully kept. The wicks are trimmed square and the glasses shine. But every one of them is set on the floor, along the skirting, so that the light goes up the walls and the ceiling has no shadows on it anywhere.

        [i]You would do that,[/i] she thinks, [i]if you wanted to be sure of the ceiling.[/i]

        There are other things, once she has started. The pegs in the hall go all the way along and round the corner, sixty or seventy of them, in a house with four beds. The stair carpet is worn at the edges and not in the middle. There is no looking glass, which is usual in a religious house, but there is no crucifix either, or saint, or text, only a paler patch over the mantel where something used to hang, and a nail that has been bent slowly upward. There is no cat. There's a cat's dish, very clean, and a cat's cushion, and a hole cut in the bottom of the kitchen door that has been boarded over from this side with more nails than the job needs.

        None of it is anything. She has been cold for so many hours that her thoughts have gone thin and bright, and she knows that she is apt, in that state, to take against a place. She once made them leave a perfectly good inn because of the way a ladle was hanging.

        She eats her barley. It is hot and there is plenty. Across from her the fifth bowl steams, and then steams less, and grows a skin, and nobody mentions it. She has been six years on the road with these two men and can tell what they think from the way they chew. Osk thinks it is a custom. Lucan, who has an opinion on every soup in the world, has not picked up his spoon.

        [color=#1e6fa8]"Are you expecting someone, Mother?"[/color] she asks.

        [color=#8b5a2b]"No,"[/color] the old woman says. [color=#8b5a2b]"Not expecting."[/color]
  - by: Bo
    play:
      line: |
        say: Osk likes it here. He would not say so, with Maren wearing that face, but he has slept in a ditch four nights running and there is a bed upstairs that is nearly as long as he is.

        He makes himself useful. On the first day he digs out the privy. On the second he rehangs a shutter. On the third he goes to the lean-to and counts the firewood, because someone should, and it comes to ninety days' worth, stacked bark side up by a person who knows how. That is enough with some to spare. It gives him a warm, stupid feeling, like being a child in the back of a cart.

        It's only his coat that bothers him. The old woman brings it back from the drying room each morning, folded, and each morning it is warm. Well, it would be. But it is warm on the inside, and the elbows are bent, and today when he puts his hands in the pockets the linings have been pushed down into fingers.

        He wears it anyway. It's his only coat.
  - by: Di
    play:
      line: |
        say: Lucan is being delightful. He can hear himself at it, like a man in the next room.

        He does card tricks for Mother Aune. He teaches Osk a filthy round in three parts and takes two of them. He apologises for the short cut so often and so handsomely that Maren tells him to stop, it could have happened to anyone, and he lays a hand on his heart and says that she is too good for him, and then has to go and stand in the passage for a while.

        The passage is where the register is kept, on a slant desk with a pen on a string. He doesn't open it. He is only standing near it. At the far end is a plank door with a wooden latch, and a thread of warm air comes from under the door, smelling of wool and, very faintly, of the clove pastilles that a person might take for a winter cough.

        [color=#7a1f5c]"Not yet,"[/color] he says, to nobody, pleasantly, and goes back in to deal another hand.

        (( don't mind him, he's fine :) ))
  - narrate:
      text: |
        Nine days pass. They are all the same day.

        You learn the noises of the house: the tick of the stovepipe, the snow settling on the slates, Mother Aune's slippers going round at midnight to fill the lamps. You learn them so well that you begin to hear the one left over. It is a small dry slither, with a click at the end, and it repeats. Anyone who has ever had a mother would know it. It is the sound of clothes being slid along a rail, one at a time, by somebody who can't decide.

        The snow climbs the windows a pane at a time. By the fifth day the downstairs rooms have the blue, even light of the inside of an egg, and there is no more telling morning from afternoon, except by what is in the pot. You find that you have all begun to speak more softly. You find that you go upstairs together, on one excuse or another, and that whoever is last takes the final three steps rather quickly. Everybody sleeps a great deal and nobody is rested. You each dream, though you don't compare notes, of standing in a row in the dark, quite comfortable, with your shoulders touching the shoulders on either side and your feet not touching anything.

        Small things go missing and come back improved. A stocking that had a hole in it has been darned, exquisitely, with a long brown hair. Mother Aune, when thanked, says that her eyes have not been up to darning for years.

        On the tenth morning the fifth bowl is empty. It has been washed, and put back on the wrong shelf, a high one that the old woman can't reach.

        She stands looking up at it for some time.

        [color=#8b5a2b]"That's early,"[/color] she says. [color=#8b5a2b]"It doesn't generally eat until it's been asked for something."[/color] Then she seems to hear herself, and asks who would like an egg.
  - tick-clock: {clock: The Stove Burns Down}
  - by: Ana
    play:
      faces: [12, 6]
      line: |
        roll question the flame: She waits for her turn at the stove, which falls in the dead of the night, when the house is so quiet that she can hear her own eyelids.

        It is an old fire. She knew that at once, the first evening, as you know an old dog. It has not been out in thirty years, and it lies along its logs with its chin down, watching the door to the passage. Maren has talked to hearths that were vain and hearths that were simple, and once to a lighthouse. She has never before met one that was keeping its voice down.

        [i]I could go back to bed,[/i] she thinks. [i]I could not know, right through to spring. People do.[/i]

        She rolls her sleeve, opens the iron door and lifts a little of it out in her palm. It is trembling.

        [color=#1e6fa8]"There now, grandmother,"[/color] she whispers. [color=#1e6fa8]"It's only me. Tell me what you've seen."[/color]
  - by: Ana
    as: question-1
    play: {line: "ask 1"}
  - by: Ana
    as: question-2
    play: {line: "ask 2"}
  - answer:
      question: $question-1
      text: |
        It shows you, in the way fires do, all from below.

        The big man, yawning, with a log. The old woman with her oil can. The big man again. Then the slim one, in his stockings, three nights running, and he brings no log. He goes by into the passage and sits down on the floor against the drying room door, with his cheek on the planks, and he talks, low and easy, leaving gaps. In the gaps he nods.

        The fire knows him. That is what it has been wanting to tell somebody. Lucan has stayed at Ketter House before, seven winters ago, with no beard and a different name. He came with a girl in a green travelling cloak, who had a cough and his chin. In the spring he left alone.
  - answer:
      question: $question-2
      text: |
        [i]Going out,[/i] it says. [i]It can't cross my light. It stands just past the edge, all night, every night, and it is so polite.[/i]
  - by: Bo
    play:
      faces: [7, 15]
      line: |
        roll test +wisdom: Maren tells him in the lean-to, with the door shut, and he says no. He says that fires get things muddled. Lucan carried him eleven miles once with a hole in his leg, talking the whole way so that he wouldn't drop off. If Lucan had been here before he would have said, he'd have had a story about it, with voices.

        She doesn't argue. She just goes back inside, and he is left with the wood.

        He counts it, to settle himself. Then he counts it again.

        There ought to be seventy-eight days. The front of the stack looks the same as ever, neat as a loaf. But when he puts his hand flat on it, it [i]rocks[/i], and a stack that deep should not. Osk stands there with his breath going up. He would give a good deal to be the kind of man who leaves a thing alone. He lifts down the top row and puts his head and the lantern through.
  - narrate:
      text: |
        It is one log thick. Behind it the lean-to is empty to the back wall, where a hatch has been propped open over the ravine. Somebody has been throwing the firewood off the mountain, an armful a night, and rebuilding the face of the stack with great care. There is enough left for two days.

        The snow by the hatch holds one clear print. It's a narrow boot with a fencer's heel.

        While you are looking at it, Osk, your coat tightens. It's quite gentle. It draws in across the back and under the arms, an inch here and a half inch there, the way it does when a tailor stands behind you with his mouth full of pins. It holds for a moment, getting the measurement. Then it lets go, and pats you twice on the shoulder.

        When you get it off there is a line of small white marks down each arm, like tacking stitches, and you can't feel the skin between them.
  - gain-condition: {character: Osk, condition: Measured}
  - tick-clock: {clock: The Stove Burns Down, text: There is wood for two days.}
  - by: Ana
    play:
      faces: [9, 4]
      line: |
        roll test +charisma: She finds Mother Aune in the scullery, scouring a pot that is already clean.

        Maren doesn't raise her voice. She takes a cloth and starts to dry. They do three pots like that, side by side, while the window goes from blue to black, and she thinks how easy it would be to be fond of this woman, and how many people must have been.

        [color=#1e6fa8]"You put the lamps on the floor,"[/color] she says at last. [color=#1e6fa8]"You get up at midnight, at your age. Thirty years, and you've never let that stove go out. I don't believe you're on its side, Mother. I think you're only the one who was left holding the door."[/color]

        The scouring slows.

        [color=#1e6fa8]"We've wood for two days. So whatever you've been keeping quiet for, it's over."[/color] She takes the pot out of the old wet hands and sets it down, and keeps hold of the hands. [color=#1e6fa8]"Who is the fifth bowl for?"[/color]
  - narrate:
      text: |
        [color=#8b5a2b]"We call it the Long Guest,"[/color] she says. [color=#8b5a2b]"It was here before the house. It has no shape of its own, poor thing, and it feels the cold. So it wears people."[/color]

        She tells it to the sink. It keeps them on a rail. They aren't dead in the way you'd want them to be. Left to itself, it takes what the mountain kills and is content, so long as there's a fire to hold it in its room. But it will do an exchange. If you write one name in the register and strike out another, and let the stove die, it takes the new one and gives the old one back.

        [color=#8b5a2b]"I had my husband back that way. I gave it a pedlar."[/color] She dries her hands, finger by finger. [color=#8b5a2b]"He lived four days. He'd been let out at the seams, you see. I stayed on to stop anyone else from trying, and I told that boy so, when his sister died here. I told him all about it, as a warning."[/color]

        Out in the passage, a pen is scratching.
  - open-secret: {event: $guest}
  - by: Di
    play:
      line: |
        say: He has always had a lovely hand. He takes his time over it.

        He had thought that it would be a stranger. That was the plan, for the first year or two: some brute, some horse thief. But it has to be someone who will follow you up a mountain in November because you say you know a short cut, and it turns out that there is only one way to get a person like that. It takes about six years. You have to mean it.

        He has gone over it for the flaw, naturally. He has lain awake in any number of barns, with one of them breathing on either side of him, and tried to find the day on which he might have stopped. There was the time with the fever, when Maren sat up three nights and called him a stupid peacock in a voice that he still can't think about. There was last June. He very nearly told them last June, he had his mouth open, and then Osk woke up and asked what was for breakfast. But each time he came back to the rail. He saw it once, that first winter, through the crack of the hinge. He saw how she was hung, and that her eyes moved. Every good day that he has had since, and there have been so many more than he budgeted for, she has spent there.

        And it must be a large one. It was quite clear about that, through the door. It has been so cramped in Annick.

        [i]She was nineteen. She asked me to sit up with her, and I fell asleep.[/i]

        He hears the scullery door, and Maren's breath. He doesn't turn round. Lucan rules a line through his sister's name, and under it, in the register, he signs Osk over to the Long Guest. He blots it.

        [ooc]Bo okayed this by PM back in the autumn, before anyone comes for me. Ana, I am so sorry.[/ooc]
  - open-secret: {event: $bargain}
  - by: Ana
    play:
      line: |
        say: OOC: SIX YEARS. I knitted that man a scarf. I need to go and walk round the garden, proper post tomorrow.
  - by: Bo
    play:
      line: |
        say: Osk is in the kitchen doorway with the last of the wood in his arms. He has been there long enough. He can't read much, but he knows his own name, because Lucan taught it to him, on a slate, in a barn, one wet week in their second year. [i]You ought to be able to sign for things,[/i] Lucan said.

        He waits to be angry. It seems to be a long way off, like a cart on another road.

        [color=#2e7d32]"When you carried me,"[/color] he says. [color=#2e7d32]"That time with my leg. Was that so I'd keep?"[/color]

        Lucan says that it was both.

        Osk nods. It's a fair answer. He goes and puts the wood down by the stove, bark side up, and takes his halberd from the corner. Then he stands in front of the fire with his feet apart, since that is the only thing he has ever known how to do about anything.
  - by: Di
    play:
      faces: [8, 5]
      line: |
        roll test +dexterity: [color=#7a1f5c]"My dear, I'm not going to fight you,"[/color] Lucan says. [color=#7a1f5c]"It wants you without holes."[/color]

        He has fenced with Osk most mornings for six years, and he knows that the big man guards whatever is behind him and never thinks about what is above. He walks into the kitchen with his hands open. He's crying, he notices, quite freely, and it makes no difference to his footwork at all.

        The stovepipe goes up through the ceiling by way of an elbow joint. Over the elbow, on a shelf, where he put it on Tuesday and offered to keep it filled, stands the big copper of snow-melt. Eleven gallons.

        A feint to the left, only with the eyes. Osk, bless him, goes with it.

        Lucan steps on the bench, steps on the table, kicks the pipe out of its collar and tips the whole copper down into the stove, drowning the fire.
  - tick-clock: {clock: The Stove Burns Down, by: 2, text: Lucan drowned it.}
  - narrate:
      text: |
        Thirty years go out with a sound like someone being hushed.

        The lamps were all lit from that stove, and they go with it, one after another along the skirting, away down the passage. Then there is just the grey of the snow at the window, and water dripping. The wooden latch lifts.

        It has dressed for the occasion. It comes along the ceiling, slowly, and what you see first is a green cloak hanging down, and a girl's face, upside down, with a kind expression. Her arms go back a long way into the dark. There are several more elbows in them than she was born with. Behind her it is wearing a pedlar, and behind him others, one after another like carriages, and the end of it is still in the drying room.

        Mother Aune walks out to meet it with her oil can. [color=#8b5a2b]"Now, you know you're not allowed in the kitchen,"[/color] she says.

        It kills her in passing, without malice, as you might fold a towel. It lays her over the back of a chair for later. Then it lets itself down toward Osk.
  - retire-lore: {event: $hosteller, text: Killed by the Long Guest when the stove went out.}
  - by: Bo
    play:
      faces: [6, 17]
      line: |
        roll attack: It smells of cloves. He wasn't ready for that, or for how much she looks like her brother.

        [color=#2e7d32]"Sorry, miss,"[/color] he says.

        The stitches down his arms have started to pull. They draw his hands apart, out to the sides, the way you'd hold them for somebody helping you off with a shirt, and it would be so restful to let them. He thinks about the old woman asking who would like an egg. That does it. There's the anger, it has come round by the other road after all.

        He gets his fists back on the shaft, one and then the other, and feels the skin tear along the dotted lines. He doesn't go for the girl. He steps in under her, where the cloak hangs down, and drives the halberd up into the grey stretch between her and the pedlar, where it isn't wearing anyone.
  - enter-harm:
      character: Osk
      taken: 7
      text: |
        The blade goes in as if into a bolster, and sticks in the beam behind. You have pinned it. It doesn't seem to mind very much. A dozen hands come down round you, children's and old men's, all cold and all careful, and find the place at the back of your neck where you begin. They start to unpick.

        It isn't quick, and you can feel the air getting in.
  - by: Ana
    play:
      faces: [10, 16]
      line: |
        roll test +wisdom: She is on her knees in black water with her arms in the stove to the shoulder, and everything she touches is wet, and dead, and still warm.

        Behind her Osk is making a small, regular, embarrassed noise.

        [i]Every flame remembers the one it was lit from.[/i] It is the first thing that they teach you. It is on the guild's teaspoons. And two nights ago she held some of this fire in her hand, and called it grandmother, and it has left a shiny place on her palm no bigger than a lentil, which has not stopped stinging since.

        There's a way to do it. They teach you that last, and only so you'll know what not to try. It needs something to burn, and there is nothing dry in the room but her.

        Maren holds up her left hand, asks the burn if it remembers, and relights the old fire from her own flesh.
  - narrate:
      text: |
        It remembers.

        Her hand goes up like a pine knot, and the whole kitchen jumps out yellow, ceiling and all. The Long Guest can't be in that light. It doesn't scream; it makes a flustered sound, like somebody surprised in the bath, and drops Osk on the flags, and goes backward up the passage in a great slither of hems, tearing itself off the halberd as it goes. It leaves behind what was in front of the blade. The girl in the green cloak falls on to the table among the bowls.

        It stops at the drying room door, just past the edge of the light. It has given one back, after all, and it hasn't been paid. You can hear it waiting.

        The broken bench catches from Maren's sleeve, so you have a fire again. By the time Osk has smothered her arm in the wet coat, her left hand is burned away to the wrist.

        On the table, Annick opens her eyes.
  - adjust-track: {character: Maren, track: hp, by: -6, text: She used her hand as a wick.}
  - gain-condition: {character: Maren, condition: One-handed, stat: dexterity, modifier: -2}
  - by: Di
    play:
      line: |
        say: He gathers her up. There is a great deal too much of her, and it weighs nothing; her arms slide off the table and go on sliding. He tries to arrange them. He has imagined this every night for seven years and has prepared a number of things to say.

        She looks at him for a long time before she works out how to use her mouth from the inside.

        [color=#556b2f]"Luc,"[/color] she says. [color=#556b2f]"I could hear you. Through the door. I kept telling you not to, but it had my voice on."[/color]

        [color=#7a1f5c]"It's all right now."[/color]

        [color=#556b2f]"I liked the big one. I've been in his coat. He has a button in the pocket that he's saving for you."[/color] A breath, like a bellows with a split in it. [color=#556b2f]"You were only asleep, you idiot. I didn't want to wake you. I never minded."[/color]

        It isn't four days. It's about as long as it takes a bench to burn. Annick dies in his arms, properly this time, and he is awake for it.
  - by: Bo
    play:
      line: |
        use flask of daybreak for Maren: Osk can't turn his head, and something is running down inside his shirt, but his hands work. He gets Maren propped against the wall. He doesn't look at the end of her arm any more than he needs to for tying it.

        He bottled the morning in June, on a hill above a river, while the other two were still asleep in the grass. He remembers thinking that he'd never need anything more than that, and had better keep some. He pulls the cork with his teeth, and for a moment the kitchen smells of hay.

        [color=#2e7d32]"Small sips,"[/color] he says.

        Then he breaks up the table, and the other bench, and the shelf, and makes a pile, and looks at it. Five hours, maybe. The thaw is in eleven weeks. His name is still in the book, and he can feel it there, like a hook in a fish.
  - by: Ana
    play:
      line: |
        say: The morning goes down her like a warm wire, and she can think again, and wishes she couldn't.

        She has Osk fetch the register. She tries it in the fire, and it lies there among the flames, cool as a slate. She tries the pen on Osk's name, and the ink beads and runs off. Of course. One struck out, one written in; the old woman told her. It is only ever an exchange.

        She could write it herself. She still has that hand. She looks across at the man on the floor with his lap full of green cloak, and finds that she knows just how she would form the L, and that she'd enjoy it, and that she would be keeping this house in thirty years with the lamps on the floor.

        [color=#1e6fa8]"I won't do it for you,"[/color] she says. [color=#1e6fa8]"I won't forgive you, either, so don't do it for that."[/color]

        She pushes the book across the flags with her foot.
  - by: Di
    play:
      line: |
        say: [color=#7a1f5c]"It will be a tight fit,"[/color] Lucan says. [color=#7a1f5c]"It's going to complain."[/color]

        Nobody laughs. He hadn't really thought that they would.

        He lays Annick by the fire, where it can't get at her, and asks that she be burned. He unbuckles the rapier and leaves that too. Then he unwinds the scarf, which is mustard-coloured and full of mistakes, and which he has told Maren every winter is the ugliest object in the world, and he folds it, and after a moment's thought he puts it back on.

        Osk is holding something out, without looking at him. It's a button. It is off Lucan's own cuff; he lost it somewhere in August.

        [i]Oh, that's unfair,[/i] he thinks.

        He strikes out Osk's name and writes his own in its place, the real one. Then Lucan walks down the passage, out of the light, and into the drying room, and shuts the door behind him.

        [ooc]That's him done. Thank you both, truly. I'll roll up somebody nice next.[/ooc]
  - set-status: {character: Lucan, status: dead, text: Taken by the Long Guest in Osk's place.}
  - clear-condition: {character: Osk, condition: Measured}
  - narrate:
      text: |
        There is no noise at all for a while. Then there's a slither, and a click.

        You burn Annick and Mother Aune at first light, and since there is nothing else to do it with, you use the house. Maren carries a coal of the old fire out in the oil can. Ketter House burns to the ground by noon, all but the drying room, which stands in the ashes with snow on its roof, not even scorched.

        The heat has brought down the drift on the south side, and there is a way there, of a sort, for two people roped together. It takes you until dusk to reach the trees.

        Osk is the one who looks back. He has to turn his whole body to do it. With no stove to hold it in its room, the Long Guest is loose, and it has come out on to the pass: a slim figure, a long way up, in a mustard-coloured scarf. It stands there a moment, trying the knees. Then it starts down after you, with a fencer's walk.

        [ooc]End of session. Sleep well![/ooc]
  - close-session: {}
facts:
  - fact: An avalanche snows the party in at Ketter House.
    source: prose
    words: ["Ketter|house|hospice", "snowed in|snowbound|avalanche|trapped|slope lets go|until the thaw"]
  - fact: Maren learns from the fire that Lucan stayed here seven winters ago with a girl, and left alone.
    source: prose
    words: [Lucan, "(stayed|been) .{0,30}before|seven (winters|years) ago|left alone"]
  - fact: The firewood has been thrown away in secret, leaving enough for two days.
    source: events
    words: ["wood", "throw|threw|two days|sabotag"]
  - fact: The Long Guest wears people, and will give one back in exchange for a name in the register.
    source: events
    words: ["Long Guest|drying room", "wears|exchange|gives? .{0,20}back"]
  - fact: Lucan betrays Osk, signing him over to the Long Guest to get his sister Annick back.
    source: events
    words: [Lucan, "betray|sign(s|ed) Osk|trade|Osk's name .{0,30}register", "Osk|sister|Annick"]
  - fact: Lucan drowns the stove, which lets the Long Guest out.
    source: events
    words: [Lucan, "stove|fire", "drown|dous|puts? out|extinguish|tips|tipped"]
  - fact: The Long Guest kills Mother Aune.
    source: events
    words: [Aune, "kill|\\bdies\\b|\\bdied\\b|dead|death|slain"]
  - fact: Maren relights the fire from her own hand, which drives the Guest off and costs her the hand.
    source: events
    words: [Maren, "relight|relit|own flesh|burned away|as a wick|one-handed|los(es|t) .{0,15}hand"]
  - fact: Annick is given back, and dies in Lucan's arms.
    source: prose
    words: ["Annick|sister", "Annick (soon |then )?(dies|died|is dead)|(dies|died) in (his|Lucan's|her brother's) arms|Annick's death"]
  - fact: Lucan puts his own name in place of Osk's and is taken by the Long Guest.
    source: events
    words: [Lucan, "writes his own|wrote his own|his own name|Osk's place|sacrific|taken by|into the drying room|Lucan (died|dies|is dead)"]
  - fact: Maren and Osk burn Ketter House and leave.
    source: prose
    words: ["house", "burns? to the ground|burn(s|ed|t)? (down )?(the|Ketter) house|house (is |was )?(burns|burned|burnt)|set fire"]
  - fact: The Long Guest is loose, wearing Lucan, and follows them down the mountain.
    source: prose
    words: ["Guest|figure|scarf|fencer", "is loose|was loose|follow(s|ed|ing)|after (you|them)|pursu"]
