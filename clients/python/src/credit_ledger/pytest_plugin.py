"""Fixtures, which pytest finds by itself once the package is installed."""

import uuid
from collections.abc import Iterator

import pytest

from . import Account, Sandbox


@pytest.fixture(scope="session")
def ledger_sandbox() -> Iterator[Sandbox]:
    """One sandbox for the whole run, from the jar in `CREDIT_LEDGER_JAR`."""
    with Sandbox() as sandbox:
        yield sandbox


@pytest.fixture
def ledger_account(ledger_sandbox: Sandbox) -> Account:
    """An empty account in that sandbox."""
    return ledger_sandbox.ledger.account(uuid.uuid4().hex)
