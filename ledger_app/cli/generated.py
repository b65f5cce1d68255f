"""A command for each of the ledger's own. Its help and options come from its model."""

import inspect
import re
import shlex
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from ledger.domain.catalogue import COMMANDS
from ledger.domain.lines.rolls import read_roll
from ledger.domain.rolls.choices import Pick
from ledger.domain.rolls.intent import RollWish
from ledger.errors import Unusable
from ledger_app.cli import fields
from ledger_app.cli.call import Call
from ledger_app.cli.options import CampaignName, Key, PostFormat

# The fields that follow CAMPAIGN, in the order that a person would say them, and an example.
USAGE: dict[str, tuple[str, str]] = {
    "roll": ("character move", 'Mei "go into battle" --modifier +1'),
    "roll-hidden": ("character move", '2d6 --text "Do the wardens wake?"'),
    "swap": ("character", "Mei --keep"),
    "choose": ("character options", "Mei 1 3"),
    "ask": ("character options", "Mei 2 5"),
    "spend": ("character options", "Mei 4"),
    "aid": ("character target text", 'Mei Orrin "I hold the rope."'),
    "narrate": ("text", '"The tide turns."'),
    "request-roll": ("character move text", 'Mei "go into battle" "They are on the stair."'),
    "name-dangers": ("text", '"The ice is thin."'),
    "withdraw-request": ("request text", "42"),
    "answer": ("text", '"A dry path runs along the dyke." --question 42'),
    "enter-harm": ("character", "Mei --dealt 2 --taken 1"),
    "close-roll": ("roll text", "42"),
    "assign-player": ("character player", "Mei Ana"),
    "set-status": ("character status text", 'Mei retired "She keeps the ferry now."'),
    "adjust-stat": ("character stat by text", "Mei force +1"),
    "adjust-track": ("character track by text", 'Mei harm -1 "A night by the fire."'),
    "gain-condition": ("character condition text", "Mei Soaked --modifier -1"),
    "clear-condition": ("character condition text", "Mei Soaked"),
    "gain-gear": ("character name text", "Mei Spear --max-damage 8 --tag reach"),
    "lose-gear": ("character item text", "Mei Spear"),
    "hand-over": ("character item target text", "Mei Spear Orrin"),
    "gain-move": ("character move text", "Mei finesse"),
    "lose-move": ("character move text", "Mei finesse"),
    "restore-uses": ("character move text", "Mei lantern"),
    "change-playbook": ("character playbook text", 'Mei hollowed "The marsh kept part of her."'),
    "grant-bonus": ("character amount text", 'Mei +1 "The high ground."'),
    "end-bonus": ("character bonus text", "Mei answers"),
    "add-region": ("name description", '"Glass Marsh" "Reeds that ring in the wind."'),
    "reveal-region": ("region", '"Salt Stair"'),
    "set-region-move": ("region move", '"Glass Marsh" "leap the gap"'),
    "add-lore": ("region kind text", '"Glass Marsh" secret "The bell is a door."'),
    "retire-lore": ("event text", '42 "The dyke has fallen."'),
    "suggest": ("region text", '"Glass Marsh" "Herons nest in the belfry."'),
    "review-suggestion": ("suggestion text", "42 --decline"),
    "add-clock": ("region name", '"Glass Marsh" "The Waters Rise" --size 6'),
    "tick-clock": ("clock by text", '"The Waters Rise" 2'),
    "reveal-clock": ("clock", '"The Waters Rise"'),
    "remove-clock": ("clock text", '"The Waters Rise"'),
    "start-expedition": ("party", 'Mei Orrin --destination "Glass Marsh"'),
    "travel": ("region text", '"Glass Marsh"'),
    "change-party": ("", "--join Tal --leave Orrin"),
    "end-expedition": ("expedition", '--text "Home by dusk."'),
    "open-session": ("title", '"The Salt Stair"'),
    "close-session": ("session", "3"),
    "dispute": ("roll text", '42 "The +1 was forgotten."'),
    "ruling": ("roll verdict text", '42 correct "So it was." --modifier +1'),
    "correct": ("event text", '42 "That was the wrong character."'),
    "open-secret": ("event", "42"),
    "erase": ("event", "42"),
    "configure": ("", "--public --patience-days 5"),
    "add-member": ("name", "Ana"),
    "set-role": ("member role", "Ana gm"),
    "leave": ("member", "Ana"),
    "rename": ("name", '"Mei the Ferrier" --character Mei'),
}


def _parameter(name: str, annotation: Any, **default: Any) -> inspect.Parameter:
    kind = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(name, kind, annotation=annotation, **default)


def from_model(
    function: Callable[..., None],
    model: type[BaseModel],
    positional: Sequence[str],
    example: str,
    *more: inspect.Parameter,
) -> Callable[..., None]:
    """Give a function of `(call, campaign, **typed)` the model's fields, and its description."""
    own = [one for one in fields.parameters(model, positional) if one.name != "client_commit"]
    first = [_parameter("call", Call), _parameter("campaign", CampaignName)]
    function.__signature__ = inspect.Signature([*first, *own, *more])  # type: ignore[attr-defined]
    function.__doc__ = f"{function.__doc__ or inspect.getdoc(model)}\n\n{example}"
    return function


def command_for(name: str) -> Callable[..., None] | None:
    if (model := COMMANDS.get(name)) is None:
        return None

    def act(call: Call, campaign: str, key: str | None, format: str | None, **typed: Any) -> None:
        if issubclass(model, Pick):
            _tell_options_from_character(name, typed)
        wish = fields.values(model, typed)
        if issubclass(model, RollWish):
            _tell_dice_from_moves(wish)
        played = call.campaign(campaign).run(name, key=key, format=format or "text", **wish)
        call.played(played, secret=name == "roll-hidden")

    positional, example = USAGE[name]
    more = _parameter("format", PostFormat, default=None), _parameter("key", Key, default=None)
    return from_model(act, model, positional.split(), f"pbp {name} wastes {example}", *more)


def _tell_options_from_character(name: str, typed: dict[str, Any]) -> None:
    """The numbers may start where the character would stand."""
    if re.fullmatch(r"[\d\s,]+", typed["character"] or ""):
        typed.update(character=None, options=[typed["character"], *(typed["options"] or ())])
    if not typed["options"]:
        raise Unusable(f"Give the options' numbers, as in: pbp {name} wastes {USAGE[name][1]}")


def _tell_dice_from_moves(wish: dict[str, Any]) -> None:
    """Dice may stand where the move does and, for a GM's own roll, where the character does."""
    last = "move" if "move" in wish else "character"
    typed = wish.get(last, "")
    has_dice = re.search(r"d[\d%f]", typed, re.IGNORECASE)
    if "formula" not in wish and has_dice and "formula" in read_roll(typed, {}, {}):
        wish["formula"] = wish.pop(last)


def command_line(name: str, campaign: str, known: Mapping[str, object]) -> str:
    """What to type for a command of which some fields are known. Capitals stand for the rest."""
    model, positional = COMMANDS[name], USAGE[name][0].split()
    needed = [one for one in positional if one in known or model.model_fields[one].is_required()]
    upto = positional.index(needed[-1]) + 1 if needed else 0
    words = [known.get(one, one.upper()) for one in positional[:upto]]
    for one, value in known.items():
        words += [] if one in positional else [f"--{one.replace('_', '-')}", value]
    return shlex.join(["pbp", name, campaign, *map(str, words)])
