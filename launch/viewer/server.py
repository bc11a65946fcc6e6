"""Serves one replay to this machine's browser. The page shows the truth, so it takes the link's token."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from secrets import compare_digest, token_urlsafe
from socketserver import ThreadingTCPServer
from time import monotonic

from msgspec.json import encode

from .page import render
from .replay import Replay

_LOOPBACK = "127.0.0.1"
# Any port, for the sake of SSH tunnels. Another name may be a web site that has pointed itself here.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_PATH = re.compile(r"/(?P<token>[\w-]+)/(from/(?P<first>\d{1,9}))?", re.ASCII)


class Server(ThreadingTCPServer):
    """Listens from the moment it is made. Set `replay` before serving."""

    daemon_threads = True
    replay: Replay

    def __init__(self) -> None:
        super().__init__((_LOOPBACK, 0), _Handler)
        self._origin = f"http://{_LOOPBACK}:{self.server_address[1]}"
        self.token = token_urlsafe(24)
        self.link = f"{self._origin}/{self.token}/"
        self.tickets: set[str] = set()
        self.awaited_s = -float("inf")
        """When a browser was last started or last got less than the whole match."""

    def open_browser(self) -> None:
        """Without a screen there is nothing to open: Python would start a text browser in the terminal."""
        has_screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
        if not has_screen and sys.platform not in ("darwin", "win32"):
            return
        # Other users can read a command line, so it gets a ticket that works once, and not the token.
        self.tickets.add(ticket := token_urlsafe(24))
        self.awaited_s = monotonic()
        quiet = subprocess.DEVNULL
        command = [sys.executable, "-I", "-m", "webbrowser", "-t", f"{self._origin}/{ticket}/"]
        subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        server, asked = self.server, _PATH.fullmatch(self.path)
        if not (asked and _OWN_HOST.fullmatch(self.headers.get("Host", ""))):
            self._refuse()
        elif asked["token"] in server.tickets:
            server.tickets.discard(asked["token"])
            self._reply(HTTPStatus.SEE_OTHER, b"", {"Location": f"/{server.token}/"})
        elif compare_digest(asked["token"], server.token):
            self._give(asked["first"])
        else:
            self._refuse()

    def _give(self, first: str | None) -> None:
        replay = self.server.replay
        whole, self.server.awaited_s = replay.ended, monotonic()
        if first is None:
            self._reply(HTTPStatus.OK, render(replay), {"Content-Type": "text/html; charset=utf-8"})
        else:
            self._reply(HTTPStatus.OK, encode(replay.batch(int(first))), {"Content-Type": "application/json"})
        if whole:
            self.server.awaited_s = -float("inf")

    def _refuse(self) -> None:
        text = b"Open the whole link that Aftershock printed.\n"
        self._reply(HTTPStatus.FORBIDDEN, text, {"Content-Type": "text/plain"})

    def _reply(self, status: HTTPStatus, body: bytes, headers: dict[str, str]) -> None:
        self.send_response(status)
        private = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer", "X-Frame-Options": "DENY"}
        for name, value in {**headers, **private, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object, **__: object) -> None:
        """A log would hold the token."""
