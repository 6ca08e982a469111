"""All of the generator's randomness: mulberry32, in integers, so that JavaScript agrees exactly."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

MASK = 0xFFFFFFFF


class Chance:
    def __init__(self, state: int) -> None:
        self._state = state

    def next(self) -> int:
        return self.below(MASK + 1)

    def below(self, limit: int) -> int:
        value = self._state = self._state + 0x6D2B79F5 & MASK
        value = (value ^ value >> 15) * (value | 1) & MASK
        value ^= value + (value ^ value >> 7) * (value | 61) & MASK
        return (value ^ value >> 14) % limit

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]


def scramble(value: int) -> int:
    """MurmurHash3's finalizer. Each step can be undone, so no two 32-bit values collide."""
    value = (value ^ value >> 16) * 0x85EBCA6B & MASK
    value = (value ^ value >> 13) * 0xC2B2AE35 & MASK
    return value ^ value >> 16


def hash_text(text: str) -> int:
    """32-bit FNV-1a of the text's UTF-8."""
    value = 0x811C9DC5
    for byte in text.encode():
        value = (value ^ byte) * 0x01000193 & MASK
    return value
