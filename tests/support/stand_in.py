"""A platform's HTTP API on a free loopback port, which a test can make fail."""

import json
import threading
import time
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Call:
    method: str
    path: str
    query: dict
    headers: Message
    body: object


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


class StandIn:
    """Subclasses give `answer(call) -> (status, body, headers)`.

    `faults` holds answers to give first; None there lets one call through, and "lose" carries the
    call out and hangs up. `rejected` holds the platform's own refusals.
    """

    def __init__(self):
        self.calls, self.faults, self.rejected, self.delay = [], [], [], 0
        self._lock = threading.Lock()
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            def handle_any(self):
                sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                url, body = urlsplit(self.path), json.loads(sent) if sent else None
                call = Call(self.command, url.path, dict(parse_qsl(url.query)), self.headers, body)
                if answer := stand_in._take(call):
                    status, body, headers = answer
                    encoded = b"" if status == 204 else json.dumps(body).encode()
                    self.send_response(status)
                    for name, value in {"Content-Length": len(encoded), **headers}.items():
                        self.send_header(name, str(value))
                    self.end_headers()
                    self.wfile.write(encoded)

            do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = handle_any

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.url = f"http://{self.host}"

    def _take(self, call):
        time.sleep(self.delay)
        with self._lock:
            self.calls.append(call)
            fault = self.faults.pop(0) if self.faults else None
            if isinstance(fault, tuple):
                return fault
            answer = self.answer(call)
            if answer[0] >= 400:
                self.rejected.append(answer[1])
            return None if fault == "lose" else answer

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
