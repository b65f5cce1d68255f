"""The style of an element's text, as far as it decides whether a person can read it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import tinycss2
from tinycss2 import ast
from tinycss2.color4 import Color, parse_color

# Colours are kept as their lightness, from 0 to 1. These are a stock theme's and a dark one's.
LIGHT, DARK = 0.93, 0.13
_GAMMA = 2.2
_LEAST_CONTRAST = 1.4  # as WCAG measures it: pale grey on white fails, and amber passes
_NORMAL, _TINY = 16.0, 8.0  # pixels; phpBB's "tiny" is half the normal size
_FAR = 200  # pixels
_LONGEST_STYLE = 5_000
_PIXELS = {"px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 38, "mm": 3.8, "q": 1, "rem": _NORMAL}
_PIXELS |= dict.fromkeys(("vw", "vh", "vmin", "vmax"), 8)
_SHARES = {"em": 1, "%": 0.01, "ex": 0.5, "ch": 0.5}
_SMALLER = 0.83

_UNSHOWN_TAG = re.compile(
    "s|del|strike|details|dialog|noscript|noembed|noframes|iframe|object|video|audio|canvas"
    "|datalist|select|rp|desc|metadata|defs|mphantom|annotation"
)
_UNSHOWN_CLASS = re.compile(
    r"(?:^|\s)(?:hidden|hide|invisible|d-none|sr-only|visually-?hidden|u-srOnly|bbcode-s|bbc_strike)"
    r"(?:\s|$)|spoil",
    re.IGNORECASE,
)
# Declarations that take text out of sight, or that nobody needs on words meant to be read.
_UNSHOWN = re.compile(
    r"display:none|content-visibility:hidden|text-decoration(?:-line)?:.*line-through.*"
    r"|(?:clip|clip-path|(?:-webkit-)?mask(?:-image)?|-webkit-text-security):(?!none|auto).*"
    r"|filter:.*(?:blur|opacity|brightness|contrast)\(.*|letter-spacing:-(?!0?\.[01]\d*em|0?\.\d+px|1px).*"
    r"|(?:transform:.*(?:scale[xy]?|matrix)\(|scale:|zoom:)(?:-|0?\.[0-4]|0(?![.\d])|[0-4]?\d%).*"
    r"|transform:.*rotate[xy]\(.*|font-family:.*(?:[wd]ingdings|webdings).*"
)
_OFFSET = re.compile("left|right|top|bottom|inset|text-indent|margin.*|translate|transform")
_EXTENT = re.compile("(?:max-)?(?:width|height)")

Tokens = Sequence[ast.Node]


@dataclass(frozen=True, slots=True)
class TextStyle:
    """What an element's text inherits. Only the page's own markup is known, not its stylesheets."""

    background: float = LIGHT
    colour: float | None = None  # None is the theme's, which suits the theme's background
    alpha: float = 1
    opacity: float = 1
    size: float = _NORMAL
    shown: bool = True  # nothing inside an element can undo this
    visible: bool = True
    backwards: bool = False

    @property
    def legible(self) -> bool:
        colour = _text_on(self.background) if self.colour is None else self.colour
        mixed = _mix(colour, self.background, self.alpha * self.opacity)
        darker, lighter = sorted(one**_GAMMA + 0.05 for one in (mixed, self.background))
        clear = lighter / darker >= _LEAST_CONTRAST
        return self.shown and self.visible and self.size > _TINY and clear

    def inside(self, tag: str, attributes: Mapping[str, str], *, block: bool) -> "TextStyle":
        """The style of a child element."""
        get = attributes.get
        # Discourse serves its posts in a <noscript> with a path.
        opened = "open" in attributes if tag in ("details", "dialog") else "data-path" in attributes
        hidden = (
            (_UNSHOWN_TAG.fullmatch(tag) and not opened)
            or not {"hidden", "popover"}.isdisjoint(attributes)
            or (tag not in ("html", "body") and _UNSHOWN_CLASS.search(get("class", "")))
        )
        css = [
            "display:none" if hidden else "",
            "font-size:smaller" if tag in ("small", "sub", "sup") else "",
            "unicode-bidi:bidi-override" if tag == "bdo" and get("dir") != "ltr" else "",
            f"color:{get('color')}" if tag == "font" else "",
            f"background:{get('bgcolor')}" if "bgcolor" in attributes else "",
            get("style", "")[:_LONGEST_STYLE],
        ]
        return _styled(self, ";".join(css), block) if any(css) else self


def theme(css: str) -> float | None:
    """The background that these declarations give a whole page, if they tell."""
    values = _declarations(css)
    if (colour := _colour(values.get("background", []))) and colour[1]:
        return colour[0]
    if colour := _colour(values.get("color", [])):
        return DARK if colour[0] > 0.5 else LIGHT
    return DARK if _text(values.get("color-scheme", [])) == "dark" else None


@lru_cache(maxsize=1024)
def _styled(parent: TextStyle, css: str, block: bool) -> TextStyle:
    values = _declarations(css)
    style = parent
    if colour := _colour(values.get("-webkit-text-fill-color") or values.get("color", [])):
        style = replace(style, colour=colour[0], alpha=colour[1])
    text_colour = _text_on(parent.background) if style.colour is None else style.colour
    if fill := _colour(values.get("background", []), current=text_colour):
        style = replace(style, background=_mix(fill[0], parent.background, fill[1]))
        if not block:  # a box may be the theme's, but a highlight leaves the text's colour alone
            style = replace(style, colour=text_colour)
    for size in _lengths(values.get("font-size", []), parent.size)[:1]:
        style = replace(style, size=size)
    for opacity in _lengths(values.get("opacity", []), 1)[:1]:
        style = replace(style, opacity=parent.opacity * _clamped(opacity))
    words = {name: _text(value) for name, value in values.items()}
    if words.get("font-size") == "smaller":
        style = replace(style, size=parent.size * _SMALLER)
    if "visibility" in words:
        style = replace(style, visible=parent.visible or words["visibility"] == "visible")
        if words["visibility"] in ("hidden", "collapse"):
            style = replace(style, visible=False)
    if "override" in words.get("unicode-bidi", ""):
        style = replace(style, backwards=words.get("direction") != "ltr")
    clipped = any(name.startswith("overflow") and words[name] != "visible" for name in words)
    for name, value in values.items():
        lengths = _lengths(value, style.size)
        far = 5 * _FAR if name.startswith("margin") else _FAR  # layouts have wide margins
        if (
            _UNSHOWN.fullmatch(f"{name}:{words[name]}")
            or (_OFFSET.fullmatch(name) and any(not -_FAR < one < far for one in lengths))
            or (clipped and _EXTENT.fullmatch(name) and _is_sliver(words[name], lengths))
            or (name == "line-height" and lengths == [0] and (block or clipped))
        ):
            return replace(style, shown=False)
    return style


def _is_sliver(text: str, lengths: list[float]) -> bool:
    return "%" not in text and any(length <= _TINY for length in lengths)


def _declarations(css: str) -> dict[str, Tokens]:
    """The value that wins for each property, with a shorthand under one name with its longhand."""
    found = [one for one in tinycss2.parse_blocks_contents(css) if isinstance(one, ast.Declaration)]
    names = {"background-color": "background", "font": "font-size"}
    found.sort(key=lambda one: one.important)
    return {names.get(one.lower_name, one.lower_name): one.value for one in found}


def _text(value: Tokens) -> str:
    words = (one for one in value if one.type not in ("whitespace", "comment"))
    return "".join(
        one.value if isinstance(one, ast.IdentToken) else one.serialize() for one in words
    ).lower()


def _lengths(value: Tokens, em: float) -> list[float]:
    """The lengths in a value, in pixels. A bare number counts only as 0, or as an opacity."""
    found: list[float] = []
    for token in value:
        if isinstance(token, ast.FunctionBlock):
            found += _lengths(token.arguments, em)
        elif isinstance(token, ast.NumberToken) and (em == 1 or not token.value):
            found.append(token.value)
        elif isinstance(token, ast.DimensionToken | ast.PercentageToken):
            unit = getattr(token, "lower_unit", "%")
            found.append(token.value * _PIXELS.get(unit, _SHARES.get(unit, 1) * em))
    return found


def _colour(value: Tokens, current: float | None = None) -> tuple[float, float] | None:
    """The lightness and the alpha of the first colour in a value."""
    for colour in map(parse_color, value):
        if isinstance(colour, Color):
            return _lightness(colour), colour.alpha
        if colour and current is not None:  # `currentcolor`
            return current, 1
    return None


def _lightness(colour: Color) -> float:
    if colour.space in ("lab", "lch", "oklab", "oklch"):
        return _clamped((colour.coordinates[0] or 0) / (1 if "ok" in colour.space else 100))
    channels = (colour.to("srgb") if colour.space in ("hsl", "hwb") else colour).coordinates
    red, green, blue = (_clamped(channel or 0) ** _GAMMA for channel in channels)
    return float((0.2126 * red + 0.7152 * green + 0.0722 * blue) ** (1 / _GAMMA))


def _text_on(background: float) -> float:
    return DARK if background > 0.5 else LIGHT


def _mix(front: float, back: float, alpha: float) -> float:
    return front * alpha + back * (1 - alpha)


def _clamped(share: float) -> float:
    return min(max(share, 0), 1)
