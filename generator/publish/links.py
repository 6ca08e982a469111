"""Finding the links and anchors in a built site's files."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from xml.etree import ElementTree


@dataclass
class Links:
    targets: set[str] = field(default_factory=set)
    anchors: set[str] = field(default_factory=set)
    canonical: str | None = None


def html_links(text: str) -> Links:
    parser = _LinkParser()
    parser.feed(text)
    return parser.links


def xml_links(data: bytes) -> Links:
    """Those of a sitemap or a feed. Raises ElementTree.ParseError if it is not XML."""
    root = ElementTree.fromstring(data)
    places = [element.text for element in root.iterfind(".//{*}loc")]
    links = [element.get("href") for element in root.iterfind(".//{*}link")]
    return Links(set(filter(None, places + links)))


class _LinkParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.links = Links()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value for name, value in attrs if value}
        self.links.targets.update(values[n] for n in ("href", "src", "data-href") if n in values)
        if values.get("property") in ("og:image", "og:url"):
            self.links.targets.add(values.get("content", ""))
        if values.get("rel") == "canonical":
            self.links.canonical = values.get("href")
        if anchor := values.get("id") or (tag == "a" and values.get("name")):
            self.links.anchors.add(anchor)
