"""How a foe's name stands in a sentence: “the Troll” but “Grak”, and “the Wolves were”."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from projections.recap.english import inside

# Nouns that a GM types as a whole name, or as the last word of one.
_KINDS = frozenset(
    """
    acolyte archer assassin bandit barbarian basilisk bat bear beast beetle boar brigand brute
    bugbear captain chief chimera construct crab creature crocodile cultist demon devil dog dragon
    drake drone eel elemental elf enforcer fiend gang gargoyle ghost ghoul giant gnoll goblin golem
    goon guard guardian hag harpy hobgoblin horde horror hound hunter hydra imp innkeeper king
    knight kobold kraken leader leech lich lion lizard mage man manticore mercenary merchant mimic
    minotaur mob monk monster mummy necromancer ogre ooze orc owlbear pack pirate priest queen
    raider rat rider robot scorpion scout sentry serpent shade shaman shark skeleton slime smuggler
    snake soldier sorcerer specter spectre spider spirit stranger swarm thief thing thug tiger toad
    troll vampire warden warlord warrior wasp werewolf wight witch wizard wolf woman worm wraith
    wyrm wyvern zombie
    """.split()  # noqa: SIM905
)
_DETERMINED = re.compile(r"(?:the|an?|some|\d+|two|three|four|five|six|\S+['’]s) ", re.IGNORECASE)
_SEVERAL = re.compile(r"(?:[2-9]|\d\d+|two|three|four|five|six) |\S+ and \S+$", re.IGNORECASE)
_QUALIFIER = re.compile(r",| \(| (?:of|in|from|with|at|on|under|who|that) ", re.IGNORECASE)
_PLURAL = re.compile(r"(?:[^sui'’]s|folk|people|children|mice|geese|(?<![ao])men|^women)$")


@dataclass(frozen=True, slots=True)
class FoeName:
    text: str  # as it stands within a sentence
    plural: bool
    noun: str  # the one word by which prose calls it, unless it has a proper name


def foe_name(name: str, is_a_kind: Callable[[], bool]) -> FoeName:
    """`is_a_kind` is asked where the name alone doesn't show that it takes “the”."""
    words = _QUALIFIER.split(name)[0].split() or [name]
    noun = words[-1].lower()
    if _DETERMINED.match(name):
        text = inside(name)
    elif "the" not in map(str.lower, words) and (_is_listed(noun) or is_a_kind()):
        text = f"the {name}"
    else:
        return FoeName(name, bool(_SEVERAL.match(name)), "")
    return FoeName(text, bool(_PLURAL.search(noun) or _SEVERAL.match(name)), words[-1])


def _is_listed(noun: str) -> bool:
    singular = re.sub("men$", "man", re.sub("ves$", "f", re.sub("ies$", "y", noun)))
    return not _KINDS.isdisjoint((singular, noun.removesuffix("s"), noun.removesuffix("es")))
