"""Serves a preview, and has open pages reload or show what is wrong as the files change."""

import ipaddress
import json
import mimetypes
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, unquote, urlsplit

from rollbook.compiler import tally
from rollbook.problems import Refusal
from rollbook.render.folder import as_bytes
from rollbook.render.site_map import STATIC
from rollbook.site.build import refusals
from rollbook.site.preview import Preview, Stamps

_NEWS = "/.rollbook/news"
_SCRIPT = "/.rollbook/preview.js"
_LONGEST_WAIT = 25
_EMPTY_PAGE = b"<!doctype html><meta charset=utf-8><title>Rollbook</title><body></body>"
_KEPT_BACK = "The project has an error. The terminal that serves it says where."


def is_local(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost" or host.endswith(".localhost")


class Server(ThreadingHTTPServer):
    def __init__(self, host: str, port: int, preview: Preview, say: Callable[[str], None]) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Handler)
        self.preview, self.say, self.local = preview, say, is_local(host)
        # Held while the site changes or a file is made, and notified after a change.
        self.changed = threading.Condition()
        self.stamps: Stamps | None = None
        self.site, self.news, self.error = "", "", ""

    def catch_up(self) -> None:
        with self.changed:
            if self.stamps == (stamps := self.preview.stamps()):
                return
            started = time.perf_counter()
            try:
                with refusals():
                    problems = self.preview.refresh().problems
            except (Refusal, OSError) as error:
                self.error = str(error)
                self.say(self.error)
            else:
                self.site, self.error = str(time.time_ns()), ""
                self.say(f"Updated in {time.perf_counter() - started:.2f} s. {tally(problems)}.")
            # The first look finds out which folders the theme adds.
            self.stamps = stamps if self.stamps else self.preview.stamps() | stamps
            self.news = str(time.time_ns())
            self.changed.notify_all()

    def watch(self) -> None:
        while True:
            started = time.perf_counter()
            self.catch_up()
            time.sleep(min(max(0.03, (time.perf_counter() - started) * 4), 0.3))

    def file(self, path: str) -> bytes | None:
        with self.changed:
            make = self.preview.files.get(path)
            try:
                with refusals():
                    return as_bytes(make()) if make else None
            except (Refusal, OSError) as error:
                self.error = str(error)
                self.say(self.error)
                return _EMPTY_PAGE


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        server, address = self.server, urlsplit(self.path)
        path = unquote(address.path)
        # Another site could point its own name at this machine, and read the secrets.
        if server.local and not is_local(urlsplit(f"//{self.headers['Host']}").hostname or ""):
            self.send_error(HTTPStatus.FORBIDDEN, "Open this preview as localhost")
        elif path == _NEWS:
            with server.changed:
                server.changed.wait_for(lambda: server.news != address.query, _LONGEST_WAIT)
            # A message quotes the files, secrets included.
            shown = server.local or server.preview.edition == "gm"
            error = server.error and (server.error if shown else _KEPT_BACK)
            news = {"news": server.news, "site": server.site, "error": error}
            self.reply("news.json", json.dumps(news).encode())
        elif path == _SCRIPT:
            self.reply(path, (STATIC / "preview.js").read_bytes())
        else:
            self.page(path[1:] + "index.html" * path.endswith("/"))

    def page(self, path: str) -> None:
        server, status = self.server, HTTPStatus.OK
        if path.endswith(".html"):
            server.catch_up()
        content = server.file(path)
        if content is None and f"{path}/index.html" in server.preview.files:
            self.reply(path, b"", HTTPStatus.FOUND)
            return
        if content is None:
            path, content = "404.html", server.file("404.html") or _EMPTY_PAGE
            status = HTTPStatus.NOT_FOUND if server.site else HTTPStatus.OK
        if path.endswith(".html"):
            content += f'<script src="{_SCRIPT}" data-site="{server.site}"></script>'.encode()
        self.reply(path, content, status)

    def reply(self, path: str, content: bytes, status: HTTPStatus = HTTPStatus.OK) -> None:
        type = mimetypes.guess_type(path, strict=False)[0] or "application/octet-stream"
        with suppress(ConnectionError):
            self.send_response(status)
            if status == HTTPStatus.FOUND:
                self.send_header("Location", f"/{quote(path)}/")
            self.send_header("Content-Type", type + "; charset=utf-8" * type.startswith("text/"))
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(content)

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass
