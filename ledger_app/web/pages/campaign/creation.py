"""Making a character in two steps: a playbook, then everything that follows from it."""

from fastapi import APIRouter, Response

from ledger.core.sheet import Character
from ledger.domain.characters.creation import CreateCharacter
from ledger.domain.characters.prerequisites import why_player_cannot_take
from ledger.domain.characters.sheet_fields import SetField
from ledger_app.web.pages.campaign.sheets import players
from ledger_app.web.pages.routes import after, page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from projections.table import MoveInfo, PlaybookInfo, Rules, rules

router = APIRouter()


def _create(visit: Visit, sent: Submission) -> Response:
    new = sent.command(CreateCharacter)
    # By name, since the id is not known until the character is made.
    fields = [
        sent.command(SetField, character=new.name, field=key, text=sent.get(f"fields.{key}"))
        for key in visit.view.rules.fields
        if sent.all(f"fields.{key}")
    ]
    written = visit.host.execute(visit.reader, new, *fields, key=sent.key)
    created = written.events[0].data.common.character
    return visit.redirect(after(visit, written, visit.url(f"/characters/{created}")))


def _extra_moves(visit: Visit, game: Rules, playbook: PlaybookInfo | None) -> list[MoveInfo]:
    """What could be taken beyond the playbook's own, given stats that are high enough."""
    book, starting = visit.view.rules, [one.id for one in playbook.moves] if playbook else []
    hopeful = Character(
        id="",
        seq=0,
        name="",
        stats={key: stat.max for key, stat in book.stats.items()},
        tracks=dict(playbook.tracks) if playbook else {},
        moves=dict.fromkeys(starting),
    )
    return [
        move
        for move in game.moves
        if move.id not in starting
        and not book.moves[move.id].common
        and (visit.is_gm or not why_player_cannot_take(hopeful, book, book.moves[move.id]))
    ]


@page(router, "/c/{campaign}/characters/new", actions={"create-character": _create})
def new_character(visit: Visit) -> Response:
    game, picked = rules(visit.view), visit.query.get("playbook")
    playbook = next((one for one in game.playbooks if one.id == picked), None)
    if not visit.can_play or (game.playbooks and not playbook and "plain" not in visit.query):
        return visit.render("campaign/new_playbook.html", rules=game)
    starting = {one.id for one in playbook.moves} if playbook else set()
    return visit.render(
        "campaign/new_character.html",
        rules=game,
        playbook=playbook,
        starting=[move for move in game.moves if move.id in starting],
        extras=_extra_moves(visit, game, playbook),
        players=players(visit) if visit.is_gm else [],
    )
