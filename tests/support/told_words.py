"""The words that the code can put in an entry of the log, read from its source."""

import ast
import json
import re
from pathlib import Path

from pydantic.json_schema import models_json_schema

from ledger.domain.catalogue import EVENTS
from moves.names import fold

ROOT = Path(__file__).parents[2]
WRITERS = (
    "projections/log/sentences/*.py",
    "projections/log/amendments.py",
    "projections/log/closings.py",
    "projections/log/dice.py",
    "projections/log/line.py",
    "projections/changes.py",
    "projections/names.py",
    "projections/progress.py",
    "projections/standing.py",
    "projections/vitals.py",
    "projections/prose/readings.py",
    "moves/english.py",
    "moves/dice/text.py",
    "moves/packs/difference.py",
)


def words_in_the_code(patterns=WRITERS):
    """Of their strings, less docstrings and the messages of errors."""
    words = set()
    for path in (path for pattern in patterns for path in ROOT.glob(pattern)):
        for text in _strings(ast.parse(path.read_text())):
            words.update(re.findall("[a-z]{3,}", fold(text)))
    return words


def words_in_events():
    """The values that a field of an event may be limited to, such as the kinds of lore."""
    _, schema = models_json_schema([(kind, "serialization") for kind in EVENTS.values()])
    listed = re.findall(r'"enum": (\[[^\]]*\])', json.dumps(schema))
    return set(re.findall("[a-z]{3,}", " ".join(listed)))


def _strings(node):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    elif not isinstance(node, ast.Raise):
        for child in ast.iter_child_nodes(node):
            yield from _strings(child)
