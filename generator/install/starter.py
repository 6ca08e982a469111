"""The files of a new site: content, settings, and all that its nightly build needs."""

import re
import secrets
from collections.abc import Iterator
from datetime import date

from generator.files import SHIPPED, files_in, read_text
from generator.install.vendoring import REQUIREMENTS, WORKFLOW, own_wheel, pins, wheel_name
from generator.languages import shipped_language
from generator.publish.inputs.sources import SETTINGS, STRINGS
from generator.schedule import DAYS, PICTURES

CONTENT = SHIPPED / "content"
ABOUT_STRINGS = """\
# To reword something, remove the # in front of its line and edit it. All the rest comes from the
# release, so an upgrade brings its new words. {braces} are filled in.
"""


def starter_files(today: date, language: str) -> dict[str, bytes]:
    """A shipped language gets the pages that are translated, and no others."""
    words = files_in(shipped_language(language) or CONTENT)
    content = {name: path.read_bytes() for name, path in words.items() if name.endswith(".md")}
    content |= {name: (CONTENT / name).read_bytes() for name in (DAYS, PICTURES)}
    content[SETTINGS] = _settings(today, language).encode()
    content[STRINGS] = _lines(ABOUT_STRINGS, *_commented_out(read_text(words[STRINGS])))
    return {f"content/{name}": data for name, data in content.items()} | {
        WORKFLOW: (SHIPPED / WORKFLOW).read_bytes(),
        wheel_name(): own_wheel(),
        REQUIREMENTS: _lines("# What the nightly build installs.", f"./{wheel_name()}", *pins()),
        ".gitignore": _lines("/site/", "/.venv/", "/scores.db*", "/.clearshot-preview.db*"),
    }


def _settings(today: date, language: str) -> str:
    text = read_text(CONTENT / SETTINGS)
    own = {
        "series": f'"{secrets.token_hex(6)}"',
        "language": f'"{language}"',
        "first_day": today,
        "generator_2_from": today,
    }
    for key, value in own.items():
        text = re.sub(rf"(?m)^(# )?{key} = .*$", f"{key} = {value}", text)
    return text


def _commented_out(strings: str) -> Iterator[str]:
    """Each line names its section, so that it works alone once its # is gone."""
    section = None
    for line in strings.splitlines():
        if heading := re.match(r"\[([\w.]+)\]", line):
            section = heading[1]
        elif section and not line.startswith("#"):
            yield f"# {section}.{line}" if line else ""


def _lines(*lines: str) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()
