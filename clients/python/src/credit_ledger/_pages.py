import math
import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from ._call import Call
from ._drivers import AsyncDriver, Driver
from ._transport import Steps, Transport

Item = TypeVar("Item")

FEED = "/v1/events"
LONG_POLL_SECONDS = 25


@dataclass(frozen=True)
class Page(Generic[Item]):
    data: list[Item]
    next_cursor: str | None


class _Cursor:
    """Where a list has got to. One that follows the feed never ends, and outlasts any outage after its first answer."""

    def __init__(self, transport: Transport, call: Call, follow: bool) -> None:
        self._transport = transport
        self._call: Call | None = call
        self._follow = follow

    def next_page(self) -> Steps[Page[Any] | None]:
        while self._call is not None:
            call, asked = self._call, time.monotonic()
            answer = yield from self._transport.read(call)
            page: Page[Any] = Page(answer["data"], answer["next_cursor"])
            self._call = self._after(call, page)
            if page.data or not self._follow:
                return page
            if "wait" in call.query:
                # A node that is stopping answers polls at once, with nothing new.
                yield max(0.0, asked + 1 - time.monotonic())
        return None

    def _after(self, call: Call, page: Page[Any]) -> Call | None:
        query = {**call.query, "cursor": page.next_cursor}
        if self._follow:
            timeout = LONG_POLL_SECONDS + self._transport.timeout
            return replace(call, query=query | {"wait": LONG_POLL_SECONDS}, timeout=timeout, retry_for=math.inf)
        # Only the feed, which always has a next cursor, ends with an empty page. A search can have one in the middle.
        ends = page.next_cursor is None or (call.path == FEED and not page.data)
        return None if ends else replace(call, query=query)


class Pages(Generic[Item]):
    """All the items of a list. A page is fetched only when it is needed."""

    def __init__(self, driver: Driver, call: Call, follow: bool = False) -> None:
        self._driver, self._call, self._follow = driver, call, follow

    def __iter__(self) -> Iterator[Item]:
        for page in self.pages():
            yield from page.data

    def pages(self) -> Iterator[Page[Item]]:
        cursor = _Cursor(self._driver, self._call, self._follow)
        while page := self._driver.run(cursor.next_page()):
            yield page


class AsyncPages(Generic[Item]):
    """The same, for `async for`."""

    def __init__(self, driver: AsyncDriver, call: Call, follow: bool = False) -> None:
        self._driver, self._call, self._follow = driver, call, follow

    async def __aiter__(self) -> AsyncIterator[Item]:
        async for page in self.pages():
            for item in page.data:
                yield item

    async def pages(self) -> AsyncIterator[Page[Item]]:
        cursor = _Cursor(self._driver, self._call, self._follow)
        while page := await self._driver.run(cursor.next_page()):
            yield page
