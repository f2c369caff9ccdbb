"""Runs the list that all clients share, once on threads and once on asyncio."""

import asyncio
import base64
import hmac
import inspect
import json
import re
import threading
import uuid
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

import httpx
import pytest
from conftest import Network

import credit_ledger as cl

SCENARIOS = [
    text.strip().split("\n")
    for text in re.split(r"(?m)^= ", (Path(__file__).parents[2] / "scenarios.txt").read_text())[1:]
]
FAILURES = {cl.UnbilledError: "unbilled", cl.NoAnswerError: "no_answer", cl.WebhookError: "forged"}


async def result(value: Any) -> Any:
    return await value if inspect.isawaitable(value) else value


async def each(items: Any) -> Any:
    if hasattr(items, "__aiter__"):
        async for item in items:
            yield item
    else:
        for item in items:
            yield item


def told(entry: cl.Written | None) -> str:
    return f"{entry['type']} {entry['amount']}" if entry else "none"


class Steps:
    def __init__(self, sandbox: cl.Sandbox, network: Network, is_async: bool) -> None:
        self.sandbox, self.wire, self.is_async, self.id = sandbox, network, is_async, f"顧客/{uuid.uuid4()}"
        self.holds: list[Any] = []
        self.connect(30)

    def connect(self, retry_for: float) -> None:
        ledger, http = (cl.AsyncLedger, httpx.AsyncClient) if self.is_async else (cl.Ledger, httpx.Client)
        self.ledger = ledger(self.sandbox.url, self.sandbox.key, retry_for=retry_for, http=http(transport=self.wire))
        self.account = self.ledger.account(self.id)

    async def take(self, verb: str, *words: str) -> Any:
        """The verbs that are a hold's own methods need no step here."""
        step = getattr(self, verb, None) or getattr(self.holds[-1], verb)
        return await result(step(*[int(word) if word.isdigit() else word for word in words]))

    async def hold(self, amount: int, ttl: int | None = None, key: str | None = None) -> None:
        self.holds.append(await result(self.account.hold("job", amount, ttl_seconds=ttl, idempotency_key=key)))

    def held(self) -> int:
        return self.holds[-1].held

    async def settle(self, note: str | None = None) -> str:
        if note:
            self.holds[-1].metadata["note"] = note
        try:
            return told(await result(self.holds[-1].settle()))
        except cl.UnbilledError as error:
            self.bill = json.dumps(error.bill)
            raise

    async def cancel(self) -> str:
        return told(await result(self.holds[-1].cancel()))

    async def send_bill(self) -> str:
        return told(await result(self.ledger.send_bill(json.loads(self.bill))))

    def no_retries(self) -> None:
        self.connect(0)

    def network(self, mode: str, count: int = 0) -> None:
        self.wire.mode, self.wire.count = mode, count

    def advance(self, seconds: int) -> None:
        self.sandbox.advance(seconds)

    async def balance(self) -> str:
        return "{available} {reserved} {captured}".format(**await result(self.account.get_balance()))

    async def history(self) -> str:
        return " ".join([entry["type"] async for entry in each(self.account.list_entries(order="asc"))][1:])

    async def last_note(self) -> str:
        return (await anext(each(self.account.list_entries())))["metadata"]["note"]

    async def grant(self, id: str, amount: int, key: str | None = None) -> str:
        entry = await result(self.account.grant(operation_id=id, amount=amount, idempotency_key=key))
        return "replayed" if entry["replayed"] else "new"

    def charge(self, id: str, amount: int) -> Any:
        return self.account.charge(operation_id=id, amount=amount)

    def release(self) -> Any:
        return self.account.release("job")

    async def page_entries(self, limit: int, wanted: int) -> int:
        before, entries = self.wire.requests, each(self.account.list_entries(limit=limit))
        assert len({(await anext(entries))["sequence"] for _ in range(wanted)}) == wanted
        return self.wire.requests - before

    async def follow_feed(self, count: int) -> str:
        start = await anext(each(self.ledger.list_events(cursor="now").pages()))
        pages, ids = each(self.ledger.follow_feed(start.next_cursor)), []
        for number in range(1, count + 1):
            grant = {"operation_id": f"feed-{number}", "amount": 1}
            threading.Timer(0.05, self.sandbox.ledger.account(self.id).grant, kwargs=grant).start()
            ids += [entry["operation_id"] for entry in (await anext(pages)).data]
        return " ".join(ids)

    async def report_usage(self, count: int) -> str:
        before, event = self.wire.requests, {
            "specversion": "1.0",
            "source": "/test",
            "type": "usage.charged",
            "subject": self.id,
        }
        events = [
            {**event, "id": f"{n}", "data": {"operation_id": f"{n}", "amount": 1 if n < count else -1}}
            for n in range(count + 1)
        ]
        report = await result(self.ledger.report_usage(iter(events)))
        assert report.rejected[0].event is events[-1]
        applied = [each["status"] for each in report.results].count("applied")
        return f"{applied} {len(report.rejected)} {report.rejected[0].code} {self.wire.requests - before}"

    async def deliver(self) -> None:
        steps = self

        class Receiver(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                steps.headers, steps.body = dict(self.headers), self.rfile.read(int(self.headers["Content-Length"]))
                self.send_response(204)
                self.end_headers()

        with HTTPServer(("127.0.0.1", 0), Receiver) as server:
            server.timeout = 60
            webhook = await result(self.ledger.create_webhook(url=f"http://127.0.0.1:{server.server_port}/"))
            await self.grant("hook", 1)
            server.handle_request()
        self.secret = webhook["secret"]
        await result(self.ledger.delete_webhook(webhook["id"]))

    def verify(self, change: str) -> str:
        signed = f"{self.headers['webhook-id']}.1700000000.".encode() + self.body
        signature = base64.b64encode(hmac.digest(base64.b64decode(self.secret[6:]), signed, "sha256")).decode()
        old = {"webhook-timestamp": "1700000000", "webhook-signature": f"v1,{signature}"} if change == "time" else {}
        secret = "whsec_AAAA" if change == "secret" else self.secret
        event = cl.verify_webhook(secret, self.headers | old, self.body + (b" " if change == "body" else b""))
        assert isinstance(event, cl.EntryEvent)
        return event.data["type"]

    def plan(self, amount: int) -> Any:
        return self.account.start_allowance(operation_id="basic", amount=amount, every="month")

    async def upgrade(self, amount: int) -> str:
        end = {"account": self.id, "path": "allowances/basic/end", "body": {"when": "now"}}
        start = {
            "account": self.id,
            "path": "allowances",
            "body": {"operation_id": "pro", "amount": amount, "every": "month"},
        }
        return " ".join(str(each["status"]) for each in await result(self.ledger.batch([end, start], atomic=True)))

    def cap(self, amount: int) -> Any:
        return self.account.set_limit("seat", amount=amount, every="day", per="member")

    def member_charge(self, id: str, amount: int) -> Any:
        return self.account.charge(operation_id=id, amount=amount, labels={"member": "m_1"})

    async def usage(self) -> str:
        groups = self.account.list_usage(
            from_="2000-01-01T00:00:00Z", to="2999-01-01T00:00:00Z", group_by="member", labels={"member": "m_1"}
        )
        return " ".join([f"{group['labels']['member']} {group['captured']}" async for group in each(groups)])


async def outcome(steps: Steps, command: str) -> str:
    try:
        return str(await steps.take(*command.split()))
    except cl.RefusalError as refusal:
        return refusal.code
    except cl.HoldEndedError as ended:
        return f"hold_ended {ended.end}"
    except tuple(FAILURES) as failure:
        return FAILURES[type(failure)]


@pytest.mark.parametrize("is_async", [False, True], ids=["threads", "asyncio"])
@pytest.mark.parametrize("lines", [lines[1:] for lines in SCENARIOS], ids=[lines[0] for lines in SCENARIOS])
def test_scenario(ledger_sandbox: cl.Sandbox, network: Network, is_async: bool, lines: list[str]) -> None:
    async def run() -> None:
        steps = Steps(ledger_sandbox, network, is_async)
        for line in ["grant pay 1000", *lines]:
            command, _, wanted = line.partition(" -> ")
            if wanted:
                assert await outcome(steps, command) == wanted, line
            else:
                await steps.take(*command.split())
        for hold in steps.holds:
            with suppress(cl.UnbilledError):
                await result(hold.cancel())

    asyncio.run(run())
