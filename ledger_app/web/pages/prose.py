"""Someone's words on a page: in full, or as one line that gives nothing away."""

import re
import textwrap

from markupsafe import Markup


def prose(text: str | None) -> Markup:
    """Someone's words as paragraphs. Nothing in them is markup."""
    paragraphs = (one for one in re.split(r"\n\s*\n", text or "") if one.strip())
    return Markup().join(
        Markup('<p dir="auto">{}</p>').format(Markup("<br>").join(one.splitlines()))
        for one in paragraphs
    )


def gist(text: str | None, most: int = 160) -> str:
    return textwrap.shorten(text or "", most, placeholder="…")
