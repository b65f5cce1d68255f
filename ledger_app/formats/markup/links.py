"""The addresses that a post may link to, and the words that may stand for them."""

import re
from urllib.parse import quote

from ledger_app.formats.markup.disarm import skeleton_of

LONGEST_URL = 600

_HOST = re.compile(r"(?i)https?://([^/?#]*)")
_CLAIM = re.compile(r"\w\.[a-z]{2}|://|receipt|pbp")


def fit_url(url: str) -> str:
    """The address with nothing that could end a tag, or "" if it is not fit to link to."""
    start = re.match(r"(?i)https?://(?:\[[0-9a-f:]+\])?(?=.)|/(?![/\\])", url)
    if not start:
        return ""
    safe = start[0] + quote(url[start.end() :], safe="/:?#&=%+,;", errors="replace")
    return safe if len(safe) <= LONGEST_URL else ""


def ordinary_url(url: str) -> str:
    """As `fit_url`, for any link but a receipt's, which alone may hold a checkpoint or a code."""
    url = "" if "cp=" in url else fit_url(url)
    return re.sub(r"(?i)(pbp)-(?=[0-9]+-[0-9a-z]{4})", r"\1%2D", url)


def spells(words: str, url: str) -> bool:
    """Whether the words are the address itself."""
    return fit_url(url) in (fit_url(words), fit_url(f"https://{words}")) and bool(fit_url(url))


def disclosure(words: str, url: str) -> str:
    """The host to show after a writer's link whose words pass for an address or a receipt."""
    host = _HOST.match(fit_url(url))
    # Spaces are kept, so that a sentence's end is no dot in a name.
    claims = _CLAIM.search(" ".join(map(skeleton_of, words.split())))
    return host[1] if host and claims and not spells(words, url) else ""
