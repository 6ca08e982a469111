"""Puts the service on a socket: in the foreground, or in a thread beside a preview."""

import os
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from threading import Thread

import uvicorn
from starlette.types import ASGIApp

from generator.errors import ClearShotError
from generator.files import SHIPPED
from generator.scores.app import create_app
from generator.scores.database import open_database
from generator.scores.live_schedule import LiveSchedule
from generator.scores.referee import Referee
from generator.scores.store import Store


@contextmanager
def serving_in_background(
    *,
    series: str,
    origins: Sequence[str],
    database: str,
    content: Path = SHIPPED / "content",
    today: date | None = None,
) -> Iterator[str]:
    """Serve on a free loopback port, with no rate limit, and yield the URL."""
    referee = Referee(LiveSchedule(content, series), today)
    with open_database(database) as opened, listen("127.0.0.1", 0) as listener:
        server = http_server(create_app(Store(opened, series), referee, origins=origins))
        thread = Thread(target=server.run, args=[[listener]], name="scores", daemon=True)
        thread.start()
        try:
            yield url_of(listener)  # the socket already listens, so an early caller just waits
        finally:
            server.should_exit = True
            thread.join()


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError):
        raise ClearShotError(f'cannot listen on "{host}": there is no such host') from None
    except OSError as error:
        why = os.strerror(error.errno) if error.errno else error
        raise ClearShotError(f"cannot listen on {host} port {port}: {why}") from None
    # Connections inherit this. Without it a body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def http_server(app: ASGIApp, proxies: Sequence[str] = ()) -> uvicorn.Server:
    """X-Forwarded-For is believed only as far back as these proxies wrote it."""
    config = uvicorn.Config(
        app,
        forwarded_allow_ips=list(proxies),
        access_log=False,  # it would hold addresses
        log_config=None,
        log_level="warning",
        server_header=False,
        lifespan="off",
        ws="none",
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)
