"""Foundry's monsters as foes that are ready to be brought in."""

from moves.dice.damage import damage_formula
from moves.errors import RulesError, quoted
from moves.importers.foundry.dungeon_world.entries import EntryNotes, number_in, passage_of
from moves.importers.foundry.dungeon_world.equipment import as_keywords, tags_of
from moves.importers.foundry.items import FoundryItem
from moves.importers.foundry.markup import one_line
from moves.model import NpcTemplate

_MAX_MOVES = 20


def to_npc(item: FoundryItem, own: list[FoundryItem], doubts: EntryNotes) -> NpcTemplate:
    """`own` are the items that it carries. Older monsters list their moves in their story."""
    story = passage_of(item, "details", "biography")
    # The table reads a foe's text, and only the GM its moves.
    secrets = [line for line in story.paragraphs if line.lower().startswith("instinct:")]
    lines = [line for line in story.paragraphs if line not in secrets]
    moves = [line for one in story.lists for line in one]
    moves += [f"{one.name}: {passage_of(one, 'description').text()}".strip(": ") for one in own]
    for label, key in (("Instinct", "instinct"), ("Special qualities", "specialQualities")):
        if words := one_line(item.text("attributes", key) or item.text("details", key)):
            secrets.append(f"{label}: {words[:1000]}")
    moves = secrets + moves
    if len(moves) > _MAX_MOVES:
        doubts.add(item.name, f"its moves after the first {_MAX_MOVES} are in its text.")
        lines += [f"- {move}" for move in moves[_MAX_MOVES:]]
    hp = number_in(item, doubts, "attributes", "hp", "max", most=10_000)
    hp = hp or number_in(item, doubts, "attributes", "hp", most=10_000)
    if not hp:
        doubts.add(item.name, "it has no HP in Foundry, so it falls only when the GM says.")
    piercing = one_line(item.text("attributes", "damage", "piercing"))
    piercing += " piercing" * piercing.isdecimal()
    damage = _damage(item, lines, doubts)
    return NpcTemplate(
        name=item.name[:120],
        text="\n".join(lines),
        hp=hp or None,
        armour=number_in(item, doubts, "attributes", "ac"),
        damage=damage,
        tags=as_keywords(item, [piercing, *tags_of(item)], doubts),
        moves=tuple(moves[:_MAX_MOVES]),
    )


def _damage(item: FoundryItem, lines: list[str], doubts: EntryNotes) -> str | None:
    parts = (item.text("attributes", "damage", key) for key in ("value", "misc"))
    typed = "+".join(filter(None, parts)).replace("++", "+").replace("+-", "-")[:200]
    try:
        return damage_formula(typed) if typed else None
    except RulesError:
        doubts.add(item.name, f"its damage {quoted(typed)} can't be read, and is kept as text.")
        lines.append(f"Damage: {one_line(typed)}")
        return None
