title: The Duke Is Resting
voice: Talk and bargaining in plain text, with single quotation marks. One player writes in the first person and the past tense, the others in the third, and the GM says “you”.
rules: [west-marches]
players: [Ana, Bo, Cy, Di]
steps:
  - create-character: {name: Isaude, player: Ana, playbook: mapmaker}
  - create-character: {name: Brannock, player: Bo, playbook: oathsmith}
  - create-character: {name: Wick, player: Cy, playbook: hollowed}
  - add-region: {name: Withy End, description: "Two hundred souls, a mill, and a harvest that rotted in the field."}
  - add-region: {name: Ombrey, description: "A small duchy with a large granary, at the last bridge before the wilds."}
  - as: secret
    add-lore: {region: Ombrey, kind: secret, text: "Duke Aldous died at Candlemas. His sister Lady Maud keeps him in the ice house and signs his name."}
  - add-clock: {region: Ombrey, name: The Factor’s Patience, size: 4, filled: 1, consequence: "The Tallow League has closed the river to every boat from Ombrey."}
  - start-expedition: {party: [Isaude, Brannock, Wick], destination: Ombrey, location: Withy End, name: The embassy}
  - open-session: {title: The Duke Is Resting}
  - travel: {region: Ombrey}
  - narrate:
      text: |
        You have been kept waiting in the Blue Anteroom for two days, and have come to know it well. There is a tapestry of a boar hunt, in which the boar appears to be the only one who has been told what is happening. There is a clock. There is a fire, laid but not lit, and a footman of much the same description.

        Your errand is simple enough. Withy End has food until midwinter and not a day beyond, and you have been sent to beg three hundred sacks of barley from Duke Aldous. You have forty crowns to offer, and the town’s good name.

        On the third afternoon the inner door opens, and it is not the Duke. It is a tall woman of sixty in grey wool, with ink on her cuff and a ring of keys that would anchor a boat.

        ‘I am Lady Maud,’ she says. ‘My brother is resting. He has read your petition with great interest, and he is so sorry.’

        She has not sat down, and it is clear that she does not mean you to.
  - by: Ana
    play:
      line: |
        say: I had prepared a speech. I had been preparing it since the ford, and it had a part about our grandfathers which I could not get through without a catch in my voice. It is very hard to deliver such a thing to somebody who has already given the answer.

        I ought to explain that I was not the town’s first choice. The miller had a leg, and the priest had once been rude to a bishop, and it was felt that as I had been to a good many places I must know how to behave in them. I had on my mother’s black silk. It had been let out for her and taken in for me, and had no confidence in either of us.

        ‘Sorry in what sense, my lady?’ I said.

        ‘In the usual sense.’

        ‘Only we passed the granary on the way up. They have had to put props against the walls.’

        ‘It has been a good year.’

        ‘Not everywhere.’

        ‘No,’ she said, and to do her justice she looked at me while she said it. I have been refused by a number of great people, in the way of business, and as a rule they address the top of one’s head. ‘No, I know it has not. How many children have you there?’

        ‘Sixty-one.’

        I saw her do the sum. I should have liked her less if she had been slower at it. I asked whether we might not have five minutes with the Duke himself, and watched her hand close on the keys.
  - narrate:
      text: |
        ‘Quite impossible. The doctors are firm.’

        ‘They are, aren’t they?’ says somebody behind you. ‘I have never known such firm doctors. One would so like to meet them.’

        He has come in without troubling the footman: a small, rosy, comfortable man in a sable collar, eating a pear with a knife. Lady Maud introduces him as one might identify a rash. This is Master Quillon, Factor of the Tallow League.

        ‘You are the people from the marsh! How dreadful for you. But I am afraid her ladyship can’t give you the barley, you know, because it is mine. Or as good as. The Duke owes the League nine thousand crowns, and the whole granary is pledged against it. It falls due on Friday.’ He removes a pip. ‘Unless His Grace cares to renew for a year, which he may do simply by telling me so. In person. It is such a little thing, and I have been here since August.’

        ‘You will all stay to dinner,’ says Lady Maud, like a judge.
  - by: Bo
    play:
      line: |
        say: Brannock waited until they had been shown to their rooms, and had looked behind the curtains, and had tried the bed and got up again hastily because of the noise it made.

        He did not care for castles. He could never be in one without pricing the hinges, and the hinges here had been good once and had not seen oil since the spring. It was the same all along the corridor. Everything that a woman could do from a desk had been done beautifully, and everything that wanted a man to wander past and say ‘What’s that squeak?’ had been let go.

        ‘I don’t like him,’ he said.

        ‘You aren’t meant to,’ said Isaude.

        ‘I don’t like her either, but I’d lend her a ladder.’ He began the long business of getting into his other shirt. ‘It makes no sense, though. Nine thousand crowns, and all the man has to do is put his head round a door and say “next year”. I’ve had the lung fever, I’ve had a horse fall on me. There was never a day I couldn’t have said “next year” to a creditor. It’s practically the last thing to go.’

        He emerged from the collar, red and thoughtful.

        ‘Has anybody got the letter they sent us? The one with his name on? I’d like to know what sort of ill he is.’

        (OOC: Ana, that’s a hint, you have the Insight and I have a hammer.)
  - by: Ana
    play:
      faces: [5, 4]
      line: |
        roll notice something unusual: I had it in my map case, together with the safe-conduct he had sent my father twenty years before, which I kept because the back was good for sketching.

        ‘Bring the candle,’ I said. ‘Not so near. It is the only one they’ve given us.’

        People suppose that a mapmaker’s trade is in knowing where things are. It is really in copying, and one gets to know the look of a copied line as a shepherd knows a lame ewe, from the other side of the valley and without being able to say how. A man signing his own name is thinking about his lunch. He never does it the same way twice.

        It was a civil letter, as such things go. It regretted the weather, and hoped that we should not put ourselves to the trouble of a journey. I remembered thinking when it came that it was remarkably well expressed for a man who was said to have once got lost in his own maze for a weekend.

        ‘Well?’ said Brannock.

        ‘Hush.’

        ‘You’ve gone a funny colour.’

        I laid the new signature over the old one and held them both up to the flame.
  - by: Ana
    play: {line: ask 2}
  - answer:
      text: |
        Made, and very nicely. The two match to a hair, down to a place where the old pen spluttered. The Duke’s signature has been forged, by tracing, and the ink is the same rather unusual violet that you noticed on Lady Maud’s cuff.
  - by: Ana
    play: {line: ask 3}
  - answer:
      text: |
        To Master Quillon, about nine thousand crowns. To you it is worth whatever you have the stomach to ask for it. They hang people for this in Ombrey, even people with keys.
  - narrate:
      text: |
        Dinner is laid for six in a room meant for ninety. At the head of the table stands an empty chair, before which each course is solemnly set down, left for a few minutes, and carried away upstairs.

        You have clear soup, a pike, and a shape. Lady Maud talks steadily about drainage. On her left sits the Duke’s heir, Lord Perrin, who is nine years old and has been told not to kick the table; he will be of age, he informs you, in eleven years and two months, and is then going to have a bear.

        ‘And if anything should happen to dear Papa before that,’ says Quillon, ‘which heaven forbid, why, the League would be your guardian. It is in the bond. Should you like to come and live in a counting-house?’

        ‘No,’ says Lord Perrin.

        ‘One grows fond of it.’

        There is a knocking at the outer gate. The footman returns to say that it is a religious person, very wet, who will not go away.

        [OOC: Di, that’s your cue. Welcome aboard!]
  - create-character: {name: Sister Amabel, player: Di, playbook: pilgrim, description: "Has been walking for six years and has opinions about all of it."}
  - change-party: {join: [Sister Amabel], text: Sister Amabel comes in out of the rain.}
  - by: Di
    play:
      line: |
        say: The religious person had followed him in. She was about five feet high and as broad as a bee skep, and she stood on the parquet making a small lake.

        ‘Don’t get up,’ said Sister Amabel, to a room in which nobody had stirred. ‘Is that pike? I shan’t have any, I’m under a vow. Well, the tail. Which of you are the Withy End people? I thought so, you’ve the look. I came through there on Monday and I said I’d bring word, since I was going this way, or at any rate since I wasn’t going any other.’

        She sat down in the nearest empty chair. It was the Duke’s. There was a silence, which she used for buttering a roll.

        ‘Nineteen miles,’ she went on, ‘and the last four uphill, and a man at the lodge who asked if I was expected. I said, young man, we are none of us expected, that’s the whole point of the parable. What a big room. Do you have to shout? And who’s this, with the pear? No, don’t tell me, it’ll come.’

        ‘It’s not good, my dears, and I shan’t wrap it up. The rats have been in the tithe barn. You thought you had until midwinter, but Withy End has food for only twelve days more.’

        OOC: Hello all! First go at play-by-post, so do shout if I tread on anything.
  - by: Cy
    as: shadow
    play:
      faces: [4, 4]
      line: |
        roll send the shadow: Nobody had spoken to Wick since the soup. People seldom did; their eyes slid off him, as off a coat on a peg, and he had found that it was possible to live quite comfortably in the gap.

        He had been watching the Duke’s dinner. It went out by the left-hand door, under a cover, and he could hear the footman’s shoes for some way. Fourteen steps along. Then a pause, about as long as it takes to eat a slice of pike standing up. Then the shoes went on, and they did not go upstairs at all.

        ‘Are you quite well, young man?’ said the nun. ‘You look like something left out for the birds.’

        ‘Yes, thank you,’ said Wick. ‘I’ve dropped my napkin.’

        Under the table it was all knees and darkness. He found the loose thread at his left heel, and drew it out, and then the right. ‘Go and find the Duke,’ he whispered to his shadow, ‘and don’t stop to play.’
  - by: Cy
    play: {line: ask 2}
  - answer:
      text: |
        It is gone until the cheese, and when it comes back it is so cold that your feet ache. It has been through the ducal bedchamber, where there is a bolster in a nightcap. It has been down the back stairs and across the kitchen garden. The light never reaches the ice house, it says, and there is an old gentleman in there, between the salmon and the sorbets, with pennies on his eyes. Someone has been bringing him fresh flowers.
  - open-secret: {event: $secret}
  - narrate:
      text: |
        Afterwards, as you are looking for the stairs, Master Quillon happens to be in the passage.

        ‘I wonder if I might be vulgar,’ he says. ‘It saves so much time. You have noticed something; I saw that poor boy come up from under the table. Now, I have noticed it too, but I am an interested party, and the magistrate is her ladyship’s cousin. What I need is a respectable stranger who will stand up and say it.’

        He takes Isaude’s arm, confidingly.

        ‘On Friday the granary will be mine, and I am not a hard man. What was it, three hundred? Say five. Five hundred sacks, carried to your door in League barges, for one sworn statement that the Duke is dead. You wouldn’t even be telling a lie. I so rarely get the chance to offer that.’

        And Lady Maud?

        ‘Oh, I should think they would use a silk rope. Do sleep on it.’
  - by: Bo
    play:
      line: |
        say: ‘Well, somebody’s got to say it,’ said Brannock, when the door was shut, ‘so I will. We should take it.’

        Nobody answered.

        ‘It’s true, isn’t it? He is dead. She did forge it. We weren’t sent here to have nice feelings, we were sent for barley, and there’s a man offering nearly twice what we came for and carriage paid. Twelve days! It’s five by the road with carts, if the road’s there. My sister’s youngest was eating candle ends when we left.’

        He had taken off one boot, and he stood holding it. There was a hole in the sole that he had stopped with a piece of the parish notices. He had walked on that for five days, thinking all the way how it would be to come back down the street on top of a loaded cart, and what he would say, which was to have been nothing much.

        ‘And the little boy?’ said Sister Amabel.

        ‘Will have three meals a day in a counting-house. I’m sorry about the bear.’ He sat down on the bed, which screamed. ‘I’m not saying I’d enjoy it. I’m saying I’ve sixty-one on one side and one on the other, and I never had much schooling but I can do that.’

        He looked round at them all, quite fiercely.

        ‘Go on, then. Talk me out of it. I wish to God you would.’
  - by: Ana
    play:
      faces: [3, 3]
      line: |
        roll read the lay of the land: I could not, and it made me cross. I said I was going to look for a book.

        What I looked for was the muniment room, which in houses of that date is always over the gate, and never locked, since no one can imagine wanting to go in. The League’s bond was on the table with a paperweight on it. Somebody had been reading it night after night; the corners were as soft as flannel.

        The house was very still. I passed a number of Dukes on the stairs, all with the same chin, and I remember feeling that they knew what I was and had had people like me ducked. What troubled me was not that Brannock was wrong. It was that I had thought of it a good ten minutes before he did, and had waited for him to be the one to say so.

        I am no lawyer. But a contract is only a map of what two people are afraid of, and I thought that if I went over it slowly, as one does a bog, I might find where the path was. It took until two in the morning. There were forty-four clauses, and I read every one of them aloud to a stuffed owl.
  - by: Ana
    play: {line: ask 6}
  - answer:
      text: |
        Clause twenty-six. The renewal must be ‘spoken by the Duke’s own voice, in the Factor’s hearing, and answer made to such question as shall satisfy him’. You read it three times. The bond requires only the Duke’s voice: it nowhere says that he must be seen, or for that matter that he must be alive.

        ‘I had got as far as that myself,’ says Lady Maud from the doorway. ‘I tried the gardener, but he could not do the r’s.’
  - by: Ana
    play:
      line: |
        say: She was in a dressing gown, with her hair in a plait, and she had brought the poker. I do not think she had any plan for it.

        ‘When?’ I said.

        ‘Candlemas. In the middle of a sentence. It was about gutters.’ She sat down on a deed box. ‘I only meant to keep it quiet until the lambing was over. And then there was the hay. You have no idea how much better the place runs.’

        ‘Quillon has offered us five hundred sacks.’

        ‘Then you had better take them. I should.’

        ‘I dare say. But suppose I could get you the voice, my lady? Not the gardener. The real one.’

        She looked at me for a long time. ‘What would it cost?’

        I had meant to say three hundred. I have often wondered what came over me. I told her that our price was four hundred sacks now, and a hundred every autumn for ten years.
  - narrate:
      text: |
        ‘Three hundred and fifty, and five years.’

        You say nothing. You have, after all, the owl to look at.

        ‘Oh, very well. Four hundred, and seven years, and you may have the barges; it is two days by water. But I have conditions of my own. You will be walking out of here with my neck in your pocket, Miss Fenn, and I have not slept since February as it is. Your smith will swear, on iron, for all of you, that nobody shall ever learn from you how my brother died or when. And one of you stays.’

        Stays?

        ‘Until Perrin is of age. If your friend can really do what you say, I shall want the Duke again next year, shan’t I? And the year after. He would have a room, and be called the Librarian.’

        She puts down the poker and holds out her hand. So that is the bargain: Lady Maud will give four hundred sacks for the Duke’s voice, your silence, and Wick.
  - by: Cy
    play:
      line: |
        say: They woke Wick to ask him, which he thought was nice of them.

        ‘It’s eleven years,’ said Isaude. ‘I haven’t said yes. I want you to understand that I haven’t, and that if you don’t care for it we shall go to Quillon and I’ll never mention it again.’

        ‘Would it be the same room? Every night?’

        ‘I suppose so.’

        ‘With a door?’

        ‘Wick, you mustn’t do it for a door.’

        But he was not sure that she had ever properly considered doors, having always had one. At Withy End he slept in the mill, and people were very kind, and crossed their fingers behind their backs when they gave him things. It was a long while since anybody had wanted him for what was the matter with him.

        He looked at the three of them, standing round the bed with the candle. Brannock was studying the ceiling. The nun had her lips pressed together as though something might get out. It came to him slowly that they were all unhappy, and that it was on his account, and he would have liked to make it last a little longer, only it did not seem fair.

        ‘I don’t mind,’ he said. ‘I should like to be a Librarian. Does one have to read them?’

        ((For the record I’m happy with this! I’ve had an idea for a new character for ages.))
  - by: Bo
    play:
      faces: [2, 4]
      line: |
        roll swear on iron: They did it in the stable yard before it was light, on the mounting block, with a horseshoe.

        It was bitterly cold. A row of carriage horses had put their heads out to watch, and Sister Amabel was going along them like a general. Properly there ought to have been a forge, and a night’s fasting, and an apprentice to say the responses; but his old master had always held that the trimmings were for the customer, and had once married two people with a spoon.

        ‘I still say the other was the sensible thing,’ said Brannock.

        ‘So you have mentioned,’ said Lady Maud.

        ‘I just want it remembered that I said it.’ He turned the shoe over until he found the side that was listening. He had been lying awake with his sum, and it had come out the same every time, sixty-one against one; only he kept seeing the woman carrying flowers across the kitchen garden in the dark, and there seemed to be no column to put that in. ‘Stand back a bit, ma’am. It spits.’

        He spat on his own hands, to be even with it. Then he swore, for the four of them, to keep the Duke’s death secret as long as they lived, and brought the hammer down.
  - by: Bo
    play: {line: choose 3}
  - tick-clock: {clock: The Factor’s Patience, by: 1, text: "Across the yard, a bedroom window is softly closed."}
  - by: Di
    play:
      line: |
        say: Sister Amabel took it upon herself to give Master Quillon his answer, on the ground that she was the only one who would enjoy it. She found him at breakfast.

        ‘They’re much obliged,’ she said, ‘and they won’t. Are you going to eat that kidney?’

        ‘May I ask why not?’

        ‘Oh, scruples, I expect. They’re young.’

        ‘And you, Sister? Your order has a roof, I suppose? Roofs are such an expense.’

        ‘We had one,’ said Sister Amabel. ‘We borrowed for it, as a matter of fact, from some people in the candle trade. That’s why I do so much walking.’ She smiled at him with great sweetness. ‘You wouldn’t remember. You had more hair. You stood in our chapel with a little book, and asked Mother Prioress what she thought the bell would fetch.’

        He had the grace to put down his fork.

        ‘So that’s no to your five hundred sacks,’ she said, and took the kidney. ‘And His Grace is feeling better, and will see you at noon.’
  - by: Cy
    as: lodger
    play:
      faces: [3, 4]
      line: |
        roll room to let: The ice house was shaped like the inside of an egg. Lady Maud came as far as the door and said that she would wait there, as she had something in her eye.

        The Duke was a long, mild, untidy man, and looked as though he had been put down for a moment by somebody who meant to come back. The rest of him was up near the roof, worrying. Wick could feel it going round and round like a bluebottle.

        Wick had had a number of lodgers, one way and another. There had been a ford, which was restless, and a gibbet, which had turned out to be rather sweet. But he had never had anybody with a title, and he had washed his neck.

        ‘Excuse me, sir,’ he said. ‘I don’t know if you’d care to come in out of the cold. It isn’t much. There’s nobody else there at present.’

        The worrying stopped.

        ‘It’s only that your sister’s in a bit of trouble. And you never finished what you were saying.’

        He undid the top button of his coat, which was not necessary but seemed polite, and let the Duke’s ghost in.
  - narrate:
      text: |
        ‘— and the downpipes too, while we’re about it,’ says Wick, in a rich, slow, elderly voice with no r’s in it whatever. In the doorway Lady Maud makes a sound as if she had been trodden on.

        By noon you have him in the state bed with the curtains drawn and the shutters closed. The doctors, it is explained, forbid light. Quillon is given a stool. He has brought a notary, and he is not eating anything, and you find that you preferred it when he was.

        ‘So happy to hear of Your Grace’s recovery. You wish to renew? Just so. Then there is only my one question.’ He leans forward. ‘On the night you signed, when we were alone, you told me why you wanted the money. What did you say?’

        Lady Maud has gone perfectly white. She has been through every paper in the house, and she has never been able to find out where it went.
  - by: Cy
    play:
      line: |
        spend 1: It was like being a house with somebody walking about upstairs. Wick went to the foot of the stairs, so to speak, and called up. ‘Sir? He wants to know what you lost it on.’
  - answer:
      text: |
        There is a long pause behind the curtains.

        ‘It was for Maudie,’ says the Duke. ‘She was to have married that fellow with the ships, you know, and she stopped at home to look after me instead. Thirty years. I thought I’d buy her one. A ship. I thought she might like to go somewhere.’ The bed creaks. ‘It sank, of course. I never liked to say. I wenew, Quillon, damn you, I wenew for a year.’

        The notary looks at the Factor. The Factor, very slightly, nods, and the notary writes it down. The loan is renewed and the granary is safe.

        Then Quillon gets up from his stool, quite quietly, takes three steps, and reaches for the bed curtain.
  - request-roll: {character: Brannock, move: push through danger, dangers: "If that curtain opens you all hang. But a Factor’s person is sacred, and to lay a hand on him is to lay it on the League."}
  - by: Bo
    as: wrist
    play:
      faces: [2, 3]
      line: |
        roll push through danger with oath: The horseshoe in Brannock’s pocket had gone as hot as a coal.

        He was never afterwards able to claim that he had not had time to think. He had plenty. He thought about the law of embassies, which had been explained to him twice on the road. He thought that Isaude would have had something clever to say, and that she was on the wrong side of the bed. He noticed that the little man’s nails were beautifully kept, and that two of them were already in the velvet.

        ‘The doctors,’ he said, ‘are very firm.’

        He had only meant to hold it. But he had been thirty years at the anvil, and he had been wanting to do something to somebody since Tuesday. He took hold of Quillon’s wrist, and it broke.

        The notary had stopped writing. Somewhere down in the garden a boy was calling a dog, over and over, on two notes, and behind the velvet Wick or the Duke or both of them had left off breathing.
  - by: Bo
    play: {line: choose 2}
  - narrate:
      roll: $wrist
      text: |
        The curtain stays shut.

        Quillon does not cry out. He looks at his hand, and then, with real gratitude, at Brannock.

        ‘Thank you,’ he says. ‘Do you know, I had nothing at all? I heard every word in the stable yard, and I couldn’t have proved one of them, not after that performance. I should have had to go home and say that I had been beaten by a bolster.’ The notary is making a sling out of the sable collar. ‘But an assault upon a Factor, before a witness! That needs no magistrate. I can do that all by myself.’

        At the door he turns and bows to the bed.

        ‘Until next year, Your Grace. I hope your friends are fond of walking.’

        Within the hour a rider has gone down to the boom at Tallow Reach, and from the terrace you can watch the great chain come up dripping out of the water.
  - tick-clock: {clock: The Factor’s Patience, by: 2}
  - by: Ana
    play:
      faces: [6, 4]
      line: |
        roll draw it first: So we had four hundred sacks of barley, and eight barges to put it in, and nowhere for them to go. By road it would have wanted sixty carts. Ombrey possessed nine.

        ‘Say it,’ said Brannock.

        ‘I wasn’t going to say anything.’

        ‘I’d rather you did.’

        ‘Hold this corner down, then, and be sorry quietly.’

        I had the county sheet spread out on the sundial. North of the river, between the castle and our own mill stream, there was a patch about the size of my palm on which my father had written ‘Fen?’ and no one had ever gone to see. I had been saving it. One gets perhaps three or four such places in a working life, and I had always thought that I should like to put a mountain in mine.

        Nobody had been very nice at luncheon. Lady Maud had asked Brannock whether he would like his bread cut up for him or whether he would prefer to break it, and he had gone and stood for an hour in the shrubbery. I had spent the time with the head carter, a man who could say ‘Ah’ in a way that took the heart out of one like a stone from a plum.

        I mixed the ink rather thick. Then I drew a canal from Ombrey to Withy End, twelve feet wide, with a towpath.
  - add-lore: {region: Ombrey, kind: route, to: Withy End, name: Fenn’s Cut, text: "A canal that has evidently been there for two hundred years."}
  - by: Di
    play:
      line: |
        say: ‘Well, I call that showing off,’ said Sister Amabel. ‘Has it got ducks?’
  - narrate:
      text: |
        It has ducks.

        The loading takes all night, and Lady Maud checks every sack against a list. When the last is aboard she gives Isaude a paper promising a hundred more each autumn for seven years. It is signed in violet ink, and for once with her own name.

        ‘I shall have to feed a duchy with no river trade,’ she says, ‘so I can’t say that I am glad you came. But he talked until four this morning. We had not had a conversation in years.’ She looks at the water. ‘A ship. The idiot. I am sick on the moat.’

        Wick is on the landing stage in a black gown much too long for him, with a key of his own on a string. Lord Perrin is explaining to him about the bear.

        The barges reach Withy End on the ninth day of the twelve, and the town is fed.
  - by: Cy
    play:
      line: |
        say: Wick waved until they had gone round the bend, and for a little while after, in case they could still see the top of his arm.

        ‘Nice people,’ said the Duke, inside. ‘Who were they?’

        ‘Friends of mine,’ said Wick. He had not had occasion to say it before, and he tried it over once or twice more on the way up through the garden.

        The room was on the second floor, and looked out on the gutters, which did need doing. There was a bed, a chair, and two thousand books. He went in and shut the door. Then he opened it, and went out, and came in and shut it again. Wick stayed behind at Ombrey, as Librarian, and on the whole he thought he had had the best of the bargain.
  - change-party: {leave: [Wick]}
  - set-status: {character: Wick, status: retired, text: "He stays at Ombrey as its Librarian, and as the Duke’s voice."}
  - end-expedition: {text: Home by water.}
  - close-session: {}
