"""A light HTTP client: each connection sends its next request when its last is answered."""

import re
import selectors
import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Self

from bench.processes import LOOPBACK, Server

_LENGTH = re.compile(rb"\r\ncontent-length: *(\d+)", re.IGNORECASE)
_PATIENCE_SECONDS = 60


def request(path: str, token: str, body: bytes | None = None, key: str = "") -> bytes:
    lines = [
        f"{'GET' if body is None else 'POST'} {path} HTTP/1.1",
        f"Host: {LOOPBACK}",
        f"Authorization: Bearer {token}",
    ]
    if body is not None:
        lines += ["Content-Type: application/json", f"Content-Length: {len(body)}"]
        lines += [f"Idempotency-Key: {key}"]
    return "\r\n".join([*lines, "", ""]).encode() + (body or b"")


def visit(campaign: str, path: str, token: str) -> bytes:
    """The request for a page, from a browser that is signed in."""
    headers = f"Host: {LOOPBACK}\r\nCookie: pbp_seat_{campaign}={token}"
    return f"GET /c/{campaign}{path} HTTP/1.1\r\n{headers}\r\n\r\n".encode()


class Connection:
    def __init__(self, server: Server) -> None:
        self.socket = socket.create_connection((LOOPBACK, server.port), _PATIENCE_SECONDS)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.sent_at, self._received = 0.0, b""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.socket.close()

    def send(self, message: bytes) -> None:
        self.sent_at, self._received = time.perf_counter(), b""
        self.socket.sendall(message)

    def receive(self) -> bytes | None:
        """The answer's body, once it is whole. Any status but 200 ends the benchmark."""
        if not (more := self.socket.recv(1 << 18)):
            raise RuntimeError("The server closed a connection.")
        self._received += more
        head, ended, body = self._received.partition(b"\r\n\r\n")
        length = _LENGTH.search(head)
        if not ended or (length and len(body) < int(length[1])):
            return None
        if not head.startswith(b"HTTP/1.1 200") or not length:
            raise RuntimeError(f"The server answered {self._received[:1000]!r}")
        return body

    def ask(self, message: bytes) -> bytes:
        self.send(message)
        while (body := self.receive()) is None:
            pass
        return body

    def ask_next(self, messages: Iterator[bytes]) -> bytes:
        return self.ask(next(messages))


@dataclass(frozen=True, slots=True)
class Burst:
    seconds: float
    latencies: list[float]
    server_cpu: float
    own_cpu: float


def burst(server: Server, scripts: Sequence[Iterator[bytes]], seconds: float) -> Burst:
    """One connection for each script, all kept busy for so long."""
    with ExitStack() as stack:
        waiting = stack.enter_context(selectors.DefaultSelector())
        connections = [stack.enter_context(Connection(server)) for _ in scripts]
        server_cpu, own_cpu, began = server.cpu_seconds(), time.process_time(), time.perf_counter()
        for connection, script in zip(connections, scripts, strict=True):
            waiting.register(connection.socket, selectors.EVENT_READ, (connection, script))
            connection.send(next(script))
        latencies, now = [], began
        while waiting.get_map():
            if not (ready := waiting.select(_PATIENCE_SECONDS)):
                raise RuntimeError("The server stopped answering.")
            for key, _ in ready:
                connection, script = key.data
                if connection.receive() is None:
                    continue
                now = time.perf_counter()
                latencies.append(now - connection.sent_at)
                if now < began + seconds:
                    connection.send(next(script))
                else:
                    waiting.unregister(connection.socket)
        own_cpu = time.process_time() - own_cpu
        return Burst(now - began, latencies, server.cpu_seconds() - server_cpu, own_cpu)
