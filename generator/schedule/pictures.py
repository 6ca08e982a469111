"""pictures.toml: the emoji that lie under the days for which the editor chose none."""

import re
from collections.abc import Iterator
from pathlib import Path

import regex

from generator.errors import ClearShotError, blaming, suggestion
from generator.files import SHIPPED, read_toml
from generator.schedule.picture_of_day import YEAR, PictureList
from generator.schedule.wording import read_quoted

PICTURES = "pictures.toml"
EMOJI = regex.compile(r"\p{Extended_Pictographic}|\p{Regional_Indicator}{2}|.\uFE0F?\u20E3")
# Without U+FE0F after it, a phone may draw such a character as black text.
TEXT_BY_DEFAULT = regex.compile(r"^(\P{Emoji_Presentation})(?![\uFE0F\p{Emoji_Modifier}])\uFE0E?")


def read_pictures(content: Path) -> PictureList:
    """The operator's list, or else the shipped one."""
    path = content / PICTURES if (content / PICTURES).exists() else SHIPPED / "content" / PICTURES
    tables = read_toml(path)
    with blaming(path):
        known = ("dated", "others")
        for key in sorted(tables.keys() - known):
            raise ClearShotError(f'"{key}" is not part of the list. {suggestion(key, known)}')
        with blaming("dated"):
            dated = _dated(tables.get("dated", {}))
        with blaming("others"):
            others = tuple(dict.fromkeys(map(read_emoji, _split(tables.get("others", "")))))
        if not others and len(dated) < len(YEAR):
            raise ClearShotError('some days have no picture. Begin the file with others = "🍎 🐢"')
    return PictureList(dated, others)


def read_emoji(text: str) -> str:
    if not regex.fullmatch(r"\X", text) or not EMOJI.match(text):
        raise ClearShotError(f'"{text}" is not one emoji')
    return TEXT_BY_DEFAULT.sub("\\1\ufe0f", text)


def _split(value: object) -> Iterator[str]:
    """Emoji in a text or a list of texts, with or without spaces or commas between them."""
    for text in value if isinstance(value, list) else [value]:
        if not isinstance(text, str):
            raise ClearShotError('should be emoji in quotes, like "🍎 🐢"')
        yield from regex.findall(r"(?![\s,])\X", text)


def _dated(table: object) -> dict[str, str]:
    if not isinstance(table, dict):
        raise ClearShotError('should be a [dated] heading, with lines like 12-25 = "🎄" below it')
    dated = {}
    for key, value in table.items():
        if key == "others":
            raise ClearShotError("move others above the [dated] heading")
        month_day = re.sub(r"\b(\d)\b", r"0\1", key.strip())
        if month_day not in YEAR:
            raise ClearShotError(f'"{key}" is not a month and a day, like 12-25')
        if month_day in dated:
            raise ClearShotError(f"{month_day} is there twice. Remove one.")
        with blaming(key):
            dated[month_day] = read_emoji(read_quoted(value))
    return dict(sorted(dated.items()))
