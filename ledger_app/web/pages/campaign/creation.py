"""Making a character: a playbook, then its choices and everything else that follows from it."""

from fastapi import APIRouter, Response

from ledger.core.sheet import Character
from ledger.domain.characters.beginnings import choices_for, offers_moves
from ledger.domain.characters.creation import CreateCharacter
from ledger.domain.characters.crews import belongs_on, playbooks_for
from ledger.domain.characters.late_choices import MakeChoice
from ledger.domain.characters.prerequisites import why_player_cannot_take
from ledger.domain.characters.sheet_fields import SetField
from ledger.errors import Forbidden, Unusable
from ledger_app.web.pages.environment import TEMPLATES
from ledger_app.web.pages.routes import after, page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from projections.sheets.beginnings import choices_in_words, choices_left
from projections.table import MoveInfo, PlaybookInfo, Rules, rules

router = APIRouter()


def _picks(sent: Submission) -> dict[str, list[str]]:
    names = (name for name in sent.values if name.startswith("choices.") and sent.all(name))
    return {name.removeprefix("choices."): sent.all(name) for name in names}


def _make_choices(visit: Visit, sent: Submission, character: str) -> list[MakeChoice]:
    if not (picked := _picks(sent)):
        raise Unusable("Pick something first.")
    return [
        sent.command(MakeChoice, character=character, choice=key, picks=picks)
        for key, picks in picked.items()
    ]


def _create(visit: Visit, sent: Submission) -> Response:
    new = sent.command(CreateCharacter, choices=_picks(sent))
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
    own = playbooks_for(visit.view.rules, crew=False)
    game = game.model_copy(update={"playbooks": [one for one in game.playbooks if one.id in own]})
    playbook = next((one for one in game.playbooks if one.id == picked), None)
    if not visit.can_play or (game.playbooks and not playbook and "plain" not in visit.query):
        return visit.render("campaign/new_playbook.html", rules=game)
    starting = {one.id for one in playbook.moves} if playbook else set()
    book = visit.view.rules
    choices = choices_for(book, playbook.id if playbook else None)
    settled = {key for one in choices.values() for key in (*one.among, one.field)}
    settled |= {key for key, one in (book.stats | book.tracks).items() if one.follows}
    blank = Character("", 0, "", playbook=picked, moves=dict.fromkeys(starting))
    for entries in (book.tracks, book.fields):
        settled |= {key for key, one in entries.items() if not belongs_on(blank, book, one)}
    return visit.render(
        "campaign/new_character.html",
        choices=choices_in_words(book, choices),
        settled=settled,
        rules=game,
        playbook=playbook,
        starting=[move for move in game.moves if move.id in starting],
        extras=[] if offers_moves(choices) else _extra_moves(visit, game, playbook),
        players=visit.seated("gm", "player") if visit.is_gm else [],
    )


@page(
    router, "/c/{campaign}/characters/{character}/choices", actions={"make-choices": _make_choices}
)
def late_choices(visit: Visit, character: str) -> Response:
    named = visit.names.character(visit.names.find_character(character))
    if not visit.plays(named.id):
        raise Forbidden(f"{named.name} is not yours to play.")
    left = choices_left(visit.view, named.id)
    return visit.render("campaign/late_choices.html", character=named, choices=left)


TEMPLATES.globals["choices_left"] = choices_left
