"""The files of a new site: content, settings, and all that its nightly build needs."""

import re
import secrets
from datetime import date

from generator.files import SHIPPED, read_text
from generator.publish.sources import MEASURES, SETTINGS
from generator.publish.vendoring import REQUIREMENTS, own_wheel, pins, shipped_files, wheel_name


def starter_files(today: date) -> dict[str, bytes]:
    files = {n: data for n, data in shipped_files().items() if not n.startswith("templates/")}
    del files[f"content/{MEASURES}"]  # the program's own stays right across upgrades
    settings = read_text(SHIPPED / "content" / SETTINGS)
    own = {"series": f'"{secrets.token_hex(6)}"', "first_day": today}
    for key, value in own.items():
        settings = re.sub(rf"(?m)^(# )?{key} = .*$", f"{key} = {value}", settings)
    requirements = ["# What the nightly build installs.", f"./{wheel_name()}", *pins(), ""]
    return files | {
        f"content/{SETTINGS}": settings.encode(),
        wheel_name(): own_wheel(),
        REQUIREMENTS: "\n".join(requirements).encode(),
        ".gitignore": b"/site/\n/.venv/\n/scores.db*\n/.clearshot-preview.db*\n",
    }
