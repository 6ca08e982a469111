"""A picture's colours, made legible. The twin of assets/view/inks.js."""

from functools import lru_cache

from generator.puzzle.board import Board
from generator.render.colours import Scheme, contrast

ON_LIGHT = 3  # WCAG's contrast for graphics; any more, and yellow is brown
ON_DARK = 4.5  # thin strokes look dimmer on a dark ground


def arrow_colours(board: Board, scheme: Scheme) -> list[str]:
    """The colour to draw each arrow in."""
    if board.colours is None:
        return [scheme.ink] * len(board.arrows)
    return [legible(colour, scheme.card) for colour in board.colours]


@lru_cache(maxsize=256)
def legible(colour: str, card: str) -> str:
    """Darker or lighter, if need be. Moving every channel alike keeps it vivid: a blend with
    black would turn gold to mud."""
    on_light = contrast(card, "#000000") > contrast(card, "#ffffff")
    step, least = (-1, ON_LIGHT) if on_light else (1, ON_DARK)
    while contrast(colour, card) < least:
        channels = (min(255, max(0, value + step)) for value in bytes.fromhex(colour[1:]))
        colour = "#" + bytes(channels).hex()
    return colour
