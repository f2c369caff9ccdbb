"""The ways in which Python leaves a block."""

import asyncio
import pickle
import threading
from collections.abc import AsyncGenerator, Callable, Coroutine, Generator
from datetime import datetime, timezone
from typing import Any

import httpx
import pytest

from credit_ledger import Account, AsyncAccount, AsyncLedger, InsufficientCreditsError, Ledger, Sandbox, UnbilledError
from credit_ledger.models import BatchItem


@pytest.fixture
def account(ledger_account: Account) -> Account:
    ledger_account.grant(operation_id="pay", amount=1000)
    return ledger_account


def funds(account: Account) -> tuple[int, int]:
    balance = account.get_balance()
    return balance["available"], balance["reserved"]


def run(
    sandbox: Sandbox, account: Account, work: Callable[[AsyncAccount], Coroutine[Any, Any, None]], **hooks: Any
) -> None:
    async def main() -> None:
        async with AsyncLedger(sandbox.url, sandbox.key, http=httpx.AsyncClient(event_hooks=hooks)) as ledger:
            await work(ledger.account(account.id))

    asyncio.run(main())


def test_a_block_that_ends_is_billed_all_that_was_held(account: Account) -> None:
    with account.hold("job", 500) as hold:
        assert funds(account) == (500, 500)
    assert hold.entry and hold.entry["amount"] == 500


def test_a_block_that_raises_is_billed_its_cost_so_far(account: Account) -> None:
    with pytest.raises(ZeroDivisionError), account.hold("job", 500) as hold:
        hold.set_cost(90)
        raise ZeroDivisionError
    assert funds(account) == (910, 0)


def test_a_generator_that_is_closed_is_billed_what_was_read(account: Account) -> None:
    def tokens() -> Generator[str, None, None]:
        with account.hold("job", 500) as hold:
            while True:
                hold.add_cost(1)
                yield "x"

    stream = tokens()
    assert [next(stream) for _ in range(20)] == ["x"] * 20
    stream.close()
    assert funds(account) == (980, 0)


def test_an_async_generator_that_is_closed_is_billed_what_was_read(ledger_sandbox: Sandbox, account: Account) -> None:
    async def tokens(account: AsyncAccount) -> AsyncGenerator[str, None]:
        async with account.hold("job", 500) as hold:
            while True:
                hold.add_cost(1)
                yield "x"

    async def work(account: AsyncAccount) -> None:
        stream = tokens(account)
        for _ in range(20):
            await anext(stream)
        await stream.aclose()

    run(ledger_sandbox, account, work)
    assert funds(account) == (980, 0)


@pytest.mark.parametrize("cost", [0, 90])
def test_a_task_that_is_cancelled_again_and_again_is_still_billed(
    ledger_sandbox: Sandbox, account: Account, cost: int
) -> None:
    async def work(account: AsyncAccount) -> None:
        started = asyncio.Event()

        async def job() -> None:
            async with account.hold("job", 500) as hold:
                hold.add_cost(cost)
                started.set()
                await asyncio.Future()

        task = asyncio.create_task(job())
        await started.wait()
        while task.cancel():
            await asyncio.sleep(0)
        assert task.cancelled()

    run(ledger_sandbox, account, work)
    assert funds(account) == (1000 - cost, 0)


def test_a_cancellation_while_the_authorize_is_in_flight_releases_the_hold(
    ledger_sandbox: Sandbox, account: Account
) -> None:
    tasks = []

    async def cancel(request: httpx.Request) -> None:
        tasks[0].cancel()

    async def work(account: AsyncAccount) -> None:
        tasks.append(asyncio.ensure_future(account.hold("job", 500)))
        await asyncio.wait(tasks)

    run(ledger_sandbox, account, work, request=[cancel])
    assert [entry["type"] for entry in account.list_entries()] == ["released", "reserved", "granted"]


def test_the_error_of_the_work_arrives_while_its_release_is_unanswered(
    ledger_sandbox: Sandbox, account: Account
) -> None:
    arrived = threading.Event()
    http = httpx.Client(event_hooks={"request": [lambda sent: sent.url.path.endswith("/release") and arrived.wait(60)]})
    slow = Ledger(ledger_sandbox.url, ledger_sandbox.key, http=http).account(account.id)
    with pytest.raises(ZeroDivisionError), slow.hold("job", 500):
        raise ZeroDivisionError
    assert funds(account) == (500, 500)
    arrived.set()
    assert account.get_balance(after=2)["available"] == 1000


def test_a_hold_is_renewed_by_itself_on_a_thread(account: Account) -> None:
    with account.hold("job", 1, ttl_seconds=3):
        account.get_balance(after=2)
    assert list(account.list_entries(type="extended"))


def test_a_hold_is_renewed_by_itself_in_asyncio(ledger_sandbox: Sandbox, account: Account) -> None:
    async def work(account: AsyncAccount) -> None:
        async with account.hold("job", 1, ttl_seconds=3):
            await account.get_balance(after=2)

    run(ledger_sandbox, account, work)
    assert list(account.list_entries(type="extended"))


def test_a_failed_bill_is_raised_by_each_settle_and_survives_pickling(account: Account) -> None:
    with account.hold("job", 500) as hold:
        account.release("job")
        for _ in range(2):
            with pytest.raises(UnbilledError) as unbilled:
                hold.settle()
    copy = pickle.loads(pickle.dumps(unbilled.value))
    assert (type(copy), str(copy), copy.bill) == (UnbilledError, str(unbilled.value), unbilled.value.bill)


def test_a_failed_bill_that_was_caught_is_not_raised_again_by_async_with(
    ledger_sandbox: Sandbox, account: Account
) -> None:
    async def work(account: AsyncAccount) -> None:
        async with account.hold("job", 500) as hold:
            await account.release("job")
            with pytest.raises(UnbilledError):
                await hold.settle()

    run(ledger_sandbox, account, work)
    assert funds(account) == (1000, 0)


def test_a_batch_that_is_repeated_with_its_key_acts_once(ledger_sandbox: Sandbox, account: Account) -> None:
    account.authorize(operation_id="job", amount=1)
    more: BatchItem = {"account": account.id, "path": "reservations/job/extend", "body": {"amount": 1}}
    for _ in range(2):
        Ledger(ledger_sandbox.url, ledger_sandbox.key).batch([more, more], idempotency_key="twice")
    assert funds(account) == (997, 3)


def test_a_refusal_has_its_own_class_and_fields(account: Account) -> None:
    with pytest.raises(InsufficientCreditsError) as refused:
        account.hold("job", 1001)
    assert (refused.value.requested, refused.value.available) == (1001, 1000)


def test_a_time_needs_a_zone_and_a_cost_a_whole_number(account: Account) -> None:
    entry = account.grant(operation_id="more", amount=1, expires_at=datetime(2999, 1, 1, tzinfo=timezone.utc))
    assert entry["expires_at"] == "2999-01-01T00:00:00.000Z"
    assert account.extend_grant("more", expires_at=None)["expires_at"] is None
    with pytest.raises(TypeError, match="time zone"):
        account.grant(operation_id="naive", amount=1, expires_at=datetime(2999, 1, 1))
    with pytest.raises(ValueError, match="whole number"), account.hold("job", 5) as hold:
        hold.set_cost(1.5)


def test_files_go_in_and_out(ledger_sandbox: Sandbox, account: Account) -> None:
    ledger_sandbox.ledger.import_grants(f"account,amount\n{account.id},7\n".encode())
    assert "opening-balance" in account.export_entries_as_csv()
