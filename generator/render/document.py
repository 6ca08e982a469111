"""A page written in Markdown: its front matter, its links and its special blocks."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element

import yaml
from markdown import Markdown
from markdown.extensions.toc import slugify_unicode
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markupsafe import Markup

from generator.errors import ClearShotError, blaming, suggestion
from generator.render import urls
from generator.render.addresses import EXTERNAL, Addresses, page_name

FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
UNCLOSED = re.compile(r"\s*---[ \t]*\n\s*\w+:")
HEADING = re.compile(r"\s*#[ \t]+(.+?)[ \t#]*$", re.MULTILINE)
FENCE = re.compile(
    r"^(?P<indent> *)(?P<fence>`{3,}|~{3,})[ \t]*(?P<name>\w*)[^\n]*\n"
    r"(?P<text>.*?)(?P<end>^(?P=indent)(?P=fence)[ \t]*$|\Z)",
    re.DOTALL | re.MULTILINE,
)
FIELDS = ("title", "description")


@dataclass(frozen=True)
class Document:
    source: str  # the file, as messages name it
    file: str  # the file, from the content folder
    title: str
    description: str
    body: str  # blank lines stand in for the front matter, so line numbers hold

    @property
    def url(self) -> str:
        return urls.page(page_name(self.file))

    def has_block(self, name: str) -> bool:
        return any(found["name"].lower() == name for found in FENCE.finditer(self.body))


def parse_document(source: str, file: str, text: str) -> Document:
    fields: dict[str, str] = {}
    start = 0
    if front := FRONT_MATTER.match(text):
        with blaming(source):
            fields, start = _fields(front[1]), front.end()
    elif UNCLOSED.match(text):
        raise ClearShotError(f"{source}: the front matter never ends. Close it with a line of ---")
    if heading := HEADING.match(text, start):
        fields, start = {"title": heading[1]} | fields, heading.end()
    title = fields.get("title") or page_name(file).rpartition("/")[2].replace("-", " ").capitalize()
    body = "\n" * text.count("\n", 0, start) + text[start:]
    return Document(source, file, title, fields.get("description", ""), body)


def document_html(
    document: Document,
    blocks: Mapping[str, Callable[[str], str]],
    addresses: Addresses,
) -> Markup:
    options: dict[str, dict[str, Any]] = {
        "tables": {"use_align_attribute": True},  # the policy forbids style attributes
        "toc": {"slugify": slugify_unicode},
    }
    extensions = ["fenced_code", "smarty", "attr_list", *options]
    markdown = Markdown(extensions=extensions, extension_configs=options)
    markdown.preprocessors.register(_SpecialBlocks(markdown, blocks), "blocks", 28)
    markdown.treeprocessors.register(_RelativeLinks(document, addresses), "links", -1)
    with blaming(document.source):
        return Markup(markdown.convert(document.body))


def _fields(text: str) -> dict[str, str]:
    try:
        table = yaml.load(text, yaml.BaseLoader) or {}
    except yaml.YAMLError:
        table = None
    if not isinstance(table, dict) or not all(isinstance(v, str) for v in table.values()):
        raise ClearShotError(
            'the front matter should be lines like title: "My page". '
            "Put quotes round text that has a colon in it."
        )
    for key in table:
        if key.lower() not in FIELDS:
            raise ClearShotError(f'"{key}" is not front matter. {suggestion(key, FIELDS)}')
    return {key.lower(): value.strip() for key, value in table.items()}


class _SpecialBlocks(Preprocessor):
    def __init__(self, markdown: Markdown, blocks: Mapping[str, Callable[[str], str]]) -> None:
        super().__init__(markdown)
        self.blocks = blocks

    def run(self, lines: list[str]) -> list[str]:
        return FENCE.sub(self._replace, "\n".join(lines)).split("\n")

    def _replace(self, found: re.Match[str]) -> str:
        if (name := found["name"].lower()) not in self.blocks:
            return found[0]
        line = found.string.count("\n", 0, found.start()) + 1
        with blaming(f"{name} on line {line}"):
            if found["indent"]:
                raise ClearShotError("it can't be indented. Start its lines at the left margin.")
            if not found["end"]:
                raise ClearShotError(f"it never ends. Close it with a line of {found['fence']}")
            return f"\n{self.md.htmlStash.store(self.blocks[name](found['text']).strip())}\n"


class _RelativeLinks(Treeprocessor):
    def __init__(self, document: Document, addresses: Addresses) -> None:
        super().__init__()
        self.document, self.addresses = document, addresses

    def run(self, root: Element) -> None:
        for tag, attribute in (("a", "href"), ("img", "src")):
            for element in root.iter(tag):
                # Markdown hides e-mail addresses behind placeholders, which begin with STX.
                if (link := element.get(attribute, "")) and link[0] != "\2":
                    element.set(attribute, self._relative(link, is_image=tag == "img"))

    def _relative(self, link: str, *, is_image: bool) -> str:
        if EXTERNAL.match(link):
            if is_image:
                raise ClearShotError(
                    f'the image "{link}" would be blocked, as pages load nothing from other '
                    "sites. Put the file in the content folder."
                )
            return link
        return urls.root_from(self.document.url) + self.addresses.resolve(link, self.document.file)
