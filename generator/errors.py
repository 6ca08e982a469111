"""The one kind of error that people, rather than programs, are meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches


class ClearShotError(Exception):
    """Bad input or a failed check. The message is one line, shown without a traceback."""


def suggestion(typed: str, known: Iterable[str]) -> str:
    """The likely fix for a mistyped name, as a sentence."""
    names = sorted(known)
    if close := get_close_matches(typed.lower(), names, n=1):
        return f'Did you mean "{close[0]}"?'
    return f"Choose from: {', '.join(names)}."
