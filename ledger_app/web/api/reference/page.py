"""Lays the OpenAPI document out as one page."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ledger_app.service.faults import TYPE_PREFIX, FaultKind
from ledger_app.web.api.reference import schemas
from ledger_app.web.api.reference.schemas import Row

POLICY = "default-src 'none'; style-src 'self'; img-src data:; frame-ancestors 'none'"
STYLE = Path(__file__).with_name("docs.css")

_CREDENTIALS = {"token": ("a member's token", "$PBP_TOKEN"), "hostKey": ("a host key", "$HOST_KEY")}


@dataclass(frozen=True, slots=True)
class Operation:
    id: str
    method: str
    path: str
    summary: str
    description: str
    access: str
    parameters: list[Row]
    body: list[Row]
    status: str
    answer: Markup
    errors: list[str]
    curl: str


def render(spec: dict[str, Any]) -> str:
    tagged: dict[str, list[Operation]] = {tag["name"]: [] for tag in spec["tags"]}
    types, bodies = spec["components"]["schemas"], set()
    for path, methods in spec["paths"].items():
        for method, operation in methods.items():
            tagged[operation["tags"][0]].append(_operation(path, method, operation, types))
            if body := _body_of(operation):
                bodies.add(schemas.name_of(body))
    # A request's fields stand with its operation, unless a type or an answer refers to it too.
    answers = [one["responses"] for methods in spec["paths"].values() for one in methods.values()]
    referred = json.dumps([types, answers])
    listed = [name for name in types if name not in bodies or f'/{name}"' in referred]
    templates = Environment(
        loader=FileSystemLoader(STYLE.parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"prose": _prose, "anchor": _anchor}
    return templates.get_template("docs.html").render(
        info=spec["info"],
        tags=[(tag, tagged[tag["name"]]) for tag in spec["tags"]],
        types=[(name, types[name]) for name in sorted(listed, key=schemas.shown_name)],
        kinds=FaultKind,
        type_prefix=TYPE_PREFIX,
        schemas=schemas,
    )


def _body_of(operation: dict[str, Any]) -> schemas.Schema | None:
    body = operation.get("requestBody")
    return body["content"]["application/json"]["schema"] if body else None


def _operation(path: str, method: str, given: dict[str, Any], types: dict[str, Any]) -> Operation:
    body = _body_of(given)
    (status, success), *errors = given["responses"].items()
    media, content = next(iter(success.get("content", {"nothing": {}}).items()))
    parameters = [
        schemas.row(p["name"], p["schema"], p["required"], p.get("description", ""), p["in"])
        for p in given.get("parameters", ())
        if p["name"] != "campaign"
    ]
    scheme = next((name for one in given["security"] for name in one), None)
    needs, variable = _CREDENTIALS.get(scheme or "", ("no token", ""))
    if {} in given["security"]:
        needs += ", except for what is public"
    query = "&".join(f"{p.name}=…" for p in parameters if p.required and p.place == "query")
    address = path.replace("{campaign}", "wastes") + (query and f"?{query}")
    implied = method == ("post" if body else "get")
    verb = "" if implied else f"-X {method.upper()} "
    curl = [f'curl {verb}"$PBP_SERVER{address}"']
    if variable:
        curl.append(f'-H "Authorization: Bearer {variable}"')
    if body:
        curl.append(f"--json '{json.dumps(schemas.example(body, types), ensure_ascii=False)}'")
    return Operation(
        id=given["operationId"],
        method=method.upper(),
        path=path,
        summary=given["summary"].capitalize(),
        description=given.get("description", ""),
        access=needs,
        parameters=parameters,
        body=schemas.fields(types[schemas.name_of(body)]) if body else [],
        status=status,
        answer=schemas.type_of(content["schema"]) if "/json" in media else Markup.escape(media),
        errors=[code for code, _ in errors],
        curl=" \\\n  ".join(curl),
    )


def _prose(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(Markup.escape(text))))


def _anchor(name: str) -> str:
    return "tag-" + "-".join(name.lower().split())
