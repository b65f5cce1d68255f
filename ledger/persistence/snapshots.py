"""States saved along the way, so that nothing has to replay a whole campaign."""

from functools import cache

from pydantic import TypeAdapter, ValidationError

from ledger.core.state import State

MIN_INTERVAL = 100
# Raise this when the state, the tags or the interval change: derived data is then made again.
_HEADER = b"pbp-state/3\n"


def is_due(state: State, last: int) -> bool:
    """Whether a snapshot is taken here, the last being at event `last`.

    Every worker reaches the same answer from the events alone. A large state is saved less often,
    so that the cost of each event stays the same.
    """
    since = state.seq - last
    return since >= MIN_INTERVAL and since >= (
        len(state.rolls)
        + len(state.gm_moves)
        + len(state.questions)
        + len(state.requests)
        + 4 * len(state.characters)
        + len(state.npcs)
        + (len(state.veiled) + len(state.unplaced)) // 4
    )


@cache
def _adapter() -> TypeAdapter[State]:
    return TypeAdapter(State)


def dump(state: State) -> bytes:
    return _HEADER + _adapter().dump_json(state, exclude={"copied"})


def load(snapshot: bytes) -> State | None:
    """None for a snapshot that this version didn't write."""
    if not snapshot.startswith(_HEADER):
        return None
    try:
        return _adapter().validate_json(snapshot[len(_HEADER) :])
    except ValidationError:
        return None
