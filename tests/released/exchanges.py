"""Sends a recorded request, and says what came back in the terms of the recording."""

import json
from string import Template

from tests.released import frozen
from tests.released.comparing import shape

HEADERS = ("idempotent-replayed", "cache-control", "allow", "www-authenticate")


class Conversation:
    """`$name` in a request stands for one of `values`: given here, or kept from an answer."""

    def __init__(self, client, **values):
        tokens = {
            f"{name}_{seat}": one["token"]
            for name, campaign in frozen.CAMPAIGNS.items()
            for seat, one in campaign["seats"].items()
        }
        self.client = client
        self.values = {"host_key": frozen.LEDGER["host_key"], **tokens, **values}

    def _filled(self, text):
        return Template(text).safe_substitute(self.values)

    def send(self, request):
        headers = {name: self._filled(value) for name, value in request["headers"].items()}
        body = self._filled(request.get("body", "")) + " " * request.get("padding", 0)
        response = self.client.request(
            request["method"], self._filled(request["path"]), headers=headers, content=body.encode()
        )
        if response.is_success:
            for name, field in request.get("keep", {}).items():
                self.values[name] = response.json()[field]
        return response


def outline(response):
    """The status, the media type, the headers that matter, an error's type and the body's shape."""
    media = response.headers.get("content-type", "").partition(";")[0]
    body = json.loads(response.content) if media.endswith(("/json", "+json")) else None
    return {
        "status": response.status_code,
        "media": media,
        "headers": {name: response.headers[name] for name in HEADERS if name in response.headers},
        "problem": body["type"] if media == "application/problem+json" else None,
        "shape": sorted(shape(body)),
    }
