"""The files to be imported, gathered from a path, an upload or a zip."""

import os
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path, PurePath, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from moves import room
from moves.errors import RulesError, quoted

MAX_FILES = 5_000
MAX_FILE_BYTES = 10_000_000
MAX_TOTAL_BYTES = 30_000_000
MAX_ZIP_BYTES = 100_000_000  # on a disk, where most of it is pictures
_ENTRY_BYTES = 1_500  # of memory, for each name that a zip lists
_DATA = re.compile(r".*\.(ya?ml|json|db|toml|m?js)", re.IGNORECASE)
LEVELDB = re.compile(r"\d+\.(ldb|log)")
NOTICE = re.compile(r"(licen[cs]e|readme)(\.md|\.txt)?", re.IGNORECASE)
# What an operating system or a programmer's tools leave among the data.
_PASSED_BY = re.compile(r"\.|__MACOSX|Thumbs\.|node_modules|package(-lock)?\.json|.*[jt]sconfig\.")


@dataclass(frozen=True)
class SourceFile:
    path: PurePath
    data: bytes


def shown(path: PurePath) -> str:
    return quoted(str(path), 300)


def name_of(path: Path) -> str:
    return path.resolve().name if path.is_dir() else path.stem


def from_path(path: Path) -> list[SourceFile]:
    """The file, or the files of data in the folder or the zip."""
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a long name)
        return _bounded(_in_folder(path))
    return from_uploads([_read(path, MAX_ZIP_BYTES if _is_zip(path) else MAX_FILE_BYTES)])


def from_uploads(files: Iterable[SourceFile]) -> list[SourceFile]:
    """The files, with each zip replaced by the files of data in it."""
    return _bounded(
        inner for file in files for inner in (_in_zip(file) if _is_zip(file.path) else [file])
    )


def _is_zip(path: PurePath) -> bool:
    return path.suffix.lower() == ".zip"


def _bounded(files: Iterator[SourceFile]) -> list[SourceFile]:
    kept, total = [], 0
    for file in files:
        _check_size(file.path, len(file.data), MAX_FILE_BYTES)
        kept.append(file)
        total += len(file.data)
        _check_total(len(kept), total)
    return kept


def _check_size(path: PurePath, size: int, most: int) -> None:
    if size > most:
        raise RulesError(f"{shown(path)} is over {most:,} bytes. Split it in two.")


def _check_total(count: int, size: int) -> None:
    if count > MAX_FILES or size > MAX_TOTAL_BYTES:
        limit = f"{MAX_FILES:,} files" if count > MAX_FILES else f"{MAX_TOTAL_BYTES:,} bytes"
        raise RulesError(f"That is over {limit}. Import a smaller part of it.")


def _wanted(path: PurePath) -> bool:
    kinds = (_DATA, LEVELDB, NOTICE)
    return any(kind.fullmatch(path.name) for kind in kinds) and not _PASSED_BY.match(path.name)


def _in_folder(path: Path) -> Iterator[SourceFile]:
    for folder, inner, names in os.walk(path, onerror=_refuse_folder):
        inner[:] = sorted(name for name in inner if not _PASSED_BY.match(name))
        for file in filter(_wanted, (Path(folder, name) for name in sorted(names))):
            yield _read(file, MAX_FILE_BYTES)


def _read(path: Path, most: int) -> SourceFile:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise _unreadable(path, error) from None
    _check_size(path, len(data), most)
    return SourceFile(path, data)


def _refuse_folder(error: OSError) -> None:
    raise _unreadable(Path(error.filename), error)


def _unreadable(path: Path, error: Exception) -> RulesError:
    reason = getattr(error, "strerror", None) or "not a usable path"
    return RulesError(f"Can't read {shown(path)}: {reason.lower()}. Check the path.")


def _in_zip(file: SourceFile) -> Iterator[SourceFile]:
    room.need(lambda data: _ENTRY_BYTES * data.count(b"PK\x01\x02"), file.data)
    try:
        with ZipFile(BytesIO(file.data)) as archive:
            members = {
                file.path / inner: member
                for member in archive.infolist()
                for inner in [PurePosixPath(member.filename.replace("\\", "/").lstrip("/"))]
                if not (member.is_dir() or any(map(_PASSED_BY.match, inner.parts)))
            }
            members = {path: members[path] for path in sorted(members) if _wanted(path)}
            _check_total(len(members), sum(member.file_size for member in members.values()))
            for path, member in members.items():
                _check_size(path, member.file_size, MAX_FILE_BYTES)
                # Only these two are unpacked a piece at a time, whatever size the zip claims.
                if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or member.flag_bits & 1:
                    raise RulesError(
                        f"{shown(path)} has a password or an unusual compression. Unzip it, and "
                        "import the files."
                    )
                with archive.open(member) as opened:
                    room.keep(len, data := opened.read(member.file_size + 1))
                yield SourceFile(path, data)
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError):
        raise RulesError(
            f"{shown(file.path)} is not a zip, or is cut short or damaged. Download it again."
        ) from None
