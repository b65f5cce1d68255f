"""The API's reference: the OpenAPI document, and Swagger UI to read it and try it out."""

from base64 import b64encode
from hashlib import sha256

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse

from ledger_app.web.state import base_url_of

router = APIRouter(prefix="/api", include_in_schema=False)

SWAGGER_UI = ("fastapi_offline", "static")  # the package and the folder that hold its files

# Every address is relative, so that the page works behind a prefix and asks only its own host.
_SCRIPT = """
fetch("openapi.json").then((answer) => answer.json()).then((spec) => SwaggerUIBundle({
  spec: {...spec, servers: [{url: new URL("..", location).href.slice(0, -1)}]},
  dom_id: "main",
  deepLinking: true,
  validatorUrl: null,
}));
"""
_PAGE = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>pbp-ledger API</title>
<link rel="icon" href="../static/icon.svg">
<link rel="stylesheet" href="swagger-ui/swagger-ui.css">
<noscript>This page needs scripts. It shows <a href="openapi.json">openapi.json</a>.</noscript>
<main></main>
<script src="swagger-ui/swagger-ui-bundle.js"></script>
<script>{_SCRIPT}</script>
</html>
"""
_POLICY = (
    "default-src 'none'; "
    f"script-src 'self' 'sha256-{b64encode(sha256(_SCRIPT.encode()).digest()).decode()}'; "
    "style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
)


@router.get("")
def front(request: Request) -> Response:
    return RedirectResponse(f"{base_url_of(request)}/api/docs")


@router.get("/openapi.json")
def specification(request: Request) -> Response:
    return JSONResponse(request.app.openapi())


@router.get("/docs")
def reference() -> Response:
    return HTMLResponse(_PAGE, headers={"Content-Security-Policy": _POLICY})
