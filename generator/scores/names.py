"""What may stand as a player's name: short, visible text in any script."""

import unicodedata

from generator.scores.refusal import RefusalError

MAX_NAME_LENGTH = 24

# Controls, lone surrogates and line breaks. Format characters stay: Persian and Sinhala words
# and many emoji are spelt with joiners.
FORBIDDEN_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
# Embeddings, overrides and isolates, which can reorder the text that follows a name.
BIDI_CONTROLS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")

INKLESS_CATEGORIES = {"Cf", "Mn", "Zs"}
# The Hangul fillers and the empty Braille cell are classed as letters or symbols.
INKLESS_LETTERS = set("\u115f\u1160\u3164\uffa0\u2800")


def clean_name(typed: str) -> str:
    trimmed = typed.strip()
    # Normalising a long pile of accents is slow, and no character is made of more than four.
    name = unicodedata.normalize("NFC", trimmed[: 4 * MAX_NAME_LENGTH + 1])
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        raise RefusalError(422, "bad_name", f"A name has 1 to {MAX_NAME_LENGTH} characters.")
    if any(map(_is_forbidden, name)):
        raise RefusalError(422, "bad_name", "A name cannot hold control characters.")
    if all(map(_is_inkless, name)):
        raise RefusalError(422, "bad_name", "A name needs a visible character.")
    return name


def _is_forbidden(character: str) -> bool:
    return character in BIDI_CONTROLS or unicodedata.category(character) in FORBIDDEN_CATEGORIES


def _is_inkless(character: str) -> bool:
    return character in INKLESS_LETTERS or unicodedata.category(character) in INKLESS_CATEGORIES
