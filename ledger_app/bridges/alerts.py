"""What the watch on a forum's posts has found, for the GM."""

from pydantic import Field

from ledger.core.fields import listing
from ledger.errors import NotFound
from ledger_app.bridges.forms import AlertRef
from ledger_app.bridges.records import Alert, Fate, Records
from ledger_app.bridges.setup import gm_records
from ledger_app.service.operations import Context, OperationGroup
from projections.model import Named, Shown
from projections.names import Names
from projections.view import View

group = OperationGroup("Bridges", "/bridges", needs="member")

_OF_A_RESULT: dict[Fate, str] = {
    "false": "{whose} post gives a result for roll #{roll} that is not the ledger’s.",
    "changed": "The result of roll #{roll} was changed in {whose} post.",
    "hidden": "The result of roll #{roll} in {whose} post can no longer be seen.",
    "removed": "The result of roll #{roll} was taken out of {whose} post.",
    "deleted": "{whose} post with the result of roll #{roll} was deleted, or moved from the topic.",
}


class ForumAlert(Shown):
    id: str
    at: str = Field(description="When the bridge noticed.")
    what: Fate
    text: str
    address: str = Field(description="Of the post.")
    member: Named | None = Field(None, description="Whose post it is, if their account is linked.")
    roll: int | None = None
    before: str | None = Field(None, description="What the result said when it was last read.")
    now: str | None = None
    ledger: str | None = Field(None, description="What the ledger has, if that is not `now`.")
    events: list[int] = Field(description="What a post that is gone had brought into the ledger.")


def alerts_for(view: View, records: Records) -> list[ForumAlert]:
    """Newest first. Only a GM has any."""
    kept = records.all(Alert) if view.is_gm else {}
    found = (_shown(view, key, alert) for key, alert in kept.items())
    return sorted(found, key=lambda one: one.at, reverse=True)


@group.add("POST", "/dismiss", 204)
def dismiss_alert(context: Context, form: AlertRef) -> None:
    """For a GM. Take an alert off the desk, or all of them."""
    records = gm_records(context)
    if form.alert == "all":  # a moderator who splits a topic raises one for each post
        for key in records.all(Alert):
            records.delete(Alert, key)
    elif not records.delete(Alert, form.alert):
        raise NotFound("There is no such alert. Another GM may have dismissed it.")


def _shown(view: View, key: str, alert: Alert) -> ForumAlert:
    member = Names(view).member(alert.member) if alert.member in view.state.members else None
    whose, events = (
        f"{member.name}’s" if member else "a",
        [e for e in alert.events if e <= view.seq],
    )
    if alert.what == "unread":
        text = f"{whose} post could not be read, and was passed over. The server’s log says why."
    elif alert.roll is None:
        went = "can no longer be seen" if alert.what == "hidden" else "was deleted or moved"
        stands = listing((f"#{seq}" for seq in alert.events), "and")
        text = f"{whose} post {went}. The ledger still has it, as {stands}."
    else:
        text = _OF_A_RESULT[alert.what].format(whose=whose, roll=alert.roll)
    return ForumAlert(
        id=key,
        at=alert.at,
        what=alert.what,
        text=text if member else text[0].upper() + text[1:],
        address=alert.address,
        member=member,
        roll=alert.roll,
        before=alert.before or None,
        now=alert.now or None,
        ledger=alert.truth or None,
        events=events,
    )
