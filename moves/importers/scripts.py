"""The sheet configuration that a module's script spells out. The script is parsed, never run."""

from typing import Any

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

_ASSIGNMENT = """
(assignment_expression
  left: (member_expression property: (property_identifier) @name (#eq? @name "sheetConfig"))
  right: (object) @config)
"""


def sheet_configs(script: str) -> list[Any]:
    """Each `….sheetConfig = {…}`, with None for whatever only running it could tell."""
    language = Language(tree_sitter_javascript.language())
    tree = Parser(language).parse(script.encode())
    found = QueryCursor(Query(language, _ASSIGNMENT)).captures(tree.root_node)
    return [_value(node) for node in sorted(found.get("config", []), key=lambda n: n.start_byte)]


def _source(node: Node | None) -> str:
    return (node.text or b"").decode() if node else ""


def _value(node: Node | None) -> Any:
    if node is None:
        return None
    inner = [child for child in node.named_children if child.type != "comment"]
    match node.type:
        case "object":
            pairs = (child for child in inner if child.type == "pair")
            return {
                _source(pair.child_by_field_name("key")).strip("'\""): _value(
                    pair.child_by_field_name("value")
                )
                for pair in pairs
            }
        case "array":
            return [_value(child) for child in inner]
        case "string":
            return "".join(_source(piece).removeprefix("\\") for piece in inner)
        case "true" | "false":
            return node.type == "true"
        case "number" | "unary_expression" if _source(node).lstrip("+-").isdecimal():
            return int(_source(node))
        case "call_expression" if _source(inner[0]).endswith(".localize"):
            return _value(inner[-1].named_child(0))  # a key of the module's language file
    return None
