"""The one place that knows the site's addresses. Each is relative to the site's root."""

from datetime import date
from urllib.parse import quote, unquote

HOME = ""
ARCHIVE = "archive/"
FREE_PLAY = "play/"
STATS = "stats/"
MAKER = "make/"
EMBED = "embed/"
PRINT = "print/"
DAILY = "daily/"
ICONS = "icons/"
BOARDS = "boards/"
PREVIEWS = "previews/"
ASSETS = "assets/"
NOT_FOUND = "404.html"
FEED = "feed.xml"
SITEMAP = "sitemap.xml"
SCHEDULE = "schedule.json"
MANIFEST = "manifest.webmanifest"
WORKER = "sw.js"
SITE_PREVIEW = f"{PREVIEWS}site.png"
FAVICON = "favicon.ico"
ICON = f"{ICONS}icon.svg"

BUILT_FILES = (HOME, NOT_FOUND, FEED, SITEMAP, MANIFEST, FAVICON)
BUILT_FOLDERS = (ARCHIVE, FREE_PLAY, STATS, MAKER, EMBED, PRINT, DAILY, ICONS, BOARDS, PREVIEWS)


def day_page(day: date) -> str:
    return f"{DAILY}{day}/"


def unbuilt_day(day: date) -> str:
    return f"?date={day}"


def board(day: date) -> str:
    return f"{BOARDS}{day}.json"


def preview(day: date) -> str:
    return f"{PREVIEWS}{day}.png"


def month(first: date) -> str:
    return f"{ARCHIVE}{first.year:04}/{first.month:02}/"


def page(name: str) -> str:
    return f"{quote(name)}/"


def icon(size: int) -> str:
    return f"{ICONS}icon-{size}.png"


def file_of(url: str) -> str:
    """The file that a host serves for the address."""
    return unquote(f"{url}index.html" if url == HOME or url.endswith("/") else url)


def root_from(url: str) -> str:
    """The way back to the root from a page. Relative links work under any sub-path."""
    return "../" * url.count("/") or "./"
