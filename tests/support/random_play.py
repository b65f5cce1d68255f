"""Random legal and illegal commands, from every kind of member, with all that must stay true."""

import io
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

from hypothesis import currently_in_test_context, note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from ledger.application import Ledger
from ledger.core.state import State
from ledger.core.wordings import TextEdited
from ledger.domain.catalogue import COMMANDS
from ledger.errors import LedgerError
from ledger.export import export_lines
from ledger.persistence import snapshots
from projections import log, npcs, recap, regions, rolls, sheets, waiting
from projections import table as seating
from projections.audit import audit
from projections.log.steering import steerings
from projections.log.wordings import wordings
from tests.support.debts import DebtWatch
from tests.support.foe_oracle import check_foes
from tests.support.table import GM, Table
from tests.support.wishes import Wishes

MARKER = re.compile(r"(?:SECRET|secret)\d+x")
ANY_WORD = re.compile(r"(?:SECRET|Plain)\d+x")
NOW = datetime(2200, 1, 1, tzinfo=UTC)
SWORD = {"name": "Sword", "max_damage": 8, "tags": ["precise"]}
GAMES = [
    (["west-marches", "dungeon-world"], {"playbook": "pilgrim"}),
    (["hope-and-shadow"], {"gear": [SWORD], "moves": ["finesse"], "stats": {"strength": 13}}),
]
OFTEN = ["choose", "ask", "spend", "answer", "swap", "enter-harm", "finish-roll", "name-dangers"]
SECRETIVE = ["add-lore", "narrate", "roll-hidden", "add-clock", "tick-clock"]
REWORDING = ["edit", "summarise", "steer-recap"]
DECK = [
    *COMMANDS,
    *[*REWORDING, "edit", "erase", "open-secret"] * 2,
    *["roll", "roll", "blow"] * 9,
    *OFTEN * 3,
    *["ruling", "correct"] * 6,
    *SECRETIVE * 2,
]
FIGHT_DECK = [
    *("add-npc", "change-npc", "place-npc", "reveal-npc", "start-fight", "end-fight", "let-go"),
    *("deal-harm", "set-status", "set-field", "add-clock", "tick-clock", "reveal-clock", "rename"),
    *("gain-gear", "use-gear", "adjust-gear", "hand-over", "lose-gear", "adjust-track", "play"),
    *("close-roll", "narrate", "open-secret", "erase", "edit", "finish-roll", "gain-move"),
    *("open-session", "close-session", "start-expedition", "travel", "request-roll"),
    *["add-npc", "deal-harm", "reveal-npc", "set-status", "swap"] * 2,
    *["roll", "correct", "ruling"] * 6,
    *["blow"] * 50,
]
PARTIES = ["open-session", "close-session", "start-expedition", "change-party", "end-expedition"]
OWING = ["narrate", "close-roll", "request-roll", "withdraw-request", "suggest", "dispute"]
DEBT_DECK = [
    *(*OFTEN, *OWING, *PARTIES, "review-suggestion", "grant-bonus", "change-party", "narrate"),
    *["roll", "roll", "correct", "ruling"] * 3,
    *["grant-bonus", "open-session", "close-session"] * 2,
]


