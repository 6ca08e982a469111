"""Scripts and styles, minified into one folder that is named after what it holds."""

import hashlib
import json
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import quote

from rcssmin import cssmin
from rjsmin import jsmin

from generator.errors import ClearShotError
from generator.render import urls

STYLE_SHEET = "styles/site.css"
CONFIG = "config.js"
STATIC_IMPORT = re.compile(rb'\b(?:from|import)\s*"(\.[^"]+)"')


@dataclass(frozen=True)
class Assets:
    files: Mapping[str, bytes]

    @cached_property
    def folder(self) -> str:
        digest = hashlib.sha256(repr(sorted(self.files.items())).encode())
        return f"{urls.ASSETS}{digest.hexdigest()[:12]}/"

    @property
    def addresses(self) -> list[str]:
        return [self.folder + quote(name) for name in self.files]

    @cached_property
    def imports(self) -> dict[str, list[str]]:
        """What each page's script needs before it can run, so the page can ask for it at once."""
        return {name: self._imports(name) for name in self.files if name.startswith("pages/")}

    def _imports(self, module: str) -> list[str]:
        found = [module]
        for name in found:
            for target in STATIC_IMPORT.findall(self.files[name]):
                path = posixpath.normpath(posixpath.join(posixpath.dirname(name), target.decode()))
                if path not in self.files:
                    raise ClearShotError(f"assets/{name} imports {path}, which does not exist")
                if path not in found:
                    found.append(path)
        return found[1:]


def pack_assets(sources: Mapping[str, str | bytes], theme: str, config: dict[str, Any]) -> Assets:
    """Style sheets join into one, after the theme. Scripts stay modules."""
    styles = [theme]
    files = {CONFIG: f"export default {json.dumps(config, separators=(',', ':'))}".encode()}
    for name, source in sources.items():
        if isinstance(source, bytes):
            files[name] = source
        elif name.endswith(".css"):
            styles.append(source)
        else:
            files[name] = jsmin(source).encode()
    files[STYLE_SHEET] = cssmin("\n".join(styles)).encode()
    return Assets(files)
