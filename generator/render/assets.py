"""Scripts and styles, in one folder that is named after what it holds."""

import hashlib
import json
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote

from rcssmin import cssmin
from rjsmin import jsmin

from generator.errors import ClearShotError
from generator.render import urls

STYLES = "styles/"
STYLE_SHEET = f"{STYLES}site.css"
# A game's page starts with only what it needs before play, and adds the rest once play begins.
GAME_SHEET = f"{STYLES}game.css"
BEFORE_PLAY = re.compile(rf"{STYLES}(theme|brand|base|board|chrome|game-)")
MAKER = ("maker/", "pages/maker.js")
STATIC_IMPORT = re.compile(rb"""\b(?:from|import)\s*["'](\.[^"']+)["']""")


class Source(NamedTuple):
    """A script or a style sheet. The minifiers don't know all the language, and so are trusted
    only with the shipped ones: an operator's own is published as it was written."""

    text: str
    is_own: bool
    is_added: bool = False  # no shipped file has its name


@dataclass(frozen=True)
class Assets:
    files: Mapping[str, bytes]

    @cached_property
    def folder(self) -> str:
        digest = hashlib.sha256(repr(sorted(self.files.items())).encode())
        return f"{urls.ASSETS}{digest.hexdigest()[:12]}/"

    @property
    def addresses(self) -> list[str]:
        """Those to keep for offline play."""
        return [self.folder + quote(name) for name in self.files if not name.startswith(MAKER)]

    @cached_property
    def imports(self) -> dict[str, list[str]]:
        """What each page's script needs before it can run, so the page can ask for it at once."""
        return {name: self._imports(name) for name in self.files if name.startswith("pages/")}

    @cached_property
    def _targets(self) -> dict[str, list[bytes]]:
        scripts = {name: data for name, data in self.files.items() if name.endswith(".js")}
        # Minified, so that an import in a comment is not taken for a real one.
        return {name: STATIC_IMPORT.findall(jsmin(data)) for name, data in scripts.items()}

    def _imports(self, module: str) -> list[str]:
        found = [module]
        for name in found:
            for target in self._targets.get(name, []):
                path = posixpath.normpath(posixpath.join(posixpath.dirname(name), target.decode()))
                if path not in self.files:
                    raise ClearShotError(f"assets/{name} imports {path}, which does not exist")
                if path not in found:
                    found.append(path)
        return found[1:]


def pack_assets(sources: Mapping[str, Source | bytes]) -> Assets:
    """The sheets in styles/ are joined, with any that the operator added. Others stay apart."""
    styles, first_styles, files = [], [], {}
    for name, source in sources.items():
        if isinstance(source, bytes):
            files[name] = source
            continue
        is_sheet = name.endswith(".css")
        text = source.text if source.is_own else (cssmin if is_sheet else jsmin)(source.text)
        if is_sheet and (name.startswith(STYLES) or source.is_added):
            styles.append(text)
            if source.is_added or BEFORE_PLAY.match(name):
                first_styles.append(text)
        else:
            files[name] = text.encode()
    sheets = {STYLE_SHEET: styles, GAME_SHEET: first_styles}
    return Assets(files | {name: "\n".join(parts).encode() for name, parts in sheets.items()})


def data_module(value: object) -> bytes:
    return f"export default {json.dumps(value, ensure_ascii=False, separators=(',', ':'))}".encode()
