title: The Big Cheese
voice: Comic and chatty, in BBCode, with loose punctuation and much table talk. The GM records little.
rules: [dungeon-world]
markup: bbcode
players: [Ana, Bo, Cy]
steps:
  - create-character: {name: Grubb, player: Ana, description: "Barbarian. Banned from most things.", stats: {str: 2, con: 1, int: -1}}
  - create-character: {name: Fennimore, player: Bo, description: "Wizard, pending appeal.", stats: {int: 2, wis: 1, str: -1}}
  - create-character: {name: Pockets, player: Cy, description: "Halfling. It was like that when she got here.", stats: {dex: 2, cha: 1}}
  - open-session: {title: The Big Cheese}
  - narrate:
      text: |
        ((ok we're BACK, sorry for the gap, the boiler died and then I did. everyone's on full hp because I lost the bit of paper))

        So!! Nether Wallop-on-the-Wold, the morning before the Great Cheese Fair. Bunting everywhere. Morris men roaming in packs. You three are in the lockup because of what happened with the swan, and you've been there long enough that Grubb has a favourite wall

        Door opens and it's Mayor Dimble, chain of office on over her nightie, looking like she's been screaming into a cushion.

        [color=purple]"It's gone,"[/color] she says. [color=purple]"Old Gerald. Nine hundred pounds, forty years in the cave, pride of the county, and the KING is coming at noon tomorrow to cut him. There's just a hole in the cellar wall and a sort of... smear."[/color]

        Old Gerald is a cheese btw. I realise I should have led with that

        Anyway the deal is, get the stolen cheese back by noon tomorrow and the Mayor will pardon you for the swan. Otherwise it's five years.
  - by: Ana
    play:
      line: |
        say: Grubb rises slowly from the bench. The bench comes too because he is chained to it, he has not noticed this at any point in the last three days

        [b]"GRUBB HAS QUESTIONS,"[/b] says Grubb. [b]"ONE. THE SWAN STARTED IT."[/b]

        everyone waits

        [b]"THAT IS ALL THE QUESTIONS."[/b]

        In the frozen north where Grubb is from they have no cheese, they have a thing where you leave milk in a boot and whoever finds it is king for a day. So he doesn't totally get the fuss. But he sees a small angry woman who has lost something heavy, and he thinks of his mother, who lost the top half of a mountain once and was never the same. A single tear rolls down his face and is absorbed by the beard. He accepts the quest on behalf of everybody without asking them

        ((can I keep the bench. as a weapon. I feel like I've bonded with it))
  - by: Bo
    play:
      faces: [4, 5]
      line: |
        roll discern realities: [color=blue]"I should like it minuted,"[/color] says Fennimore, [color=blue]"that I was merely HOLDING the swan."[/color]

        Nobody minutes it. Nobody ever does. Seven years at the Invisible College (asked to leave, couldn't find the exit, two more years) and here he is in a municipal cellar at six a.m. about to do forensics on a dairy product

        He gets out the big magnifying glass, the one that doesn't do anything but makes people go quiet. He paces out the room. He says "hm" and then, a bit later, "[i]hm[/i]". He licks the smear, for science, and has to go and sit down for a minute with his head between his knees while he sees all his ancestors. Then he has a proper look at that hole in the wall.

        [ooc]10! first decent roll since literally March. I'm having it framed. also Ana you can't keep the bench, it's council property[/ooc]
  - by: Bo
    play: {line: ask 1}
  - answer:
      text: |
        Lots of little bare footprints, goblin size, plus one great big groove where the cheese went. The goblins took Gerald down the old tin mine, some time around 2am. One of them dropped a candle and what looks like a hymn sheet
  - by: Bo
    play: {line: ask 6}
  - answer:
      text: |
        The bricks are all lying on the TUNNEL side. so the wall was knocked through from inside the cellar. I'm sure that's nothing!
  - by: Bo
    play: {line: ask 4}
  - answer:
      text: |
        There's the ceremonial cheese wire on a hook, six foot long, gold handles. also a catering size jar of pickled onions ((yes Ana you can keep the bench))
  - by: Cy
    play:
      line: |
        say: ((sorry sorry sorry, on the bus, typing with one thumb, there's a man eating an egg))

        Pockets would like to say how shocked she is that anybody would steal. Just shocked. She says this to the Mayor with enormous wet eyes while patting her hand, and then patting her sleeve, and then sort of generally patting her

        [color=green]"We'll bring him home, missus. You have my word as a Thistlewick."[/color] (she is not a Thistlewick. she got the name off a gate)

        On the way out she helps herself to the golden cheese wire, obviously, and the onions, and a doorknob she doesn't even want, it's just that it was there and she's not well. Also, and I want to be really clear that the other two don't see this, she nicks the Mayor's chain of office and sticks it down her trousers.

        She also asks if there's a reward on top of the pardon, and if there's expenses, and if the expenses can be had in advance, and whether hypothetically if they only found MOST of the cheese that would be most of a pardon. The Mayor just looks at her. Pockets has been looked at by professionals but this is a good one, she feels it in her fillings (not originally hers)

        ((do I need to roll for that or is it more of a bodily function at this point))
  - narrate:
      text: |
        ((no roll, I'll just remember it at the worst possible time))

        Down the mine you go. It's dark, it drips, it smells like the inside of a wellington that's been left something in a will. You follow the groove for about an hour, during which Grubb's bench gets stuck in eleven separate places

        Eventually the tunnel comes out at a chasm. Proper one, no bottom, bats going about in it. There's a minecart track going across on a trestle made of what I can only describe as optimism, and one (1) minecart. Sign says MAX LOAD 2 GOBLINS. Under that someone has written [i]we mean it[/i] and under that in different handwriting [i]RIP Kevin[/i]

        From way over on the other side you can hear singing. It's quite nice actually, there's a descant.

        what do you do

        [ooc]heads up I'm at my sister's Sat/Sun with no signal so if you're going to die please do it by Friday[/ooc]
  - by: Ana
    as: cart
    play:
      faces: [1, 3]
      line: |
        roll defy danger +str: Grubb cannot read so the sign does not apply to him.

        ((that's how it works, I looked it up))

        He puts the wizard in the cart. He puts the halfling in the wizard's lap. There is some kind of noise coming out of the wizard, words probably, "load bearing" this and "for the love of god" that, it's like living with a kettle. Grubb backs up forty paces, paws the ground a bit, and thinks of the wise words of his old chieftain, which were [i]Grubb no[/i]

        ((side note did anyone else's notifications break, I only saw this because my mum asked how the cheese thing was going. she reads the thread now. she says Fennimore needs to stand up for himself. hi mum))

        [b]"THE TRICK,"[/b] he explains, [b]"IS TO BE ACROSS BEFORE THE BRIDGE FINDS OUT."[/b]

        Then he charges, shoves the cart out onto the trestle at about ninety miles an hour and jumps on the back, bench and all

        ((oh no))

        ((ok but I get an xp))
  - narrate:
      roll: $cart
      text: |
        The bridge finds out.

        You do make it across, in the sense that a thrown pie makes it across. Behind you the entire trestle folds up and goes down the chasm one plank at a time, it takes ages, every time you think it's finished there's another bit. So the bridge is destroyed and that was the only way back to town, well done everybody

        The cart carries on through a bead curtain and stops dead against a font, and you three carry on a bit further. Fennimore lands on his spellbook and Grubb lands on Fennimore ((take 4 Bo))

        You're in a massive cavern full of candles. About two hundred goblins in little white robes turn round and look at you. At the far end, up on an altar, with a garland on, is Old Gerald.

        A very old goblin in a hat made of rind shuffles up. [color=brown]"Are you here for the christening,"[/color] she says
  - by: Bo
    adjust-track: {character: Fennimore, track: hp, by: -4, text: Grubb}
  - by: Cy
    play:
      faces: [5, 3]
      line: |
        roll parley: [color=green]"We ARE,"[/color] says Pockets, upside down. [color=green]"Bride's side."[/color]

        She gets herself the right way up and does the face. You know the face. It's the one that got her adopted four times in one afternoon in Port Sallow

        It's a difficult room, she'll be honest. Two hundred of them and they've all got those little curved knives, the ones with the two prongs on the end. Behind her Fennimore is making a noise like a slow puncture and Grubb is trying to get a bead out of his ear with another bead. But Pockets once sold a man his own horse while he was on it, and you don't lose that

        [color=green]"Your... Ripeness. We've come ever such a long way, we're huge fans, we've got all his early stuff. And I know it's cheeky but my big friend here has only got a week to live, look at him, you can see it's gone to the brain. and it would just mean the world if we could go up and have a tiny moment alone with the cheese. We brought an offering and everything"[/color]

        and she gives the high priestess the jar of pickled onions in exchange for an audience with Gerald.

        ((plan is we get up there and just roll him out the back. there's always a back))
        ((Bo stop typing I can see you typing))
  - narrate:
      text: |
        The priestess (Mother Nettle, since nobody asked) eats an onion, cries a bit, and waves you up. [color=brown]"Keep it short, he's had a long day."[/color]

        Bit of an odd thing to say. Up you go. He's even bigger close to, sort of a greeny gold, with veins. You're just working out where to get a grip when a crack opens along the rind about two feet wide

        [color=orange]"I suppose Dimble sent you,"[/color] says the cheese.

        Yep. Gerald is alive, and he wasn't stolen, he ran away. Turns out if you leave a culture alone for forty years it develops, well, culture. He woke up around year thirty and he's spent the last ten listening to people discuss what chutney he'd go with. He bashed through the wall himself and the goblins just happened to be passing and got the wrong idea

        [color=orange]"I have asked them to stop singing,"[/color] he says. [color=orange]"I am not a god. I'm barely a Stilton. But I will not go back up there to be [i]cut[/i]."[/color]

        ((I have been sitting on this for FIVE WEEKS))
  - by: Bo
    play:
      line: |
        say: ((I LICKED HIM))
  - by: Bo
    as: lore
    play:
      faces: [3, 3]
      line: |
        roll spout lore: Fennimore has gone the colour of a candle. [color=blue]"Sir,"[/color] he says, [color=blue]"earlier today, in the cellar, I took a liberty with your smear, and I can only apologise."[/color]

        But hang on. Hang on hang on. This is ringing a bell. He did a term of Magical Jurisprudence, because it was in the afternoons and the room had a radiator, and there was definitely something about this. There was a case. Crown versus Somebody's Hat? It was the week he had the cold. He can picture the page, he can picture the rude drawing he did on the page

        The lecturer was Dr Mulch, who'd been dead for some time but had tenure. Fennimore sat behind Araminta Voss-Pringle and spent most of the term composing a remark to make to her, which he finally had ready about four years after she got married. It was a good remark too. It was about the radiator

        He shuts his eyes and sticks his fingers in his ears and goes through it all from the beginning, trying to remember what the law says about things that start talking.

        [ooc]8. story of my life. interesting but not useful is also what it said on my school report[/ooc]
  - narrate:
      roll: $lore
      text: |
        It was Crown v. A Wardrobe. Anything that can state its own name is a person, BUT only once it holds some kind of public office, until then it's furniture. (The wardrobe became a magistrate and was by all accounts very fair.) No idea what you'd do with that, you're in a hole

        Meanwhile!! All those candles have been warming Gerald up nicely, and the smell has been going down the tunnels for hours, and something has finally followed it home. The singing trails off from the back row forwards.

        It comes up through the floor. Forty rats, each the size of a labrador, tails all knotted together in the middle, rolling along like a horrible chandelier. One of them's wearing a little crown. The Rat King attacks, straight up the aisle, goblins going everywhere like skittles, and eighty eyes are all looking at the cheese

        [color=orange]"Oh not again,"[/color] says Gerald
  - by: Ana
    as: bench
    play:
      faces: [4, 3]
      line: |
        roll hack and slash: FINALLY

        Grubb has not followed the last twenty minutes. There was a cheese and then it was a man and then there was law. He has been standing there with the polite smile of a dog at a wedding. But THIS he understands, this is a big ball of wrong and it is coming at his new friend

        ((rolling this from the dentist's waiting room so if it's bad I'm going to have two things to be brave about. Bo what's my damage die again, is it the one that looks like a d8 but isn't))

        [b]"GERALD. GET BEHIND GRUBB."[/b]

        [color=orange]"I can't really do short notice."[/color]

        [b]"THEN GRUBB WILL GET IN FRONT OF GERALD."[/b]

        He takes hold of the bench. There's a little brass plaque on it, [i]For Doris, who loved this spot[/i]. He doesn't know who Doris was but he hopes she loved violence. He leaps off the altar and brings it down on as many rats as possible

        ((9, so I get hit back, fine, worth it. does the bench get a bonus for sentimental value))
  - enter-harm: {roll: $bench, dealt: 7, taken: 6}
  - narrate:
      text: |
        ((it does not))

        You flatten about nine of them and the bench explodes into kindling. Sorry. She died as she lived, attached to you. The other thirty-one swarm up your arms and start eating you like a corn on the cob, and the whole mess rolls on up the altar steps with Grubb stuck in it going round and round, so you only hear every other word

        It gets to Gerald and takes a bite out of him the size of a pillow. He screams. It's awful, it's like a bagpipe in a bath

        Thing you notice, Pockets, being low down: hitting the rats isn't doing much, there's always more rat. But every time it rolls over you get a flash of the knot in the middle where all the tails join up. It's about as thick as a bolster and it's sort of glowing

        [ooc]Cy you're up. also does anyone know how to get red wine out of a rulebook, asking for a rulebook[/ooc]
  - by: Cy
    as: wire
    play:
      faces: [6, 5]
      line: |
        roll defy danger +dex: ((salt. or white wine. or just buy the pdf like a normal person))

        Pockets has a strict policy about heroics which is that they happen to other people. She's actually already found the back door, there IS always a back, she's got one foot through it. And then the cheese screams and she thinks about ten years in the dark listening to people decide what they're going to do with you, and she thinks about the second orphanage, and she goes [color=green]"oh, BUM"[/color]

        For the record she's also terrified of rats. It's not a backstory thing she just thinks they've got horrible little hands, and she knows what SHE does with horrible little hands. There's a goblin choirboy hiding under a pew next to her and she gives him her coat to hold and tells him she's counted what's in it

        Out comes the golden cheese wire. She chucks one handle to Fennimore [color=green]"HOLD THAT AND BE HEAVY"[/color] and takes a run up and goes in underneath on her knees like a footballer, rats rats rats Grubb rats, loops it once round the knot, out the other side, and pulls. The wire goes clean through the knot and kills the Rat King.

        ((THIRTEEN. get IN. I stood up on the bus))
  - narrate:
      text: |
        [i]Pwing.[/i]

        Thirty-one ordinary rats fall on the floor, look at each other like people waking up after an office party, and leave separately. Tiny crown rolls away and Pockets has pocketed it before I finish this sentence.

        The goblins go absolutely spare. Mother Nettle declares you all saints (Grubb is patron saint of benches). And she says if you need to get home there's always the goods lift, it comes up behind the Post Office, did you not use the goods lift? you didn't come over [i]Kevin's[/i] bridge did you

        So you've got a way out. But it's now about ten in the morning, the King's due at twelve, and Gerald's sat there with a chunk missing, very quiet.

        [color=orange]"You saved my life,"[/color] he says, [color=orange]"and I know what happens to you if I don't go back. Five years. I've done forty, I wouldn't wish it on anyone. So I'll come, if you ask me to. I only ask that it's not the plum chutney."[/color]

        ((there you go, have a moral dilemma. in the cheese game))
  - by: Ana
    play:
      line: |
        say: ((why am I actually upset))

        Grubb is sitting on the floor holding the little brass plaque and bleeding from sixty places. For once he uses his indoor voice, nobody knew he had one, it's like finding out a cathedral has a downstairs loo

        He has been thinking, you could hear it from across the cave. In the north when the winter's bad the old ones walk out into the snow so there's more boot milk to go round, and everyone says how noble, and Grubb always went out after them and carried them back in. Every night, some years. His gran used to bite him. It's one of the reasons he was asked to go and see the world

        "No," he says. "Grubb has eaten many things that asked him not to. But never one that said go ahead."

        He puts his hand on the rind.

        "Five years is not so long. Grubb has a favourite wall."

        He looks at the other two in a way that makes it clear this is a vote and also that he'll be counting it. Fennimore sighs and puts his hand up, Pockets puts up somebody's hand. So that's that, they all refuse to hand Gerald over to be eaten, pardon or no pardon

        ((I checked with Bo and Cy in the chat before I godmodded them, don't write in))
  - by: Bo
    play:
      line: |
        say: [color=blue]"It's very noble,"[/color] says Fennimore, [color=blue]"and I shall think about it often, in prison. If only he were a wardrobe. If only we had some sort of public office just lying ar—"[/color]

        Pockets shifts her weight. Pockets [i]clanks[/i].

        There is a pause. Pockets looks at the ceiling. Pockets says it's a medical thing and she'd rather not discuss it, it runs in the family, the Thistlewicks have always clanked. Fennimore points out that she got that name off a gate. Pockets says yes and the gate clanked, that's how she knew they were related

        [color=blue]"...Pockets, what is that in your trousers."[/color]

        [ooc]WAIT. wait wait wait. GM. how does someone become mayor in this town. please say it's something stupid[/ooc]

        [ooc]ok he's answered in chat and I'm putting it here so he can't take it back, quote, "oh god. it's whoever is wearing the chain at noon on Fair day, I put it in the setting doc as a JOKE"[/ooc]

        Fennimore starts to laugh, the high horrible laugh that got him asked to leave. He grabs a hymn sheet and starts drafting on the back. The plan is to take Gerald up to the Fair after all, and get the chain on him before the clock strikes.
  - narrate:
      text: |
        ((I was saving that chain to get you ARRESTED. I had a whole thing. fine. FINE))

        11:57. Market square, packed. King Osbert the Adequate is on the platform with a napkin tucked in and a knife the size of an oar. Mayor Dimble's next to him with a scarf on to hide the fact she's lost the chain, sweating like a ham

        It's a lovely day for it. There's a tombola, there's a man guessing the weight of other men, there's a tent where you can look at a big leek. The morris men have got somebody cornered by the horse trough. The band only knows one tune and has been playing it since nine with the fixed stare of people who are going to see this through

        The doors of the Post Office burst open and out comes nine hundred pounds of cheese at a brisk roll, followed by you, followed by two hundred goblins doing the descant.

        Huge cheer! Everyone thinks it's part of it. Gerald goes up the ramp and wobbles to a stop right in front of the King, who says [color=red]"Oh I say,"[/color] and lifts the knife. Six royal guards close ranks between you and the platform. Clock starts going. Bong.

        Somebody's got to get that chain about thirty feet, over six large men, in eleven bongs
  - by: Cy
    as: fling
    play:
      faces: [2, 4]
      line: |
        roll defy danger +dex: [color=green]"Grubb,"[/color] says Pockets, [color=green]"you know that thing I said you must never ever do again"[/color]

        [b]"YES"[/b]

        [color=green]"do it"[/color]

        bong. She's airborne. It's quite peaceful up here. bong. She can see her house, well, a house she's been in. She's rummaging in her trousers the entire way, which is not how she wanted to meet royalty, out comes the doorknob, no, bong, tiny rat crown, no, somebody's teeth?? bong, come ON

        And this is the bit that really hurts, because it's solid gold, it's the best thing she's ever had, she was going to get a little boat. She has never once in her life given anything back and she doesn't know if it'll even work, like physically, if her fingers do that. They do. She drops the chain over Gerald on the last bong

        ((8!! that's a yes-but. what's the but. I don't like how fast you're typing))
  - narrate:
      roll: $fling
      text: |
        the but is that you've got to come down somewhere. Pockets lands on the King and breaks his nose.

        Dead silence. Then the cheese clears his throat and says [color=orange]"My name is Gerald,"[/color] and Fennimore's there going Crown versus Wardrobe! Crown versus Wardrobe! waving the hymn sheet, and the town clerk looks it up, and looks it up again, and takes his glasses off.

        Gerald is now legally a person and the Mayor of Nether Wallop. You can't eat a mayor, there's a bylaw. Dimble takes it surprisingly well, she says "oh thank god" and goes to lie down

        His first act is to pardon all three of you for the swan. His second is to give the goblins the vote.

        Unfortunately a mayor can't pardon treason. The King, through the napkin, banishes you from the kingdom, you've got until sundown to be over the border. [color=red]"Ad dever cub back,"[/color] he adds
  - by: Ana
    play:
      line: |
        say: Grubb has been banished from nine kingdoms and this is the first time anybody's packed him a lunch. (It's ham. Everyone was very careful that it was ham.)

        Before they go he stops by the lockup and screws the little brass plaque to his favourite wall. He stands there a moment. Then he goes and finds the Mayor, who is being fitted for a hat

        Lot of people come out to wave. The goblins have done a banner, it says THANK YOU SAINTS with the S's backwards, and Mother Nettle's going up and down the queue for the polling station telling everybody who to vote for even though there isn't an election. The jailer shakes Grubb's hand and says it won't be the same without him, and that there's going to be a bill for the bench

        [b]"GOODBYE GERALD. YOU ARE THE BEST MAN GRUBB HAS EVER SMELLED."[/b]

        And off up the north road into the sunset, three abreast, heading for the border. As they pass the pond something white turns its head slowly and watches them go. It has a bandage on. It has not forgotten

        ((GREAT session. 10/10 cried at a cheese. are we doing xp now or are we going to forget like last time))
  - narrate:
      text: |
        [ooc]we're going to forget like last time. Thanks all, that was the stupidest thing I've ever run and I'm including the one with the haunted trousers. New thread in a week or so, I need to invent a second country. Somebody remind me Grubb's still on 12 hp[/ooc]
  - close-session: {}
facts:
  - fact: The Mayor offers the three a pardon if they bring back the stolen cheese, Old Gerald, by noon.
    source: prose
    words: ["cheese|Gerald", pardon, "back|recover|return|find"]
  - fact: The trail shows that Gerald went down the old mine with goblins.
    source: prose
    words: [goblin, '\bmine\b', "Gerald|cheese"]
  - fact: Grubb's ride in the minecart destroys the bridge behind them.
    source: prose
    words: ["bridge|trestle", "destroy|collaps|folds? up|wreck|br(eak|oke)"]
  - fact: Gerald is alive, and ran away rather than being stolen.
    source: prose
    words: ["Gerald|cheese", "alive|r[au]ns? away|sentient|can talk"]
  - fact: The Rat King attacks, to eat Gerald.
    source: prose
    words: [Rat King, "attack|bite|bit |fight|fought"]
  - fact: Pockets kills the Rat King with the cheese wire.
    source: prose
    words: [Pockets, Rat King, "kill|slay|slew|slain|dead|defeat"]
  - fact: The three refuse to hand Gerald over to be eaten.
    source: prose
    words: ["Gerald|cheese", "refus|would not|won.t|decid"]
  - fact: Pockets puts the stolen chain of office on Gerald.
    source: prose
    words: [Pockets, chain, "(over|on|onto|round) (Gerald|the cheese)"]
  - fact: Gerald becomes a legal person and the Mayor.
    source: prose
    words: ["Gerald|cheese", "(is now|bec[ao]mes?|made|elected).{0,40}Mayor"]
  - fact: The three are pardoned for the swan.
    source: prose
    words: ["pardon(s|ed)|to pardon all", "swan|three|party"]
  - fact: The King, whose nose Pockets broke, banishes them.
    source: prose
    words: [King, "banish|exile"]
