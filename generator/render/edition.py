"""The site in one of its languages: its words, its pages and its addresses."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from generator.render import urls
from generator.render.markdown.document import Document
from generator.render.words import Words
from generator.settings import Link


@dataclass(frozen=True)
class Edition:
    home: str  # "" for the first language, and a folder such as "es/" for each other
    words: Words
    header: list[Link]
    footer: list[Link]
    documents: Mapping[str, Document]  # by name, from the home
    extras: Mapping[str, str | None]  # each extra page's address, or None if the site lacks it
    untranslated: list[str]  # keys of strings
    omitted: list[str]  # placeholders that the operator's strings leave out

    @property
    def language(self) -> str:
        return self.words.language


class LocalUrls:
    """`urls` as one language's templates see it. Its pages lie below its home; files are shared."""

    def __init__(self, home: str) -> None:
        self._home = home
        for name in urls.PER_LANGUAGE:
            setattr(self, name, home + getattr(urls, name))

    def __getattr__(self, name: str) -> Any:
        return getattr(urls, name)

    def day_page(self, day: date | str) -> str:
        return self._home + urls.day_page(day)

    def unbuilt_day(self, day: date | str) -> str:
        return self._home + urls.unbuilt_day(day)

    def month(self, first: date) -> str:
        return self._home + urls.month(first)

    def page(self, name: str) -> str:
        return self._home + urls.page(name)

    def for_scripts(self) -> dict[str, str]:
        """Scripts fill in the {date}."""
        return {
            "home": self.HOME,
            "dayPage": self.day_page("{date}"),
            "unbuiltDay": self.unbuilt_day("{date}"),
            "board": self.board("{date}"),
            "freePlay": self.FREE_PLAY,
            "archive": self.ARCHIVE,
            "schedule": self.SCHEDULE,
            "worker": self.WORKER,
        }
