"""The beats of a roll as it now stands, from the phrases of its pack."""

from ledger.core.changes import ConditionChange, GearChange, MoveChange, NumberChange
from ledger.core.fields import GM
from ledger.core.wordings import TextSummarised
from ledger.domain.rolls.events import OptionChosen, SwapDecided
from ledger.domain.rolls.record import RollRecord
from ledger.domain.rolls.requests import RollProposed
from moves.dice.text import with_clause
from moves.model import Option
from moves.packs.rulebook import Rule
from projections.changes import gear_once_held
from projections.prose import joined
from projections.recap.amendments import how_it_was_changed, is_told_with_its_roll
from projections.recap.beats import NOTABLE, SLIGHT, USUAL, WEIGHTY, Beat, Clash
from projections.recap.english import capital, fought, series, trimmed
from projections.recap.progress import ends_a_track, on_its_track
from projections.recap.writer import RecapWriter
from projections.records import words_of
from projections.standing import RollResult, result_of

OPTION = 100
LEVEL = "level"  # the track
_ENEMY = {"normal": "struck back.", "severe": "struck back hard."}
_MODES = {"controlled": "With great care, ", "risky": "Risking everything, "}


def tell_roll(writer: RecapWriter, record: RollRecord) -> None:
    """The dangers, the roll, and then the words of its choices, however late those came."""
    attempt, view = record.attempt, writer.view
    name, start = writer.who(attempt.character), len(writer.beats)
    if view.text(attempt.dangers):
        risk = Beat(attempt.request or record.seq, f"{name} was warned", weight=SLIGHT, heft=0.4)
        risk.framed = risk.needs_words = True
        writer.add(risk, attempt.dangers)
    if record.rule and not record.engine.graded:
        beat = _of_a_table(record, record.rule, name)
    else:
        beat = _of_a_move(writer, record, record.rule) if record.rule else _of_dice(record, name)
    parts = words_of(view, record)
    beat.speaker = name if attempt.character else None
    beat.words = joined(map(view.text, parts)) or None
    beat.summary = next(filter(None, map(writer.summary, reversed(parts))), None)
    if beat.summary and record.resolved:
        given = [one for part in parts for one in view.later_words(TextSummarised, part)]
        # One that came with the roll was written before the dice fell.
        if max(one.at for one in given) > record.resolved.at or not (beat.attempt or beat.framed):
            beat.tail = f"{name} {beat.outcome}." if beat.attempt and beat.outcome else beat.tail
            beat.attempt = beat.framed = False
    if attempt.against and attempt.character and record.rule and record.rule.violent:
        beat.clash = Clash("blow", tuple(dict.fromkeys(record.foes())), (attempt.character,))
    elif not (record.rule or beat.words):
        beat.clash = Clash("dice")
    tails = how_it_was_changed(writer, record), _chosen_by_another(writer, record), beat.tail
    beat.tail = " ".join(filter(None, tails))
    minor = not record.engine.graded or is_told_with_its_roll(writer, record)
    beat.spare = minor and not (beat.words or beat.summary)
    writer.add(beat)
    steps = [one for one in record.events if isinstance(one.data, SwapDecided)]
    steps += [one for one in record.picks if type(one.data) is OptionChosen and not one.data.asks]
    for step in steps:
        words = view.text(part := step.data.common.text)
        if words and all(words != one.words for one in writer.beats[start:]):
            chooser = step.data.chooser if isinstance(step.data, OptionChosen) else None
            speaker = None if chooser == GM else writer.who(chooser or attempt.character)
            writer.add(Beat(step.seq, speaker=speaker, voice="narration"), part)
    for one in writer.beats[start:]:
        one.concerns = frozenset(filter(None, (attempt.character, attempt.target, *record.foes())))


def _chosen_by_another(writer: RecapWriter, record: RollRecord) -> str:
    """The phrases of options that the target picks have the target for their subject."""
    options = [option for option in record.chosen() if not option.asks]
    if not (record.chooser and options):
        return ""
    if other := record.attempt.other:
        return f"{writer.who(other)} {series(map(option_phrase, options))}."
    return f"The GM chose {series(map(option_quoted, options))}."


def tell_proposal(writer: RecapWriter, seq: int, data: RollProposed) -> None:
    name = writer.who(data.character)
    what = writer.names.move(data.move).name if data.move else "a roll"
    beat = Beat(seq, f"{name} was about to try {what}", after="", framed=True, speaker=name)
    writer.add(beat, data.text)


def tell_harm(writer: RecapWriter, seq: int, record: RollRecord) -> None:
    """The numbers alone are left to “Changed”."""
    if record.void or not (record.harm and record.harm.seq == seq and record.rule):
        return
    name, unit = writer.who(record.attempt.character), _unit(record, record.rule)
    dealt, taken = record.dealt(), record.taken()
    if dealt and record.result and record.result.damage is None:
        told = f"{name} dealt {dealt} {unit} and took {taken or 'none'}"
    else:
        told = f"{name} took {taken or 'no'} {unit}"
    part = record.harm.data.text
    writer.add(Beat(seq, told, weight=SLIGHT, spare=not writer.view.text(part), to=name), part)


def _of_dice(record: RollRecord, name: str) -> Beat:
    """Free dice have no words for what came of them, so their words never stand alone."""
    result, dice, aim = result_of(record), record.attempt.formula, record.attempt.difficulty
    dice = with_clause(dice or "", "" if aim is None else f"against {aim}")
    if result is None:
        told = f"{name} began to roll {dice}"
    elif result.totals or result.outcome:
        told = f"{name} rolled {dice} and got {result.text}"
    else:
        told = f"{name} rolled {result.total} on {dice}"
    return Beat(record.seq, told, after="", framed=True, weight=SLIGHT, heft=0.8)


