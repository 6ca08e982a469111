"""The check that an upgrade changes no board that anyone may have played."""

import json
from contextlib import suppress
from datetime import date
from pathlib import Path

from tqdm import tqdm

from generator.days import days_from, latest_begun
from generator.errors import ClearShotError
from generator.install.vendored import Vendored
from generator.puzzle.board import fingerprint
from generator.render import urls
from generator.schedule import load_schedule
from generator.settings import Settings


def confirm_boards(site: Path, settings: Settings, old: Vendored) -> list[date]:
    """The days that have begun, once each is seen to keep its board.

    The built site is often on a runner and not here, so the old release is asked as well.
    """
    content, newest = site / "content", latest_begun()
    schedule = load_schedule(content, settings)
    published = old.fingerprints(content, settings.series, days_from(settings.first_day, newest))
    published |= _built(site / "site")
    days = sorted(day for day in published if day <= newest)
    for day in tqdm(days, unit="board", disable=None, leave=False):
        if fingerprint(schedule.puzzle(day).board) != published[day]:
            raise ClearShotError(
                f"the board of {day}, which has begun, would change, so nothing was written. Put "
                "series back as it was, and let generator_2_from and days.toml choose later days."
            )
    return days


def _built(out: Path) -> dict[date, str]:
    boards = {}
    for path in (out / urls.BOARDS).glob("*.json"):
        with suppress(ValueError, KeyError, TypeError):  # a damaged file proves nothing
            boards[date.fromisoformat(path.stem)] = json.loads(path.read_bytes())["fingerprint"]
    return boards
