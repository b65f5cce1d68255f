title: Short Measure
voice: Terse and hard-boiled, third person, present tense, in Markdown.
rules: [hope-and-shadow]
markup: markdown
players: [Ana, Bo, Cy]
steps:
  - create-character: {name: Dace, player: Ana, playbook: duellist, moves: [take-their-measure, finesse]}
  - create-character: {name: Hask, player: Bo, playbook: warden}
  - create-character: {name: Nell Sixpence, player: Cy, playbook: lamplighter}
  - add-region: {name: Cinder Row, description: "Six blocks of tenements under the viaduct. The rent is low and so is the life expectancy."}
  - add-region: {name: The Oil Docks, description: "Tanks, barges and a smell that gets into bread."}
  - as: sugar
    add-lore: {region: The Oil Docks, kind: danger, name: Johnny Sugar, text: "Collects debts with a cane cutter's knife. Never raises his voice."}
  - add-clock: {region: Cinder Row, name: The Row Goes Dark, size: 6, filled: 3, consequence: "The last lamp on Cinder Row is out, and nobody lives there."}
  - open-session: {title: Short Measure}
  - narrate:
      text: |
        **Tuesday. Ten past four in the morning.**

        It's been raining for nine days and the city isn't any cleaner. On Cinder Row there are forty street lamps. Last month all forty burned. Tonight it's twenty-two. Where a lamp quits, the dark comes up out of the drains, and in the morning there's a room to let.

        Commissioner Lorne waits under one of the twenty-two. Good coat. Dry shoes. He has a man to hold the umbrella and he has the face they put on banknotes.

        "Eighteen lamps," he says. "Fifty-three people. I go to the funerals, you know. There's nothing to bury, but I go."

        He lets that get wet for a while.

        "Somebody is watering the city's oil. My tally clerk, Pim Arkle, walked out on Friday with the depot's account book, and I can add. I don't want police on it. Police talk."

        He holds out an envelope. Lorne is hiring the three of you to find Arkle and bring back the book. Two hundred now, two hundred after.
  - by: Ana
    play:
      line: |
        say: Dace looks at the envelope. It's a nice envelope. It has been to a better school than she has.

        She owes six weeks on the office and four on the sword. Yesterday she had coffee for lunch and the memory of it for dinner. A woman in that position doesn't ask why the Commissioner of Lamps does his own hiring, in person, at an hour when the only witnesses are cats.

        She asks anyway. She asks it inside, where it's free.

        Two years back she did a job for a bishop. He had dry shoes too. She came out of that one with a broken jaw and a blessing, and she made herself a rule about clients who smell better than she does. It's a good rule. She's kept it in a drawer ever since, like new.

        "This Arkle. He drink?"

        "No."

        "Cards? Women? Horses?"

        "I understand he keeps a canary."

        "They're the worst kind," Dace says. She takes the money and the job, and counts the first in front of him.
  - by: Bo
    play:
      line: |
        say: Hask says nothing. It's what he's paid for.

        The man with the umbrella is looking him over, one professional to another. Hask lets him. It takes a while.

        He was born at number nineteen, third floor back. He can see the window from here. No curtain now. Mrs. Odo had it after his mother, and she kept geraniums, and the geraniums are still on the sill doing fine. The dark has no use for geraniums.

        Twenty years on the city gates. They gave him a halberd, a bad knee and a letter. He has a daughter upriver, Junie, who's eleven and writes once a month about goats. He was going to quit this line of work at Easter. He was going to quit it the Easter before.

        There used to be a pump on that corner. He broke a tooth on it. There used to be a man who sold hot peas, and a woman who'd lance anything for a penny, and so many kids on the steps of a summer night you had to go in by the coal hole. Now there's a dog. It sits in the exact middle of the light and it doesn't lie down.

        He takes his hat off to the window. Puts it back on.

        ((Sorry for the mood, all. He'll cheer up when there's someone to hit.))
  - by: Cy
    play:
      faces: [12, 6]
      line: |
        roll question the flame: Arkle rents a room over a tripe shop. The door's been opened already, by a boot. Mattress slit. Drawers on the floor. The birdcage is gone, hook and all, and Nell likes him for that. A man runs for his life and stops for the canary.

        Whoever tossed the place was thorough and stupid. They left the pilot light burning in the geyser.

        The rest is what you'd expect. One chair. One cup. One egg, in a saucer, with the date pencilled on it. A correspondence course in the mandolin, up to lesson four, and no mandolin. She's been in a lot of rooms like this and she lives in one. It's not a crook's room. Crooks have a second cup.

        "Give me the room," she says.

        "It's a water heater," says Dace.

        "It's a *witness*."

        Nell gets down on the linoleum. Eight years she carried a pole for the city, until she filed one complaint too many, and her hands still know the work. She cups them round the little blue flame and asks it who's been by.
  - by: Cy
    as: asked
    play: {line: ask 1 2}
  - answer:
      question: $asked
      text: |
        It talks like all pilot lights, low and through its teeth. Friday, the clerk, crying, with a book under his shirt. He said the same thing over and over so he wouldn't forget it. *Barge nine, barge nine.* Arkle is hiding on barge nine at the Oil Docks.

        Then Sunday. A thin man in a white suit, sucking a peppermint. He did the mattress with one stroke.
  - answer:
      text: |
        The white suit. It says he looked right at it, and it nearly went out.

        You all know that suit. It belongs to Johnny Sugar, and Johnny Sugar costs more a day than the three of you cost a year. Somebody else wants the clerk.
  - start-expedition: {party: [Dace, Hask, Nell Sixpence], destination: The Oil Docks, location: Cinder Row, name: Finding Arkle}
  - travel: {region: The Oil Docks}
  - narrate:
      text: |
        The docks at dusk. The tanks stand around in the fog like fat men at a hanging. The river has a skin on it.

        You come in by Paraffin Lane, past the chandlers and the mission and the place that buys teeth. Every wall says NO SMOKING in letters a yard high. Under every sign there's a man smoking. A tug goes by somewhere, complaining. Nobody follows you. You check twice, and it's so well done you almost feel slighted.

        There's one way onto the barge moorings and it's a swing footbridge, iron, a yard wide and forty long. There's a winch at the far end to swing it. There's a hut at the near end, and in the hut is a watchman with a stove, a racing paper and a bell pull that goes to God knows where.

        He has a neck like a bollard. He doesn't look up.

        "Closed," he says.

        Past him, way out, ninth in a line of nine, something small and yellow is singing its head off.

        OOC: Talk, sneak or swim, up to you. I'm on late shifts until Thursday so expect me after midnight.
  - by: Ana
    as: bribe
    play:
      faces: [7, 16]
      line: |
        roll test +charisma: Dace leans in the hatch and reads his paper upside down.

        "Not Blue Monday," she says. "Blue Monday's got a cough. I know the man who gave it to him."

        "Closed."

        "Sure it is. I'm admiring it. I go all over looking at closed things." She lays one of Lorne's twenties on the sill. Crisp. It lies there like a duchess in a drunk tank. "I knew a watchman once who had to go and look at his stove. Took him five whole minutes. Never did him any harm."

        The rain ticks on the roof. Behind her Hask shifts his weight and the planking complains about it.

        She knows the type. Thirty years in a box, and all he's got to show for it is the word *no*. He's polished it. He takes it home nights. You can't scare a man like that and you can't charm him, but somewhere there's a horse he believes in, and faith is expensive.

        She puts a second twenty on the first and bribes the man to let them over the bridge.
  - narrate:
      roll: $bribe
      text: |
        The forty goes away. You don't see it go. The watchman turns round and takes an interest in his stove, and you cross.

        Halfway over, Nell hears a bell ring somewhere back among the tanks. He's been paid twice tonight, and he's honest. He gives value to both.

        Barge nine is riding high. Pim Arkle is in the forward locker with a birdcage on his knees. Five foot three. Celluloid collar, four days old. He points a letter opener at you, wrong end first.

        "Did he send you?" he says. "He did, didn't he? Oh, God. Is it going to hurt?"

        He's sitting on the book.
  - by: Cy
    play:
      faces: [5, 9]
      line: |
        roll test +intelligence: "Nobody's hurting anybody," Nell says. "Move your backside, Mr. Arkle."

        Green cloth, red spine. She's signed books like it a thousand nights. Gallons in on the left, gallons out on the right, and in between, the place where a city keeps its conscience.

        Arkle's figures are tiny and they all stand up straight. He crosses his sevens. Where he's made a mistake he has ruled it out in red and put his initials, like a man turning himself in. She gets through March and April with the rain drumming on the hatch and Hask breathing down her collar. He can't read, but he likes to keep her company.

        She expects a skim. Everybody skims. A pint here and there, all over town, and the depot foreman buys a boat. But a skim is *even*. A skim doesn't care what street it's on.

        She wets a thumb. Hill Crescent, full measure. Bishop's Walk, full measure. Cinder Row, half. Cinder Row, half. Cinder Row, one third and a bucket of river.

        There's a second set of pages pinned in the back. She holds them up to the light and runs the dates against the dead.
  - narrate:
      text: |
        They're deeds. Eighteen of them. Each house on the Row sold for the price of a hat, the morning after its lamp failed, all to the Viaduct Improvement Company. The new railway wants that ground in the spring and will pay by the inch.

        The company has one shareholder. He signs the deeds with the same pen he uses on the short oil orders. Lovely hand. You've seen it on an envelope.

        Commissioner Lorne is starving the lamps himself, so he can buy up the Row.

        "I took it to *him*," Arkle says. "That's what's so funny. I found it and I thought, the Commissioner ought to know about this." He wipes his nose. "His man couldn't find me. So I suppose he hired somebody who could."

        The canary has stopped singing. You smell peppermint.
  - by: Bo
    play:
      line: |
        say: "Bird dogs," Hask says. "We're the bird dogs."
  - narrate:
      text: |
        He's standing on the cabin roof, and the rain seems to be missing him. White suit. White shoes. The knife is two feet long and square at the end.

        "Evening," says Johnny Sugar. "I want to thank you people. I've been up and down this river for three days and I have a delicate chest."

        Two dockers with gaff hooks come over the stern. More lanterns are moving back among the tanks. A dozen, maybe. They're in no hurry. There's only the one bridge.

        "The way it was given to me, it's the clerk, the book and anybody who's read it." He moves the peppermint to the other cheek. "Anybody here not read it? No? It's a shame what education does."

        He steps off the roof and comes for Arkle.
  - by: Ana
    as: first
    play:
      faces: [17, 14]
      line: |
        roll attack with finesse: Dace is in the way. She doesn't remember deciding to be.

        She's heard about Sugar. Everybody has. He did the Maddox brothers in a revolving door. They say he leads with the left foot, they say he drops his shoulder, they say a lot of things, and the people who say them weren't close enough to know. The people who were close enough don't say.

        Her mouth tastes like a penny. Her knees want a word with her. She had a fencing master once, an old drunk from the south, who said fear is just the body reading the contract. He also said never fight on a boat. He said it often. He'd been very clear.

        *Thirty-six inches of rapier against twenty-four of cleaver. That's a foot of daylight. People have raised families on less.*

        "You'll get that suit dirty, Johnny."

        "I have others."

        The deck is slick as a lawyer. She finds a seam in it with her heel and lunges for the second button.
  - enter-harm:
      roll: $first
      taken: 7
      text: |
        He isn't there. The square end comes down once, like a man stamping a form, and takes two fingers off Dace's sword hand.
  - gain-condition: {character: Dace, condition: Maimed hand, text: Two fingers short on the right.}
  - by: Bo
    as: hooks
    play:
      faces: [8, 4]
      line: |
        roll attack: The dockers are big boys. They've been winning fights since they were six, on size, and nobody ever took them aside.

        Hask takes them aside.

        The first one swings the gaff overhand, like he's landing a tuna. Hask lets it bite the rail. He's got time to notice the kid has a darned sleeve. Somebody sat up and did that. He turns the halberd round so it's the butt and not the blade, because he's getting soft, and because of the sleeve.

        The second one is smarter. He hangs back and looks for the bad knee, and finds it, and kicks it. It's been kicked by experts. Hask gives him the look he used to keep for people with no papers, and the boy starts thinking about other lines of work, a little late.

        He hears the noise Dace makes. He's known her nine years and never heard it before. He doesn't look. Looking is how you get two people hurt.

        One in the belly, one behind the ear. He puts both dockers in the river.
  - by: Bo
    play:
      line: |
        use flask of daybreak for Dace: Now he looks.

        She's on one knee, staring at the deck. There's something on the deck to stare at. Hask gets between her and it. He digs out the flask, the tin one, the morning he bottled on the north gate the day Junie was born. He's been saving it for something nice.

        He's seen worse. He's seen worse on people who were dancing a month later. He'd tell her so, but she'd know it was a speech, and then she'd know it was bad. He gets out his handkerchief and ties it round tight, with the knot they teach you on the gates.

        "Open."

        "I don't drink on the job."

        "You don't do anything else. Open."

        It goes down her like six o'clock in June. Some colour comes back. He picks up the rapier, wipes the grip on his coat, and puts it in her left hand.
  - by: Ana
    as: second
    play:
      faces: [14, 5]
      line: |
        roll attack with finesse: Sugar has Arkle by the collar. He's taking his time, lining it up. A craftsman.

        Here's a thing about Dace that isn't in anybody's file. She was born left-handed. The nuns fixed it with a ruler. It took them four years, and they were proud of the job, and all this time the left has been hanging there at the end of her arm, keeping its mouth shut and watching how it's done.

        The deck tilts. She waits for it to come back. Everything is very bright and small and far away, like the wrong end of a telescope, and there's a lark going somewhere that she thinks is probably the drink. Four steps. She's got about five in her. It's nice to have something left over.

        "Johnny," she says. "You dropped something."

        He turns. He guards the right side. Anybody would.

        She goes in under the arm and runs him through the heart.

        ((Please, dice. I have never asked you for anything.))
  - by: Ana
    play: {line: keep}
  - by: Ana
    play: {line: choose 1}
  - retire-lore: {event: $sugar, text: "Run through by Dace, left-handed."}
  - narrate:
      text: |
        Sugar looks down at the suit. "Oh, that won't come out," he says, and sits on a hatch, and dies there with his ankles crossed.

        That leaves the dozen.

        They're at the land end of the footbridge now, with crowbars and a couple of crossbows. You can't go through them. But the barge has a skiff on a line, and the skiff holds three if one is small. It's two hundred yards of open water to the fog. Men standing on the moorings could shoot it to pieces at their leisure.

        Somebody could swing the bridge. Nell tries the winch. It's been rusted solid since the old king.

        Three in the skiff. Four of you, and a bird.

        OOC: No trick here, and I won't pull the punch. Whoever stays is making a Last Stand, and I'll be hitting for real. Talk it over if you want.
  - by: Cy
    play:
      line: |
        say: "We all swim," Nell says.

        "With the book?" says Dace.

        "Then we burn the lamps off the barges and go in the dark."

        "You know what's in the dark."

        She does. She goes on anyway. She has five more ideas and she lays them out fast, one after another, like a woman selling stolen spoons. Each is worse than the last. She knows that too. As long as she's talking nobody has said it yet.

        The lanterns have stopped at the watchman's hut. Somebody over there laughs. Somebody is passing out the bolts, so many each, like a man dealing cards. It's a pretty sight, if you like lights. Nell always has. It's what got her into the business.

        Hask is unbuttoning his coat. He folds it. She's never seen him fold anything.

        "Don't you dare," she says. "Don't you *dare*, you big ox. I'll never speak to you again."

        ((Bo, are you sure?? We can find another way.))
  - by: Bo
    as: stand
    play:
      faces: [13, 11]
      line: |
        roll last stand: "That's so," Hask says.

        He gives Nell the coat. There's a letter in the pocket with a stamp on it already. "Junie gets my share. Go up and tell her yourself, don't write. Say it was my heart."

        "Hask."

        "Say it, Nell."

        She says it. She promises.

        He picks up Arkle, cage and all, and drops him in the skiff. Then he walks out along the iron. The knee doesn't hurt. Funny. A yard wide, rail on both sides, good footing. Twenty years they had him on gates you could drive two hay carts through, and he always thought, give me just once a door that's my size.

        He stops in the middle and grounds the halberd. He holds the bridge alone so the others can row.

        "Closed," he says.

        ((I'm sure. Been sure since the geraniums.))
  - by: Bo
    play: {line: choose 1 2}
  - narrate:
      roll: $stand
      text: |
        They come one at a time because they have to. He puts five in the water. After that nobody wants to be sixth, and they stand back and use the crossbows.

        It takes four bolts. He hooks an arm through the rail after the second so he won't fall down. They wait a good ten minutes after the fourth, because he's still standing there, and then somebody throws a bottle and he doesn't duck. Even then not one of them will step past him. They go home.

        By then the skiff is deep in the fog, with the clerk and the book safe aboard. Nell rows. Dace faces backward, because somebody should.

        Hask dies on the footbridge, on his feet, at about a quarter to nine.
  - set-status: {character: Hask, status: dead, text: Shot down holding the footbridge.}
  - tick-clock: {clock: The Row Goes Dark, by: 1, text: Three more lamps fail that night.}
  - travel: {region: Cinder Row}
  - narrate:
      text: |
        **Wednesday. Five in the morning.**

        The office. Dace's hand is done up in a pillowcase. Arkle is asleep in the client's chair. There's a hat on the rack that nobody is looking at.

        A horse doctor has been and gone. He took the clock for his fee, so there's nothing to listen to. Somebody made coffee, four cups, out of habit, and the fourth is on the filing cabinet growing a skin. The skiff is under the Fish Street steps with its bottom stove in. Nobody saw you land. Nobody in that part of town has seen anything for years.

        A boy brings a note. Lovely hand.

        > I am told there was a misunderstanding. Ten thousand for the book, by noon, and a pension for the gatekeeper's little girl. Otherwise I shall have to ask the police who killed poor Mr. Sugar.

        He'll pay, too. That's the hell of it. Ten thousand is a farm with goats on it.

        Across the street the *Morning Lantern* is loading paper for the early edition. The night editor hates Lorne and can't be bought, having been bought already by the other party. The presses roll at six.

        The boy is waiting for an answer.
  - by: Cy
    play:
      line: |
        say: Nell has the coat on. It comes to her shins.

        "It's the kid's money," she says. "That's what he's done, see. He's fixed it so we'd be robbing Junie."

        Nobody argues.

        She's trimmed the office lamp three times since they came in. It didn't need it the first time. There are blisters across both her palms from the oars and she keeps pressing on them, to see if they still work.

        "There's nineteen lamps left. I know who lives under every one. There's a woman at number thirty with twins, and she sits up all night striking matches." She turns the letter over in the pocket. "I'd like to be the kind of person who knows what he'd want. He never said ten words together. I used to think he was stupid."

        She goes to the window and stands with her back to the room.

        "You took the job, Dace. You finish it. I'll back you either way, and either way I'll hold it against you."
  - by: Ana
    play:
      line: |
        say: Dace thinks about ten thousand. She gives it a fair hearing. She walks all round it and looks at its teeth.

        It's a south-facing kind of number. It has a porch. A person could sit on that porch for forty years with eight fingers round a glass, and send a little something to an orphan every Christmas, and hardly ever think about a street. She knows people who've done it on less. They look fine. They look rested.

        Then she gets out Lorne's envelope. A hundred and sixty left. She takes out the money, for Junie, and puts in what she picked up off the deck of barge nine. One of them, anyway. The middle one.

        "That's his answer," she tells the boy. "Don't peek."

        Five flights down. The rain has quit, for no reason, like a drunk falling asleep. She crosses the street with the green book under her good arm. She turns down Lorne's ten thousand and gives the book to the *Morning Lantern*.

        "Spell it H-A-S-K," she says.
  - narrate:
      text: |
        It's on the street by seven, with the deeds in facsimile. By nine there's a crowd at the depot, and by ten the foreman has discovered four hundred gallons he'd mislaid. That night all forty lamps burn on Cinder Row.

        The police call on the Commissioner at noon, by appointment. His man shows them in. The grate is full of ash and the wardrobe is full of hangers. Lorne got away on the eight-fifteen boat train.

        They don't like to go back with nothing. So they swear out a warrant for Dace, for the murder of Johnny Sugar.

        Arkle leaves you the canary. It doesn't sing. Give it time.

        OOC: That's the case. Bo, that was a hell of a way to go. Send me the new character whenever you're ready, no rush.
  - end-expedition: {}
  - close-session: {}
facts:
  - fact: Commissioner Lorne hires the three to find the clerk Arkle and the account book.
    source: prose
    words: [Lorne|Commissioner, "hir(e|ing)|job|pay|paid|engag", "Arkle|clerk|book"]
  - fact: They learn that Arkle is hiding on a barge at the Oil Docks, and find him there.
    source: prose
    words: ["Arkle|clerk", barge, "hid|found|find|locker"]
  - fact: Lorne himself is starving the lamps, in order to buy up Cinder Row.
    source: prose
    words: [Lorne|Commissioner, "starv|short|himself|behind", "buy|bought|deeds|railway"]
  - fact: Dace loses two fingers of her sword hand to Johnny Sugar.
    source: events
    words: [Dace, "fingers|maimed"]
  - fact: Dace kills Johnny Sugar.
    source: events
    words: [Dace, Sugar, "kill|slay|slain|dies|dead|r[au]ns? (him |Sugar )?through"]
  - fact: Hask holds the footbridge alone so that the others escape.
    source: events
    words: [Hask, "hold|held|last stand", "bridge|get clear|escape"]
  - fact: Hask dies.
    source: events
    words: [Hask, 'Hask.{0,50}\b(dies|died|dead|death|killed|shot down)\b|(death of|kill\w*) Hask']
  - fact: Nell promises to go to Hask's daughter Junie with his share and the news.
    source: prose
    words: ["Junie|daughter", "promis|share|tell her"]
  - fact: Dace refuses Lorne's money and gives the book to the newspaper.
    source: prose
    words: [book, "Morning Lantern|newspaper", "giv|gave|hand|took|takes|publish"]
  - fact: All the lamps of Cinder Row burn again.
    source: prose
    words: [lamps, "all forty lamps|relit|again|restored", Row]
  - fact: Lorne escapes.
    source: prose
    words: [Lorne|Commissioner, "got away|gets away|escap|fle[de]|boat train"]
  - fact: Dace is wanted for Sugar's murder.
    source: prose
    words: [Dace, "warrant|wanted"]
