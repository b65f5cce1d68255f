"""No frozen file ever changes. A new one is added to `SHA256SUMS`, and no line there is edited."""

import hashlib
from pathlib import Path

from tests.released.frozen import FIXTURES


def test_the_frozen_files_are_as_they_were():
    lines = Path(__file__).with_name("SHA256SUMS").read_text().splitlines()
    listed = {name: digest for digest, name in map(str.split, lines)}
    found = {
        path.relative_to(FIXTURES).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for folder in ("format-1", "release-1")
        for path in (FIXTURES / folder).rglob("*")
        if path.is_file()
    }
    assert found == listed
