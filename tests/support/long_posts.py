"""Two posts of the length and kind that forums have, one in each markup."""

IN_BBCODE = """\
[quote="Orrin"]We could still turn back. Nobody at the ferry would think less of us.[/quote]
Mei does not answer. [i]Nineteen years,[/i] she thinks, and the water has not moved an inch up the \
posts. The dyke runs out ahead of them into the fog, one cart wide, and on either side the Reed \
Wardens stand on their poles like herons that have been told to wait.

[color=#ffff00]"You have my sister's bell,"[/color] she says. [color=#ffff00]"I have walked a long \
way to ask for it politely, and I would like that remembered."[/color]

The nearest of them tilts its mask. [color=navy]"The marsh keeps what it is given."[/color] Its \
voice is a wet rope dragged over wood. Behind it two more are sliding down, hand under hand, and \
she counts what she has left:
[list]
[*]a staff, split at the heel since the ferry
[*]Tal's lantern, with [b]one hour[/b] of oil
[*]the tide table from [url=https://example.org/tides]the harbour office[/url]
[/list]
It is not much. It was not much at Gannet Bridge either, and she had been younger and stupider \
then, with both knees still on her side. She sets the lantern down where Orrin can reach it, rolls \
her shoulder until it clicks, and lets her breath go out as Auntie Gu taught her, slowly, as if \
cooling soup. She knows the face under that mask: [spoiler]it is [b]Wen's[/b] husband[/spoiler].

[spoiler=What Mei remembers]He carried the bell up the chapel stair himself, and he wept.[/spoiler]

The fog thins for a moment, and she sees the pole flex as the Warden shifts its weight. That is \
all she needs. She takes three running steps along the edge of the dyke and drives the staff \
through the pole at the waterline.

[ooc]Sorry for the wait, it has been a long week. I can post again on Thursday.[/ooc]"""

IN_MARKDOWN = """\
> She drives the staff through the pole at the waterline.

The pole goes with a crack that the fog swallows whole. For a moment the Warden simply *stays \
there*, eight feet up, as though falling were a custom of some other country. Then the marsh takes \
it to the waist, and the mask comes off and floats.

The other two stop where they are. You had thought that they would rush you, and it is worse that \
they don't. One of them raises a hand, palm out, and from far down the dyke, where the chapel must \
be, something answers: **one low note**, felt in the teeth more than heard. The water shivers in \
rings around every post. The lantern's flame lies down flat, and points.

"Now you have woken her," the fallen one says. Without the mask his voice is only a man's, and \
tired. "We were not keeping you *out*."

---

From here you can see three ways on, and none of them is dry:

1. along the dyke, past the two who are still on their poles
2. down the eel steps, where a punt is tied, half full of rain
3. back to the ferry, which leaves at dusk ~~whether or not~~ only if you pay

Orrin, you are nearest to the man in the water, and you can see what Mei cannot: ||his hands are \
tied to the pole||. He makes no effort to climb out. The tide has turned while you were talking, \
and it is coming in over the flats as fast as a person walks, carrying straw, and feathers, and \
small drowned candles. The second note sounds, and the chapel door swings open by itself.

((No rush on this one. Tal's player is away until Monday.))"""
