"""A fight among secrets. Each has the word Secretive, or a number from 7300 to 7399."""

import re

from tests.support.table import ANA

_LEAK = re.compile(r"secretive|(?<![\w.-])73[0-9]{2}(?![\w-])|less \d+ armour", re.I)


def leaks(text):
    return _LEAK.findall(text)


def fight_among_secrets(table):
    """The GM's requests, in order. The table meets Ogre and never Secretive Eel."""
    do, play = table.do, table.play
    eel = {"name": "Secretive Eel", "description": "Secretive coils", "hp": 7301, "hidden": True}
    ogre = {"name": "Ogre", "hp": 7390, "armour": 1, "damage": "d4", "hide_numbers": True}
    return [
        do("add-region", name="Fen"),
        do("add-npc", **eel, region="Fen", danger=True, moves="Secretive bite"),
        do("add-npc", **ogre, max_damage=7302, region="Fen", moves="Secretive stamp"),
        changed := do("change-npc", npc="Secretive", armour=7303, text="Secretive scales"),
        do("correct", event=changed.seq, text="A slip."),
        do("set-field", character="Secretive", field="Secretive lair", text="Secretive pool"),
        do("add-clock", region="Secretive", name="Secretive hunger"),
        do("add-clock", region="Ogre", name="Secretive rage", hidden=True),
        do("set-field", character="Mei", field="secrets", text="Secretive debt"),
        own := do(
            "set-field",
            ANA,
            character="Mei",
            field="Secretive aim",
            text="Secretive crown",
            private=True,
        ),
        do("correct", event=own.seq, text="A slip."),
        first := play("roll go into battle against Ogre", 5, 5),
        play("choose 1 4 5"),
        play("harm"),
        do("ruling", roll=first.seq, verdict="void", text="Too far."),
        do("change-npc", npc="Ogre", hp=7380),
        do("deal-harm", character="Ogre", amount=5),
        do("deal-harm", character="Orrin", npc="Ogre"),
        play("roll go into battle against Ogre", 4, 4),
        do("set-status", character="Secretive", status="gone", text="Secretive exit"),
        do("add-npc", name="Secretive Owl", hidden=True),
    ]
