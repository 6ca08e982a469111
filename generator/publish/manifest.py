"""The record of what a build wrote, kept in the output folder."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path, PurePath
from typing import NamedTuple

from generator.errors import ClearShotError
from generator.puzzle.board import fingerprint
from generator.puzzle.boardfile import load_board
from generator.render import urls

MANIFEST_FORMAT = 1
STATE = ".clearshot"
MANIFEST = f"{STATE}/manifest.json"


class Entry(NamedTuple):
    key: str  # of the inputs
    digest: str  # of the bytes
    size: int


UNSETTLED = Entry("", "", 0)  # ours, whatever it holds: a build was about to write it


@dataclass(frozen=True)
class Manifest:
    series: str | None = None
    boards: dict[date, str] = field(default_factory=dict)  # fingerprints of the published days
    files: dict[str, Entry] = field(default_factory=dict)
    assets: tuple[str, ...] = ()  # the current assets folder, then the one before

    def dump(self) -> bytes:
        fields = {
            "format": MANIFEST_FORMAT,
            "series": self.series,
            "assets": self.assets,
            "boards": {day.isoformat(): value for day, value in self.boards.items()},
            "files": self.files,
        }
        return json.dumps(fields, sort_keys=True, separators=(",", ":")).encode() + b"\n"


def read_manifest(folder: Path) -> Manifest | None:
    """None if it is missing or damaged."""
    try:
        fields = json.loads((folder / MANIFEST).read_bytes())
        if fields["format"] > MANIFEST_FORMAT:
            raise ClearShotError(f"{folder} was built by a newer release of Clear Shot. Upgrade.")
        manifest = Manifest(
            fields["series"],
            {date.fromisoformat(day): value for day, value in fields["boards"].items()},
            {path: Entry(*entry) for path, entry in fields["files"].items()},
            tuple(map(str, fields["assets"])),
        )
    except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
        return None
    return None if any(map(_leaves_the_folder, manifest.files)) else manifest


def recover_manifest(folder: Path) -> Manifest:
    """The published days, read back from their board files."""
    boards = {}
    for path in (folder / urls.BOARDS).glob("*.json"):
        with suppress(ValueError, ClearShotError):
            boards[date.fromisoformat(path.stem)] = fingerprint(load_board(path.read_bytes()).board)
    return Manifest(boards=boards)


def _leaves_the_folder(path: str) -> bool:
    return (".." in path and ".." in PurePath(path).parts) or path[:1] in "/\\" or path[1:2] == ":"
