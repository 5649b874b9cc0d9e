"""A small static server, for trying the site."""

import contextlib
import errno
import json
import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from tools.paths import program

USUAL_PORT = 8000

# Not left to the system's own table, which may lack these or have them wrong.
TYPES = {".js": "text/javascript", ".wasm": "application/wasm"}


class Handler(SimpleHTTPRequestHandler):
    extensions_map = TYPES

    def end_headers(self) -> None:
        self.send_header(
            "Cache-Control", "max-age=31536000, immutable" if "/assets/" in self.path else "no-cache"
        )
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def serve(folder: Path, port: int | None, lan: bool) -> None:
    """Serve until interrupted: to this machine alone, unless `lan`. With no port given, any will do."""
    host, handler = "0.0.0.0" if lan else "127.0.0.1", partial(Handler, directory=str(folder))
    try:
        server = ThreadingHTTPServer((host, USUAL_PORT if port is None else port), handler)
    except OSError as error:
        if port is not None or error.errno != errno.EADDRINUSE:
            raise SystemExit(
                f"Cannot listen on that port: {error.strerror}. Give another with --port."
            ) from None
        server = ThreadingHTTPServer((host, 0), handler)
    print(f"Open http://127.0.0.1:{server.server_port}/ (Ctrl+C stops the server)", flush=True)
    for address in _lan_addresses() if lan else ():
        print(f"On a phone on this network: http://{address}:{server.server_port}/", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


def _lan_addresses() -> list[str]:
    """This machine's addresses on its networks. Node can list them, and Python cannot."""
    command = [program("node"), "--print", "JSON.stringify(Object.values(os.networkInterfaces()).flat())"]
    found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return [each["address"] for each in found if each["family"] == "IPv4" and not each["internal"]]
