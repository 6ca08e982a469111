"""Reading a site's inputs from its content and templates folders."""

import json
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from typing import Any

import font_manrope
from PIL import ImageFont

from generator.errors import ClearShotError, blaming, suggestion
from generator.files import SHIPPED, files_in, read_bytes, read_text, read_toml
from generator.publish.manifest import STATE
from generator.render import urls
from generator.render.addresses import Addresses, page_name
from generator.render.document import Document, parse_document
from generator.render.extras import EXTRAS, is_displaced, wanted_extras
from generator.render.menus import menus
from generator.render.site import Sources
from generator.render.templates import Template
from generator.render.words import Words, phrases_of, reworded
from generator.settings import Settings, load_settings

SETTINGS, STRINGS, MEASURES = "site.toml", "strings.toml", "measures.json"
ASSETS = "assets/"


@dataclass(frozen=True)
class Inputs:
    content: Path
    templates: Path  # need not exist; whatever it holds replaces the shipped file of that name
    base_url: str | None = None


def read_sources(inputs: Inputs) -> Sources:
    content = inputs.content
    settings = load_settings(content)
    own = files_in(content)
    _check_content(content, own)
    settings = replace(settings, base_url=inputs.base_url or settings.base_url)
    words = _words(content / STRINGS, settings.language)
    documents = _documents(own)
    unpublished = {SETTINGS, STRINGS, MEASURES, *(page.file for page in documents.values())}
    if settings.preview_font:
        unpublished.add(Path(settings.preview_font).as_posix())
    files = {name: read_bytes(path) for name, path in own.items() if name not in unpublished}
    theme = files_in(SHIPPED / "templates") | files_in(inputs.templates)
    taken = {*files, *(urls.file_of(page.url) for page in documents.values())}
    extras: dict[str, str | None] = dict.fromkeys(EXTRAS)
    for name, extra in wanted_extras(settings, theme).items():
        extras[name] = None if is_displaced(extra, taken) else extra.url
    with blaming(content / SETTINGS):
        header, footer = menus(settings, words, documents, Addresses(documents, files), extras)
        font = _font(content, settings)
    return Sources(
        settings=settings,
        words=words,
        header=header,
        footer=footer,
        documents=documents,
        files=files,
        measures=_measures(own.get(MEASURES, SHIPPED / "content" / MEASURES)),
        font=font,
        extras=extras,
        templates={
            name: Template(str(path), read_text(path))
            for name, path in theme.items()
            if not name.startswith(ASSETS)
        },
        assets={
            name.removeprefix(ASSETS): _asset(path)
            for name, path in theme.items()
            if name.startswith(ASSETS) and not name.endswith(".d.ts")
        },
    )


def misplaced_templates(folder: Path) -> dict[Path, str]:
    """Files that replace nothing, though they seem meant to, and where each should be."""
    shipped = files_in(SHIPPED / "templates")
    homes = {path.name.lower(): name for name, path in shipped.items()}
    misplaced = {}
    for name, path in files_in(folder).items():
        if name not in shipped and not name.startswith(ASSETS):
            styles = f"{ASSETS}styles/{path.name}" if path.suffix == ".css" else None
            if home := homes.get(path.name.lower(), styles):
                misplaced[path] = home
    return misplaced


def _check_content(content: Path, files: dict[str, Path]) -> None:
    """A stray built site would be published whole, and so would a misnamed settings file."""
    if state := next(content.glob(f"*/{STATE}"), None):
        raise ClearShotError(f"{state.parent} is a built site. Move it out of the content folder.")
    for name, path in files.items():
        if "/" not in name and ".toml" in name.lower() and name not in (SETTINGS, STRINGS):
            raise ClearShotError(
                f"{path} would not be read. {suggestion(name, [SETTINGS, STRINGS])}"
            )


def _words(path: Path, language: str) -> Words:
    shipped = phrases_of(read_toml(SHIPPED / "content" / STRINGS))
    own = phrases_of(read_toml(path))
    with blaming(path):
        return Words(language, reworded(shipped, own))


def _documents(files: dict[str, Path]) -> dict[str, Document]:
    documents: dict[str, Document] = {}
    for file, path in files.items():
        if file.lower().endswith(".md"):
            if (name := page_name(file)) in documents:
                raise ClearShotError(
                    f"{path} and {documents[name].source} are one page. Rename one."
                )
            documents[name] = parse_document(str(path), file, read_text(path))
    return dict(sorted(documents.items()))


def _font(content: Path, settings: Settings) -> bytes:
    path = content / (settings.preview_font or font_manrope.font_files["ManropeExtraBold"])
    try:
        ImageFont.truetype(BytesIO(font := read_bytes(path)))
    except OSError:
        raise ClearShotError(
            f"preview_font: {path} is not a font. Name a .ttf or .otf file in the content folder."
        ) from None
    return font


def _measures(path: Path) -> dict[str, Any]:
    try:
        measures = json.loads(read_text(path))
        return {group: dict(measures[group]) for group in ("levels", "weekdays")}
    except (ValueError, KeyError, TypeError):
        raise ClearShotError(f"{path} is damaged. Run: clearshot stats --write {path}") from None


def _asset(path: Path) -> str | bytes:
    return read_text(path) if path.suffix in (".css", ".js") else read_bytes(path)
