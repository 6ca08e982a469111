"""A web server on loopback for looking at a built site. It never changes the files."""

from contextlib import suppress
from datetime import date
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from generator.errors import ClearShotError
from generator.render import urls

# A browser refuses these under any other type, and the machine's own table may be wrong.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class PreviewServer(ThreadingHTTPServer):
    request_queue_size = 128  # a page asks for all its modules at once

    def __init__(self, folder: Path, port: int, today: date | None) -> None:
        self.folder, self.today = folder, today
        self.scores_url: str | None = None
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise ClearShotError(f"port {port}: {error.strerror}. Choose another --port.") from None

    def amend(self, page: bytes) -> bytes:
        """Tell a page the date to pretend, and where the local scores service is."""
        tags = f'<meta name="today" content="{self.today}">' if self.today else ""
        if self.scores_url:
            tags += f'<meta name="scores" content="{self.scores_url}">'
            page = page.replace(b"connect-src ", f"connect-src {self.scores_url} ".encode(), 1)
        return page.replace(b"<head>", f"<head>{tags}".encode(), 1)


class _Handler(SimpleHTTPRequestHandler):
    server: PreviewServer
    extensions_map = SimpleHTTPRequestHandler.extensions_map | TYPES
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, request: Any, address: Any, server: PreviewServer) -> None:
        with suppress(ConnectionError):  # browsers hang up whenever they like
            super().__init__(request, address, server, directory=server.folder)

    def do_GET(self) -> None:
        path, status = Path(self.translate_path(self.path)), HTTPStatus.OK
        try:
            if path.is_dir() and not urlsplit(self.path).path.endswith("/"):
                super().do_GET()  # redirects
                return
            path = path / "index.html" if path.is_dir() else path
            data = path.read_bytes()
        except (OSError, ValueError):
            path, status = self.server.folder / urls.NOT_FOUND, HTTPStatus.NOT_FOUND
            data = path.read_bytes() if path.exists() else b""
        data = self.server.amend(data) if path.suffix == ".html" else data
        self.send_response(status)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-cache")
        if urlsplit(self.path).path.startswith(f"/{urls.ASSETS}"):  # as _headers has it
            self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        pass
