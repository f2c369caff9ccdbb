"""Many writes in one request: batches and usage events."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from ._call import Call, new_key, to_json
from ._errors import LedgerError
from ._transport import Steps, Transport, backoff, is_temporary
from .models import BatchItem, UsageCloudEvent, UsageResult, WriteResult

MOST_EVENTS = 1_000
MOST_BYTES = 4_000_000


@dataclass(frozen=True)
class Rejection:
    """An event that billed nothing, and will not if it is sent again as it is."""

    event: UsageCloudEvent
    code: str
    detail: str


@dataclass(frozen=True)
class UsageReport:
    results: list[UsageResult]
    """One for each event, in order."""
    rejected: list[Rejection]


def report_usage(
    transport: Transport, events: Iterable[UsageCloudEvent], retry_for: float | None = None
) -> Steps[UsageReport]:
    report = UsageReport([], [])
    batch_type = "application/cloudevents-batch+json"
    for chunk in _chunks(events):
        call = Call("POST", "/v1/usage-events", body=chunk, json_type=batch_type, repeatable=True, retry_for=retry_for)
        for event, result in zip(chunk, (yield from transport.read(call))["results"]):
            report.results.append(result)
            if result["status"] == "rejected":
                report.rejected.append(Rejection(event, result["code"], result["detail"]))
    return report


def _chunks(events: Iterable[UsageCloudEvent]) -> Iterator[list[UsageCloudEvent]]:
    chunk: list[UsageCloudEvent] = []
    size = 0
    for event in events:
        length = len(to_json(event))
        if len(chunk) == MOST_EVENTS or (chunk and size + length > MOST_BYTES):
            yield chunk
            chunk, size = [], 0
        chunk.append(event)
        size += length
    if chunk:
        yield chunk


def batch(
    transport: Transport, commands: Iterable[BatchItem], atomic: bool, key: str | None
) -> Steps[list[WriteResult]]:
    """Commands that were put off are sent again. An account's are put off together, so they keep their order."""
    key = key or new_key()
    keyed = [dict(each, idempotency_key=each.get("idempotency_key") or f"{key}-{i}") for i, each in enumerate(commands)]
    last_start = time.monotonic() + transport.retry_for
    results = yield from _send(transport, keyed, atomic, key, transport.retry_for)
    failures = 0
    while put_off := [index for index, result in enumerate(results) if is_temporary(result["status"])]:
        pause = backoff(failures)
        if time.monotonic() + pause > last_start:
            break
        yield pause
        try:
            again = yield from _send(transport, [keyed[i] for i in put_off], atomic, key, last_start - time.monotonic())
        except LedgerError:
            break  # Raising would lose the results of the commands that have been decided.
        for index, result in zip(put_off, again):
            results[index] = result
        failures += 1
    return results


def _send(
    transport: Transport, commands: list[Any], atomic: bool, key: str, retry_for: float
) -> Steps[list[WriteResult]]:
    call = Call("POST", "/v1/batch", body={"commands": commands, "atomic": atomic}, key=key, retry_for=retry_for)
    return list((yield from transport.read(call))["results"])
