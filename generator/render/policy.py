"""How a Content-Security-Policy allows inline scripts and styles: each by its hash."""

import hashlib
from base64 import b64encode
from functools import lru_cache
from html.parser import HTMLParser

from markupsafe import Markup


def policy_hash(text: str) -> Markup:
    return Markup(f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'")


@lru_cache(maxsize=8)
def inline_hashes(markup: str) -> dict[str, Markup]:
    """What "script" and "style" sources must add, for an operator's markup to work as pasted."""
    parser = _InlineParser()
    parser.feed(str(markup))
    return {kind: Markup(" ").join(sorted(found)) for kind, found in parser.sources.items()}


class _InlineParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.sources: dict[str, set[Markup]] = {"script": set(), "style": set()}
        self._text = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._text = ""
        for name, value in attrs:
            if value and (name == "style" or name.startswith("on")):
                kind = "style" if name == "style" else "script"
                self.sources[kind] |= {Markup("'unsafe-hashes'"), policy_hash(value)}

    def handle_data(self, data: str) -> None:
        self._text += data

    def handle_endtag(self, tag: str) -> None:
        if tag in self.sources and self._text:
            self.sources[tag].add(policy_hash(self._text))
