"""The ledger's notes at the foot of a post: what changed on sheets, and who is waited on."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ledger.core.changes import (
    BonusChange,
    Change,
    DownChange,
    DueChange,
    HoldChange,
    NpcChange,
    NumberChange,
    PreparedChange,
)
from ledger.core.event import AnyEvent, SheetEvent
from ledger.core.fields import listing
from ledger.domain.characters.late_choices import ChoiceMade
from ledger.domain.rolls.events import RollDeclared
from ledger.domain.rolls.ruling_events import Reversing
from ledger_app.formats.markup import Bold, Inline
from moves.english import listed
from projections.changes import changes_worth_telling, describe_change
from projections.log.line import stop
from projections.names import Names
from projections.rolls.landings import is_a_foes_harm, is_told_by, undone_on_foes
from projections.rolls.model import ALLOWED, Due, Landing, RollOption
from projections.view import View

_FROM_THE_GM = {
    "harm": "harm",
    "move": "a move",
    "ruling": "a ruling",
    "dangers": "the dangers",
    "choose": "a choice",
}


def joined(items: Sequence[Inline], joint: str) -> list[Inline]:
    return [part for item in items for part in (joint, item)][1:]


def changed(view: View, events: Sequence[AnyEvent], landed: Sequence[Landing]) -> Iterator[str]:
    """What changed on sheets, less what an event's own sentence or a landing has told."""
    changes: list[tuple[AnyEvent, Change]] = []
    falls = []
    for event in events:
        if isinstance(event.data, Reversing):
            yield from undone_on_foes(view, event)
        for one in _untold(view, event):
            if any(is_told_by(landing, event.seq, one) for landing in landed):
                continue
            if isinstance(one, DownChange):
                name = Names(view).character(one.character).name
                falls.append(f"{name} {describe_change(view, one)}.")
                continue
            # Hold is spent one at a time, but reads better as one sum.
            before = changes[-1][1] if changes else None
            if (
                isinstance(one, HoldChange)
                and isinstance(before, HoldChange)
                and (one.hold == before.hold and max(one.by, before.by) < 0)
            ):
                changes[-1] = event, one.model_copy(update={"by": before.by + one.by})
            else:
                changes.append((event, one))
    by_name: dict[str, list[str]] = {}
    prepared: dict[str, list[str]] = {}
    for event, one in changes:
        name, then = Names(view).character(one.character).name, view.under_rules_of(event)
        if isinstance(one, PreparedChange) and one.gained:
            prepared.setdefault(name, []).append(Names(then).move(one.move).name)
        else:
            by_name.setdefault(name, []).append(describe_change(then, one))
    for name, moves in prepared.items():
        by_name.setdefault(name, []).insert(0, f"prepared {listed(moves, 'and')}")
    yield from (f"{name}: {'; '.join(texts)}." for name, texts in by_name.items())
    yield from falls


def _untold(view: View, event: AnyEvent) -> list[Change]:
    """What is owed has a note of its own, and so has whatever moves a foe's numbers."""
    data = event.data
    news: list[Change] = [
        one
        for one in changes_worth_telling(event)
        if not isinstance(one, DueChange | NpcChange)
        if not (isinstance(data, Reversing) and is_a_foes_harm(view, one))
        # A bonus that a roll used up is listed among its modifiers.
        if not (isinstance(data, RollDeclared) and isinstance(one, BonusChange))
        # A starting choice's sentence names what was taken, but not what follows from that.
        if not isinstance(data, ChoiceMade) or (isinstance(one, NumberChange) and one.put)
    ]
    falls: list[Change] = [one for one in news if isinstance(one, DownChange)]
    # The sentence for an event that makes one change to a sheet has already told it.
    told = isinstance(data, SheetEvent) and not isinstance(data, ChoiceMade)
    return falls if told and len(news) == len(falls) + 1 else news


def waiting_on(owed: Sequence[Due], who: str) -> str:
    """As in "Waiting on Mei to choose 2, and on the GM for harm." Hold keeps nobody waiting."""
    by_name: dict[str, list[str]] = {}
    for due in owed:
        if due.by == "player" and due.kind not in ALLOWED:
            by_name.setdefault(due.whose.name if due.whose else who, []).append(_to_do(due))
    gms = [_from_the_gm(due) for due in owed if due.by == "gm"]
    waits = [f"on {name} to {listing(_counted(own), 'and')}" for name, own in by_name.items()]
    waits += [f"on the GM for {listing(gms, 'and')}"] if gms else []
    return f"Waiting {', and '.join(waits)}." if waits else ""


def _counted(tasks: Sequence[str]) -> Iterator[str]:
    for task, times in Counter(tasks).items():
        yield task + {1: "", 2: " twice"}.get(times, f" {times} times")


def menu(options: Iterable[RollOption]) -> Inline:
    return joined([[Bold(f"({one.number})"), " ", stop(one.text)] for one in options], " ")


def lists_owed(owed: Sequence[Due]) -> list[Inline]:
    """A line for each, as in "Mark a Condition: (1) Afraid. (2) Angry."."""
    lists = {(due.move.name, str(due.options)): due.options for due in owed if due.move}
    return [[f"{name}: ", menu(options)] for (name, _), options in lists.items() if options]


def may_be_changed(owed: Sequence[Due]) -> str:
    """As in "It can still be changed by Mei (Luck), or by Orrin or Tal (Spend Team)."."""
    moves: dict[str, dict[str, None]] = {}
    for due in owed:
        if due.kind == "amend" and due.whose and due.move and not due.rolled:
            moves.setdefault(due.whose.name, {})[due.move.name] = None
    people: dict[str, list[str]] = {}
    for name, own in moves.items():
        people.setdefault(", ".join(own), []).append(name)
    ways = ", or ".join(f"by {listing(names)} ({own})" for own, names in people.items())
    return f"It can still be changed {ways}." if ways else ""


def _to_do(due: Due) -> str:
    return "finish the roll" if due.kind == "finish" else due.text[0].lower() + due.text[1:-1]


def _from_the_gm(due: Due) -> str:
    if due.whose:
        return f"the fate of {due.whose.name}"
    return _FROM_THE_GM.get(due.kind) or ("an answer" if due.count == 1 else f"{due.count} answers")


def lines_to_type(owed: Sequence[Due]) -> list[str]:
    """Examples of what the player may do next. A roll to aid is always there to be made."""
    theirs = (due for due in owed if due.by == "player" and not due.rolled)
    lines = [*dict.fromkeys(due.line for due in theirs if due.line)]
    lines += [line.replace("swap", "keep") for line in lines if line.startswith("swap")]
    return lines + ["pass"] * any(due.kind == "opening" for due in owed)


def prompted(owed: Sequence[Due], prompt: str) -> Inline:
    lines = lines_to_type(owed) if prompt else []
    return [prompt, " ", joined([Bold(line) for line in lines], " or ")] if lines else ""
