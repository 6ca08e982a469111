"""Fill a grid with arrows, keeping an order in which every lane is clear at its turn."""

from generator.puzzle.board import Arrow, Square
from generator.puzzle.chance import Chance
from generator.puzzle.levels import Level

STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def construct(level: Level, chance: Chance) -> list[Arrow]:
    size = level.size
    empty = {(x, y) for x in range(size) for y in range(size)}
    order: list[Arrow] = []

    def beside(square: Square) -> list[Square]:
        x, y = square
        return [(x + dx, y + dy) for dx, dy in STEPS if (x + dx, y + dy) in empty]

    while True:
        starts = []
        for i in range(size):
            for (dx, dy), (x, y) in zip(
                STEPS, ((i, size - 1), (0, i), (i, 0), (size - 1, i)), strict=True
            ):
                lane = 0
                while lane < size and (x, y) not in empty:
                    x, y, lane = x + dx, y + dy, lane + 1
                if (x + dx, y + dy) in empty and (lane == 0) == (len(order) < level.exits):
                    starts.append([(x, y), (x + dx, y + dy)])
        if not starts:
            return order
        path = chance.pick(starts)
        empty.difference_update(path)
        length = 2 + chance.below(5)
        while options := beside(path[-1]):
            lone = [square for square in options if not beside(square)]
            if len(path) >= length and not lone:
                break
            path.append(chance.pick(lone or options))
            empty.remove(path[-1])
        order.append(tuple(reversed(path)))
