"""The shape of a new arrow: how long it is, and where its shaft winds."""

from functools import partial

from generator.puzzle.chance import Chance
from generator.puzzle.draft import Draft, Line, Piece
from generator.puzzle.levels import Span

LONGEST_RUN = 4  # steps without a bend; longer ones lie side by side as stripes


def short_lengths(draft: Draft) -> Span:
    """Lengths that average the room left over the arrows still wanted."""
    least, most = draft.level.short_length
    wanted = max(1, draft.level.aim - len(draft.settled) - len(draft.waiting))
    return least, max(least, min(most, 2 * draft.room // wanted + 1 - least))


def grow(
    draft: Draft, chance: Chance, line: Line, head: int, lengths: Span, via: int = 0
) -> Piece | None:
    """A random arrow, grown back from its head, through the square `via` if one is given.

    It is cut short where it runs out of room, or would leave a lone square that no arrow could
    fill. The draft is left as it was.
    """
    empty, ink = draft.empty, draft.empty[head]
    squares = [head, head + line.step]
    empty[head] = empty[head + line.step] = 0
    _wind(draft, chance, squares, range(line.front, head, line.step), chance.between(*lengths), via)
    while squares and _strands_a_square(draft, squares, ink):
        empty[squares.pop()] = ink
    for square in squares:
        empty[square] = ink
    return Piece(line, squares) if len(squares) >= 2 and (not via or via in squares) else None


def _wind(
    draft: Draft, chance: Chance, squares: list[int], lane: range, length: int, via: int
) -> None:
    """Add squares to the tail until it stops, marking each as taken."""
    empty, stride, steps = draft.empty, draft.stride, draft.steps
    head, tail = squares
    ink, heading, run = draft.ink_at[head], tail - head, 1
    while True:
        ahead = tail + heading
        barred = ahead if run >= LONGEST_RUN else 0
        ways: list[int] = []
        for step in steps:
            if empty[way := tail + step] == ink and way != barred and way not in lane:
                if _is_lone(empty, stride, way, ink):
                    break  # now or never
                ways.append(way)
        else:
            if not ways:
                return
            if via and empty[via] and len(squares) < draft.level.short_length[1]:
                way = min(ways, key=partial(draft.distance, via))
            elif len(squares) < length:
                way = _random_way(draft, chance, ways, ahead)
            else:
                return
        squares.append(way)
        empty[way] = 0
        tail, heading, run = way, way - tail, run + 1 if way == ahead else 1


def _random_way(draft: Draft, chance: Chance, ways: list[int], ahead: int) -> int:
    if ahead in ways and len(ways) > 1:
        if chance.below(100) >= draft.level.bends:
            return ahead
        ways.remove(ahead)
    return chance.pick(ways)


def _strands_a_square(draft: Draft, squares: list[int], ink: int) -> bool:
    empty, stride = draft.empty, draft.stride
    for square in squares:
        for step in draft.steps:
            if empty[square + step] == ink and _is_lone(empty, stride, square + step, ink):
                return True
    return False


def _is_lone(empty: list[int], stride: int, square: int, ink: int) -> bool:
    """Has it no empty neighbour of its own ink?"""
    return (
        empty[square - 1] != ink
        and empty[square + 1] != ink
        and empty[square - stride] != ink
        and empty[square + stride] != ink
    )
