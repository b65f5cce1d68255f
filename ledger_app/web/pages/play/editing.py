"""The form that edits words and sums them up: one request for whichever of the two was changed."""

from ledger.core.command import Command
from ledger.domain.story.edits import Edit, Summarise
from ledger.errors import Unusable
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from projections.log.wordings import wordings


def edit(visit: Visit, sent: Submission, **_: object) -> list[Command]:
    """Changed means from what the form showed, so that it never undoes someone else's edit."""
    visit.require_member()
    markup = sent.get("markup") or None
    words = sent.command(Edit, markup=markup or "plain")
    as_shown = any(
        (one.part, one.source, one.markup) == (sent.get("_shown"), words.text, markup)
        for piece in wordings(visit.view, words.event)
        for one in piece.wordings
    )
    commands: list[Command] = [] if as_shown else [words]
    line = sent.get("summary").strip()
    if line != sent.get("_summary"):
        if not line:
            raise Unusable("To take the line for recaps away, tap “Erase words” and tick only it.")
        commands.append(sent.command(Summarise, text=line))
    if not commands:
        raise Unusable("Nothing is changed. Edit the words, or give a line for recaps.")
    return commands
