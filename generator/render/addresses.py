"""Links as operators write them, turned into the site's own addresses or refused."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from urllib.parse import unquote, urljoin

from generator.errors import ClearShotError, suggestion
from generator.render import urls

EXTERNAL = re.compile(r"[a-z][a-z0-9+.-]*:|//|#", re.IGNORECASE)


def page_name(file: str) -> str:
    """ "About Us.md" is the page "about-us"."""
    return re.sub(r"\s+", "-", file.strip().lower().removesuffix(".md"))


@dataclass(frozen=True)
class Addresses:
    """What the content folder holds."""

    pages: Collection[str]
    files: Collection[str]

    def resolve(self, link: str, file: str = "") -> str:
        """From the site's root. The link is as it would work in `file`, or starts with "/"."""
        path, *rest = re.split(r"(?=[?#])", link, maxsplit=1)
        path = urljoin(f"file:///{file}", path or "/").removeprefix("file:///")
        if path.lower().endswith(".md"):
            if (name := page_name(unquote(path))) not in self.pages:
                raise ClearShotError(f'"{link}" is not a page. {suggestion(name, self.pages)}')
            path = urls.page(name)
        elif not self._exists(path):
            raise ClearShotError(
                f'"{link}" leads nowhere. A file goes in the content folder, and another site\'s '
                f"address starts with https://. {suggestion(path, [*self.pages, *self.files])}"
            )
        return path + "".join(rest)

    def _exists(self, path: str) -> bool:
        """Which days exist depends on the build's range, so those are left to `verify`."""
        folder = f"{path.removesuffix('index.html').rstrip('/')}/"
        return (
            unquote(path) in self.files
            or urls.file_of(folder) in self.files
            or unquote(folder[:-1]) in self.pages
            or folder[:-1] in urls.BUILT_FILES
            or folder.startswith(urls.BUILT_FOLDERS)
        )
