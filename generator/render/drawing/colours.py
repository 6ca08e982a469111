"""The site's two colour schemes, worked out from the operator's one accent colour."""

from colorsys import rgb_to_hls
from dataclasses import dataclass

from PIL import ImageColor

READABLE = 5.5  # a contrast ratio with room above WCAG's 4.5, so that tinted grounds pass too
ALIKE = 40  # degrees of hue within which two colours go by one name
GREYISH = 0.15  # a colour with less saturation than this has no hue to speak of
GROUNDS = ("#ffffff", "#1c1d26")  # for a logo that the page's own colour would hide


@dataclass(frozen=True)
class Scheme:
    paper: str
    card: str
    ink: str
    accent: str  # readable on paper; paper is readable on it


def light(accent: str) -> Scheme:
    return _scheme(accent, paper="#f8f6f1", card="#fffefb", ink="#1c1d26")


def dark(accent: str) -> Scheme:
    return _scheme(accent, paper="#12131a", card="#1b1d27", ink="#ebe9e2")


def blend(start: str, end: str, share: float) -> str:
    channels = zip(ImageColor.getrgb(start), ImageColor.getrgb(end), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted([_luminance(one), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def alike(one: str, other: str) -> bool:
    """Whether a player would call both red, or both green."""
    (hue, _, saturation), (other_hue, _, other_saturation) = map(_hls, (one, other))
    degrees = 360 * min((hue - other_hue) % 1, (other_hue - hue) % 1)
    return degrees < ALIKE and min(saturation, other_saturation) > GREYISH


def _hls(colour: str) -> tuple[float, float, float]:
    return rgb_to_hls(*(channel / 255 for channel in ImageColor.getrgb(colour)))


def _scheme(accent: str, *, paper: str, card: str, ink: str) -> Scheme:
    extreme = "#000000" if _luminance(paper) > 0.5 else "#ffffff"
    shades = (blend(accent, extreme, step / 20) for step in range(21))
    readable = next(s for s in shades if min(contrast(s, paper), contrast(s, card)) >= READABLE)
    return Scheme(paper, card, ink, readable)


def _luminance(colour: str) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in (channel / 255 for channel in ImageColor.getrgb(colour))
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
