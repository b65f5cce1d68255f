"""Picking a move, and the form that rolls it, fresh or as the GM asked for it."""

from fastapi import APIRouter, Response

from ledger.core.rolls import Intent
from ledger.domain.characters.crews import with_crew
from ledger.domain.characters.prerequisites import usable_moves
from ledger.domain.rolls.intent import only_alters
from ledger.domain.rolls.roll import Roll
from ledger.domain.rulings.amendable import latest_roll
from ledger.errors import Forbidden, LedgerError, NotFound
from ledger_app.service.weights import SHORT_READ, heavy
from ledger_app.web.pages.move_lists import move_list
from ledger_app.web.pages.play.fights import in_hand_first, on_the_menu
from ledger_app.web.pages.play.roll_forms import ROLLING
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from projections.log import entry
from projections.model import Named
from projections.rolls import MenuMove, Preview, move_menu, preview
from projections.rolls.opponents import Opponent, opponents
from projections.rolls.previews import PreviewTurn
from projections.table.move_search import by_heading
from projections.table.move_texts import move_info

router = APIRouter()

_ROLLS_SEARCHED = 200
_SHORT_MENU, _ROLLS_RECALLED, _MOST_RECALLED = 12, 30, 6


def _actor(visit: Visit) -> Named | None:
    """The character in the address or else their first. A GM may act as nobody."""
    visit.require_member()
    if not visit.can_play:
        raise Forbidden("Spectators read along and don't roll. The GM can make you a player.")
    if named := visit.query.get("character"):
        character = visit.names.character(visit.names.find_character(named))
        if not visit.plays(character.id):
            raise Forbidden(f"{character.name} is not yours to play.")
        return character
    return None if visit.is_gm else next(iter(visit.characters), None)


@page(router, "/c/{campaign}/play", actions=ROLLING)
def menu(visit: Visit) -> Response:
    character = _actor(visit)
    if character is None:
        return visit.render(
            "play/menu.html", character=None, moves=[], groups={}, listed=None, lately=[]
        )
    view, book = visit.view, visit.view.rules
    sheet = with_crew(view.state, book, view.state.characters[character.id])
    usable = [
        key for key, rule in usable_moves(view.state, book, sheet).items() if not only_alters(rule)
    ]
    lately = _made_lately(visit, character.id) if len(usable) > _SHORT_MENU else []
    listed = move_list(visit, usable, {*sheet.moves, *lately})
    by_id = {one.id: one for one in move_menu(view, character.id, listed.shown)}
    common = by_heading(book, (key for key in by_id if book.moves[key].common))
    return visit.render(
        "play/menu.html",
        character=character,
        moves=list(by_id.values()),
        listed=listed,
        groups={name: [by_id[key] for key in keys] for name, keys in common.items()},
        lately=[visit.names.move(key) for key in lately if key in usable][:_MOST_RECALLED],
    )


def _made_lately(visit: Visit, character: str) -> list[str]:
    rolls = visit.view.events(f"{character}/rolls", limit=_ROLLS_RECALLED, newest_first=True)
    made = (getattr(one.data, "move", None) for one in rolls if one.data.OPENS_ROLL)
    return list(dict.fromkeys(filter(None, made)))


@page(router, "/c/{campaign}/play/{move}", actions=ROLLING)
def one_move(visit: Visit, move: str) -> Response:
    character = _actor(visit)
    if move in visit.view.rules.tables:
        return visit.redirect(visit.url(f"/tables/{move}", character=character and character.id))
    if character is None:
        return visit.redirect(visit.url("/play"))
    offered = on_the_menu(visit.view, character.id, move)
    if offered is None:
        raise NotFound(f"{character.name} has no such move now. Pick one from their list.")
    return _roll_page(visit, character, offered, offered.request)


@page(router, "/c/{campaign}/request/{seq:seq}", actions=ROLLING)
def request(visit: Visit, seq: int) -> Response:
    asked = visit.view.state.requests.get(seq)
    if asked is None or asked.intent.character is None:
        if visit.refusal:
            return visit.render("play/answered.html", seq=_answer_to(visit, seq))
        return visit.redirect(visit.event_url(_answer_to(visit, seq)))
    character = visit.names.character(asked.intent.character)
    offered = on_the_menu(visit.view, character.id, asked.intent.move)
    return _roll_page(visit, character, offered, seq)


