title: Last Train to Perdition Wells
voice: Plain text, present tense, American and casual, as on a chat server. One player writes like a sports commentator, one is earnest and one is deadpan. The GM is quick and slangy.
rules: [dungeon-world]
players: [Dee, Marcus, Tam]
steps:
  - create-character: {name: Rook, player: Dee, description: A prizefighter past her best., stats: {str: 2, con: 1, cha: 1, int: -1}, gear: [{name: Brass knuckles}]}
  - create-character: {name: Emeric, player: Marcus, description: A field medic., stats: {wis: 2, int: 1, cha: 1, str: -1}, gear: [{name: Medical bag}, {name: Silver watch}]}
  - create-character: {name: Juniper, player: Tam, description: A mechanic., stats: {int: 2, dex: 1, con: 1, cha: -1}, gear: [{name: Pipe wrench}]}
  - add-region: {name: Calloway Junction, description: A rail yard at the edge of the salt.}
  - add-region: {name: Widow Trestle, description: Half a mile of timber over a dry gorge.}
  - add-region: {name: Perdition Wells, description: A mining town under quarantine.}
  - as: water
    add-lore: {region: Perdition Wells, kind: secret, text: There is no plague. The Consolidated mine has been leaking arsenic into the town's wells.}
  - as: hound
    add-lore: {region: Widow Trestle, kind: danger, name: The Brass Hound, text: A company tracking engine the size of a pony.}
  - start-expedition: {party: [Rook, Emeric, Juniper], location: Calloway Junction, destination: Perdition Wells, name: The serum run}
  - open-session: {title: Last Train to Perdition Wells, party: [Rook, Emeric, Juniper]}
  - narrate:
      text: |
        Okay! Calloway Junction, five in the morning, already hot. There's one locomotive in the yard that isn't on blocks and it looks like it's been dug up. Somebody has painted DOLORES on the side. Somebody else has tried to scrape it off.

        The woman waiting by the boxcar is Dr. Abernathy from the territorial health office, and she has clearly slept in that suit. She's got a clipboard, a thermos, and the thousand yard stare of a person who has been on hold with the government.

        "Four hundred people are down with plague in Perdition Wells and no regular crew will go," she says. "I need you three to get these twelve crates of serum there by tomorrow sundown. It's sixty dollars each. I asked for more. They laughed, it was a whole thing."

        The engineer is an old guy named Pops Okafor who is asleep standing up with his hand on the whistle cord.

        OOC: go ahead and introduce yourselves, no rolls yet
  - by: Dee
    play:
      line: |
        say: AND HERE SHE COMES, folks, out of the red corner, weighing in at none of your business, thirty-one wins and let's not dwell on the rest. Rook is wearing a bathrobe with her own name on it. She has been awake for nine minutes and she's already eating a pickled egg.

        She sizes up the crates. The crates size up Rook. You could cut the tension with a knife. And she goes for two at once, oh, that's ambitious at her age, the knees do NOT like it, but she's up! She's walking! The crowd (one dog) is on its feet!

        "Sixty bucks," she says. "I once got hit by a man named Piano for twelve."
  - by: Marcus
    play:
      line: |
        say: Emeric has been here since four. He's checked the straw in every crate and then felt bad about not trusting whoever packed them. He keeps taking out his father's watch and putting it back without reading it.

        He wasn't going to say anything, but it seems wrong to let them get on the train without knowing. "I should tell you I'm not neutral about this. My little sister Clara teaches school in Perdition Wells, and her letters stopped three weeks ago." He tries to smile. "She's a terrible correspondent. It's probably that."

        Then he goes and helps Rook with the other end of a crate, which mostly means walking next to it.
  - by: Tam
    play:
      line: |
        say: Juniper looks at the locomotive for a while. She walks around it. She pulls on a thing and it comes off, and she looks at the thing, and puts it in her pocket.

        "It's fine," she says.

        She has brought a wrench and a second, smaller shirt. She climbs up in the cab, moves Pops eighteen inches to the left without waking him, and starts building a fire.

        OOC: for the record it is not fine
  - narrate:
      text: |
        You roll out at six and it's honestly kind of nice for a while. Salt flats, big sky, telegraph poles going by with a buzzard on every fifth one like they were assigned. Pops wakes up around ten and tells you about each of his wives in order of height.

        Around noon Rook goes back to the boxcar for the egg jar and one of the tarps has feet.

        It's a skinny guy in a nice vest, maybe twenty-five, hugging a leather satchel like it's a baby. He gets the whole speech out in one breath. His name is Linus Bell, he's a chemist for Consolidated Mining, and he stowed away because the company is trying to kill him. He'd rather not say why. He'd really like to know if this train can go any faster.
  - by: Dee
    play:
      faces: [4, 4]
      line: |
        roll parley: Rook lets him finish. She's always been a counterpuncher. She sits down on a crate, unscrews the jar, fishes around in there for a good long time, and folks, this is the veteran experience you just can't teach, she has not blinked ONCE.

        "Here's my thing, Linus. I got a door here, and it's open, and outside it's going about thirty miles an hour." She offers him an egg. "Or you could be a guy I know. I look after guys I know. But I don't know a guy till I know what's in his bag."

        OOC: 9. leverage is the door
  - narrate:
      text: |
        He wants your word first that you won't hand him over, whoever asks, and he makes you spit on it. So that's a promise, Rook is now on the hook to protect Linus all the way to the Wells.

        The satchel is full of little bottles of water, each with a date on it. He holds one up, drops in a bit of zinc and something that smokes, and a shiny black stain crawls up the glass. Emeric, you've seen that test exactly once, at an inquest.

        Linus sent his results upstairs in March. In April his lab burned down and the company doctor announced an outbreak and had the town fenced off. And yeah, that means what you think. The serum you're hauling is useless, because nobody there has anything it can cure.
  - open-secret: {event: $water}
  - by: Marcus
    play:
      faces: [5, 5]
      line: |
        roll spout lore: Emeric has to sit down on the floor. He's thinking about the nurses there, boiling everything, being so careful, carrying glass after glass of water to people and telling them to drink it all up.

        He gives himself until the next telegraph pole to feel that. Then he shuts his eyes and goes back to second year, the cold lecture hall, Professor Adeyemi with chalk on her sleeve. He'd been in love with the person in front of him and had taken very bad notes. But there was something. It was something ordinary, he remembers being surprised. Something you could make in a bucket.
  - narrate:
      text: |
        Rust! Basically. Iron salts and magnesia, mixed fresh, it grabs the stuff in the gut. Won't do much for the worst cases but it'll pull most people back if they also quit drinking the wells.

        You don't have any. But there's a company store at the Mile 90 water stop, and you pull in there about four. It's run by a lady with a shotgun across her knees doing a word search. She has six barrels of each out back for the assay shop, she can see that you're desperate, and the price goes up while you're standing there. It's now two hundred dollars. You have, between you, nineteen and some eggs.
  - by: Marcus
    play:
      line: |
        say: Rook is starting to roll her neck, and Emeric touches her arm and shakes his head. The woman's just somebody who lives alone next to a water tank.

        He winds it one last time, because it'd be rude to hand it over run down. There's a dent in the lid from when he teethed on it. His dad used to let him hold it during the sermon, and when Clara came along they had to take turns, one hymn each.

        "It loses two minutes a day," he says. "You get to like that about it." Emeric trades his father's watch for the makings of the antidote, all twelve barrels, and goes outside to look at the desert for a minute.
  - lose-gear: {character: Emeric, item: Silver watch}
  - by: Tam
    play:
      line: |
        say: Juniper loads barrels. She doesn't say anything to Emeric. She does leave the smaller shirt near him in case he needs to blow his nose.

        On the way back to the cab she notices the store has a telegraph, and that the lady has put down the word search and is using it.

        "Huh," says Juniper.

        She ties down the safety valve with a bootlace.
  - travel: {region: Widow Trestle}
  - narrate:
      text: |
        Smart. It buys you till about midnight.

        You're on the long grade up to Widow Trestle when there's a headlight behind you. It's a company special, armored, no cars, gaining. A guy with a bullhorn introduces himself as Captain Strake of Consolidated security and he sounds like he's having a great night. He'll let the train through if you give him the chemist, and he'll throw in a thousand dollars.

        Linus has gone the color of lard. He's looking at Rook.

        While Strake's talking, something climbs out on the front of his engine, shakes itself, and jumps the gap. Forty feet. It lands on your caboose with a noise like a dropped stove. That's the Brass Hound, and it's coming up the roof.
  - by: Dee
    as: bout
    play:
      faces: [5, 3]
      line: |
        roll hack and slash: A thousand dollars. Folks, that's a house. That's a house with a porch. Let's go down to ringside and see how she's taking it.

        Rook took a dive once, in Abilene, for a lot less, and she's had to eat breakfast with that woman every day since. She leans out the door and tells Strake she's not selling Linus, and where he can put the thousand, and in what denominations.

        Off comes the bathrobe! Up the ladder! The challenger has four legs and a mouth like a bear trap but has it got HEART? She gives it the left arm to think about and goes to work on the body.
  - play:
      line: |
        harm #$bout dealt 11 taken 6: It thinks about the left arm real hard. You're going to want to not look at that until Emeric has.

        But there's a little inspection plate under the ribs, and it turns out nobody at the factory ever asked what if someone punches this nine times. Something goes spang. The eyes go out one at a time. Rook gets a boot under the Hound and heaves it off the roof into the gorge, and it's a good four seconds before you hear it land.

        Meanwhile Strake's guys have opened up with rifles, mostly at the cab. Juniper, Pops says "well, shoot," in a mild kind of way, and sits down on the coal. He's been hit in the neck, and he's dead before Emeric can get over the tender.
  - retire-lore: {event: $hound, text: Punched to pieces by Rook.}
  - gain-condition: {character: Rook, condition: Mangled arm, stat: str, modifier: -1}
  - by: Tam
    play:
      faces: [4, 3]
      line: |
        roll defy danger +int: Juniper puts his hat over his face. He had only gotten up to the fourth wife.

        She takes the throttle for a second, and then gives it to Linus and says "hold this." She walks back along the train. They're out on the trestle now, it's very high, she doesn't have any feelings about that. The caboose has the lamp oil in it, and twelve crates of serum, which is about ninety percent alcohol. She read the label earlier. There wasn't anything else to read.

        She kicks over the stove, steps across to the boxcar, and pulls the coupling pin.
  - narrate:
      text: |
        Oh that's nasty. I love it.

        The caboose drifts back, slows down, and meets Strake's engine dead center of the span, and for a second it's daytime. Sixty year old creosote timber, you guys. The whole middle of Widow Trestle burns through and drops into the gorge, and the company engine goes with it. You see some little figures jump clear on the far side. One of them still has the bullhorn, so Strake's alive, and he has some things to say about your futures.

        Here's your 9 though. That was the only line in. Perdition Wells is now cut off from any supplies, with about ten days of food.
  - by: Marcus
    play:
      line: |
        say: Emeric does Rook's arm by the light of the firebox. It takes forty-one stitches and she calls every one like a round. He's grateful, because as long as she's talking he doesn't have to think about being six feet away on the wrong side of a pile of coal.

        Afterward he washes Pops's face and goes through his pockets for someone to write to. There are five addresses. He decides he'll write to all of them.

        He starts mixing the first barrel around dawn, with a shovel. It looks like something you'd call a plumber about.
  - travel: {region: Perdition Wells}
  - narrate:
      text: |
        There's a fence across the tracks with a yellow flag on it and Dolores doesn't even notice.

        The town's real quiet. Sheets hung over doors. They've got the sick laid out in rows in the schoolhouse, under the alphabet, and the person going up and down the rows with a bucket and dipper is a young woman with Emeric's exact ears. Clara is alive, but she's badly poisoned herself and can barely stand. She says "you got taller," which he didn't.

        Then a big pink man in a clean white coat comes in with two deputies. This is Dr. Purcell, the company doctor. He says you've broken quarantine, that's mud in those barrels, and anyone who drinks it will be cut off from company medicine. Everybody who can lift their head is looking from him to you.
  - by: Marcus
    play:
      faces: [6, 4]
      line: |
        roll parley: Emeric has never won an argument in his life. He always starts seeing the other person's side halfway through. So he doesn't argue.

        He takes the dipper out of Clara's hand, very gently, and fills it from her bucket, from the town well, right to the top. He carries it across the room without spilling any.

        "You must be so thirsty, Doctor, working in this heat," he says. "I noticed you have your own bottles sent in. Please. It's been boiled. If it's plague, it's perfectly safe." And he holds it out in front of the whole town, and he just keeps on holding it.
  - narrate:
      text: |
        Oh man. It goes on SO long. You can hear a fly.

        Purcell says he isn't thirsty. One of the deputies, whose mom is in row three, says "drink it, Doc." Purcell looks at the dipper and starts to sweat and then kind of folds up in the middle. He admits in front of everyone that he's known about the arsenic since spring and was paid to call it plague. The deputies walk him over to his own jail, and they're not careful about the doorframe.

        After that it's just work. Buckets, funnels, two days, no sleep. You lose eleven who were too far gone. The antidote pulls everybody else through, Clara included, and on the third morning she's well enough to correct your spelling on the charts.
  - by: Tam
    play:
      line: |
        say: Juniper is not good with sick people, so she goes and looks at the water situation. The situation is that there isn't any.

        She stands in front of Dolores for a while with her hand on the boiler. It's still a little warm. There's nowhere for a train to go now anyway. She explains this, quietly, when nobody's around.

        It takes her a day and a half and all the pipe in the saloon. She tears down the locomotive and rebuilds it as a still, so the town has clean water, nine hundred gallons a day. She keeps the whistle on. It goes off at noon. It doesn't need to.
  - by: Dee
    play:
      line: |
        say: We go now to the locker room, where the champ is trying to open a jar with one hand and refusing all assistance.

        They put Pops up on the hill with a view of the tracks. Rook says a few words, and they're the ones the ref says before a fight, because that's all she knows by heart, but "protect yourself at all times" goes over surprisingly well.

        Then she finds Linus, who's labeling things. "Judge is in Fort Amity, right? That's what, eighty miles of salt?" She cracks her neck. "I said I'd get you to the Wells and I did. This one's a rematch." They're all going to walk Linus and his samples across the flats to testify at Fort Amity, and send food back.
  - narrate:
      text: |
        The town gives you three mules and a pie. Clara gives Emeric the schoolroom clock, which is the size of a hubcap, and tells him to wear it in good health.

        You're tightening the last strap when the kid who minds the telegraph comes running up, because the wire's still good even if the bridge isn't. He doesn't want to read it out loud so he just holds it up. Consolidated has put a five thousand dollar bounty on each of you for blowing up the trestle. Inquiries to Capt. Strake.

        Rook, that's the biggest purse you've ever been on the card for.

        OOC: and scene. great stuff everybody, take 2 xp, next chapter starts monday
  - adjust-track: {character: Rook, track: xp, by: 2}
  - adjust-track: {character: Emeric, track: xp, by: 2}
  - adjust-track: {character: Juniper, track: xp, by: 2}
  - close-session: {}
facts:
  - fact: Dr. Abernathy hires them to take serum to Perdition Wells, which is said to have plague.
    source: prose
    words: [serum, "get these|deliver|hire|by tomorrow sundown"]
  - fact: Linus, a company chemist, has stowed away because the company wants him dead.
    source: prose
    words: ["Linus|chemist", "stowed away|stowaway|trying to kill"]
  - fact: There is no plague. The mine has poisoned the wells.
    source: events
    words: [arsenic, "wells|no plague"]
  - fact: Emeric trades his father's watch for the makings of an antidote.
    source: prose
    words: [watch, "antidote|barrels"]
  - fact: Rook refuses to sell Linus to Captain Strake.
    source: prose
    words: ["Linus|chemist", "not selling|refus|turns down"]
  - fact: Rook destroys the Brass Hound.
    source: events
    words: [Hound, "to pieces|heaves it|destroy"]
  - fact: Pops, the engineer, is shot dead.
    source: prose
    words: ["Pops|engineer", "he's dead|\\bdie[sd]\\b|killed|up on the hill"]
  - fact: The trestle is destroyed, which cuts the town off.
    source: prose
    words: ["trestle|Perdition Wells", "burns through|now cut off|blowing up|destroy"]
  - fact: Dr. Purcell admits that he covered up the poisoning.
    source: prose
    words: ["Purcell|doctor", "admits|confess|paid to call"]
  - fact: The antidote saves most of the town, and Emeric's sister Clara.
    source: prose
    words: [antidote, "pulls every|\\bsave|\\bcure[sd]"]
  - fact: Juniper turns the locomotive into a still for clean water.
    source: prose
    words: ["locomotive|Dolores", "a still|clean water"]
  - fact: They will take Linus to testify at Fort Amity.
    source: prose
    words: [Linus, "testify|Fort Amity"]
  - fact: The company puts a bounty on them.
    source: prose
    words: ["bounty"]
