"""Links as operators write them, turned into the site's own addresses."""

import re
from collections.abc import Collection
from urllib.parse import quote, unquote, urljoin

from generator.errors import ClearShotError, suggestion
from generator.render import urls
from generator.render.names import page_name

EXTERNAL = re.compile(r"[a-z][a-z0-9+.-]*:|//|#", re.IGNORECASE)


def resolve(link: str, pages: Collection[str], file: str = "") -> str:
    """From the site's root. The link is as it would work in `file`, or starts with "/"."""
    path, *rest = re.split(r"(?=[?#])", link, maxsplit=1)
    path = urljoin(f"file:///{quote(file)}", path or "/").removeprefix("file:///")
    if path.lower().endswith(".md"):
        if (name := page_name(unquote(path))) not in pages:
            raise ClearShotError(f'"{unquote(link)}" is not a page. {suggestion(name, pages)}')
        path = urls.page(name)
    return path + "".join(rest)