@page(router, "/c/{campaign}/chances")
@heavy(SHORT_READ)
def chances(visit: Visit) -> Response:
    """The part of a roll's form that changes as it is filled in."""
    try:
        planned = preview(visit.view, Submission(visit.query.multi_items()).command(Roll))
    except LedgerError as error:
        return visit.render("play/_chances.html", planned=None, trouble=str(error))
    return visit.render("play/_chances.html", planned=planned, trouble=None)


def _roll_page(visit: Visit, character: Named, move: MenuMove | None, seq: int | None) -> Response:
    """Free dice have no `move`, nor has a move of a region that only the request puts them in."""
    asked = visit.view.state.requests[seq] if seq else None
    intent = asked.intent if asked else Intent(character=character.id, move=move and move.id)
    track = _likely_track(visit, intent, move)
    planned, weapon, trouble = _first_plan(visit, intent, move, seq, track)
    rule = visit.view.rules.moves.get(intent.move or "")
    foes = opponents(visit.view, character.id) if rule else []
    return visit.render(
        "play/roll.html",
        title=visit.names.move(intent.move).name if intent.move else intent.formula,
        rule=move_info(visit.view.rules, rule) if rule else None,
        character=character,
        move=move,
        intent=intent,
        request=entry(visit.view, seq) if seq else None,
        dangers=visit.view.words(asked.dangers) if asked else "",
        waits=bool(asked and asked.needs_dangers),
        planned=planned,
        weapon=weapon,
        track=track,
        dice_again=_dice_again(visit, character.id) if rule and rule.rerolls else None,
        foes=foes,
        foe=_likely_foe(visit, intent, foes, bool(rule and rule.violent)),
        trouble=None if move and (move.stats or move.needs_difficulty) else trouble,
    )


def _dice_again(visit: Visit, who: str) -> list[tuple[int, str]]:
    """The dice of the character's latest roll, by their places."""
    record = latest_roll(PreviewTurn(visit.view), who, aid_too=True)
    dice = enumerate(record.throw if record else (), 1)
    return [(place, f"The {face} (d{sides})") for place, (sides, face) in dice]


def _likely_foe(visit: Visit, intent: Intent, foes: list[Opponent], violent: bool) -> str:
    """The one asked for, or laid open, or that they are fighting. Else it is nobody."""
    dues = visit.view.state.characters[intent.character or ""].dues.values()
    named = [intent.against, visit.query.get("against")]
    named += [due.against for due in dues if due.move == intent.move]
    named += [one.id for one in foes if violent and one.nearness == "fight"]
    standing = {one.id for one in foes}
    return next((key for key in named if key and key in standing), "")


def _likely_track(visit: Visit, intent: Intent, move: MenuMove | None) -> str | None:
    """The progress track in the address, or asked for, or else the first. None is a new one."""
    offered, named = [one.id for one in move.tracks] if move else [], visit.query.get("progress")
    if intent.starts or (named == "new" and move and move.new_kinds):
        return None
    likely = (named, intent.progress and intent.progress.id, *offered)
    return next((key for key in likely if key in offered), None)


def _first_plan(
    visit: Visit, intent: Intent, move: MenuMove | None, seq: int | None, track: str | None
) -> tuple[Preview | None, str | None, str | None]:
    """The roll as its form opens, with the first weapon that will do; or why there is none."""
    held = in_hand_first(visit.view, intent.character or "", move.weapons) if move else []
    carried: list[str | None] = [one.id for one in held]
    weapons, trouble = carried if carried and not intent.weapon else [intent.weapon], None
    for weapon in weapons:
        command = Roll(
            character=intent.character, move=intent.move, request=seq, weapon=weapon, progress=track
        )
        try:
            return preview(visit.view, command), weapon, None
        except LedgerError as error:
            trouble = str(error)
    return None, weapons[0], trouble


def _answer_to(visit: Visit, seq: int) -> int:
    """The roll that answered a request, or else the event itself."""
    who = visit.view.event(seq).data.common.character
    later = visit.view.events(f"{who}/rolls", after=seq, limit=_ROLLS_SEARCHED)
    return next((one.seq for one in later if one.data.common.request == seq), seq)
