"""The words that the log's own sentences are made of, which no index holds.

A search for one that is missing here would find it only where somebody had typed it. A test reads
the sentences' source and names any that are missing.
"""

_STOCK = """
    accepted action active added adds advanced after against aided already alters always amount
    another answered answers any april armour asked august avoid away back base basic beat
    became began beyond blows brought but called campaign cancels catastrophe challenge changed
    characters choices choose chose cleared clock closed complication conditions consequence
    controlled corrected correction costs counts crews critical damage dangers dated dates dead
    dealt december declared declined default description dice died disadvantage disputed does
    down dropped earlier edited else empty ended engine entered entering erased event every
    expedition extends fact failure false fate february fell fields fighting fills first foe
    follows formed forward founded free friday from full fumble gained gave gear given gives gms
    goes gone got granted grants had handed hard harm has hidden higher highest host ignoring
    image imported impulse instead item its january joined journey july june kept kind lapsed
    late least leave ledger left less let level like lives loaded longer loss lost lower lowest
    made make map march marked match max may means meant members miss mode modifier monday more
    most moves natural needs negative new none normal noted nothing november npcs numbers
    october off omit ongoing only ooc opening opens options otherwise outcomes outside pack
    partial party pick piercing pinned playbooks played players pool post prepared private
    progress public quantity questions quote ranked reached readers real reason recaps receipts
    recorded recounted region reminders removed renamed reopened request rerolled result retired
    returned revealed revision reworded rise risky ritual rolls rose route rules rulings rumour
    same saturday score sealed seat secret segment september session settled severe shifted
    showed shown since site slip someone something special spectator spell spends spent spoiler
    spoke standing started starts stats still stopped story strike strong struck succeed success
    such suggested suggestion summary summed sunday swapped tables taken takes target terms
    terrain text than that these they this thursday tick tiers times told took totals tracks
    true truth tuesday twenties twice two under unknown until upgraded upheld uphold url used
    uses voided waited waived was weak wednesday what when which while whispered white withdrew
    without words world would write written wrong wrote yes
"""


def is_stock(word: str) -> bool:
    """Whether it is one of them, or a part of one."""
    return word in _STOCK
