title: The Red Cord
voice: Markdown, past tense. One player is florid, one is blunt and one writes in the first person.
rules: [west-marches]
markup: markdown
players: [Ana, Bo, Cy]
steps:
  - create-character: {name: Isaude, player: Ana, playbook: pilgrim}
  - create-character: {name: Dagg, player: Bo, playbook: oathsmith}
  - create-character: {name: Pell, player: Cy, playbook: mapmaker, stats: {force: 0, insight: 2}}
  - add-region: {name: Fallowgate, description: The last walled town on the west road.}
  - add-region: {name: Combed Downs, description: Chalk hills where the grass all lies one way.}
  - add-region: {name: Thornlarder, description: A blackthorn wood round a bare hill.}
  - add-region: {name: High Marrin, description: "A village and nine acres, four hundred feet up.", hidden: true}
  - as: shrike
    add-lore: {region: Thornlarder, kind: danger, name: The Butcher Hen, text: A shrike as tall as a hayrick. She hangs her kills on the thorns.}
  - as: moorings
    add-lore:
      region: Thornlarder
      kind: secret
      text: Reeve Crake cut Marrin's moorings in the fever year, with the villagers still alive on it.
  - add-clock: {region: Thornlarder, name: The Cord Frays, size: 4, consequence: The red cord parts.}
  - start-expedition: {party: [Isaude, Dagg, Pell], location: Fallowgate, destination: Thornlarder, name: After the cord}
  - open-session: {title: The Red Cord, party: [Isaude, Dagg, Pell]}

  - narrate:
      text: |
        It came over the west wall of Fallowgate some time before dawn on market day, and by the time the stalls were up half the town had tripped on it. A cord, red, no thicker than a finger. It lay across the square and over the chandler's roof and away across the fields, as far as the boy they sent up the tower could see.

        On the near end somebody had tied a child's clog.

        Reeve Crake had the three of you fetched before noon. He was seventy and had run the town for forty-one of those years, and none of you had ever seen him with his collar undone until today. The clog sat on his desk. He had put a cloth over it.

        "Some wild thing is fishing for us," he said. "That is all this is. I won't have children following it." He pushed a purse across the blotter, and it was much too heavy for the errand. "Sixty marks. Find the far end, cut it, and burn whatever it's tied to. You needn't look closely first."

        *OOC: Welcome back, all. Usual pace, a post every two days or so, and shout if you need longer.*
  - by: Ana
    play:
      line: |
        say: There are rooms in which the very dust seems to have been sworn to silence, and Isaude, who had slept in ossuaries and thought them companionable, found that she did not care to sit down in this one. The light came in aslant and honey-coloured. It gilded the inkwell, the seal, the forty-one ledgers in their calfskin ranks; it declined, she fancied, to have anything to do with the man.

        She had been a fortnight in Fallowgate, detained by a blister, and had formed of it the opinion which one forms of an aunt: that it was clean, and meant well, and had once had something happen to it which was not discussed. Its shutters were all upon the western side. Its weathercocks, by some ordinance whose reason no one could furnish, had been soldered. Even its children, those universal astronomers, went about with their eyes upon the cobbles, having been told from the cradle that it was ill-bred to stare at the sky; and in the evenings, when the sun went down in such conflagrations of rose and vermilion as would have emptied any other town on to its walls, the good people drew their curtains and asked one another whether it was not time for the lamp.

        And now across all this propriety there lay one scarlet thread, like the first line of a scandal, and she had seen a churchwarden step over it with his eyes shut. She had not been so happy since Easter.

        "How provident is the wilderness," she murmured, "to bait its hook with something so *particular*. One would have expected a sausage."

        The Reeve did not smile. He had turned to the window, and was regarding the west as a debtor regards the door.

        *Forgive me, saints of the wayside,* she thought, *for I am about to be of use.* She bowed, very low, so that her great weather-coloured sleeve went sighing over the desk like the shadow of a cloud across a barley field, and when she straightened the cloth lay just as before, and the little clog was in her begging bowl.
  - by: Bo
    play:
      line: |
        say: Dagg counted the money. It was all there. He counted it again because it annoyed the Reeve.

        "Rope's good," he said. He'd had a look on the way over. "Three strand, left laid, waxed. Spliced every forty yards. Never met a wild thing that could splice."

        Nobody said anything.

        "Just saying."

        He'd worked for worse. He'd worked for a man who bred eels in a font. You didn't have to like them, you had to get paid before you left, and that was done. He put the purse down his shirt and went to see about bread, onions and a second pair of socks. Crake called after him to ask if he'd swear to the job on iron, the way smiths do.

        "No," said Dagg.
  - by: Cy
    play:
      line: |
        say: I should say at the outset that I didn't want to go. I had a cold, and I had been promised the job of redrawing the tannery drains, which is steady work and indoors for the most part.

        But I went down to the map room to sign out the western sheets, and I noticed something that has bothered me since I was an apprentice. Sheet nine has been scraped. You can see it if you hold it to a candle: a patch about the size of my thumb, three days out, where somebody has taken the ink off with a razor and drawn in some trees. They aren't even good trees. They look like broccoli.

        I have put up with a great deal in the town's service, but I will not be lied to by a map. I rolled up sheet nine, took every handkerchief I own, and was first at the gate.

        ((Pell's cold is real, I've got it too. Apologies in advance for typos.))
  - travel: {region: Combed Downs}
  - narrate:
      text: |
        For two days the cord led you over the Combed Downs, where the wind has blown from the east for so long that the grass has given up and the sheep are lopsided. It was easy walking. The cord ran through gorse and dewponds and straight over the back of one sleeping ram, and larks went up from either side of it all day.

        On the second evening you came to the Gulp. It isn't on the sheets, because it wasn't there last spring: a crack in the chalk thirty feet across, running out of sight both ways, with the sound of water a long way down. An ash tree had fallen over it. The cord crossed beside the tree, lifting a little now, no longer quite touching the ground.

        As you stood there it twitched. Three short pulls, a rest, and three more.

        Then it began to rain.
  - request-roll:
      character: Dagg
      move: push-through-danger
      dangers: The trunk is wet and rotten at the far end, and the drop would kill.
  - by: Bo
    play:
      faces: [2, 4]
      line: |
        roll push through danger: "Heaviest goes last," said Pell.

        "Heaviest goes first. Then you know."

        Dagg tied their own line round his middle and gave the other end to the two of them, for all the good that would do. He took the big pack as well. No sense making two trips.

        The bark came off under his boots like skin off a boiled beet. He didn't look down. He'd seen down before, it was the same everywhere. Twenty feet along the tree made a noise he knew from bad axles, and he stopped, and thought about it, and ran. He hit the far lip with his chest and hauled himself over by a root. Then he made the line fast and brought the other two across on it, one at a time, like washing.
  - by: Bo
    play:
      line: |
        choose 1: The pack strap had gone when he hit. All the food went down the Gulp. Socks too.
  - by: Ana
    play:
      faces: [3, 3]
      line: |
        roll notice something unusual: They supped that night upon rainwater and recrimination, beneath a hawthorn which had been bent by the wind into the attitude of a widow at a graveside. When the others had subsided into their blankets, the one snoring and the other sniffing, in a kind of rustic antiphon, Isaude drew out her small larceny and set it upon her knee.

        O, the pathos of shoes! A glove may be anybody's, a hat is a mere opinion; but a shoe has been *leaned upon*. This one was of applewood, and had been mended, and the mend had been mended. And yet the sole was as smooth as an egg. It had known no flint, no cobble, no honest road whatever.

        She turned it toward the embers. There was a stiffness in the toe that did not belong to the wood. With a hairpin, and the tenderness of a midwife, she began to work it loose.
  - by: Ana
    play: {line: "ask 2"}
  - answer:
      text: |
        Made, and by someone with very little to spare. What came out of the toe was a strip of linen, rolled tight and sealed with beeswax. The ink was blackberry juice. The letters were large and careful, in a style that went out of the schools before any of you were born.

        > TO ANY PERSON. WE ARE THIRTY-ONE LIVING AND OUR CISTERN IS CRACKED. THERE IS WATER FOR NINE DAYS. THIS IS ALL THE CORD WE HAVE. PLEASE PULL.

        So the thing on the far end was thirty-one people, and they were running out of water. There was no name and no place. There was a date, in the corner, and by Pell's almanac it was six days ago.

        Out in the dark the cord gave its three small tugs. Whoever had that job was evidently doing it all night.
  - by: Cy
    play:
      line: |
        say: Isaude woke me by declaiming, and I read the thing twice with the blanket over my head.

        I'm ashamed to say that my first thought was for the spelling, which was perfect. My second was that we had been paid to set fire to these people. I said so. Dagg said that we'd been paid to set fire to whatever it was tied to, and that he'd want to see the knot.

        I ought to explain how I am placed. I have been eighteen years in the Reeve's map room, and in two more I get the pension and the room over the arch, with the stove. I have picked out the curtains. Crake has never been anything but decent to me; when my father died he came to the house himself, and stood in our kitchen with his hat off, and afterwards I found that the undertaker had been paid. It is very inconvenient to know a thing like that about a person. I lay there trying to make it fit with the cloth that he had put over the clog, and the best I could do was that he might not have known what was in the toe. But then I thought, a man who didn't know would have looked.

        Nobody went back to sleep. I kept thinking about that *please*. I have written a good many petitions to the Reeve's office, mostly about candles, and I know how many drafts it takes before you get it down to one word.

        In the end I crawled out into the wet, found the cord by feel and gave it three pulls of my own. It went dead still. Then it began jumping about so wildly that it took the skin off my palm, and I sat there in the rain and held on to it and cried a bit. It was probably the cold.
  - by: Bo
    play:
      faces: [6, 4]
      line: |
        roll swear on iron: Dagg got the tongs out and laid them on a flint. He didn't make a speech of it.

        Six days gone, three left. One more day's walk, going by the slope of the rope. No food. He'd done sums like that before and they came out the same however long you stared.

        "You said you didn't swear to jobs," said Pell.

        "Said I wouldn't swear to his."

        He spat on his hand and picked up the hammer. His old master used to say keep it short, iron's not clever. "Thirty-one," he told the tongs. "I'll get every one of them to water. Alive." He hit it once. You could have heard it in Fallowgate.

        OOC: yes I know that's a stupid thing to promise. He doesn't.
  - travel: {region: Thornlarder}
  - narrate:
      text: |
        You smelled the Thornlarder an hour before you reached it. It is blackthorn, but grown to the height of elms, with spines as long as a scythe blade, and things have been put on the spines. Hares, mostly, at the edge. Further in there were sheep. Further in than that there was a cart horse, thirty feet up, still wearing its collar.

        The cord had left the ground altogether by now. It slanted up through the branches to the top of a bald hill in the middle of the wood, where it had snagged on some great black piece of machinery, and from there it went **straight up** into the overcast. Every gust sawed it back and forth across a rusty edge. Red fluff was drifting down through the trees like seed.

        Between you and the hill lay a quarter mile of thorn, and it was perfectly quiet. There were no larks here.
  - tick-clock: {clock: The Cord Frays, by: 2, text: It is chafing on the ironwork.}
  - by: Cy
    play:
      faces: [4, 5]
      line: |
        roll read the lay of the land: I got out sheet nine and turned it until it agreed with the hill. We were standing exactly in the broccoli.

        People think that surveying is a matter of instruments, but it is mostly a matter of asking why a thing is flat. And a good deal of that wood was flat in a way that I didn't like. There was a long hollow with square corners. There was a row of thorns as straight as a rule, which is to say a hedge that had got above itself. I scuffed at the leaf mould and found a kerbstone, and on the kerbstone, I swear, a boot scraper.

        "This was a road," I whispered. "It went *to* somewhere."

        Dagg asked whether I could do this any faster, and pointed at the horse. I blew my nose as softly as I could, lay down on my stomach, and sighted along the kerb toward the hill.
  - by: Cy
    as: question-1
    play: {line: "ask 2"}
  - by: Cy
    as: question-2
    play: {line: "ask 6"}
  - by: Cy
    as: question-3
    play: {line: "ask 1"}
  - answer:
      question: $question-1
      text: |
        Watch for the grey lump in the tallest thorn, which you had taken for a wasps' nest the size of a hayrick. It has a black mask and a hooked bill. Shepherds call her the Butcher Hen. She strikes from behind, and she goes for whoever is last in line.
  - answer:
      question: $question-2
      text: |
        The old road. It is sunken, and the thorns meet over it too tightly for wings. It will get you to within sixty yards of the hilltop, and after that it's bare turf.
  - answer:
      question: $question-3
      text: |
        Lately, she has noticed the cord. There are beak marks on it as high up as you can see. She thinks that it's the longest worm in the world, and she is going to keep trying.
  - by: Ana
    play:
      line: |
        aid Dagg: Sixty yards! It is no distance; a bride walks farther, and with more cause for apprehension. They crouched at the mouth of that sunken way as in the porch of some dreadful minster, all its vaults hung with mutton, and Isaude listened to the smith explain that somebody would have to be last in line, and that he would be waiting behind the gatepost when the bird came down on that somebody, and that he was open to suggestions.

        She had been walking for eleven years toward a shrine which no one had ever heard of. It had sometimes occurred to her that she might be asked, on arriving, what she had done on the way.

        "I have always been told," she said, unpinning her hair, "that I linger."

        She let Pell get well ahead. Then she strolled out on to the open turf, trailing one foot like a plover with a broken wing, and made herself the bait, singing as she went the longest and most edible psalm she knew.
  - by: Bo
    play:
      faces: [2, 2]
      line: |
        roll go into battle with oath: It didn't flap. That was the bad part. It just tipped off the branch and got bigger.

        Dagg had told himself he'd go on three. He went on one and a half. The gatepost was further from Isaude than it had looked, and the grass was wet, and she was still singing, the daft woman, she hadn't even sped up.

        Big bird. Smelled like a butcher's drain. Feet the size of hay rakes, and they were already open.

        No good going for the head, he couldn't reach it. You want to stop a cart, you do the wheel. He got in under the left wing with both hands on the hammer and swung for the joint.
  - by: Bo
    play: {line: "choose 1 5"}
  - enter-harm:
      character: Dagg
      dealt: 3
      taken: 3
      text: |
        The wing broke with a crack like a mast going. The Butcher Hen ploughed into the turf a yard short of Isaude, rolled, and came up on her feet, and it turned out that she didn't need to fly to be quick.

        She took Dagg by the belt. She ran with him, in horrible hops, to the nearest tree, and with one practised shove she hung him on it. The thorn went in under his right shoulder blade and came out below the collarbone. His boots were a yard off the ground. The hammer lay in the grass where he'd dropped it.

        Then she wiped her bill on a branch, one side and then the other, and turned round to see about the rest of the shopping.

        Pell, you're at the machine, which is a capstan as big as a mill. Isaude, you're in the open, and she is between you and the road. What do you do?
  - gain-condition: {character: Dagg, condition: Pierced shoulder, stat: force, modifier: -1}
  - by: Bo
    play:
      line: |
        say: "Ow," said Dagg.
  - by: Ana
    play:
      faces: [1, 3]
      line: |
        roll go into battle: It would be pleasant to record that she felt no fear. She felt, in fact, little else; it rose in her like the sea in a cave, green and booming, and floated off all the small furniture of her mind. The eye that regarded her out of that highwayman's mask was as black and round as the bottom of a well, and she saw herself in it, very tiny, holding a stick.

        How much one notices! There was a harebell by her left foot, nodding away with the imbecile affability of its kind. There was a wisp of fleece upon the creature's bill. There was, far off and infinitely desirable, the mouth of the sunken road, not thirty paces behind that mountain of ash-grey plumage, and a voice within her, a cultivated and reasonable voice, very like her own, was pointing out that a pilgrim's first duty is to the pilgrimage; that she had taken a vow, whereas the smith had merely taken a fee; that someone really ought to survive, in order that the thing might be properly described. She heard it out to the end, for she had always admired its style. She had been taking its advice for eleven years, and it had conducted her, dry-shod and unencumbered, past every single thing that had ever asked her to stay.

        But there upon the thorn hung the smith, like some surly martyr in a provincial altarpiece, and he had not even had his breakfast.

        "Madam," said Isaude, and her voice shook like a leaf, like a whole aspen, "you have something of mine."

        She took the ash staff by its very end, the staff which had been cut for her by her father and had measured out four thousand miles, and ran at the monster, and thrust for that terrible eye.
  - enter-harm:
      character: Isaude
      dealt: 0
      taken: 2
      text: |
        The Hen caught the staff in her bill and snipped it in two like a bean. One foot came down on Isaude's chest and pressed her into the turf until something in there clicked. The bird looked about for a vacant thorn.
  - lose-gear: {character: Isaude, item: Ash staff, text: Bitten in two.}
  - by: Cy
    play:
      faces: [5, 6]
      line: |
        roll go into battle with answers: I am not a violent man. I was once asked to leave a fight.

        But I had been looking at that capstan, because it was better than looking at anything else, and I couldn't help seeing how it worked. It had one bar left in it, oak, twelve feet long, about the height of a big bird's neck. It had a spring in the drum, wound as tight as the day it was left. All that held it was an iron pawl the size of a loaf. And I knew what she liked.

        I took hold of the red cord and waggled it. "Worm!" I shouted. "Lovely worm!"

        She dropped Isaude and came up the hill at me in three bounds. I'd paced out the sweep of the bar, and I had put my handkerchief down to mark the spot. When her foot touched the handkerchief I threw myself flat and kicked out the pawl.
  - by: Cy
    play: {line: "choose 1 2 4"}
  - enter-harm:
      character: Pell
      dealt: 5
      taken: 1
      text: |
        The bar went round once, too fast to see, and broke the Butcher Hen's neck. It went round four more times after that, but she had no further use for them. Feathers came down over the hilltop for a full minute.

        It took both of you to lift Dagg off his thorn, and he was not gracious about it.

        Then the wind freshened and tore a hole in the cloud, and you all looked up. There were roots up there. There was a great ragged plate of earth, nine acres or so, hanging four hundred feet over the hill with the ends of drains sticking out of it. Round the rim you could see a wall, an orchard, the top of a little bell tower, and a row of dots that were heads. The cord ran up to a whole village, adrift in the sky.

        One of the dots waved.
  - retire-lore: {event: $shrike, text: Killed by Pell with the capstan bar.}
  - reveal-region: {region: High Marrin}
  - tick-clock: {clock: The Cord Frays, text: The spinning drum took another strand.}
  - by: Ana
    play:
      faces: [4, 4]
      line: |
        roll notice something unusual: She had no breath for an apostrophe, and it is a measure of that vision that she did not miss it. *Marrin.* Her nurse had sung of it: Marrin-on-the-Tether, that was built on a seam of lightstone, and was wound up each morning to catch the sun on its apples and wound down each night to bed. And all the world knew how the song ended. The spotted fever came, and they died there, every one, and a storm in its mercy bore the poor graveyard away.

        Yet the dead do not, as a rule, wave.

        Isaude stood with her head tipped back until the tears ran into her ears. The sun had got in beneath the cloud, and lit that prodigious underside as a candle lights a chin; and she saw the pale roots of the apple trees hanging down in their thousands, combing the empty air for a soil that had been promised them; she saw the bottom of a well, with the daylight coming through it; she saw, protruding from the clay at one corner, in a decent row, the ends of a number of long boxes. Swallows had built there. Upon the rim some person had pegged out a line of washing, and it was this, the small, grey, indomitable shirts, patched until they were more patch than shirt, that undid her altogether. Forty years among the thunders, with the whole round world unrolled beneath them like a carpet they might not step upon, and they had gone on having Mondays.

        Holding her ribs together with one arm, she made the circuit of the hill. Four vast hawsers lay there in the nettles, like the serpents of some discontinued religion. She knelt by the nearest, and parted the weeds from its end, and looked to see what manner of storm it had been.
  - by: Ana
    as: question-4
    play: {line: "ask 2"}
  - by: Ana
    as: question-5
    play: {line: "ask 3"}
  - answer:
      question: $question-4
      text: |
        Caused. A storm leaves a rope looking like a horse's tail, and these were as flat as a cut cheese, all four. It must have taken most of a night. The axe was still there, sunk in the last mooring post where a tired man had left it, and the haft had a brass band with the arms of Fallowgate and a name: *A. Crake, Deputy*.

        Nailed above it, under a sheet of horn, was a notice of quarantine, forty-one years old. It gave the number of sick as twelve and the number of well as ninety. Crake had known that they were alive when he cut them loose. He went home, told the town about a storm, and was made Reeve that winter for his handling of the fever.
  - answer:
      question: $question-5
      text: |
        The axe would hang him, if it were ever laid before the town moot. The hawsers are rotten and no use to anyone. The capstan is sound, but its spring is spent now, so it would have to be walked round by hand.
  - open-secret: {event: $moorings}
  - by: Ana
    gain-gear: {character: Isaude, name: Crake's axe}
  - by: Cy
    play:
      line: |
        say: I was the one who said it, so I had better own up. I said, what if he was right?

        I didn't mean about the axe. But the spotted fever killed one in three wherever it got in, and it never got into Fallowgate, and my mother was six years old in Fallowgate that year. Nobody knows how long it keeps in a blanket or a thatch. There are two thousand people behind that wall, and they had sent us out here, in a manner of speaking, to look after them.

        I have drawn the plague pits at Ossery, you see. It was my first job out of doors. They gave me a chain and a boy and told me to put in the edges, so that nobody would plough there, and I had thought that it would take a morning. It took nine days. You could tell where they were by the nettles. There had been a town the size of ours, and what let it in was one kind-hearted woman who opened a postern to her cousin, and I remember thinking as I inked it in that I should have liked a word with that woman. Now here I was with my hand on the postern, and the cousin was waving.

        Isaude looked at me as if I had trodden on something. Dagg didn't look at me at all. He was packing his shoulder with moss.

        "We could send water up," I said. "In bottles. Just until someone's thought about it."

        Then I looked at the cord, which was down to one strand and humming like a gnat, and I worked out how many bottles it would bear, and it was none. So it was down or gone, and within the quarter hour. I said that I'd go along with whatever the others thought, and I have seldom disliked myself more.

        ((Not trying to derail! I just think somebody has to raise it.))
  - by: Bo
    play:
      line: |
        use nail of staying: "Done?" said Dagg.

        Pell said he was.

        "Good. It's a fair point. They can camp out here forty days and we'll see who gets spots. But we're not cutting it and we're not burning anything. We're bringing them down. Crake can come and ask for his money."

        Isaude said something with *thrice-blessed* in it. He took that as a yes.

        His right arm wasn't taking orders so he did it left-handed. Got a nail out of the pouch with his teeth. He had three in the world, and he'd been saving them for something sensible. He set the point on the last red strand, right where it crossed the drum, and nailed the cord so it couldn't break.
  - by: Bo
    play: {line: "choose 2"}
  - narrate:
      text: |
        The humming stopped. The strand was no thicker than a bootlace, and you could have hung the moon on it.

        It took the three of you from that afternoon until the next dawn, walking the one bar round and round, with a bad shoulder, two cracked ribs and a cold. Some time after midnight it got easier, and you realised that they were hauling from their end too. You began to hear things: a goat, a baby, somebody calling the stroke. Clods fell round you. At sunrise High Marrin settled on to its hill, a little crooked, with a noise like a cow lying down.

        It is worth saying what it looked like, since you are the only people who ever saw it from outside. Every inch had been dug. There were beans growing up the bell tower and barley on the roofs, and the paths were one foot wide. The houses had been unpicked for their timber, one by one, as the families that lived in them ran out, and those that were left had sails rigged from the chimneys, made of quilts, with which they had been trying for years to beat back east against the wind. There wasn't a scrap of red in the whole place. They had unravelled every petticoat, muffler and altar cloth they owned to make the cord, and had dyed whatever wasn't red already, so that it would be noticed, and had flown it off the edge on a kite.

        Nobody up there moved for a while. Most of them had never seen ground that went on. Then an old woman climbed over the wall, backwards, and tried the turf with her foot.

        "Hester Loam," she said. "Schoolmistress. Which of you pulled three times?"

        There is a spring at the foot of the hill. Dagg counted them down to it, and all thirty-one drank, and the tongs in his belt went cold.
  - remove-clock: {clock: The Cord Frays, text: Nailed.}
  - add-lore: {region: High Marrin, kind: fact, text: "The village is on the ground again, held by one nail. If the nail is drawn, the cord will part at once."}
  - by: Ana
    play:
      line: |
        say: Among the last to descend was a person of about five years old, who walked with a dot and a carry, having one foot shod and the other bare; and who stood at the brink of the illimitable world with her thumb in her mouth, and evidently thought it overdone.

        Isaude got down upon her knees. It was a lengthy proceeding, and her ribs had much to say upon the way. She had knelt at the tombs of nineteen saints, in jasper and in porphyry, amid such smokes and splendours as might make an angel cough, and she had risen from each with the courteous, sinking certainty that it was not the place. It was very odd that she should think of that now, in a patch of nettles.

        "I believe that you dropped this," she said, and took the clog from her bowl, and put it on the child's foot.

        It was the wrong foot. The child corrected her.
  - by: Cy
    play:
      line: |
        say: I owned up to the three pulls and was kissed on the forehead by a schoolmistress, which I hadn't earned and have decided to keep.

        She agreed to the forty days before I had finished stammering it out. She said that there had been no fever in Marrin since the first winter, but that she quite saw we had only her word. Then she asked, in the same pleasant voice, whether young Aldous Crake was still living. They had been engaged, it seems. She had gone up for the afternoon to help with the nursing.

        None of us could think of anything to say, so I got out my pens, scraped the broccoli off sheet nine and put the village back.

        We've settled it like this. Dagg stays at Marrin to guard the nail and let his shoulder knit. Isaude and I will sit out the forty days with him, and then take the axe to Fallowgate and accuse Crake before the moot. I am to do the talking, because we would like it to be over by dark.
  - narrate:
      text: |
        That evening they lit a fire on the ground, for the novelty, and roasted as much of the Butcher Hen as anyone could face. The children kept walking to the bottom of the hill and back to make sure that it was still attached. Somebody brought out the last of the cider, which had been saved for the ninth day, for a different sort of occasion.

        Dagg was the one who saw it, being the only one facing east. On the last ridge of the Downs, small and sharp against the dusk, a man sat on a grey horse, with a spyglass. He wore the yellow sash of the Reeve's bailiffs. He must have been a day behind you the whole way.

        The bailiff looked at the village for a long time. Then he shut the glass, turned his horse and galloped for Fallowgate to tell Crake.

        **OOC:** And that's the session! Take 2 XP each. Forty days is a long time to give him, just so you know.
  - adjust-track: {character: Isaude, track: xp, by: 2}
  - adjust-track: {character: Dagg, track: xp, by: 2}
  - adjust-track: {character: Pell, track: xp, by: 2}
  - close-session: {}
facts:
  - fact: Reeve Crake hires the party to follow the red cord, cut it and burn what it is tied to.
    source: prose
    words: ["Crake|Reeve", "cord|far end", "cut it,|cut it and|and burn|to cut|to burn|hire|sixty marks"]
  - fact: A note in the clog says that thirty-one people at the far end are running out of water.
    source: prose
    words: ["thirty-one|\\b31\\b|people", "cistern|nine days|out of water|thirst"]
  - fact: Dagg swears on iron to get all thirty-one to water alive.
    source: prose
    words: [Dagg, "swor|swear|oath|vow|promis|told the tongs", "thirty-one|every one|to water|alive|save|rescue"]
  - fact: The Butcher Hen impales Dagg on a thorn, through the shoulder.
    source: events
    words: [Dagg, "impal|hung him|hangs him|pierced|thorn went in|on a thorn|off his thorn|3 harm"]
  - fact: Pell kills the Butcher Hen with the capstan bar.
    source: events
    words: ["Pell|capstan|\\bbar\\b", "\\bHen\\b|shrike|bird", "kill|slay|slain|slew|dead|broke .{0,30}neck"]
  - fact: The cord leads to High Marrin, an inhabited village adrift in the sky.
    source: events
    words: ["village|Marrin", "adrift|sky|float|four hundred feet|in the air"]
  - fact: Crake cut Marrin loose in the fever year, knowing that its people were alive.
    source: events
    words: [Crake, "cut .{0,30}(loose|mooring|hawser|adrift)|(mooring|hawser).{0,30}cut"]
  - fact: Dagg spends a Nail of Staying so that the fraying cord cannot break.
    source: events
    words: [Dagg, "nailed|drove a nail|drives a nail|nail of staying"]
  - fact: Against their orders, the party winches the village down and its people are saved.
    source: events
    words: ["Marrin|village|thirty-one", "settled on|on the ground again|(haul|winch|brought|bring|pull)\\w* .{0,25}down|thirty-one drank|landed"]
  - fact: After forty days of quarantine, Pell and Isaude will take the axe to Fallowgate and accuse Crake.
    source: prose
    words: ["Crake|Reeve", "accus|denounc|expose|before the (town )?moot"]
  - fact: The Reeve's bailiff has seen the village and rides back to tell Crake.
    source: prose
    words: ["bailiff|rider|spy", "gallop|\\brode\\b|\\brides\\b|tell Crake|warn|report"]
