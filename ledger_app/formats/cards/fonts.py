"""The choice of installed fonts that have a text's letters, with Pillow's own as a last resort."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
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
    *("NotoSansSymbols-Regular.ttf", "NotoSansSymbols2-Regular.ttf", "seguisym.ttf"),
)
_OWN = ""
_NO_SUCH_LETTER = "\U0010fffd"
_STAND_INS = str.maketrans("“”‘’–—−·×łŁøØđĐ", "\"\"''----xlLoOdD")
# Emoji, accents and joiners: a text still reads without them.
_DISPENSABLE = ("So", "Sk", "Mn", "Me", "Cf")


@dataclass(frozen=True, slots=True)
class FontRun:
    text: str
    font: FreeTypeFont


def typeset(text: str, style: Style, size: int) -> list[FontRun]:
    """The text in stretches of one font. A word stays in one, if any font has all its letters."""
    letters: list[tuple[str, str]] = []
    for word in text.split(" "):
        whole = _font_for(word, style)
        found = [(word, whole)] if whole is not None else [_written(c, style) for c in word]
        if any(written for written, _ in found):
            # A space goes with the word before it, so that a right-to-left phrase stays one run.
            letters += [(" ", letters[-1][1]), *found] if letters else found
    return [
        FontRun("".join(written for written, _ in run), _sized(name, size))
        for name, run in groupby(letters, lambda letter: letter[1])
    ]


def width(runs: list[FontRun]) -> float:
    return sum(run.font.getlength(run.text) for run in runs)


def _written(letter: str, style: Style) -> tuple[str, str]:
    """The letter, or the nearest thing to it, and the name of its font."""
    bare = unicodedata.normalize("NFKD", letter.translate(_STAND_INS))
    bare = "".join(part for part in bare if not unicodedata.combining(part))
    last = "" if unicodedata.category(letter) in _DISPENSABLE else _NO_SUCH_LETTER
    for written in (letter, bare, last):
        if (name := _font_for(written, style)) is not None:
            return written, name
    return last, _font_for("", style) or _OWN  # it draws as an empty box


def _font_for(word: str, style: Style) -> str | None:
    names = _candidates(word, style)
    return next((name for name in names if all(_has(name, letter) for letter in word)), None)


def _candidates(word: str, style: Style) -> Iterator[str]:
    # Noto has a file for each script, and a letter's name starts with that of its script.
    script = unicodedata.name(word[:1] or " ", "").partition(" ")[0].title()
    yield from filter(_installed, (*PREFERRED[style], f"NotoSans{script}-Regular.ttf", *WIDER))
    yield _OWN


@cache
def _installed(name: str) -> FreeTypeFont | None:
    try:
        return ImageFont.truetype(name, 16)
    except OSError:
        return None


@lru_cache(maxsize=256)
def _sized(name: str, size: int) -> FreeTypeFont:
    installed = _installed(name) if name else None
    font = installed.font_variant(size=size) if installed else ImageFont.load_default(size)
    assert isinstance(font, FreeTypeFont)
    return font


@lru_cache(maxsize=8192)
def _shape(name: str, letter: str) -> bytes:
    return bytes(_sized(name, 16).getmask(letter))


@lru_cache(maxsize=8192)
def _has(name: str, letter: str) -> bool:
    return _shape(name, letter) != _shape(name, _NO_SUCH_LETTER)
