"""Wrong results of the release that have been put right. Each is as narrow as it can be."""

import re

CORRECTIONS = []


def correction(place):
    """Marks a function of the old value and the new, which says whether it explains the change.

    `place` must match the end of a path such as `[null, null, "rolls", [], {}].items[3].text`.
    """

    def register(explains):
        CORRECTIONS.append((re.compile(f"(?:{place})$"), explains))

    return register


def is_corrected(place, then, now):
    return any(at.search(place) and explains(then, now) for at, explains in CORRECTIONS)


@correction(r"\.(summary|result\.text)")
def damage_counts_the_options_chosen(then, now):
    return then != now and then == re.sub(r"1[01] damage", "8 damage", now)


@correction(r"\.items\[\d+\]\.details")
def the_log_says_what_a_choice_made_the_damage(then, now):
    return then == [] and re.fullmatch(r"Now: critical.*, 1[01] damage", "|".join(now))


@correction(r"\.modifiers\[\d\]\.text")
def a_modifier_is_credited_to_whoever_gave_it(then, now):
    credit = r" (set by the GM|as declared|added by .+|by the GM's ruling)$"
    return re.search(credit, then) and re.sub(credit, "", then) == re.sub(credit, "", now)


@correction(r'"rolls".*\.items\[(6|7|11|20|41|42|60|66|119|139)\]\.modifiers\[\d\]\.(source|event)')
def so_are_its_source_and_its_event(then, now):
    if isinstance(now, int):
        return (then, now) in {(702, 100), (382, 178), (732, 74)} or then is None
    return {then, now} <= {"request", "player", "ruling"}


@correction(r'"rolls".*\.items\[\d+\]\.text')
def a_roll_has_the_prose_of_its_proposal(then, now):
    return then == "" and now in ("I wade in", "Plain1015x", "Plain990x")


@correction(r'"story(_post)?".*\.(text|post|pieces\[0\])')
def a_story_has_the_gms_reply(then, now):
    return then == re.sub(r" (The GM|Gil) replied: “Plain\d+x” \(#\d+\)\.", "", now)


@correction(r'"sheet_post".*\.(post|pieces\[0\])')
def two_games_stats_of_one_name_are_told_apart(then, now):
    heading = r"(</p>)?\n\n(<p>)?(Dungeon World|Hope and Shadow): "
    return then == re.sub(heading, ", ", now)


@correction(r"\.may_correct")
def whatever_ended_a_debt_can_be_taken_back(then, now):
    """test_shown.py holds this to the three types of event that could not be."""
    return (then, now) == (False, True)
