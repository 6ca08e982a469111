"""Words as pixels: fitted to a width, and the same on every machine where that can be."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from io import BytesIO

import font_manrope
from PIL import Image, ImageDraw, ImageFont, features

USUAL_FONT: str = font_manrope.font_files["ManropeExtraBold"]
BOLD = 700
SMALLEST = 20
# Hebrew, Arabic, and the scripts of South and South-East Asia, whose letters join or change places.
SHAPED = re.compile("[\u0590-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]")


def lacks_shaping(text: str) -> bool:
    """Pillow shapes with Raqm, which needs FriBiDi. Text that can do without is never shaped."""
    return bool(SHAPED.search(text)) and not features.check("raqm")


def weights(face: bytes) -> tuple[int, int] | None:
    """The lightest and heaviest of a variable font. Raises OSError if this is no font at all."""
    font = ImageFont.truetype(BytesIO(face))
    with suppress(OSError):
        for axis in font.get_variation_axes():
            if axis["name"] == b"Weight":
                return axis["minimum"] or 1, axis["maximum"] or 1000
    return None


def missing(face: bytes, text: str) -> str:
    """The characters that the font would draw as empty boxes."""
    return "".join(c for c in sorted(set("".join(text.split()))) if _is_box(face, c))


@lru_cache(maxsize=64)
def drawable(face: bytes, text: str) -> str:
    """Without any emoji or sign that the font lacks, and empty if its letters would be wrong."""
    lacking = missing(face, text := unicodedata.normalize("NFC", text))
    if any(map(str.isalnum, lacking)) or lacks_shaping(text):
        return ""
    return text.translate(dict.fromkeys(map(ord, lacking))).strip()


@lru_cache(maxsize=64)
def lettered(face: bytes, text: str, size: int, lines: int, width: int) -> tuple[Image.Image, int]:
    """A mask of the text, as large as fits up to `size`, and the height of its middle baseline."""
    font, rows = _fit(face, text, size, lines, width)
    leading, top = round(font.size * 1.15), round(font.size * 1.2)
    mask = Image.new("L", (width + size // 4, top + leading * len(rows) - leading // 2))
    for number, row in enumerate(rows):
        ImageDraw.Draw(mask).text((0, top + number * leading), row, 255, font, anchor="ls")
    return mask, top + leading * (len(rows) - 1) // 2


@lru_cache(maxsize=1024)
def _is_box(face: bytes, character: str) -> bool:
    font = _font(face, 24, is_shaped=False)
    return bytes(font.getmask(character)) == bytes(font.getmask("\U0010ffff"))


def _fit(
    face: bytes, text: str, largest: int, lines: int, width: int
) -> tuple[ImageFont.FreeTypeFont, list[str]]:
    is_shaped = bool(SHAPED.search(text))
    for size in range(largest, SMALLEST - 1, -2):
        font = _font(face, size, is_shaped)
        # A long word is broken only if even small letters can't hold it.
        rows = list(_wrapped(font, text, width, break_words=size < largest * 0.6))
        if len(rows) <= lines and all(font.getlength(row) <= width for row in rows):
            return font, rows
    return font, [*rows[: lines - 1], rows[lines - 1][:-1] + "…"] if len(rows) > lines else rows


def _wrapped(
    font: ImageFont.FreeTypeFont, text: str, width: int, *, break_words: bool
) -> Iterator[str]:
    row = ""
    for word in text.split():
        if row and font.getlength(f"{row} {word}") <= width:
            row += f" {word}"
            continue
        if row:
            yield row
        row = word
        while break_words and len(row) > 1 and font.getlength(row) > width:
            cut = max(1, sum(font.getlength(row[: n + 1]) <= width for n in range(len(row))))
            yield row[:cut]
            row = row[cut:]
    yield row


@lru_cache(maxsize=32)
def _font(face: bytes, size: int, is_shaped: bool) -> ImageFont.FreeTypeFont:
    layout = ImageFont.Layout.RAQM if is_shaped else ImageFont.Layout.BASIC
    font = ImageFont.truetype(BytesIO(face), size, layout_engine=layout)
    if weights(face):
        axes = font.get_variation_axes()
        font.set_variation_by_axes(
            [BOLD if a["name"] == b"Weight" else a["default"] or 0 for a in axes]
        )
    return font
