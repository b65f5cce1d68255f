"""Every command that is written by hand, under its heading in the help."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

HELP = Path(__file__).with_name("help.txt")
GROUPS = ("rules", "bridge")

# Each command is the function of its own name, or of its last word, in the module given.
PANELS: dict[str, dict[str, str]] = {
    "Start here": {"demo": "demo", **dict.fromkeys(("new", "character", "play"), "playing")},
    "Read": {
        **dict.fromkeys(("sheet", "region", "waiting", "recap", "story"), "posting"),
        **dict.fromkeys(("campaigns", "table", "characters", "world", "secrets"), "listing"),
        **dict.fromkeys(("moves", "advances", "quiet"), "listing"),
        **dict.fromkeys(("log", "causes", "rolls", "luck", "sessions", "expeditions"), "history"),
    },
    "Invites and tokens": dict.fromkeys(
        ("invite", "join", "token", "feed-key", "passes", "revoke"), "seating"
    ),
    "Check": dict.fromkeys(("export", "verify", "forget"), "checking"),
    "Rules and odds": {
        "odds": "odds",
        **{f"rules {one}": "rules" for one in ("list", "show", "check", "import", "diff")},
        **{f"rules {one}": "rules" for one in ("load", "schema")},
    },
    "Discourse and Discord": {
        f"bridge {one}": "bridges"
        for one in (
            *("status", "discourse", "discord", "register", "webhook", "map", "unmap"),
            *("link", "unlink", "retry", "skip", "remove"),
        )
    },
    "Host": dict.fromkeys(
        ("serve", "host-key", "host-keys", "revoke-host-key", "backup", "restore", "rebuild"),
        "hosting",
    ),
}
# The ledger's own commands whose fields flags can't spell, and second names.
BY_HAND = {"finish-roll": "playing", "write-move": "rules"}
ALIASES = {"create-character": "character", "load-rules": "rules load", "members": "table"}

_MODULES = BY_HAND | {name: one for panel in PANELS.values() for name, one in panel.items()}


def overview() -> str:
    return HELP.read_text(encoding="utf-8")


def find(name: str) -> Callable[..., int | None] | None:
    name = ALIASES.get(name, name)
    if name not in _MODULES:
        from ledger_app.cli.generated import command_for

        return command_for(name)
    functions = vars(import_module(f"ledger_app.cli.{_MODULES[name]}"))
    word = name.split()[-1].replace("-", "_")
    # A word that Python has taken, such as import, has an underscore after it.
    found: Callable[..., int | None] = functions.get(f"{word}_") or functions[word]
    return found


def names() -> list[str]:
    from ledger.domain.catalogue import COMMANDS

    return list(dict.fromkeys([*_MODULES, *ALIASES, *COMMANDS]))
