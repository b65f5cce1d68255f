"""Styles and scripts, at addresses that change when they do."""

import hashlib
from functools import lru_cache
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

FOLDER = Path(__file__).parent / "pages" / "static"


def versioned(name: str) -> str:
    file = FOLDER / name
    return f"/static/{name}?v={_digest(file, file.stat().st_mtime_ns)}"


@lru_cache(maxsize=256)
def _digest(file: Path, _modified: int) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()[:10]


class Assets(StaticFiles):
    """Static files, which a browser may keep for good if their address has a version."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        lasting = scope["query_string"].startswith(b"v=")
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        if path.endswith(".js"):
            # Some systems' own tables of types say text/plain, which browsers refuse to run.
            response.headers["Content-Type"] = "text/javascript; charset=utf-8"
        return response
