"""A writer's colour, kept in hue but made legible on both light and dark pages."""

import re
from bisect import bisect_left
from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache

from tinycss2.color3 import RGBA, parse_color

HUES = 12
# Relative luminances, between which text has a contrast of at least 4 on both white and black.
_DARKEST, _LIGHTEST = 0.155, 0.2
_LEAST_CHROMA = 0.08
_STEPS = 255


@lru_cache(maxsize=256)
def legible(colour: str) -> str:
    """The colour as #rrggbb, or "" if it has no hue: black, white, grey or transparent."""
    bare = re.fullmatch(r"[0-9a-fA-F]{6}", colour)
    found = parse_color(f"#{colour}" if bare else colour) if len(colour) < 40 else None
    if not isinstance(found, RGBA) or not found.alpha:
        return ""
    red, green, blue = channels = [min(max(channel, 0), 1) for channel in found[:3]]
    if max(channels) - min(channels) < _LEAST_CHROMA:
        return ""
    hue, _, saturation = rgb_to_hls(red, green, blue)
    luminance = _luminance(red, green, blue)
    if not _DARKEST <= luminance <= _LIGHTEST:
        step = bisect_left(
            range(_STEPS),
            min(max(luminance, _DARKEST), _LIGHTEST),
            key=lambda step: _luminance(*hls_to_rgb(hue, step / _STEPS, saturation)),
        )
        channels = list(hls_to_rgb(hue, step / _STEPS, saturation))
    return "#" + bytes(round(channel * 255) for channel in channels).hex()


def hue_of(colour: str) -> int:
    """The nearest of `HUES` even steps round the wheel from red, for a colour as #rrggbb."""
    return round(rgb_to_hls(*(byte / 255 for byte in bytes.fromhex(colour[1:])))[0] * HUES) % HUES


def _luminance(*channels: float) -> float:
    red, green, blue = (
        one / 12.92 if one <= 0.04045 else ((one + 0.055) / 1.055) ** 2.4 for one in channels
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
