"""A limit on how often one address may call. Counts live in memory, for a minute."""

import math
import os
import time
from collections import Counter
from hashlib import blake2b
from ipaddress import IPv6Address, ip_address

from fastapi import Request

from generator.scores.refusal import RefusalError


class Limiter:
    def __init__(self, per_minute: int) -> None:
        """A limit of 0 is no limit."""
        self._per_minute = per_minute
        self._calls: Counter[bytes] = Counter()
        self._minute_ends = -math.inf
        self._salt = os.urandom(16)

    async def __call__(self, request: Request) -> None:
        """Async, so that only the event loop's thread touches the counts."""
        if self._per_minute and request.client:
            self.admit(request.client.host, time.monotonic())

    def admit(self, address: str, now: float) -> None:
        if now >= self._minute_ends:
            self._calls.clear()
            self._minute_ends = now + 60
        caller = blake2b(_subscriber(address), key=self._salt, digest_size=8).digest()
        self._calls[caller] += 1
        if self._calls[caller] > self._per_minute:
            wait = {"Retry-After": str(math.ceil(self._minute_ends - now))}
            raise RefusalError(429, "rate_limited", "Too many requests; wait a minute.", wait)


def _subscriber(address: str) -> bytes:
    """The part of an address that a caller cannot change at will: an IPv6 home has a whole /64."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return b"unknown"
    if isinstance(parsed, IPv6Address) and parsed.ipv4_mapped:
        parsed = parsed.ipv4_mapped
    return parsed.packed[:8]
