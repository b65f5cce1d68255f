"""RFC 8785 canonical JSON for format 1's subset: ASCII keys, no floats, safe integers.

Within that subset the RFC's bytes are exactly orjson's with sorted keys: its hard parts, the
spelling of floats and the UTF-16 order of keys, never arise.
"""

import json
from codecs import BOM_UTF8
from typing import Any, NoReturn

import orjson

from ledger.proof.errors import ProofError

MAX_INTEGER = 2**53 - 1
MAX_DEPTH = 64
# Documents wrap canonical values in a few levels of their own.
_MAX_DOCUMENT_DEPTH = MAX_DEPTH + 8


def canonical(value: object) -> bytes:
    """The canonical bytes of `value`, or `ProofError` if format 1 cannot hold it."""
    _check_members((value,), 0)
    try:
        return canonical_trusted(value)
    except orjson.JSONEncodeError as error:
        raise ProofError(f"the value cannot be written as UTF-8 JSON: {error}") from None


def canonical_trusted(value: object) -> bytes:
    """The canonical bytes of a value already known to be within the subset."""
    return orjson.dumps(value, option=orjson.OPT_SORT_KEYS)


def strict_loads(data: bytes, *, floats: bool = False) -> Any:
    """Read UTF-8 JSON that can mean only one thing: no duplicate key, float or deep nesting."""
    try:
        value = (_decode_with_floats if floats else _decode)(data.removeprefix(BOM_UTF8).decode())
    except ProofError:
        raise
    except UnicodeDecodeError as error:
        raise ProofError(f"the text is not UTF-8 (at byte {error.start + 1})") from None
    except json.JSONDecodeError as error:
        raise ProofError(f"not valid JSON: {error.msg} (character {error.pos + 1})") from None
    except RecursionError:
        _refuse_depth()
    except ValueError:
        raise ProofError("a number has far too many digits") from None
    if data.count(b"{") + data.count(b"[") > _MAX_DOCUMENT_DEPTH:
        _check_depth(value)
    return value


def _check_members(members: Any, depth: int) -> None:
    if depth > MAX_DEPTH:
        _refuse_depth()
    for member in members:
        if isinstance(member, str) or member is None:
            continue
        if isinstance(member, int):
            if not -MAX_INTEGER <= member <= MAX_INTEGER:
                raise ProofError(f"integers must lie between -{MAX_INTEGER} and {MAX_INTEGER}")
        elif isinstance(member, dict):
            for key in member:
                if not (isinstance(key, str) and key.isascii()):
                    raise ProofError(f"keys must be ASCII text, and {key!a:.60} is not")
            _check_members(member.values(), depth + 1)
        elif isinstance(member, (list, tuple)):
            _check_members(member, depth + 1)
        elif isinstance(member, float):
            _refuse_float(repr(member))
        else:
            raise ProofError(f"JSON cannot hold a {type(member).__name__}")


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(_MAX_DOCUMENT_DEPTH + 1):
        level = [
            member
            for item in level
            if isinstance(item, (dict, list))
            for member in (item.values() if isinstance(item, dict) else item)
        ]
        if not level:
            return
    _refuse_depth()


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result = dict(pairs)
    if len(result) != len(pairs):
        for key, _ in pairs:
            if key not in result:
                raise ProofError(f"duplicate key {key!a:.60} in one object")
            del result[key]
    return result


def _refuse_float(text: str) -> NoReturn:
    raise ProofError(f"only whole numbers are allowed, not the float {text:.40}")


def _refuse_depth() -> NoReturn:
    raise ProofError(f"the value is nested more than {MAX_DEPTH} levels deep")


_decode = json.JSONDecoder(
    object_pairs_hook=_unique_keys, parse_float=_refuse_float, parse_constant=_refuse_float
).decode
_decode_with_floats = json.JSONDecoder(object_pairs_hook=_unique_keys).decode
