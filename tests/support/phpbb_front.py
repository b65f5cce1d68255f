"""What the bridge meets of a phpBB board under test: an address on loopback that can fail."""

import threading
from contextlib import contextmanager
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit


class Posted(NamedTuple):
    id: int
    author: str
    text: str


@dataclass
class Asked:
    method: str
    target: str
    headers: Message
    body: bytes

    @property
    def script(self):
        return urlsplit(self.target).path.rpartition("/")[2]

    @property
    def values(self):
        return dict(parse_qsl(f"{urlsplit(self.target).query}&{self.body.decode()}", True))

    @property
    def is_reply(self):
        return self.script == "posting.php" and "post" in self.values


class Front:
    """Subclasses give `answer(asked) -> (status, [(header, value)], bytes)`, and the board.

    `asked` holds every request. `faults` holds answers to give first, and `before_reply` is called
    between the form of the next reply and its submission.
    """

    def __init__(self, folder):
        self.asked, self.faults, self.before_reply = [], [], None
        self._down, self._loss, self._lapsed = False, None, set()
        front = self

        class Handler(BaseHTTPRequestHandler):
            def handle_any(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                if answer := front._take(Asked(self.command, self.path, self.headers, body)):
                    status, headers, content = answer
                    self.send_response(status)
                    for name, value in headers:
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(content)

            do_GET = do_POST = handle_any

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.url = f"http://{self.host}{folder}"

    @contextmanager
    def down(self):
        """Every request is hung up on."""
        self._down = True
        try:
            yield
        finally:
            self._down = False

    def lose_next_answer(self):
        """The next reply is posted, and then hung up on."""
        self._loss = "answer"

    def lose_next_reply(self):
        """The next reply is hung up on before the board has seen it."""
        self._loss = "reply"

    def end_sessions(self):
        self._lapsed |= {one.headers["Cookie"] for one in self.asked}

    def _take(self, asked):
        self.asked.append(asked)
        if self._down:
            return None
        if self.faults:
            return self.faults.pop(0)
        if asked.headers["Cookie"] in self._lapsed:
            del asked.headers["Cookie"]
        if not asked.is_reply:
            return self.answer(asked)
        loss, before, self._loss, self.before_reply = self._loss, self.before_reply, None, None
        if before:
            before()
        answer = None if loss == "reply" else self.answer(asked)
        return None if loss else answer

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
