"""What this machine keeps about each campaign on each server: a folder of small JSON files."""

import os
from hashlib import sha256
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from platformdirs import user_state_path
from pydantic import BaseModel, ValidationError

from ledger.errors import Unusable
from ledger_app.files import write_whole

Kept = TypeVar("Kept", bound=BaseModel)


def folder_for(url: str, campaign: str, root: str | os.PathLike[str] | None = None) -> Path:
    root = root or os.environ.get("PBP_STATE_DIR") or user_state_path("pbp-ledger", appauthor=False)
    name = quote(campaign, safe="", errors="replace")[:63]
    return Path(root, f"{name}-{sha256(url.encode()).hexdigest()[:16]}")


def save(path: Path, data: bytes) -> None:
    """Write a file that only its owner can read. It is whole and on disk when this returns."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(path, [data])
    except OSError as error:
        raise Unusable(
            f"Can't write {path}: {error.strerror}. Set PBP_STATE_DIR to a folder of your own."
        ) from error


def recall(path: Path, model: type[Kept]) -> Kept | None:
    try:
        return model.model_validate_json(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValidationError) as error:
        raise Unusable(f"{path} is damaged or can't be read. Mend it, or delete it.") from error
