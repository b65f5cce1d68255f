"""A real nginx on loopback, with the configuration of docs/hosting.md and a new certificate."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import httpx
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.requirements import skip_or_fail
from tests.support.stand_in import eventually

PAGE = Path(__file__).parents[2] / "docs/hosting.md"
# What a distribution's nginx.conf would give, with nothing outside the test's folder.
_MAIN = """
daemon off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include pbp.conf;
}
"""


class Proxy(NamedTuple):
    url: str
    folder: Path

    @property
    def certificate(self):
        return self.folder / "fullchain.pem"

    @property
    def logs(self):
        return "".join(path.read_text() for path in self.folder.glob("*.log"))

    def client(self, address="127.0.0.1"):
        """An `httpx.Client` that calls from that loopback address, and trusts this proxy alone."""
        trust = ssl.create_default_context(cafile=self.certificate)
        transport = httpx.HTTPTransport(verify=trust, local_address=address)
        return httpx.Client(base_url=self.url, transport=transport, timeout=90, trust_env=False)


def documented():
    [configuration] = re.findall(r"```nginx\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    return configuration


@contextmanager
def nginx(upstream_port):
    """Only the page's ports and folders are changed."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program:
        skip_or_fail("nginx is not installed")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with TemporaryDirectory(prefix="pbp-nginx-") as name:
        folder, configuration = Path(name), documented()
        folder.chmod(0o755)  # started by root, its workers run as nobody
        for there, here in {
            "listen 443 ": f"listen 127.0.0.1:{port} ",
            "//127.0.0.1:8000;": f"//127.0.0.1:{upstream_port};",
            "/etc/ssl/pbp/": f"{folder}/",
            "/var/log/nginx/": f"{folder}/",
        }.items():
            assert there in configuration
            configuration = configuration.replace(there, here)
        (folder / "pbp.conf").write_text(configuration)
        (folder / "nginx.conf").write_text(_MAIN)
        _certify(folder)
        with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf"]) as process:
            try:
                # It writes this file once it listens.
                eventually(lambda: (folder / "nginx.pid").exists() or process.poll() is not None)
                assert process.poll() is None, "nginx refused the configuration"
                yield Proxy(f"https://127.0.0.1:{port}", folder)
            finally:
                process.terminate()


def _certify(folder):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=A test's proxy")
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + timedelta(days=1))
        .add_extension(loopback, critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    (folder / "fullchain.pem").write_bytes(certificate.public_bytes(pem))
    (folder / "privkey.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    )
