"""The English words by which a recap tells a deed from the scenery around it."""

import re
from collections.abc import Iterable
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_ENDING = re.compile(r"(?:ing|ed|es|(?<![su])s)$")


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Each verb, then the forms of it that no rule gives.
_IRREGULAR = {
    form: forms.split("/")[0]
    for forms in _set("""
    awake/awoke/awoken beat/beaten become/became begin/began/begun bind/bound bite/bit/bitten
    bleed/bled blow/blew/blown break/broke/broken bring/brought build/built burn/burnt buy/bought
    catch/caught choose/chose/chosen come/came die/dies/died/dying dig/dug draw/drew/drawn
    drink/drank/drunk drive/drove/driven eat/ate/eaten fall/fell/fallen feed/fed fight/fought
    find/found flee/fled/flees fling/flung fly/flew/flown forbid/forbade/forbidden
    forgive/forgave/forgiven forsake/forsook/forsaken free/freed/frees freeze/froze/frozen get/got
    give/gave/given go/goes/went/gone hang/hung execute/hanged hide/hid/hidden hold/held
    keep/kept kneel/knelt
    lay/laid lead/led leap/leapt learn/learnt leave/left lie/lied/lying light/lit lose/lost
    make/made meet/met overthrow/overthrew/overthrown pay/paid ride/rode/ridden ring/rang/rung
    rise/rose/risen run/ran seek/sought sell/sold send/sent shoot/shot sink/sank/sunk
    slay/slew/slain spend/spent steal/stole/stolen strike/struck swear/swore/sworn sweep/swept
    swim/swam swing/swung take/took/taken teach/taught tear/tore/torn tell/told throw/threw/thrown
    tie/tied/ties undo/undid/undone wake/woke/woken win/won withdraw/withdrew/withdrawn
    write/wrote/written agree/agreed/agrees child/children man/men woman/women thief/thieves
    """)
    for form in forms.split("/")
}


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.replace("’", "'"))


def bare(word: str) -> str:
    """Without what follows an apostrophe: “Mei” for “Mei’s”, and “I” for “I’ll”."""
    return word.partition("'")[0]


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """What the forms of a word in lower case have in common."""
    word = bare(word)
    if word in _IRREGULAR:
        word = _IRREGULAR[word]
    elif len(word) > 3 and not word.endswith("eed"):
        short = _ENDING.sub("", word)
        word = short if len(short) > 2 else word
    if len(word) > 3 and word[-1] == word[-2]:
        return word[:-1]
    return word[:-1] + "i" if word[-1] == "y" else word.removesuffix("e") if len(word) > 3 else word


def _weighed(*classes: tuple[float, str]) -> dict[str, float]:
    return {stem(word): weight for weight, words in classes for word in words.split()}


