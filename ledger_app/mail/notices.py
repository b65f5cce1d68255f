"""Which debts a member is to be told of, and when."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from ledger.core import times
from ledger_app.mail.mailbox import NEVER, Mailbox
from projections.view import View
from projections.waiting import Debt, waiting

GRACE = timedelta(minutes=3)  # for whoever is at the table now to settle it unprompted
_REMINDED_TOGETHER = timedelta(hours=12)


@dataclass(frozen=True, slots=True)
class MailNews:
    """`box` has forgotten what is settled, and is `due` when there may next be news."""

    box: Mailbox
    new: list[Debt]
    late: list[Debt]

    def once_told(self, now: datetime) -> dict[str, object]:
        """The changes to the mailbox."""
        late = [debt.key for debt in self.late]
        told = {key: at for key, at in self.box.told.items() if key not in late}
        return {
            "noticed": {},
            "told": told | {debt.key: times.stamp(now) for debt in self.new},
            "reminded": (*self.box.reminded, *late),
        }


def news_for(table: View, member: str, box: Mailbox, now: datetime) -> MailNews:
    """`table` is the table's view, also for a GM: mail passes through other people's servers."""
    if box.stopped or not box.address:
        return MailNews(box.but(due=NEVER), [], [])
    owing = waiting(table, member, now)
    owed = {debt.key: debt for debt in owing.owed}
    told = {key: at for key, at in box.told.items() if key in owed}
    reminded = tuple(key for key in box.reminded if key in owed)
    # Not a debt's `since`: a choice that follows a swap is as old as their roll.
    noticed = {
        key: min(box.noticed.get(key, table.state.at), times.stamp(now))
        for key in owed
        if key not in told and key not in reminded
    }
    patience = timedelta(days=table.state.settings.patience_days)
    remind = {key: datetime.fromisoformat(at) + patience for key, at in told.items()}
    moments = [*remind.values(), *(datetime.fromisoformat(at) + GRACE for at in noticed.values())]
    due = times.stamp(min(moments)) if moments else NEVER
    if owing.away:
        due = max(due, owing.away[0].until)
    box = box.but(noticed=noticed, told=told, reminded=reminded, due=due)
    if due > times.stamp(now):
        return MailNews(box, [], [])
    late = [owed[key] for key, at in remind.items() if at <= now + _REMINDED_TOGETHER]
    return MailNews(box, [owed[key] for key in noticed], late)
