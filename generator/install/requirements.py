"""A site's requirements.txt, brought up to date round whatever the operator has added."""

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from generator.install.vendored import WHEEL, Vendored, wheel_in
from generator.install.vendoring import needs, pins, wheel_name


def renewed(requirements: str, old: Vendored) -> str:
    fresh = pins()
    ours = {*map(_library, fresh), *(canonicalize_name(need.name) for need in needs(old.package))}
    lines = []
    for line in requirements.splitlines():
        if wheel_in(line):
            lines += [WHEEL.sub(wheel_name(), line), *fresh]
        elif _library(line) not in ours:
            lines.append(line)
    return "\n".join([*lines, ""])


def _library(line: str) -> str | None:
    """None for a comment, an option or a path."""
    try:
        return canonicalize_name(Requirement(line.partition("#")[0].strip()).name)
    except InvalidRequirement:
        return None
