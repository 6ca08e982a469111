"""This very program as a wheel, and the requirements.txt that installs it.

No package index has it, and a runner can't reach the local copy, so each site carries its own.
"""

import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, PackageNotFoundError, distribution, version
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement

from generator.errors import ClearShotError
from generator.files import PACKAGE, SHIPPED, files_in

REQUIREMENTS = "requirements.txt"
WORKFLOW = ".github/workflows/nightly.yml"
SHIPPED_FOLDERS = ("content", "languages", "templates")


def wheel_name() -> str:
    """Its place in a site's folder."""
    return f"vendor/clearshot-{version('clearshot')}-py3-none-any.whl"


def own_wheel() -> bytes:
    with TemporaryDirectory() as folder:
        unpacked = Path(folder, "unpacked")
        for name, data in _wheel_contents().items():
            (unpacked / name).parent.mkdir(parents=True, exist_ok=True)
            (unpacked / name).write_bytes(data)
        # The wheel package's command line is its public interface. With one date on every file,
        # a release always packs to the same bytes.
        packing = subprocess.run(
            [sys.executable, "-m", "wheel", "pack", "unpacked"],
            cwd=folder,
            env=os.environ | {"SOURCE_DATE_EPOCH": "0"},
            capture_output=True,
            errors="replace",
        )
        if packing.returncode:
            raise ClearShotError(f"could not pack a wheel: {packing.stderr.splitlines()[-1]}")
        return next(Path(folder).glob("*.whl")).read_bytes()


def pins() -> list[str]:
    """The libraries at the versions that work here, so that no new release can stop a build."""
    found: dict[str, str] = {}
    waiting = list(needs(distribution("clearshot")))
    for requirement in waiting:
        try:
            library = distribution(requirement.name)
        except PackageNotFoundError:
            raise ClearShotError(f"{requirement.name} is missing. Reinstall Clear Shot.") from None
        found[library.name] = library.version
        waiting += [need for need in needs(library, requirement.extras) if need not in waiting]
    return [f"{name}=={found[name]}" for name in sorted(found, key=str.lower)]


def needs(package: Distribution, extras: Iterable[str] = ()) -> Iterator[Requirement]:
    """What it requires on this system."""
    for requirement in map(Requirement, package.requires or []):
        marker = requirement.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield requirement


def _wheel_contents() -> dict[str, bytes]:
    installed = distribution("clearshot")
    files = {
        f"generator/{name}": path.read_bytes()
        for name, path in files_in(PACKAGE).items()
        if "__pycache__" not in name
    }
    shipped = [f"{part}/{name}" for part in SHIPPED_FOLDERS for name in files_in(SHIPPED / part)]
    for name in (*shipped, WORKFLOW):
        files[f"generator/shipped/{name}"] = (SHIPPED / name).read_bytes()
    for name in ("METADATA", "WHEEL", "entry_points.txt"):
        text = installed.read_text(name) or ""
        files[f"clearshot-{installed.version}.dist-info/{name}"] = text.encode()
    return files
