"""Checks on what a new character starts with: playbooks, and the choices of creation."""

from collections import Counter
from collections.abc import Sequence

from moves.errors import Faults
from moves.model import Pack, StartingChoice
from moves.packs.checks.scope import Scope, unknown
from moves.packs.checks.sheets import check_range


def check_beginnings(scope: Scope, pack: Pack) -> Faults:
    yield from _check_choices(scope, "choices", pack.choices)
    for key, playbook in pack.playbooks.items():
        place = f"playbooks.{key}"
        yield from unknown(f"{place}.moves", "move", playbook.moves, scope.moves)
        yield from scope.amounts(f"{place}.stats", playbook.stats, "stat")
        yield from scope.amounts(f"{place}.tracks", playbook.tracks)
        for name, value in playbook.stats.items():
            yield from check_range(f"{place}.stats.{name}", value, scope.stats.get(name))
        for name, value in playbook.tracks.items():
            yield from check_range(f"{place}.tracks.{name}", value, scope.tracks.get(name))
        yield from _check_choices(scope, f"{place}.choices", playbook.choices)


def _check_choices(scope: Scope, place: str, choices: Sequence[StartingChoice]) -> Faults:
    counts = Counter(choice.id for choice in choices)
    for number, choice in enumerate(choices, 1):
        here = f"{place}[{number}]"
        if counts[choice.id] > 1:
            yield f"{here}.id", f"Two choices are called {choice.id}.", "Give each its own id."
        yield from unknown(f"{here}.field", "field", [choice.field], scope.fields)
        if (field := scope.fields.get(choice.field or "")) and field.private:
            yield (
                f"{here}.field",
                "The whole table sees what is picked.",
                "Name a field that isn't private.",
            )
        if bool(choice.options) == bool(choice.numbers or choice.among):
            remedy = "Give either `options`, or `numbers` and `among`."
            yield here, "A choice is of one kind.", remedy
        elif choice.options:
            yield from _check_offers(scope, here, choice)
        else:
            yield from _check_sharing(scope, here, choice)


def _check_offers(scope: Scope, place: str, choice: StartingChoice) -> Faults:
    if not choice.pick or (choice.pick > len(choice.options) and not choice.up_to):
        cause = f"The player can't pick {choice.pick} from {len(choice.options)}."
        yield f"{place}.pick", cause, "Add to `options`, or change `pick`."
    for number, offer in enumerate(choice.options, 1):
        here = f"{place}.options[{number}]"
        if not offer.name.strip():
            yield here, "This option has no name.", "Write what the player picks."
        yield from unknown(f"{here}.moves", "move", offer.moves, scope.moves)
        yield from scope.amounts(f"{here}.stats", offer.stats, "stat")
        yield from scope.amounts(f"{here}.tracks", offer.tracks)


def _check_sharing(scope: Scope, place: str, choice: StartingChoice) -> Faults:
    yield from unknown(
        f"{place}.among", "stat or track", choice.among, [*scope.stats, *scope.tracks]
    )
    if len(choice.numbers) != len(set(choice.among)) or len(choice.numbers) != len(choice.among):
        cause = f"{len(choice.numbers)} numbers can't be shared among {len(set(choice.among))}."
        yield f"{place}.numbers", cause, "Give one number for each stat or track in `among`."
        return
    for key in choice.among:
        bounds = scope.stats.get(key) or scope.tracks.get(key)
        for value in sorted({min(choice.numbers), max(choice.numbers)}):
            yield from check_range(f"{place}.numbers", value, bounds)
