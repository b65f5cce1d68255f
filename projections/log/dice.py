"""What was rolled and how it fell, in words."""

from collections.abc import Sequence

from ledger.core.rolls import Declaration, Intent
from moves.engines import Engine, Result
from moves.packs.rulebook import Rulebook
from projections.model import Shown
from projections.names import Names
from projections.view import View


class Dice(Shown):
    """A roll as it fell, before any swap or ruling. `text` says all of it."""

    faces: list[int]
    total: int
    outcome: str | None
    complication: bool | None
    trust: str
    text: str


def intent_in_words(view: View, intent: Intent, rules: Rulebook | None = None) -> str:
    """As in "Defy Danger +dex -1 with advantage for Orrin"."""
    names = Names(view)
    words = [names.move(intent.move, rules).name if intent.move else intent.formula or "dice"]
    rule = (rules or view.rules).moves.get(intent.move or "")
    if intent.stat:
        under = rule and not rule.engine.adds
        words.append(f"against {intent.stat}" if under else f"+{intent.stat}")
    if intent.modifier:
        words.append(f"{intent.modifier:+}")
    using = [names.move(key, rules).name for key in intent.using or ()]
    if extras := [*using, *(intent.edges or ())]:
        words.append(f"with {', '.join(extras)}")
    if intent.mode:
        words.append(f"({intent.mode})")
    if intent.target:
        words.append(f"for {names.character(intent.target).name}")
    return " ".join(words)


def result_in_words(result: Result, engine: Engine) -> str:
    """As in "total 8, partial hit" or "White 4, Red 15, success with a complication"."""
    counts = engine.reading(result)
    if result.outcome is None:
        return counts
    outcome = engine.outcome_name(result.outcome)
    outcome += " with a complication" if result.complication else ""
    return f"{counts}, {outcome}" + (f", {result.damage} damage" if result.damage else "")


def dice_of(view: View, declared: Declaration, faces: Sequence[int], result: Result) -> Dice:
    shown = ", ".join(map(str, faces[:20])) + (", …" if len(faces) > 20 else "")
    added = f" {declared.terms.modifier:+}" if declared.terms.modifier else ""
    came_to = result_in_words(result, view.rulebook(declared.rules).engine_for(declared.move))
    return Dice(
        faces=list(faces),
        total=result.total,
        outcome=result.outcome,
        complication=result.complication,
        trust=declared.trust,
        text=f"[{shown}]{added}, {came_to} ({declared.trust} dice)",
    )


def hidden_dice(view: View, declared: str, resolved: str) -> Dice | None:
    """From a hidden roll's two sealed parts, if the reader may read them."""
    declaration, fallen = view.sealed(declared), view.sealed(resolved)
    if not declaration or not fallen:
        return None
    return dice_of(
        view,
        Declaration.model_validate(declaration),
        [face for _, face in fallen["dice"]],
        Result.model_validate(fallen["result"]),
    )
