"""Datasworn's NPCs as foes."""

from collections.abc import Sequence

from moves.importers.datasworn.index import key_of
from moves.importers.datasworn.markup import one_line, plain
from moves.importers.datasworn.schema import SwornNpc, SwornPackage, entries
from moves.importers.datasworn.sheet import RANKS
from moves.importers.ids import slug, unused
from moves.model import NpcTemplate


def read_npcs(packages: Sequence[SwornPackage], harm_by_rank: bool) -> dict[str, NpcTemplate]:
    """They have no HP: a fight is a progress track. A variant fights as its kind does."""
    found: dict[str, NpcTemplate] = {}
    for package in packages:
        for _, _, npc in entries(package.npcs):
            for one in (npc, *npc.variants.values()):
                rank = list(RANKS)[one.rank - 1]
                found[unused(key_of(one), found)] = NpcTemplate(
                    name=one_line(one.name),
                    text=_text(one),
                    damage=one.rank if harm_by_rank else None,
                    tags=tuple(filter(None, (rank, slug(one.nature)))),
                    moves=(*map(one_line, one.tactics or npc.tactics), *_for_the_gm(one)),
                )
    return found


def _text(npc: SwornNpc) -> str:
    features = f"Features: {'; '.join(npc.features)}" * bool(npc.features)
    return plain("\n\n".join([npc.summary, npc.description, features]))


def _for_the_gm(npc: SwornNpc) -> list[str]:
    """A foe's text is posted when it is brought in, and these would spoil it."""
    labelled = {
        "Drives": "; ".join(npc.drives),
        "Quest starter": npc.quest_starter,
        "Your truth": npc.your_truth,
    }
    return [one_line(f"{label}: {text}") for label, text in labelled.items() if text]
