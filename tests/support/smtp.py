"""A real SMTP server on loopback, which keeps what it takes and can be told to misbehave."""

import re
import socket
import ssl
import threading
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Received:
    def __init__(self, envelope):
        self.to, self.raw = envelope.rcpt_tos, envelope.original_content
        self.headers = message_from_bytes(self.raw, policy=policy.default)
        self.subject = str(self.headers["Subject"])
        self.text = self.headers.get_content().replace("\r\n", "\n")
        self.links = re.findall(r"^ *(http\S+)$", self.text, re.MULTILINE)


class Smtp:
    """`on_rcpt` and `on_data` may answer in place of the usual. `options` are aiosmtpd's."""

    def __init__(self, password=None, **options):
        self.port, self._inbox, self._arrived = free_port(), [], threading.Condition()
        self.url, self._options = f"smtp://127.0.0.1:{self.port}", options
        self.on_rcpt = self.on_data = lambda _: None
        self._controller = None
        if password:
            options["auth_required"] = True
            options["authenticator"] = lambda *given: AuthResult(
                success=given[-1].password == password.encode(), handled=False
            )

    def __enter__(self):
        self._controller = Controller(
            self,
            "127.0.0.1",
            self.port,
            server_hostname="smtp.test",
            ready_timeout=60,
            **self._options,
        )
        self._controller.start()
        return self

    def __exit__(self, *_):
        if self._controller:
            self._controller.stop()
            self._controller = None

    start, stop = __enter__, __exit__

    async def handle_RCPT(self, server, session, envelope, address, options):
        if answer := self.on_rcpt(address):
            return answer
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if answer := self.on_data(server):
            return answer
        with self._arrived:
            self._inbox.append(Received(envelope))
            self._arrived.notify_all()
        return "250 OK"

    def take(self, at_least=0):
        """What has come since the last call."""
        with self._arrived:
            assert self._arrived.wait_for(lambda: len(self._inbox) >= at_least, 90)
            taken, self._inbox = self._inbox, []
        return taken


def certified(path, name="localhost"):
    """A server's TLS context. Its own certificate is written to `path`, for clients to trust."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject, day = x509.Name.from_rfc4514_string(f"CN={name}"), timedelta(1)
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    path.write_bytes(certificate.public_bytes(pem) + private)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context
