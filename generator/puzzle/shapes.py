"""The shape of a new arrow: how long it is, and where its shaft winds."""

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
    empty = draft.empty
    length = chance.between(*lengths)
    lane = range(line.front, head, line.step)
    squares = [head, head + line.step]
    empty[head] = empty[head + line.step] = 0
    while square := _next_square(draft, chance, squares, lane, length, via):
        squares.append(square)
        empty[square] = 0
    while squares and _strands_a_square(draft, squares):
        empty[squares.pop()] = 1
    for square in squares:
        empty[square] = 1
    return Piece(line, squares) if len(squares) >= 2 and (not via or via in squares) else None


def _next_square(
    draft: Draft, chance: Chance, squares: list[int], lane: range, length: int, via: int
) -> int:
    """Where the tail goes next, or 0 if it stops here."""
    empty, stride, tail = draft.empty, draft.stride, squares[-1]
    heading = tail - squares[-2]
    ahead = tail + heading
    run_start = tail - LONGEST_RUN * heading
    must_bend = len(squares) > LONGEST_RUN and squares[-1 - LONGEST_RUN] == run_start
    ways: list[int] = []
    for step in draft.steps:
        way = tail + step
        if empty[way] and way not in lane and not (must_bend and way == ahead):
            if _is_lone(empty, stride, way):
                return way  # now or never
            ways.append(way)
    if not ways:
        return 0
    if empty[via] and len(squares) < draft.level.short_length[1]:
        return min(ways, key=lambda way: draft.distance(way, via))
    if len(squares) >= length:
        return 0
    if len(ways) > 1 and ahead in ways:
        if chance.below(100) >= draft.level.bends:
            return ahead
        ways.remove(ahead)
    return chance.pick(ways)


def _strands_a_square(draft: Draft, squares: list[int]) -> bool:
    empty, stride = draft.empty, draft.stride
    for square in squares:
        for step in draft.steps:
            if empty[square + step] and _is_lone(empty, stride, square + step):
                return True
    return False


def _is_lone(empty: list[int], stride: int, square: int) -> bool:
    return not (
        empty[square - 1] or empty[square + 1] or empty[square - stride] or empty[square + stride]
    )
