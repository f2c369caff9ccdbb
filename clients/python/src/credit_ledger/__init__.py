"""A client for Credit Ledger."""

from ._async_hold import AsyncHold
from ._bill import Bill
from ._bulk import Rejection, UsageReport
from ._errors import (
    HoldEndedError,
    InsufficientCreditsError,
    LedgerError,
    LimitReachedError,
    NoAnswerError,
    RefusalError,
    UnbilledError,
    WebhookError,
)
from ._hold import Hold
from ._ledger import Account, AsyncAccount, AsyncLedger, Ledger
from ._pages import AsyncPages, Page, Pages
from ._sandbox import Sandbox
from ._transport import Written
from ._webhooks import AlertEvent, EntryEvent, verify_webhook

__all__ = [
    "Account",
    "AlertEvent",
    "AsyncAccount",
    "AsyncHold",
    "AsyncLedger",
    "AsyncPages",
    "Bill",
    "EntryEvent",
    "Hold",
    "HoldEndedError",
    "InsufficientCreditsError",
    "Ledger",
    "LedgerError",
    "LimitReachedError",
    "NoAnswerError",
    "Page",
    "Pages",
    "RefusalError",
    "Rejection",
    "Sandbox",
    "UnbilledError",
    "UsageReport",
    "WebhookError",
    "Written",
    "verify_webhook",
]
