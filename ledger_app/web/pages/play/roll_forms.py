"""The forms that roll: in one step without a script, and in two for `static/roll.js`."""

from fastapi import Response
from fastapi.responses import JSONResponse

from ledger.core.command import Command
from ledger.domain.lines.play import Play
from ledger.domain.rolls.events import RollDeclared, RollResolved
from ledger.domain.rolls.hidden import RollHidden
from ledger.domain.rolls.roll import FinishRoll, Roll
from ledger_app.service.stream import inclusion
from ledger_app.web.pages.routes import Action, after
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit


def _roll(visit: Visit, sent: Submission, **_: object) -> Response:
    command = sent.command(RollHidden) if sent.get("hidden") == "true" else sent.command(Roll)
    return _carry_out(visit, command, sent.key)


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
    for event in written.events:
        if step := _two_party_step(event.data):
            proof = inclusion(written.campaign, event.seq, written.seq)
            answer[step] = proof.model_dump(mode="json")
    return JSONResponse(answer)


def _two_party_step(data: object) -> str | None:
    if isinstance(data, RollDeclared) and data.trust == "two-party":
        return "declared"
    return "resolved" if isinstance(data, RollResolved) else None


ROLLING: dict[str, Action] = {"roll": _roll, "play": _play, "finish-roll": _finish}
