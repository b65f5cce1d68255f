"""The words of each message. All are plain text, and what users wrote stays on its line."""

from dataclasses import dataclass
from textwrap import shorten

from ledger_app.formats.debt_pages import link_to
from ledger_app.formats.markup.characters import plain
from ledger_app.mail.mailbox import Mailbox, digest_of
from ledger_app.mail.notices import MailNews
from ledger_app.service.passes import invite_link
from moves.english import plural
from projections.names import Names
from projections.view import View
from projections.waiting import Debt

CONFIRM_DAYS = 2
SIGN_IN_MINUTES = 30
_MOST_DEBTS = 20


@dataclass(frozen=True, slots=True)
class Letter:
    to: str
    subject: str
    paragraphs: list[str]
    stop_url: str = ""
    id: str = ""  # the same on each try, so that a mail program can drop a copy


def trial_letter(to: str, base_url: str) -> Letter:
    words = f"Your server can send e-mail. Its links will point to {base_url}"
    return Letter(to, "A test from pbp-ledger", [words])


class LetterWriter:
    def __init__(self, table: View, member: str, box: Mailbox, base_url: str) -> None:
        self._table, self._member, self._box, self._base_url = table, member, box, base_url
        self._home = f"{base_url}/c/{table.campaign}"
        self._title, self._name = (
            plain(Names(table).title()),
            plain(Names(table).member(member).name),
        )

    def confirmation(self, secret: str) -> Letter:
        """It may reach a stranger, so it has no title, name or other words of a user's."""
        paragraphs = [
            f"Someone asked for e-mail about their game at {self._base_url} to come to this "
            "address.",
            f"If that was you, confirm it within {plural(CONFIRM_DAYS, 'day')}:\n"
            f"{self._home}/mail/confirm/{secret}",
            "If not, do nothing. Your address is then deleted.",
        ]
        return Letter(self._box.asked, "Confirm your address for your game", paragraphs)

    def sign_in(self, invite: str) -> Letter:
        link = invite_link(self._base_url, self._table.campaign, invite)
        paragraphs = [
            f"This link signs you in to {self._title} as {self._name}. It works once, within "
            f"{SIGN_IN_MINUTES} minutes. Open it in the browser that you will play in:\n"
            f"{link}?by=mail",
            "If you have lost a device, you can then sign it out.",
            "Don't pass this message on. If you didn't ask for it, do nothing.",
            f"To erase your address:\n{self._stop_url}",
        ]
        return Letter(self._box.address, f"[{self._title}] Your link to sign in", paragraphs)

    def notice(self, news: MailNews) -> Letter:
        debts = [*news.new, *news.late]
        about = shorten(plain(debts[0].text), 100, placeholder="…")
        if len(debts) > 1:
            about = f"{len(debts)} things wait on you"
        paragraphs = [
            *self._listed(f"Waiting on you in {self._title}:", news.new),
            *self._listed(f"Still waiting on you in {self._title}:", news.late),
            *["This is the only reminder."] * (not news.new),
            f"Going away? Tell the table, and get no mail until you are back:\n{self._home}/me",
            f"You asked for these messages as {self._name}. To stop them:\n{self._stop_url}",
        ]
        subject = f"[{self._title}] {'' if news.new else 'Reminder: '}{about}"
        of = [(one.key, news.box.told.get(one.key), news.box.noticed.get(one.key)) for one in debts]
        same = digest_of(f"{self._box.stop} {of}")[:32]
        return Letter(self._box.address, subject, paragraphs, self._stop_url, same)

    @property
    def _stop_url(self) -> str:
        return f"{self._home}/mail/stop/{self._box.stop}"

    def _listed(self, heading: str, debts: list[Debt]) -> list[str]:
        lines = [
            f"- {plain(one.text)}\n  {link_to(one, self._home)}" for one in debts[:_MOST_DEBTS]
        ]
        if more := debts[_MOST_DEBTS:]:
            lines.append(f"And {len(more)} more:\n{self._home}")
        return [heading, *lines] if debts else []
