"""A roll, told as it now stands, from the phrases of its pack."""

from ledger.domain.rolls.events import OptionChosen
from ledger.domain.rolls.trail import Trail
from moves.model import Option
from moves.packs.rulebook import Rule
from projections.changes import gear_once_held
from projections.recap.english import (
    aside,
    capital,
    first_sentence,
    full_stop,
    quoted,
    series,
    trimmed,
)
from projections.recap.teller import FULL_SCENE, SHORT_SCENE, Teller

SHORT_QUOTATION = 70
OPTION = 100
_ENEMY = {"normal": "The enemy struck back", "severe": "The enemy struck back hard"}
_MODES = {"controlled": "With great care, ", "risky": "Risking everything, "}


def tell_deed(teller: Teller, trail: Trail) -> None:
    attempt = trail.attempt
    if teller.subject == "arrivals":
        teller.new_scene()
    elif teller.subject != "aid":
        teller.new_scene(2 * SHORT_SCENE if attempt.dangers else FULL_SCENE)
    name, words = teller.who(attempt.character), teller.words(attempt.text)
    if trail.rule is None:
        _tell_free_dice(teller, trail, name, words)
        return
    if dangers := teller.words(attempt.dangers):
        opener = teller.vary("The risk was plain", "There was a catch", "The stakes were clear")
        teller.say(trail.seq, f"{opener}: {quoted(dangers)}")
    brief = len(words) <= SHORT_QUOTATION and first_sentence(words) == words
    # Two quotations side by side would read as one speaker's.
    inside = teller.after_a_quotation() or (brief and teller.vary("in", "in", "before") == "in")
    if words and not inside:
        opening, words = f"{quoted(words)} {_manner(trail)}", ""
    else:
        opening = _manner(trail) or _connective(teller, trail, trail.rule)
    story = _story(teller, trail, trail.rule, aside(words))
    teller.say(trail.seq, f"{opening}{name} {full_stop(story)}", by=attempt.character)
    if (reply := _enemy_reply(trail)) and trail.taken() != 0:
        harm = f", for {trail.taken()} {_unit(trail, trail.rule)}" if trail.harm else ""
        teller.say(trail.harm.seq if trail.harm else trail.seq, f"{reply}{harm}.")
    if trail.harm and teller.first_time(trail.harm.seq):
        teller.narrate(trail.harm.seq, trail.harm.data.text)
    for pick in trail.picks:
        chosen = isinstance(pick.data, OptionChosen) and not pick.data.asks
        if chosen and (said := teller.words(pick.data.text)):
            teller.say(pick.seq, f"{name}: {quoted(said)}", "narration")


def _enemy_reply(trail: Trail) -> str | None:
    settled = trail.result if not trail.swap_owed else None
    return _ENEMY.get(settled.enemy_attack or "") if settled else None


def _tell_free_dice(teller: Teller, trail: Trail, name: str, words: str) -> None:
    if trail.result:
        dice = f"{trail.result.total} on {trail.attempt.formula}"
        teller.say(trail.seq, f"{name} rolled {dice}{aside(words)}.", by=trail.attempt.character)


def _manner(trail: Trail) -> str:
    """How it was done, where that was out of the ordinary."""
    attempt = trail.attempt
    if attempt.mode and trail.terms and not trail.terms.imposed:
        return _MODES[attempt.mode]
    for word in attempt.using or ():
        for rule in trail.rules.moves.values():
            for outcome in rule.move.on.values():
                if outcome.claim == word and outcome.when.split(" ")[0].endswith("ing"):
                    # Packs address the player, and a recap doesn't.
                    return "" if "you" in outcome.when else f"{capital(outcome.when)}, "
    edge = trail.terms.edge if trail.terms else None
    if edge == "advantage" and trail.result and trail.result.swapped:
        return "Seizing the advantage, "
    return "Against the odds, " if edge == "disadvantage" else ""


