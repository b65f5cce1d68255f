"""A campaign that uses every command, and the means to forge its export."""

import json
from hashlib import sha256
from io import BytesIO

import rfc8785

from ledger.export import export_lines
from ledger.proof.merkle import Frontier
from moves.packs.loader import load
from tests.support.every_event import (
    band_together,
    make_progress,
    meet_foes,
    mend_a_wrong_clock,
    reword_everything,
    spend_after_the_dice,
)
from tests.support.table import ANA, BO, Table


def export_of(table, audience="table"):
    return b"".join(export_lines(table.campaign, audience))


class Forgery:
    """An export as plain JSON, to be changed at will. `line(42)` is that of event 42."""

    def __init__(self, export):
        self.header, *self.lines = map(json.loads, export.splitlines())

    def line(self, seq):
        return self.lines[seq - 1]

    def event(self, seq):
        return self.line(seq)["event"]

    def find(self, kind, **data):
        events = (line["event"] for line in self.lines if line["event"]["type"] == kind)
        return next(one for one in events if data.items() <= one["data"].items())

    def sign(self, table):
        """What a host can do, who has the signing key."""
        tree = Frontier()
        for line in self.lines:
            tree.append(sha256(b"\0" + rfc8785.dumps(line["event"])).digest())
        self.header["checkpoint"] = table.campaign.signer.sign(tree.size, tree.root()).note
        return self

    def bytes(self):
        compact = {"separators": (",", ":"), "ensure_ascii": False}
        return "".join(json.dumps(v, **compact) + "\n" for v in (self.header, *self.lines)).encode()

    def file(self):
        return BytesIO(self.bytes())


def play_everything(db):
    table = Table(db, "west-marches", "dungeon-world")
    for chapter in (
        _people,
        _world,
        _moves,
        _rulings,
        _secrets,
        reword_everything,
        mend_a_wrong_clock,
        meet_foes,
        band_together,
        make_progress,
        spend_after_the_dice,
        _two_d20,
    ):
        chapter(table)
    return table


def _roll(table, line, *faces, **who):
    return table.play(line, *faces, **who).events[0].seq


def _people(table):
    do = table.do
    do("configure", title="The Wastes", players_enter_dice=True, patience_days=5)
    do("add-member", name="Cy", role="spectator")
    do("set-role", member="Cy", role="player")
    gear = [{"name": "Spear", "max_damage": 6, "tags": ["precise"]}]
    do("create-character", actor="m4", name="Tal", playbook="pilgrim", gear=gear, description="Hm")
    do("rename", actor=ANA, member=ANA, name="Anaïs")
    do("rename", character="Tal", name="Tál")
    do("assign-player", character="c3", player=BO)
    do("leave", actor="m4")
    do("adjust-stat", character="Mei", stat=next(iter(table.mei.stats)), by=1)
    do("adjust-track", character="Mei", track="xp", by=3)
    do("gain-condition", character="Mei", condition="Soaked", modifier=-1, text="rain")
    table.play("roll go into battle", 1, 1)
    do("clear-condition", character="Mei", condition="Soaked")
    do("gain-gear", actor=ANA, character="Mei", name="Rope")
    do("hand-over", character="Mei", item="Rope", target="Orrin")
    do("lose-gear", character="Orrin", item="Rope")
    do("gain-move", character="Mei", move="nail-of-staying")
    do("roll", character="Mei", move="nail-of-staying")
    do("restore-uses", character="Mei", move="nail-of-staying")
    do("lose-move", character="Mei", move="nail-of-staying")
    do("change-playbook", character="c3", playbook="hollowed", text="The stair took it")
    do("write-move", move={"name": "Whistle", "text": "A dog comes."}, character="Mei")
    do("grant-bonus", character="Mei", amount=1, lasts="ongoing", text="blessed")
    do("end-bonus", character="Mei", bonus="ongoing")


def _world(table):
    do = table.do
    do("add-region", name="Glass Marsh", description="Flat and bright")
    do("add-region", name="Salt Stair", hidden=True)
    do("add-region", name="Never Found", hidden=True)
    do("rename", region="r2", name="The Salt Stair")
    do("add-lore", region="r1", kind="route", to="r2")
    do("add-lore", region="r2", kind="route", to="r3")
    do("add-lore", region="r2", kind="site", name="The top step")
    do("add-lore", region="r2", kind="secret", text="It goes down as well")
    fact = do("add-lore", region="r1", kind="fact", text="It floods").seq
    do("retire-lore", event=fact, text="No longer")
    do("reveal-region", region="r2")
    do("set-region-move", region="r1", move="cross-the-glass")
    do("review-suggestion", suggestion=do("suggest", actor=ANA, region="r1", text="Herons").seq)
    do("add-clock", region="r1", name="Waters", size=2, consequence="The dyke breaks")
    do("correct", event=do("tick-clock", clock="Waters").seq, text="A slip")
    do("tick-clock", clock="Waters", by=5)
    for name in ("Bell", "Tide"):
        do("add-clock", region="r1", name=name, size=4, filled=1, hidden=True, consequence="Woe")
        do("tick-clock", clock=name, by=2, text="quietly")
    do("reveal-clock", clock="Bell")
    do("remove-clock", clock="Tide")


