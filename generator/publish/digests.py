"""Short hashes: of a file's bytes, of the inputs that made it, and of this program."""

import hashlib
from functools import cache
from importlib.metadata import version

from generator.files import PACKAGE

LIBRARIES = ("babel", "jinja2", "markdown", "pillow", "rcssmin", "rjsmin")  # they shape the output


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def key(*inputs: object) -> str:
    """Inputs must be values whose repr() says all there is to them, in a fixed order."""
    return digest(repr(inputs).encode())


@cache
def program() -> str:
    code = sorted(digest(path.read_bytes()) for path in PACKAGE.rglob("*.py"))
    return key(code, [version(library) for library in LIBRARIES])
