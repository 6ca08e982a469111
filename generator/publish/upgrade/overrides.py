"""The operator's own versions of things whose shipped original has changed or gone."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from generator.files import SHIPPED, read_toml
from generator.publish.sources import SETTINGS, STRINGS
from generator.publish.vendoring import WORKFLOW, shipped_files
from generator.render.words import phrases_of
from generator.schedule import DAYS

# The first two only begin as shipped, and the others are compared in ways of their own.
NOT_OVERRIDES = {f"content/{SETTINGS}", f"content/{DAYS}", f"content/{STRINGS}", WORKFLOW}


def stale_overrides(site: Path, old_shipped: Path) -> Iterator[str]:
    """A line for each."""
    old, new = (_lines(shipped_files(root)) for root in (old_shipped, SHIPPED))
    names = [name for name in old if name not in NOT_OVERRIDES and (site / name).is_file()]
    yield from _compare(_lines({name: (site / name).read_bytes() for name in names}), old, new)

    strings = f"content/{STRINGS}"
    phrases = (phrases_of(read_toml(root / strings)) for root in (site, old_shipped, SHIPPED))
    yield from (f"{strings}: {line}" for line in _compare(*phrases))


def same_lines(one: Path, other: Path) -> bool:
    return one.read_bytes().splitlines() == other.read_bytes().splitlines()


def _lines(files: Mapping[str, bytes]) -> dict[str, list[bytes]]:
    """Git may have changed the line endings, which is no edit."""
    return {name: data.splitlines() for name, data in files.items()}


def _compare(
    own: Mapping[str, object], old: Mapping[str, object], new: Mapping[str, object]
) -> Iterator[str]:
    for name in sorted(own.keys() & old.keys()):
        if name not in new:
            yield f"{name}: the original has gone"
        elif new[name] not in (old[name], own[name]):
            unedited = " (you had not edited it)" if own[name] == old[name] else ""
            yield f"{name}: the original has changed{unedited}"
