"""A first guess at a name for the visitor's device, which they can change."""

import re

from fastapi import Request

# The first that matches wins, since most browsers also claim to be those below them.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox|FxiOS": "Firefox",
    "Chrome|CriOS": "Chrome",
    "Safari": "Safari",
}
_DEVICES = {
    "iPhone": "an iPhone",
    "iPad": "an iPad",
    "Android.*Mobile": "an Android phone",
    "Android": "an Android tablet",
    "CrOS": "a Chromebook",
    "Windows": "Windows",
    "Macintosh": "a Mac",
    "Linux": "Linux",
}


def device_name(request: Request) -> str:
    """As in "Safari on an iPhone"."""
    agent = request.headers.get("user-agent", "")[:500]
    browser, device = (
        next((name for sign, name in known.items() if re.search(sign, agent)), "")
        for known in (_BROWSERS, _DEVICES)
    )
    return " on ".join(filter(None, (browser or "A browser", device)))
