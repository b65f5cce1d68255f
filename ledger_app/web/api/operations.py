"""A route for each operation that the service layer and the bridges declare."""

from collections.abc import Callable
from inspect import Parameter, getdoc
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response
from pydantic_core import to_json

from ledger_app.bridges import accounts, alerts, setup, status
from ledger_app.bridges.discord import setup as discord_setup
from ledger_app.mail import subscriptions
from ledger_app.service import imports, passes, queries, rule_imports
from ledger_app.service.cast import operations as cast
from ledger_app.service.operations import Context, Needs, Operation
from ledger_app.service.weights import heavy, weight_of
from ledger_app.web.api import dependencies
from ledger_app.web.api.json_route import JsonRoute

_CONTEXTS: dict[Needs, Callable[..., Context]] = {
    "view": dependencies.view_context,
    "reader": dependencies.reader_context,
    "member": dependencies.member_context,
    "issuer": dependencies.issuer_context,
}


_UPLOADS = {
    imports.import_thread.path: imports.MOST_SENT,
    rule_imports.import_rules.path: rule_imports.MOST_SENT,
}
BODY_LIMITS = {f"/api/campaigns/*{path}": most for path, most in _UPLOADS.items()}


def _endpoint(operation: Operation[..., Any]) -> Callable[..., Any]:
    """The operation, with the signature by which FastAPI knows where each argument comes from."""

    @heavy(weight_of(operation.function))
    def endpoint(context: Context, **arguments: Any) -> Response:
        answer = operation(context, **arguments)
        if answer is None:
            return Response(status_code=operation.status)
        # Serialised here, which saves FastAPI a further trip to a thread to validate it.
        return Response(to_json(answer), operation.status, media_type="application/json")

    given = Annotated[Context, Depends(_CONTEXTS[operation.needs])]
    parameters = [Parameter("context", Parameter.POSITIONAL_OR_KEYWORD, annotation=given)]
    for one in operation.signature.parameters.values():
        in_query = operation.place_of(one) == "query"
        parameters.append(
            one.replace(annotation=Annotated[one.annotation, Query()]) if in_query else one
        )
    endpoint.__signature__ = operation.signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return endpoint


router = APIRouter(prefix="/api/campaigns/{campaign}", route_class=JsonRoute)
for _group in (
    *queries.GROUPS,
    passes.group,
    subscriptions.group,
    cast.group,
    imports.group,
    rule_imports.group,
    status.group,
    setup.group,
    discord_setup.group,
    accounts.group,
    alerts.group,
):
    for _operation in _group.operations:
        router.add_api_route(
            _operation.path,
            _endpoint(_operation),
            methods=[_operation.method],
            status_code=_operation.status,
            name=_operation.name,
            description=getdoc(_operation.function),
            tags=[_group.tag],
            openapi_extra=dependencies.OR_ANONYMOUS
            if _operation.needs in ("view", "reader")
            else None,
        )
