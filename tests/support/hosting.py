"""A plain static host on loopback, as unlike `clearshot serve` as any CDN would be."""

import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

ROOT = Path(__file__).parents[2]


class Handler(SimpleHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):  # a browser may leave part-way through a file
            super().handle()

    def do_GET(self):
        while self.server.hanging and self.server.hanging.is_set():
            time.sleep(0.05)
        super().do_GET()

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def hosted(folder, hanging=None):
    """While the event `hanging` is set, no request is answered."""
    with Server(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.hanging = hanging
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
