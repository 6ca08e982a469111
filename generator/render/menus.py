"""The links in the header and the footer."""

from collections.abc import Iterable, Mapping

from generator.errors import ClearShotError, suggestion
from generator.render import urls
from generator.render.addresses import EXTERNAL, Addresses, page_name
from generator.render.document import Document
from generator.render.words import Words
from generator.settings import Link, Settings

BUILT_IN = {
    "today": urls.HOME,
    "archive": urls.ARCHIVE,
    "play": urls.FREE_PLAY,
    "make": urls.MAKER,
    "stats": urls.STATS,
}


def menus(
    settings: Settings,
    words: Words,
    documents: Mapping[str, Document],
    addresses: Addresses,
    extras: Mapping[str, str | None],
) -> tuple[list[Link], list[Link]]:
    """Unless told otherwise, the footer has every page that the header leaves out."""
    built_in = {name: url for name, url in BUILT_IN.items() if name != "make" or extras["maker"]}
    known = {name: Link(words.say(f"nav.{name}"), url) for name, url in built_in.items()}
    known |= {name: Link(document.title, document.url) for name, document in documents.items()}
    usual = [name for name in (*built_in, "rules") if name in known]
    header = _links(usual if settings.navigation is None else settings.navigation, known, addresses)
    rest = [name for name in documents if known[name] not in header]
    return header, _links(rest if settings.footer is None else settings.footer, known, addresses)


def href(link: Link, root: str) -> str:
    return link.url if EXTERNAL.match(link.url) else root + link.url


def _links(
    entries: Iterable[str | Link], known: Mapping[str, Link], addresses: Addresses
) -> list[Link]:
    links = []
    for entry in entries:
        if isinstance(entry, Link):
            url = entry.url if EXTERNAL.match(entry.url) else addresses.resolve(entry.url)
            links.append(Link(entry.label, url))
        elif (name := page_name(entry.strip("/"))) in known:
            links.append(known[name])
        else:
            raise ClearShotError(f'the menu entry "{entry}" is no page. {suggestion(name, known)}')
    return links
