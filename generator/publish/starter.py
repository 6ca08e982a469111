"""The files of a new site: content, settings, and all that its nightly build needs."""

import re
import secrets
from base64 import urlsafe_b64encode
from contextlib import suppress
from datetime import date
from hashlib import sha256
from importlib.metadata import PackageNotFoundError, distribution, version
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from generator.files import PACKAGE, SHIPPED, files_in, read_text
from generator.publish.sources import MEASURES, SETTINGS

WORKFLOW = ".github/workflows/nightly.yml"


def starter_files(today: date) -> dict[str, bytes]:
    files = {name: data for name, data in _shipped().items() if not name.startswith("templates/")}
    del files[f"content/{MEASURES}"]  # the program's own stays right across upgrades
    settings = read_text(SHIPPED / "content" / SETTINGS)
    for key, value in {"series": f'"{secrets.token_hex(6)}"', "first_day": today}.items():
        settings = re.sub(rf"(?m)^{key} = .*$", f"{key} = {value}", settings)
    wheel = f"vendor/clearshot-{version('clearshot')}-py3-none-any.whl"
    return files | {
        f"content/{SETTINGS}": settings.encode(),
        wheel: _own_wheel(),
        "requirements.txt": f"# What the nightly build installs.\n./{wheel}\n{_pins()}".encode(),
        ".gitignore": b"/site/\n/.venv/\n/scores.db*\n/.clearshot-preview.db*\n",
    }


def _shipped() -> dict[str, bytes]:
    files = {WORKFLOW: (SHIPPED / WORKFLOW).read_bytes()}
    for folder in ("content", "templates"):
        files |= {f"{folder}/{n}": p.read_bytes() for n, p in files_in(SHIPPED / folder).items()}
    return files


def _pins() -> str:
    """The libraries at the versions that work here, so that no new release can stop a build."""
    found = {"clearshot": distribution("clearshot")}
    waiting = list(found.values())
    for package in waiting:
        for line in package.requires or []:
            with suppress(PackageNotFoundError):  # one for another system
                needed = distribution(re.split(r"[^\w.-]", line)[0])
                if "extra" not in line and found.setdefault(needed.name, needed) is needed:
                    waiting.append(needed)
    return "".join(sorted(f"{package.name}=={package.version}\n" for package in waiting[1:]))


def _own_wheel() -> bytes:
    """This very program. No package index has it, and a runner can't reach the local copy."""
    installed = distribution("clearshot")
    info = f"clearshot-{installed.version}.dist-info"
    files = {
        f"generator/{name}": path.read_bytes()
        for name, path in files_in(PACKAGE).items()
        if "__pycache__" not in name
    }
    files |= {f"generator/shipped/{name}": data for name, data in _shipped().items()}
    for name in ("METADATA", "WHEEL", "entry_points.txt"):
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    record = [
        f"{name},sha256={urlsafe_b64encode(sha256(data).digest()).decode().rstrip('=')},{len(data)}"
        for name, data in files.items()
    ]
    files[f"{info}/RECORD"] = "\n".join([*record, f"{info}/RECORD,,\n"]).encode()
    with ZipFile(wheel := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return wheel.getvalue()
