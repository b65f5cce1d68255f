"""What an outcome of a move will do, as short phrases: "+1 forward", "choose 2"."""

import re
from collections.abc import Iterator

from ledger.domain.characters.prerequisites import pick_in_words
from moves.english import listed, plural
from moves.model import Amendment, Amount, Effects, Outcome, Threshold
from moves.packs.rulebook import Rulebook


def outcome_effects(book: Rulebook, outcome: Outcome) -> list[str]:
    """All but those that the outcome's own text has, word for word."""
    counts = {"choose": outcome.choose, "ask": outcome.ask, "hold": outcome.hold}
    flags = {
        "one answer is false": outcome.false_answer,
        "the GM enters the harm dealt and taken": outcome.harm and not outcome.unharmed,
        "the GM enters the harm dealt, and none is taken": outcome.harm and outcome.unharmed,
        "the GM makes a move": outcome.gm_move,
    }
    if outcome.chooser == "target":
        counts["the other character will choose"] = counts.pop("choose")
    theirs = on_a_sheet(book, outcome.target) if outcome.target else ()
    phrases = [
        *(f"{verb} {count}" for verb, count in counts.items() if count),
        *on_a_sheet(book, outcome),
        *(f"for the other character, {phrase}" for phrase in theirs),
        *(phrase for phrase, holds in flags.items() if holds),
    ]
    return _unsaid(phrases, outcome.text)


def threshold_in_words(book: Rulebook, threshold: Threshold) -> str:
    """As in "At 0 or less: You are down; roll Last Breath", after the pack's own words."""
    at_most = threshold.at_most is not None
    bound = f"{threshold.at_most} or less" if at_most else f"{threshold.at_least} or more"
    roll = book.moves[threshold.roll].move.name if threshold.roll else ""
    phrases = ["you are down"] * threshold.down + [*on_a_sheet(book, threshold)]
    phrases += [f"roll {roll}"] if roll else ["the GM says what becomes of you"] * threshold.down
    unsaid = "; ".join(_unsaid(phrases, threshold.text))
    sentence = f"{unsaid[:1].upper()}{unsaid[1:]}." if unsaid else ""
    return " ".join(filter(None, [f"At {bound}:", threshold.text, sentence]))


def _unsaid(phrases: list[str], text: str) -> list[str]:
    return [one for one in phrases if not re.search(rf"{re.escape(one.lower())}\b", text.lower())]


def on_a_sheet(book: Rulebook, effects: Effects) -> Iterator[str]:
    if effects.amends:
        yield from _amendment(book, effects.amends)
    for key, by in (effects.tracks | effects.stats).items():
        yield _change(book.numbers[key].name, by)
    for key, by in effects.ties.items():
        yield f"{_change(book.ties[key].name, by)} on the other"
    if effects.otherwise:
        yield f"if that can't be, {listed(on_a_sheet(book, effects.otherwise), 'and')}"
    for key, to in effects.sets.items():
        yield f"{book.numbers[key].name} becomes {_in_words(to)}"
    if marks := effects.progress:
        yield "mark progress" + ("" if marks == 1 else f" {_in_words(marks)} times")
    if effects.closes:
        yield "the progress track ends"
    only = listed(book.moves[key].move.name for key in effects.only)
    terms = (
        (f" to {only}" if only else "")
        + (f" with {effects.claim}" if effects.claim else "")
        + (" until the session ends" if effects.until == "session" else "")
        + (" until you next prepare" if effects.until == "prepared" else "")
    )
    if effects.advantage:
        yield f"advantage forward{terms}"
    for lasts, amount in (("forward", effects.forward), ("ongoing", effects.ongoing)):
        if amount:
            yield f"{amount:+} {lasts}{terms}"
    for verb, keys in (("take", effects.conditions), ("clear", effects.clears)):
        yield from (f"{verb} the condition {book.conditions[key].name}" for key in keys)
    moves = {"gain": effects.gains, "lose": effects.loses, "refill": effects.restores}
    for verb, keys in moves.items():
        yield from (f"{verb} {book.moves[key].move.name}" for key in keys)
    if count := effects.advances:
        yield f"pick {plural(count, 'new move') if count > 1 else 'a new move'} at no further cost"
    yield from (f"pick {pick_in_words(book, pick)}" for pick in effects.picks)
    if effects.forgets:
        yield "what you released is no longer prepared"
    if effects.damage:
        yield f"{_in_words(effects.damage)} damage"
    if effects.exposed:
        yield "the foe deals its harm too"
    for key in effects.owes:
        yield f"then {book.moves[key].move.name if key in book.moves else book.tables[key].name}"


def _change(name: str, by: Amount) -> str:
    return f"{by:+} {name}" if isinstance(by, int) else f"{name} changes by {_in_words(by)}"


def _in_words(amount: Amount) -> str:
    return str(amount).replace("_", " ")


def _amendment(book: Rulebook, amends: Amendment) -> Iterator[str]:
    only = listed(book.moves[key].move.name for key in amends.only)
    roll = f"the last roll of {only}" if only else "the last roll"
    if amends.modifier:
        once = "" if amends.stacks else ", once however many do so"
        yield f"{amends.modifier:+} to {roll}{once}" + ", or else forward" * amends.waits
    if amends.total is not None:
        yield f"{roll} counts as {_in_words(amends.total)}"
    if count := amends.reroll:
        yield f"roll {'one die' if count == 1 else f'up to {count} dice'} of {roll} again"
