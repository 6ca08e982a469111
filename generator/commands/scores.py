"""Run the service for the day's times, or list, remove and count its entries."""

import argparse
import os
import re
import signal
import sys
from datetime import date
from importlib.util import find_spec
from ipaddress import ip_network
from typing import TYPE_CHECKING

from generator.commands import options
from generator.errors import ClearShotError
from generator.schedule import load_schedule
from generator.settings import LOCAL_PORT, Settings, load_settings

if TYPE_CHECKING:
    from generator.scores.store import Store

EXTRA = ("alembic", "fastapi", "psycopg", "sqlalchemy", "uvicorn")
DATABASE_VARIABLE = "CLEARSHOT_DATABASE"
PREVIEW_ORIGINS = [f"http://{host}:{LOCAL_PORT}" for host in ("localhost", "127.0.0.1")]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--content",
        type=options.existing_folder,
        default="content",
        metavar="DIR",
        help="the site's content folder, for its settings and schedule (default: content)",
    )
    parser.add_argument(
        "--database",
        metavar="PATH_OR_URL",
        help=f"a SQLite file or a postgresql:// URL (default: ${DATABASE_VARIABLE}, or scores.db)",
    )
    serving = parser.add_argument_group("serving")
    serving.add_argument(
        "--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)"
    )
    serving.add_argument(
        "--port",
        type=options.whole_number(0, 65535),
        default=8001,
        metavar="N",
        help="the port to listen on, or 0 for any (default: %(default)s)",
    )
    serving.add_argument(
        "--proxy",
        type=_network,
        action="append",
        default=[],
        metavar="ADDRESS",
        help="believe X-Forwarded-For from this address or network; may be repeated",
    )
    serving.add_argument(
        "--rate-limit",
        type=options.whole_number(0, 1_000_000),
        default=120,
        metavar="N",
        help="requests a minute from one address, or 0 for no limit (default: %(default)s)",
    )
    instead = parser.add_argument_group("instead of serving").add_mutually_exclusive_group()
    instead.add_argument(
        "--list", type=options.day, metavar="DATE", help="print that day's entries"
    )
    instead.add_argument(
        "--remove", type=_entry_id, metavar="ID", help="remove the entry with this id"
    )
    instead.add_argument(
        "--report", action="store_true", help="print each day's finishers and median time as CSV"
    )


def is_installed() -> bool:
    return all(map(find_spec, EXTRA))


def run(arguments: argparse.Namespace) -> None:
    if not is_installed():
        raise ClearShotError(
            'the scores service needs its extra: run pip install ".[scores]" in a checkout, '
            "or add [scores] to the wheel or git URL that you installed"
        )
    from generator.scores.database import open_database
    from generator.scores.report import report
    from generator.scores.store import Store

    settings = load_settings(arguments.content)
    location = arguments.database
    if location is None:
        location = os.environ.get(DATABASE_VARIABLE, "scores.db")
    serving = not (arguments.list or arguments.remove or arguments.report)
    with open_database(location, create=serving) as database:
        store = Store(database, settings.series)
        if serving:
            _serve(store, settings, arguments)
        elif arguments.list:
            _write(_list(store, arguments.list))
        elif arguments.report:
            _write(report(store.turnouts(), load_schedule(arguments.content, settings)))
        elif store.remove(arguments.remove):
            print(f"Removed {arguments.remove}.")
        else:
            raise ClearShotError(f"no entry has the id {arguments.remove}; --list DATE shows ids")


def _serve(store: "Store", settings: Settings, arguments: argparse.Namespace) -> None:
    from generator.scores.app import create_app
    from generator.scores.headers import origin_of
    from generator.scores.live_schedule import LiveSchedule
    from generator.scores.referee import Referee
    from generator.scores.server import http_server, listen, url_of

    origins = [origin_of(settings.base_url)] if settings.base_url else PREVIEW_ORIGINS
    referee = Referee(LiveSchedule(arguments.content, settings.series))
    app = create_app(store, referee, origins=origins, rate_limit=arguments.rate_limit)
    server = http_server(app, arguments.proxy)
    # Uvicorn hears SIGTERM only while it runs, and raises it again once it has stopped.
    # Dying of it would leave the database open.
    signal.signal(signal.SIGTERM, lambda *_: setattr(server, "should_exit", True))
    with listen(arguments.host, arguments.port) as listener:
        print(f"Serving the day's times at {url_of(listener)} for {origins[0]}", flush=True)
        server.run([listener])


def _list(store: "Store", day: date) -> str:
    lines = [f"{'id':20}  {'rank':>6}  {'time':>10}  bumps  hints  name\n"]
    for entry in store.all_entries(day):
        minutes, milliseconds = divmod(entry.time, 60_000)
        clock = f"{minutes}:{milliseconds / 1000:06.3f}"
        figures = f"{entry.rank or '-':>6}  {clock:>10}  {entry.bumps:5}  {entry.hints:5}"
        lines.append(f"{entry.id}  {figures}  {entry.name}\n")
    return "".join(lines)


def _write(text: str) -> None:
    """As UTF-8, whatever the pipe's own encoding: names and titles come in any script."""
    sys.stdout.buffer.write(text.encode())


def _network(text: str) -> str:
    try:
        return str(ip_network(text, strict=False))
    except ValueError:
        raise argparse.ArgumentTypeError(f'"{text}" is not an IP address or network') from None


def _entry_id(text: str) -> str:
    if not re.fullmatch("[0-9a-f]+", text):
        raise argparse.ArgumentTypeError(f'"{text}" is not an id; --list DATE shows them')
    return text
