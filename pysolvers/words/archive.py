"""A file of named parts, compressed one by one so that a part costs nothing until it is read.

It is one line of JSON, `{name: [start, end]}`, then the parts. A zip file would do the same job, but
importing `zipfile` takes longer than solving a puzzle.
"""

import json
import zlib
from collections.abc import Mapping

_STRATEGIES = zlib.Z_DEFAULT_STRATEGY, zlib.Z_FILTERED, zlib.Z_RLE, zlib.Z_HUFFMAN_ONLY
"""A column of letters has few repeats worth pointing to, so the usual way is seldom the smallest."""


def _compressed(part: bytes, strategy: int) -> bytes:
    # Little memory means short blocks, each with codes to suit its own column.
    packer = zlib.compressobj(9, memLevel=6, strategy=strategy)
    return packer.compress(part) + packer.flush()


def pack(parts: Mapping[str, bytes]) -> bytes:
    spans, body = {}, bytearray()
    for name, part in parts.items():
        start = len(body)
        body += min((_compressed(part, strategy) for strategy in _STRATEGIES), key=len)
        spans[name] = [start, len(body)]
    return json.dumps(spans, separators=(",", ":")).encode() + b"\n" + body


class Archive:
    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            self._spans: dict[str, list[int]] = json.loads(file.readline())
            self._body = memoryview(file.read())

    def read(self, name: str) -> bytes:
        """A part's bytes; none, if there is no such part."""
        if name not in self._spans:
            return b""
        start, end = self._spans[name]
        return zlib.decompress(self._body[start:end])
