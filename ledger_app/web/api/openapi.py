"""The OpenAPI document: what FastAPI finds in the routes, with our errors added."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from ledger.domain.catalogue import SUBJECTS
from ledger_app.service.faults import TYPE_PREFIX, Fault, FaultKind
from ledger_app.web.problems import MEDIA_TYPE

_DESCRIPTION = """\
Every roll, choice and change of a play-by-post campaign is an event in its ledger. \
Send commands to write events, and read the sheets, regions and recaps that are rebuilt from them.

Send your token as `Authorization: Bearer pbpt_…`. A public campaign can be read without one. \
A private campaign can't be told from one that doesn't exist.

Give each write a random `Idempotency-Key`, and send it again until you have an answer: \
it is done once. Wherever a character, member, region or move is wanted, its id, its name or \
an unambiguous start of its name will do."""

_TAGS = {
    "Campaigns": "Whoever holds a host key may create one.",
    "Invites and tokens": "Secrets are stored only as hashes.",
    **dict.fromkeys(SUBJECTS, "Commands. One that is refused writes nothing."),
    "Reading": "Projections, for your audience and as of any event or date.",
    "Rolls": "Projections of the rolls that were made, and of those that could be.",
    "Posts": "Text to paste in a thread. A post holds only what the whole table may see.",
    "Events and proofs": "The stream itself, and what is needed to check it.",
    "Rules and odds": "Packs are data: nothing in one is executed.",
    "Moving in": "Bring in a game that began elsewhere. An import writes all, or nothing.",
    "E-mail": "A member's own address, for notices of what waits on them and for signing in.",
    "Bridges": "Play inside a phpBB or Discourse topic, or a Discord channel.",
    "Server": "For a supervisor or a load balancer.",
}
_AS_ROLLING_WOULD = ("/preview", "/requests/{seq}")  # reads that the rules can refuse
_ONLY_ASKING = ("/preview", "/check")  # posted to, but writing nothing
_FAULT = {"$ref": f"#/components/schemas/{Fault.__name__}"}
_HEADERS = {401: "WWW-Authenticate", 429: "Retry-After", 503: "Retry-After"}


def document(app: FastAPI) -> dict[str, Any]:
    """The app's `openapi` method, built on first use."""
    if app.openapi_schema:
        return app.openapi_schema
    public_url = app.state.host.settings.public_url
    spec = get_openapi(
        title="pbp-ledger",
        version=version("pbp-ledger"),
        description=_DESCRIPTION,
        routes=app.routes,
        tags=[{"name": name, "description": text} for name, text in _TAGS.items()],
        servers=[{"url": public_url}] if public_url else None,
        separate_input_output_schemas=False,
    )
    components = spec["components"]
    for unused in ("HTTPValidationError", "ValidationError"):
        del components["schemas"][unused]
    components["schemas"][Fault.__name__] = Fault.model_json_schema()
    components["schemas"][Fault.__name__]["properties"]["type"]["enum"] = [
        k.type for k in FaultKind
    ]
    # Every answer has it, as clients that were generated from a release expect. "" means none.
    components["schemas"]["Alteration"]["required"] = ["move"]
    components["responses"] = {str(kind.status): _error_response(kind.status) for kind in FaultKind}
    for path, methods in spec["paths"].items():
        for method, operation in methods.items():
            operation.setdefault("security", [])
            for parameter in operation.get("parameters", ()):
                _never_null(parameter["schema"])
            for status in _errors_of(path, method, operation):
                operation["responses"][str(status)] = {"$ref": f"#/components/responses/{status}"}
            operation["responses"] = dict(sorted(operation["responses"].items()))
    app.openapi_schema = spec
    return spec


def _never_null(schema: dict[str, Any]) -> None:
    """A parameter can be left out, but a query has no way to say null."""
    kept = [one for one in schema.get("anyOf", ()) if one != {"type": "null"}]
    if len(kept) == 1:
        del schema["anyOf"]
        schema.update(kept[0])


def _errors_of(path: str, method: str, operation: dict[str, Any]) -> list[int]:
    parameters = {one["name"] for one in operation.get("parameters", ())}
    has_body = "requestBody" in operation
    writes = method != "get" and not path.endswith(_ONLY_ASKING)
    possible = {
        400: has_body,
        401: bool(operation["security"]),
        403: operation["security"] == [{"token": []}] or bool({"as", "audience"} & parameters),
        404: "{" in path,
        409: writes or path.endswith(_AS_ROLLING_WOULD),
        413: has_body,
        422: has_body or bool(parameters),
        429: has_body
        or "429" in operation["responses"]
        or (writes and bool(operation["security"])),
        503: path.startswith(("/api/campaigns", "/readyz")),
    }
    return [status for status, can in possible.items() if can]


def _error_response(status: int) -> dict[str, Any]:
    kinds = (kind for kind in FaultKind if kind.status == status)
    lines = (f"{kind.title} (`{kind.type.removeprefix(TYPE_PREFIX)}`)." for kind in kinds)
    response: dict[str, Any] = {
        "description": " ".join(lines),
        "content": {MEDIA_TYPE: {"schema": _FAULT}},
    }
    if status in _HEADERS:
        response["headers"] = {_HEADERS[status]: {"schema": {"type": "string"}}}
    return response