# Verbs, by how much is usually different afterwards.
DEEDS = _weighed(
    (
        0.4,
        """
        answer ask call come get go hold keep lay make move put reach set show start stop tell turn
        work
        """,
    ),
    (
        1.2,
        """
        bar bite block blow bring build carry catch charge claim climb close cross dig drag draw
        drink drive drop eat empty enter fall feed fight fill fire fling follow force grab hand hang
        haul hit hurl jump kick knock land lead leap leave lie lift light load lower meet name open
        place plant pocket pour press pull push raise ride ring rip rise run send shove shut slip
        snap spend split strike sweep swim swing take tear throw tie tip toss trip wake wrench write
        """,
    ),
    (
        2.0,
        """
        accept admit adopt ambush appoint approve arrive awake bargain begin bind blame bless
        board breach break bribe burst buy cancel carve challenge chain cheat choose command
        confirm consent crack crush curse cut decide declare decline deliver demand deny depart
        disarm dismiss douse drain drug employ end engage entrust evacuate extinguish fail find
        finish forbid give grant heal hide hire ignite infect inherit injure invade join kindle
        launch learn lock lose mend nick offer order owe pay persuade pierce pledge plunge possess
        prove quit recognise recognize recover recruit release renew repair replace restore
        retreat return rob ruin seal seize sell settle sever shoot sign slash slit smash smuggle
        snatch stay summon swallow swap threaten topple trade trap trick unlock volunteer vote
        warn withdraw wound yield abort activate amputate awaken barricade blockade desert
        cede cleave confiscate conquer consume corrupt cripple crumble detonate disable
        disband dissolve divorce eject empower enlist enslave erase erupt evict extract foil
        forfeit hack hijack identify imbue implicate jettison liberate loot lure nominate
        override pawn plead plunder proclaim promote propose purge raid ram ransack ransom recant
        reclaim redeem relent reopen repay repel retake retrieve revive revoke rig rout scuttle
        smother subdue swindle testify transfer transform
        transmit uncover undo unleash unseal weld
        """,
    ),
    (
        3.0,
        """
        abandon abdicate abduct accuse acquit agree arrest assassinate attack banish become beg
        behead betray blackmail burn bury capsize capture collapse condemn confess convict cure
        decapitate defeat depose destroy devour die disappear discover drown elect escape execute
        exile explode expose flee flood forge forgive forsake free impale imprison kidnap kill maim
        marry massacre murder mutiny outlaw overthrow pardon perish poison promise refuse reject
        renounce rescue resign reunite reveal sabotage sacrifice save shatter sink slaughter slay
        spare stab starve steal strangle succumb surrender survive swear unmask vanish vow wed win
        wreck annihilate bequeath crash defect denounce disown excommunicate expel
        obliterate raze resurrect suffocate usurp vanquish
        """,
    ),
)
# Verbs of a body at ease, or of a mind at work.
GESTURES = frozenset(
    map(
        stem,
        _set("""
        blink breathe cough frown gaze glance grin hear hesitate laugh lean like listen look nod
        notice pause see shake shift shrug sigh sit smile sniff stand stare study wait walk watch
        wince seem need want try
        """),
    )
)
# How things now stand, or turn out to have stood.
STATES = _weighed(
    (
        1.0,
        """
        actually truth secret himself herself themselves finally forever instead alone unless
        father mother son daughter brother sister husband wife heir twin deal debt price reward
        ransom oath trial treaty truce war plague throat heart grave proof guilty innocent wanted
        """,
    ),
    (
        2.0,
        """
        alive dead death corpse safe missing traitor spy impostor imposter murderer killer culprit
        fake forgery prisoner hostage captive warrant bounty treason informer informant saboteur
        accomplice assassin bargain verdict
        """,
    ),
)
DEATHS = frozenset(map(stem, _set("die dead death kill slay murder perish corpse")))
TURNS = re.compile(
    r"\b(?:all along|turn(?:s|ed) out|(?:is|was|are|were) (?:now|over|gone|back|free|loose)"
    r"|(?:is|was|are|were) no (?:more|longer)|for good|in (?:exchange|return)|so that|in order to"
    r"|ha(?:s|ve|d) been \w+ing"
    r"|(?:it was|it is|it's) (?:i|me|he|she|him|her) who"
    r"|(?:g[eo]ts?|r[au]ns?|slip(?:s|ped)) (?:away|off)|turn(?:s|ed) down|g[ia]ves? (?:up|way)"
    r"|sets? (?:fire|sail)|on fire|through (?:the|his|her|its) (?:\S+ )?(?:heart|throat|skull))\b"
)
# Who someone really is.
KINSHIP = re.compile(
    r"\b(?:am|is|was|are|were|i'm|he's|she's) (?:really |actually )?(?:my|your|his|her|their|"
    r"(?:the )?\w+'s) (?:own |real |lost |\w+er )?(?:father|mother|son|daughter|child|brother"
    r"|sister|twin|husband|wife|heir|lover|killer|murderer|spy|agent|grand\w+)\b(?!')"
)
# What the party is there to do, which a chapter's first posts tend to say.
ERRANDS = frozenset(
    map(stem, _set("ask beg bring deliver errand escort find hire job mission must need offer"))
) | frozenset(map(stem, _set("order pay recover rescue reward send task want contract deal")))

DETERMINERS = _set("a an the this that these those my your his its our their no some every each of")
AUXILIARIES = _set("""
    am is are was were be been being has have had do does did just then now finally already also
    all both himself herself simply still
    """)
# After these a verb is only meant, wished or feared.
UNREAL = _set("to will would could might may should shall can must cannot if")
HEDGES = _set("""
    if would could might should perhaps maybe probably seem seems seemed almost nearly whether
    apparently presumably possibly try tries tried trying
    """)
THOUGHTS = _set("""
    think thinks thought thinking wonder wonders wondered remember remembers remembered feel feels
    felt hope hopes hoped wish wishes wished suppose supposes supposed consider considers
    considered recall recalls recalled know knows knew reckon guess expects expected
    """)
