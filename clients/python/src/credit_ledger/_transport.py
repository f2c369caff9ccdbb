"""Retries and answers, written once for threads and asyncio: as generators that ask a driver to send and to pause."""

import math
import random
import re
import time
from collections.abc import Generator
from typing import Any, NotRequired, TypeVar

import httpx

from ._call import Call
from ._errors import LedgerError, NoAnswerError, refusal_of
from .models import EntryView

T = TypeVar("T")

Steps = Generator[httpx.Request | float, Any, T]
"""Yields a request, and gets its response or its error, or yields the seconds to pause for."""


class Written(EntryView):
    replayed: bool
    """Whether an earlier request made the entry. If so, its balance is from then."""
    operation_status: NotRequired[str]
    """On a replayed authorize, the operation's status now: start the work only if that is held."""


class Transport:
    """Sends calls, and repeats them byte for byte where that is safe."""

    def __init__(self, url: str, credential: str, timeout: float, retry_for: float) -> None:
        if not re.fullmatch(r"https?://[^@?#]+", url, re.IGNORECASE):
            raise ValueError("The url must be like https://ledger.example.com, with no login and no query")
        # Left to httpx, the error for a bad header would quote the secret.
        if not re.fullmatch(r"[!-~]+", credential.strip()):
            raise ValueError("The credential must be a key or a token: printable ASCII characters, with no spaces")
        self.timeout = timeout
        self.retry_for = retry_for
        self._url = url.rstrip("/")
        self._authorization = {"Authorization": f"Bearer {credential.strip()}"}

    def read(self, call: Call) -> Steps[Any]:
        return _body_of((yield from self._send(call)))

    def write(self, call: Call) -> Steps[Written]:
        response = yield from self._send(call)
        entry: Written = _body_of(response)
        entry["replayed"] = _is_replay(response)
        if "Ledger-Operation-Status" in response.headers:
            entry["operation_status"] = response.headers["Ledger-Operation-Status"]
        return entry

    def _send(self, call: Call) -> Steps[httpx.Response]:
        """The first answer that settles the call, be it a refusal."""
        request = self._request(call)
        last_start = time.monotonic() + (self.retry_for if call.retry_for is None else call.retry_for)
        repeatable = call.method == "GET" or call.key is not None or call.repeatable
        failures = 0
        while True:
            result: httpx.Response | Exception = yield request
            status, pause = 0, backoff(failures)
            if isinstance(result, httpx.Response):
                status, pause = result.status_code, pause + _retry_after(result)
                # Being turned away now says nothing of what an earlier attempt did.
                in_doubt = failures > 0 and call.method != "GET" and status in (401, 403)
                if not is_temporary(status) and not in_doubt:
                    return result
                result, pause = _error_of(result), math.inf if in_doubt else pause
            if not (repeatable or status == 429) or time.monotonic() + pause >= last_start:
                raise NoAnswerError(f"{call.method} {call.path}", call.key, result) from result
            yield pause
            failures += 1

    def _request(self, call: Call) -> httpx.Request:
        return httpx.Request(
            call.method,
            self._url + call.path,
            params=call.params() or None,
            headers=call.headers() | self._authorization,
            content=call.content(),
            extensions={"timeout": httpx.Timeout(call.timeout or self.timeout).as_dict()},
        )


def is_temporary(status: int) -> bool:
    return status in (408, 429) or status >= 500


def backoff(failures: int) -> float:
    """Random, so that clients which failed together do not come back together."""
    return min(0.1 * 2.0 ** min(failures, 6), 5) * random.uniform(0.5, 1)


def _retry_after(response: httpx.Response) -> int:
    seconds = response.headers.get("Retry-After", "")
    return int(seconds) if seconds.isdecimal() else 0


def _body_of(response: httpx.Response) -> Any:
    if response.status_code == 204:
        return None
    if response.is_success and _type_of(response) == "application/json":
        return response.json()
    if response.is_success and _type_of(response) in ("text/csv", "application/jsonl"):
        return response.text
    raise _error_of(response)


def _error_of(response: httpx.Response) -> LedgerError:
    if _type_of(response) == "application/problem+json" and "code" in response.json():
        return refusal_of(response.json(), _is_replay(response))
    return LedgerError(
        f"The answer, with status {response.status_code}, is not the ledger's. Check the URL and any proxy"
    )


def _type_of(response: httpx.Response) -> str:
    return str(response.headers.get("Content-Type", "")).partition(";")[0]


def _is_replay(response: httpx.Response) -> bool:
    return bool(response.headers.get("Idempotent-Replayed") == "true")
