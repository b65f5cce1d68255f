"""Decides at which statement the database fails, and how. It knows SQL, and none of the product."""

import re
import threading
from collections import Counter
from contextlib import contextmanager

BEFORE, INSIDE, AFTER = "before", "inside", "after"
LOST, UNHEARD, LATE = "commit lost", "commit unheard", "commit late"
MOMENTS = (BEFORE, INSIDE, LOST, UNHEARD, LATE, AFTER)

_AGAIN = {BEFORE: 0.02, INSIDE: 0.1, "COMMIT": 0.6, AFTER: 0.1}  # the chances in an unlucky call
_DEATHS = 0.07  # the share of faults that end the process
_VARYING = re.compile(r"\d+|( VALUES| IN \(|,coalesce).*", re.DOTALL)


class Died(BaseException):
    """The process is gone: nothing that it still tries reaches the database."""


class Saboteur:
    """Fails each step of each activity when it first meets it, and at random after that.

    So a request that is repeated gets a step further each time, and a statement that the product
    gains is failed without a change here.
    """

    def __init__(self, random):
        self.faults, self.deaths = Counter(), 0  # faults by activity and moment
        self.story = []
        self._random, self._met = random, set()
        self._thread = self._activity = self._then = self._late = None
        self._committed = self._dead = self._unlucky = False

    @contextmanager
    def watching(self, activity, unlucky=0.0, then=None):
        """Fail this thread's statements. Those after a commit count towards `then`, if given.

        `unlucky` is the chance that this call may also fail at steps that have failed before.
        """
        self._thread, self._activity, self._then = threading.get_ident(), activity, then
        self._committed = self._dead = False
        self._unlucky = self._random.random() < unlucky
        try:
            yield
        finally:
            self._thread = None

    @property
    def in_flight(self):
        """Whether a commit whose caller has given up is still on its way to the database."""
        return self._late is not None

    def let_it_land(self):
        if self._late:
            land, self._late = self._late, None
            land()

    def carry(self, link, sql, send):
        """Call `send`, which runs `sql` on a connection, unless that is to fail."""
        if self._thread != threading.get_ident():
            return send()
        if self._dead:
            link.drop()
            raise Died
        # The worst moment for a late commit: the repeat has looked for it, and is about to write.
        if self._late and (not sql.startswith("SELECT") or self._random.random() < 0.1):
            self.let_it_land()
        commits = sql == "COMMIT" and link.has_written
        moment = self._at_commit(link) if commits else self._at_statement(link, sql)
        if moment is None:
            result = send()
            if commits:
                self._activity, self._committed = self._then or self._activity, True
            return result
        self._dead = self._random.random() < _DEATHS
        self.deaths += self._dead
        self.faults[self._activity, moment] += 1
        self.story.append(f"  {'death' if self._dead else 'fault'}, {moment}: {sql[:70]}")
        if moment == UNHEARD:
            send()
        elif moment == LATE:
            self._late = link.delay_commit()
        if self._dead:
            link.drop()
            raise Died
        return link.fail(sql, self._random)

    def _at_commit(self, link):
        fates = [UNHEARD, LATE] if link.CAN_BE_LATE else [UNHEARD]
        self._random.shuffle(fates)
        for fate in (LOST, *fates):
            if self._is_new(self._activity, fate):
                return fate
        return self._random.choice([LOST, *fates]) if self._again("COMMIT") else None

    def _at_statement(self, link, sql):
        moment = AFTER if self._committed else INSIDE if link.in_transaction else BEFORE
        # A read that comes before any write is the same step in whatever activity.
        is_new = self._is_new(
            moment == BEFORE or self._activity, moment, _VARYING.sub("", sql)[:80]
        )
        return moment if is_new or self._again(moment) else None

    def _again(self, where):
        return self._unlucky and self._random.random() < _AGAIN[where]

    def _is_new(self, *step):
        before = len(self._met)
        self._met.add(step)
        return len(self._met) > before
