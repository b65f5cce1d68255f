"""One seeded game: two workers on a copy of the release's database, which keeps failing."""

import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from pydantic import ValidationError

from ledger.application import Ledger
from ledger.core import revisions
from ledger.domain.catalogue import COMMANDS
from ledger.errors import LedgerError
from ledger.export import export_lines
from ledger.persistence.errors import Unavailable
from ledger.proof.dice import client_commit
from ledger_app.backup import backup, restore
from projections.audit import audit
from tests.faults.simulation.copies import CAMPAIGN
from tests.faults.simulation.minutes import WORD, Errand, Minutes
from tests.faults.simulation.saboteur import Died, Saboteur
from tests.released import frozen
from tests.support.wishes import Wishes

ACTIVITIES = (
    *("opening", "revision", "command", "two-party roll"),
    *("erasure", "scrubbing", "rebuild", "restore"),
)
NOW = datetime(2025, 1, 10, tzinfo=UTC)  # the day after the campaign's last event
FAILED = object()
_MOST_TRIES, _UNLUCKY = 500, 0.85
_DECK = [*COMMANDS, *["roll", "narrate", "blow"] * 10, *["ruling", "correct", "edit"] * 4]


class MarkedWishes(Wishes):
    """Words that the release's campaign doesn't hold, and that an index would keep as they are."""

    def word(self, secret=False):
        return f"word{next(self._numbers)}x"


def _auditing_each_file_once():
    """A restore's audit touches no database, and would be nine tenths of the work of each try."""
    verdicts = {}

    def remembered(export, progress):
        if export.name not in verdicts:
            verdicts[export.name] = audit(export, progress)
        return verdicts[export.name]

    return patch("ledger_app.backup.plan.audit", remembered)


@contextmanager
def _awaiting_new_threads():
    running = set(threading.enumerate())
    yield
    for started in set(threading.enumerate()) - running:
        started.join(60)


