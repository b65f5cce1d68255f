import pytest

from ledger.domain.catalogue import COMMANDS


def test_three_commands_are_enough_to_start(pbp):
    rolled = pbp.json("play wastes Mei 'roll go into battle +1: I leap' --dice 3,4")
    assert [rolled[one] for one in ("dice", "total", "outcome", "choose")] == [
        [3, 4],
        9,
        "partial",
        2,
    ]
    assert rolled["receipt"].startswith(f"pbp-{rolled['seq']}-")
    chosen = pbp.json("play wastes Mei 'choose 1 3'")
    assert (chosen["dice"], chosen["total"], chosen["choose"]) == ([3, 4], 9, 0)


def test_2d20_adds_its_own_fields(bare):
    bare("new shadow --rules hope-and-shadow")
    bare("character shadow Ash --stat strength=12 --weapon Sabre:8:keen --move finesse")
    rolled = bare.json("play shadow Ash 'roll attack' --dice 5,15")
    assert (rolled["outcome"], rolled["complication"]) == ("success", True)
    assert (rolled["damage"], rolled["enemy_attack"]) == (5, "normal")
    assert bare.json("sheet shadow Ash")["gear"][0]["tags"] == ["keen"]


@pytest.mark.parametrize(
    "typed", ["3, 4", " 3 4 ", "3 and 4", "[3,4]", "3;4", "３，４", "3,\xa04,"]
)
def test_dice_are_read_however_they_are_typed(pbp, typed):
    assert pbp.json("play wastes Mei 'roll 2d6' --dice", typed)["dice"] == [3, 4]


@pytest.mark.parametrize("typed", ["force=-1", "Force = −1", "force:–1", "insight=+1, force=-1"])
def test_a_stat_may_be_negative(pbp, typed):
    pbp("character wastes Tal --stat", typed)
    assert pbp.json("sheet wastes Tal")["stats"]["force"] == -1


@pytest.mark.parametrize("text", ["- She waits.", "-h is a sigh", "--- a gap ---", "-1", "#1 [b]"])
def test_prose_may_start_with_anything(pbp, text):
    seq = pbp.json("narrate wastes", text)["seq"]
    assert pbp.json(f"log wastes {seq}")["words"] == text


def test_long_prose_comes_from_standard_input(pbp):
    seq = pbp.json("narrate wastes -", stdin="\ufeffMéi waits.\r\nAnd waits.\r\n".encode())["seq"]
    assert pbp.json(f"log wastes {seq}")["words"] == "Méi waits.\nAnd waits."


def test_a_line_needs_no_quotes_and_a_negative_number_no_dashes(pbp):
    assert pbp.json("play wastes Mei roll go into battle -1 --dice 3,4")["total"] == 7
    pbp("adjust-stat wastes Mei force -2")
    assert pbp.json("sheet wastes Mei")["stats"]["force"] == -1


def test_a_mistyped_option_is_not_taken_for_prose(pbp):
    before = pbp("export wastes").out
    assert "Did you mean --secret?" in pbp("narrate wastes --secert", status=2).err
    assert "--json" in pbp("play wastes Mei 'roll 2d6: hm' --jsno", status=2).err
    assert pbp("export wastes").out == before
    pbp("narrate wastes -- --secert")


def test_a_player_is_seated_unless_one_has_exactly_that_name(pbp):
    pbp("character wastes Orrin --player ana")
    pbp("character wastes Tal --player An")
    members = pbp.json("table wastes")["members"]
    plays = {one["name"]: [own["name"] for own in one["characters"]] for one in members}
    assert plays == {"GM": [], "Ana": ["Mei", "Orrin"], "An": ["Tal"]}


def test_a_refused_character_seats_nobody(pbp):
    pbp("character wastes Tal --player Bo --playbook nonesuch", status=2)
    assert "Bo" not in pbp("members wastes").out.split()


def test_a_command_repeated_with_its_key_is_done_once(pbp):
    for line in ("character wastes Tal --player Bo --key a", "play wastes Tal 'roll 9d20' --key b"):
        assert pbp.json(line) == pbp.json(line)
    assert pbp.json("play wastes Tal 'roll 2d6' --key b", status=1)["error"] == "key-reused"


def test_a_gm_acts_after_the_founder_has_left(pbp):
    pbp("set-role wastes Ana gm")
    pbp("leave wastes GM")
    seq = pbp.json("narrate wastes 'Rain.'")["seq"]
    assert pbp.json(f"log wastes {seq}")["actor"]["name"] == "Ana"


def test_a_hidden_roll_is_told_beside_its_post_and_not_in_it(pbp):
    ran = pbp("roll-hidden wastes 1d1000000 --dice 987654")
    assert "987654" in ran.err.replace(",", "")
    assert "987654" not in ran.out.replace(",", "")


def test_later_events_are_named_with_the_option_that_settles_them(pbp):
    pbp("rules load wastes dungeon-world")
    roll = pbp.json("play wastes Mei 'roll ask around' --dice 6,6")["roll"]
    spent = pbp.json("spend wastes Mei 1")["seq"]
    refused = pbp.json(f"ruling wastes {roll} void 'Wrong move.'", status=1)
    assert refused["dependents"] == [spent]
    assert "--later undo" in refused["detail"]
    pbp(f"ruling wastes '#{roll}' Void 'Wrong move.' --later undo")
    assert pbp.json("sheet wastes Mei")["hold"] == []


def test_what_waiting_says_to_type_settles_it(pbp):
    pbp("request-roll wastes Mei 'read the lay'")
    pbp("play wastes Mei roll --dice 4,4")
    pbp("add-region wastes Fen")
    pbp("suggest wastes Fen Herons.")
    pbp("request-roll wastes Mei 2d6")
    for _ in range(6):
        hints = [one.strip() for one in pbp("waiting wastes").out.splitlines() if " pbp " in one]
        if hints:
            pbp(hints[0].removeprefix("pbp ").replace("NUMBERS", "1"))
    assert pbp("waiting wastes").out == "Nothing is owed.\n"


