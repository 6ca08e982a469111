"""One build, from the sources to the published folder."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from tqdm import tqdm

from generator.errors import ClearShotError
from generator.publish.folder import open_folder
from generator.publish.making import make_all
from generator.publish.manifest import Manifest
from generator.publish.plan import Plan
from generator.render import urls
from generator.render.site import Sources


@dataclass(frozen=True)
class Built:
    plan: Plan
    files: int
    size: int
    written: int
    removed: int


def build_site(
    sources: Sources,
    days: Sequence[date],
    *,
    today: date,
    out: Path,
    jobs: int,
    report: Callable[[str], None],
) -> Built:
    """Add these days to the site in `out`, and bring all the rest of it up to date."""
    series = sources.settings.series
    with open_folder(out, report) as folder:
        old = folder.manifest
        if old.boards and old.series not in (None, series):
            raise _would_change(out, f'series is now "{series}", but was "{old.series}"')
        plan = Plan(sources, sorted({*days, *old.boards}), today)

        # Pages cached by a host or a browser may still ask for the assets before these.
        assets = tuple(dict.fromkeys([plan.site.assets.folder, *old.assets]))[:2]
        files = {
            path: entry
            for path, entry in old.files.items()
            if path in plan.outputs or path.startswith(assets[1:])
        }
        boards = dict(old.boards)
        stale = [o for o in plan.outputs.values() if not folder.is_current(o.path, o.key)]
        made = make_all(plan, stale, jobs)
        for output, data in tqdm(made, total=len(stale), unit="file", disable=None, leave=False):
            if output.day and output.path == urls.board(output.day):
                fingerprint = json.loads(data)["fingerprint"]
                if boards.setdefault(output.day, fingerprint) != fingerprint:
                    why = f"this series and release make another board for {output.day}"
                    raise _would_change(out, why)
            files[output.path] = folder.stage(output.path, output.key, data)

        written, removed = folder.publish(Manifest(series, boards, files, assets), plan.outputs)
    return Built(plan, len(files), sum(entry.size for entry in files.values()), written, removed)


def _would_change(out: Path, why: str) -> ClearShotError:
    return ClearShotError(
        f"this would change boards already published in {out}: {why}. "
        "Put the setting back, or build into a new folder."
    )
