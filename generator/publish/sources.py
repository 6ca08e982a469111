"""Reading a site's inputs from its content and templates folders."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from generator.errors import ClearShotError, blaming, suggestion
from generator.files import SHIPPED, files_in, find_file, read_bytes, read_text, read_toml
from generator.publish.manifest import STATE
from generator.puzzle.survey import filled_in
from generator.render import lettering, urls
from generator.render.assets import MAKER, Source
from generator.render.brand import FOLDER, Brand, Mark, Sponsor, Typeface, read_mark
from generator.render.document import Document, parse_document
from generator.render.extras import EXTRAS, is_displaced, wanted_extras
from generator.render.menus import destination, menus
from generator.render.names import check_name, folded, page_name
from generator.render.site import Sources
from generator.render.templates import Template
from generator.render.words import Words, phrases_of, reworded
from generator.schedule import DAYS, PICTURES, Schedule, load_schedule
from generator.settings import Settings, load_settings

SETTINGS, STRINGS, MEASURES = "site.toml", "strings.toml", "measures.json"
TOML_FILES = (SETTINGS, STRINGS, DAYS, PICTURES)
ASSETS = "assets/"

Files = dict[str, Path]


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
    schedule = load_schedule(content, settings)
    words = _words(content / STRINGS, settings.language, schedule)
    documents = _documents(own)
    unpublished = {*TOML_FILES, MEASURES, *schedule.board_files}
    unpublished |= {page.file for page in documents.values()}
    if settings.preview_font:
        unpublished.add(Path(settings.preview_font).as_posix())
    files = {name: _copied(name, path) for name, path in own.items() if name not in unpublished}
    templates, assets = _theme(inputs.templates)
    extras = _extras(
        settings, templates, [*files, *(urls.file_of(d.url) for d in documents.values())]
    )
    if not settings.maker:
        assets = {name: asset for name, asset in assets.items() if not name.startswith(MAKER)}
    with blaming(content / SETTINGS):
        if settings.moved_to and settings.moved_to == settings.base_url:
            raise ClearShotError(
                "moved_to is this site's own address. Set it only on the old site."
            )
        header, footer = menus(settings, words, documents, files, extras)
        brand = _brand(settings, own, documents)
        font = _preview_font(content, settings, brand)
    return Sources(
        settings=settings,
        schedule=schedule,
        words=words,
        header=header,
        footer=footer,
        documents=documents,
        files=files,
        measures=_measures(own.get(MEASURES, SHIPPED / "content" / MEASURES)),
        font=font,
        brand=brand,
        templates=templates,
        assets=assets,
        extras=extras,
    )


def _check_content(content: Path, files: Files) -> None:
    """A stray built site would be published whole, and so would a misnamed settings file."""
    if state := next(content.glob(f"*/{STATE}"), None):
        raise ClearShotError(f"{state.parent} is a built site. Move it out of the content folder.")
    for name, path in files.items():
        if "/" not in name and ".toml" in name.lower() and name not in TOML_FILES:
            raise ClearShotError(f"{path} would not be read. {suggestion(name, TOML_FILES)}")


def _words(path: Path, language: str, schedule: Schedule) -> Words:
    shipped = phrases_of(read_toml(SHIPPED / "content" / STRINGS))
    own = phrases_of(read_toml(path))
    with blaming(path):
        return Words(language, reworded(shipped, own), schedule)


def _documents(files: Files) -> dict[str, Document]:
    documents: dict[str, Document] = {}
    for file, path in files.items():
        if file.lower().endswith(".md"):
            with blaming(path):
                _check_place(f"{(name := page_name(file))}/index.html")
            if name in documents:
                raise ClearShotError(
                    f"{path} and {documents[name].source} are one page. Rename one."
                )
            documents[name] = parse_document(str(path), file, read_text(path))
    return dict(sorted(documents.items()))


def _copied(name: str, path: Path) -> bytes:
    with blaming(path):
        _check_place(name)
    return read_bytes(path)


def _check_place(name: str) -> None:
    check_name(name)
    if urls.is_kept_for_days(folded(name)):
        raise ClearShotError("the site keeps that name for its days. Rename it.")


def _theme(folder: Path) -> tuple[dict[str, Template], dict[str, Source | bytes]]:
    """The shipped templates and assets, with the operator's in their place."""
    shipped, own = files_in(SHIPPED / "templates"), files_in(folder)
    templates, assets = {}, dict[str, Source | bytes]()
    for name, path in (shipped | own).items():
        if name.startswith(ASSETS) and path.suffix not in (".css", ".js"):
            if not name.endswith(".d.ts"):
                assets[name.removeprefix(ASSETS)] = _copied(name, path)
            continue
        text, is_added = read_text(path), name not in shipped
        is_own = is_added or (name in own and text != read_text(shipped[name]))
        if not name.startswith(ASSETS):
            templates[name] = Template(str(path), text, is_own)
            continue
        if is_added:
            with blaming(path):
                check_name(name)
        assets[name.removeprefix(ASSETS)] = Source(text, is_own, is_added)
    return templates, assets


def _extras(
    settings: Settings, templates: dict[str, Template], own: list[str]
) -> dict[str, str | None]:
    wanted = wanted_extras(settings, templates)
    found = {name: extra.url for name, extra in wanted.items() if not is_displaced(extra, own)}
    return {name: found.get(name) for name in EXTRAS}


def _brand(settings: Settings, files: Files, documents: dict[str, Document]) -> Brand:
    sponsor = None
    if given := settings.sponsor:
        url = given.url and destination(given.url, documents, files)
        sponsor = Sponsor(given.text, url, _mark("sponsor", given.image, files))
    return Brand(_mark("logo", settings.logo, files), _typeface(settings.font, files), sponsor)


def _mark(setting: str, typed: str | None, files: Files) -> Mark | None:
    if not typed:
        return None
    with blaming(setting):
        path = files[find_file(typed, files)]
        data = read_bytes(path)
        with blaming(typed):
            return read_mark(setting, data, is_svg=path.suffix.lower() == ".svg")


def _typeface(typed: str | None, files: Files) -> Typeface | None:
    if not typed:
        return None
    with blaming("font"):
        path = files[find_file(typed, files)]
        face = _font(path)
    return Typeface(f"{FOLDER}font{path.suffix.lower()}", face, lettering.weights(face))


def _preview_font(content: Path, settings: Settings, brand: Brand) -> bytes:
    if brand.font and not settings.preview_font:
        return brand.font.data
    with blaming("preview_font"):
        return _font(content / (settings.preview_font or lettering.USUAL_FONT))


def _font(path: Path) -> bytes:
    try:
        lettering.weights(face := read_bytes(path))
    except OSError:
        raise ClearShotError(
            f"{path} is not a font. Name a .woff2, .ttf or .otf file in the content folder."
        ) from None
    return face


def _measures(path: Path) -> dict[str, Any]:
    shipped = json.loads(read_text(SHIPPED / "content" / MEASURES))
    try:
        return filled_in(json.loads(read_text(path)), shipped)
    except (ValueError, KeyError, TypeError):
        raise ClearShotError(f"{path} is damaged. Run: clearshot stats --write {path}") from None
