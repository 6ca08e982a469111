"""What the site holds: every file, how to make it, and a key that changes when it would."""

from base64 import b64encode
from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import date
from functools import lru_cache, partial
from typing import Any, NamedTuple

from generator.errors import ClearShotError, blaming
from generator.publish.dayfiles import board_file, chosen_dates, schedule_file
from generator.publish.digests import code, digest, key, renderer
from generator.publish.shelf import Shelf, board_key
from generator.puzzle.boardfile import load_board
from generator.puzzle.puzzles import free_play
from generator.render import colours, lettering, urls
from generator.render.archive import months_of
from generator.render.extras import EXTRAS
from generator.render.names import Places
from generator.render.notation import shipped_figures
from generator.render.raster import favicon, icon_png
from generator.render.site import ICON_SIZES, Site, Sources
from generator.schedule import Day

FEED_ENTRIES = 30
SITEMAP_DAYS = 45_000  # a sitemap may hold 50,000 addresses


class Output(NamedTuple):
    path: str
    key: str
    make: Callable[[], bytes]
    day: date | None = None  # if it is one day's board file, preview or page


class Plan:
    """Outputs come in the order to publish them in: assets before pages, the home page late.

    `days` are those of the archive. Any other day that is edited, or among `kept`, is built too,
    so that it arrives even if builds stop, but nothing lists it.
    """

    def __init__(
        self,
        sources: Sources,
        days: Sequence[date],
        today: date,
        shelf: Shelf,
        kept: Collection[date] = (),
    ) -> None:
        self.inputs = sources, days, today, shelf, kept
        self.sources, self.days, self.today = sources, days, today
        self.beyond = sorted({*sources.schedule.edited, *kept}.difference(days))
        self.first_day = min(sources.settings.first_day, days[0])
        self.site = Site(sources, self.first_day)
        self.months = months_of(set(days), self.first_day, today)
        self.edited = [sources.schedule.day(day) for day in sources.schedule.edited]
        # A day's board file and preview are made one after the other, from one board.
        self._puzzle = lru_cache(maxsize=1)(partial(shelf.puzzle, sources.schedule))
        self._look = key(
            renderer(),
            sources.settings,
            sorted(sources.words.phrases.items()),
            [(name, template.text) for name, template in sorted(sources.templates.items())],
            [(name, document.title) for name, document in sources.documents.items()],
            (sources.header, sources.footer),
            self.site.assets.folder,
        )
        outputs = [*self._assets(), *self._documents(), *self._days()]
        outputs += [*self._archive(), *self._the_rest()]
        _check_room(outputs)
        self.outputs = {output.path: output for output in outputs}

    def _assets(self) -> Iterator[Output]:
        assets = self.site.assets
        for name, data in assets.files.items():
            yield _copy(assets.folder + name, data)
        for name, data in self.sources.files.items():
            yield _copy(name, data)
        yield from (icon for icon in self._icons() if icon.path not in self.sources.files)

    def _icons(self) -> Iterator[Output]:
        scheme, logo = colours.light(self.sources.settings.accent), self.sources.brand.logo
        look = key(self._look, logo and digest(logo.image.tobytes()))
        for size in ICON_SIZES:
            draw = partial(logo.icon, size) if logo else partial(icon_png, size, scheme)
            yield Output(urls.icon(size), look, draw)
        draw = partial(logo.icon, 32, "ICO") if logo else partial(favicon, scheme)
        yield Output(urls.FAVICON, look, draw)
        yield self._page("icon.svg", urls.ICON, png=logo and b64encode(logo.icon(96)).decode())

    def _documents(self) -> Iterator[Output]:
        for document in self.sources.documents.values():
            inputs = document.file, document.heading, document.body, document.description
            page_key = key(self._look, inputs, self.sources.measures, shipped_figures())
            yield Output(
                urls.file_of(document.url), page_key, partial(self.site.document, document)
            )

    def _days(self) -> Iterator[Output]:
        poster, look = self.site.poster, self._poster_look()
        yield Output(urls.SITE_PREVIEW, look, lambda: poster.for_site(free_play("hard", 1).board))
        form = code("puzzle/boardfile", "publish/dayfiles")
        for when in sorted([*self.days, *self.beyond]):
            day = self.sources.schedule.day(when)
            about = repr(day)
            file_key, preview_key, page_key = (
                digest(f"{shape}{about}".encode()) for shape in (form, look, self._look)
            )
            board, page = urls.board(when), urls.file_of(urls.day_page(when))
            yield Output(board, board_key(day, file_key), partial(self._board_file, day), when)
            yield Output(urls.preview(when), preview_key, partial(self._preview, day), when)
            yield Output(page, page_key, partial(self._day_page, day), when)
        make = partial(schedule_file, self.edited, self._puzzle)
        yield Output(urls.SCHEDULE, key(form, self.edited), make)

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
        any_day = {"day": None, "entry": None, "chosen": chosen_dates(self.edited)}
        extras = [EXTRAS[name] for name, url in self.sources.extras.items() if url]
        yield self._page("free-play.html", urls.FREE_PLAY)
        yield self._page("stats.html", urls.STATS)
        yield self._page("404.html", urls.NOT_FOUND)
        yield self._page("manifest.webmanifest", urls.MANIFEST)
        yield from (self._page(extra.template, extra.url, **any_day) for extra in extras)
        yield self._page("daily.html", urls.HOME, **any_day)

        opened = [day for day in self.days if day <= self.today]
        latest = opened[-FEED_ENTRIES:]
        entries = list(map(self.sources.schedule.day, latest))
        yield self._page("feed.xml", urls.FEED, days=latest, entries=entries, first=self.days[0])

        pages = [urls.HOME, urls.FREE_PLAY, urls.STATS, urls.ARCHIVE]
        pages += [extra.url for extra in extras]
        pages += [document.url for document in self.sources.documents.values()]
        unlisted = [extra.url for extra in extras if not extra.is_listed]
        listed = [page for page in pages if page not in unlisted]
        listed += [month.url for month in self.months if month.is_open]
        yield self._page("sitemap.xml", urls.SITEMAP, pages=listed, days=opened[-SITEMAP_DAYS:])
        yield self._page("robots.txt", urls.ROBOTS)
        yield self._page("_headers", urls.HEADERS, pages=pages)
        versions = {"version": self._look, "schedule": key(self.edited)}
        yield self._page("sw.js.jinja", urls.WORKER, pages=pages, **versions)

    def _page(self, template: str, url: str, /, **values: Any) -> Output:
        make = partial(self.site.page, template, url, **values)
        return Output(urls.file_of(url), key(self._look, values), make)

    def _day_page(self, day: Day) -> bytes:
        return self.site.page("daily.html", urls.day_page(day.date), day=day.date, entry=day)

    def _board_file(self, day: Day) -> bytes:
        with blaming(f"the board for {day.date}"):
            data = board_file(day, self._puzzle(day.date))
            load_board(data)  # verifies the very bytes that will be published
        return data

    def _preview(self, day: Day) -> bytes:
        return self.site.poster.for_day(day, self._puzzle(day.date).board)

    def _poster_look(self) -> str:
        poster = self.site.poster
        said = [poster.title, poster.words.language, *poster.phrases]
        logo = poster.logo and digest(poster.logo.image.tobytes())
        is_unshaped = lettering.lacks_shaping(" ".join(map(poster.text, self.samples)))
        return key(renderer(), poster.accent, digest(poster.font), logo, said, is_unshaped)

    @property
    def samples(self) -> list[Day]:
        """Days whose previews have, between them, every kind of text."""
        return [self.sources.schedule.day(self.days[-1]), *(d for d in self.edited if d.title)]


def _copy(path: str, data: bytes) -> Output:
    return Output(path, digest(data), lambda: data)


def _check_room(outputs: Sequence[Output]) -> None:
    """Days are left out, since the content folder may use none of their names."""
    places = Places()
    for path in (output.path for output in outputs if not output.day):
        for other in places.in_the_way_of(path):
            if other == path:
                raise ClearShotError(
                    f"something in the content folder would replace the site's own {path}. "
                    "Rename it, or change that page through its template."
                )
            raise ClearShotError(
                f"the site can't hold both {other} and {path}, on every disk. "
                "Rename one in the content folder."
            )
        places.add(path)
