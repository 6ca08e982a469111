"""Everything that a site is made from, and the pages made from it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import date
from functools import cached_property, partial
from typing import Any
from urllib.parse import urljoin
from uuid import NAMESPACE_URL, uuid5

from generator.puzzle.levels import LEVELS
from generator.render import colours, outline, urls
from generator.render.anchors import ids_in, ids_used
from generator.render.assets import STYLES, Source, data_module, pack_assets
from generator.render.blocks import Blocks
from generator.render.brand import Brand
from generator.render.document import Document
from generator.render.menus import href
from generator.render.policy import inline_hashes, policy_hash
from generator.render.poster import Poster
from generator.render.prose import Prose
from generator.render.svg import arrow_svg
from generator.render.templates import Template, Templates
from generator.render.words import Words
from generator.schedule import Schedule
from generator.settings import Link, Settings

ICON_SIZES = (180, 192, 512)
THEME = ("theme.css.jinja", "brand.css.jinja")


@dataclass(frozen=True)
class Sources:
    settings: Settings
    schedule: Schedule
    words: Words
    header: list[Link]
    footer: list[Link]
    documents: Mapping[str, Document]  # by page name
    files: Mapping[str, bytes]  # images and the like, copied as they are
    measures: dict[str, Any]
    font: bytes  # for previews
    brand: Brand
    templates: Mapping[str, Template]
    assets: Mapping[str, Source | bytes]
    extras: Mapping[str, str | None]  # each extra page's address, or None if the site lacks it


class Site:
    """Renders the site's files. `first_day` is where Previous stops."""

    def __init__(self, sources: Sources, first_day: date) -> None:
        self.sources, self.first_day = sources, first_day
        settings, words, brand = sources.settings, sources.words, sources.brand
        self.poster = Poster(settings.title, settings.accent, sources.font, words, brand.logo)
        self.templates = Templates(
            sources.templates,
            site=settings,
            words=words,
            say=partial(words.say, number=""),
            urls=urls,
            href=href,
            header=sources.header,
            footer=sources.footer,
            documents=sources.documents,
            extras=sources.extras,
            levels=LEVELS,
            light=colours.light(settings.accent),
            dark=colours.dark(settings.accent),
            blend=colours.blend,
            alike=colours.alike,
            outline=outline,
            arrow_svg=arrow_svg,
            scores_origin=urljoin(settings.scores_url, "/")[:-1] if settings.scores_url else "",
            allowed_origins=" ".join(settings.allow_origins),
            feed_id=self._feed_id,
            policy_hash=policy_hash,
            inline_hashes=inline_hashes,
        )
        generated = {
            "config.js": data_module(self._config()),
            "more-words.js": data_module(words.for_scripts(before_play=False)),
            "picture-list.js": data_module(asdict(sources.schedule.pictures)),
        }
        self.assets = pack_assets({**self._theme(), **generated, **brand.files, **sources.assets})
        self.templates.share(brand=brand.placed(self.assets.folder))

    def page(self, template: str, url: str, /, **values: Any) -> bytes:
        if (
            "entry" in values
        ):  # a game's page: one that serves any day leaves {number} to its script
            entry, say = values["entry"], self.sources.words.say
            values["say"] = partial(say, number=entry.number or "") if entry else say
        root = urls.root_from(url)
        text = self.templates.render(template, url=url, root=root, assets=self.assets, **values)
        return text.lstrip().encode()

    def document(self, document: Document) -> bytes:
        page = partial(self.page, "document.html", document.url, document=document)
        surroundings = page(anchor="", body="").decode()
        prose = Prose(
            blocks=Blocks(self.templates, self.sources.measures, self.sources.settings).by_name(),
            pages=self.sources.documents,
            reserved=self._ids_used | ids_in(surroundings),
            image_origins=self.sources.settings.allow_origins,
        )
        return page(**prose.article(document)._asdict())

    @cached_property
    def _ids_used(self) -> set[str]:
        texts = {n: s.text for n, s in self.sources.assets.items() if isinstance(s, Source)}
        return ids_used(
            templates=(template.text for template in self.sources.templates.values()),
            styles=(text for name, text in texts.items() if name.endswith(".css")),
            scripts=(text for name, text in texts.items() if name.endswith(".js")),
        )

    def _theme(self) -> dict[str, Source]:
        render = partial(self.templates.render, brand=self.sources.brand, grounds=colours.GROUNDS)
        return {
            f"{STYLES}{name}.css": Source(render(name), self.sources.templates[name].is_own)
            for name in THEME
        }

    def _config(self) -> dict[str, Any]:
        settings = self.sources.settings
        pages = self.sources.documents.values()
        return {
            "title": settings.title,
            "series": settings.series,
            "language": settings.language,
            "firstDay": self.first_day.isoformat(),
            "numberedFrom": settings.first_day.isoformat(),
            "generator2From": settings.generator_2_from and settings.generator_2_from.isoformat(),
            "pictures": settings.pictures,
            **self.sources.extras,
            "movedTo": settings.moved_to,
            "feedbackPage": next((page.url for page in pages if page.has_block("feedback")), None),
            "feedbackUrl": settings.feedback_url,
            "addresses": urls.ADDRESSES,
            "words": self.sources.words.for_scripts(before_play=True),
        }

    def _feed_id(self, name: object = "") -> str:
        """Named by the series, so that ids survive a move to another address."""
        return uuid5(NAMESPACE_URL, f"clearshot:{self.sources.settings.series}:{name}").urn
