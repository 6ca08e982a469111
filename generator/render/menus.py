"""The links in the header and the footer."""

from collections.abc import Iterable, Mapping

from generator.errors import ClearShotError, suggestion
from generator.render import urls
from generator.render.document import EXTERNAL, Document, page_name
from generator.render.words import Words
from generator.settings import Link, Settings

BUILT_IN = {
    "today": urls.HOME,
    "archive": urls.ARCHIVE,
    "play": urls.FREE_PLAY,
    "stats": urls.STATS,
}


def menus(
    settings: Settings, words: Words, documents: Mapping[str, Document]
) -> tuple[list[Link], list[Link]]:
    """Unless told otherwise, the footer has every page that the header leaves out."""
    known = {name: Link(words.say(f"nav.{name}"), url) for name, url in BUILT_IN.items()}
    known |= {name: Link(document.title, document.url) for name, document in documents.items()}
    usual = [name for name in (*BUILT_IN, "rules") if name in known]
    header = _links(usual if settings.navigation is None else settings.navigation, known)
    rest = [name for name in documents if known[name] not in header]
    return header, _links(rest if settings.footer is None else settings.footer, known)


def href(link: Link, root: str) -> str:
    return link.url if EXTERNAL.match(link.url) else root + link.url.lstrip("/")


def _links(entries: Iterable[str | Link], known: Mapping[str, Link]) -> list[Link]:
    links = []
    for entry in entries:
        if isinstance(entry, Link):
            links.append(entry)
        elif (name := page_name(entry.strip("/"))) in known:
            links.append(known[name])
        else:
            raise ClearShotError(f'the menu entry "{entry}" is no page. {suggestion(name, known)}')
    return links
