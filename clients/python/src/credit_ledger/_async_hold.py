import asyncio
import weakref
from collections.abc import Callable, Generator
from contextlib import suppress
from typing import Any, Self

from ._drivers import AsyncDriver
from ._errors import LedgerError
from ._job import BRIEF_WAIT_SECONDS, Job
from ._keeper import HoldKeeper, quietly
from ._transport import Steps, Written


class AsyncHold(Job):
    """`Hold`, for asyncio. Its bill or release goes on even if the task that ends it is cancelled."""

    def __init__(
        self,
        driver: AsyncDriver,
        keeper: HoldKeeper,
        labels: dict[str, str] | None,
        reason: str | None,
        metadata: dict[str, str] | None,
    ) -> None:
        super().__init__(keeper, labels, reason, metadata)
        self._driver = driver
        self._ending: asyncio.Task[None] | None = None
        self._heartbeats = asyncio.create_task(_beat(driver, keeper, weakref.ref(self)))

    async def extend(self, amount: int) -> None:
        await self._driver.run(self._keeper.add(amount))

    async def capture_part(self, amount: int) -> None:
        await self._driver.run(self._capture_part(amount))

    async def heartbeat(self) -> None:
        await self._driver.run(self._keeper.renew())

    async def settle(self) -> Written | None:
        return await self._end(finished=True)

    async def cancel(self) -> Written | None:
        return await self._end(finished=False)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, error_type: object, error: object, traceback: object) -> None:
        # A bill's failure that `settle` or `cancel` has raised is not raised again.
        if not (self._ending and self._ending.done()):
            await self._end(finished=error_type is None)

    async def _end(self, finished: bool) -> Written | None:
        if not self._closed:
            self._heartbeats.cancel()
            if bill := self._close(finished):
                self._ending = self._driver.detach(self._driver.run(self._send(bill)))
            else:
                release = self._driver.detach(self._driver.run(self._keeper.release()))
                await asyncio.wait([release], timeout=BRIEF_WAIT_SECONDS)
        if self._ending:
            # Unlike a shield, this leaves a failure that nobody waits for to be logged.
            await asyncio.wait([self._ending])
            self._ending.result()
        return self.entry


class OpeningHold:
    """A hold to `await`, or to use in `async with`."""

    def __init__(
        self, driver: AsyncDriver, steps: Steps[HoldKeeper], hold_on: Callable[[HoldKeeper], AsyncHold]
    ) -> None:
        self._driver, self._steps, self._hold_on = driver, steps, hold_on

    def __await__(self) -> Generator[Any, None, AsyncHold]:
        return self._open().__await__()

    async def __aenter__(self) -> AsyncHold:
        self._hold = await self._open()
        return self._hold

    async def __aexit__(self, error_type: object, error: object, traceback: object) -> None:
        await self._hold.__aexit__(error_type, error, traceback)

    async def _open(self) -> AsyncHold:
        # An authorize that is cut short may still take effect, so it runs to its answer, and is then released.
        opening = self._driver.detach(self._driver.run(self._steps))
        try:
            return self._hold_on(await asyncio.shield(opening))
        except asyncio.CancelledError:
            self._driver.detach(self._release(opening))
            raise

    async def _release(self, opening: asyncio.Task[HoldKeeper]) -> None:
        with suppress(LedgerError):
            await self._driver.run((await opening).release())


async def _beat(driver: AsyncDriver, keeper: HoldKeeper, hold: Callable[[], AsyncHold | None]) -> None:
    """A hold that is dropped unsettled gets no more heartbeats, and so expires."""
    while (seconds := keeper.seconds_to_heartbeat()) is not None:
        await asyncio.sleep(seconds)
        if hold() is None:
            return
        await driver.run(quietly(keeper.renew()))
