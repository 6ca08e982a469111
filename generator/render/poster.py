"""Link previews: the title, date and difficulty beside a close crop of the day's arrows."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from io import BytesIO

from PIL import ImageFont

from generator.puzzle.board import Arrow, Board
from generator.render import colours
from generator.render.outline import LOGO
from generator.render.raster import Canvas
from generator.render.words import Words

SIZE = WIDTH, HEIGHT = 1200, 630
PANEL = 600  # the words are left of this, the arrows right
MARGIN = 64
TEXT_WIDTH = PANEL - 2 * MARGIN
CELL = 60  # shows about a quarter of a daily board: too little to study
PICKED_OUT = 3  # the longest arrows in view take the accent colour
ACCENT, PAPER, INK = range(3)


@dataclass(frozen=True)
class Poster:
    title: str
    accent: str
    font: bytes
    words: Words

    def for_day(self, day: date, board: Board) -> bytes:
        canvas = self._ground(board)
        self._write(canvas, self.words.date(day, "cccc"), baseline=340, size=92)
        self._write(canvas, self.words.date(day, "long"), baseline=408, size=46)
        self._write(canvas, self.words.difficulty(day), baseline=522, size=36)
        _difficulty_bars(canvas, day.isoweekday(), top=548)
        return canvas.png()

    def for_site(self, board: Board) -> bytes:
        canvas = self._ground(board)
        self._write(canvas, self.words.say("site.tagline"), baseline=440, size=68, lines=3)
        return canvas.png()

    def missing_letters(self, day: date) -> str:
        """Those on this day's preview that the font would draw as empty boxes."""
        font = _font(self.font, 24)
        text = self.title + self.words.date(day) + self.words.difficulty(day)
        box = bytes(font.getmask("\U0010ffff"))
        letters = sorted(set("".join(text.split())))
        return "".join(letter for letter in letters if bytes(font.getmask(letter)) == box)

    def _ground(self, board: Board) -> Canvas:
        scheme = colours.light(self.accent)
        canvas = Canvas(SIZE, [scheme.accent, scheme.card, scheme.ink], ground=PAPER)
        origin = (PANEL + WIDTH - board.width * CELL) // 2, (HEIGHT - board.height * CELL) // 2

        def squares_in_view(arrow: Arrow) -> int:
            corners = ((origin[0] + x * CELL, origin[1] + y * CELL) for x, y in arrow)
            return sum(PANEL <= x < WIDTH and 0 <= y < HEIGHT - CELL // 2 for x, y in corners)

        for place, arrow in enumerate(sorted(board.arrows, key=squares_in_view, reverse=True)):
            canvas.arrow(arrow, ACCENT if place < PICKED_OUT else INK, CELL, origin)
        canvas.draw.rectangle((0, 0, PANEL - 1, HEIGHT), canvas.level(ACCENT))
        canvas.arrow(LOGO, PAPER, 34, (MARGIN - 12, 62))
        self._write(canvas, self.title, baseline=112, size=48, lines=2, indent=76)
        return canvas

    def _write(
        self,
        canvas: Canvas,
        text: str,
        *,
        baseline: int,
        size: int,
        lines: int = 1,
        indent: int = 0,
    ) -> None:
        """As large as fits, up to `size`. Several lines are centred on the baseline."""
        font, rows = _fit(self.font, text, size, lines, TEXT_WIDTH - indent)
        for number, row in enumerate(rows):
            y = baseline + round((number - (len(rows) - 1) / 2) * font.size * 1.15)
            canvas.draw.text((MARGIN + indent, y), row, canvas.level(PAPER), font, anchor="ls")


def _difficulty_bars(canvas: Canvas, filled: int, top: int) -> None:
    for bar in range(7):
        left = MARGIN + 2 + bar * 52
        shade = canvas.level(PAPER) if bar < filled else canvas.level(PAPER) // 4
        canvas.draw.rectangle((left, top, left + 43, top + 11), shade)


@lru_cache(maxsize=64)
def _fit(
    face: bytes, text: str, largest: int, lines: int, width: int
) -> tuple[ImageFont.FreeTypeFont, list[str]]:
    for size in range(largest, 9, -2):
        font = _font(face, size)
        rows: list[str] = []
        for word in text.split():
            if rows and font.getlength(f"{rows[-1]} {word}") <= width:
                rows[-1] += f" {word}"
            else:
                rows.append(word)
        if len(rows) <= lines and all(font.getlength(row) <= width for row in rows):
            break
    return font, rows


@lru_cache(maxsize=16)
def _font(face: bytes, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(face), size)
