"""Reminds those who keep the table waiting: once for each debt, and at most once a day."""

from datetime import datetime, timedelta

from ledger.core import times
from ledger_app.bridges.accounts import is_seated
from ledger_app.bridges.messages import BridgedThread, Message
from ledger_app.bridges.records import Account, Records, Webhook
from ledger_app.formats.markup import Bold, BulletList, Document, Inline, Paragraph
from ledger_app.formats.posts import Links
from moves.english import plural
from projections.view import View
from projections.waiting import Overdue, absences, overdue

_LOOK_AGAIN, _AFTER_A_REMINDER = timedelta(hours=1), timedelta(days=1)
_MOST_DEBTS = 20


def reminder(thread: BridgedThread, records: Records, key: str) -> Message | None:
    """With nobody to remind, the message is empty and only sets when to look again."""
    (platform, _, channel), outlet = key.partition(":"), thread.outlet
    if platform != "discord" or outlet.remind_at > times.stamp(thread.now):
        return None
    view, webhook = View(thread.campaign), records.get(Webhook, channel)
    party = thread.party.members(view.state)
    late = {
        debt.key: debt
        for debt in (overdue(view, thread.now) if webhook and webhook.remind else ())
        if thread.party.is_everyone or not set(party).isdisjoint(_concerned(view, debt))
    }
    told = [name for name in outlet.reminded if name in late]
    new = [name for name in late if name not in told and not late[name].away_until][:_MOST_DEBTS]
    debts = [late[name] for name in new]
    again = thread.now + (_AFTER_A_REMINDER if new else _LOOK_AGAIN)
    return Message(
        "reminder",
        lambda: _document(debts, Links(view.campaign, thread.base_url)),
        pings=_pings(view, records, debts, thread.now),
        then={"remind_at": times.stamp(again), "reminded": (*told, *new)},
    )


def _concerned(view: View, debt: Overdue) -> list[str]:
    if debt.character:
        return [debt.character.id]
    return list(view.state.npcs[debt.npc.id].opponents) if debt.npc else []


def _pings(view: View, records: Records, debts: list[Overdue], now: datetime) -> tuple[str, ...]:
    away = {one.member.id for one in absences(view, now)}
    debtors = {debt.member.id if debt.member else None for debt in debts}
    return tuple(
        key.partition(":")[2]
        for key, account in records.all(Account, "discord").items()
        if is_seated(view.state, account) and account.member not in away
        if account.member in debtors or (None in debtors and view.state.is_gm(account.member))
    )[:_MOST_DEBTS]


def _document(debts: list[Overdue], links: Links) -> Document:
    lines: list[Inline] = [
        [
            Bold(debt.member.name if debt.member else "The GM"),
            [f": {debt.text} (", links.cite(debt.seq), f", {plural(debt.days, 'day')})"],
        ]
        for debt in debts
    ]
    return [Paragraph("The table is waiting."), BulletList(lines)] if debts else []
