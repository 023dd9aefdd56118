"""A slow link for the loopback servers of the tests and benchmarks."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable

_PACKET = 8192


class Link:
    """One wire that every connection shares. A browser's own throttle would miss the workers."""

    def __init__(self) -> None:
        self.bits_a_second: int | None = None
        self.bytes_sent = 0
        self._free_at = 0.0
        self._lock = threading.Lock()

    def send(self, body: bytes, write: Callable[[bytes], object]) -> None:
        size = _PACKET if self.bits_a_second else len(body) or 1
        for start in range(0, len(body), size):
            self._carry(len(packet := body[start : start + size]))
            write(packet)

    def _carry(self, size: int) -> None:
        with self._lock:
            self.bytes_sent += size
            if not (speed := self.bits_a_second):
                return
            arrives = self._free_at = max(self._free_at, time.monotonic()) + 8 * size / speed
        time.sleep(max(0, arrives - time.monotonic() - 0.002))  # early, lest oversleeping slow the wire
