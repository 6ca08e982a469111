"""Everything that a site is made from, and the pages made from it."""

import hashlib
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any
from urllib.parse import urljoin
from uuid import NAMESPACE_URL, uuid5

from markupsafe import Markup

from generator.puzzle.levels import LEVELS
from generator.render import colours, outline, urls
from generator.render.addresses import Addresses
from generator.render.assets import pack_assets
from generator.render.blocks import Blocks
from generator.render.document import Document, document_html
from generator.render.menus import href
from generator.render.poster import Poster
from generator.render.svg import arrow_svg
from generator.render.templates import Template, Templates
from generator.render.words import Words
from generator.settings import Link, Settings

ICON_SIZES = (180, 192, 512)
# These sections of the strings file are used only at build time, so browsers are spared them.
PAGE_ONLY_WORDS = ("site.", "nav.", "page.", "measure.", "settings.")


@dataclass(frozen=True)
class Sources:
    settings: Settings
    words: Words
    header: list[Link]
    footer: list[Link]
    documents: Mapping[str, Document]  # by page name
    files: Mapping[str, bytes]  # images and the like, copied as they are
    measures: dict[str, Any]
    font: bytes
    templates: Mapping[str, Template]
    assets: Mapping[str, str | bytes]  # text for scripts and styles, bytes for the rest
    extras: Mapping[str, str | None]  # each extra page's address, or None if the site lacks it


class Site:
    """Renders the site's files. `first_day` is where Previous stops."""

    def __init__(self, sources: Sources, first_day: date) -> None:
        self.sources = sources
        settings, words = sources.settings, sources.words
        self.poster = Poster(settings.title, settings.accent, sources.font, words)
        self.templates = Templates(
            sources.templates,
            site=settings,
            words=words,
            say=words.say,
            urls=urls,
            href=href,
            header=sources.header,
            footer=sources.footer,
            documents=sources.documents,
            levels=LEVELS,
            light=colours.light(settings.accent),
            dark=colours.dark(settings.accent),
            blend=colours.blend,
            alike=colours.alike,
            extras=sources.extras,
            outline=outline,
            arrow_svg=arrow_svg,
            scores_origin=urljoin(settings.scores_url, "/")[:-1] if settings.scores_url else "",
            feed_id=self._feed_id,
            policy_hash=_policy_hash,
        )
        phrases = {k: v for k, v in words.phrases.items() if not k.startswith(PAGE_ONLY_WORDS)}
        feedback = (page.url for page in sources.documents.values() if page.has_block("feedback"))
        config = {
            "title": settings.title,
            "series": settings.series,
            "language": settings.language,
            "firstDay": first_day.isoformat(),
            "numberedFrom": settings.first_day.isoformat(),
            "generator2From": settings.generator_2_from and settings.generator_2_from.isoformat(),
            "pictures": settings.pictures,
            **sources.extras,
            "movedTo": settings.moved_to,
            "feedbackPage": next(feedback, None),
            "feedbackUrl": settings.feedback_url,
            "words": dict(sorted(phrases.items())),
        }
        self.assets = pack_assets(sources.assets, self.templates.render("theme.css.jinja"), config)

    def page(self, template: str, url: str, /, **values: Any) -> bytes:
        root = urls.root_from(url)
        text = self.templates.render(template, url=url, root=root, assets=self.assets, **values)
        return text.lstrip().encode()

    def document(self, document: Document) -> bytes:
        blocks = Blocks(self.templates, self.sources.measures).by_name()
        body = document_html(
            document, blocks, Addresses(self.sources.documents, self.sources.files)
        )
        return self.page("document.html", document.url, document=document, body=body)

    def _feed_id(self, name: object = "") -> str:
        """Named by the series, so that ids survive a move to another address."""
        return uuid5(NAMESPACE_URL, f"clearshot:{self.sources.settings.series}:{name}").urn


def _policy_hash(text: str) -> Markup:
    """How a Content-Security-Policy allows one inline script or style."""
    return Markup(f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'")
