"""The forms that roll: in one step without a script, and in two for `static/roll.js`."""

from dataclasses import asdict, replace

from fastapi import Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from ledger.application import Written
from ledger.core.command import Command
from ledger.core.fields import Seq
from ledger.domain.characters.fates import is_open
from ledger.domain.lines.play import Play
from ledger.domain.lines.rolls import stat_words
from ledger.domain.rolls.events import HarmEntered, RollDeclared, RollResolved
from ledger.domain.rolls.hidden import RollHidden
from ledger.domain.rolls.roll import FinishRoll, Roll
from ledger.errors import Refused
from ledger_app.service.stream import consistency, inclusion
from ledger_app.web.pages.routes import Action, after
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from projections.names import Names
from projections.progress import progress_face


def _roll(visit: Visit, sent: Submission, **_: object) -> Response:
    _require_opening(visit, sent)
    kind = RollHidden if sent.get("hidden") == "true" else Roll
    return _carry_out(visit, sent.command(kind, **unarmed(sent)), sent.key)


def _require_opening(visit: Visit, sent: Submission) -> None:
    """Or an old page's “Take it” would make an ordinary attack, and use up a turn."""
    state, due = visit.reader.campaign.state, sent.get("_opening")
    sheet = state.characters.get(sent.get("character"))
    if not (due and sheet) or (due in sheet.dues and is_open(state, sheet.id, sheet.dues[due])):
        return
    begun = (one.declaration.client_commit for one in state.unfinished.values())
    if sent.get("client_commit") not in begun:  # else it is the same roll, sent again
        raise Refused("That opening was taken or let go, or it has lapsed. Reload the page.")


def unarmed(sent: Submission) -> dict[str, None]:
    """Without scripts, a weapon that counts only against a foe is sent with nobody picked too."""
    return {"weapon": None} if sent.get("_arms") and not sent.get("against") else {}


def _play(visit: Visit, sent: Submission, **_: object) -> Response:
    return _carry_out(visit, sent.command(Play), sent.key)


def _finish(visit: Visit, sent: Submission, **_: object) -> Response:
    # The seed is its own idempotency key.
    return _carry_out(visit, sent.command(FinishRoll), None)


def _carry_out(visit: Visit, command: Command, key: str | None) -> Response:
    written = visit.host.execute(visit.reader, command, key=key)
    page = after(visit, written, "event")
    if not visit.wants_json:
        return visit.redirect(page)
    answer: dict[str, object] = {"page": page}
    step = "resolved" if isinstance(command, FinishRoll) else "written"
    rolls = (one for one in written.events if isinstance(one.data, RollDeclared | RollResolved))
    # The damage that a GM's “harm” line rolls is the host's to draw, and is not what was asked.
    last = written.events[-1]
    event = last if isinstance(last.data, HarmEntered) else next(rolls, last)
    if isinstance(event.data, RollDeclared) and event.data.trust == "two-party":
        step, answer["rules"] = "declared", _rules_for(visit, written, event.data)
    answer[step] = inclusion(written.campaign, event.seq, written.seq)
    return JSONResponse(to_jsonable_python(answer))


def _rules_for(visit: Visit, written: Written, declared: RollDeclared) -> dict[str, object]:
    """The names and dice that the browser needs, to compare a declaration with what it asked."""
    view = replace(visit.reader, campaign=written.campaign).view(written.seq)
    book, names, move = view.rules, Names(view), declared.move
    engine = book.engine_for(move)
    altering = book.alterations_of(move or "").items()
    met = [one for one in view.state.npcs.values() if one.met]
    view.names([one.name for one in (*view.state.characters.values(), *met)])
    return {
        "moves": book.playable_names,
        "tables": book.table_names,
        "stats": {key: stat.name for key, stat in book.numbers.items()},
        "stat_words": stat_words(book.stats),
        "characters": {key: names.character(key).name for key in view.state.characters},
        "foes": {one.id: names.npc(one.id).name for one in met},
        "track": declared.progress and {"name": progress_face(view, declared.progress).name},
        "white_stats": [
            one.white_stat for key, one in altering if one.always or key in (declared.using or ())
        ],
        "engine": {"name": engine.name, **asdict(engine)},
        "roll": book.playable[move].move.roll if move else None,
    }


class _Sizes(BaseModel):
    old: Seq | None = None
    new: Seq | None = None


def _prove(visit: Visit, sent: Submission, **_: object) -> Response:
    """A checkpoint, the proof that it follows from an older one, and the rolls that are open."""
    visit.require_member()
    sizes, campaign = sent.command(_Sizes), visit.reader.campaign
    # A size that the campaign lacks is no error here: the browser is to see that history is short.
    new = min(sizes.new or campaign.state.seq, campaign.state.seq)
    proof = consistency(campaign, min(sizes.old or new, new), new)
    waiting = [one.declaration.client_commit for one in campaign.state.unfinished.values()]
    return JSONResponse(proof.model_dump() | {"open": waiting})


ROLLING: dict[str, Action] = {"roll": _roll, "play": _play, "finish-roll": _finish, "prove": _prove}
