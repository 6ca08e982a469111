"""The lines between two rows of dashes that may open a Markdown page."""

import re

import yaml

from generator.errors import ClearShotError, suggestion

FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
UNCLOSED = re.compile(r"\s*---[ \t]*\n\s*\w+:")
FIELDS = ("title", "description")


def front_matter(page: str) -> tuple[dict[str, str], int]:
    """Its fields, and where the rest of the page starts."""
    if found := FRONT_MATTER.match(page):
        return _fields(found[1]), found.end()
    if UNCLOSED.match(page):
        raise ClearShotError("the front matter never ends. Close it with a line of ---")
    return {}, 0


def _fields(text: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for key, value in _pairs(text):
        if (name := key.value.lower()) not in FIELDS:
            raise ClearShotError(f'"{key.value}" is not front matter. {suggestion(name, FIELDS)}')
        if name in fields:
            raise ClearShotError(f'"{name}" is set twice. Remove one.')
        fields[name] = _whole_characters(name, _as_typed(text, key, value)).strip()
    return fields


def _pairs(text: str) -> list[tuple[yaml.ScalarNode, yaml.ScalarNode]]:
    try:
        table = yaml.compose(text, yaml.BaseLoader)
    except yaml.YAMLError:
        pass
    else:
        if table is None:
            return []
        if isinstance(table, yaml.MappingNode) and all(
            isinstance(node, yaml.ScalarNode) for pair in table.value for node in pair
        ):
            return list(table.value)
    raise ClearShotError(
        'the front matter should be lines like title: "My page". '
        "Put quotes round text that has a colon in it, or starts with a sign."
    )


def _as_typed(text: str, key: yaml.ScalarNode, value: yaml.ScalarNode) -> str:
    """Outside quotes, YAML would drop "#1" as a comment and "!new" as a tag."""
    end = text.find("\n", max(key.end_mark.index, value.end_mark.index))
    typed = text[key.end_mark.index : end].lstrip().removeprefix(":").strip()
    is_quoted = typed.startswith(('"', "'", "|", ">")) or text.lstrip().startswith("{")
    return str(value.value) if is_quoted else re.sub(r"\s*\n\s*", " ", typed)


def _whole_characters(name: str, text: str) -> str:
    """JSON writes an emoji as two escapes, which YAML leaves as halves."""
    try:
        return text.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError:
        raise ClearShotError(
            f"{name} has half a character in a \\u escape. Type it as it is."
        ) from None
