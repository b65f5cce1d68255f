import gzip
import json
import os
from io import BytesIO
from threading import Thread

import pytest

from ledger.errors import Unusable
from projections.audit import audit
from projections.audit.file import ExportFile


def respelled(export, extra=None, **style):
    values = (json.loads(line) | (extra or {}) for line in export.splitlines())
    return "".join(json.dumps(value, **style) + "\n" for value in values).encode()


def backwards(export):
    lines = export.splitlines()
    values = (json.loads(line, object_pairs_hook=lambda pairs: dict(pairs[::-1])) for line in lines)
    return "\n".join(map(json.dumps, values)).encode()


SAVED = {
    "byte-order mark": lambda e: b"\xef\xbb\xbf" + e,
    "crlf": lambda e: e.replace(b"\n", b"\r\n"),
    "cr": lambda e: e.replace(b"\n", b"\r"),
    "blank lines": lambda e: b"\n" + e.replace(b"\n", b"\n \n"),
    "no last line end": lambda e: e.rstrip(),
    "spaced": respelled,
    "pretty": lambda e: respelled(e, indent=2),
    "reordered": backwards,
    "extra keys": lambda e: respelled(e, {"note": [1.5]}),
    "utf-16": lambda e: e.decode().replace("\n", "\r\n").encode("utf-16"),
    "utf-16 with no mark": lambda e: e.decode().encode("utf-16-be"),
    "utf-32": lambda e: e.decode().encode("utf-32"),
    "powershell": lambda e: e.decode("latin-1").replace("\n", "\r\n").encode("utf-16"),
    "gzip": gzip.compress,
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved_the_audit_is_the_same(export, way, tmp_path):
    path = tmp_path / "export.jsonl"
    path.write_bytes(SAVED[way](export))
    assert audit(path) == audit(BytesIO(export))


@pytest.mark.parametrize("page", ["cp437", "cp850", "cp852", "cp866"])
def test_an_export_that_went_through_a_consoles_code_page_is_read(export, page):
    assert audit(BytesIO(export.decode(page).encode("utf-16"))) == audit(BytesIO(export))


def test_an_export_that_is_garbled_past_repair_is_refused_with_the_remedy(export):
    with pytest.raises(Unusable, match=r"garbled.*--output"):
        audit(BytesIO(export.decode("koi8-r").encode("utf-16")))


@pytest.mark.parametrize("misread", ["utf-8", "latin-1"])
def test_words_that_look_misread_are_kept_as_typed(export, misread):
    typed = export.replace(b'"Bo"', '"MÃ©i â€” 李"'.encode())
    saved = typed.decode(misread).encode("utf-16")
    with ExportFile(BytesIO(saved)) as found, ExportFile(BytesIO(typed)) as expected:
        assert typed != export
        assert list(found.lines()) == list(expected.lines())


def test_an_export_can_be_piped(export):
    reading, writing = os.pipe()

    def write():
        with os.fdopen(writing, "wb") as pipe:
            pipe.write(export)

    Thread(target=write).start()
    with os.fdopen(reading, "rb") as pipe:
        assert audit(pipe).ok


RUINED = [
    (lambda e: b"", "is empty"),
    (lambda e: b"<!doctype html>", "a web page"),
    (lambda e: b"SQLite format 3\0", "a database"),
    (lambda e: e.split(b"\n", 1)[1], "header"),
    (lambda e: e.replace(b"pbp-ledger/1", b"pbp-ledger/2"), "Upgrade"),
    (lambda e: e.replace(b'"checkpoint"', b'"other"'), "no checkpoint"),
    (lambda e: e[:-20], "cut short"),
    (lambda e: gzip.compress(e)[:-99], "cut short"),
    (lambda e: e + e, "holds no event"),
    (lambda e: e + b"[" * 100_000, "damaged"),
    (lambda e: e.replace(b'"seq":9,', b'"seq":9,"seq":9,'), "line 10: duplicate key"),
    (lambda e: e.replace(b'"open":{}', b'"open":{},"open":{}'), "duplicate key"),
    (lambda e: e.replace(b'{"text":"Bo"}', b'{"text":"Al","text":"Bo"}'), "duplicate key"),
    (lambda e: e.replace(b'"seq":9,', b'"seq":9.5,'), "whole numbers"),
    (lambda e: e.replace(b'"Bo"', b'"B\xff"'), "not UTF-8"),
]


@pytest.mark.parametrize(("ruin", "words"), RUINED, ids=[words for _, words in RUINED])
def test_a_damaged_or_foreign_file_is_unusable(export, ruin, words):
    with pytest.raises(Unusable, match=words):
        audit(BytesIO(ruin(export)))


def test_a_missing_file_or_a_folder_is_unusable(tmp_path):
    for path in (tmp_path, tmp_path / "none.jsonl"):
        with pytest.raises(Unusable, match="can't be read"):
            audit(path)
