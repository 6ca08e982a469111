"""The queue in which writes wait their turn, holding no thread or connection that a read needs."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from fastapi.concurrency import run_in_threadpool

from generator.scores.database import CONNECTIONS, PATIENCE_SECONDS
from generator.scores.refusal import RefusalError

T = TypeVar("T")


class Writers:
    def __init__(self) -> None:
        self._turns = asyncio.Semaphore(CONNECTIONS // 2)

    async def run(self, write: Callable[[], T]) -> T:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._turns.acquire()
        except TimeoutError:
            message = "The database is too busy; try again later."
            raise RefusalError(503, "unavailable", message) from None
        try:
            return await run_in_threadpool(write)
        finally:
            self._turns.release()