def _moves(table):
    do, play = table.do, table.play
    do("open-session", title="Setting out")
    asked = _roll(table, "roll ask around", 1, 1)
    while asked in table.mei.holds:
        question = do("spend", roll=asked, options=[1]).seq
        do("answer", question=question, text="So they say", false=asked not in table.mei.holds)
    do("start-expedition", party=["Mei"], destination="r1", name="North")
    do("change-party", join=["Orrin"])
    do("travel", region="r2")
    do("open-secret", event=asked)
    play("roll ask around", 6, 6)
    play("spend 1")
    do("answer", text="A mark that stays sealed")
    play("roll read the lay of the land", 6, 6)
    do("close-roll", roll=max(table.mei.holds | table.state.rolls))
    play("roll notice something unusual", 6, 6)
    if owed := [seq for seq, one in table.state.rolls.items() if one.owed.ask]:
        do("ask", roll=owed[-1], options=[1], text="What is it?")
    play("roll push through danger: I wade in", actor=ANA)
    do("name-dangers", text="The current")
    play("roll push through danger", actor=ANA)
    request = do("request-roll", character="Orrin", move="go-into-battle", modifier=-1).seq
    do("withdraw-request", request=request)
    do("request-roll", character="Orrin", move="go-into-battle", modifier=1)
    battle = _roll(table, "roll go into battle: I hold the gap", 6, 5, who="Orrin", actor=BO)
    do("choose", roll=battle, options=[1, 2])
    do("enter-harm", roll=battle, dealt=2, taken=1)
    do("narrate", text="The wardens fall back.", link="https://forum.example/t/1")
    play("roll 4d6kh3 + 1", actor=ANA)
    do("roll", formula="1d8[fire] + 2")
    for finish in (True, False):
        seed = bytes([finish]) * 32
        commit = sha256(b"pbp1/client\0" + seed).hexdigest()
        seq = do("roll", actor=BO, character="c3", formula="2d6", client_commit=commit).seq
        if finish:
            do("finish-roll", actor=BO, declared=seq, client_seed=seed.hex())
    do("end-expedition")
    do("close-session", text="Home")


def _rulings(table):
    do = table.do
    battle = _roll(table, "roll go into battle", 3, 3)
    do("dispute", actor=BO, roll=battle, text="She forgot a bonus")
    do("ruling", roll=battle, verdict="uphold", text="She did not")
    do("ruling", roll=battle, verdict="correct", modifier=4, text="She did")
    do("ruling", roll=battle, verdict="shift", outcome="miss", text="Even so")
    do("ruling", roll=battle, verdict="reroll", text="Again, then")
    table.play("roll go into battle", 4, 4)
    for later in ("keep", "undo"):
        asked = _roll(table, "roll ask around", 6, 6)
        do("answer", question=do("spend", roll=asked, options=[2]).seq, text="Perhaps")
        do("ruling", roll=asked, verdict="void", later=later, text="Nobody was there")
    granted = do("grant-bonus", character="Mei", amount=1).seq
    table.play("roll go into battle", 2, 5)
    do("correct", event=granted, later="undo", text="The wrong sheet")


def _secrets(table):
    do = table.do
    do("open-secret", event=do("roll-hidden", formula="1d20", text="Ambush?").seq)
    do("roll-hidden", actor=ANA, character="Mei", move="go-into-battle")
    do("ruling", roll=do("roll-hidden", formula="1d6", faces=[4]).seq, verdict="void", text="No")
    do("open-secret", event=do("narrate", text="You are followed", to=ANA).seq)
    do("erase", event=do("narrate", actor=ANA, text="For the GM", secret=True).seq)
    do("erase", actor=ANA, event=do("narrate", actor=ANA, text="Regretted words").seq)
    do("erase", member="m4")


def _two_d20(table):

    do = table.do
    do("load-rules", packs=load("hope-and-shadow"), text="New rules")
    do("gain-gear", character="Orrin", name="Axe", max_damage=8)
    do("aid", character="Mei", target="Orrin")
    attack = _roll(table, "roll attack", 15, 4, who="Orrin")
    do("swap", roll=attack)
    do("roll", character="Orrin", move="test", stat="wisdom", mode="risky")
    do("set-status", character="Orrin", status="retired", text="Enough")
