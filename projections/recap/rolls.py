"""A recap's sentences for a roll as it now stands, from the phrases of its pack."""

from ledger.domain.rolls.events import OptionChosen
from ledger.domain.rolls.record import RollRecord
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
from projections.recap.writer import FULL_SCENE, SHORT_SCENE, RecapWriter

SHORT_QUOTATION = 70
OPTION = 100
_ENEMY = {"normal": "The enemy struck back", "severe": "The enemy struck back hard"}
_MODES = {"controlled": "With great care, ", "risky": "Risking everything, "}


def tell_roll(writer: RecapWriter, record: RollRecord) -> None:
    attempt = record.attempt
    if writer.subject == "arrivals":
        writer.new_scene()
    elif writer.subject != "aid":
        writer.new_scene(2 * SHORT_SCENE if attempt.dangers else FULL_SCENE)
    name, words = writer.who(attempt.character), writer.prose(record)
    if record.rule is None:
        _tell_free_dice(writer, record, name, words)
        return
    if dangers := writer.words(attempt.dangers):
        opener = writer.vary("The risk was plain", "There was a catch", "The stakes were clear")
        writer.say(record.seq, f"{opener}: {quoted(dangers)}")
    brief = len(words) <= SHORT_QUOTATION and first_sentence(words) == words
    # Two quotations side by side would read as one speaker's.
    inside = writer.after_a_quotation() or (brief and writer.vary("in", "in", "before") == "in")
    if words and not inside:
        opening, words = f"{quoted(words)} {_manner(record)}", ""
    else:
        opening = _manner(record) or _connective(writer, record, record.rule)
    story = _story(writer, record, record.rule, aside(words))
    writer.say(record.seq, f"{opening}{name} {full_stop(story)}", by=attempt.character)
    if (reply := _enemy_reply(record)) and record.taken() != 0:
        harm = f", for {record.taken()} {_unit(record, record.rule)}" if record.harm else ""
        writer.say(record.harm.seq if record.harm else record.seq, f"{reply}{harm}.")
    if record.harm and writer.first_time(record.harm.seq):
        writer.narrate(record.harm.seq, record.harm.data.text)
    for pick in record.picks:
        chosen = isinstance(pick.data, OptionChosen) and not pick.data.asks
        if chosen and (said := writer.words(pick.data.text)):
            writer.say(pick.seq, f"{name}: {quoted(said)}", "narration")


def _enemy_reply(record: RollRecord) -> str | None:
    settled = record.result if not record.swap_owed else None
    return _ENEMY.get(settled.enemy_attack or "") if settled else None


def _tell_free_dice(writer: RecapWriter, record: RollRecord, name: str, words: str) -> None:
    if record.result:
        dice = f"{record.result.total} on {record.attempt.formula}"
        writer.say(record.seq, f"{name} rolled {dice}{aside(words)}.", by=record.attempt.character)


def _manner(record: RollRecord) -> str:
    """How it was done, where that was out of the ordinary."""
    attempt = record.attempt
    if attempt.mode and record.terms and not record.terms.imposed:
        return _MODES[attempt.mode]
    for word in attempt.using or ():
        for rule in record.rules.moves.values():
            for outcome in rule.move.on.values():
                if outcome.claim == word and outcome.when.split(" ")[0].endswith("ing"):
                    # Packs address the player, and a recap doesn't.
                    return "" if "you" in outcome.when else f"{capital(outcome.when)}, "
    edge = record.terms.edge if record.terms else None
    if edge == "advantage" and record.result and record.result.swapped:
        return "Seizing the advantage, "
    return "Against the odds, " if edge == "disadvantage" else ""


def _connective(writer: RecapWriter, record: RollRecord, rule: Rule) -> str:
    if writer.subject == "setting out":
        return "Before leaving, " if rule.move.about == "destination" else ""
    if writer.subject in (None, "aid") or writer.subject.startswith("asking"):
        return ""
    if writer.subject == record.attempt.character:
        return writer.vary("Then ", "After that, ", "Next, ")
    return writer.vary("", "Meanwhile, ", "")


def _story(writer: RecapWriter, record: RollRecord, rule: Rule, words: str) -> str:
    attempt, moves = record.attempt, record.rules.moves
    ways = [moves[key].move.recap for key in attempt.using or () if key in moves]
    deed = rule.move.recap or f"{'tried' if rule.rolled else 'used'} {rule.move.name}"
    if attempt.target:
        deed += f" for {writer.who(attempt.target)}"
    deed += writer.once(_weapon(writer, record), attempt.character) + words
    clauses = [*(way for way in ways if writer.once(way, attempt.character)), deed]
    if record.unfinished or record.swap_owed:
        return f"{series(clauses)}, and the outcome hangs in the balance"
    good, bad = _results(record, rule)
    story = series([*clauses, *good])
    if bad:
        story += f"{',' if len(clauses + good + bad) > 2 else ''} but {series(bad)}"
    return story + _harm(record, rule)


def _weapon(writer: RecapWriter, record: RollRecord) -> str:
    who, key = record.attempt.character, record.attempt.weapon
    item = gear_once_held(writer.view, who, key) if who and key and record.declared else None
    return f" with {writer.gear(item)}" if item else ""


def _results(record: RollRecord, rule: Rule) -> tuple[list[str], list[str]]:
    """What went well, and what went badly."""
    on, result = rule.move.on, record.result
    picks = [option_phrase(option) for option in record.chosen() if not option.asks]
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


def _unit(record: RollRecord, rule: Rule) -> str:
    track = record.rules.tracks.get(rule.harm_track or "")
    return "harm" if track and track.harm == "up" else "damage"


def _harm(record: RollRecord, rule: Rule) -> str:
    dealt, taken = record.dealt(), None if _enemy_reply(record) else record.taken()
    unit = _unit(record, rule)
    if dealt and taken:
        return f", dealing {dealt} {unit} and taking {taken}"
    if dealt:
        return f", dealing {dealt} {unit}"
    return f", at a cost of {taken} {unit}" if taken else ""
