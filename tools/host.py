"""A static host on loopback for tests and benchmarks: it can compress, be slow, misbehave and stop."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Callable
from functools import cache, partial
from http.server import ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, Self

from tools.serve import TYPES, Handler

CHUNK = 16_384


class Reply(NamedTuple):
    body: bytes
    type: str
    status: int = 200
    cut_at: int | None = None
    """Hang up after this many bytes."""
    headers: tuple[tuple[str, str], ...] = ()


class Network(NamedTuple):
    bytes_a_second: float
    round_trip: float


def read_folder(folder: Path, prefix: str = "/") -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


gzipped = cache(partial(gzip.compress, compresslevel=6))


class Host:
    def __init__(
        self, files: dict[str, bytes], compress: bool = False, network: Network | None = None
    ) -> None:
        self.files = files
        self.compress = compress
        self.network = network
        self.tamper: Callable[[str, Reply], Reply] = lambda _path, reply: reply
        self.sent: list[tuple[str, int]] = []
        """Each request's path, and the size of its reply."""
        if compress:
            for body in files.values():
                gzipped(body)
        self._wire = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def reply(self, path: str) -> Reply:
        if path not in self.files:
            return Reply(b"Not found", "text/plain", 404)
        kind = (mimetypes.types_map | TYPES | {".mjs": TYPES[".js"]}).get(PurePosixPath(path).suffix)
        return self.tamper(path, Reply(self.files[path], kind or "application/octet-stream"))

    def carry(self, size: int) -> None:
        """Wait for the bytes to cross the one slow link that all requests share."""
        if self.network:
            with self._wire:
                time.sleep(size / self.network.bytes_a_second)


class _Handler(Handler):
    def __init__(self, host: Host, *args: Any) -> None:
        self.host = host
        super().__init__(*args)

    def do_GET(self) -> None:  # noqa: N802
        path = self.path.partition("?")[0]
        path += "index.html" if path.endswith("/") else ""
        body, kind, status, cut_at, headers = self.host.reply(path)
        if self.host.network:
            time.sleep(self.host.network.round_trip)
        self.send_response(status)
        if self.host.compress:
            body = gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        for name, value in ("Content-Type", kind), *headers:
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.host.sent.append((path, len(body)))
        body = body[:cut_at]
        for start in range(0, len(body), CHUNK):
            self.host.carry(len(chunk := body[start : start + CHUNK]))
            self.wfile.write(chunk)