facts:
  - fact: The party has come to beg barley for Withy End, which is running out of food.
    source: prose
    words: ["Withy End", "barley|food|grain", "beg|ask|sent|seek|petition|starv"]
  - fact: The granary is pledged to Quillon's Tallow League unless the Duke renews his debt in person.
    source: prose
    words: ["League|Quillon", "granary|barley", "owes|debt|pledged|loan"]
  - fact: Sister Amabel arrives and joins the party.
    source: events
    words: [Amabel, "join|arriv|comes? in|came in|enter"]
  - fact: The Duke is dead, and Lady Maud has been hiding it and signing his name.
    source: events
    words: [Duke, "died|dead|death", Maud]
  - fact: Quillon offers five hundred sacks for a statement that the Duke is dead, and they refuse.
    source: prose
    words: ["five hundred|500|Quillon’s offer", "no to|refus|turn(s|ed)? down|reject|declin"]
  - fact: Lady Maud agrees to give four hundred sacks in return for the Duke's voice and their silence.
    source: prose
    words: [Maud, "four hundred|400", "sacks|barley"]
  - fact: Brannock swears that they will keep the Duke's death secret.
    source: prose
    words: [Brannock, "sw[oe]a?r|oath", "secret|silence"]
  - fact: With the Duke's ghost speaking through Wick, the loan is renewed.
    source: prose
    words: ["loan|debt|bond", "renewed|renews"]
  - fact: Brannock breaks Quillon's wrist.
    source: prose
    words: [Brannock, "Quillon|Factor", "wrist|assault"]
  - fact: The Tallow League closes the river to Ombrey.
    source: events
    words: [League, river, "clos|block|chain"]
  - fact: Isaude draws a canal, by which the barley reaches Withy End.
    source: events
    words: ["canal|Fenn’s Cut", "Withy End"]
  - fact: Wick stays behind at Ombrey for good.
    source: events
    words: ["Wick.{0,40}(stay|retire|remain)"]
