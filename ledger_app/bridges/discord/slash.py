"""The slash commands, as Discord is told of them."""

from typing import Any

_STRING, _INTEGER, _BOOLEAN = 3, 4, 5


def _option(name: str, description: str, kind: int = _STRING, **more: object) -> dict[str, Any]:
    return {"name": name, "description": description, "type": kind, **more}


def _command(name: str, description: str, *options: dict[str, Any]) -> dict[str, Any]:
    return {"name": name, "description": description, "type": 1, "options": list(options)}


_WORDS = _option("words", "What your character says or does; kept for the recap")
_CHARACTER = _option("character", "Needed if you play several here", autocomplete=True)
_SHARE = _option("share", "Show it to the channel, as the whole table sees it", _BOOLEAN)
_MOVE = _option("move", "A move, or dice such as 2d6+1", required=True, autocomplete=True)

COMMANDS = [
    _command(
        "roll",
        "Make a move, or roll dice",
        _MOVE,
        _option("against", "The foe that the move is made against", autocomplete=True),
        _option("with", "Anything more: +1, +dex, advantage, for Orrin"),
        _WORDS,
        _CHARACTER,
        _option("hidden", "For your eyes and the GM's; it changes no sheet", _BOOLEAN),
    ),
    _command(
        "play",
        "Any play line: choose 1 3, ask 2, spend 1, swap, aid Orrin, pass, harm",
        _option("line", "The play line", required=True, autocomplete=True),
        _WORDS,
        _CHARACTER,
    ),
    _command(
        "secret",
        "A note that only you and the GM can read",
        _option("words", "The note", required=True),
    ),
    _command("sheet", "Show a character's sheet, or a foe's", _CHARACTER, _SHARE),
    _command("fight", "The fight as it stands: who is hurt, and who has yet to act", _SHARE),
    _command("waiting", "Who owes what", _SHARE),
    _command(
        "recap",
        "The story of a session",
        _option("session", "Its number; by default, the latest", _INTEGER, min_value=1),
        _SHARE,
    ),
    _command(
        "link",
        "Link your Discord account to your seat",
        _option("code", "The one-time code from the campaign's pages", required=True),
    ),
    _command("help", "How to play here"),
]
