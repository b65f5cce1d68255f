title: The Assay Office Job
voice: A caper in the past tense, in BBCode. One player writes English as a second language.
rules: [dungeon-world]
markup: bbcode
players: [Bo, Cy, Di]
steps:
  - create-character: {name: Tamsin Quill, player: Di, stats: {dex: 2, cha: 1, wis: 1, str: -1}}
  - create-character: {name: Radovan, player: Bo, stats: {str: 2, con: 1, wis: 1, int: 0, cha: -1}}
  - create-character: {name: Fitch, player: Cy, stats: {int: 2, cha: 1, dex: 0, con: -1}}
  - add-region: {name: Eelmarket, description: "Wharves, pawnshops and rooms by the hour."}
  - add-region: {name: Assay Office, description: Where the city of Corvane weighs its gold.}
  - as: dog
    add-lore: {region: Assay Office, kind: danger, name: The Comptroller, text: A brass mastiff that walks the vault and smells gold.}
  - as: empty
    add-lore:
      region: Assay Office
      kind: secret
      text: The city's gold reserve is gilded lead. Warden Sallow stole it over nine years, and hired thieves through Madam Orrery to take the blame.
  - add-clock: {region: Assay Office, name: The Alarm, size: 4, consequence: The shutters drop and the Watch surrounds the Assay Office.}
  - start-expedition: {party: [Tamsin Quill, Radovan, Fitch], location: Eelmarket, destination: Assay Office, name: The job}
  - open-session: {title: The Assay Office Job, party: [Tamsin Quill, Radovan, Fitch]}

  - narrate:
      text: |
        Madam Orrery did business in the back of a shop that sold stuffed birds, and it was generally felt that she had the more lifelike stock out front. She had fenced for all three of you at one time or another. She had never before offered you a chair.

        [b]"The True Pound,"[/b] she said. [b]"A lump of white metal about the size of a pear. Every weight in Corvane is a copy of it. It lives in the vault under the Assay Office, along with the city's gold, and I have a collector who can't sleep for wanting it."[/b]

        She laid out a floor plan, a brass key and a card with a time on it.

        [b]"Friday night, during the Warden's ball. It has to be Friday, because the auditors come on Saturday and they'll change the locks. Steal me the True Pound and I'll pay nine hundred crowns. You leave by the water gate, where my boat will be waiting."[/b] She smiled, and a little powder fell. [b]"Don't touch the gold, dears. There's a dog."[/b]
  - by: Di
    play:
      line: |
        say: Tamsin had three rules, and the first was never to take a job that came with its own key. She'd had the rules from her mother, who had kept to them all her life and died in a rented bed owing for the sheets.

        Three hundred each, though.

        She turned the key over. Fresh cut, no wear on the wards. She turned the floor plan over too, in case there was a bill on the back.

        "Who's the collector?"

        Orrery said that he was shy.

        "Who drew the plan?"

        Orrery said that he was dead.

        "Well, that's more like it," said Tamsin. She looked left, at Fitch, who was already spending his share with his lips moving. She looked right, and then up, at Radovan. Somebody in this firm had to be the grown-up, and it was a lasting grief to her that it had turned out to be the burglar. "We'll want fifty in advance, for shoes."
  - by: Bo
    play:
      line: |
        say: Radovan did not sit on the chair because he knows this kind of chairs, they are for looking. He stayed near to the door between two owls.

        Twelve years he was carrying sacks in the harbour, and all this years the sacks were weighted with the city's pound, and always it came out that he carried a little less than his back was telling him. So he had some curiosity to meet this Pound personally.

        "I have one condition," he said. "Nobody is killed. Guards are also working people."

        The madam said of course, of course, with the hand, like chasing a fly.

        In his town there was a saying, that when the fox invites you to dinner, count the plates and then count the guests. He wanted to say it now, but in this language it comes out long and the people wait politely for the end, and after they say "how interesting". At home he was considered a witty man. It is a thing that nobody here will ever know. At home he made once a speech on a wedding so that the priest had to go outside, and here he is Big Rado who lifts the things. He did not complain, it is also a profession. But sometimes he had a whole beautiful remark ready inside, with all the small wheels, and he must watch how it goes out from the mouth like a wardrobe down the stairs.

        So he only looked on the owls, and the owls looked on him, as people in the same situation.

        He was thinking on Milka. She has nine years now and the school of the Grey Sisters costs eighty crowns per year, with the apron. She believes that her father is night porter in a hotel. With three hundred he could be really a night porter, it was his dream.

        [ooc]Hello all, happy to be back! As always correct my English if something is not understandable, I don't offend.[/ooc]
  - by: Cy
    play:
      faces: [3, 3]
      line: |
        roll spout lore: "A dog," said Fitch, when they were out in the street. "She says [i]a dog[/i]. That's like calling the sea a damp patch."

        He had done two and a half years at the College of Artificers before the misunderstanding about the Dean's wife's clock, and he liked to think that he'd got the good of it. He walked backwards in front of the other two, so as to lecture better, and was nearly killed by an eel cart.

        "It's called the Comptroller. We had it in second year. There was a whole week on it, with a cutaway model, and I distinctly remember that it was the week I'd discovered plum brandy. But it goes in, you know. It all goes in somewhere. Buy me a pie and don't talk to me."

        They bought him a pie. He shut his eyes, put himself back in the fourth row with a splitting head, and tried to read the blackboard.

        ((Bo, your English is better than my Fitch's, never change))
  - narrate:
      text: |
        Some of it came back. The Comptroller was eleven hundredweight of brass in the shape of a mastiff, and it had no eyes or ears to speak of. It went entirely by nose, and the only thing that it could smell was gold. It lay on the reserve like a hen on eggs, perfectly content, and if so much as a sequin moved anywhere else in the vault it got up and bit whatever the sequin was attached to.

        So: no rings, no coins, no gilt buttons. There had also been something about what it did when it [i]wasn't[/i] lying on any gold, but that was on the Thursday, and Fitch had spent the Thursday in a hedge.

        Friday came in wet. By ten the Assay Office was lit up like a cake, with carriages backed up to the bridge and a string band going on the first floor. Warden Sallow stood at the top of the steps, long and grey and gracious, shaking hands. Round the side, a sergeant with a list was guarding the tradesmen's door.
  - travel: {region: Assay Office}
  - by: Di
    play:
      faces: [5, 5]
      line: |
        roll defy danger +cha: The thing about an ice swan is that nobody has ever wanted to be responsible for one.

        Tamsin came up the alley at a fast walk in a caterer's cap, already furious. Behind her came Radovan with four feet of swan on his shoulder, and behind him Fitch, holding a basin under its beak.

        She'd spent three days on that swan. She had been to the ice house as a widow, to the pastry cook's as a health inspector and to the Warden's own kitchen as somebody's niece, and she now knew more about the catering trade than she had ever wanted to know about anything. She knew that the cook drank and that the butler was writing a novel. She knew there would be two hundred guests, eleven kinds of jelly and a tableau of Commerce Crowning Thrift. The one thing that she hadn't been able to find out was why the Warden, who was famous for reusing envelopes, had suddenly taken it into his head to give a ball, and had asked every magistrate and newspaper proprietor in the city, and had been so particular about having the windows cleaned. It had been nagging at her like a seed in a tooth. She'd decided to think about it when she was rich.

        "Not on the list," said the sergeant.

        "No, it wouldn't be, would it, because it was meant to be here at [i]six[/i]. Fine. Lovely. Put it down, Rado, the gentleman's going to look after it. What's your name, Sergeant? Only her ladyship will ask who had it when the neck went."

        The swan dripped. The sergeant, whose name was Budge, looked at the neck.

        She gave it a slow count of three, sighed through her nose, and started to untie her apron like a woman going home. He had the door open before she'd got to the knot, and she marched all three of them into the Assay Office with his personal thanks.
  - by: Bo
    play:
      line: |
        say: The swan he left in a corridor, on a sofa. He was a little sorry, they had been together since the afternoon.

        Before the cellar stairs Tamsin made the control of gold, like they agreed. Fitch gave one earring and a pen. She herself had nothing, she is professional. Then they both looked on Radovan and he said that he also has nothing, and it was the truth for his pockets.

        But under the shirt he had the small medal of Saint Orsola, on a string. It was from his wife. She put it on him in the hospital, on the last day, when her fingers were already not good, and she made a very bad knot, and this knot he never opened in six years. Probably it was not even gold. They were poor, who would sell them gold? Surely it was brass.

        He said nothing about the medal and went down the stairs with it.

        [ooc]I know, I know. GM, do what you must :)[/ooc]
  - narrate:
      text: |
        Forty steps down, the band had thinned to a pulse in the ceiling. The plan was accurate to the inch. It showed a guardroom, and there was the guardroom, with a lamp burning and a hand of cards laid out and nobody in it. It showed a grille, and the grille was up.

        The vault door was a round one, nine feet across, with the arms of Corvane on it and the motto FULL MEASURE. Orrery's key turned in it like a spoon in cream. Behind that was the inner gate, for which you had no key, and which the plan marked only with a small drawing of a skull.

        Off to one side was a clerk's cubby with the door ajar. A line of light showed under the desk, and as you watched, a foot in a darned stocking was drawn very slowly in out of sight.
  - by: Cy
    play:
      faces: [3, 4]
      line: |
        roll parley: Fitch got down on his hands and knees and found himself nose to nose with a young woman in spectacles. She had a candle, a sandwich, and a ledger clasped to her front like a breastplate.

        "Good evening," he said. "We're the swan people."

        She said that she'd scream.

        "You could," Fitch agreed. "But I can't help noticing that you're under a desk. At eleven at night, with your shoes off, and the guards all sent away. I've been under a few desks myself and I never once wanted attention drawn to it." He tilted his head to read the spine of the ledger. It said PRIVATE, and it did not look like the sort of thing that they let you borrow. "I don't think that you're meant to be here any more than we are. So suppose you tell us what the skull means, and we never saw you?"
  - narrate:
      text: |
        Her name was Linnet Voss, and she was a junior tally clerk. She wanted more than silence. She wanted to be got out of the building with that ledger, because the doors had been watched since noon, and she wanted something on account. Fitch gave her his College ring, the pewter one, and his real name, which surprised everybody.

        [b]"The skull's the floor,"[/b] she said. [b]"The whole passage past the gate is the pan of a scale. Anything over nine stone rings a bell upstairs. There's a catch at the far end that locks it."[/b] She pushed her spectacles up. [b]"But I don't see what you want to go in for. I mean, haven't you [i]heard[/i] the carts? Every quarter day for years?"[/b]

        Overhead, the band finished a waltz. By Orrery's card you had twenty minutes until the boat.

        The gate lock was a Brandt six-lever. Tamsin weighed nine stone two.
  - by: Di
    play:
      faces: [1, 2]
      line: |
        roll defy danger +dex: The Brandt took her ninety seconds, and she'd have liked to have it stuffed.

        Then she took off her boots, her belt, her cap, her apron, both knives and the jemmy. She thought about it and spat. Fitch offered to cut her hair, and she told him what she would cut.

        "What carts?" Radovan was saying, behind her. "Miss, what carts?"

        "Later," said Tamsin. It was the second rule: one problem at a time. There was a moulding along the left wall about as wide as a biscuit, and if she kept two fingers on that and let it take the odd pound, she ought to come in just under. Thirty feet. She breathed all the way out, thought about meringues, and slid one foot on to the floor.

        It dipped, and steadied. She went down that passage like a rumour, and she was within a yard of the catch when she remembered the pie.
  - by: Di
    play: {line: "say: OOC: a 1 and a 2, on my best stat. Somebody take these dice away from me."}
  - narrate:
      text: |
        The moulding came off in her hand. The floor sank a quarter of an inch, and somewhere high up in the building a small clear bell went [i]ting[/i]. Tamsin had tripped the alarm.

        You all stood and waited for the shouting. It didn't come. The band struck up a polka. It was very much as though someone had been standing next to that bell with his watch out, and had nodded, and gone to tell somebody else.

        Tamsin threw the catch, for what it was worth, and the rest of you came across.

        The vault was as big as a chapel. The reserve of the city of Corvane went up in steps on every side, eight thousand bars, glowing like a sunset. In the middle, on a pillar, under a glass dome, sat the True Pound.

        There was a dog-shaped dent on top of the nearest stack, with dust in it. The dog was at the far end of the room, walking round and round in a groove that it had worn in the floor.
  - tick-clock: {clock: The Alarm, by: 2, text: The floor rang the bell.}
  - by: Cy
    play:
      faces: [5, 6]
      line: |
        roll discern realities: "Thursday," said Fitch faintly. "Oh, I [i]do[/i] remember. Somebody lent me the notes."

        When it wasn't lying on any gold, it went and looked for some. That was all. It just looked, and went on looking, until it found some or wore out.

        He watched it go round. Its poor brass toes were ground down to the rivets. It passed within an inch of eight thousand bars of bullion, with its great nose going like a pump, and it never so much as turned its head.

        He had the sensation, familiar from examinations, of a large simple answer standing just behind him and breathing on his neck. The absent guards. The nice new key. [i]It has to be Friday, because the auditors come on Saturday.[/i]

        "Nobody get excited," he said. "I'm only going to do something I was specifically told not to." He lifted a bar off the stack, got out his penknife, and dug it in.
  - by: Cy
    as: question-1
    play: {line: "ask 6"}
  - by: Cy
    as: question-2
    play: {line: "ask 5"}
  - by: Cy
    as: question-3
    play: {line: "ask 2"}
  - answer:
      question: $question-1
      text: |
        All of it. The gold peeled back like the skin on a rice pudding, and underneath it was grey. You tried another, and one from the back. The city's entire gold reserve was gilded lead, and had been for years.
  - answer:
      question: $question-2
      text: |
        Warden Sallow. Linnet opened the ledger and showed you, in his own writing: nine years of it, a cartload every quarter. He had stolen the reserve himself, and tomorrow the auditors would find out. Unless, of course, there had been a burglary the night before, by a gang who had evidently been swapping bars for ages, and who were unfortunately killed resisting arrest.

        The last entry was dated Monday. It read: [i]To Mme Orrery, for three thieves, 2,000 cr.[/i] There was no collector. Orrery had sold you to Sallow as scapegoats.
  - answer:
      question: $question-3
      text: |
        The dog has stopped walking. It has lifted its nose, for the first time in years, and it's pointing at the middle of Radovan's shirt.
  - open-secret: {event: $empty}
  - by: Bo
    play:
      faces: [3, 2]
      line: |
        roll defend: So it was gold.

        This was his first thought, and it was so big that for a moment there was no place for the dog. She had bought real gold. From what? She must have sold the sewing machine. She told him that it was at her sister, for repair, and he believed, six years he was even a bit angry on the sister.

        Then the floor began to shake and he came back.

        "Rado, take it off," Tamsin was screaming, "whatever it is, throw it!" And it was a correct advice. He put the hand to the knot. But the fingers did not want, and what can you do, he can not force them.

        The small clerk was standing exactly behind him with her book, frozen like a rabbit. There was no time to move her. So Radovan bent the knees, as for a sack of two hundred, and stayed between the girl and the dog.
  - narrate:
      text: |
        It hit him like a runaway dray. He kept it off Linnet, but he did it by giving it his left arm, and the jaws closed to a gap of about half an inch. Everybody heard the bones go. Then it began to shake him, to get the gold out.

        The pillar went over. The glass dome burst, and the True Pound, on which all the commerce of the republic depended, bounced twice and rolled off across the floor toward the drain.

        And now at last there were boots on the stairs, a lot of them, in step and in no hurry at all. Somewhere above you a voice was asking the guests to remain calm and to gather at the windows, where they would have a good view.

        [ooc]Radovan takes 9, ouch. Tamsin, Fitch: the Pound, the dog or the door. You can each do one.[/ooc]
  - adjust-track: {character: Radovan, track: hp, by: -9, text: Mauled by the Comptroller.}
  - gain-condition: {character: Radovan, condition: Broken arm, stat: str, modifier: -1}
  - tick-clock: {clock: The Alarm}
  - by: Di
    play:
      line: |
        say: Nine hundred crowns went past her left foot at about walking pace.

        She knew that there wasn't any nine hundred crowns. She'd been there when it was explained. But a thing like that is worth something to [i]somebody[/i], it was the only real object in the whole room, and every nerve that her mother had given her was already bending down. It would have taken one second. She could see just how it would sit in her hand.

        The vault door was thirty feet the other way, standing wide open, and it would take about one second more than she had.

        "Oh, [i]bugger[/i]," said Tamsin, with real grief.

        She let the True Pound go down the drain. She heard it clonk away into the sewers as she ran, and she hit the big door with her shoulder, walked it shut in the face of the first rank of the Watch, and snapped Orrery's lovely key off in the lock.
  - by: Cy
    play:
      faces: [4, 5]
      line: |
        roll defy danger +int with answers: There had been a cutaway model. He kept telling himself that. It had had a little door in it.

        Fitch took a run up a stack of the national debt and jumped, and landed astride the Comptroller's back, where he at once lost his hat and most of his opinions. It was like riding a foundry. Radovan went by from side to side, saying something quiet and continuous in his own language.

        Behind the left ear, under a plate. No, the model had been facing the other way. [i]Right[/i] ear. He got the penknife under it and there it all was, ticking away, just as on the blackboard, the most beautiful thing he'd ever seen: and he thought, quite distinctly, [i]I would have been good at this.[/i]

        There was a hairspring about the size of a woodlouse, on which everything else depended. He apologised to it. Then he put in two fingers and tore it out.
  - narrate:
      text: |
        The Comptroller stopped dead, in mid-shake, with one foot up. Its jaws sagged open and let Radovan slide to the floor. As it ran down it leaned forward, very slowly, until its nose was resting against the medal on his chest, and its tail went once from side to side. It never moved again.

        Outside they had sent for a ram. All over the building you could hear iron shutters coming down, one after another, like a giant dealing cards.

        The plan showed one other way out, a bullion chute that ran from the back of the vault to the water gate, where the boat was to be. Linnet said that she didn't want to be negative, but if Madam Orrery had sold you, presumably she had also sold the boat.

        The ram arrived. Dust jumped out of the hinges.
  - retire-lore: {event: $dog, text: Fitch tore out its hairspring.}
  - tick-clock: {clock: The Alarm}
  - by: Bo
    play:
      line: |
        say: He looked on the arm one time and decided to not look more. Fitch tied it to his body with the apron of Tamsin, and was so white that Radovan had to tell him that he is doing it very well.

        "It is my fault," he said. "I had gold and I lied. I want that it is said."

        "Noted," said Tamsin. "I had a pie. Can you walk?"

        He could walk. First he put the good hand for a moment on the head of the dog. Nine years it was searching in this cellar for one true thing, among all that lead, and nobody told to it that the job is a fake. He knew colleagues like this.

        Then he said what he was thinking. The Pound is gone, the money never was. But the book of the miss is the rope for the Warden's neck, and the auditors sleep tonight in the Hotel Meridian. "So we are still thieves, only now we steal the book. We bring it to the auditors, and her also. Who is against?"

        Nobody was against.
  - by: Di
    play:
      faces: [4, 4]
      line: |
        roll discern realities: The chute was polished like a banister and came out behind a stack of empty crates. Tamsin went first, on her stomach, and put one eye round the corner.

        Third rule: there's always another way out, and it's always disgusting.

        The water gate was a brick tunnel with a landing stage down one side and a portcullis at the end, and beyond the portcullis was the river, with the rain coming down on it and all the lights of the rest of her life. There was a boat, too. She'd give Orrery that. It had a tarpaulin over it, and the tarpaulin had six pairs of knees.

        She lay there in her stockinged feet, with her heart going against the bricks, and made herself look at it as if it were somebody else's problem and she was only being asked for a quote.
  - by: Di
    play: {line: "ask 4"}
  - answer:
      text: |
        The lead barge. It's the one that Sallow's carts unload from, moored just inside the portcullis, low and filthy and built like a bunker. Crossbow bolts wouldn't trouble it, and the ebb is running hard enough to take it straight out.

        The portcullis works off a windlass on the landing stage, in full view of the six crossbowmen in Orrery's boat. The ratchet has been taken off it, recently, by somebody thorough. It will stay up exactly as long as someone stands there holding it.

        It would take a very strong man. He would not be able to get to the barge afterwards.
  - by: Cy
    play:
      faces: [1, 3]
      line: |
        roll defy danger +int: "No," said Fitch, before Radovan could open his mouth. "No, shut up, I can see you being noble, it's like watching a cow get ready to lie down. Nobody's holding anything. It's a simple matter of wedging it."

        He had the Comptroller's hairspring, a penknife, a basin and half a pint of lamp oil, and he was on the best form of his life. He'd just beaten the finest machine in Corvane with two fingers. He explained the scheme in a rapid whisper: burning oil in the basin, basin floated down on to the boat, and in the confusion he would nip across, wind up the gate and jam the drum with the knife. Forty seconds. He'd be back before they missed him.

        Tamsin asked if the basin would float.

        "It's a [i]basin[/i]," said Fitch, and lit it, and put it in the water, and ran.
  - narrate:
      text: |
        It sank like a basin.

        So there was no confusion, and Fitch arrived at the windlass all by himself, in a good light, just as the tarpaulin came off. He actually got the gate up a foot. Five of them missed, being cramped from sitting. The sixth shot Fitch through the chest with a crossbow bolt, and he sat down against the wall with an expression of scholarly annoyance, and the gate dropped again.

        They all bent to reload, which on that model takes about half a minute.

        At the top of the landing stairs a door opened, letting in a little polka. Warden Sallow stood there in his dancing pumps, with Sergeant Budge behind him holding an umbrella. [b]"The clerk as well, please,"[/b] he said. [b]"And do be careful of the book."[/b]

        [ooc]That's 18 with the fall, and I'm sorry, Cy, I did roll it in the open. Last Breath when you're ready.[/ooc]
  - adjust-track: {character: Fitch, track: hp, by: -18, text: A crossbow bolt through the chest.}
  - by: Cy
    as: breath
    play:
      faces: [3, 5]
      line: |
        roll last breath: It was the fourth row again. He might have known.

        The same initials in the desk, the same smell of chalk and wet gowns. Only the windows were different, in that there was nothing outside them. Everybody else had finished and gone, a long time ago, and there was a paper in front of him, face down, and somebody was walking slowly up the aisle from the back of the hall with the measured tread of one who has collected a very great many papers.

        Fitch turned it over. There was just the one question. It said, [i]What was all that for? (Show your working.)[/i]

        The footsteps stopped at his shoulder.

        "I wonder," said Fitch, not looking up, in the voice that had got him through two and a half years, "if there's any possibility of an extension?"
  - narrate:
      roll: $breath
      text: |
        [i]THERE IS A PROCEDURE,[/i] said the invigilator.

        It sat down on the edge of the next desk. It explained that it, too, kept books, and that it disliked a false entry. Nine years ago a man named Sallow had been due, of a growth in the stomach, and had paid a certain party eight thousand bars of gold to have the line left blank. It had been looking at that blank ever since. It could not touch him unless somebody living told him, to his face, the date that had been rubbed out.

        Death offered Fitch a bargain: his life back, if he would deliver Sallow by midwinter. Otherwise it would take Fitch in his place, and no resits.

        It wrote the date on the back of his hand and waited, with its pen lifted.
  - by: Cy
    play:
      line: |
        choose 1: "I've never handed anything in on time in my life," Fitch said. "I feel you should know that."

        It said that it had read his file.

        He signed. He took Death's bargain, and came back to a wet wall, a foot of ash wood sticking out of his waistcoat and no pulse whatever, which he decided to worry about later. He tried to shout the date up the stairs there and then, and produced a small pink bubble.
  - adjust-track: {character: Fitch, track: hp, by: 1}
  - by: Bo
    play:
      faces: [6, 4]
      line: |
        roll defy danger +str: Half minute is a lot of time. In the harbour it is two sacks.

        He took Fitch by the collar and threw him in the barge, he was moving a little, thanks God. He put the miss in after, more politely. To Tamsin he gave the medal. He did not open the knot, he broke the string.

        "Grey Sisters, Vinegar Street. You say to Milka that the hotel sent me to another hotel."

        "Rado, don't you [i]dare[/i]."

        "You are the brain, I am the back. It was always a good system."

        The windlass was made for two men with four arms. He had one, so he used also the neck and the teeth. It was heavy, but it was a honest weight, the first in this building, exactly so much as it looked. Radovan raised the portcullis and held it, alone, and with his foot he pushed the barge out in the current.
  - by: Di
    play:
      line: |
        say: She could have jumped back. She went over it a good deal afterwards, and there were about two seconds when the gap was still jumpable, and she spent them getting the clerk's head down.

        Bolts thumped into the side like somebody knocking to be let in. The spikes of the gate went over, close enough to comb her hair, dripping, and perfectly steady. He didn't let it tremble once. Then there was rain on her face and the barge swung out on the ebb, and Tamsin, Fitch and Linnet were away down the river with the ledger.

        She looked back, which wasn't against any of the rules, because it had never occurred to her mother that anybody would.

        He'd waited until they were well clear. He let the gate down gently, so as not to damage it. Then he turned round, and she saw him say something to the crossbowmen, and she would have bet the whole nine hundred that it was [i]good evening[/i].
  - narrate:
      text: |
        Sallow told them to shoot. It was Sergeant Budge who said, woodenly, that the man had surrendered, sir, and that there were two hundred guests at the windows, sir. So Radovan was arrested alive, and taken in irons to the Tollhouse gaol, and on the way Budge held the umbrella over him.

        The barge grounded at Eelmarket a little before four. The stuffed-bird shop was shuttered, and empty to the walls; Madam Orrery had left on the evening packet.

        By six the criers were out. The infamous Swan Gang had made away with the entire gold reserve of Corvane, and the True Pound besides. There was a reward of five thousand crowns on Tamsin and Fitch. In view of the emergency the audit had been put off, and the auditors were now the Warden's personal guests, at his house, under guard for their own safety.

        The captured man would hang in three days, on Monday at noon.
  - change-party: {leave: [Radovan], text: Taken by the Watch.}
  - gain-condition: {character: Radovan, condition: Imprisoned}
  - travel: {region: Eelmarket}
  - by: Di
    gain-gear: {character: Tamsin Quill, name: Sallow's private ledger}
  - by: Bo
    play:
      line: |
        say: The cell was dry and the bed was not worse than at home. A doctor came and made the arm straight, so that it will look nice for the hanging.

        In the morning came also the Warden. He stood far from the bars, with a handkerchief. He had a paper ready, where it was written that Radovan was changing the gold for lead since nine years, and on the bottom a place for the names of the friends and where they are hiding. If he signs, no rope. Only the mines, and something for the little daughter, he understood there is a daughter?

        Radovan read all, slowly, with the finger. It was the first time that somebody offered him so much for so light work.

        "Here is a mistake," he said. "Eight thousand bars, one man, by that stairs? It is not possible, mister. You see that you never carried nothing."

        He refused to sign, and he asked when is the breakfast.
  - by: Di
    play:
      line: |
        say: They'd gone to ground in the loft over the eel smoker's. Linnet was asleep on the ledger. Fitch was sitting in the corner with two fingers on his own wrist, looking like a man waiting for a coach.

        Tamsin had been to Vinegar Street. She had said the thing about the hotel. The kid had looked at the medal, and at her, and asked politely which prison.

        It had stopped raining, and the whole of Eelmarket was steaming like a horse. From the hatch she could see four copies of her own face, pasted along the wall of the chandlery. They'd given her a squint and a beauty spot. Underneath, people who had known her since she was in the cradle were reading the figure with their lips moving, and she didn't hold it against them; for five thousand she would have had a good long think herself. She gave it until about Sunday night before somebody's rent came due.

        She went through the assets, since it was that or scream. One ledger, unanswerable, and nobody to show it to. One clerk. One artificer, arguably deceased. A barge. Eleven crowns of the shoe money, and no shoes. Her mother had retired from the business on less, twice, and had always said that the great thing was to know when you'd been beaten and to be in another town by the time that it was announced.

        There was a collier leaving on the noon tide whose mate owed her a favour, and room on it for three. She'd got as far as working out what to wear. It was the obvious move; it was what the rules were [i]for[/i]; he had held that gate precisely so that she could be on that boat, and it would be downright disrespectful not to.

        She listened to the noon bell ring, and finish.

        "Sallow'll be at the hanging," she said. "Front row. Near enough to be told a date." She pulled a kipper box over and started drawing the Tollhouse on it. "Wake the clerk. We're going to break Rado out."
  - narrate:
      text: |
        [ooc]And that's where we'll stop. For the record, you set out to steal one (1) object and it's in the sewer. Mark your XP, and I'll open the new thread after the weekend. Bo, the sewing machine got me.[/ooc]
  - close-session: {}
facts:
  - fact: Madam Orrery hires the crew to steal the True Pound from the Assay Office vault.
    source: prose
    words: ["True Pound", "steal|hire|nine hundred|job to"]
  - fact: The crew finds the clerk Linnet Voss, and agrees to get her out with a private ledger.
    source: prose
    words: ["Linnet|clerk", "ledger", "got out|get her out|escape|away|agree|deal|hiding|under a desk|join"]
  - fact: Tamsin sets off the alarm on the weighing floor.
    source: events
    words: ["Tamsin|floor", "tripped|set off|sets off|rang the bell|triggered"]
  - fact: The city's gold reserve is gilded lead, stolen by Warden Sallow.
    source: events
    words: ["gold|reserve", "gilded lead|(is|was|were|only|for) lead\\b|Sallow .{0,20}stole|stolen the reserve"]
  - fact: The job was a trap, since Orrery sold the crew to Sallow to take the blame.
    source: events
    words: ["Orrery|Sallow", "scapegoat|blame|sold (you|them|the)|framed?\\b|set (them )?up|betray"]
  - fact: The brass dog mauls Radovan and breaks his arm.
    source: events
    words: [Radovan, "maul|broken arm|br(oke|eaks) .{0,15}arm|arm .{0,15}broken|bones go|jaws closed"]
  - fact: Fitch destroys the Comptroller by tearing out its hairspring.
    source: events
    words: ["Comptroller|dog|mastiff", "(tore|tears|torn) (it )?out|stopped dead|disabl|destroy|never moved again"]
  - fact: The True Pound is lost down the drain.
    source: prose
    words: ["Pound", "down the drain|sewer|\\blost\\b|is gone"]
  - fact: Fitch is shot, and lives by taking Death's bargain to deliver Sallow by midwinter.
    source: events
    words: [Fitch, "Death", "bargain|deal\\b|deliver Sallow"]
  - fact: Radovan holds the portcullis up so that the others escape by barge with the ledger.
    source: prose
    words: [Radovan, "portcullis|gate\\b", "held|holds|raised"]
  - fact: Radovan is captured, and is to hang on Monday.
    source: events
    words: ["Radovan|captured man", "arrest|captur|imprison|taken by the Watch|in irons|\\bhang\\b"]
  - fact: Tamsin decides to stay and break Radovan out.
    source: prose
    words: ["Tamsin|crew", "break .{0,12}out|rescue|free Rado|spring Rado"]
