"""Waits on the loopback address for one problem from Competitive Companion."""

import errno
import json
import socketserver
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any

from ..system.errors import Problem
from ..system.limits import MIB
from . import companion
from .imported import Imported

ADDRESS = "127.0.0.1"
PORTS = (27121, 10045, 10043, 10042, 6174, 4244, 1327)
"""The extension sends each problem to all of these. Another tool may hold some of them."""
_LARGEST_BODY = 16 * MIB
_EXTENSIONS = ("chrome-extension://", "moz-extension://")


class Listener(socketserver.TCPServer):
    allow_reuse_address = True

    def __init__(self, port: int, on_refusal: Callable[[str], None]) -> None:
        super().__init__((ADDRESS, port), _Handler)
        self.on_refusal = on_refusal
        self.result: Imported | Problem | None = None

    def receive(self) -> Imported:
        """A request that is refused does not end the wait."""
        while self.result is None:
            self.handle_request()
        if isinstance(self.result, Problem):
            raise self.result
        return self.result

    def handle_error(self, *_: Any) -> None:
        """The extension hangs up after half a second, and what it has sent still counts."""
        if self.result is None:
            self.on_refusal("the connection broke")


def start(ports: tuple[int, ...], on_refusal: Callable[[str], None]) -> Listener:
    """Listens on the first of the ports that is free."""
    for port in ports:
        try:
            return Listener(port, on_refusal)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise Problem(f"cannot listen on port {port}: {error.strerror}") from None
    taken = ", ".join(map(str, ports))
    raise Problem(f"port {taken}: in use; name another with --listen, and add it in the extension")


class _Handler(BaseHTTPRequestHandler):
    server: Listener
    timeout = 5
    """Seconds. A connection that sends nothing must not keep the next one out."""

    def do_POST(self) -> None:
        # A browser adds the origin to each POST, and a page can neither drop it nor change it.
        origin, length = self.headers["Origin"], self.headers["Content-Length"] or ""
        if origin is not None and not origin.startswith(_EXTENSIONS):
            self._refuse(HTTPStatus.FORBIDDEN, f"it comes from a web page, {origin[:60]}")
        elif not length.isdecimal():
            self._refuse(HTTPStatus.LENGTH_REQUIRED, "it has no Content-Length")
        elif float(length) > _LARGEST_BODY:
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "its body is over 16 MiB")
        else:
            self._take(self.rfile.read(int(length)))

    def _take(self, body: bytes) -> None:
        try:
            self.server.result = companion.read(json.loads(body), "the problem sent")
        except companion.Interactive as refusal:
            self.server.result = refusal
            self.send_error(HTTPStatus.UNPROCESSABLE_ENTITY)
        except Problem as problem:
            self._refuse(HTTPStatus.BAD_REQUEST, str(problem))
        except (ValueError, RecursionError) as error:
            self._refuse(HTTPStatus.BAD_REQUEST, f"its body is not JSON: {error}")
        else:
            self.send_response(HTTPStatus.OK)
            self.end_headers()

    def _refuse(self, status: HTTPStatus, why: str) -> None:
        self.server.on_refusal(why)
        self.send_error(status)

    def log_message(self, *_: Any) -> None:
        """The library would print every request."""
