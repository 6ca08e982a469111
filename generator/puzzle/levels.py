"""The settings and limits of each level and weekday. Changing any of them changes old boards."""

from dataclasses import dataclass

Span = tuple[int, int]  # least and most, both included

FEWEST_EACH_WAY = 12  # per cent of the arrows, at every level


@dataclass(frozen=True)
class Level:
    size: int
    aim: int  # the number of arrows that lengths are chosen for; tight corners add a few
    short_length: Span
    long_length: Span
    long_arrows: int  # how many are wanted; a board must have more than half of them
    early: int  # how many of those are laid first, on the empty board
    bends: int  # the chance, in a hundred, of turning where a shaft could go straight on
    pace: int  # the waves to gain over `aim` arrows; once ahead, the longest chain is let rest
    # Limits. A board must also be full.
    exits: Span  # arrows that point straight off the edge; on a full board, the opening
    arrows: Span
    waves: Span


@dataclass(frozen=True)
class Target:
    """The looks that generator 2 steers a daily to, as `tempering.py` reckons them."""

    nearby: int
    at_random: Span


# fmt: off
LEVELS = {
    #             size  aim  short   long    long early bend pace  exits   arrows      waves
    "easy":   Level( 8,  15, (3, 6), ( 7, 10),  1,    1,  35,   3, (5, 6), ( 12,  19), ( 4,  9)),
    "medium": Level(12,  33, (3, 7), ( 9, 13),  3,    2,  40,  11, (4, 5), ( 28,  40), (11, 19)),
    "hard":   Level(18,  73, (3, 8), (11, 16),  4,    2,  45,  34, (3, 4), ( 64,  84), (26, 42)),
    "expert": Level(26, 148, (3, 9), (13, 22),  7,    2,  45,  90, (2, 3), (135, 170), (52, 99)),
}

WEEKDAYS = (
    #   size aim  short   long    long early bend pace  exits     arrows     waves
    Level(20, 85, (3, 8), (13, 21),  5,    3,  45,   8, (12, 13), (80, 100), (14, 24)),  # Monday
    Level(20, 85, (3, 8), (13, 21),  5,    3,  45,  16, (10, 11), (80, 100), (20, 30)),
    Level(20, 85, (3, 8), (13, 21),  5,    3,  45,  23, ( 8,  9), (80, 100), (24, 35)),
    Level(20, 86, (3, 8), (13, 21),  5,    2,  45,  30, ( 6,  7), (80, 100), (28, 40)),
    Level(20, 87, (3, 8), (13, 21),  5,    2,  45,  38, ( 4,  5), (80, 100), (33, 45)),
    Level(20, 88, (3, 8), (13, 21),  4,    1,  45,  46, ( 3,  4), (80, 100), (38, 52)),
    Level(20, 90, (3, 8), (12, 19),  4,    1,  45,  90, ( 2,  3), (80, 100), (45, 70)),  # Sunday
)

TARGETS = (
    Target(295, ( 551,  609)),  # Monday
    Target(332, ( 694,  766)),
    Target(374, ( 831,  919)),
    Target(421, ( 969, 1071)),
    Target(474, (1121, 1239)),
    Target(533, (1273, 1407)),
    Target(600, (1425, 1575)),  # Sunday
)
# fmt: on
