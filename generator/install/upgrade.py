"""One upgrade. Everything is read and checked before anything is written."""

from dataclasses import dataclass
from datetime import date
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from packaging.version import Version

from generator.errors import ClearShotError
from generator.files import SHIPPED, read_text
from generator.install.overrides import same_lines, stale_overrides
from generator.install.requirements import renewed
from generator.install.same_boards import confirm_boards
from generator.install.vendored import open_vendored
from generator.install.vendoring import REQUIREMENTS, WORKFLOW, own_wheel, wheel_name
from generator.settings import Settings, load_settings

Workflow = Literal["unedited", "edited", "nothing new"]


@dataclass(frozen=True)
class Upgraded:
    old_version: str
    settings: Settings
    confirmed: list[date]
    written: list[str]
    workflow: Workflow
    overrides: list[str]


def upgrade_site(site: Path) -> Upgraded:
    with open_vendored(site) as old:
        old_version = old.package.version
        if Version(old_version) > Version(version("clearshot")):
            raise ClearShotError(
                f"{site} has Clear Shot {old_version}, and this is only {version('clearshot')}. "
                "Install the release that you want, then run its upgrade."
            )
        settings = load_settings(site / "content")
        confirmed = confirm_boards(site, settings, old)
        overrides = list(stale_overrides(site, settings, old.shipped))
        workflow = _workflow(site / WORKFLOW, old.shipped / WORKFLOW)
        # In this order, an upgrade that is cut short can be run again.
        files = {WORKFLOW: (SHIPPED / WORKFLOW).read_bytes()} if workflow == "unedited" else {}
        files[wheel_name()] = own_wheel()
        files[REQUIREMENTS] = renewed(read_text(site / REQUIREMENTS), old).encode()

    written = [name for name, data in files.items() if _replace(site / name, data)]
    if old.wheel != site / wheel_name():
        old.wheel.unlink()
    return Upgraded(old_version, settings, confirmed, written, workflow, overrides)


def _workflow(own: Path, old: Path) -> Workflow:
    new = SHIPPED / WORKFLOW
    if not own.is_file() or same_lines(old, new) or same_lines(own, new):
        return "nothing new"
    return "unedited" if same_lines(own, old) else "edited"


def _replace(path: Path, data: bytes) -> bool:
    """Whether it differed. A failure leaves the old file whole."""
    if path.is_file() and path.read_bytes() == data:
        return False
    draft = path.with_name(f".{path.name}.new")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return True
