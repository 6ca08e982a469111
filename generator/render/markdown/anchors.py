"""The one place that gives out ids to a page's headings."""

import re
from collections.abc import Collection, Iterable

ID = re.compile(r"""\b(?:id\s*[=:]\s*|getElementById\()["'`]([^\s"'`{}]+)["'`]""")
SELECTOR = re.compile(r"#(-?[^\W\d][\w-]*)")
STRING = re.compile(r"""["'`].*["'`]""")  # leaves out a script's #private names, mostly
ASIDE = "section-"


def ids_in(markup: str) -> set[str]:
    return set(ID.findall(markup))


def ids_used(templates: Iterable[str], styles: Iterable[str], scripts: Iterable[str]) -> set[str]:
    """Every id that the site gives out, styles or looks for. One too many does no harm."""
    code = "\n".join(scripts)
    selectors = SELECTOR.findall("\n".join([*styles, *STRING.findall(code)]))
    return {*selectors, *ids_in("\n".join([*templates, code]))}


def slug(text: str) -> str:
    return re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", text).strip().lower())


class Anchors:
    """A heading's anchor is what links call it. That is its id too, unless the site uses it."""

    def __init__(self, reserved: Collection[str], taken: Iterable[str]) -> None:
        self._reserved, self._taken = reserved, set(taken)
        self.moved: dict[str, str] = {}  # anchor to id

    def new(self, text: str) -> str:
        anchor = stem = slug(text)
        count = 0
        while not anchor or anchor in self._taken:
            count += 1
            anchor = f"{stem}_{count}"
        self._taken.add(anchor)
        return anchor

    def id_for(self, anchor: str) -> str:
        name = anchor
        while name in self._reserved or (name != anchor and name in self._taken):
            name = self.moved[anchor] = ASIDE + name
        return name
