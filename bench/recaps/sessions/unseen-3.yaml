title: The Light on Gannock Rock
voice: Markdown, past tense. One player writes letters home, one keeps an official log and one tells it as a yarn. The GM is measured and a little old-fashioned.
rules: [dungeon-world]
markup: markdown
players: [Farah, Joss, Lena]
steps:
  - create-character: {name: Ottoline, player: Farah, description: An apprentice lens-grinder., stats: {int: 2, dex: 1, wis: 1, str: -1}, gear: [{name: Grinding kit}]}
  - create-character: {name: Prewitt, player: Joss, description: An inspector of lights., stats: {wis: 2, cha: 1, int: 1, dex: -1}, gear: [{name: Warrant of office}]}
  - create-character: {name: Murdo, player: Lena, description: A boatman., stats: {str: 2, con: 1, dex: 1, int: -1}, gear: [{name: Gaff}]}
  - add-region: {name: Port Ellery, description: A herring town with a new customs house.}
  - add-region: {name: Gannock Rock, description: "A lighthouse on a reef, nine miles out."}
  - as: wreckers
    add-lore: {region: Gannock Rock, kind: secret, text: Harbourmaster Teague has the light put out on chosen nights and takes the salvage from the wrecks.}
  - add-clock: {region: Gannock Rock, name: The Packet Nears, size: 4, consequence: The mail packet reaches the reef.}
  - start-expedition: {party: [Ottoline, Prewitt, Murdo], location: Port Ellery, destination: Gannock Rock, name: The inspection}
  - open-session: {title: The Light on Gannock Rock, party: [Ottoline, Prewitt, Murdo]}
  - narrate:
      text: |
        The Board of Lights kept its Port Ellery office over a chandler's, and everything in it, including the Secretary, smelled faintly of tar. Miss Garland had been in the post for twenty-six years. She did not ask you to sit, the only other chair being occupied by a broken foghorn.

        She laid three black-edged cards on the blotter, as if dealing a hand. The *Merganser*, in September. The *Two Brothers*, in October. The *Anne Roe*, a week last Sunday, with her master's wife aboard.

        "Three ships have struck on Gannock reef this autumn, and the survivors all swear the light was dark," she said. "The keeper's returns say otherwise. They are beautifully written. I want you to go out to the Rock and learn why it fails, before the mail packet passes on Friday night with ninety souls."

        Below, somebody dropped a keg of nails, and she waited with closed eyes until the last of them had stopped rolling.
  - by: Farah
    play:
      line: |
        say: Dear Mama,

        You are not to be alarmed, but I have been given a real commission, with a per diem. Mr. Voysey was to have gone, only he has his chest again, so it is me and the second-best grinding kit. I have packed both flannels. I have *not* packed the tonic, because it ate through the cork.

        My superior is a Mr. Prewitt, who looks like a heron that has had some bad news. He asked me my age and wrote it down, and then looked at it, and asked again. Our boatman is called Murdo and I have understood about one word of his in four, but they seem to be kind ones.

        Please tell Cecily she may not have my room.

        ((Going to do all of these as letters, shout if it gets old.))
  - by: Joss
    play:
      line: |
        say: Wednesday. Wind SW, fresh. Glass 29.6 and falling.

        0900, received instructions. 0930, drew stores: biscuit, lamp wick, one bottle of brandy (medicinal), one ditto (reserve). The apprentice is seventeen. I have sent a memorandum about this.

        1100, called at the customs house as a courtesy. Harbourmaster Teague received me in a room with a Turkey carpet and a pianoforte, on a salary which I happen to know. He was most affable. He considers the wrecks a matter of drink, and advised against the crossing at this season, twice. He pressed on us the loan of his own pilot, a man named Skerritt, and I saw no civil way to decline.

        1300, luncheon. Mutton, indifferent.
  - by: Lena
    play:
      faces: [3, 4]
      line: |
        roll defy danger +str: Now I've crossed to the Gannock in all weathers, and once in a coffin, which is a story for another night, and I'll tell you I never liked a sea less than that one. Greasy, it was. It had the look of a dog that's been at something.

        The lassie was sick in a very tidy way and the Inspector sat bolt upright with his watch in his hand, timing the waves, God help us. And there's your man Skerritt up in the bow, calling left a bit, left a bit, when any child in Ellery knows that left a bit is the Hen and Chickens. I let him call. Then I saw the weed lift, not an oar's length off, and I threw my whole weight on the tiller.
  - narrate:
      text: |
        It was very nearly enough. The *Kittiwake* slid by the Hen with a sound like a long breath, and the smallest of the Chickens opened her from stem to thwart.

        You came ashore on the landing steps waist deep, handing the stores from one to another, while the biscuit floated off toward Norway. Skerritt, who had somehow contrived to stay dry above the knee, said that it was a great pity and that the rocks had moved. Behind you the mast leaned over by degrees and went under. The boat was lost, and there would be no way off the Rock until somebody came for you.

        Overhead the tower went up a hundred and ten feet into the dusk. It was lighting-up time, and punctually, with a small clearing of its throat, the lamp lit.
  - travel: {region: Gannock Rock}
  - by: Farah
    play:
      line: |
        say: Dear Mama,

        We have arrived, and I have had a bathe.

        There are two hundred and six stairs. I counted them to keep from thinking about my stockings. The kitchen is round, the beds are curved to fit the wall, so that one must sleep like a prawn, and everything is scrubbed quite white. There was a pot of soup on the range and one bowl on the table. We called and called.

        At last I heard a sneeze from the oil store, and I looked behind the tanks, and there was a little girl of about eleven, holding a boathook at me. Her name is Isbet and she is the keeper's daughter. She has ink on her fingers and has not had her hair brushed since, I should say, the summer. I gave her my barley sugar and she smelled it first.
  - by: Joss
    play:
      faces: [5, 4]
      line: |
        roll discern realities: 1900. Inspected the station. Brasswork, excellent. Wicks, excellent. Oil, correct to the gill. I have been inspecting lights for nineteen years and have never been unable to find fault before, and I do not care for it.

        The child states that her father is resting. Asked where, she states that he is resting somewhere else. His oilskins are on the peg. His razor has a spider in it.

        2000, took the station journal to the kitchen table, and went through it from January with a glass.

        OOC: 11, but I only really want the one. What happened here recently?
  - by: Joss
    play: {line: "ask 1"}
  - play:
      line: |
        answer: The hand is the same all the way through, a fine sloping Board of Lights copperplate. But from the ninth of August the downstrokes are lighter, and the lines have been ruled first in pencil and rubbed out with bread. On the twentieth, *barometer* acquires a second *m*.

        You looked up, and she was standing in the door in her nightgown, watching you get to it.

        It came out in a flat little voice, with no tears. Her father had fallen from the gallery in August and been killed, and Isbet had kept the light alone ever since, for fear of the orphanage. She had put him under the stones by the rain tank, and read the service, leaving out the hard parts. She had never missed a night. She said that twice.
  - by: Lena
    play:
      line: |
        say: Well, there wasn't a word out of any of us. I went and did something to the range that didn't need doing.

        Eleven years old, and those oil cans four stone apiece. I'd a brother couldn't be trusted with a candle at forty. So I sat down on the floor, to be nearer her size, and I said, never a night, pet? And she says never. And I said, and would you know, if you'd dropped off, like? And she goes red to the ears and says there was three nights she slept right through and woke with a head like a bucket, and the lamp cold. And what had you for your supper those nights, says I. Cake, says she. The nice pilot brings it, with the stores.

        I looked round for the nice pilot, and his chair was empty.
  - tick-clock: {clock: The Packet Nears}
  - narrate:
      text: |
        From a long way above you came a noise that none of you had heard before, and that Ottoline had had nightmares about since the first week of her indentures. It was rather musical. It went on for some time, as the pieces found their way down the stairs.

        By the time you reached the lantern room the wind was blowing through it. Skerritt had taken a sledgehammer to the great lens, and a third of it lay in splinters on the floor. The flame still burned, but it went nowhere; it might have been a cottage window.

        He stood on the far side of the pedestal, breathing through his mouth, with glass in his whiskers. "Nothing personal," he said. "You'd only to drown this afternoon, and there'd have been no need for damage."
  - by: Lena
    as: fight
    play:
      faces: [4, 3]
      line: |
        roll hack and slash: I'm a peaceable man. Ask anybody that's still speaking to me. But I had that boat from my mother.

        It's a poor place for a fight, a lantern room, it's like having one inside a chandelier. Round he went and round I went after him, crunch, crunch, with our shadows going out over the sea the size of churches. He'd the weight of the hammer and I'd the reach. I waited till he had it well back over his shoulder, and then I went in low with the gaff and hooked the ankle from under him.
  - play:
      line: |
        harm #$fight dealt 7 taken 5: The hammer was already on its way, and it arrived. Murdo felt his collarbone go like a stick of rock.

        But Skerritt went over backward, and his head met the edge of the pedestal, which had been cast in Birmingham to last for three hundred years. He lay among the prisms and snored. You trussed him in signal halyard and locked him in the coal hole, Isbet supplying the knots.

        In his coat were a twist of brown powder, eleven sovereigns, and a pocket-book done up in oilcloth.
  - gain-condition: {character: Murdo, condition: Broken collarbone, stat: str, modifier: -1}
  - by: Joss
    play:
      faces: [5, 5]
      line: |
        roll parley: Thursday. Wind SW, strong. Glass 29.2.

        0600, issued brandy (medicinal) to the boatman. 0700, examined the pocket-book, which is in a cipher that would not detain a curate. Dates, ships, cargoes, and against each a sum divided in the ratio of nine to one.

        0800, interviewed the prisoner through the door of the coal hole. I pointed out that the tide enters that compartment at springs, that it is now springs, and that I am a slow writer. I further observed that a man who takes one part in ten is seldom hanged if he can produce the man who takes nine. I then sat on a bucket and sharpened my pencil.
  - narrate:
      text: |
        He held out until the water reached the second step, and then there was no stopping him. Prewitt wore down two pencils.

        It had begun with a real accident, years ago, and a beach covered in claret. After that it had seemed a pity to leave such things to chance. The old keeper had been approached, and had said that he would write to the Board; and Skerritt wished it put down that he had only meant to frighten him, up there on the gallery. So the keeper had not fallen at all, but had been pushed by Skerritt. The child had been a godsend. One did not even have to bribe her.

        He signed at the foot of each page. The packet, he added, was carrying the garrison's pay, and the gentleman would be out on Friday with two luggers to collect it.
  - open-secret: {event: $wreckers}
  - by: Joss
    gain-gear: {character: Prewitt, name: Skerritt's signed confession}
  - by: Farah
    play:
      line: |
        say: Dear Mama,

        I have been sorting glass for eleven hours and have it laid out on all the beds. It is no use. One can cement a crack, but the whole of the seaward bull's-eye is simply sugar. Mr. Voysey would take four months over a new one, and I have until tomorrow night.

        Isbet was on the stairs during the interview. We none of us thought. She has not said anything, but she has polished the same doorknob since dinner, and I went and polished the other side of it for a while.

        Mama, do you remember how Grandmama used to do her lace by a candle, with the globe of water in front? I keep thinking of it. I expect it is only that I am tired.
  - tick-clock: {clock: The Packet Nears}
  - by: Lena
    play:
      line: |
        say: I was no use to man nor beast that day, with my arm tied up in a flag. The letter Q, the Inspector tells me, meaning my vessel is healthy. So I was put to minding the wean, or she was put to minding me.

        We sat out by the rain tank, in the lee. She'd made a decent job of the cairn. I told her about the time I was swallowed, and she said that wasn't true, and I said no, and she said go on anyway. And by and by she asks is it right they cut your hair off at the orphanage. I've a house, you know. It's not much, it's mostly nets. I heard myself telling her there was a bed in it, and that she could come and live with me as long as she liked.

        She said she'd think about it. Quite right too.
  - by: Farah
    play:
      faces: [6, 3]
      line: |
        roll defy danger +int: Dear Mama,

        Forgive the writing, I have nine fingers in rag. It *was* the lace globe! The station has a great glass carboy for the battery acid, as round as a pudding, and I have spent the night taking the ripples off it with rouge and the heel of my hand. Rainwater was too feeble. Lamp oil was too yellow. I am afraid that what answered in the end was Mr. Prewitt's reserve of brandy, let down with gin that we found in the prisoner's boot.

        It looks perfectly dreadful, like something at a fair. At four o'clock I hoisted the carboy into the gap in the lens and lashed it there with my stay-laces. Do not tell Mr. Voysey.
  - narrate:
      text: |
        At dusk Isbet put the taper to the wick, and you all stood back. For a moment there was only a sort of amber sulk. Then Ottoline moved the thing a quarter of an inch, and a beam the colour of marmalade went out across six miles of sea.

        The makeshift lens worked, but it could not bear the clockwork's shaking, and someone would have to turn the light by hand all night. The carriage weighed two tons and floated on quicksilver. It wanted one revolution in every forty seconds, or the packet would take it for Ellery pierhead and steer accordingly.

        On its third time round, the beam passed over two brown sails, close in, and a boat already pulling for the steps.
  - tick-clock: {clock: The Packet Nears}
  - by: Joss
    play:
      faces: [2, 3]
      line: |
        roll defy danger +cha: Friday. Wind W, gale. Have not looked at the glass.

        2110, twelve men landed, with Mr. Teague in a sealskin cap. The tower door is of oak but opens inward. The apprentice and the child are at the carriage and the boatman has one arm. It appears to be a matter for the Inspectorate.

        I have put on my best collar. I have left this log and the other paper with Miss Ottoline. I propose to go out, have the door barred behind me, and read those persons the whole of the Lights and Beacons Act, which with the schedules takes about fifty minutes.

        OOC: 6. Oh dear. Well, he had a good innings.
  - narrate:
      text: |
        They listened to the preamble out of sheer astonishment. Some of them took off their hats. He had a carrying voice, and he had reached Section Nine, *Penalties*, and one or two at the back were beginning to look toward the boat, when the Harbourmaster sighed and felt in his pocket.

        Teague shot Prewitt in the stomach at four paces. The Inspector sat down against the door, found his place again with his finger, and went on.

        It was that which did it. They were fishermen, most of them, who had told themselves that it was only picking things up off a beach. Not one of them would step over him to get at the door. Teague was still screaming at them when a string of lights came out of the rain to the northward, checked, and swung slowly away. The packet had seen the beam and cleared the reef with all aboard.
  - remove-clock: {clock: The Packet Nears}
  - by: Lena
    play:
      line: |
        say: I had the bar off that door before the smoke cleared, and I'll not tell you what I called them, there's ladies present. I knew every one. I'd been at their christenings. Dougal Rae, I said, does your mother know you're out?

        And big Dougal looks at me, and he looks down at the Inspector, and he turns round and takes the pistol off Teague like you'd take a spoon off a baby. The rest was quick enough. Teague's own men tied him up and threw him in the coal hole beside his pilot, and I'm told the two of them had plenty to say.

        We carried Mr. Prewitt in by the range. There was no weight in him at all. It was all collar.
  - by: Joss
    play:
      line: |
        say: Saturday. Wind moderating.

        0300. Dictated. The light was exhibited from sunset without interruption. Character irregular, colour unauthorised. I find no fault.

        I am empowered under Section Four to fill a vacancy in an emergency, and the Act, which I have lately had occasion to review, says nothing about age. I have appointed Isbet Principal Keeper of Gannock Rock, with her father's pay from August. She will require an assistant. I understand that the boatman is without a boat.

        The memorandum concerning the apprentice is withdrawn.

        0410. Should like to see the
  - set-status: {character: Prewitt, status: dead}
  - by: Farah
    play:
      line: |
        say: Dear Mama,

        I am quite well. Mr. Prewitt is not. I will tell you when I come, I cannot put it in a letter.

        We went round and round until sunrise, Isbet and I, because nobody liked to come up and tell us to stop. They have made him a place beside her father. I put the pencil in with him, and then worried all the way home that it wanted sharpening.

        Murdo is staying on the Rock as Isbet's assistant, so it is he who has gone to live with her after all. He says he has had worse captains. I came back in one of the luggers, sitting on the Harbourmaster's hatch, with the papers inside my bodice.
  - travel: {region: Port Ellery}
  - narrate:
      text: |
        Miss Garland read the log to the end, and turned over the page in case there was more. Then she moved the foghorn off the chair, and Ottoline sat down.

        The constables had been through the customs house by then, and the pianoforte was standing in the street. It was the pocket-book that the Secretary kept returning to. The sailing dates of the packet were confidential, she remarked, and so was the pay chest; yet here they were, a fortnight early, in the Board's own private numbering. Somebody at the Board's head office in the capital had been selling Teague the schedules.

        "There is a coach on Monday," she said. "I believe they have some lenses there that want looking at."

        ((End of chapter. Joss, I'm so sorry, and that was magnificent. Have a think about who you'd like to play next.))
  - close-session: {}
facts:
  - fact: Miss Garland sends them to learn why the Gannock light fails, before the mail packet passes.
    source: prose
    words: ["Rock|Gannock|light", "learn why|find out why|light was dark"]
  - fact: Their boat is wrecked, which strands them on the Rock.
    source: prose
    words: ["boat|Kittiwake", "was lost|wrecked|\\bsank|no way off|stem to thwart"]
  - fact: The keeper is dead, and his young daughter Isbet has kept the light alone.
    source: prose
    words: ["Isbet|daughter", "kept the light|keeping the light"]
  - fact: Skerritt, the pilot, smashes the lens.
    source: prose
    words: ["Skerritt|pilot", "\\blens", "sledgehammer|smash|splinters|shatter"]
  - fact: Skerritt is beaten and locked up.
    source: prose
    words: ["Skerritt|pilot|prisoner", "trussed|locked him|captur|knocked out|his head met"]
  - fact: Murdo's collarbone is broken.
    source: events
    words: [Murdo, collarbone]
  - fact: Skerritt killed the keeper.
    source: prose
    words: [Skerritt, "keeper|father", "pushed|murder"]
  - fact: Harbourmaster Teague is behind the wrecks.
    source: events
    words: ["Teague|Harbourmaster", "salvage|light put out|behind the wrecks"]
  - fact: Ottoline mends the light with a makeshift lens.
    source: prose
    words: ["\\blens", "carboy|makeshift"]
  - fact: The packet clears the reef.
    source: prose
    words: [packet, "cleared the reef|\\bsafe|saved"]
  - fact: Prewitt dies, shot by Teague.
    source: events
    words: ["Prewitt died|Teague shot Prewitt"]
  - fact: Teague's own men take him prisoner.
    source: prose
    words: ["Teague|Harbourmaster", "tied him|arrest|takes the pistol"]
  - fact: Isbet is made keeper.
    source: prose
    words: [Isbet, "appointed|Principal Keeper"]
  - fact: Someone at the Board's head office sold Teague the schedules.
    source: prose
    words: ["Board|head office", "selling|\\bsold\\b"]
