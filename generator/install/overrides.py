"""The operator's own versions of things whose shipped original has changed or gone."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from generator.files import SHIPPED, files_in, read_toml
from generator.languages import shipped_language
from generator.publish.inputs.sources import SETTINGS, STRINGS
from generator.render.words import phrases_of
from generator.schedule import DAYS
from generator.settings import Settings

MEANT_TO_DIFFER = (SETTINGS, DAYS)


def stale_overrides(site: Path, settings: Settings, old_shipped: Path) -> Iterator[str]:
    """A line for each."""
    for name, original in sorted(_originals(settings, old_shipped).items()):
        own, old, new = site / name, old_shipped / original, SHIPPED / original
        if not own.is_file() or own.name in MEANT_TO_DIFFER:
            continue
        if own.name == STRINGS:
            phrases = [phrases_of(read_toml(path)) for path in (own, old, new)]
            yield from (f"{name}: {line}" for line in _compare(*phrases))
            if copies := sum(text == phrases[1].get(key) for key, text in phrases[0].items()):
                yield f"{name}: you can delete the strings that you have not edited ({copies})"
        else:
            yield from _compare(
                *({name: _lines(p)} if p.is_file() else {} for p in (own, old, new))
            )


def same_lines(one: Path, other: Path) -> bool:
    return _lines(one) == _lines(other)


def _originals(settings: Settings, shipped: Path) -> dict[str, Path]:
    """For each place in a site, the file of that release that the operator's would stand for."""
    folders = [("templates", Path("templates")), ("content", Path("content"))]
    for language in settings.languages:
        if translated := shipped_language(language):
            place = "content" if language == settings.language else f"content/{language}"
            folders.append((place, translated.relative_to(SHIPPED)))
    return {
        f"{place}/{name}": folder / name
        for place, folder in folders
        for name in files_in(shipped / folder)
    }


def _lines(path: Path) -> list[bytes]:
    """Git may have changed the line endings, which is no edit."""
    return path.read_bytes().splitlines()


def _compare(
    own: Mapping[str, object], old: Mapping[str, object], new: Mapping[str, object]
) -> Iterator[str]:
    for name in sorted(own.keys() & old.keys()):
        if name not in new:
            yield f"{name}: the original has gone"
        elif new[name] not in (old[name], own[name]):
            unedited = " (you had not edited it)" if own[name] == old[name] else ""
            yield f"{name}: the original has changed{unedited}"
