"""What the site holds: every file, how to make it, and a key that changes when it would."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache, partial
from typing import Any

from generator.errors import ClearShotError, blaming
from generator.publish.digests import digest, key, program
from generator.puzzle.boardfile import dump_board, load_board
from generator.puzzle.puzzles import Puzzle, daily, free_play
from generator.render import colours, urls
from generator.render.archive import months_of
from generator.render.extras import EXTRAS
from generator.render.raster import favicon, icon_png
from generator.render.site import ICON_SIZES, Site, Sources

FEED_ENTRIES = 30
SITEMAP_DAYS = 45_000  # a sitemap may hold 50,000 addresses


@dataclass(frozen=True)
class Output:
    path: str
    key: str
    make: Callable[[], bytes]
    day: date | None = None  # the day whose board it needs, if any


class Plan:
    """Outputs come in the order to publish them in: assets before pages, the home page late."""

    def __init__(self, sources: Sources, days: Sequence[date], today: date) -> None:
        self.sources, self.days, self.today = sources, days, today
        self.first_day = min(sources.settings.first_day, days[0])
        self.site = Site(sources, self.first_day)
        self.months = months_of(set(days), self.first_day, today)
        self._look = key(
            program(),
            sources.settings,
            sorted(sources.words.phrases.items()),
            [(name, template.text) for name, template in sorted(sources.templates.items())],
            [(name, document.title) for name, document in sources.documents.items()],
            self.site.assets.folder,
        )
        self.outputs: dict[str, Output] = {}
        for part in (self._assets, self._documents, self._days, self._archive, self._the_rest):
            for output in part():
                self._add(output)

    def _assets(self) -> Iterator[Output]:
        assets = self.site.assets
        for name, data in assets.files.items():
            yield _copy(assets.folder + name, data)
        for name, data in self.sources.files.items():
            yield _copy(name, data)
        yield from (icon for icon in self._icons() if icon.path not in self.sources.files)

    def _icons(self) -> Iterator[Output]:
        scheme = colours.light(self.sources.settings.accent)
        for size in ICON_SIZES:
            yield Output(urls.icon(size), self._look, partial(icon_png, size, scheme))
        yield Output(urls.FAVICON, self._look, partial(favicon, scheme))
        yield self._page("icon.svg", urls.ICON)

    def _documents(self) -> Iterator[Output]:
        for document in self.sources.documents.values():
            inputs = document.file, document.body, document.description, list(self.sources.files)
            page_key = key(self._look, inputs, self.sources.measures)
            yield Output(
                urls.file_of(document.url), page_key, partial(self.site.document, document)
            )

    def _days(self) -> Iterator[Output]:
        series, poster = self.sources.settings.series, self.site.poster
        board_key = key(program(), series)
        said = [poster.words.language, poster.words.say("site.tagline")]
        said += [poster.words.say(f"difficulty.{grade}") for grade in range(1, 8)]
        poster_key = key(board_key, poster.title, poster.accent, digest(poster.font), said)
        yield Output(
            urls.SITE_PREVIEW, poster_key, lambda: poster.for_site(free_play("hard", 1).board)
        )
        for day in self.days:
            yield Output(urls.board(day), board_key, partial(self._board_file, day), day)
            yield Output(urls.preview(day), poster_key, partial(self._preview, day), day)
            page = partial(self.site.page, "daily.html", urls.day_page(day), day=day)
            yield Output(urls.file_of(urls.day_page(day)), self._look, page)

    def _archive(self) -> Iterator[Output]:
        months = self.months
        firsts = [None, *(month.first for month in months), None]
        for month, earlier, later in zip(months, firsts, firsts[2:], strict=False):
            is_open = later is not None and later <= self.today
            values = {"earlier": earlier, "later": later, "later_is_open": is_open}
            yield self._page("month.html", month.url, month=month, **values)
        opened = max(1, sum(month.is_open for month in months))
        # The front page has the latest calendars, and those that open before the boards run out.
        recent = months[max(0, opened - 3) : opened + 2]
        index = [(month.first, month.is_open) for month in months]
        yield self._page("archive.html", urls.ARCHIVE, recent=recent, index=index)

    def _the_rest(self) -> Iterator[Output]:
        yield self._page("free-play.html", urls.FREE_PLAY)
        yield self._page("stats.html", urls.STATS)
        yield self._page("404.html", urls.NOT_FOUND)
        yield self._page("manifest.webmanifest", urls.MANIFEST)
        extras = [EXTRAS[name] for name, url in self.sources.extras.items() if url]
        for extra in extras:
            yield self._page(extra.template, extra.url, day=None, entry=None, chosen="")
        yield self._page("daily.html", urls.HOME, day=None, entry=None, chosen="")

        opened = [day for day in self.days if day <= self.today]
        pages = [urls.HOME, urls.FREE_PLAY, urls.STATS, urls.ARCHIVE]
        pages += [extra.url for extra in extras]
        pages += [document.url for document in self.sources.documents.values()]
        months = [month.url for month in self.months if month.is_open]
        yield self._page("feed.xml", urls.FEED, days=opened[-FEED_ENTRIES:], first=self.days[0])
        yield self._page(
            "sitemap.xml", urls.SITEMAP, pages=pages + months, days=opened[-SITEMAP_DAYS:]
        )
        yield self._page("robots.txt", "robots.txt")
        yield self._page("_headers", "_headers", pages=pages)
        yield self._page("sw.js.jinja", urls.WORKER, pages=pages, version=self._look)

    def _page(self, template: str, url: str, /, **values: Any) -> Output:
        make = partial(self.site.page, template, url, **values)
        return Output(urls.file_of(url), key(self._look, values), make)

    def _board_file(self, day: date) -> bytes:
        with blaming(f"the board for {day}"):
            data = dump_board(_daily(self.sources.settings.series, day), date=day.isoformat())
            load_board(data)  # verifies the very bytes that will be published
        return data

    def _preview(self, day: date) -> bytes:
        return self.site.poster.for_day(day, _daily(self.sources.settings.series, day).board)

    def _add(self, output: Output) -> None:
        if self.outputs.setdefault(output.path, output) is not output:
            raise ClearShotError(
                f"something in the content folder would replace the site's own {output.path}. "
                "Rename it, or change that page through its template."
            )


def _copy(path: str, data: bytes) -> Output:
    return Output(path, digest(data), lambda: data)


@lru_cache(maxsize=1)  # a day's board file and preview are made one after the other
def _daily(series: str, day: date) -> Puzzle:
    return daily(series, day)