class RandomPlay(RuleBasedStateMachine):
    table, deck, wishing = None, DECK, Wishes

    @initialize(game=st.sampled_from(GAMES), seed=st.integers(0, 2**32))
    def sit_down(self, game, seed):
        # Dice follow from the seeds, salts and time in an event, so fixing those repeats a run.
        entropy = SimpleNamespace(token_bytes=Random(seed).randbytes)
        self.seeded = patch("ledger.live_turn.secrets", entropy)
        self.seeded.start()
        self.folder = TemporaryDirectory()
        self.db = str(Path(self.folder.name) / "ledger.db")
        self.table, self.wishes = Table(self.db, *game[0], **game[1]), self.wishing()
        self.table.ledger.clock = lambda: NOW
        self.table.do("add-member", name="Cy", role="spectator")
        self.table.do("add-region", name="Marsh")
        self.table.do("add-region", name="SECRET0x", hidden=True)
        self.events, self.replayed, self.states = [], State(), {}
        self.debts, self.words_in, self.erased = DebtWatch(), {}, set()
        self.known_to = {"SECRET0x": set()}  # who besides the GMs may read each marker
        self.catch_up()
        self.send(
            "add-lore", GM, {"region": "r1", "kind": "secret", "text": self.wishes.word(True)}
        )
        self.send("narrate", GM, {"to": "m3", "text": self.wishes.word(True)})

    @rule(seed=st.integers(0, 2**32))
    def send_commands(self, seed):
        random = Random(f"{seed} {self.table.state.seq}")
        for card in random.choices(self.deck, k=10):
            name, fields = self.wishes.draw(card, random, self.table.campaign, self.events)
            self.send(name, self.sender(name, fields, random), fields)

    def sender(self, name, fields, random):
        state = self.table.state
        sheet = state.characters.get(fields.get("character"))
        gm = next(key for key in state.members if state.is_gm(key))
        if random.random() < 0.15:
            return random.choice([*state.members, "m99"])
        plays = COMMANDS[name].WHO != "gm" and sheet and "faces" not in fields
        return (plays and random.random() < 0.6 and sheet.player) or gm

    def send(self, name, actor, fields):
        before = self.table.state
        kept = {key: sheet.copy() for key, sheet in before.characters.items()}
        typed = MARKER.findall(str(fields))
        tell = note if currently_in_test_context() else print
        tell(f"#{before.seq + 1} {actor} {name} {str(fields)[:300]}")
        try:
            self.table.do(name, actor=actor, **fields)
        except LedgerError as error:
            assert self.table.ledger.store.head("game") == before.seq
            self.check_no_secret_in(str(error), actor)
        else:
            readers = {actor, fields.get("to"), *self.keepers_of_the_subject(name, fields)}
            self.known_to |= dict.fromkeys(typed, readers)
            if name in REWORDING and typed:
                self.follow_the_original(typed[0])
            if name == "erase" and "only" not in fields:
                self.check_no_copy_is_left(self.events[-1].data.erased())
            self.catch_up()
        assert before.characters == kept

    def follow_the_original(self, marker):
        """A later wording has just the readers of the first, which may be everyone by now."""
        data = self.table.campaign.event(self.table.state.seq).data
        listed = {part.hash: part.audience for part in self.events[data.event - 1].parts}
        audience = listed.get(data.original, "table")
        if audience == "table" or any(data.original in one.data.opened() for one in self.events):
            del self.known_to[marker]
            assert self.table.view().as_written(data.text) == marker
        else:
            self.known_to[marker] = {audience}

    def check_no_copy_is_left(self, erased):
        copies = [
            one.data.text for one in self.events if one.data.__dict__.get("original") in erased
        ]
        assert not self.table.campaign.parts(copies)

    def keepers_of_the_subject(self, name, fields):
        """A secret reason for taking something back goes to those who could read that thing."""
        if name == "set-field" and fields["private"]:
            return [self.table.state.anyone(fields["character"]).player]
        if name not in ("correct", "ruling"):
            return []
        event = self.table.campaign.event(fields.get("event") or fields["roll"])
        return [part.audience for part in event.parts if part.audience != "table"]

    def catch_up(self):
        campaign = self.table.campaign
        for event in campaign.stream(after=self.replayed.seq):
            self.events.append(event)
            self.debts.evolve(self.replayed, event)
            self.states[event.seq] = snapshots.dump(self.replayed)
            for part in campaign.parts([one.hash for one in event.parts]).values():
                self.words_in[part.hash] = ANY_WORD.findall(part.value.decode())
            self.erased.update(*(self.words_in[part] for part in event.data.erased()))
            for part in campaign.parts(event.data.opened()).values():
                for marker in MARKER.findall(part.value.decode()):
                    self.known_to.pop(marker, None)
        assert self.replayed == campaign.state
        self.debts.check_between_commands(campaign.state)
        for sheet in campaign.state.characters.values():
            assert all(held.left > 0 for held in sheet.holds.values())
            tracks = campaign.rulebook(campaign.state.rules).tracks
            assert all(value >= tracks[key].min for key, value in sheet.tracks.items())

    def check_no_secret_in(self, text, reader):
        if reader != "gm" and not self.table.state.is_gm(reader):
            for marker in MARKER.findall(text):
                assert reader in self.known_to.get(marker, {reader}), f"{reader} read {marker}"

    @rule()
    def restart(self):
        live = snapshots.dump(self.table.state)
        self.table.ledger.close()
        self.table.ledger = Ledger(self.db, clock=lambda: NOW)
        assert snapshots.dump(self.table.state) == live

    @rule(data=st.data())
    def look_back(self, data):
        seq = 1 + data.draw(st.integers(0, 10_000)) % self.table.state.seq
        assert snapshots.dump(self.table.campaign.state_at(seq)) == self.states[seq]

    def teardown(self):
        if self.table:
            self.seeded.stop()
            with self.folder, self.table:
                self.check_every_way_out()

    def check_every_way_out(self):
        check_foes(self.table, self.events)
        for audience in ("table", "gm"):
            export = b"".join(export_lines(self.table.campaign, audience))
            self.check_no_secret_in(export.decode(), audience)
            assert self.erased.isdisjoint(ANY_WORD.findall(export.decode()))
            found = audit(io.BytesIO(export))
            assert (found.ok, found.faults) == (True, [])
        half = self.table.state.seq // 2 + 4
        for audience, at in (("table", None), (GM, None), ("m2", None), ("m3", half)):
            for shown in everything_shown(self.table.view(audience, at)):
                self.check_no_secret_in(text := repr(shown), audience)
                assert self.erased.isdisjoint(ANY_WORD.findall(text))


def everything_shown(view):
    later = NOW + timedelta(days=30)
    yield from (seating.table(view), seating.sessions(view), seating.expeditions(view))
    yield from (waiting.waiting(view), waiting.overdue(view, later), waiting.quiet(view, later))
    yield from (sheets.characters(view), regions.world(view), rolls.dice_stats(view))
    yield from (rolls.roll_history(view), seating.rules(view), log.log(view))
    yield from (log.describe(view, event) for event in view.events())
    yield from (wordings(view, event.data.event) for event in view.of_type(TextEdited))
    yield steerings(view, range(view.seq))
    yield from (rolls.story(view, event.seq) for event in view.events("rolls"))
    yield from recap.recap_pages(view)
    for number in range(view.state.sessions_opened):
        yield recap.recap(view, session=number + 1)
    for number in range(view.state.expeditions_started):
        yield recap.recap(view, expedition=f"e{number + 1}")
    for who in view.state.characters:
        yield from (sheets.sheet(view, who), sheets.advances(view, who), rolls.move_menu(view, who))
    yield from (npcs.npcs(view), npcs.fights(view))
    for key, foe in view.state.npcs.items():
        yield npcs.npc(view, key) if foe.met or view.is_gm else refusal_of(npcs.npc, view, key)
    yield refusal_of(npcs.npc, view, "SECRET")
    for key, region in view.state.regions.items():
        if region.known or view.is_gm:
            yield regions.region(view, key)
        else:
            yield refusal_of(regions.region, view, key)
    yield regions.secrets(view) if view.is_gm else refusal_of(regions.secrets, view)


def refusal_of(project, *arguments):
    try:
        return project(*arguments)
    except LedgerError as error:
        return str(error)
