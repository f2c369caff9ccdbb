import asyncio
import re

import httpx
import pytest


class Network(httpx.BaseTransport, httpx.AsyncBaseTransport):
    """Stands between a client and the sandbox."""

    def __init__(self) -> None:
        self.mode, self.count, self.requests = "up", 0, 0
        self._real = httpx.HTTPTransport()

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        self.requests += 1
        self.count -= 1
        if self.mode == "down" or (self.mode == "failing" and self.count >= 0):
            raise httpx.ConnectError("No connection")
        response = self._real.handle_request(request)
        body = response.read()
        if self.mode == "losing" and self.count >= 0:
            raise httpx.ReadError("No answer")
        if self.mode == "newer":
            body = re.sub(rb':"(granted|insufficient_credits)"', rb':"\1_later","later":{"a":1}', body)
        return httpx.Response(response.status_code, headers=response.headers, content=body)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        return await asyncio.to_thread(self.handle_request, request)


@pytest.fixture
def network() -> Network:
    return Network()
