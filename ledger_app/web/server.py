"""Listening on a port, with one worker or several, until told to stop."""

import errno
import os
import signal
import socket
import threading
from collections.abc import Callable

import uvicorn
from uvicorn.supervisors import Multiprocess

from ledger.application import Ledger
from ledger.errors import Unusable
from ledger_app.service import logs
from ledger_app.service.settings import Settings
from ledger_app.web.app import app_for_a_process, app_from_environment

MAX_WORKERS = 64
_BACKLOG = 2048
_FINISH_SECONDS = 15  # for requests under way at shutdown
_WORKER_START_SECONDS = 60  # on a busy machine, a worker that is still importing is not hung


def serve(
    settings: Settings,
    host: str = "127.0.0.1",
    port: int = 8000,
    workers: int = 1,
    on_listening: Callable[[str], None] | None = None,
) -> None:
    """Returns after SIGINT or SIGTERM, once the requests under way are answered.

    `on_listening` is given the server's address; port 0 takes any that is free. Raises `Unusable`
    for an address that can't be had, and `StoreError` for a database that can't be opened.
    """
    if not 1 <= workers <= MAX_WORKERS:
        raise Unusable(f"Use 1 to {MAX_WORKERS} workers.")
    settings.check_mail()
    with _listen(host, port) as listener:
        url = _url_of(listener)
        settings = settings.model_copy(update={"listening_url": url})
        if workers > 1:
            Ledger(settings.db).close()  # fail here and once, not in every worker
            os.environ.update(settings.environment())
        config = uvicorn.Config(
            app_for_a_process(settings) if workers == 1 else app_from_environment,
            factory=workers > 1,
            workers=workers,
            lifespan="on",
            ws="none",
            log_config=logs.CONFIG,
            access_log=False,  # it would hold query strings and invites
            server_header=False,
            forwarded_allow_ips=list(settings.trusted_proxies),
            timeout_graceful_shutdown=_FINISH_SECONDS,
            timeout_worker_healthcheck=_WORKER_START_SECONDS,
        )
        run = _alone(config, listener) if workers == 1 else Multiprocess(config, [listener]).run
        if on_listening:
            on_listening(url)
        run()


def _alone(config: uvicorn.Config, listener: socket.socket) -> Callable[[], None]:
    server = uvicorn.Server(config)
    if threading.current_thread() is threading.main_thread():
        # uvicorn raises the signal again after a clean shutdown, which would end in a failure.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
    return lambda: server.run([listener])


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Unusable("A port is a number from 0 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host.strip("[]"), port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError, ValueError) as error:
        match getattr(error, "errno", None):
            case errno.EADDRINUSE:
                cause = (
                    f"Port {port} is in use. Stop what is using it, or pick another with --port."
                )
            case errno.EACCES:
                cause = f"This user may not listen on port {port}. Pick one above 1023 with --port."
            case _:
                cause = f"Can't listen on {host[:80]!r}. Give --host an address of this machine."
        raise Unusable(cause) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _url_of(listener: socket.socket) -> str:
    address, port = listener.getsockname()[:2]
    address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
