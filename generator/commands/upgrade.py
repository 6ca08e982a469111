"""Move a site that init made to this release. Its content and templates are left alone."""

import argparse
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from generator.commands import options
from generator.days import later, utc_today
from generator.files import SHIPPED
from generator.install.upgrade import Upgraded, upgrade_site
from generator.install.vendoring import WORKFLOW


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        type=options.existing_folder,
        nargs="?",
        default=Path(),
        metavar="DIR",
        help="the site's folder (default: this one)",
    )


def run(arguments: argparse.Namespace) -> None:
    print(*_account(upgrade_site(arguments.folder)), sep="\n")


def _account(done: Upgraded) -> Iterator[str]:
    if not done.written:
        yield f"The site has Clear Shot {version('clearshot')} already. Nothing was changed."
        return
    yield f"Upgraded from Clear Shot {done.old_version} to {version('clearshot')}."
    yield from (f"  Replaced {name}" for name in done.written)
    if days := done.confirmed:
        yield f"Every published board stays the same: {len(days):,}, from {days[0]} to {days[-1]}."
    if done.workflow == "edited":
        yield f"You have edited {WORKFLOW}, so it was kept. The new one is {SHIPPED / WORKFLOW}."
    if done.overrides:
        yield f"These are yours, and were kept. Compare them with the originals in {SHIPPED}:"
        yield from (f"  {line}" for line in done.overrides)
    if not done.settings.generator_2_from:
        unbuilt = later(utc_today(), done.settings.days_ahead + 2)
        yield f"For the newer boards, add generator_2_from = {unbuilt} to content/site.toml."
    yield f"Look it over with {options.command_line('serve', here=False)}, then commit and push."
