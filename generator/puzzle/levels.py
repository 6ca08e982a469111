"""The settings of each level and weekday."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    size: int
    arrows: tuple[int, int]
    exits: int


LEVELS = {
    "easy": Level(8, (12, 20), 6),
    "medium": Level(12, (28, 40), 6),
    "hard": Level(18, (62, 84), 5),
    "expert": Level(26, (125, 175), 4),
}
WEEKDAYS = tuple(Level(20, (80, 100), exits) for exits in (14, 11, 9, 7, 5, 4, 3))