class FailingGame:
    def __init__(self, copy, folder, seed):
        self._copy, self._folder, self._seed = copy, folder, seed
        self._random, self.saboteur = Random(f"play {seed}"), Saboteur(Random(f"faults {seed}"))
        self._wishes, self._minutes = MarkedWishes(), Minutes(copy)
        self._workers = [None, None]
        self._unanswered, self._answered = [], []
        self._seeds = {}  # the roller's, by their commitments
        self._waited, self._unlucky = 0, _UNLUCKY
        self.requests = 0

    def play(self, faults):
        """Do each kind of thing, and then play on until the database has failed that often."""
        # Dice follow from the seeds, salts and time in an event, so fixing those repeats a run.
        entropy, monotonic = Random(f"dice {self._seed}"), time.monotonic
        with ExitStack() as stack:
            secrets = SimpleNamespace(token_bytes=entropy.randbytes)
            stack.enter_context(patch("ledger.live_turn.secrets", secrets))
            stack.enter_context(patch("time.monotonic", lambda: monotonic() + self._waited))
            stack.enter_context(patch("ledger.persistence.rebuilder.EVENTS_A_STEP", 110))
            stack.enter_context(self._copy.sabotaged(self.saboteur))
            for worker in (0, 1):
                stack.callback(self._stop, worker)
            stack.callback(self.saboteur.let_it_land)
            try:
                self._play(faults)
            except BaseException as error:
                error.add_note("\n".join([f"Seed {self._seed}:", *self.saboteur.story[-30:]]))
                raise

    def _play(self, faults):
        self._insist("opening", lambda ledger: ledger.campaign(CAMPAIGN))
        self._minutes.check_nothing_changed()
        self._back_up()
        # The first write moves it to today's revision, and ends a roll that the release began.
        finish = frozen.CAMPAIGNS[CAMPAIGN]["open_roll"]
        self._settle(self._errand("m3", "finish-roll", finish, keyed=False))
        for chore in (self._back_up, self._erase_until_clean, self._rebuild, self._restore):
            for _ in range(10):
                self._take_a_turn()
            chore()
        while self.saboteur.faults.total() < faults:
            self._take_a_turn()
        self._settle()
        self._check_everything()

    def _take_a_turn(self):
        steps = {self._wish: 100, self._declare: 20, self._finish: 20, self._erase: 25}
        steps |= {self._repeat: 20, self._restart: 5, self._rebuild: 2}
        self._random.choices(list(steps), list(steps.values()))[0]()
        # Others play before a sender tries again, so a repeat may find the game moved on.
        while self._unanswered and self._random.random() < 0.9:
            self._send(self._unanswered.pop(self._random.randrange(len(self._unanswered))))

    def _worker(self, number):
        if self._workers[number] is None:
            self._workers[number] = Ledger(self._copy.db, clock=lambda: NOW)
        return self._workers[number]

    def _stop(self, number):
        ledger, self._workers[number] = self._workers[number], None
        if ledger:
            ledger.close()

    def _restart(self):
        self.saboteur.story.append("restart")
        self._stop(self._random.randrange(2))

    def _attempt(self, activity, call, **how):
        """What either worker answers, or FAILED. It may fail only if the database did."""
        number, faults = self._random.randrange(2), self.saboteur.faults.total()
        self.saboteur.story.append(f"{activity} on worker {number}")
        if self._workers[number] is None:
            with self.saboteur.watching("opening"), suppress(Unavailable, Died):
                self._worker(number)
        if self._workers[number]:
            watching = self.saboteur.watching(activity, **how)
            with _awaiting_new_threads(), watching, suppress(Unavailable):
                try:
                    return call(self._workers[number])
                except Died:
                    with suppress(Died):
                        self._stop(number)
        assert self.saboteur.faults.total() > faults, "it failed though the database didn't"
        return FAILED

    def _insist(self, activity, call, check=lambda: None):
        for _ in range(_MOST_TRIES):
            answer = self._attempt(activity, call, unlucky=0.1)
            self.saboteur.let_it_land()
            check()
            if answer is not FAILED:
                return
        raise AssertionError(f"The {activity} never got through.")

    def _errand(self, actor, name, fields, keyed=True):
        self.requests += 1
        key = f"key-{self.requests}" if keyed else None
        return Errand(actor, COMMANDS[name](**fields), key, set(WORD.findall(str(fields).encode())))

    def _send(self, errand):
        def execute(ledger):
            try:
                return ledger.execute(CAMPAIGN, errand.actor, errand.command, key=errand.key).events
            except LedgerError as refusal:
                return refusal

        activity = self._activity_of(errand)
        how = {"unlucky": self._unlucky, "then": "scrubbing" if activity == "erasure" else None}
        self.saboteur.story.append(f"{errand.key}: {errand.actor} {errand.command!r}"[:200])
        answer = self._attempt(activity, execute, **how)
        if self.saboteur.in_flight and answer is FAILED:  # the repeat races its own first try
            answer = self._attempt(activity, execute, **how)
        self.saboteur.let_it_land()
        self._minutes.attempted(errand)
        if answer is FAILED:
            self._unanswered.append(errand)
        elif isinstance(answer, LedgerError):
            self._minutes.refused(errand)
        else:
            self._minutes.acknowledged(errand, answer)
            self._answered.append(errand)
            if errand.command.NAME == "erase":
                self._check_scrubbed()

    def _activity_of(self, errand):
        if self._minutes.state.revision < revisions.CURRENT:
            return "revision"
        if errand.command.NAME == "erase":
            return "scrubbing" if errand.wrote else "erasure"  # that is all a repeat has to do
        return "command" if errand.key else "two-party roll"

    def _settle(self, *errands):
        self._unanswered += errands
        for _ in range(_MOST_TRIES):
            if self._unanswered:
                self._send(self._unanswered.pop(0))
        assert not self._unanswered

    def _gm(self):
        state = self._minutes.state
        return next(filter(state.is_gm, state.members))

    def _wish(self, card=None):
        card, minutes = card or self._random.choice(_DECK), self._minutes
        name, fields = self._wishes.draw(card, self._random, minutes, minutes.events)
        fields.pop("client_commit", None)
        by_anyone = self._random.random() < 0.15
        actor = self._random.choice(list(minutes.state.members)) if by_anyone else self._gm()
        with suppress(ValidationError):
            self._send(self._errand(actor, name, fields))

    def _erase(self):
        """Mostly of words from this game, which can be looked for in the files."""
        worded = [one.seq for one in self._minutes.events[-20:] if one.parts]
        if not worded or self._random.random() < 0.2:
            return self._wish("erase")
        return self._send(self._errand(self._gm(), "erase", {"event": self._random.choice(worded)}))

    def _erase_until_clean(self):
        """A scrubbing stops at its first fault, so it takes many to get to the last step."""
        self._unlucky, faults = 0, None
        while faults != (faults := self.saboteur.faults.total()):
            post = self._errand(self._gm(), "narrate", {"text": self._wishes.word()})
            self._settle(post)
            self._settle(self._errand(self._gm(), "erase", {"event": post.wrote[0]}))
        self._unlucky = _UNLUCKY

    def _declare(self):
        """Neither half of a two-party roll has a key: its commitment and its seed stand in."""
        seed = self._random.randbytes(32)
        self._seeds[commit := client_commit(seed)] = seed.hex()
        fields = {"formula": "2d6+1", "text": self._wishes.word(), "client_commit": commit}
        self._send(self._errand(self._gm(), "roll", fields, keyed=False))

    def _finish(self):
        for errand in self._answered:
            if seed := self._seeds.pop(getattr(errand.command, "client_commit", None), None):
                fields = {"declared": errand.wrote[0], "client_seed": seed}
                return self._send(self._errand(errand.actor, "finish-roll", fields, keyed=False))
        return self._declare()

    def _repeat(self):
        """As when an answer is lost on its way to the player."""
        if self._answered:
            self._send(self._answered.pop(self._random.randrange(len(self._answered))))

    def _check_scrubbed(self):
        """As promised: a minute later, after a readiness check and the restart of any who died."""
        self._waited += 61
        for ledger in map(self._worker, (0, 1)):
            with _awaiting_new_threads():
                ledger.store.ping()
        self._minutes.check_files()

    def _check_a_worker(self):
        campaign = self._worker(self._random.randrange(2)).campaign(CAMPAIGN)
        self._minutes.check_reads(campaign, self._random)
        return campaign

    def _rebuild(self):
        self._insist("rebuild", lambda ledger: ledger.rebuild(CAMPAIGN), self._check_a_worker)
        self._minutes.check_nothing_changed()

    def _back_up(self):
        self._settle()
        backup(self._worker(0), self._folder / "backup")
        self._backed_up = self._minutes.expected()

    def _restore(self):
        """Back to the backup and on by an export, in two restores and then in one."""
        self._settle()
        saved, export = self._folder / "backup", self._folder / "export"
        export.write_bytes(b"".join(export_lines(self._worker(0).campaign(CAMPAIGN), "gm")))
        now = self._minutes.expected()
        with _auditing_each_file_once():
            self._restore_to(self._backed_up, saved, overwrite=True)
            self._restore_to(now, export)
            self._restore_to(now, saved, newer=[export], overwrite=True)
        # An export holds no keys, so a request since the backup can no longer be repeated.
        size = len(self._backed_up[0])
        self._answered = [one for one in self._answered if one.wrote[-1] <= size]
        self._check_scrubbed()
        self._minutes.check_search(self._check_a_worker(), self._random)

    def _restore_to(self, after, path, **options):
        before = self._minutes.stored()

        def all_or_nothing():
            assert self._minutes.stored() in (before, after), "half a restore"

        self._insist("restore", lambda ledger: restore(ledger, path, **options), all_or_nothing)
        assert self._minutes.stored() == after, "the restore was lost"

    def _check_everything(self):
        self._minutes.check_nothing_changed()
        self._check_scrubbed()
        self._stop(0)  # so that one starts from a snapshot, and the other from its cache
        for number in (0, 1):
            campaign = self._worker(number).campaign(CAMPAIGN)
            self._minutes.check_reads(campaign, self._random)
        self._minutes.check_search(campaign, self._random)
        self._minutes.check_export(campaign)
