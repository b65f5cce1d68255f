"""Hands one letter to the host's SMTP server."""

import secrets
import smtplib
import ssl
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from email.charset import QP, Charset
from email.header import Header
from email.message import Message
from email.policy import compat32
from email.utils import format_datetime, formataddr
from typing import Literal

from ledger.errors import Refused
from ledger_app.mail.letters import Letter
from ledger_app.service.mail_addresses import SmtpServer, named_address, smtp_server
from ledger_app.service.settings import Settings

_WAIT_SECONDS = 30
_POLICY = compat32.clone(linesep="\r\n", max_line_length=998)

# outage: nobody's mail would go. delay: this letter may go later. refusal: there is no such inbox.
Setback = Literal["outage", "delay", "refusal"]


class Unsent(Refused):
    """Its words have no address or password. `said` is the server's, which may have an address."""

    def __init__(self, setback: Setback, reason: str, said: bytes = b"") -> None:
        super().__init__(reason)
        self.setback, self.said = setback, said.decode(errors="replace")[:300]


class Postman:
    def __init__(self, settings: Settings) -> None:
        self.server = smtp_server(settings.smtp_url)
        self._name, self._from = named_address(settings.mail_from)
        self._domain = self._from.partition("@")[2]

    def send(self, letter: Letter, now: datetime, go: Callable[[], bool] = lambda: True) -> bool:
        """`go` is asked at the last moment, once the server has agreed to the address."""
        setback: Setback = "outage"
        try:
            with closing(_connect(self.server, self._domain)) as smtp:
                self._open(smtp)
                _check(smtp.mail(self._from), "outage", "PBP_MAIL_FROM as the sender")
                setback = "delay"  # or a letter that the server chokes on would hold up the rest
                answer = smtp.rcpt(letter.to)
                _check(answer, "refusal" if _is_final(*answer) else "delay", "the address")
                if sent := go():
                    _check(smtp.data(self._bytes(letter, now)), "delay", "the message")
                with suppress(OSError):
                    smtp.quit()
                return sent
        except OSError as error:  # as are all the errors of smtplib and ssl
            raise Unsent(setback, f"The mail server {_failing(error)}.") from None

    def _open(self, smtp: smtplib.SMTP) -> None:
        server = self.server
        smtp.ehlo_or_helo_if_needed()
        if not server.tls_first and smtp.has_extn("starttls"):
            smtp.starttls(context=_tls(server))
            smtp.ehlo()
        elif not (server.tls_first or server.on_loopback):
            raise Unsent("outage", "The mail server offers no STARTTLS, so nothing is sent to it.")
        if server.user:
            smtp.login(server.user, server.password)

    def _bytes(self, letter: Letter, now: datetime) -> bytes:
        # Not EmailMessage, which would decode a title that looks encoded, and encode a long link.
        message, utf_8 = Message(_POLICY), Charset("utf-8")
        utf_8.body_encoding = QP
        message["From"] = formataddr((self._name or "pbp-ledger", self._from))
        message["To"] = letter.to
        subject = letter.subject
        if not subject.isascii() or "=?" in subject:
            subject = Header(subject, utf_8, header_name="Subject").encode()
        message["Subject"] = subject
        message["Date"] = format_datetime(now)
        message["Message-ID"] = f"<{letter.id or secrets.token_hex(16)}@{self._domain}>"
        message["Auto-Submitted"] = "auto-generated"
        if letter.stop_url:
            message["List-Unsubscribe"] = f"<{letter.stop_url}>"
            message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        message.set_payload("\n\n".join(letter.paragraphs) + "\n", utf_8)
        return message.as_bytes()


def _tls(server: SmtpServer) -> ssl.SSLContext:
    context = ssl.create_default_context()
    if server.on_loopback:  # no certificate names it
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


def _connect(server: SmtpServer, own_name: str) -> smtplib.SMTP:
    where = server.host, server.port, own_name
    if server.tls_first:
        return smtplib.SMTP_SSL(*where, timeout=_WAIT_SECONDS, context=_tls(server))
    return smtplib.SMTP(*where, timeout=_WAIT_SECONDS)


def _check(answer: tuple[int, bytes], setback: Setback, what: str) -> None:
    code, said = answer
    if code // 100 != 2:
        did = "put off" if code // 100 == 4 else "refused"
        raise Unsent(setback, f"The mail server {did} {what} (code {code}).", said)


def _is_final(code: int, said: bytes) -> bool:
    """A refusal to relay, or a call to sign in, is no fault of the address."""
    of_policy = code == 530 or said.startswith(b"5.7.") or b"relay not" in said.lower()
    return code // 100 == 5 and not of_policy


def _failing(error: OSError) -> str:
    match error:
        case smtplib.SMTPAuthenticationError():
            return "refused the user and password in PBP_SMTP_URL"
        case smtplib.SMTPNotSupportedError():
            return "takes no password. Leave it out of PBP_SMTP_URL, or use another port"
        case smtplib.SMTPResponseException():
            return f"answered with code {error.smtp_code}"
        case ssl.SSLCertVerificationError():
            return f"has a certificate that can't be trusted ({error.verify_message})"
        case ssl.SSLError():
            return "failed at TLS. Port 465 takes smtps://, and others smtp://"
        case smtplib.SMTPException() | TimeoutError():
            return "hung up, or didn't answer in time"
    return f"can't be reached ({error.strerror})"
