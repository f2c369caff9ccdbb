"""The clients. Their other methods, one for each endpoint, are generated."""

from collections.abc import AsyncIterator, Iterable, Iterator
from typing import Self

import httpx

from ._async_hold import AsyncHold, OpeningHold
from ._bill import Bill, send_bill
from ._bulk import UsageReport, batch, report_usage
from ._call import Call
from ._drivers import AsyncDriver, Driver
from ._endpoints import AccountEndpoints, AsyncAccountEndpoints, AsyncLedgerEndpoints, LedgerEndpoints
from ._hold import Hold
from ._keeper import authorize
from ._pages import FEED, AsyncPages, Page, Pages
from ._transport import Written
from .models import BatchItem, EntryView, UsageCloudEvent, WriteResult


class Account(AccountEndpoints):
    def __init__(self, driver: Driver, id: str) -> None:
        self._driver, self.id = driver, id

    def hold(
        self,
        operation_id: str,
        amount: int,
        *,
        ttl_seconds: int | None = None,
        labels: dict[str, str] | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Hold:
        """Holds credits and keeps them held. Use it in `with`, or end it with `settle` or `cancel`."""
        body = dict(
            operation_id=operation_id,
            amount=amount,
            ttl_seconds=ttl_seconds,
            labels=labels,
            reason=reason,
            metadata=metadata,
        )
        keeper = self._driver.run(authorize(self._driver, self.id, body, idempotency_key))
        return Hold(self._driver, keeper, labels, reason, metadata)


class Ledger(LedgerEndpoints):
    """A ledger at one URL, as seen with one credential. It is safe for threads.

    `timeout` is the seconds that an attempt may wait, and `retry_for` how long after the first another may start.
    """

    def __init__(
        self, url: str, credential: str, *, timeout: float = 15, retry_for: float = 30, http: httpx.Client | None = None
    ) -> None:
        self._driver = Driver(url, credential, timeout, retry_for, http or httpx.Client())

    def account(self, id: str) -> Account:
        """Sends nothing, because accounts are not created: one with no entries reads as zeros."""
        return Account(self._driver, id)

    def batch(
        self, commands: Iterable[BatchItem], *, atomic: bool = False, idempotency_key: str | None = None
    ) -> list[WriteResult]:
        """Up to 1,000 writes in one request. A command's refusal is its result, and is not raised."""
        return self._driver.run(batch(self._driver, commands, atomic, idempotency_key))

    def report_usage(self, events: Iterable[UsageCloudEvent]) -> UsageReport:
        """Any number of CloudEvents. One that arrives twice is known by its source and id, so this may be repeated."""
        return self._driver.run(report_usage(self._driver, events))

    def send_bill(self, bill: Bill) -> Written | None:
        """Bills work that an `UnbilledError` reported. The entry is None if the work needed none of its own."""
        return self._driver.run(send_bill(self._driver, bill))

    def follow_feed(self, cursor: str | None = None) -> Iterator[Page[EntryView]]:
        """Every account's entries after the cursor, a page at a time as they come. Store `next_cursor` after each."""
        return Pages[EntryView](self._driver, Call("GET", FEED, {"cursor": cursor}), follow=True).pages()

    def close(self) -> None:
        self._driver.http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class AsyncAccount(AsyncAccountEndpoints):
    def __init__(self, driver: AsyncDriver, id: str) -> None:
        self._driver, self.id = driver, id

    def hold(
        self,
        operation_id: str,
        amount: int,
        *,
        ttl_seconds: int | None = None,
        labels: dict[str, str] | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> OpeningHold:
        """Holds credits and keeps them held. Use it in `async with`, or await it and then `settle` or `cancel` it."""
        body = dict(
            operation_id=operation_id,
            amount=amount,
            ttl_seconds=ttl_seconds,
            labels=labels,
            reason=reason,
            metadata=metadata,
        )
        steps = authorize(self._driver, self.id, body, idempotency_key)
        return OpeningHold(
            self._driver, steps, lambda keeper: AsyncHold(self._driver, keeper, labels, reason, metadata)
        )


class AsyncLedger(AsyncLedgerEndpoints):
    """`Ledger`, for asyncio."""

    def __init__(
        self,
        url: str,
        credential: str,
        *,
        timeout: float = 15,
        retry_for: float = 30,
        http: httpx.AsyncClient | None = None,
    ) -> None:
        self._driver = AsyncDriver(url, credential, timeout, retry_for, http or httpx.AsyncClient())

    def account(self, id: str) -> AsyncAccount:
        return AsyncAccount(self._driver, id)

    async def batch(
        self, commands: Iterable[BatchItem], *, atomic: bool = False, idempotency_key: str | None = None
    ) -> list[WriteResult]:
        return await self._driver.run(batch(self._driver, commands, atomic, idempotency_key))

    async def report_usage(self, events: Iterable[UsageCloudEvent]) -> UsageReport:
        return await self._driver.run(report_usage(self._driver, events))

    async def send_bill(self, bill: Bill) -> Written | None:
        return await self._driver.run(send_bill(self._driver, bill))

    def follow_feed(self, cursor: str | None = None) -> AsyncIterator[Page[EntryView]]:
        return AsyncPages[EntryView](self._driver, Call("GET", FEED, {"cursor": cursor}), follow=True).pages()

    async def aclose(self) -> None:
        """Waits for the bills and releases that are still on their way."""
        await self._driver.finish_detached()
        await self._driver.http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.aclose()
