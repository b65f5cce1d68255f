"""A short campaign in which every type of event takes place. Each secret holds the word SECRET."""

from datetime import timedelta

from ledger.domain.story.imports import ImportPosts, OldPost
from tests.support.table import ANA, BO, GM, Table


def last(table, event_type):
    """The number of the latest event of a type."""
    return table.campaign.events(f"type:{event_type}", limit=1, newest_first=True)[0].seq


def rolled(table, line, *faces, **fields):
    """Play a roll, and return its number."""
    table.play(line, *faces, **fields)
    return last(table, "roll.declared")


def play_every_event(db):
    packs = ("west-marches", "dungeon-world", "hope-and-shadow")
    table = Table(db, *packs, playbook="pilgrim")
    for part in (
        _members,
        _world,
        _secrets,
        _journey,
        _sheets,
        meet_foes,
        band_together,
        make_progress,
        spend_after_the_dice,
        reword_everything,
        mend_a_wrong_clock,
        _rulings,
    ):
        part(table)
    return table


def _members(t):
    t.do("configure", title="The Wastes", public=True, patience_days=2, players_enter_dice=False)
    t.do("add-member", name="Cy", role="spectator")
    t.do("set-role", member="Cy", role="player")
    t.do("rename", member="Cy", name="Cyra")
    t.do("create-character", name="Tal", description="A thin man.")
    t.do("assign-player", character="Tal", player="Cyra")
    t.do("leave", member="Cyra")
    t.do("erase", member="Cyra")


def _world(t):
    t.do("add-region", name="Glass Marsh", description="Flat and bright.")
    t.do("add-region", name="Salt Stair", hidden=True)
    t.do("add-lore", region="r1", kind="route", to="r2", name="The old dyke")
    t.do("reveal-region", region="r2")
    t.do("set-region-move", region="r1", move="cross-the-glass")
    t.do("add-lore", region="r1", kind="danger", name="Wardens", text="They hold the gap.")
    t.do("retire-lore", event=t.state.seq, text="Driven off.")
    t.do("suggest", actor=ANA, region="r1", kind="site", name="Café of Bells")
    t.do("review-suggestion", suggestion=t.state.seq)
    t.do("add-clock", region="r1", name="The Waters Rise", size=2, consequence="The dyke is gone.")
    t.do("tick-clock", clock="The Waters Rise", by=2)
    t.do("remove-clock", clock="The Waters Rise")
    t.do("add-clock", region="r2", name="The Watch Wakes", hidden=True)
    t.do("tick-clock", clock="The Watch Wakes")
    t.do("reveal-clock", clock="The Watch Wakes")


def _secrets(t):
    t.do("add-lore", region="r1", kind="secret", text="The bell is hollow.")
    t.do("open-secret", event=t.state.seq)
    t.do("add-lore", region="r1", kind="site", name="SECRET vault", secret=True)
    t.do("add-lore", region="r1", kind="secret", text="SECRET past")
    t.do("retire-lore", event=t.state.seq)
    t.do("add-clock", region="r1", name="SECRET clock", consequence="SECRET end", hidden=True)
    t.do("tick-clock", clock="SECRET clock", text="SECRET tick")
    t.do("add-region", name="SECRET land", description="SECRET hills", hidden=True)
    t.do("rename", region="r3", name="SECRET country")
    t.do("add-lore", region="r1", kind="route", to="r3", name="SECRET road")
    t.do("roll-hidden", character="Mei", move="go-into-battle", text="SECRET roll")
    t.do("ruling", roll=t.state.seq, verdict="uphold", text="SECRET reason")
    t.do("narrate", text="SECRET note", secret=True, region="r1", character="Mei")
    note = t.state.seq
    t.do("edit", event=note, text="SECRET note, mended")
    t.do("summarise", event=note, text="SECRET gist")
    t.do("steer-recap", event=note, how="reword", text="SECRET line")


def _journey(t):
    t.do("open-session", title="The Salt Stair")
    t.play("roll ask around", 1, 1)
    t.play("spend 1", actor=ANA)
    t.do("answer", text="A dry path runs along the dyke.", false=True)
    t.do("start-expedition", party=["Mei"], destination="r1", name="First Light")
    t.do("change-party", join=["Orrin"])
    t.do("travel", region="r1")
    t.do("request-roll", character="Orrin", move="go-into-battle", modifier=1)
    t.do("withdraw-request", request=t.state.seq)
    t.play("roll push through danger: I wade in", actor=ANA)
    t.do("name-dangers", text="The flood.")
    t.play("roll push through danger", 1, 1)
    t.do("narrate", text="The water takes you.")
    battle = rolled(t, "roll go into battle: I hold the gap", 4, 4, who="Orrin")
    t.play("choose 1", who="Orrin", actor=BO)
    t.do("enter-harm", roll=battle, dealt=1, taken=2)
    t.do("close-roll", roll=battle)
    t.play("roll read the lay of the land", 3, 3)
    t.play("ask 2", actor=ANA)
    t.do("answer", text="Thin ice.")
    t.play("roll test +strength with advantage", 15, 3)
    t.play("swap", actor=ANA)
    t.play("use share the last crust for Orrin", actor=ANA)
    t.play("roll lantern", 6, 6)
    t.do("end-expedition")
    t.do("close-session")


