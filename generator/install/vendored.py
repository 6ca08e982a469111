"""The release that a site carries now: the wheel that its requirements.txt names, unpacked."""

import json
import os
import re
import subprocess
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from importlib.metadata import Distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from generator.errors import ClearShotError
from generator.files import read_text
from generator.install.vendoring import REQUIREMENTS

WHEEL = re.compile(r"vendor/clearshot-[\w.+!-]+\.whl")
# `clearshot board`, without the other commands, whose libraries may no longer be installed.
BOARD_COMMAND = """
import argparse, sys
from generator.commands import board
from generator.errors import ClearShotError
board.add_arguments(parser := argparse.ArgumentParser())
try:
    board.run(parser.parse_args())
except ClearShotError as error:
    sys.exit(str(error))
"""


@dataclass(frozen=True)
class Vendored:
    wheel: Path
    unpacked: Path
    package: Distribution

    @property
    def shipped(self) -> Path:
        return self.unpacked / "generator" / "shipped"

    def fingerprints(self, content: Path, series: str, days: Sequence[date]) -> dict[date, str]:
        """The boards of these consecutive days, as that release's own code makes them."""
        if not days:
            return {}
        if not (self.unpacked / "generator" / "schedule").is_dir():
            # 1.0.0 goes by the series alone, and would refuse any setting that has come since.
            content = self.unpacked
            setting = f"series = {json.dumps(series, ensure_ascii=False)}"
            (content / "site.toml").write_text(setting, encoding="utf-8")
        flags = [f"--content={content.resolve()}", f"--date={days[0]}", f"--count={len(days)}"]
        done = subprocess.run(
            [sys.executable, "-c", BOARD_COMMAND, *flags],
            cwd=self.unpacked,
            env=os.environ | {"PYTHONPATH": str(self.unpacked)},
            capture_output=True,
            errors="replace",
        )
        if done.returncode:
            why = done.stderr.strip().rpartition("\n")[2]
            raise ClearShotError(f"{self.wheel} could not make its boards to compare: {why}")
        boards = map(json.loads, done.stdout.splitlines())
        return {day: board["fingerprint"] for day, board in zip(days, boards, strict=True)}


@contextmanager
def open_vendored(site: Path) -> Iterator[Vendored]:
    wheel = site / _wheel_named_in(site / REQUIREMENTS)
    with TemporaryDirectory() as folder:
        try:
            with ZipFile(wheel) as archive:
                archive.extractall(folder)
            [info] = Path(folder).glob("clearshot-*.dist-info")
        except (FileNotFoundError, BadZipFile, zlib.error, ValueError):
            raise ClearShotError(
                f"{wheel} is missing or damaged. Restore it from the site's repository."
            ) from None
        yield Vendored(wheel, Path(folder), Distribution.at(info))


def wheel_in(line: str) -> str | None:
    """The wheel that this line of a requirements.txt installs, if it is ours."""
    found = WHEEL.search(line.partition("#")[0])
    return found[0] if found else None


def _wheel_named_in(requirements: Path) -> str:
    lines = read_text(requirements).splitlines() if requirements.is_file() else []
    if wheel := next(filter(None, map(wheel_in, lines)), None):
        return wheel
    raise ClearShotError(
        f"{requirements.parent.resolve()} is not a site that clearshot init made: "
        f"it has no {REQUIREMENTS} that names a wheel in vendor/"
    )