def _of_a_table(record: RollRecord, rule: Rule, name: str) -> Beat:
    """The words ask and the row answers, so neither is told without the other."""
    result, beat = result_of(record), Beat(record.seq, after="", framed=True, heft=0.8)
    beat.told = f"{name} {'consulted' if result else 'began to consult'} {rule.move.name}"
    if result:
        beat.after = f" and got “{(result.outcome_name or '').removesuffix('.')}”"
    return beat


def _of_a_move(writer: RecapWriter, record: RollRecord, rule: Rule) -> Beat:
    attempt, moves, result = record.attempt, record.rules.moves, result_of(record)
    using = (moves[key].move for key in attempt.using or () if key in moves)
    ways = [one.recap for one in using if one.size is None]
    deed = rule.move.recap or f"{'tried' if rule.rolled else 'used'} {rule.move.name}"
    deed = on_its_track(writer, record, deed)
    target, against = attempt.as_said
    if target:
        deed += f" {'on' if record.chooser else 'for'} {writer.whom(target)}"
    deeds = [*filter(None, ways), *_aimed(writer, deed, against)]
    deeds[-1] += _weapon(writer, record)
    opening = f"{_manner(record)}{writer.who(attempt.character)}"
    beat = Beat(record.seq, f"{opening} {series(deeds)}", result=_in_brief(result))
    if rule.rerolls:
        beat.result = ""
    if record.unfinished or record.swap_owed:
        beat.after, beat.result = ", and the outcome hangs in the balance", ""
        beat.attempt = beat.framed = True
        return beat
    good, bad = _results(record, rule)
    if good:
        beat.told = f"{opening} {', '.join(deeds)}"
    beat.after = f"{',' if len(good) > 1 else ' and'} {series(good)}" if good else ""
    if bad:
        beat.after += f"{',' if len(deeds + good + bad) > 2 else ''} but {series(bad)}"
    if result and result.damage_dealt:
        beat.after += f", dealing {result.damage_dealt} {_unit(record, rule)}"
    if record.result and record.taken() != 0:
        beat.tail = _answer(writer, record, record.result.enemy_attack or "")
    if result and result.outcome:
        beat.attempt = beat.framed = not result.hit
        beat.outcome = (_phrases(rule, result.outcome))[-1]
        beat.claim = bool(rule.engine.outcomes[result.outcome].partial)
    marks = sum(isinstance(one, ConditionChange | GearChange | MoveChange) for one in record.gave)
    beat.weight = USUAL + min(2, marks) + 0.5 * bool(record.calls_for_gm_move())
    if any(isinstance(one, NumberChange) and one.key == LEVEL for one in record.gave):
        beat.weight = NOTABLE
    if attempt.starts:
        beat.weight = NOTABLE
    if ends_a_track(record):
        beat.weight = WEIGHTY
    # A roll that only asks is told by its answers.
    if record.outcome.ask or any(pick.data.asks for pick in record.picks):
        beat.weight, beat.heft = beat.weight - 1, 0.7
    if beat.attempt:
        beat.heft = 0.5
    return beat


def _aimed(writer: RecapWriter, deed: str, foe: str | None) -> list[str]:
    if foe is None:
        return [deed]
    if aimed := fought(deed, writer.whom(foe)):
        return [aimed]
    if foe in writer.view.state.characters:
        return [f"{deed} against {writer.whom(foe)}"]
    return [f"faced {writer.whom(foe)}", deed]


def _answer(writer: RecapWriter, record: RollRecord, attack: str) -> str:
    """A foe who has fallen may never have made the attack that the dice gave it."""
    foe = writer.view.state.npcs.get(record.attempt.against or "")
    if attack not in _ENEMY or (foe and foe.standing != "active" and not record.harm):
        return ""
    return f"{writer.who(foe.id) if foe else 'The enemy'} {_ENEMY[attack]}"


def _in_brief(result: RollResult | None) -> str:
    """The damage is in the sentence already."""
    return result.text.removesuffix(f", {result.damage_dealt} damage") if result else ""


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


def _weapon(writer: RecapWriter, record: RollRecord) -> str:
    who, key = record.attempt.character, record.attempt.weapon
    item = gear_once_held(writer.view, who, key) if who and key and record.declared else None
    return f" with {writer.gear(item)}" if item else ""


def _results(record: RollRecord, rule: Rule) -> tuple[list[str], list[str]]:
    """What went well, and what went badly."""
    on, result = rule.move.on, record.result
    own = () if record.chooser else record.chosen()
    picks = [option_phrase(option) for option in own if not option.asks]
    if result is None or result.outcome is None:
        return [*filter(None, [on["use"].recap if "use" in on else ""]), *picks], []
    hit = rule.engine.is_hit(result.outcome)
    phrases = _phrases(rule, result.outcome)
    if result.twist in on and on[result.twist].recap:
        phrases.append(on[result.twist].recap)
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


def _phrases(rule: Rule, outcome: str) -> list[str]:
    on = rule.move.on
    keys = dict.fromkeys(["hit", outcome] if rule.engine.is_hit(outcome) else [outcome])
    return [on[key].recap for key in keys if key in on and on[key].recap] or [
        _plain_outcome(rule, outcome)
    ]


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
    first = option.text.partition(". ")[0].partition("; ")[0]
    return f"“{trimmed(first, OPTION).removesuffix('.')}”"


def _unit(record: RollRecord, rule: Rule) -> str:
    track = record.rules.tracks.get(rule.harm_track or "")
    return "harm" if track and track.harm == "up" else "damage"
