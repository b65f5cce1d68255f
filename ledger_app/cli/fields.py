"""A pydantic model's fields as Typer's arguments and options, and their typed values."""

import inspect
import json
from collections.abc import Callable, Mapping, Sequence
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import typer
from pydantic import BaseModel

from ledger.errors import Unusable
from ledger_app.cli import options

Action = Callable[..., None]

# What a field of this name is called on the command line, in whichever command it is.
_FLAGS = {
    "faces": "--dice",
    "edges": "--edge",
    "using": "--with",
    "tags": "--tag",
    "template": "--from",
    "characters": "--character",
    "swap": "--swap/--keep",
    "accept": "--accept/--decline",
    "public": "--public/--private",
}
# Help for the names that many commands share, where a model gives none of its own.
_USUAL = {
    "text": "Words for the story. - reads them from standard input.",
    "character": "A character's name, or its start.",
    "target": "The other character.",
    "member": "A member's name.",
    "player": "A member's name.",
    "region": "A region's name, or its start.",
    "move": "A move's name, or its start.",
    "clock": "A clock's name, or its start.",
    "by": "How much: 2, or -1 to go down.",
    "description": "What the table sees or knows. - reads it from standard input.",
    "item": "Its name on the sheet, or the start of that.",
    "times": "How many to spend.",
    "party": "The characters.",
    "characters": "A character who plays there.",
    "roll": "The roll's number, as in the log.",
    "event": "The event's number, as in the log.",
}
_LABELS = {
    "awards": "NAME=N",
    "damage": "AMOUNT",
    "template": "ID",
    "against": "FOE",
    "npc": "FOE",
}
# Help in the command's own terms, where a model's speaks of JSON or of other fields.
_REWORDED = {
    "awards": "XP for some, in place of --xp: Mei=3,Orrin=1.",
    "template": "A pack's entry, for whatever is left out. `pbp rules show` lists them.",
}
_FROM_INPUT = ("text", "description", "moves", "api_key", "secret", "password", "bot_token", "url")


def _shape(annotation: Any) -> tuple[Any, bool]:
    """The type of one value, and whether the field takes many."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, Union, UnionType):
        return _shape(next(one for one in inner if one is not NoneType))
    return (_shape(inner[0])[0], True) if origin is tuple else (annotation, False)


def _choices(kind: Any) -> tuple[str, ...]:
    return get_args(kind) if get_origin(kind) is Literal else ()


def _is_structure(kind: Any) -> bool:
    kind = get_origin(kind) or kind
    return isinstance(kind, type) and issubclass(kind, BaseModel | Mapping)


def help_for(model: type[BaseModel], example: str, about: str | None = None) -> str:
    return f"{about or inspect.getdoc(model) or ''}\n\n{example}".strip()


def taken_from(model: type[BaseModel], positional: Sequence[str]) -> Callable[[Action], Action]:
    """A decorator that shows Typer the model's fields in place of a function's `**typed`.

    Those in `positional` are arguments, in that order, and the others are options.
    """

    def decorate(function: Action) -> Action:
        # The client makes the commitment of a two-party roll itself.
        names = [
            one
            for one in dict.fromkeys([*positional, *model.model_fields])
            if one != "client_commit"
        ]
        *own, _ = inspect.signature(function).parameters.values()
        call, campaign, *more = (one.replace(kind=one.KEYWORD_ONLY) for one in own)
        every = [call, campaign, *(_parameter(model, one, positional) for one in names), *more]
        function.__signature__ = inspect.Signature(every)  # type: ignore[attr-defined]
        function.__annotations__ = {one.name: one.annotation for one in every}
        return function

    return decorate


def _flag(model: type[BaseModel], name: str) -> str:
    """As in "--hp", or "--private/--no-private" for a switch that can be turned off."""
    field = model.model_fields[name]
    flag = _FLAGS.get(name, f"--{(field.alias or name).replace('_', '-')}")
    has_two = _shape(field.annotation)[0] is bool and field.default is not False
    return f"{flag}/--no-{flag[2:]}" if has_two and "/" not in flag else flag


def as_option(model: type[BaseModel], name: str, value: object) -> list[object]:
    """The words that give a field this value."""
    on, *off = _flag(model, name).split("/")
    if isinstance(value, bool):
        return [on] if value else [*off]
    return [on, value]


def _parameter(model: type[BaseModel], name: str, positional: Sequence[str]) -> inspect.Parameter:
    field = model.model_fields[name]
    kind, many = _shape(field.annotation)
    told = [_REWORDED.get(name) or field.description or _USUAL.get(name, "")]
    if choices := _choices(kind):
        told.append(f"One of: {', '.join(choices)}.")
    if not (field.is_required() or field.default_factory) and field.default and kind is not bool:
        told.append(f"Left out, {field.default}.")
    help, required = " ".join(told).strip(), field.is_required()
    flag = _flag(model, name)
    american = [flag.replace("armour", "armor")] if "armour" in flag else []
    if name in positional:
        label = "NUMBERS" if many and kind is int else name.upper()
        info = typer.Argument(metavar=label, help=help)
        if many and name != positional[0]:
            # An optional argument before a list may have taken the list's only word.
            required = required and model.model_fields[positional[0]].is_required()
    elif kind is bool:
        info = typer.Option(flag, *american, help=help, show_default=False)
    else:
        label = "WORD" if choices else "JSON" if _is_structure(kind) else "TEXT"
        label = "N" + ",N" * many if kind is int else _LABELS.get(name, label)
        repeat = " Repeat it for more." if many and kind is not int else ""
        info = typer.Option(flag, *american, metavar=label, help=(help + repeat).strip())
    typed: Any = bool if kind is bool else list[str] if many else str
    return inspect.Parameter(
        name,
        inspect.Parameter.KEYWORD_ONLY,
        default=inspect.Parameter.empty if required else None,
        annotation=Annotated[typed if required else typed | None, info],
    )


def values(model: type[BaseModel], typed: Mapping[str, Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, given in typed.items():
        if given is None or given == []:
            continue
        field = model.model_fields[name]
        (kind, many), key = _shape(field.annotation), field.alias or name
        if many and kind is int:
            found[key] = options.wholes(" ".join(given))
        else:
            found[key] = (
                [_value(name, kind, one) for one in given] if many else _value(name, kind, given)
            )
    return found


def _value(name: str, kind: Any, typed: Any) -> Any:
    if kind is int:
        return options.whole(typed)
    if name == "awards" and not typed.lstrip().startswith("{"):
        return options.numbers_by_name([typed])
    if _is_structure(kind):
        try:
            return json.loads(options.words(typed))
        except ValueError:
            raise Unusable(f"The {name} must be written in JSON.") from None
    if choices := _choices(kind):
        return options.choice(name, typed, choices)
    return options.words(typed) if name in _FROM_INPUT and kind is str else typed
