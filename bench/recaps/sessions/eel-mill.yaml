title: Low Water
voice: First person, present tense, plain text typed on phones, with "OOC:" paragraphs.
rules: [dungeon-world]
players: [Ana, Bo]
steps:
  - create-character:
      name: Pell
      player: Ana
      description: A thief who keeps meaning to retire.
      stats: {dex: 2, wis: 1, cha: 1, str: -1}
      gear: [{name: Short knife}, {name: Lockpicks}]
  - create-character:
      name: Brannoch
      player: Bo
      description: A fighter, lately of the toll guard.
      stats: {str: 2, con: 1, cha: -1}
      gear: [{name: Boarding axe}, {name: Toll guard's shield}]
  - add-region: {name: Tansy Weir, description: A mill village on a slow brown river.}
  - as: eel
    add-lore: {region: Tansy Weir, kind: danger, name: Old Gullet, text: An eel as long as a barge lives under the mill race.}
  - open-session: {title: The Mill at Tansy Weir, party: [Pell, Brannoch]}

  - narrate:
      text: |
        OOC: ok new chapter! I'm on nights this week so replies will come at stupid hours, don't wait up for me

        It has rained for four days and Tansy Weir smells like a wet dog. You get the table nearest the fire at the Coot because nobody else wants to sit with strangers. The soup is mostly barley. The bread is weirdly good, white and soft, better than a place this poor has any right to.

        You're about halfway through it when a woman sits down across from you without asking. Forty or so, arms red to the elbow from the laundry. She doesn't give her name until she's counted eleven coins out on the table, one at a time, and then she says it's Odile.

        "They're all saying he ran off to the barges. He's nine. He's scared of the barges." She squares up the little pile with one finger. "He went up to the mill on Tuesday to ask about sweeping work and Master Crake says he never came."

        Odile wants you to find her son Wick, and she wants you to start at the mill.

  - by: Ana
    play:
      faces: [4, 4]
      line: |
        roll discern realities: I look at the coins for a good long while. Eleven. One of them is a button. I have robbed a bishop, I have been paid in rubies, I had a plan for this winter that involved a bath.

        "We don't really do children," I say, and Brannoch kicks me under the table, and so an hour later here I am lying on my stomach in the nettles behind a mill.

        It's a nice mill. That's what bothers me. New slates, new paint, glass in the windows. Every other roof in this village is held on with rocks. And the river is so low even after all this rain that the ducks are basically walking, but that wheel is going round like it's late for something. I wriggle up to the wall and go over the place inch by inch, same as I would if I meant to burgle it.

        OOC: 8, so just the one question. going with what's not what it seems

  - by: Ana
    play: {line: "ask 6"}
  - play:
      line: |
        answer: You watch it for a good ten minutes before you get it, and then you can't stop seeing it. The paddles aren't even touching the water. There's a clear hand's width of air under the lowest one.

        The river isn't turning the wheel at all, something down in the cellar is hauling it round on a chain. You can hear the links when the wind drops. Clank, drag, clank. Every so often it slows down and there's a noise like somebody slapping a wet mattress against a wall, and a man's voice says "soon, soon, my lovely" and it picks up again.

        There's a coal hatch by your left elbow. Padlocked, but it's the kind of padlock you'd be embarrassed to mention. Caught on the hinge is a bit of green wool, same green as the shawl Odile had on.

        OOC: take +1 when you act on that

  - by: Bo
    play:
      line: |
        say: OOC: sorry sorry, kid had an ear thing. typing this in the pharmacy queue

        I am not built for coal hatches. I tell Pell this. She says breathe out, and I say I am breathed out, and we have a short whispered talk about whose idea the second loaf was.

        Truth is I dont like cellars. Six years on the toll bridge and the only really bad thing I ever saw was in a cellar, and I still dont eat pork. But I keep thinking about that button in with the coins. She knew it was a button. She was hoping we wouldnt count.

        So fine. I leave my cloak on the nettles, I pass the shield down first, I say a quick word to whichever saint does idiots. Pell pops the padlock and I go down the chute into the mill cellar feet first with the axe on my chest.

  - narrate:
      text: |
        You land in about a foot of water and Pell lands on you.

        The cellar is much bigger than the mill. Somebody has dug it out to meet the river, and most of the floor is a black pool with a post in the middle, and going round and round the post in an iron collar is Old Gullet. You've both heard of him, everybody on the river has. You thought the bit about the barge was exaggerating.

        There's a row of small shoes on a shelf. Five pairs, very tidy. Over the pool hangs an eel trap, the big wicker kind, and in it with his knees up under his chin is a boy in a green jumper, alive.

        Master Crake is standing at the winch in his nightshirt. He doesn't even look guilty, he looks tired. "One a year," he says. "One a year and he turns the wheel, and two hundred people eat. You had the bread, didn't you?" The miller has been feeding the village's children to the eel ever since the river dropped.

        Then he knocks the pin out of the winch and the basket starts to fall. What do you do?

  - by: Ana
    play:
      faces: [5, 3]
      line: |
        roll defy danger +dex with answers: oh I hate him. I hate him so much

        No time to be clever. There's the chain, there's the beam it runs over, and I spent ten minutes in the nettles learning exactly how that chain moves. Clank, drag. I go on the drag. Two steps along the wall, one on the shelf (sorry, shoes), and then I'm out over the water with nothing under me but teeth and my own poor choices.

        The wicker hits me in the chest hard enough that I taste soup. It stinks, it's slimy, the kid is screaming right in my ear, which honestly is fair. I get the knife into the lashings and saw. "Arms round my neck, and if you're sick be sick to the left." I drag Wick out of the basket and swing us both onto the cellar stairs just as it hits the water.

        OOC: 11!! first decent roll since the bishop

  - by: Bo
    as: chop
    play:
      faces: [3, 4]
      line: |
        roll hack and slash: The basket goes under in one bite and comes back up as kindling. Then that big flat head turns toward the stairs, where the dinner went.

        No.

        I bang the axe on the shield like we used to for runaway carts. "OI. Toll's due." Its not much of a war cry but its the only one ive got. The water is up to my belt by the third step and so cold my teeth hurt, and I can feel the floor sloping off to nothing just in front of my toes, so this is where we're doing it I suppose. The collar has rubbed a raw place behind his gills, years and years of it, and some part of me is sorry about that. I let him have the shield to chew on and bring the axe down on the raw place with everything I have.

        OOC: 9, and 10 on the damage die. be gentle

  - play:
      line: |
        harm #$chop dealt 10 taken 7: OOC: lol no

        He takes the shield and most of the arm behind it and rolls, the way eels do. You go under. It's very loud and very brown down there and you distinctly feel something in your forearm go the wrong way. But the axe is in, and you don't let go of it, and all that rolling just works it deeper.

        When you come up Pell is shouting your name and the water is full of slow coils going slack. Old Gullet shudders once from end to end and dies with the axe through his spine. Overhead, for the first time in five years, the wheel creaks to a stop.

        It's so quiet. Crake has sat down on the wet floor with his hands hanging between his knees. He isn't trying to run. "That's the winter's flour," he says, to nobody. "You've killed them all, you know. You've just done it slower."
  - retire-lore: {event: $eel, text: Killed by Brannoch in the mill cellar.}
  - gain-condition: {character: Brannoch, condition: Broken arm, stat: str, modifier: -1}
  - lose-gear: {character: Brannoch, item: Toll guard's shield, text: Eaten.}

  - by: Ana
    play:
      line: |
        say: I put Wick on the top step facing the wall and tell him to count to a thousand. Then I go through Crake's desk, because I need to do something with my hands that isn't Crake.

        String. Seed catalogue. A nice pen, which is mine now. And under the drawer lining a little account book, with five names in it and five dates, all in the same neat writing as the flour orders. Each one has a second signature next to it and a blob of blue wax. I know that seal, it was on the notice about vagrants we walked past coming in. Reeve Maudry signed off on every one of the children.

        I read it twice. I think about the bath, and the coast, and how we could be there by Sunday. Then I stuff the account book down my shirt.

        OOC: GM said in DMs I could pick who else was in on it, so blame me for this one. Bo your call on the miller, Pell would just put him in the pool
  - by: Ana
    gain-gear: {character: Pell, name: Crake's account book}

  - by: Bo
    play:
      line: |
        say: It takes me three goes to get the axe out one handed. I stand over him with it for a while, dripping. He has a bald spot. He has darned that nightshirt himself, you can tell, its terrible.

        I want to. I'd like that written down somewhere. Pell is looking at me like go on then, and the boy has got to about sixty and started again because he doesnt know what comes after.

        But if he dies down here then its two strangers murdered the miller and stopped the bread, and thats the whole story forever, and five other mothers go on thinking their kids are on the barges.

        "Get up," I say. "You're going to say it out loud. To their faces."

        I spare Crake and tie his wrists with his own winch rope, so he can stand trial at the county assize.

        OOC: can I even tie knots with this arm? pretend Pell helped

  - narrate:
      text: |
        It's getting light when you come down the lane, and people are already out on their doorsteps, because the quiet woke them. Nobody says anything. They look at the miller and the rope, and then they look up at the wheel, and you can see some of them doing sums.

        Odile comes out of the wash house so fast she loses a clog. Wick is back in his mother's arms before you can think of anything to say, and she just keeps smelling the top of his head. She tries to give you the eleven coins. I'll let you tell me whether you take them.

        Then you get to the green, where you meant to knock on a certain blue door, and it's standing open. Drawers on the floor, ashes still warm in the grate. The ostler says he was woken at four to saddle the grey. The reeve has fled up the north road with the village's grain money.

        OOC: and that's the chapter! mark xp, think about whether you chase her or stay and deal with the flour problem

  - by: Bo
    play: {line: "say: I take the button."}
  - by: Ana
    adjust-track: {character: Pell, track: xp, by: 2}
  - by: Bo
    adjust-track: {character: Brannoch, track: xp, by: 2}
  - close-session: {}
facts:
  - fact: Odile asks the pair to find her missing son, Wick.
    source: prose
    words: [Odile, "Wick|\\bson\\b|\\bboy\\b", "find|missing|search|look for|vanish|disappear"]
  - fact: Something chained in the cellar turns the mill wheel, and not the river.
    source: prose
    words: [wheel, "chain|haul|(eel|gullet|he) (turns|turned|drives|drove)|(isn't|not|wasn't) turn"]
  - fact: The miller has been feeding children to the eel.
    source: prose
    words: ["Crake|miller", "\\bfeed|\\bfed\\b|sacrific", "child|one a year"]
  - fact: Pell rescues Wick from the falling basket.
    source: prose
    words: [Pell, "(drag|pull|snatch|rescu|sav|free|haul|cut)\\w* (Wick|the boy|the kid)"]
  - fact: Old Gullet is killed.
    source: events
    words: ["Gullet|\\beel\\b", "\\bdie[sd]\\b|\\bdead\\b|killed by|kill(s|ed) (old|the)|slain|slew|slays"]
  - fact: Brannoch's arm is broken.
    source: events
    words: [Brannoch, "broken arm|arm (is |was )?broke|br(oke|eaks) (his|an) arm|forearm go"]
  - fact: Reeve Maudry approved each child's death.
    source: prose
    words: ["Maudry|reeve", "signed|approv|in on it|complicit|sanction|authoris"]
  - fact: Pell takes the miller's account book.
    source: events
    words: [Pell, account book]
  - fact: Brannoch spares Crake, to stand trial.
    source: prose
    words: ["Crake|miller", "spare|trial|assize|prisoner|arrest"]
  - fact: Wick is returned to his mother.
    source: prose
    words: ["Wick|\\bboy\\b", "mother|Odile", "back (in|to|with)|reunit|return|\\bhome\\b"]
  - fact: The reeve flees with the village's grain money.
    source: prose
    words: ["Maudry|reeve", "\\bfled|\\bflee|escap|ran off|run off|abscond|made off"]
