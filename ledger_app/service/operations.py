"""Operations: what can be asked of a campaign, other than a command, each declared once.

    @reading.get("/characters/{character}")
    def get_sheet(context: Context, character: Reference) -> Sheet:
        '''A character's sheet.'''
        return sheets.sheet(context.view, character)

The API makes a route of each, and the client either calls it or sends a request to that route. Its
name is the operation id. A parameter that the path doesn't name goes in the query string; a model
is the body or, for a GET, the rest of the query string. Bounds are checked by the route.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from inspect import Parameter, Signature, signature
from typing import Any, Concatenate, Generic, Literal, ParamSpec, Protocol, TypeVar

from pydantic import BaseModel

from ledger_app.service.host import Host, Reader
from ledger_app.service.idempotency import KeyedRequest
from projections.view import View

P = ParamSpec("P")
T = TypeVar("T")

USUAL_ADDRESS = "http://127.0.0.1:8000"  # of `pbp serve`

# view: any reader, who may give `at` and `as`. reader: any reader, of the campaign as it is now.
# member: a member. issuer: a member, who may give an idempotency key to get the same secret again.
Needs = Literal["view", "reader", "member", "issuer"]


@dataclass(frozen=True, slots=True)
class Context:
    """Who asks for an operation, and what they see of the campaign."""

    host: Host
    reader: Reader
    view: View
    base_url: str  # empty on a database that has no public address
    keyed: KeyedRequest | None = None

    @property
    def server_url(self) -> str:
        """The base of a link that is useless without one, such as an invite."""
        return self.base_url or USUAL_ADDRESS


@dataclass(frozen=True)
class Operation(Generic[P, T]):
    """A function of a `Context`, and its address below the campaign's own."""

    function: Callable[Concatenate[Context, P], T]
    name: str
    method: str
    path: str
    needs: Needs
    status: int

    def __call__(self, context: Context, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self.function(context, *args, **kwargs)

    @cached_property
    def signature(self) -> Signature:
        """The function's signature without its context."""
        whole = signature(self.function)
        return whole.replace(parameters=list(whole.parameters.values())[1:])

    def place_of(self, parameter: Parameter) -> Literal["path", "query", "body"]:
        if f"{{{parameter.name}}}" in self.path:
            return "path"
        kind = parameter.annotation
        is_model = isinstance(kind, type) and issubclass(kind, BaseModel)
        return "body" if is_model and self.method != "GET" else "query"


class _Decorator(Protocol):
    def __call__(self, function: Callable[Concatenate[Context, P], T], /) -> Operation[P, T]: ...


@dataclass(frozen=True, slots=True)
class OperationGroup:
    """The operations under one heading of the API's reference."""

    tag: str
    prefix: str = ""
    needs: Needs = "view"
    operations: list[Operation[..., Any]] = field(default_factory=list)

    def add(
        self, method: str, path: str, status: int = 200, needs: Needs | None = None, name: str = ""
    ) -> _Decorator:
        def register(function: Callable[Concatenate[Context, P], T], /) -> Operation[P, T]:
            named, address = name or function.__name__, self.prefix + path
            operation = Operation(function, named, method, address, needs or self.needs, status)
            self.operations.append(operation)
            return operation

        return register

    def get(self, path: str, needs: Needs | None = None) -> _Decorator:
        return self.add("GET", path, needs=needs)
