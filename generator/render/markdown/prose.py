"""A Markdown page as HTML: its special blocks, tables, anchors and links."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatch
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.token import Token
from markupsafe import Markup

from generator.errors import ClearShotError, blaming
from generator.render import urls
from generator.render.markdown.anchors import Anchors, ids_in
from generator.render.markdown.dialect import dialect
from generator.render.markdown.document import Document, block_name
from generator.render.markdown.written_links import EXTERNAL, Addresses

CONTENTS = "[TOC]"
RAW_LINK = re.compile(r"""\s(href|src|poster)=["'](?![a-z][a-z0-9+.-]*:|[/#])""", re.IGNORECASE)


class Article(NamedTuple):
    anchor: str  # the id that the page's own heading gives it
    body: Markup


class Heading(NamedTuple):
    level: int
    id: str
    text: str


@dataclass(frozen=True)
class Prose:
    """What every page's Markdown is read against."""

    blocks: Mapping[str, Callable[[str], str]]
    addresses: Addresses
    reserved: Collection[str]  # ids
    image_origins: Collection[str]

    def article(self, document: Document) -> Article:
        markdown = dialect()
        tokens = markdown.parse(document.body)
        anchors = Anchors(self.reserved, _written_ids(tokens))
        found = [pair for pair in pairwise(tokens) if pair[0].type == "heading_open"]
        names = [str(tag.attrs.get("id") or anchors.new(_text(inline))) for tag, inline in found]
        own_anchor = anchors.id_for(anchors.new(document.heading))
        headings = [
            _anchored(*pair, name, anchors) for pair, name in zip(found, names, strict=True)
        ]
        with blaming(document.source):
            for token in _walk(tokens):
                if token.type == "fence" and block_name(token.info) in self.blocks:
                    self._draw_block(token)
                elif token.type in ("link_open", "image"):
                    self._relink(token, document, anchors)
                elif token.type.startswith("html") and document.folder:
                    token.content = RAW_LINK.sub(rf"\g<0>{_way_back(document)}", token.content)
        tokens = [part for token in _with_contents(tokens, headings) for part in _framed(token)]
        return Article(own_anchor, Markup(markdown.renderer.render(tokens, markdown.options, {})))

    def _draw_block(self, fence: Token) -> None:
        name, (first, end) = block_name(fence.info), fence.map or (0, 0)
        with blaming(f"{name} on line {first + 1}"):
            if fence.level:
                raise ClearShotError("it can't be indented. Start its lines at the left margin.")
            if len(fence.content.splitlines()) == end - first - 1:
                raise ClearShotError(f"it never ends. Close it with a line of {fence.markup}")
            fence.type, fence.content = "html_block", self.blocks[name](fence.content).lstrip()

    def _relink(self, token: Token, document: Document, anchors: Anchors) -> None:
        attribute = "src" if token.type == "image" else "href"
        link = str(token.attrs[attribute])
        if link and not EXTERNAL.match(link):
            if (target := self.addresses.resolve(link, document)) is None:
                del token.attrs[attribute]  # which leaves its words as plain text
                return
            link = urls.root_from(document.url) + target
        elif link.startswith("#") and unquote(link[1:]) in anchors.moved:
            link = f"#{anchors.moved[unquote(link[1:])]}"
        elif link and token.type == "image" and not self._may_load(link):
            raise ClearShotError(
                f'the image "{link}" would be blocked, as pages load nothing from other sites. '
                "Put the file in the content folder, or add its site to allow_origins."
            )
        token.attrs[attribute] = link

    def _may_load(self, image: str) -> bool:
        origin = "/".join(image.lower().split("/")[:3])
        return any(fnmatch(origin, allowed) for allowed in self.image_origins)


def _way_back(borrowed: Document) -> str:
    """To the first language's page, which is where the links in its raw HTML start from."""
    return urls.root_from(borrowed.url) + borrowed.url.removeprefix(borrowed.folder)


def _walk(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from token.children or []


def _written_ids(tokens: list[Token]) -> Iterator[str]:
    for token in _walk(tokens):
        if token.type.startswith("html"):
            yield from ids_in(token.content)
        elif "id" in token.attrs:
            yield str(token.attrs["id"])


def _text(inline: Token) -> str:
    return "".join(t.content for t in inline.children or [] if t.type in ("text", "code_inline"))


def _anchored(tag: Token, inline: Token, anchor: str, anchors: Anchors) -> Heading:
    tag.attrs["id"] = name = anchors.id_for(anchor)
    if name != anchor:
        inline.children = [
            _html(Markup('<a name="{}"></a>').format(anchor)),
            *(inline.children or []),
        ]
    return Heading(int(tag.tag[1]), name, _text(inline))


def _with_contents(tokens: list[Token], headings: list[Heading]) -> list[Token]:
    """A paragraph of just [TOC] becomes a list of the page's headings."""
    for place, (block, inline) in enumerate(pairwise(tokens)):
        if block.type == "paragraph_open" and inline.content == CONTENTS:
            contents = _html(Markup('<div class="toc">{}</div>\n').format(_outline(headings)))
            return [*tokens[:place], contents, *tokens[place + 3 :]]
    return tokens


def _outline(headings: list[Heading]) -> Markup:
    sections: list[tuple[Heading, list[Heading]]] = []
    for heading in headings:
        if sections and heading.level > sections[-1][0].level:
            sections[-1][1].append(heading)
        else:
            sections.append((heading, []))
    item = Markup('<li><a href="#{0.id}">{0.text}</a>{1}</li>')
    items = Markup().join(item.format(heading, _outline(below)) for heading, below in sections)
    return Markup("<ul>{}</ul>").format(items) if items else items


def _framed(token: Token) -> list[Token]:
    """A wide table scrolls by itself, and keys can scroll it."""
    if token.type == "table_open":
        return [_html('<div class="scroller" tabindex="0" role="group">\n'), token]
    if token.type == "table_close":
        return [token, _html("</div>\n")]
    if token.tag in ("th", "td") and "style" in token.attrs:  # the policy forbids style attributes
        token.attrs["align"] = str(token.attrs.pop("style")).removeprefix("text-align:")
    return [token]


def _html(markup: str) -> Token:
    return Token("html_inline", "", 0, content=str(markup))