def _sheets(t):
    t.do("restore-uses", character="Mei", move="lantern")
    t.do("adjust-stat", character="Mei", stat="force", by=1)
    t.do("gain-condition", character="Orrin", condition="Soaked")
    t.do("clear-condition", character="Orrin", condition="Soaked")
    t.do("gain-gear", character="Orrin", name="Rope")
    t.do("hand-over", character="Orrin", item="Rope", target="Mei")
    t.do("lose-gear", character="Mei", item="Ash staff")
    t.do("gain-move", character="Orrin", move="barefoot")
    t.do("lose-move", character="Orrin", move="barefoot")
    t.do("grant-bonus", character="Orrin", amount=1, claim="height")
    t.do("end-bonus", character="Orrin", bonus="height")
    t.do("aid", character="Orrin", target="Mei")
    t.do("change-playbook", character="Mei", playbook="hollowed", text="The marsh took it.")
    t.do("set-status", character="Tal", status="retired")
    t.do("write-move", move={"name": "Whistle"})


def meet_foes(t):
    t.do("add-npc", name="SECRET beast", hp=9, hidden=True, region="r1", moves="SECRET pounce")
    t.do("add-clock", region="SECRET beast", name="SECRET hunger")
    t.do("add-npc", name="Eel", hp=3, damage=1, hidden=True, hide_numbers=True, region="r1")
    t.do("reveal-npc", npc="Eel", text="The water bulges.")
    t.do("change-npc", npc="Eel", armour=1)
    t.do("start-fight", npcs=["Eel"], party=["Orrin"])
    t.do("narrate", npc="Eel", text="Turn back.")
    t.do("deal-harm", character="Orrin", npc="Eel")
    t.do("end-fight")
    t.do("deal-harm", character="Eel", amount=4)
    t.do("let-go", character="Eel", text="It floats.")
    t.do("add-clock", region="campaign", name="Winter Comes")
    t.do("set-field", actor=BO, character="Orrin", field="look", text="Broad and wet.")
    t.do("set-field", character="Tal", field="secrets", text="SECRET debt")
    t.do("gain-gear", character="Orrin", name="Torch", quantity=3, does="Burns for an hour.")
    t.do("use-gear", character="Orrin", item="Torch")


def band_together(t):
    pack = {"id": "band", "ties": {"trust": {}}, "conditions": {"merry": {"shared": True}}}
    pack["choices"] = [{"id": "motto", "field": "notes", "options": ["Onward", "Homeward"]}]
    t.do("load-rules", packs=[pack])
    t.do("make-choice", actor=ANA, character="Mei", choice="motto", picks=["Onward"])
    t.do("adjust-tie", actor=ANA, character="Mei", target="Orrin", tie="trust", by=1)
    t.do("adjust-tie", character="Eel", target="Mei", tie="trust", by=2, text="It remembers.")
    t.do("add-crew", name="The Waders", party=["Mei"], text="Wet to the knee.")
    t.do("gain-condition", actor=ANA, character="crew", condition="merry")


def make_progress(t):
    swear = {"name": "Swear", "progress": ["vow"], "opens": True}
    swear["on"] = {"use": {"progress": 1, "hold": "1d4"}}
    vow = {"ranks": {"light": 2, "heavy": 1}}
    t.do("load-rules", packs=[{"id": "oaths", "progress": {"vow": vow}, "moves": {"swear": swear}}])
    t.play("use swear on Ring the Bell (light): By my name.", actor=ANA)
    t.play("roll", 1)
    t.do("spend", roll=last(t, "move.used"), options=[1])
    t.play("progress start Dry the Marsh (heavy)", actor=ANA)
    t.play("progress mark marsh twice: A dyke.")
    t.play("progress rank marsh light", actor=ANA)
    t.play("progress end marsh", actor=ANA)


def spend_after_the_dice(t):
    t.do("write-move", move={"name": "Dig Deep", "on": {"use": {"amends": {"modifier": 1}}}})
    t.play("roll go into battle", 3, 3, who="Orrin")
    t.play("use dig deep: Not like this.", who="Orrin", actor=BO)
    t.do("correct", event=t.state.seq, text="Too late for that.")
    t.do("close-roll", roll=last(t, "roll.declared"))


def mend_a_wrong_clock(t):
    clock = t.ledger.clock
    t.ledger.clock = lambda: clock() + timedelta(days=3653)
    t.do("away", actor=ANA, until="tomorrow")
    t.ledger.clock = clock
    t.do("correct-dates", today=f"{clock():%Y-%m-%d}")


def reword_everything(t):
    t.do("play", actor=ANA, line="ooc: Away until Monday.")
    t.do("back", actor=ANA)
    t.do("narrate", actor=ANA, text="Mei [i]waits[/i].", markup="bbcode")
    post = t.state.seq
    t.do("edit", actor=ANA, event=post, text="Mei [i]waits[/i] for dark.")
    t.do("summarise", actor=ANA, event=post, text="Mei waits.")
    t.do("steer-recap", event=post, how="pin")
    t.do("introduce-recap", session=1, text="The marsh was waiting.")
    old = OldPost(
        text="Mei [i]was[/i] here.",
        markup="bbcode",
        author="ana",
        link="https://board.example/viewtopic.php?p=2#p2",
        title="The Dyke",
        topic="0123456789abcdef",
        number=2,
        posted="2025-03-02T18:00:00Z",
        character="c1",
    )
    t.ledger.execute(t.name, GM, ImportPosts(posts=[old]))


def _rulings(t):
    t.do("adjust-track", character="Mei", track="xp", by=3)
    t.do("correct", event=t.state.seq, text="Wrong sheet.")
    roll = rolled(t, "roll go into battle", 3, 3, who="Orrin")
    t.do("dispute", actor=BO, roll=roll, text="The high ground.")
    t.do("ruling", roll=roll, verdict="correct", modifier=1, text="So it was.")
