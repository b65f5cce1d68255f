title: The Three Nights of Nether Tansy
voice: Plain text with no markup, told as a folk tale. A new player joins midway.
rules: [west-marches]
players: [Ana, Cy, Di]
steps:
  - create-character: {name: Gudrun, player: Di, playbook: oathsmith}
  - create-character: {name: Little Wat, player: Cy, playbook: pilgrim}
  - add-region: {name: Nether Tansy, description: "Eleven houses, a mill and a thorn hedge."}
  - as: host
    add-lore: {region: Nether Tansy, kind: danger, name: The Straw King, text: He leads every scarecrow in the seven parishes.}
  - as: sheaf
    add-lore:
      region: Nether Tansy
      kind: secret
      text: The miller, Gammon, took the last sheaf, which is the Straw King's daughter, and hid it in his loft to keep his bins full.
  - add-clock: {region: Nether Tansy, name: The Hedge Gives Way, size: 3, consequence: The hedge is down and the straw host is in the village.}
  - open-session: {title: The Three Nights of Nether Tansy, party: [Gudrun, Little Wat]}

  - narrate:
      text: |
        Now it was not in my time, and it was not in your time, but it was in somebody's time, that there stood a village called Nether Tansy, with a thorn hedge round it and one gate in the hedge. And the year I am telling of they had such a harvest that the mice went about with their belts undone.

        But on the evening after the last cart came in, a goose boy looked up and saw that the scarecrow in the Long Acre had turned round. And so had the one in the Short Acre. And by moonrise every scarecrow in seven parishes had pulled up its pole and come hopping, and they laid siege to Nether Tansy, nine deep, all round the hedge.

        Then came one as tall as a rick, with a crown of rusty sickles, and he knocked at the gate.

        "Give back what's mine," said the Straw King. "Three nights I'll ask it. And if I haven't it by the third cockcrow, I'll thresh this village, and you shall be the corn."

        And not a soul there knew what he meant, or not a soul that said so.

        (OOC: fairy tale rules this time, folks. Things come in threes and nobody asks how a scarecrow talks.)
  - by: Di
    play:
      faces: [3, 3]
      line: |
        roll swear on iron: There was a smith lodging in that place by the name of Gudrun, who had only stopped to shoe a horse. She was as broad as a door and about as talkative. She had buried one husband and mislaid another, and she owed nothing to Nether Tansy but for two dinners.

        I must tell you how she came by her trade. Her father was a smith before her, and had three sons, and he called them to the anvil and asked each what was the strongest thing in the world. The first said iron, and the second said fire, and the third, who had been to school, said love. And the old man was just going to leave the forge to the cat, when a voice from the coal hole said, "You told me I could come out at dinner time." And he had, and it was two days since; and she had stopped there, because he had said he would come and fetch her and she would not make him a liar. "That's the strongest thing," said he, "and I am ashamed of myself." So she had the forge, and the knack of making a promise stick to iron, and she was careful ever after how she made one, as you would be careful with a gun.

        But the two dinners had been good ones. And when she saw the people all running to and fro, one with a pitchfork and one with a warming pan and one with nothing but the cat, she sighed a sigh that blew the forge up bright.

        "Who keeps this gate?" said she.

        "Nobody," said they. "It has never needed keeping."

        "Then Nobody may have the night off," said Gudrun.

        And she took the bar of the gate, that was cold iron, and laid it over her knee, and swore on it that no child of Nether Tansy should come to harm while she had breath. And she struck it once.
  - by: Di
    play:
      line: |
        choose 1: And from that hour she could not close her eyes, for an oath is a poor bedfellow and takes all the blanket.
  - by: Cy
    play:
      faces: [2, 4]
      line: |
        roll read the lay of the land: And there was a pilgrim there too, called Little Wat, who was the youngest of seven brothers, and when the wits were shared out he had been holding the door. He had set off to find the end of the road, because it seemed to him a pity that nobody ever went to see how it was getting on.

        Now the wise folk of the village were all in the church, asking one another what the Straw King could want. But Wat thought, if I had lost something, I should keep looking at the place where it was. For that was how he did with pies.

        So up he went on the roof of the pigsty, and from the pigsty to the bakehouse, and from the bakehouse to the top of the old pear tree.

        "Good evening, sirs," said he to the scarecrows. "Don't mind me."

        And he sat among the pears and looked to see which way all those turnip heads were facing.
  - by: Cy
    play: {line: "ask 4"}
  - answer:
      text: |
        Well, he looked north, and those faced south. He looked east, and those faced west. There were nine hundred scarecrows round that hedge, and not one of them was looking at the gate, nor at the church, nor at the smith with her hammer. They were every one of them gazing at the mill.

        And here was another thing. There had been no wind for a week, and no corn carried up since Tuesday, and yet the mill was going. Round went the sails, and round, and the flour came down the spout as white and steady as if it had been wept.

        Wat might have made something of that, given an hour or two. But just then the moon went in, and the Straw King said, "That's once I've asked," and the whole host leaned upon the gate.
  - by: Di
    play:
      faces: [5, 5]
      line: |
        roll go into battle with oath: The first that came over wore a parson's hat, and Gudrun knocked him into the middle of next week, where he was found on the Wednesday.

        The second wore a soldier's coat, and she knocked him out of it.

        The third wore her own second husband's breeches, which she would have known anywhere, and she would have liked to ask where he came by them; but there were forty more behind him, and it was no time for old sorrows.

        Then it was hammer and flail, and flail and hammer, and the chaff flew up so thick that the owls walked home. They had no blood to spill and no bones to break, and as fast as she scattered them they went feeling about for their own stuffing and put it back. But she set her heels in the ground and her back to the village, and all that first night Gudrun held the gate alone.
  - by: Di
    play: {line: "choose 2 3 5"}
  - enter-harm:
      character: Gudrun
      dealt: 3
      taken: 2
      text: |
        And the cock crew, and the straw men stood still wherever they were, as they must by day. The people came out and cheered, and brought Gudrun a bowl of frumenty with an egg in it.

        But it is an old saying that while you watch the door the rat is at the thatch. Round at the back, by the duck pond, where no one had been looking, there was a hole pulled in the hedge about so big. And in the end house there was a little bed with the covers turned back, and on the pillow a wisp of straw, tied in a bow.

        The scarecrows had stolen Posy, the miller's daughter, who was six years old. You could see her from the pear tree, sitting out in the stubble on the Straw King's knee, not hurt at all, in her nightgown.

        "Keep for keep," the Straw King had chalked on the gate. And the iron bar grew a little cooler in Gudrun's hand.
  - tick-clock: {clock: The Hedge Gives Way, text: A hole by the duck pond.}
  - by: Cy
    play:
      line: |
        say: So Wat went and knocked at the mill, and the miller put his head out. His name was Gammon, and he was a man who had got fat very suddenly, so that his face had not had time to get used to it.

        "Master Gammon," said Wat, "they have got your little girl, and they are all looking at your mill. Have you anything of theirs?"

        "Nothing," said the miller, and he was as white as his own sacks.

        "Then why do your sails go round with no wind?"

        "Habit," said the miller.

        "And who is that crying upstairs?"

        "Rats," said the miller, and the tears ran down his own face as he said it, and he shut the door and shot three bolts.

        Now anybody else would have known that for a lie. But Wat had never been able to see what lies were for, and he went away very sorry for the rats, and left them half his cheese on the step.

        ((I realise that I the player have solved it. Wat will need a run-up.))
  - narrate:
      text: |
        The second night they did not come to the gate at all. They had been thinking, as well as turnips can. They brought the crows.

        For a scarecrow and a crow are like a gaoler and a thief, who have known each other so long that it is nearly friendship. Down came the crows, ten thousand of them, and each took one twig of the hedge and flew off with it, and came back for another. Gudrun might as well have hammered the rain. And those that had no twig went down the well, each with a beakful of chaff, until the only well in Nether Tansy was choked to the brim, and there was not a cup of water to be had.

        "That's twice I've asked," said the Straw King.

        And in the blackest part of that night, when the hedge was worn as thin as a beggar's shirt, somebody came walking through the midst of the host, and they drew in their poles to let her by.

        OOC: Everyone say hello to Ana, who is joining us from the Tuesday game. Go ahead whenever you like!
  - tick-clock: {clock: The Hedge Gives Way, text: The crows have thinned it.}
  - create-character: {name: Nan Gleaner, player: Ana, playbook: hollowed, description: An old woman who follows the harvest and picks up what is left.}
  - by: Ana
    play:
      line: |
        say: She was a little old woman in a coat too big for her, and when the wind blew, it blew in at one side of her and out at the other, and played a sort of tune.

        She had lain down once in a cornfield at noon, which you must never do, and something had come along and gleaned her. It left the outside very tidy. Since then she had gone from harvest to harvest, picking up what others dropped, in case any of it should be hers. The scarecrows took her for a relation.

        She came up to the gate and knocked with one knuckle.

        "Who's there?" said Gudrun.

        "Not much," said the old woman. "Nan Gleaner, I'm called. I have been over every field in this parish on my knees, and I came to tell you that there's something missing from the last of them. I'll help you, if you'll let me sit by a fire."

        So Gudrun lifted the bar, and Nan Gleaner came into Nether Tansy and joined them, and then they were three.

        OOC: Hi all! Thanks for having me. Tell me if I get the voice wrong.
  - by: Di
    play:
      line: |
        say: Gudrun gave her the stool nearest the forge, and the last of the beer, since there was no water. She noticed that the beer could be heard going down for a long way, but she had been well brought up.

        "Two nights I have not slept," said she, "and I have sworn that no child here shall be harmed, and there's one sitting out in the dew this minute on the knee of a haystack. I have hit everything that I can reach. If you know a thing that isn't hitting, mother, say it."

        "What do you do here with the last sheaf?" said Nan.

        "I'm a stranger myself," said Gudrun. "But where I was born we leave it standing, and tie a ribbon on it, and say good night."

        "So they do everywhere," said Nan. "So they did here, until this year. I found the ribbon."

        "There are some very unhappy rats at the mill," said Wat, who had been wanting to tell somebody.

        And the two women looked at him, and then they looked at each other.
  - by: Ana
    play:
      faces: [6, 4]
      line: |
        roll send the shadow: Three bolts will keep out a smith, if she is being polite, but there was never a door made that fitted so well as to keep out the dark.

        Nan Gleaner sat down on the mill step, beside half a cheese, and took off her clogs. She got out her bone knife and unpicked her shadow at the left heel and at the right heel, as neatly as you would take the hem off a petticoat. It was a young woman's shadow, with a straight back and a great plait of hair, for it had never been told.

        "Shadow, my shadow, go in and go up,
        Look in the hopper and look in the cup,
        Look where he's hidden it, look where he's lied,
        And come back and tell me what's crying inside."

        And she sent it in under the miller's door, and sat with her bare feet tucked up, feeling the draught.
  - by: Ana
    as: question-1
    play: {line: "ask 1"}
  - by: Ana
    as: question-2
    play: {line: "ask 3"}
  - answer:
      question: $question-1
      text: |
        Up it went, past the stones and past the bins, to a loft with a new lock. And there, chained to the mill shaft with a dog chain, stood a sheaf of wheat about as high as a child of six. It had a child's way of standing, too. It was crying, and every tear was a grain, and the grain ran down the hopper day and night.

        For the spirit of the corn runs before the reapers, from row to row, and hides in the last sheaf; and that is why it is left. She is the Straw King's own daughter, and next year's harvest is in her. Gammon the miller had stolen her and locked her in his loft to keep his bins full. She had wept herself so thin that she would hardly last another day.
  - answer:
      question: $question-2
      text: |
        The miller's shadow was glad to have someone to talk to. It said that he had only meant to keep her a week, to clear a debt. It said that he had gone to the loft door eleven times since Posy was taken, with the key in his hand; but he thinks that when the King sees how thin she has got, he will do the same to Posy, and so he dare not give her back.
  - open-secret: {event: $sheaf}
  - by: Di
    play:
      line: |
        say: Then Gudrun left off being polite. The first bolt went through the wall, and the second went through the roof, and the third has not come down yet.

        She went up the ladder and took the dog chain in her two hands, and broke it, and freed the Corn Child, and carried her down in her apron. There was no more weight to her than a bird's nest.

        By that time it was day, and the whole village was at the door, and when they understood the matter they were for putting the miller out over the hedge, to be threshed instead of them. They had him by the arms and legs already.

        "It is only fair," said they.

        "So it is," said Gudrun. "And then there will be a child with no father, and I should call that harm. Put him down. He took her out of the field on his own back, and he shall carry her home on it, and say what he did. I'll not have anybody thrown to anybody."

        And as she still had the chain in her hands, they saw the sense of it.
  - by: Cy
    play:
      line: |
        say: But the Corn Child lay on the smithy floor and did not stir, and her ears were all empty, and anybody could see that she would not live to be carried anywhere. She wanted water, and the well was choked. She wanted feeding, and they brought her flour by the sackful, but you cannot feed a person on her own tears.

        Now Wat had one crust. His mother had baked it the morning he left home, from the corn of their own field, and she had said, "While you have that, you'll never starve, and you will always find your way back to me." He had carried it for three years and had often taken it out to look at.

        He had not eaten it on the Black Moor, where he lived five days on sorrel. He had not eaten it in the town where they put him in the stocks for asking the mayor what he was for. He had not sold it to the gentleman in the wood, with the one odd foot, who offered him a kingdom for it, and then two kingdoms, and then lost his temper. It had gone as hard as a hoof and it had fluff on it. But whenever he came to a crossroads he had only to hold it in his hand, and he could feel a small pull, like a child at a sleeve, and he would think, that way is our gate, and the water butt, and Mother with her arms floury; and then he would go the other way quite cheerfully, knowing where it all was.

        He took it out and looked at it now.

        "Well, I know what home is like," said Wat. "I've been there."

        And he crumbled up his mother's crust and fed it to the Corn Child, every crumb. And she sneezed, and sat up, and there was a little green at the tips of her. But from that day Wat could never remember the road home.

        ((Not using the move since she hasn't got a sheet. He just loses it.))
  - gain-condition: {character: Little Wat, condition: No way home, text: He gave away his mother's crust.}
  - narrate:
      text: |
        They meant to go out at dusk, as soon as the King could hear them. But the third night did not wait to be asked in. The sun had hardly touched the hill when the crows took the last twig, and there was no more hedge round Nether Tansy than there is round the moon.

        In came the straw men from every side, with their flails going, thump, thump, thump, and they threshed the pigsty flat, and they threshed the bakehouse. The people ran into the church with the children in the middle. And the noise was so great that you might have shouted "Here she is!" until you burst, and never been heard.

        Now the Straw King was away on the far side of the Long Acre, with Posy on his arm. And between him and the smithy were nine hundred flails. And between the flails and the church door there was nothing at all.

        So there were two things to be done, and I will tell you who did which.
  - tick-clock: {clock: The Hedge Gives Way}
  - by: Di
    play:
      faces: [1, 2]
      line: |
        roll go into battle with oath: Gudrun took the church door, for that was where the children were.

        She had been three days awake, and she saw two of everything, which made eighteen hundred. She hung the gate bar over the lintel where she could feel the warmth of it on her neck. She rolled up her right sleeve and she rolled up her left.

        A small boy put his eye to the keyhole and asked if she was going to win.

        "No," said Gudrun, who never told a lie to a child. "But I am going to take a very long time to lose. Go and sit with your mother."

        And she thought of the husband she had buried, and hoped he had kept her a place; and she thought of the one she had mislaid, and hoped he was warm enough without his breeches. Then the first rank came up the path between the graves, and she spat on her hands and went to meet them.
  - enter-harm:
      character: Gudrun
      dealt: 2
      taken: 4
      text: |
        They threshed her as you would thresh barley. They broke her hammer at the neck, and she fought with the handle; they broke the handle, and she fought with her hands; and when they had beaten Gudrun to the ground she lay down across the doorsill, so that it could not be opened without moving her, and she was not a woman who was easily moved. Not one of them got into the church. But the bar above her was growing cold, for her breath was nearly out.
  - lose-gear: {character: Gudrun, item: Forge hammer, text: Broken at the church door.}
  - by: Ana
    play:
      faces: [4, 4]
      line: |
        roll room to let: "She'll never get through that," said Nan Gleaner. "They're blind with rage, and they would beat her to chaff before they knew her. But they will not touch me, nor any that hold on to my coat."

        And she knelt down by the Corn Child and undid her buttons.

        You must understand that she had kept that empty place for forty years. She had swept it and aired it, and turned away all manner of ghosts and fancies, because she thought that one day she would find her own self lying in a furrow and would want somewhere to put it. And she knew very well that where corn has once been sown, nothing else will ever have the ground.

        "It's small, but it's dry," said she. "Mind the step."

        And Nan took the Corn Child into the hollow of her own chest, and buttoned her coat, and walked out into the flails, with Wat holding on behind and the miller holding on to Wat.
  - by: Ana
    play: {line: "spend 3"}
  - narrate:
      text: |
        And the flails went up on this side and down on that, and never touched them, no more than they would a stook in a field. So they came over the Long Acre to where the Straw King stood.

        Nan opened her coat, and the Corn Child looked out.

        Well, I have heard a rick catch fire, and I have heard a barn fall in, but I never heard anything like the sound he made. He took her up in his great twiggy hand. And then he felt how light she was.

        "I left her as fat as August," said the Straw King. "Who has done this?"

        "I did," said the miller, and got down on his knees. It was the first true word he had said for a week, and it came out rusty.

        "Then here is yours," said the King, "and I will just make her the same weight." And he closed his other hand round Posy, who had gone to sleep. "Unless anybody can tell me why I should not."
  - request-roll:
      character: Little Wat
      move: push-through-danger
      dangers: If the answer does not please him he will shut his hand, and you are standing under his foot.
  - by: Cy
    play:
      faces: [6, 5]
      line: |
        roll push through danger: Now the miller could not speak, and Nan had no breath, having just had a lodger out. So there was only Wat.

        He thought as hard as he could, and nothing came. So he said what he had been wondering about instead.

        "Please, sir, why has she got your hat on?"

        For Posy had an old felt hat tucked round her feet, and a sack about her shoulders, and there was a row of little straw horses on the ground, that somebody had been making for her.

        "The nights are cold," said the King.

        "And who made the horses?"

        "She was fretting," said the King.

        "Oh," said Wat. "I only asked because it seems a lot of trouble to have gone to. I gave yours my crust, and now I shouldn't like anything to happen to her, and I thought it might be the same with you. But I'm known to be stupid."

        And he walked right in under the great foot, and held up his arms for the child, as if it had all been settled.
  - narrate:
      text: |
        The Straw King stood so long that a spider began on him. Then he bent, with a creak like a loaded wain, and gave Posy back into Wat's arms, unharmed, hat and all.

        And he lifted one finger, and all over Nether Tansy the flails stopped; and it was time, for there was just one breath left in Gudrun, and she had been wondering what to spend it on. She kept it, and by and by it had others.

        "But somebody must pay," said he, "or it isn't a story."

        So this was the judgment. Gammon the miller must stand seven years as a scarecrow in the Long Acre, in all weathers, where his daughter might bring him his dinner. And the pole grew up his back as the King spoke, and he looked easier than he had for a week.

        Then the cock crew for the third time, and the Straw King lifted the siege, and the nine hundred went hopping home to their own fields, and the crows put back the hedge, though not in the same order.
  - retire-lore: {event: $host, text: He has his daughter back and has led his host home in peace.}
  - add-lore: {region: Nether Tansy, kind: site, name: The Miller's Pole, text: "Gammon stands here as a scarecrow for seven years, for stealing the last sheaf."}
  - by: Ana
    play:
      line: |
        say: When it was light, Nan Gleaner went to do up her buttons, and found that the lodger had left something behind, as lodgers will. It was one grain of wheat, down in the very bottom of the hollow, and it had put out a root.

        She stood and listened to herself. The wind blew, and for the first time in forty years it had to go round.

        "Well, that's not me," said she. "I was a dark girl, and fond of dancing. That's not me at all."

        And she waited to be sorry, but it is hard to be sorry with something growing in you. It leaned a little toward the west, as a seedling leans to a window, and she found that she had a great wish to go and see what it was leaning at.

        So she left off looking at the ground, and was hollow no longer. She cut herself a staff out of the new hedge, and asked Wat if there was room on his road for two.
  - change-playbook: {character: Nan Gleaner, playbook: pilgrim, text: The Corn Child left a seed in the hollow., keep: [send-the-shadow]}
  - by: Di
    play:
      line: |
        say: As for Gudrun, they carried her into the best bed in the village, and it took eight of them. They brought Posy to the bedside to show that she was all there, and Gudrun counted her over, arms and legs, and said, "That's that, then," and slept for nine days.

        When she woke they had a meeting, and offered her the mill, as it had no miller.

        "I only stopped to shoe a horse," said she.

        But the horse had gone home long since. And there was the well to be dug out, and a hammer to be made, and a little girl in the end house who would be seven years with no father indoors, and who had already been told by somebody that she might work the bellows.

        "I'll stop until the well is done," said Gudrun. And she said afterward that she would stop until the spring; and the long and short of it is that Gudrun stayed in Nether Tansy to bring up Posy, and let the other two go on without her.

        OOC: Not retiring her for good, but she's earned a sit down. I'll bring someone new for the road.
  - clear-condition: {character: Gudrun, condition: weary}
  - narrate:
      text: |
        So Wat and Nan went out by the west gate on a fine cold morning, the one who could not find his way home and the one who had given up looking for herself, and it is said that they got on very well. As they passed the Long Acre the scarecrow lifted his hat.

        And ever since then, in Nether Tansy, they leave the last sheaf standing, and the last but one as well, to be on the safe side. If you go there you may see the gate bar hanging in the church, and they will tell you that it is still warm; but it hangs over the stove, so you must judge for yourself.

        I was at the harvest supper the year after, and they gave me beer in a sieve and pudding on a thread, and that is why I have come away so dry. Snip, snap, snout, this tale's told out.
  - close-session: {}
facts:
  - fact: The Straw King's scarecrows besiege Nether Tansy, demanding what is his within three nights.
    source: prose
    words: ["scarecrow|Straw King", "laid siege|lay siege|besieg|surround|give back what|three nights I"]
  - fact: Gudrun swears that no child of the village shall come to harm.
    source: prose
    words: [Gudrun, "swor|swear|oath|vow", "child"]
  - fact: The scarecrows carry off Posy, the miller's daughter.
    source: prose
    words: ["Posy|miller's daughter", "stole(n)? Posy|took Posy|Posy was (taken|stolen)|kidnap|hostage|carr(y|ied) off|abduct|(stole|took) the miller's daughter"]
  - fact: Nan Gleaner arrives and joins the defenders.
    source: events
    words: ["\\bNan\\b", "join|arriv|came (in)?to (Nether|the village)|came up to the gate|newcomer|entered"]
  - fact: Gammon the miller stole the last sheaf, the Straw King's daughter, and hid her in his loft.
    source: events
    words: ["Gammon|miller", "sheaf|King's (own )?daughter|Corn Child|loft", "stole|steal|took|\\bhid\\b|locked|chained"]
  - fact: Wat revives the Corn Child with his mother's crust, and loses his way home.
    source: events
    words: [Wat, "crust", "\\bfed\\b|gave|give|feed|crumbled"]
  - fact: On the third night the hedge falls and the host enters the village.
    source: events
    words: ["hedge", "is down|was down|\\bfell\\b|no more hedge|last twig|gave way|breach|host is in"]
  - fact: Gudrun is beaten down holding the church door, but keeps the host out.
    source: prose
    words: [Gudrun, "church|doorsill", "beat|thresh|held|\\bhold|defend|lay down|fought"]
  - fact: Nan carries the Corn Child through the host inside her own chest, back to the Straw King.
    source: prose
    words: ["\\bNan\\b", "Corn Child|sheaf|King's daughter", "took the|carr(y|ied|ies)|chest|opened her coat|smuggl|return"]
  - fact: Won over by Wat, the Straw King gives Posy back and lifts the siege.
    source: events
    words: ["King", "gave Posy back|gives Posy back|(returned|released|freed|spared) Posy|lift(s|ed) the siege|host home|siege (ended|was lifted)"]
  - fact: Gammon must stand seven years as a scarecrow.
    source: events
    words: ["Gammon|miller", "scarecrow", "seven years"]
  - fact: Nan is hollow no longer, and becomes a Pilgrim.
    source: events
    words: ["\\bNan\\b", "pilgrim|hollow no longer|no longer hollow"]
