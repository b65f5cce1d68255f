title: Both Banks of the Ammer
voice: Markdown, past tense, with much dialogue. One player writes banter, one is slow and plain, and one muses.
rules: [hope-and-shadow]
markup: markdown
players: [Ines, Rafe, Yuki]
steps:
  - create-character: {name: Lisandre, player: Ines, playbook: duellist}
  - create-character: {name: Odo, player: Rafe, playbook: warden}
  - create-character: {name: Teasel, player: Yuki, playbook: lamplighter}
  - add-region: {name: Twyford Staithe, description: "A river town in two halves, with one bridge."}
  - add-region: {name: Garrowside, description: "The north bank: ferries, tar and chapel."}
  - add-region: {name: Pask Wharf, description: "The south bank: barges, warehouses and brass."}
  - add-region: {name: Osier Ait, description: A willow island below the weir., hidden: true}
  - add-lore: {region: Twyford Staithe, kind: fact, text: The Garrows and the Pasks have been at feud since a wedding boat sank thirty years ago.}
  - as: arson
    add-lore: {region: Twyford Staithe, kind: secret, text: "Notary Sill burned the Garrow ferry. The Canal Company pays him to keep the feud alive, so that the town will forfeit its charter."}
  - add-clock: {region: Twyford Staithe, name: Blood on the Bridge, size: 4, consequence: The two houses go to open war.}
  - start-expedition: {party: [Lisandre, Odo, Teasel], location: Twyford Staithe, name: The bridge watch}
  - open-session: {title: Both Banks of the Ammer, party: [Lisandre, Odo, Teasel]}

  - narrate:
      text: |
        The *Patient Anne* burned to the waterline a little after two in the morning, and at breakfast the smell was still in the bread. She had been the Garrows' best ferry. By eight, everybody on the north bank knew that the Pasks had done it, and everybody on the south bank knew that the Garrows had done it themselves, out of spite.

        Bailie Thrupp received the three of you in the toll house, which stood at the exact middle of the bridge and had a chalk line across the floor.

        "Sit anywhere," she said. "No, not all on one side, people can see in. You know the Assize judge comes on Friday?"

        "It has been in the calendar some time," said Notary Sill, from the corner, blotting something.

        "And you know what he told us last year. One more killing between those two houses and the town forfeits its charter. Tolls, market, river rights, everything, sold to the highest bidder." She rubbed her eyes. "So find out who burned that ferry, and keep everybody alive until Friday. I don't ask for friendly."

        *OOC: It's Wednesday morning. This one is mostly talk, so feel free to put small words in the mouths of my NPCs.*
  - by: Ines
    play:
      line: |
        say: "Everybody?" said Lisandre. "Or is there an allowance for breakage?"

        "Everybody."

        "Only I've met them."

        She had put her boots up on the fender, one on either side of the chalk, in a spirit of impartiality. She had come to Twyford Staithe two years ago to change coaches, had been offered a post by each family within the hour, and had joined the bridge watch because it seemed the surest way to disappoint both.

        "Remind me what it's about. I'm told every week and it slides off."

        "A wedding boat," said the Bailie. "Thirty years ago. It sank."

        "Was anyone drowned?"

        "No. It was in four feet of water. But somebody laughed."

        "Ah," said Lisandre, with real respect. "No, there's no coming back from that."
  - by: Rafe
    play:
      line: |
        say: Odo stayed standing. The chairs in the toll house were not made for him and he had already paid for one.

        "Was anybody aboard?" he asked.

        "The cat."

        "Is the cat all right?"

        "The cat is fine, Odo."

        He nodded. He had been born on the bridge, in the third house from the north end, and he had carried both sides home drunk. He did not think that they were bad people. He thought they had not had enough else to do in the winters.

        "I'll go and see Mother Garrow," he said. "She'll want to shout at somebody. Better it's done early."

        (Short one from me, we're lambing. I'm reading everything, just at odd hours.)
  - travel: {region: Garrowside}
  - narrate:
      text: |
        The ribs of the *Anne* stuck up out of the shallows, still ticking. Some forty Garrows stood about on the slip in tarred hats, and in the midst of them, on a kitchen chair that had been carried down for the purpose, sat Bethia Garrow, eighty years old and about the size of a heron.

        "You've come to tell me to be calm," she said.

        "No, Mother," said Odo.

        "Good. Show them, Corm."

        Her eldest grandson, a long, sore-looking man with a boathook, opened his fist. There was a brass button in it, stamped with the Pask otter.

        "On the slip," he said. "And there's worse. Our Linnet's bed wasn't slept in. They've burned our boat and they've carried off my sister, and if she isn't home by tomorrow's dusk I'll go over that bridge with every man we have."

        Above the slip, on its iron post, the landing lamp was still burning in the daylight. Nobody had thought to put it out.
  - tick-clock: {clock: Blood on the Bridge, text: Corm Garrow has named his hour.}
  - by: Yuki
    play:
      faces: [12, 6]
      line: |
        roll question the flame: Teasel had lit that lamp herself, at ten past six the evening before, and she felt about it as one does about a child left at a party. She borrowed a fish box to stand on.

        People supposed that flames must enjoy a fire. It wasn't so, in her experience. A lamp flame was a small, regular, indoor sort of person, and it no more wished to see a ferry go up than a clerk wishes to see a riot. This one had shrunk down to a blue bead and was holding on to the wick with both hands.

        "What's she doing?" said Corm.

        "Taking a statement," said Lisandre. "Hats off, please."

        Teasel opened the pane and made a little room of her fingers. "I know," she murmured. "I know, it was very big. Nobody thinks it was anything to do with you. Only you were the one who was awake."
  - by: Yuki
    as: passed
    play: {line: "ask 1"}
  - by: Yuki
    as: afraid
    play: {line: "ask 2"}
  - answer:
      question: $passed
      text: |
        Flames are no good at faces. *A girl, at midnight,* it said, *by herself, with a bundle. She was singing. She took a skiff downstream.* So Linnet had not been carried off at all, but had left of her own accord. *Then later a dry man, who walked round the puddles. He put down a button, and looked at it, and moved it to where it would show.*
  - answer:
      question: $afraid
      text: |
        *The little one he carried. It had been lit from a green candle, and it smelled of sealing wax, and it had never been out of doors before.*
  - by: Ines
    play:
      line: |
        say: "Do we tell them?" said Lisandre, when they were out of earshot. "About the singing?"

        "On the word of a lamp?" said Odo. "They're chapel."

        "It's a very truthful lamp," said Teasel.

        "I'm sure it is, dear, but it won't kiss the book."

        They crossed by way of the fish market, where there were two of everything: two eel stalls, two pie men, two blind fiddlers, each playing slightly faster than the other. Lisandre bought a pie from both, as she was obliged to, and gave them to Odo, as he was obliged to expect.

        "Do you know what I had for breakfast before I came here? *One* of things. I had a figure."

        "Which is better?" Teasel asked him. "I've always wondered."

        Odo looked round to see who was near. "Same woman makes them," he said.
  - travel: {region: Pask Wharf}
  - narrate:
      text: |
        Alderman Jerrold Pask had you shown up to the counting room, where he was eating a chop at the window so as to have a view of the wreck.

        "I didn't do it," he said, "and I should like to send something to whoever did. Is that one of our buttons? We order them by the gross. I believe there are ducks on this river that have our buttons."

        There were a great many otters in the room, in brass, plaster and needlework. There was also a second place laid at the table, with a second chop on it, cold. Down in the yard, the bargemen were being issued with new pick handles, and were signing for them.

        "Stocktaking," said the Alderman. "Was there anything else? I've Sill coming at eleven about a lease, and he charges from when he leaves his door."
  - by: Ines
    play:
      faces: [7, 4]
      line: |
        roll test +charisma: "Whose is the chop?" said Lisandre.

        "Mine. I have two."

        "With two napkins."

        "I am a vigorous eater."

        "Alderman, I was brought up in a house where people were always not being mentioned, and I know what it does to the table linen." She sat down in the empty place, moved the salt an inch and lowered her voice. "I don't care about the boat. I've been on it, it was a horrible boat. But you've been at that window since dawn, and it isn't the wreck you keep looking at, it's the towpath. Now, you can tell me, and I shall be flippant and discreet. Or you can tell Odo, who will be *kind*."

        They both looked at Odo, who had taken off his helmet and was already beginning to look sorry.

        "Dear God," said the Alderman.
  - narrate:
      text: |
        He put down his fork.

        "It's Emmerich," he said. "My youngest. He's been missing since last night. He's not a practical boy, he plays the oboe. I thought that the Garrows had him, for the boat, and then I thought, but he went *before* the boat, and I've not been able to get any further than that."

        "Did he take anything?" asked Teasel.

        "His good shirt. A ham. His mother's ring, out of my stud box." He looked from one of you to another. "Why are you all making that face? He's been perfectly happy. He's taken up basketwork, he rows down to Osier Ait for willow three times a week."

        "Has he made many baskets?" said Lisandre.

        There was a long pause.

        "No," said the Alderman slowly.
  - reveal-region: {region: Osier Ait}
  - by: Rafe
    play:
      faces: [9, 17]
      line: |
        roll test +strength: They waited for dark so as not to be followed, and took the watch boat. Odo rowed. The river was high and brown and had bits of other towns in it.

        "There's a lock," said Lisandre. "I only mention it. People speak well of it."

        "Lock-keeper's a Pask. His wife's a Garrow's cousin."

        "So we're going over the weir."

        "There's a smooth bit."

        "How wide is the smooth bit?"

        Odo thought about it. "About a boat," he said.

        He had done it once when he was fourteen, for a bet, and had been a good deal lighter. He lined up the chapel spire with the tannery chimney, told Teasel to sit on the floor, and pulled.
  - narrate:
      text: |
        It was very nearly a boat wide. You came down right side up, with a bang that put the herons off their nests, but the halberd had been lying along the thwarts and it kept going. Odo's halberd sank in the weir pool, in twenty feet of water.

        On the Ait there was a withy-cutter's hut with a light in it. The door was opened by a young man holding an oboe like a club. Behind him a young woman was holding a mallet like a mallet.

        "We're not coming back," said Linnet Garrow.

        "We're married," said Emmerich Pask. "Since this morning. The hermit did it."

        "He's a real priest, we asked to see the paper."

        Linnet and Emmerich had eloped, and had been planning it since the autumn. They knew nothing about any fire. When you told them, Linnet sat down on the ham.
  - lose-gear: {character: Odo, item: Halberd, text: Sunk in the weir pool.}
  - travel: {region: Osier Ait}
  - by: Yuki
    play:
      line: |
        say: Teasel saw to their rushlight, which was being kept in a draught, and let the others do the congratulating. She was never sure what to say to the happy. They seemed to be getting on so well without it.

        It was a nice hut. Somebody had swept it, and somebody else had put marsh marigolds in a boot. She thought about how many evenings she had gone up one bank and down the other with her pole, and seen a light in a north attic and a light in a south attic, each going out and coming on again in a fidgety way, and had put it down to bad wicks. She had even left a note.

        "Who knew?" she asked. "That it would be last night, I mean. It's only that it was such a good night to burn a boat, if you wanted it to be taken personally."

        "Nobody," said Linnet.

        "Nobody at all," said Emmerich. "Well, one has to get a licence."

        *(I have a theory and I've written it on a sticky note so that I can be smug later.)*
  - narrate:
      text: |
        "Mr Sill was awfully good about it," Emmerich went on. "He didn't even charge. He said Tuesday would be best, because of the moon, and that we should lie low until Saturday and on no account write home."

        He fetched the licence out of the oboe case to show you. It was beautifully engrossed. It was sealed at the foot with a great blob of green wax.

        "He does all our papers," said Linnet.

        "He does all *ours*," said Emmerich.

        "He was ever so sympathetic when our nets were cut. He was the one who told Gran who'd done it."

        "He told Father who let the rats into the—" said Emmerich, and stopped.

        Outside, it had come on to rain. The river was getting up, and there would be no rowing back against it before the next afternoon.
  - tick-clock: {clock: Blood on the Bridge, text: A night and a morning lost to the flood.}
  - by: Ines
    play:
      line: |
        say: "A dry man who walks round puddles," said Lisandre. "I've had *sherry* with him. I told him things about my aunt."

        "It isn't proof," said Odo.

        "It's green."

        "Lots of things are green."

        "Then we'll burgle him. Teasel and I will, I mean, you can't, you'd wipe your feet. You go and stand on the bridge and be large." She rounded on the bride and groom. "And you two are coming home to be looked at."

        "They'll kill him," said Linnet.

        "They'll kill each other if you don't, and there are more of them."

        Linnet looked at her husband, who had gone the colour of lard but was nodding. "After dinner, then," she said. "I've never had a dinner of my own before. I want to have had one."

        *OOC: Yuki, show us the sticky note, you coward.*
  - by: Rafe
    play:
      line: |
        say: There was not room for five in the hut, so Odo sat outside under the boat. After a time Emmerich came and sat under it too.

        "Are you married, Sergeant?"

        "No."

        "Oh. I was going to ask what one does."

        Odo listened to the rain on the planks. "My father used to warm her side of the bed," he said. "Then he'd move over."

        "Is that all?"

        "He did it for forty-four years."

        Emmerich thought about that. He asked whether he ought to write it down, and Odo said he expected it would stay in. A moorhen came along the bank, looked at the two of them, and went round. Later on the boy played something on the oboe, quietly, and it was not as bad as Odo had been led to believe.

        (Nothing to roll, I just liked the lad. Carry on when ready.)
  - travel: {region: Twyford Staithe}
  - by: Yuki
    play:
      faces: [8, 3]
      line: |
        roll test +intelligence: *(It says "the cat". I don't want to talk about it.)*

        Nobody ever asks a lamplighter why she is up a ladder. Teasel went in at the notary's first-floor window a little before sunset on Thursday, came downstairs and opened the door to Lisandre, who was rather put out, having brought a chisel.

        It was the tidiest room that she had ever been in. The Garrow boxes were along the north wall and the Pask boxes along the south, and it struck her that he had built himself a little model of the town, with his own chair for the river. She wondered if he was lonely. It must be a strange thing to be the only person whom everybody trusts.

        "We're looking for something hidden," said Lisandre, prodding the panelling.

        "I don't think he'd hide it," Teasel said. "I think he'd file it." She tried under F for Ferry, and A for Arson, and then stood a moment, and tried under Income.
  - narrate:
      text: |
        It was a slim grey account book, and it went back six years. *To cutting nets, 2 crowns. To rats, 1 crown 4. To lamp oil and one button.* Each quarter was receipted by the same client.

        The book proved that Notary Sill had burned the ferry, and that the Meridian Canal Company was paying him to keep the feud going. Pinned inside the cover was the Company's bid for the town's charter, already drawn up, and dated Saturday.

        You were still reading when the chapel bell began on the north bank, and the wharf bell answered it. The window had turned orange. It was dusk.

        Odo, you had left the newlyweds in the toll house with the Bailie, hunting for her spectacles and a dry shirt. You were alone on the crown of the bridge with no halberd. There were sixty torches at one end and about seventy at the other, and they had both started to walk.
  - open-secret: {event: $arson}
  - gain-gear: {character: Teasel, name: Sill's account book}
  - tick-clock: {clock: Blood on the Bridge, text: Both houses are on the bridge.}
  - by: Rafe
    play:
      faces: [10, 7]
      line: |
        roll last stand: Odo lifted the toll gate off its hinges. It was as wide as the roadway, which was the idea of it. He held it crossways and stood in the middle.

        "Bridge is shut," he said.

        "Stand aside, Odo," somebody called. "We've no quarrel with you."

        "That's good, Wat. How's your mother's leg?"

        "...Better."

        "I'm glad. Is that Perrin Pask behind me? Perrin, I pulled you out of the lock when you were six. I didn't do it for this."

        They came on anyway, because the ones at the back could not hear. He got the gate against the Garrows and his shoulders against the Pasks and set his feet. He went on saying their names. He knew all of them, and it is hard to hit a man while he is asking after your family.

        (Twins at 4am, both up and sucking. Odo and I are feeling about the same.)
  - by: Rafe
    play: {line: "choose 2"}
  - narrate:
      text: |
        The gate bent like a bow. Then someone let a pick handle drop, and someone else said that he had only come to watch, and the weight went off on both sides. Odo had held the bridge alone against both mobs, and not a blow had been struck.

        Except that Corm Garrow had climbed up on the parapet, and was running along it with the boathook, past the end of the gate, straight for the Alderman.

        "Where is she?" he was shouting. "What have you done with her?"

        Lisandre, you had just arrived, with a stitch. You could get up there in front of him. The coping was a foot wide and wet, and I'd remind you that if he dies, or you do, that's the charter.
  - by: Ines
    play:
      faces: [6, 15]
      line: |
        roll attack: "Good evening," said Lisandre, stepping up. "Your sister is perfectly well and has a ham."

        "Liar!"

        "Often, but would I make up the ham?"

        He swung. She went under it, and felt the whole black river lean in to see. It was a wretched way to fight: nine feet of ash and iron against a man's reach and a bit, and every answer that she had been taught ended with him dead. She had never before noticed how much of her education was of that kind.

        "I'm going to go for your hand," she told him. "The right one. I'm telling you so that you won't do anything sudden with your neck."

        "I'll have you in the river!"

        "Very likely. Hand," said Lisandre, and lunged.
  - enter-harm:
      character: Lisandre
      taken: 5
      text: |
        It was a lovely stroke, across the knuckles, and it disarmed him. But the boathook was already coming round when he let go of it. The hook caught Lisandre under the ribs and laid her side open, and she sat down on the parapet and then slid off it, luckily on the side with the road.

        Corm stared at the blood. "I didn't," he said. "I never meant—"

        "Is she dead?" called somebody at the back, and a dry voice, somewhere near the toll house, said, "I'm afraid that it looks very like it. Somebody should send for the judge."
  - gain-condition: {character: Lisandre, condition: Gashed side}
  - by: Rafe
    play:
      line: |
        use flask of daybreak for Lisandre: Odo put the gate down on some Pasks and knelt.

        "Don't talk," he said.

        "I have some last words ready. I've had them for years."

        "Save them."

        He got the flask out from inside his shirt. He had filled it on a morning in June, on the water meadows, the day after his father's funeral, when he had been surprised to find that it was beautiful out. He had never been sure what he was keeping it for. He held her head up and gave her a swallow, and for a moment there was dew on the cobbles and everybody on the bridge heard a blackbird.

        "She's not dead," he said loudly. "Nobody's dead. Teasel, read them the book."
  - by: Yuki
    play:
      faces: [11, 16]
      line: |
        roll test +charisma: Teasel had chosen her trade because it could be done without addressing anyone. She climbed the lamp post by the toll house, since that was where she felt most like herself, hooked an elbow over the bar, and opened Sill's account book under the light.

        "Speak up!" said Bethia Garrow, who had been brought along in her chair.

        "*Ninth of April,*" said Teasel. "*To cutting Garrow nets, two crowns.*"

        She read the whole six years aloud to both families. She didn't put any expression in. It was odd to hear the crowd go quiet in patches, as each person came to the thing that they had been angriest about, and learned what it had cost; and it was mostly so little. A man who had not spoken to his oldest friend since the affair of the dog found that it had been ninepence.

        "And Linnet's in the toll house," she finished. "She's married. That one's not in here, they did that themselves."
  - narrate:
      text: |
        The door opened, and the two of them came out hand in hand. Nobody so much as cheered or swore. A hundred and thirty people were turning slowly round, looking for a notary.

        That is your complication, I'm afraid. He had left at about the rats. Sill had slipped down the toll house stairs and escaped downriver in the watch boat, and when the Bailie ran to her strongbox she found it open. He had taken the town charter with him.

        "He had a key," she said faintly. "He was the only one that both sides would let have a key."

        "Well, Jerrold," said Bethia Garrow.

        "Well, Bethia."

        "It seems we've been robbed."

        "It seems we've been *cheap*," said the Alderman.

        "It was still you that laughed."

        "You had a lily pad on your head. I have never loved anybody so much in my life. I didn't know what else to do."
  - by: Ines
    play:
      line: |
        say: "It was *their* wedding?" said Lisandre, from the ground. "She's eighty!"

        "She was fifty," said Odo. "He was thirty-five. It was talked about."

        "Two years I've lived here. Two years of people explaining about mooring rights. Why does nobody ever lead with the interesting part?"

        "Lie still."

        "I shan't. Corm, stop weeping on me, it's salt. If anybody asks, I fell on your boathook while admiring the view, and I shall say so to the judge on oath. I won't have you hanged or charged, it would spoil the best parry I never made." She shut her eyes. "You can pay for the shirt. You'll find that's worse."

        *OOC: I actually yelled on the train. How long have you been sitting on that?*
  - narrate:
      text: |
        *OOC: Since the chalk line.*

        It was settled in the toll house, at midnight, over the rest of the ham. Bethia Garrow and Jerrold Pask signed a truce and recognised the marriage, and the Pasks undertook to find the timber for a new ferry. It took three hours, since there was nobody to draw it up, and the Bailie had to be stopped from sending for Sill.

        The judge came on Friday, in the wet, with a cold in his head. He counted the inhabitants and seemed disappointed. He read the grey book twice.

        "No killing," he said. "Very well. I shall just endorse the charter and be off."

        Nobody moved.

        "I see," said the judge, when it had been explained. "A charter, madam, is a piece of skin. Whoever lays it before me holds the town. I sit at Meridian Basin in ten days, and if you have not recovered the charter by then, Twyford Staithe goes to the Company."
  - remove-clock: {clock: Blood on the Bridge, text: The houses have made peace.}
  - add-lore: {region: Twyford Staithe, kind: fact, text: "The Garrows and the Pasks have signed a truce, and Linnet and Emmerich's marriage stands."}
  - add-clock: {region: Twyford Staithe, name: The Assize at Meridian Basin, size: 10, consequence: "Without its charter, the town goes to the Canal Company."}
  - by: Ines
    play:
      line: |
        say: Lisandre received the news in bed, where she had been put by two surgeons, one from each bank. They had begun stitching at opposite ends and had met in the middle with a certain coldness.

        "A piece of *skin*," she said. "I've given a good deal more than that, and nobody offered me a town."

        "You're to lie flat for a fortnight," said the Bailie.

        "One can lie flat in a boat. It's practically what they're for."

        "I can't pay you any extra."

        "You don't pay me now. You give me a voucher for eels." She reached for the grapes, of which there were two bunches, and winced. "Don't look so moved, Thrupp, I'm not fond of the place. It's damp and it has no theatre. I merely haven't finished disliking it, and I won't have it sold while I'm in the middle."
  - by: Rafe
    play:
      line: |
        say: Odo hung the gate back on its hinges. It did not shut properly any more, and he found he didn't mind.

        There was a boat waiting at the steps on Saturday morning. It was a Pask hull with a Garrow crew, and they were already arguing about how to coil a rope. Corm was at the tiller with his hand tied up.

        "He's got two days' start," Corm said.

        "He's in my boat," said Odo. "It pulls to the left."

        He handed Lisandre down, and then her cushions. The three of them were going downriver after Sill and the charter, and he had never been further than the weir. He had brought sandwiches for a week and he hoped that the world was not much bigger than that.
  - by: Yuki
    play:
      line: |
        say: Teasel was late, because she had been showing Emmerich how to do the lamps. He had a good wrist, from the oboe, but he would talk to them as though they were deaf.

        She had stopped at the notary's on the way. The green candle was still on the desk, and she had stood looking at it for some time, and in the end had lit it from her own and put it in the window, where it could see the street. It had not asked to be taken out that night. Hardly anybody does ask, she thought; they are just carried somewhere and tipped.

        "All aboard who's coming," said Lisandre. "Is that the cat?"

        "It hasn't got a ferry now."

        "You still think that it knows something."

        "I think it's been very quiet," said Teasel.

        *(Thank you all, that was lovely. Rafe, we require lamb photos in the OOC thread.)*
  - adjust-track: {character: Lisandre, track: xp, by: 3}
  - adjust-track: {character: Odo, track: xp, by: 3}
  - adjust-track: {character: Teasel, track: xp, by: 3}
  - close-session: {}
facts:
  - fact: The Garrows' ferry has been burned, and the Bailie sets the party to find out who did it and keep the peace until Friday.
    source: prose
    words: ["ferry|Patient Anne", "find (out )?who|investigat|burned to the waterline|(was|been) (burned|burnt|set)|discover who"]
  - fact: One more killing between the Garrows and the Pasks will cost the town its charter.
    source: prose
    words: ["charter", "(one more|another|any) (killing|death|murder)|if (anyone|anybody) (dies|is killed)"]
  - fact: Corm Garrow thinks that the Pasks have taken his sister Linnet, and threatens to cross the bridge in force at dusk on Thursday.
    source: prose
    words: ["Corm|Linnet|sister", "carried off my|every man we have|threat|ultimatum|(accus|blam)\\w* the Pasks|named his hour"]
  - fact: Linnet Garrow and Emmerich Pask have eloped and are married.
    source: prose
    words: ["Linnet|Emmerich", "elope|married|\\bwed(ded)?\\b|marriage"]
  - fact: Odo loses his halberd going over the weir.
    source: events
    words: ["halberd", "\\blos[et]|sank|sunk|overboard"]
  - fact: Notary Sill burned the ferry, and is paid by the Canal Company to keep the feud going.
    source: events
    words: ["\\bSill\\b|notary", "Company", "(burn|set fire|torch)\\w* .{0,20}ferry|pa(y|id)\\w* .{0,40}feud|feud .{0,40}pa(y|id)|in the pay"]
  - fact: Odo holds the bridge alone against both mobs.
    source: events
    words: ["Odo", "h[eo]lds? (the bridge|the line|off|back)|last stand|broke the enemy's nerve"]
  - fact: Lisandre disarms Corm and is badly wounded by his boathook.
    source: events
    words: ["Lisandre", "side open|gash|wounded|under the ribs|5 (harm|damage|HP)|disarm"]
  - fact: Teasel reads Sill's account book aloud and exposes him to both families.
    source: prose
    words: ["\\bread\\w* .{0,50}(aloud|to both|to the crowd)|reads? out|expos(ed|es)|unmask", "Teasel|Sill|book|both families"]
  - fact: Sill escapes downriver with the town charter.
    source: prose
    words: ["\\bSill\\b|notary|charter with him", "escap|\\bfled\\b|\\bflees\\b|g[oe]ts? away|(taken|took|stole|stolen|steals) the (town('s)? )?charter"]
  - fact: The heads of the two houses sign a truce.
    source: events
    words: ["Garrow|Pask|houses|families", "truce|ma[dk]e peace|reconcil|end\\w* (the|their) feud"]
  - fact: The party must recover the charter in ten days or the town goes to the Company, and they set off after Sill.
    source: prose
    words: ["charter", "ten days|10 days|recover|after Sill|pursu"]
