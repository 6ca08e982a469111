"""Reading the files that people edit, and finding those that ship with the program."""

import tomllib
from pathlib import Path
from typing import Any

from generator.errors import ClearShotError

PACKAGE = Path(__file__).parent
# A wheel carries content/ and templates/ inside the package; a checkout has them beside it.
SHIPPED = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent

MAX_FILE_BYTES = 25 * 2**20  # the most that Cloudflare Pages takes
LITTER = {"thumbs.db", "desktop.ini"}


def read_bytes(path: Path) -> bytes:
    _check_size(path)
    return path.read_bytes()


def read_text(path: Path) -> str:
    _check_size(path)
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ClearShotError(f"{path}: this is not UTF-8 text. Save it as UTF-8.") from None


def read_toml(path: Path) -> dict[str, Any]:
    """The file's values with their keys in lower case, or none if there is no such file."""
    try:
        return _lower_keys(path, tomllib.loads(read_text(path))) if path.exists() else {}
    except tomllib.TOMLDecodeError as error:
        raise ClearShotError(
            f'{path}: {error}. Write each line once, as key = "text", in straight quotes.'
        ) from None


def files_in(folder: Path) -> dict[str, Path]:
    """Every file below the folder by its relative name, without hidden files and backups."""
    named = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path
        for name, path in sorted(named.items())
        if path.is_file()
        and "/." not in f"/{name}"
        and not name.endswith(("~", ".bak"))
        and path.name.lower() not in LITTER
    }


def _check_size(path: Path) -> None:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise ClearShotError(f"{path}: larger than the limit of {MAX_FILE_BYTES >> 20} MiB")


def _lower_keys(path: Path, table: dict[str, Any]) -> dict[str, Any]:
    lowered = {}
    for key, value in table.items():
        if key.lower() in lowered:
            raise ClearShotError(f'{path}: "{key.lower()}" is set twice. Remove one.')
        lowered[key.lower()] = _lower_keys(path, value) if isinstance(value, dict) else value
    return lowered
