"""Where a member last took part in the story, and so where their catching up begins."""

from ledger.core.event import AnyEvent
from ledger.domain.characters.bonuses import AidGiven
from ledger.domain.rolls import events, requests
from ledger.domain.story.narration import Narrated
from projections.pages import page_of_events
from projections.prose import as_prose
from projections.view import View

_MOVES = (
    *(events.RollDeclared, events.RollResolved, events.MoveUsed, events.SwapDecided),
    *(events.Picked, events.QuestionAnswered, events.HarmEntered, AidGiven),
    *(requests.RollProposed, requests.RollRequested, requests.DangersNamed),
)


def last_post(view: View, member: str) -> int:
    """The member's latest post or move, or 0. Bookkeeping, table talk and secrets are neither."""

    def counts(event: AnyEvent) -> bool:
        if isinstance(data := event.data, Narrated):
            return not data.secret and bool(as_prose(view.words(data.text)).story)
        return isinstance(data, _MOVES)

    cursor = None
    while True:
        found, cursor = page_of_events(view, [[f"by:{member}"]], counts, cursor=cursor, limit=1)
        if found or cursor is None:
            return found[0].seq if found else 0
