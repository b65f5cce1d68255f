"""A card to draw on, from the top down. Text is always cut to the room that it has."""

from bisect import bisect_right
from io import BytesIO

from PIL import Image, ImageDraw

from ledger_app.formats.cards.fonts import Style, typeset, width
from ledger_app.formats.markup import plain

WIDTH = 600
LEFT, RIGHT = 28, WIDTH - 22
BACKGROUND, PANEL, LINE = "#fffdf8", "#f1ece1", "#d8cfbc"
INK, MUTED, RED, GREEN, AMBER = "#26221c", "#655d50", "#9a2a18", "#1b6450", "#85560a"

_TALLEST = 900
_SCALE = 2  # drawn larger and reduced, since Pillow doesn't smooth the edges of shapes
_LONGEST_TEXT = 400
_ALIGNED = {"left": 0, "middle": 0.5, "right": 1}
_BASELINE = 0.35  # of the size, below a line's middle. Fonts share a baseline but not a middle.

Box = tuple[float, float, float, float]


class Canvas:
    def __init__(self, accent: str) -> None:
        self._image = Image.new("RGB", (WIDTH * _SCALE, _TALLEST * _SCALE), BACKGROUND)
        self._draw = ImageDraw.Draw(self._image)
        self.accent = accent
        self.y = 18.0

    def box(self, box: Box, fill: str, outline: str | None = None, radius: int = 8) -> None:
        scaled = [side * _SCALE for side in box]
        self._draw.rounded_rectangle(scaled, radius * _SCALE, fill, outline, _SCALE)

    def text(
        self,
        at: tuple[float, float],
        text: str,
        size: int,
        room: float,
        style: Style = "plain",
        colour: str = INK,
        align: str = "left",
        smallest: int | None = None,
    ) -> None:
        """One line, shrunk as far as `smallest` and then cut to fit `room`."""
        text = plain(text)[:_LONGEST_TEXT]
        if smallest and (wanted := _width(text, style, size)) > room:
            size = max(smallest, int(size * room / wanted))
        if _width(text, style, size) > room:
            text = text[: _fitting(text, style, size, room - size)].rstrip() + "..."
        runs = typeset(text, style, size * _SCALE)
        x = at[0] * _SCALE - width(runs) * _ALIGNED[align]
        baseline = (at[1] + size * _BASELINE) * _SCALE
        for run in runs:
            self._draw.text((x, baseline), run.text, colour, run.font, "ls")
            x += width([run])

    def paragraph(self, text: str, lines: int = 2, left: float = LEFT, colour: str = INK) -> None:
        size, room = 14, RIGHT - left
        rest = plain(text)[:_LONGEST_TEXT]
        while rest and lines:
            lines, cut = lines - 1, _fitting(rest, "plain", size, room)
            if not lines:
                cut = len(rest)
            elif cut < len(rest) and (space := rest.rfind(" ", 0, cut + 1)) > 0:
                cut = space
            self.text((left, self.y + 10), rest[:cut], size, room, colour=colour)
            rest, self.y = rest[cut:].lstrip(), self.y + 20

    def heading(self, title: str, under: str) -> None:
        self.text((LEFT, self.y + 16), title, 26, RIGHT - LEFT, "title", smallest=16)
        self.y += 34
        self.paragraph(under, 1, colour=MUTED)
        self.y += 10

    def png(self, left: str, right: str) -> bytes:
        """Close the card with a footer."""
        y, half = self.y + 10, (RIGHT - LEFT) / 2
        self.box((LEFT, y, RIGHT, y + 0.5), LINE, radius=0)
        self.text((LEFT, y + 17), left, 12, half, colour=MUTED)
        self.text((RIGHT, y + 17), right, 12, half, colour=MUTED, align="right", smallest=9)
        height = round(y + 36)
        card = self._image.crop((0, 0, WIDTH * _SCALE, height * _SCALE)).reduce(_SCALE)
        frame = ImageDraw.Draw(card)
        frame.rectangle((0, 0, WIDTH - 1, height - 1), outline=LINE)
        frame.rectangle((0, 0, 6, height), self.accent)
        file = BytesIO()
        card.save(file, "PNG")
        return file.getvalue()


def _width(text: str, style: Style, size: int) -> float:
    return width(typeset(text, style, size * _SCALE)) / _SCALE


def _fitting(text: str, style: Style, size: int, room: float) -> int:
    """How many of the text's letters fit."""
    if _width(text, style, size) <= room:
        return len(text)
    return bisect_right(range(1, len(text)), room, key=lambda n: _width(text[:n], style, size))
