"""The output folder, changed so that it serves a whole site at every moment.

New files are first staged out of sight, so a fault or a full disk changes nothing. The
manifest then claims them, they are renamed into place, and last of all the leftovers go.
Wherever a build is killed, the manifest covers all that it wrote, and the next one carries on.
"""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from generator.errors import ClearShotError
from generator.publish.digests import digest
from generator.publish.manifest import (
    MANIFEST,
    STATE,
    UNSETTLED,
    Entry,
    Manifest,
    read_manifest,
    recover_manifest,
)

HARMLESS = {".gitignore", ".gitkeep", ".DS_Store", "lost+found"}
LONGEST_WAIT_MINUTES = 30


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.staging = root / STATE / "staging"
        manifest = read_manifest(root)
        # With its manifest lost, the folder is still ours, and so is what stands at our paths.
        self._manifest_lost = manifest is None
        self.manifest = manifest or recover_manifest(root)
        self._staged: dict[str, Path] = {}

    def is_current(self, path: str, key: str) -> bool:
        entry = self.manifest.files.get(path, UNSETTLED)
        return entry.key == key and entry.digest == self._digest(path)

    def stage(self, path: str, key: str, data: bytes) -> Entry:
        entry = Entry(key, digest(data), len(data))
        if self._digest(path) != entry.digest:
            ours = path in self.manifest.files or self._manifest_lost
            if not ours and os.path.lexists(self.root / path):
                raise ClearShotError(
                    f"{self.root / path} was not written by Clear Shot, which needs that name. "
                    "Move it away."
                )
            self._staged[path] = self.staging / str(len(self._staged))
            self._staged[path].write_bytes(data)
        return entry

    def publish(self, manifest: Manifest, order: Iterable[str]) -> tuple[int, int]:
        """Make the folder match the manifest. Returns how many files were written and removed."""
        old = self.manifest
        if self._staged:
            claimed = manifest.files | old.files | dict.fromkeys(self._staged, UNSETTLED)
            self.record(replace(manifest, files=claimed, assets=old.assets))
        # New files go first: nothing links to them until the others have been replaced.
        for path in sorted(filter(self._staged.__contains__, order), key=old.files.__contains__):
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            self._staged[path].replace(self.root / path)
        leftovers = [path for path in old.files if path not in manifest.files]
        removed = sum(self._remove(path, old.files[path]) for path in leftovers)
        if self._manifest_lost or manifest != self.manifest:
            self.record(manifest)
        return len(self._staged), removed

    def record(self, manifest: Manifest) -> None:
        draft = self.staging / "manifest"
        with draft.open("wb") as file:
            file.write(manifest.dump())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.root / MANIFEST)
        self.manifest, self._manifest_lost = manifest, False

    def _remove(self, path: str, entry: Entry) -> bool:
        found = self._digest(path)
        is_ours = found is not None and (entry == UNSETTLED or found == entry.digest)
        if is_ours:
            (self.root / path).unlink()
        with suppress(OSError):  # stops at the first folder that holds something else
            for parent in Path(path).parents[:-1]:
                with suppress(FileNotFoundError):
                    (self.root / parent).rmdir()
        return is_ours

    def _digest(self, path: str) -> str | None:
        try:
            with open(f"{self.root}/{path}", "rb", buffering=0) as file:  # noqa: PTH123 (a hot path)
                return digest(file.read())
        except (FileNotFoundError, IsADirectoryError):
            return None


@contextmanager
def open_folder(root: Path, report: Callable[[str], None]) -> Iterator[Folder]:
    """Lock the folder, after making sure that it is empty or our own."""
    is_new = _claim(root)
    with _locked(root, report):
        folder = Folder(root)
        shutil.rmtree(folder.staging, ignore_errors=True)
        folder.staging.mkdir()
        try:
            if is_new and not (root / MANIFEST).exists():
                folder.record(Manifest())
            yield folder
        finally:
            shutil.rmtree(folder.staging, ignore_errors=True)


def _claim(root: Path) -> bool:
    if root.exists() and not root.is_dir():
        raise ClearShotError(f"{root} is a file. Give --out a folder.")
    root.mkdir(parents=True, exist_ok=True)
    names = {path.name for path in root.iterdir()} - HARMLESS
    if names and not (root / STATE).is_dir():
        raise ClearShotError(
            f"{root} holds files that Clear Shot did not write, such as {min(names)}. "
            f"Give --out a new or empty folder, or if this is a copied site, copy {STATE}/ too."
        )
    (root / STATE).mkdir(exist_ok=True)
    return not names


@contextmanager
def _locked(root: Path, report: Callable[[str], None]) -> Iterator[None]:
    lock = FileLock(root / STATE / "lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        report(f"Waiting for another build of {root} to finish.")
        try:
            lock.acquire(timeout=LONGEST_WAIT_MINUTES * 60)
        except Timeout:
            raise ClearShotError(
                f"another build has held {root} for over {LONGEST_WAIT_MINUTES} minutes"
            ) from None
    try:
        yield
    finally:
        lock.release()
