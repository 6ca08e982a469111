"""Pages that a site can do without, and that give way to an operator's own."""

from collections.abc import Collection
from typing import NamedTuple

from generator.render import urls
from generator.settings import Settings


class Extra(NamedTuple):
    url: str
    template: str
    is_listed: bool = False  # in the sitemap
    shows_a_day: bool = True


EXTRAS = {
    "maker": Extra(urls.MAKER, "make.html", is_listed=True, shows_a_day=False),
    "embed": Extra(urls.EMBED, "embed.html"),
    "print": Extra(urls.PRINT, "print.html"),
}


def wanted_extras(settings: Settings, templates: Collection[str]) -> dict[str, Extra]:
    return {
        name: extra
        for name, extra in EXTRAS.items()
        if extra.template in templates and (settings.maker or name != "maker")
    }


def is_displaced(url: str, own: Collection[str]) -> bool:
    """`own` is the files that the content folder puts in the site."""
    return urls.file_of(url) in own or url.rstrip("/") in own