def _connective(teller: Teller, trail: Trail, rule: Rule) -> str:
    if teller.subject == "setting out":
        return "Before leaving, " if rule.move.about == "destination" else ""
    if teller.subject in (None, "aid") or teller.subject.startswith("asking"):
        return ""
    if teller.subject == trail.attempt.character:
        return teller.vary("Then ", "After that, ", "Next, ")
    return teller.vary("", "Meanwhile, ", "")


def _story(teller: Teller, trail: Trail, rule: Rule, words: str) -> str:
    attempt, moves = trail.attempt, trail.rules.moves
    ways = [moves[key].move.recap for key in attempt.using or () if key in moves]
    deed = rule.move.recap or f"{'tried' if rule.rolled else 'used'} {rule.move.name}"
    if attempt.target:
        deed += f" for {teller.who(attempt.target)}"
    deed += teller.once(_weapon(teller, trail), attempt.character) + words
    clauses = [*(way for way in ways if teller.once(way, attempt.character)), deed]
    if trail.unfinished or trail.swap_owed:
        return f"{series(clauses)}, and the outcome hangs in the balance"
    good, bad = _results(trail, rule)
    story = series([*clauses, *good])
    if bad:
        story += f"{',' if len(clauses + good + bad) > 2 else ''} but {series(bad)}"
    return story + _harm(trail, rule)


def _weapon(teller: Teller, trail: Trail) -> str:
    who, key = trail.attempt.character, trail.attempt.weapon
    item = gear_once_held(teller.view, who, key) if who and key and trail.declared else None
    return f" with {teller.gear(item)}" if item else ""


def _results(trail: Trail, rule: Rule) -> tuple[list[str], list[str]]:
    """What went well, and what went badly."""
    on, result = rule.move.on, trail.result
    picks = [option_phrase(option) for option in trail.chosen() if not option.asks]
    if result is None or result.outcome is None:
        return [*filter(None, [on["use"].recap if "use" in on else ""]), *picks], []
    hit = rule.engine.is_hit(result.outcome)
    keys = dict.fromkeys(["hit", result.outcome] if hit else [result.outcome])
    phrases = [on[key].recap for key in keys if key in on and on[key].recap]
    phrases = phrases or [_plain_outcome(rule, result.outcome)]
    trouble = []
    if result.complication and result.enemy_attack is None:
        trouble = [on["complication"].recap if "complication" in on else ""]
        trouble = [trouble[0] or "met a complication"]
    if not hit:
        return [], [*phrases, *picks, *trouble]
    # Where only the weakest hit asks for a choice, the options are costs.
    if not any(rule.outcome_of(one).choose for one in _hits(rule)[:-1] or _hits(rule)):
        return phrases, [*picks, *trouble]
    return [*(() if len(picks) > 1 else phrases), *picks], trouble


def _hits(rule: Rule) -> list[str]:
    """The best first."""
    return [key for key, kind in rule.engine.outcomes.items() if kind.hit]


def _plain_outcome(rule: Rule, outcome: str) -> str:
    kinds = rule.engine.outcomes
    if not kinds[outcome].hit:
        return "fell short"
    if kinds[outcome].partial:
        return "partly succeeded"
    best, *lesser = (key for key in _hits(rule) if not kinds[key].partial)
    return "did it brilliantly" if lesser and outcome == best else "pulled it off"


def option_phrase(option: Option, verb: str = "chose") -> str:
    return option.recap or f"{verb} {option_quoted(option)}"


def option_quoted(option: Option) -> str:
    """What follows an option's first clause is mostly mechanics."""
    first = first_sentence(option.text).partition("; ")[0]
    return f"“{trimmed(first, OPTION).removesuffix('.')}”"


def _unit(trail: Trail, rule: Rule) -> str:
    track = trail.rules.tracks.get(rule.harm_track or "")
    return "harm" if track and track.harm == "up" else "damage"


def _harm(trail: Trail, rule: Rule) -> str:
    dealt, taken = trail.dealt(), None if _enemy_reply(trail) else trail.taken()
    unit = _unit(trail, rule)
    if dealt and taken:
        return f", dealing {dealt} {unit} and taking {taken}"
    if dealt:
        return f", dealing {dealt} {unit}"
    return f", at a cost of {taken} {unit}" if taken else ""
