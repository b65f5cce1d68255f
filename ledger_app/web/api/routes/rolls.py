"""Projections of rolls: those made, and those that could be."""

from ledger.domain.rolls.roll import Roll
from ledger_app.web.api.bodies import json_router
from ledger_app.web.api.parameters import Cursor, EventNumber, Filter, Limit, Reference, Viewer
from projections import rolls
from projections.model import Page

router = json_router("Rolls")


@router.get("/rolls")
def list_rolls(
    viewer: Viewer, character: Filter = None, cursor: Cursor = None, limit: Limit = 50
) -> Page[rolls.RollView]:
    """Newest first, each as it now stands."""
    return rolls.roll_history(viewer.view(), character or None, cursor, limit)


@router.get("/rolls/{seq}")
def get_roll(viewer: Viewer, seq: EventNumber) -> rolls.RollView:
    """The roll that this event belongs to, with all that followed from it."""
    return rolls.roll(viewer.view(), seq)


@router.get("/rolls/{seq}/story")
def get_story(viewer: Viewer, seq: EventNumber) -> rolls.Story:
    """A roll in plain words: its modifiers, how to recompute its dice, and how far to trust it."""
    return rolls.story(viewer.view(), seq)


@router.get("/dice")
def get_dice_statistics(viewer: Viewer, member: Filter = None) -> rolls.DiceStats:
    """Each player's faces and outcomes against expectation."""
    return rolls.dice_stats(viewer.view(), member or None)


@router.get("/characters/{character}/moves")
def list_moves(viewer: Viewer, character: Reference) -> list[rolls.MenuMove]:
    """The moves that a character can make, and the ways to roll them."""
    return rolls.move_menu(viewer.view(), character)


@router.post("/preview")
def preview_roll(viewer: Viewer, wish: Roll) -> rolls.Preview:
    """The modifiers and odds that the command `roll` would have. Nothing is written."""
    return rolls.preview(viewer.view(), wish)


@router.get("/requests/{seq}")
def preview_request(viewer: Viewer, seq: EventNumber) -> rolls.Preview:
    """The modifiers and odds of a roll that the GM has asked for."""
    return rolls.preview(viewer.view(), seq)
