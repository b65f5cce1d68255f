"""The atomic replacement of a file, for exports, backups and the client's saved rolls."""

import errno
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory


def write_whole(
    path: Path,
    chunks: Iterable[bytes],
    *,
    private: bool = True,
    destination: Callable[[], Path] | None = None,
) -> int:
    """Replace `path` once all the chunks are on disk, and return their size.

    `destination` is asked after the last chunk, and may name another file in the same folder.
    """
    with TemporaryDirectory(prefix=".pbp-", dir=path.parent) as folder:
        partial = Path(folder, "partial")
        partial.touch(0o600 if private else 0o666)
        if path.exists() and not private:
            shutil.copymode(path, partial)
        with partial.open("wb") as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        size = partial.replace(destination() if destination else path).stat().st_size
    try:
        descriptor = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    except OSError as error:
        if error.errno in (errno.EIO, errno.ENOSPC):  # any other: this system can't sync a folder
            raise
    return size