SESSION = """
configure wastes --public --patience-days 5 --no-players-enter-dice
load-rules wastes dungeon-world
add-member wastes Bo --role spectator
set-role wastes Bo player
create-character wastes Orrin --playbook pilgrim
assign-player wastes Orrin Bo
rename wastes Bodil --member Bo
add-region wastes 'Glass Marsh' 'Reeds.'
add-region wastes 'Salt Stair' --hidden
reveal-region wastes salt
set-region-move wastes glass cross-the-glass
add-lore wastes glass rumor 'A bell.'
retire-lore wastes {seq} 'No bell.'
add-lore wastes glass secret 'A door.'
open-secret wastes {seq}
suggest wastes glass 'Herons.'
review-suggestion wastes {seq} --decline
add-clock wastes glass Waters --size 4 --hidden
tick-clock wastes waters 2
reveal-clock wastes waters
remove-clock wastes waters
open-session wastes 'The Bell'
roll wastes Mei 'ask around' --dice 6,6
start-expedition wastes Mei --destination glass
change-party wastes --join Orrin
spend wastes Mei 1
answer wastes 'Keep to the dyke.'
travel wastes salt
roll wastes Mei 'read the lay' --dice 4,4
ask wastes Mei 2
close-roll wastes {roll}
aid wastes Orrin Mei 'I hold the rope.'
roll wastes Mei 'go into battle' --modifier=-1 --dice 4,4
choose wastes Mei 1,3
enter-harm wastes Mei --dealt 2 --taken 2
dispute wastes {roll} 'Too harsh.'
ruling wastes {roll} uphold 'It stands.'
request-roll wastes Mei 'go into battle'
withdraw-request wastes {seq}
roll wastes Mei 'push through'
name-dangers wastes 'The flood.'
roll-hidden wastes Mei 2d6
narrate wastes 'Mist.'
edit wastes {seq} 'Fog.'
summarise wastes {seq} 'Fog rose.'
steer-recap wastes {roll} pin
introduce-recap wastes 1 'The marsh had been waiting.'
ooc wastes 'Back on Monday.'
away wastes Monday --member Bodil
back wastes --member Bodil
narrate wastes 'Rain.' --to Bodil
erase wastes {seq}
adjust-track wastes Mei xp +2
correct wastes {seq} 'A slip.'
adjust-stat wastes Mei insight 1
gain-condition wastes Mei Soaked --modifier -1
clear-condition wastes Mei soaked
gain-gear wastes Mei Spear --max-damage 8 --tag reach --tag old
hand-over wastes Mei spear Orrin
lose-gear wastes Orrin spear
write-move wastes leap.toml --character Mei
play wastes Mei 'use leap'
restore-uses wastes Mei leap
lose-move wastes Mei leap
gain-move wastes Orrin leap
change-playbook wastes Orrin hollowed 'The marsh kept him.'
grant-bonus wastes Mei +1 --lasts ongoing --claim torch
end-bonus wastes Mei torch
add-field wastes Oaths 'What you have sworn.' --list
set-field wastes Mei oaths 'To ring the bell.' --add
gain-gear wastes Mei Torch --quantity 3 --weight 1
use-gear wastes Mei torch
adjust-gear wastes Mei torch --quantity +2
add-npc wastes Boar --from salt-boar --hidden
place-npc wastes boar glass --danger
change-npc wastes boar --armor 2
reveal-npc wastes boar
start-fight wastes Boar --party Mei
deal-harm wastes Mei --npc boar --ignore-armor
end-fight wastes --text 'It loses interest.'
deal-harm wastes boar 9
let-go wastes boar
load-rules wastes band.toml
make-choice wastes Mei motto onward
adjust-tie wastes Mei boar +1 --tie trust
start-progress wastes Mei 'Find the Bell' --rank heavy
mark-progress wastes Mei bell --marks 2
rank-progress wastes Mei bell light
end-progress wastes Mei
add-crew wastes Waders --party Mei
join-crew wastes Orrin waders
end-expedition wastes
close-session wastes --xp 1 --awards Mei=3
set-status wastes Orrin retired
leave wastes Bodil
roll-hidden wastes --formula 2d20
"""


def test_every_command_of_the_ledger_plays_from_the_command_line(pbp):
    (pbp.folder / "leap.toml").write_text('name = "Leap"\nkind = "spell"\nuses = 1\n')
    (pbp.folder / "band.toml").write_text(
        'id = "band"\nties.trust = {}\ntracks.morale.shared = true\n'
        "progress.vow.ranks = { light = 2, heavy = 1 }\n"
        'choices = [{ id = "motto", options = ["Onward", "Homeward"] }]'
    )
    last, lines = {}, SESSION.strip().splitlines()
    for line in lines:
        played = pbp.json(line.format(**last))
        last |= {key: played[key] for key in ("seq", "roll") if played[key]}
    pbp("new shadow --rules hope-and-shadow")
    pbp("character shadow Ash --stat strength=12 --weapon Sabre:8")
    pbp("roll shadow Ash attack --edge advantage --dice 15,5")
    assert pbp.json("swap shadow Ash")["outcome"] == "success"
    assert pbp.json("finish-roll wastes") == []
    elsewhere = {"swap", "finish-roll", "correct-dates"}  # the last needs a wrong clock
    assert {line.split()[0] for line in lines} | elsewhere >= COMMANDS.keys()
    assert pbp.json("verify -", stdin=pbp("export wastes").out.encode())["ok"]
