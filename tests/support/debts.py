"""Follows a stream of events, to check that no debt is lost and no hold outlives its time."""

from collections import Counter

from ledger.core.event import evolve


def debts_of(state):
    """How much is owed, by its kind and the event that it arises from."""
    found = Counter()
    for seq, roll in state.rolls.items():
        counts = roll.owed.model_dump(exclude={"chooser"})
        found.update({(kind, seq): int(count) for kind, count in counts.items()})
    for seq, request in state.requests.items():
        found.update({("request", seq): 1, ("dangers", seq): int(request.needs_dangers)})
    for kind in ("gm_moves", "questions", "suggestions", "disputes", "unfinished"):
        found.update((kind, seq) for seq in getattr(state, kind))
    return +found


# The fields in which an event may name a debt that it ends.
NAMED_IN = {
    "gm_moves": ("roll", "settles"),
    "questions": ("question", "questions", "struck", "event"),
    "request": ("request",),
    "dangers": ("request",),
    "suggestions": ("suggestion",),
    "disputes": ("settles",),
    "unfinished": ("declared", "roll"),
}
# The events that would have ended a roll's debt, had it still been owed.
OVERTAKING = {"ruling.made", "roll.closed", "harm.entered"}


def named(data, *fields):
    values = [getattr(data, field, None) or () for field in fields]
    return {seq for one in values for seq in (one if isinstance(one, tuple) else [one])}


class DebtWatch:
    def __init__(self):
        self.ended = {}  # by each event
        self.last_overtaken = {}  # by roll
        self.taken_back = set()
        self.held_in = {}  # the sessions that each hold or bonus has been held in

    def evolve(self, state, event):
        before, data = debts_of(state), event.data
        evolve(state, event)
        after = debts_of(state)
        self.ended[event.seq] = before - after
        self.taken_back.update(data.taken_back())
        if state.revision > 1:
            self.check(event, before, after)
        if event.type in OVERTAKING and getattr(data, "verdict", None) != "uphold":
            self.last_overtaken[data.roll] = event.seq
        for key, who in self.for_a_session(state):
            held_in = self.held_in.setdefault(key, set())
            if session := state.session_of(who):
                held_in.add(session.number)
            if state.revision == 1:
                held_in.intersection_update(state.sessions)

    def check(self, event, before, after):
        data, ended = event.data, self.ended[event.seq]
        for kind, seq in ended:
            assert seq in named(data, *NAMED_IN.get(kind, ["roll"])), (kind, seq, event)
        if getattr(data, "question", None) and event.type == "roll.closed":
            assert ended == {("questions", data.question): 1}
        if event.type == "event.corrected":
            for kind, seq in self.ended[data.event]:
                if seq not in self.taken_back and self.last_overtaken.get(seq, 0) <= data.event:
                    assert after[kind, seq] > before[kind, seq], (kind, seq, event)
        if getattr(data, "verdict", None) == "void":
            assert all(after[debt] for debt in self.ended[data.roll] if "request" in debt), event

    def for_a_session(self, state):
        for who, sheet in state.characters.items():
            holds = {seq: held.hold for seq, held in sheet.holds.items()}
            for key, one in (holds | sheet.bonuses).items():
                if one.until == "session":
                    yield (who, key), who

    def check_between_commands(self, state):
        if state.revision == 1:
            return
        for key, _ in self.for_a_session(state):
            assert self.held_in.get(key, set()) <= state.sessions.keys(), key
        for who, sheet in state.characters.items():
            assert sum(who in state.party_of(one) for one in state.sessions.values()) <= 1
            out = state.expedition_of(who)
            for held in sheet.holds.values():
                assert held.hold.expedition in (None, out and out.id)
