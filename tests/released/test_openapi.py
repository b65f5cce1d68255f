"""The OpenAPI document still describes every released route, parameter and field."""

import pytest

from tests.released import frozen
from tests.support.server import Server

THEN = frozen.data("openapi")
UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems")


class Comparison:
    """A request's schema may only accept more, and an answer's may only gain fields."""

    def __init__(self, now):
        self.now, self._known = now, {}

    def of_operation(self, old, new):
        if new.get("operationId") != old["operationId"]:
            yield "its operationId changed"
        schemes = new.get("security", self.now.get("security", []))
        if any(one not in schemes for one in old.get("security", THEN.get("security", []))):
            yield "its security changed"
        yield from self._of_parameters(old, new)
        old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
        if new_body.get("required") and not old_body.get("required"):
            yield "its body became required"
        yield from self._of_content(old_body, new_body, "body", sent=True)
        for status, answer in old["responses"].items():
            if status not in new["responses"]:
                yield f"the answer {status} is gone"
                continue
            answer, current = resolved(THEN, answer), resolved(self.now, new["responses"][status])
            for header in answer.get("headers", {}).keys() - current.get("headers", {}).keys():
                yield f"the header {header} is gone"
            yield from self._of_content(answer, current, status, sent=False)

    def _of_parameters(self, old, new):
        then, now = parameters(THEN, old), parameters(self.now, new)
        for key, one in then.items():
            if key in now:
                yield from self.of_schema(one["schema"], now[key]["schema"], key, sent=True)
            else:
                yield f"{key} is gone"
        for key, one in now.items():
            if one.get("required") and not then.get(key, {}).get("required"):
                yield f"{key} became required"

    def _of_content(self, old, new, place, sent):
        for media, one in old.get("content", {}).items():
            if (current := new.get("content", {}).get(media)) is None:
                yield f"{place} is not {media} any more"
            else:
                schemas = one.get("schema", {}), current.get("schema", {})
                yield from self.of_schema(*schemas, place, sent)

    def of_schema(self, old, new, place, sent):
        if "$ref" in old and "$ref" in new:
            key = old["$ref"], new["$ref"], sent
            if key not in self._known:
                self._known[key] = []  # for a schema that holds itself
                both = resolved(THEN, old), resolved(self.now, new)
                self._known[key] = self.of_schema(*both, "", sent)
            found = [place + one for one in self._known[key]]
            return found + (default_changed(old, new, place) if sent else [])
        found = default_changed(old, new, place) if sent else []
        olds, news = alternatives(THEN, old), alternatives(self.now, new)
        if not sent and any(map(is_null, news)) and not any(map(is_null, olds)):
            found.append(f"{place} may now be null")
        for one in olds:
            if sent or not is_null(one):
                found += min((list(self._of_one(one, two, place, sent)) for two in news), key=len)
        return found

    def _of_one(self, old, new, place, sent):
        if old.get("type") != new.get("type") and ("type" in new if sent else "type" in old):
            yield f"{place} was {old.get('type')}, and is {new.get('type')}"
            return
        if choices(new) and (gone := choices(old) - choices(new)):
            yield f"{place} has lost {sorted(gone)}"
        if sent:
            yield from narrowed(old, new, place)
        else:
            for name in set(old.get("required", ())) - set(new.get("required", ())):
                yield f"{place}.{name} may now be absent"
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.of_schema(field, new["properties"][name], f"{place}.{name}", sent)
            else:
                yield f"{place}.{name} is gone"
        for inner in ("items", "additionalProperties"):
            if isinstance(old.get(inner), dict) and isinstance(new.get(inner), dict):
                yield from self.of_schema(old[inner], new[inner], f"{place}[]", sent)
        for pattern, field in old.get("patternProperties", {}).items():
            current = new.get("patternProperties", {}).get(pattern, {})
            yield from self.of_schema(field, current, f"{place}[]", sent)


def resolved(document, node):
    while "$ref" in node:
        steps, node = node["$ref"].split("/")[1:], document
        for step in steps:
            node = node[step]
    return node


def parameters(document, operation):
    listed = (resolved(document, one) for one in operation.get("parameters", ()))
    return {f"{one['in']} {one['name']}": one for one in listed}


def alternatives(document, schema):
    schema = resolved(document, schema)
    among = schema.get("anyOf") or schema.get("oneOf")
    return [two for one in among for two in alternatives(document, one)] if among else [schema]


def is_null(schema):
    return schema.get("type") == "null"


def choices(schema):
    return {schema["const"]} if "const" in schema else set(schema.get("enum", ()))


def default_changed(old, new, place):
    changed = old.get("default") is not None and new.get("default") != old["default"]
    return [f"{place} has another default"] if changed else []


def narrowed(old, new, place):
    for name in set(new.get("required", ())) - set(old.get("required", ())):
        yield f"{place}.{name} became required"
    if choices(new) and not choices(old):
        yield f"{place} became a list of choices"
    for bounds, sign in ((UPPER, 1), (LOWER, -1)):
        for bound in bounds:
            if bound in new and (bound not in old or sign * new[bound] < sign * old[bound]):
                yield f"{place} has a tighter {bound}"


@pytest.fixture(scope="module")
def now(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("openapi") / "ledger.db") as server:
        return server.client().get("/api/openapi.json").json()


def test_every_operation_takes_and_gives_what_it_did(now):
    comparison, broken = Comparison(now), []
    for path, operations in THEN["paths"].items():
        for method, old in operations.items():
            new = now["paths"].get(path, {}).get(method)
            faults = comparison.of_operation(old, new) if new else ["it is gone"]
            broken += [f"{method.upper()} {path}: {fault}" for fault in faults]
    assert not broken, "\n".join(broken[:60])


@pytest.mark.parametrize(
    ("new", "sent"),
    [
        ({"properties": {}}, True),
        ({"properties": {}}, False),
        ({"properties": {"by": {"type": "string"}}}, False),
        ({"properties": {"by": {"anyOf": [{"type": "integer"}, {"type": "null"}]}}}, False),
        ({"properties": {"by": {"type": "integer", "maximum": 5}}}, True),
        ({"properties": {"by": {"type": "integer"}}, "required": ["by"]}, True),
    ],
)
def test_the_comparison_notices_a_break(new, sent):
    old = {"properties": {"by": {"type": "integer"}}}
    assert Comparison({}).of_schema(old, new, "", sent)
    assert not Comparison({}).of_schema(old, old, "", sent)
