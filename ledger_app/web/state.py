"""What every route can learn from its request about the server."""

from fastapi import Request

from ledger_app.service.host import Host


def host_of(request: Request) -> Host:
    host: Host = request.app.state.host
    return host


def base_url_of(request: Request) -> str:
    host = host_of(request)
    return host.settings.public_url or host.base_url(str(request.base_url))
