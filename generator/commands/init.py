"""Start a site of your own: content, settings and a nightly workflow."""

import argparse
import shlex
from pathlib import Path

from generator.commands.options import command_line
from generator.days import utc_today
from generator.errors import ClearShotError, blaming
from generator.install.starter import starter_files
from generator.install.vendoring import WORKFLOW
from generator.languages import is_english, shipped_language
from generator.schedule import DAYS
from generator.settings import Settings, read_language


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument(
        "--language",
        default=Settings.language,
        metavar="CODE",
        help="the site's language, like es or pt-BR (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> None:
    folder = arguments.folder
    with blaming("--language"):
        language = read_language(arguments.language)
    files = {folder / name: data for name, data in starter_files(utc_today(), language).items()}
    reminder = ""
    if (folder / ".gitignore").exists():  # a new repository often comes with one
        ignored = " ".join(files.pop(folder / ".gitignore").decode().split())
        reminder = f"\nYour .gitignore is as it was. Add these lines to it: {ignored}"
    if not shipped_language(language) and not is_english(language):
        reminder += (
            f"\nClear Shot has no words in {language}, so the site is in English until you "
            f"translate strings.toml and the pages in {folder / 'content'}."
        )
    if taken := [path for path in files if path.exists()]:
        raise ClearShotError(f"{taken[0]} already exists, so nothing was written")
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    print(
        f"Started a site in {folder}, with a series of boards all its own.\n"
        f"  Name it:     edit {folder / 'content/site.toml'}\n"
        "               Until you set feedback_url there, players' feedback has nowhere to go.\n"
        f"  Plan it:     choose any day's board, title or picture in {folder / 'content' / DAYS}\n"
        f"  Play it:     cd {shlex.quote(str(folder))} && {command_line('serve', here=False)}\n"
        "  Publish it:  push it to GitHub, and set Settings > Pages > Source to GitHub Actions.\n"
        f"               {WORKFLOW} does the rest.{reminder}"
    )
