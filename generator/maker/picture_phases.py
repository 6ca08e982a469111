"""The phases for a picture, which has islands and tight corners that a full square has not."""

from collections import Counter

from generator.puzzle.chance import Chance
from generator.puzzle.draft import Draft, Piece
from generator.puzzle.merit import Start
from generator.puzzle.phases import Phase, fill_gap, lay_long_lane

PATIENCE = 3  # mends at one hole before it may take a neighbour's ink
MOST_MENDS = 250  # in one try, so that a hopeless shape is refused in good time
DETOURS = 75  # the chance, in a hundred, that a lifted arrow is put back through the hole


def picture_phases() -> dict[str, Phase]:
    mends: Counter[int] = Counter()

    def mend(draft: Draft, chance: Chance, _: list[Start]) -> bool:
        """Lift an arrow from beside a hole. If the hole is stubborn, give it that arrow's ink."""
        fronts = [line.front for line in draft.lines if draft.empty[line.front]]
        holes = [square for square in fronts if draft.beside(square)]
        if not holes or mends.total() >= MOST_MENDS:
            return False
        hole = chance.pick(holes)
        piece = chance.pick(draft.beside(hole))
        mends[hole] += 1
        if mends[hole] > PATIENCE:
            draft.repaint(hole, draft.ink_at[piece.squares[0]])
        was_settled = draft.wave_at[piece.squares[0]]
        draft.lift(piece)
        if was_settled and chance.below(100) < DETOURS:
            _detour(draft, piece, hole)
        return True

    return {"lanes": lay_long_lane, "gaps": fill_gap, "exit": _open_exit, "mend": mend}


def _open_exit(draft: Draft, chance: Chance, _: list[Start]) -> bool:
    """An island, or a part behind a narrow neck, may need an exit of its own."""
    lines = [line for line in draft.lines if not line.wave and draft.fits(line, line.front)]
    return fill_gap(draft, chance, [(0, line) for line in lines])


def _detour(draft: Draft, piece: Piece, hole: int) -> None:
    """Put a lifted arrow back as far as the hole, with its tail turning into it. It was settled,
    so all of its lane still is."""
    squares = piece.squares
    last = max(place for place, square in enumerate(squares) if draft.distance(square, hole) == 1)
    if last and draft.empty[hole] == draft.empty[squares[0]]:
        draft.place(Piece(piece.line, [*squares[: last + 1], hole]))