LIKENESS = re.compile(r"\b(?:like|as (?:if|though|one|\w+ as)|(?:sort|kind|size) of)\b")
NEGATIONS = _set("not no never nothing nobody none neither nor without")
# What follows one of these in a paragraph may not have happened.
FANCIES = re.compile(
    r"\b(?:dream\w*|daydream\w*|nightmares?|imagin\w+|fantasi[sz]\w+|visions?|pretend\w*"
    r"|pictur(?:es|ed|ing)|i picture|rumou?r\w*|legends?|gossip\w*|(?:story|tale) (?:goes|is|was)"
    r"|(?:they|people|some|folk|locals) (?:say|said|claim)|word (?:is|has it)|it is said"
    r"|criers?|headlines?|official (?:story|version|line)"
    r"|according to|claim(?:s|ed) (?:that|to)|insist(?:s|ed)"
    r"|(?:the|my|her|his|our|their) plan|in (?:my|his|her) (?:head|mind)"
    r"|what if|suppose (?:i|we|he|she|they))\b"
)
# And what comes before one of these did not.
RETRACTIONS = re.compile(
    r"(?:at least,? (?:that|so|in)\b|in reality|if only|except (?:that )?\w+ (?:do|did)\w* ?n[o']t"
    r"|or so|or (?:rather|at least)|or (?:\w+ )?would|(?:but |except )?(?:none of )?(?:that|this"
    r"|it) (?:is not|isn't|was not|wasn't|never|doesn't|didn't|does not|did not) (?:what |how )?"
    r"(?:happen|true|it go|it went)|(?:at least,? )?that(?: is| was|'s) (?:the (?:plan|idea|story"
    r"|theory)|what \w+ (?:say|said|want|wish))|(?:then |and then )?\w+ (?:wakes?|woke)(?: up)?\.)"
)
# Italics after one of these are what it says. Some are names for it, and the rest only signs of it.
DOCUMENTS = _set("letter note message telegram postcard diary journal inscription")
WRITING = _set("card entry handwriting ink page paper parchment script scroll writing written")
MUSING = re.compile(r"\b(?:thinks|thought|thinking|wonders|wondered|mind)\b")
TABLE_TALK = re.compile(
    r"\b(?:lol|lmao|btw|brb|afk|irl|ooc|gm|xp|\d*d(?:4|6|8|10|12|20|100))\b|^what do you do\b"
)

FIRST_PERSON = _set("i me my mine myself we us our ours ourselves")
SECOND_PERSON = _set("you your yours yourself yourselves")
THIRD_PERSON = _set("he she they his her their him them")
POINTERS = _set("it its this that these those both neither one another")
SAYING = _set("""
    say says said ask asks asked answer answers answered reply replies replied add adds added
    whisper whispers whispered murmur murmurs murmured mutter mutters muttered shout shouts shouted
    call calls called cry cries cried tell tells told snap snaps snapped growl growls growled hiss
    hisses hissed yell yells yelled remark remarks remarked explain explains explained admit admits
    admitted
    """)
# Words before a colon that are no speaker's name.
HEADINGS = _set("""
    action also answer edit item later meanwhile morning evening night next note now outcome plan
    problem ps result so status summary then today tonight update verdict ic first second last
    """)
TITLES = _set("""
    the captain lord lady sir dame king queen prince princess duke baron master mistress mother
    father brother sister doctor dr mr mrs miss sergeant commander chief old young aunt uncle
    """)
# Words that open a sentence ahead of its subject.
OPENERS = _set("and but so then now yet still also meanwhile finally anyway well oh instead later")
# Words that are no sign of what a sentence is about.
GRAMMAR = (
    DETERMINERS
    | AUXILIARIES
    | UNREAL
    | NEGATIONS
    | OPENERS
    | FIRST_PERSON
    | SECOND_PERSON
    | THIRD_PERSON
    | POINTERS
    | _set("""
    about above across after again against along among any anybody anyone anything around as at
    away back because before behind below beside between beyond by down during either else enough
    even ever everybody everyone everything few for from here how however in inside into itself
    less like many more most much near next off on once only onto or other out outside over own
    past quite rather round same several since somebody someone something somewhere such than
    there though through till too toward towards under unless until up upon very what whatever
    when where which while who whoever whom whose why with within yes don didn doesn isn wasn won
    aren couldn wouldn hadn hasn haven two three four five six seven eight nine ten first second
    """)
)
COMMONPLACES = frozenset(
    map(
        stem,
        _set("""
        arm bit breath come day end eye face feel feet find finger foot get give go good got great
        half hand head hear hold keep know last leave let little long look lot make man mean moment
        mouth new old open people place put right room sat saw say said see seem seen shoulder side
        sit small sound stand start stood stop take tell thing think thought time try turn voice
        wait walk want watch way whole word year knew felt heard big made
        """),
    )
)


def gist_of(text: str) -> frozenset[str]:
    return gist_in(words_in(text.lower()))


def gist_in(words: Iterable[str]) -> frozenset[str]:
    """What words in lower case are about, for telling whether others say the same."""
    return frozenset(stem(word) for word in words if bare(word) not in GRAMMAR) - COMMONPLACES


NOT_NAMES = GRAMMAR | _set("""
    monday tuesday wednesday thursday friday saturday sunday january february march april june july
    august september october november december god ok okay mr mrs
    """)
