"""What people write, in BBCode, Markdown or plain text, as one document model.

prose = Prose("[i]Now,[/i] she thinks. ((back on Monday))", "bbcode")
prose.story  # ["Now, she thinks."]
"""

from projections.prose.document import Span
from projections.prose.memo import parsed
from projections.prose.text import (
    Prose,
    ProseText,
    as_prose,
    excerpt,
    joined,
    unspoiled,
    without_notes,
)

__all__ = [
    "Prose",
    "ProseText",
    "Span",
    "as_prose",
    "excerpt",
    "joined",
    "parsed",
    "unspoiled",
    "without_notes",
]
