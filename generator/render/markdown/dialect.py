"""The Markdown of the site's pages: CommonMark with GitHub's tables, and a few additions."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

ATTRIBUTE = r"""([#.])([^\s{}]+)|([\w-]+)=(?:"([^"]*)"|'([^']*)'|([^\s{}"']+))"""
ATTRIBUTES = re.compile(rf"\{{:?\s*(?:(?:{ATTRIBUTE})(?:\s+|(?=\}})))+\}}")
LAST_ATTRIBUTES = re.compile(rf"(?:^|\s+)({ATTRIBUTES.pattern})$")
CODE_OR_SPACED_LINK = re.compile(r"""(`+).+?\1|\]\(([^\s()<>"]+(?: +[^\s()<>"']+)+)(?=\)| ["'])""")
PUNCTUATION = {"---": "—", "--": "–", "...": "…"}


def dialect() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"typographer": True, "xhtmlOut": False})
    markdown.enable(["table", "strikethrough", "smartquotes"])
    markdown.core.ruler.before("inline", "spaced_links", _spaced_links)
    markdown.core.ruler.before("smartquotes", "attributes", _attributes)
    markdown.core.ruler.before("smartquotes", "punctuation", _punctuation)
    return markdown


def _spaced_links(state: StateCore) -> None:
    """File names have spaces in them, so [Us](About Us.md) is a link."""
    for token in state.tokens:
        if token.type == "inline":
            token.content = CODE_OR_SPACED_LINK.sub(
                lambda found: f"](<{found[2]}>" if found[2] else found[0], token.content
            )


def _attributes(state: StateCore) -> None:
    """{ #id .class name=value } follows a link or an image, or ends a heading or a paragraph."""
    for block, inline in pairwise(state.tokens):
        if not (children := inline.children):
            continue
        opened: list[Token] = []
        for token, following in pairwise(children):
            if token.nesting > 0:
                opened.append(token)
            elif token.nesting < 0 or token.type in ("image", "code_inline"):
                element = opened.pop() if token.nesting else token
                if following.type == "text" and (found := ATTRIBUTES.match(following.content)):
                    following.content = following.content[found.end() :]
                    _set(element, found[0])
        *others, last = children
        found = LAST_ATTRIBUTES.search(last.content) if last.type == "text" else None
        has_own_line = others and others[-1].type == "softbreak"
        if found and (block.tag != "p" or (has_own_line and found.start() == 0)):
            last.content = last.content[: found.start()]
            _set(block, found[1])


def _set(element: Token, attributes: str) -> None:
    for sign, word, name, *value in re.findall(ATTRIBUTE, attributes):
        if sign == ".":
            element.attrJoin("class", word)
        else:
            element.attrSet(name or "id", word or "".join(value))


def _punctuation(state: StateCore) -> None:
    for inline in state.tokens:
        children = inline.children or []
        addresses = [text for link, text in pairwise(children) if link.markup == "autolink"]
        for token in children:
            if token.type == "text" and token not in addresses:
                for typed, printed in PUNCTUATION.items():
                    token.content = token.content.replace(typed, printed)
