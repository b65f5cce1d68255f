"""Posts that each say something new, since a recap tells nothing twice."""

from itertools import cycle, islice

_WORDS = (
    "steal break burn open find take cut throw drop seize hide",
    "Warden Miller Abbot Reeve Ferryman Witch Provost",
    "key bell lantern map rope crown letter knife boat chest idol ring flag",
    "dyke mill chapel ford tower cellar bridge gate well barn quay kiln",
)


def chores(count):
    words = zip(*(cycle(one.split()) for one in _WORDS), strict=False)
    return ["I {} the {}'s {} behind the {}.".format(*one) for one in islice(words, count)]
