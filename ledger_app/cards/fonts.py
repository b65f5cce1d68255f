"""Picks a font that has a text's letters. Pillow's own font is the last resort."""

import unicodedata
from functools import cache, lru_cache
from typing import Literal

from PIL import ImageFont
from PIL.ImageFont import FreeTypeFont

Style = Literal["plain", "bold", "title"]

# Pillow looks for these in the font folders of Linux, macOS and Windows.
PREFERRED: dict[Style, tuple[str, ...]] = {
    "plain": ("DejaVuSans.ttf", "NotoSans-Regular.ttf", "segoeui.ttf", "Arial.ttf"),
    "bold": ("DejaVuSans-Bold.ttf", "NotoSans-Bold.ttf", "segoeuib.ttf", "Arial Bold.ttf"),
    "title": ("DejaVuSerif-Bold.ttf", "NotoSerif-Bold.ttf", "georgiab.ttf", "Georgia Bold.ttf"),
}
WIDER: tuple[str, ...] = (
    *("DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "wqy-microhei.ttc", "Arial Unicode.ttf"),
    *("msyh.ttc", "malgun.ttf", "Nirmala.ttf", "FreeSerif.ttf", "unifont.otf"),
)
_NO_SUCH_LETTER = "\U0010fffd"
_STAND_INS = str.maketrans("“”‘’–—−·×", "\"\"''----x")


@cache
def _installed(name: str) -> FreeTypeFont | None:
    try:
        return ImageFont.truetype(name, 16)
    except OSError:
        return None


@lru_cache(maxsize=256)
def _sized(name: str, size: int) -> FreeTypeFont:
    """No name: Pillow's own."""
    installed = _installed(name) if name else None
    font = installed.font_variant(size=size) if installed else ImageFont.load_default(size)
    assert isinstance(font, FreeTypeFont)
    return font


@lru_cache(maxsize=8192)
def _shape(name: str, letter: str) -> bytes:
    return bytes(_sized(name, 16).getmask(letter))


def _has(name: str, letter: str) -> bool:
    return letter == " " or _shape(name, letter) != _shape(name, _NO_SUCH_LETTER)


def typeset(text: str, style: Style, size: int) -> tuple[str, FreeTypeFont]:
    """The font that lacks the fewest of its letters, and the text as that font can write it."""
    letters, best, fewest = set(text), "", len(text) + 1
    for name in (*PREFERRED[style], *WIDER, ""):
        if not name or _installed(name):
            lacking = sum(not _has(name, letter) for letter in letters)
            if lacking < fewest:
                best, fewest = name, lacking
            if not lacking:
                return text, _sized(name, size)
    return "".join(_written(best, letter) for letter in text), _sized(best, size)


def _written(name: str, letter: str) -> str:
    if _has(name, letter):
        return letter
    bare = unicodedata.normalize("NFKD", letter.translate(_STAND_INS))
    bare = "".join(part for part in bare if not unicodedata.combining(part))
    return bare if all(_has(name, part) for part in bare) else "?"
