"""Carries out the steps of a call, on a thread or in asyncio. A redirect is not followed: it would lose a write."""

import asyncio
import socket
import time
from collections.abc import Coroutine
from typing import Any, TypeVar, cast

import httpx

from ._transport import Steps, Transport

T = TypeVar("T")


def _send_at_once(event: str, info: dict[str, Any]) -> None:
    """The httpcore under httpx 0.23 leaves Nagle's algorithm on, which holds each body back for 40 ms."""
    if event == "connection.connect_tcp.complete":
        info["return_value"].get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


class Driver(Transport):
    def __init__(self, url: str, credential: str, timeout: float, retry_for: float, http: httpx.Client) -> None:
        super().__init__(url, credential, timeout, retry_for)
        self.http = http

    def run(self, steps: Steps[T]) -> T:
        result = None
        while True:
            try:
                step = steps.send(result)
            except StopIteration as end:
                return cast(T, end.value)
            result = self._take(step)

    def _take(self, step: httpx.Request | float) -> httpx.Response | Exception | None:
        if not isinstance(step, httpx.Request):
            time.sleep(step)
            return None
        step.extensions = {**step.extensions, "trace": _send_at_once}
        try:
            return self.http.send(step, follow_redirects=False)
        except httpx.RequestError as error:
            return error


class AsyncDriver(Transport):
    def __init__(self, url: str, credential: str, timeout: float, retry_for: float, http: httpx.AsyncClient) -> None:
        super().__init__(url, credential, timeout, retry_for)
        self.http = http
        self._detached: set[asyncio.Task[Any]] = set()

    async def run(self, steps: Steps[T]) -> T:
        result = None
        while True:
            try:
                step = steps.send(result)
            except StopIteration as end:
                return cast(T, end.value)
            result = await self._take(step)

    def detach(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Runs work that must finish even if its caller is cancelled. The loop itself keeps only weak references."""
        task = asyncio.create_task(work)
        self._detached.add(task)
        task.add_done_callback(self._detached.discard)
        return task

    async def finish_detached(self) -> None:
        while self._detached:
            await asyncio.wait(self._detached)

    async def _take(self, step: httpx.Request | float) -> httpx.Response | Exception | None:
        if not isinstance(step, httpx.Request):
            await asyncio.sleep(step)
            return None
        try:
            return await self.http.send(step, follow_redirects=False)
        except httpx.RequestError as error:
            return error
