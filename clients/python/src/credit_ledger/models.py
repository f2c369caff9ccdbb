"""Made from the ledger's OpenAPI document by scripts/generate.py. Do not edit."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict


class AccountActivity(TypedDict):
    account: str
    """The account's id."""
    activity: Activity
    """What its entries add up to."""


class AccountThreshold(TypedDict):
    account: str
    """The account's id."""
    threshold: int | None
    """The figure below which the account is low."""
    basis: str | None
    """What is compared. `net`, the default, is `available + reserved - debt`."""


AccountsRequest = TypedDict("AccountsRequest", {"from": "str", "after": "str"})


class Activity(TypedDict):
    entries: int
    """How many entries there were."""
    declines: int
    """How many of them were declines."""
    granted: int
    """The credits that were granted."""
    captured: int
    """The credits that were captured or charged."""
    refunded: int
    """The credits that were refunded."""


class AlertData(TypedDict):
    account: str
    """The account's id."""
    sequence: int
    """The entry that the alert follows."""
    threshold: int
    """The figure below which the account is low."""
    net: NotRequired[int]
    """With the basis `net`, the figure that was compared."""
    available: int
    """The credits that are free to spend."""
    balance: Balance
    """The account's totals after that entry."""


class AlertMessage(TypedDict):
    type: str
    """How the balance crossed the threshold, or 0."""
    timestamp: str
    """When it did, or when the threshold was set above it."""
    data: AlertData
    """The account and its balance."""


class Allocation(TypedDict):
    grant_id: str
    """The grant whose credits these are, or `_debt` for borrowed ones."""
    amount: int
    """How many credits."""


class Allowance(TypedDict):
    id: str
    """The allowance's id."""
    sequence: int
    """The entry that started it."""
    amount: int
    """The credits that each period brings."""
    every: str
    """How long a period lasts."""
    starts_at: str
    """The time from which periods are counted. The default is now."""
    time_zone: str
    """The zone whose calendar and wall clock count the periods. The default is UTC."""
    periods: NotRequired[int]
    """How many periods were sold together, from 1 to 366. Without it, the allowance runs until it is ended."""
    rollover_cap: int
    """The most credits that carry over at a period's end. A new allowance's default is 0."""
    priority: int
    """From 0 to 100, and 50 by default. The lowest is spent first."""
    category: str
    """Whether the credits were paid for, which is the default, or given away."""
    price: NotRequired[Price]
    """The price of each period or, with `periods`, of them all."""
    applies_to: NotRequired[dict[str, list[str]]]
    """The credits serve only operations that have, for each key, one of these values."""
    ends_at: NotRequired[str]
    """When it ends or ended, once that is known."""


class AllowanceBody(TypedDict):
    operation_id: str
    """The allowance's id, which an account uses once."""
    amount: int
    """The credits that each period brings."""
    every: Literal["day", "week", "month", "year"]
    """How long a period lasts."""
    starts_at: NotRequired[str | None]
    """The time from which periods are counted. The default is now."""
    time_zone: NotRequired[str | None]
    """The zone whose calendar and wall clock count the periods. The default is UTC."""
    periods: NotRequired[int | None]
    """How many periods were sold together, from 1 to 366. Without it, the allowance runs until it is ended."""
    rollover_cap: NotRequired[int]
    """The most credits that carry over at a period's end. A new allowance's default is 0."""
    priority: NotRequired[int | None]
    """From 0 to 100, and 50 by default. The lowest is spent first."""
    category: NotRequired[Literal["paid", "promotional"] | None]
    """Whether the credits were paid for, which is the default, or given away."""
    price: NotRequired[PriceBody | None]
    """The price of each period or, with `periods`, of them all."""
    applies_to: NotRequired[dict[str, list[str]] | None]
    """The credits serve only operations that have, for each key, one of these values."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class AllowanceView(TypedDict):
    account: str
    """The account's id."""
    allowance_id: str
    """The allowance's id."""
    sequence: int
    """The entry that started it."""
    status: str
    """Whether its first period is yet to start, it is running, or it has ended."""
    amount: int
    """The credits that each period brings."""
    every: str
    """How long a period lasts."""
    starts_at: str
    """The time from which periods are counted. The default is now."""
    time_zone: str
    """The zone whose calendar and wall clock count the periods. The default is UTC."""
    periods: int | None
    """How many periods were sold together, from 1 to 366. Without it, the allowance runs until it is ended."""
    rollover_cap: int
    """The most credits that carry over at a period's end. A new allowance's default is 0."""
    priority: int
    """From 0 to 100, and 50 by default. The lowest is spent first."""
    category: str
    """Whether the credits were paid for, which is the default, or given away."""
    price: Price | None
    """The price of each period or, with `periods`, of them all."""
    applies_to: dict[str, list[str]] | None
    """The credits serve only operations that have, for each key, one of these values."""
    period: int
    """The number of the latest period that has started, or 0 before the first."""
    next_at: str | None
    """When the next period starts, if one follows."""
    next_terms: PeriodTerms | None
    """The terms from `next_at` on, while a change waits for that time."""
    ends_at: str | None
    """When it ends or ended, once that is known."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    created_at: str
    """When it was made."""


class ApiKey(TypedDict):
    id: str
    """The key's id, by which it is deleted."""
    name: str
    """What entries record as their `actor`."""
    scopes: list[str]
    """What the credential allows."""
    account: str | None
    """The one account that it reaches, if not all."""
    labels: NotRequired[dict[str, str]]
    """Labels that go on each operation that it opens, and each key and token that it makes. A browser token reads only what has them."""
    created_by: str
    """Who made it."""
    created_at: str
    """When it was made."""


class Approval(TypedDict):
    id: str
    """The approval's id, such as a ticket's. It refunds an operation once."""
    approved_by: str
    """Who gave it, in up to 255 characters."""


class ApprovalBody(TypedDict):
    id: str
    """The approval's id, such as a ticket's. It refunds an operation once."""
    approved_by: str
    """Who gave it, in up to 255 characters."""


class AuthorizeBody(TypedDict):
    operation_id: str
    """The job's id. An account is billed for each id once."""
    amount: int
    """The credits to draw."""
    ttl_seconds: NotRequired[int | None]
    """How long the hold lasts. The default is 900."""
    labels: NotRequired[dict[str, str] | None]
    """Up to 8 pairs that say who or what the operation is for, with keys of 1 to 40 of `a-z 0-9 _` and values of 1 to 128 characters. Of usage events, only `usage.charged` takes them."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class Balance(TypedDict):
    available: int
    """The credits that are free to spend, restricted ones included. It is never negative."""
    reserved: int
    """The credits that are on hold."""
    granted: int
    """All that was ever granted, scheduled credits included."""
    captured: int
    """All that was ever captured or charged."""
    released: int
    """All that holds ever gave back."""
    refunded: int
    """All that was ever refunded."""
    expired: int
    """All that ever expired."""
    revoked: int
    """All that was ever revoked or charged back."""
    budgeted: NotRequired[int]
    """The credits that other regions have, and are not known to have spent. Left out while 0."""
    debt: NotRequired[int]
    """The credits that the account owes. Left out while 0."""
    received: NotRequired[int]
    """In a region, all that budgets brought. Left out while 0."""
    returned: NotRequired[int]
    """In a region, all that went back to the home. Left out while 0."""
    credit_limit: NotRequired[int]
    """How far draws may take `debt`. Left out while 0."""
    frozen: NotRequired[bool]
    """Whether draws are refused. Left out while false."""
    scheduled: NotRequired[int]
    """The credits of grants that are yet to start. Left out while 0."""
    restricted: NotRequired[int]
    """How many of the available credits serve only some operations. Left out while 0."""


BalanceHistory = TypedDict("BalanceHistory", {"from": "str", "to": "str", "points": "list[BalancePoint]"})


class BalancePoint(TypedDict):
    sequence: int
    """The entry that left these totals, or 0 if there is none."""
    recorded_at: str
    """When that entry was written."""
    available: int
    """The credits that are free to spend, restricted ones included. It is never negative."""
    reserved: int
    """The credits that are on hold."""


class BalanceView(TypedDict):
    account: str
    """The account's id."""
    sequence: int
    """The entry that left these totals, or 0 if there is none."""
    available: int
    """The credits that are free to spend, restricted ones included. It is never negative."""
    reserved: int
    """The credits that are on hold."""
    granted: int
    """All that was ever granted, scheduled credits included."""
    captured: int
    """All that was ever captured or charged."""
    released: int
    """All that holds ever gave back."""
    refunded: int
    """All that was ever refunded."""
    expired: int
    """All that ever expired."""
    revoked: int
    """All that was ever revoked or charged back."""
    budgeted: NotRequired[int]
    """The credits that other regions have, and are not known to have spent. Left out while 0."""
    debt: NotRequired[int]
    """The credits that the account owes. Left out while 0."""
    received: NotRequired[int]
    """In a region, all that budgets brought. Left out while 0."""
    returned: NotRequired[int]
    """In a region, all that went back to the home. Left out while 0."""
    credit_limit: NotRequired[int]
    """How far draws may take `debt`. Left out while 0."""
    frozen: NotRequired[bool]
    """Whether draws are refused. Left out while false."""
    scheduled: NotRequired[int]
    """The credits of grants that are yet to start. Left out while 0."""
    restricted: NotRequired[int]
    """How many of the available credits serve only some operations. Left out while 0."""
    next_expiry: NextExpiry | None
    """The next free credits to expire, if any will."""


class Batch(TypedDict):
    commands: list[BatchItem]
    """Up to 1,000 writes. Those for one account run in order."""
    atomic: NotRequired[bool | None]
    """Whether the items, which must all be for one account, take effect together or not at all."""


class BatchItem(TypedDict):
    account: str
    """The account's id."""
    path: str
    """The write's path under `/v1/accounts/{account}/`, with any id percent-encoded."""
    idempotency_key: NotRequired[str | None]
    """What a single write sends as `Idempotency-Key`."""
    body: NotRequired[dict[str, Any]]
    """What a single write sends as its body."""


class BatchResults(TypedDict):
    results: list[WriteResult]
    """A result for each command, in order."""


class Billed(TypedDict):
    operation_ids: list[str]
    """The operations that are asked about or, in the answer, those that the cell has billed."""


BilledRequest = TypedDict("BilledRequest", {"from": "str", "account": "str", "operation_ids": "list[str]"})


class BrowserToken(TypedDict):
    token: str
    """The secret, to send as `Authorization: Bearer`. No read shows it."""
    expires_at: str
    """When the credential ends by itself, if it does."""


class Budget(TypedDict):
    id: str
    """The budget's id."""
    region: str
    """The cell that spends the budget."""
    status: str
    """Whether it is open, or how it ended."""
    report_sequence: int
    """The entry in the region's ledger that the usage is as of, or 0."""
    lots: list[Lot]
    """What each step took from each grant, and the overdraft."""


class BudgetBody(TypedDict):
    operation_id: str
    """The budget's id, which an account uses once."""
    region: str
    """The cell that spends the budget."""
    amount: int
    """The credits to set aside for the region."""
    overdraft: NotRequired[int]
    """How many more credits the region may spend."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class BudgetCopy(TypedDict):
    account: str
    """The account's id."""
    peer: str
    """The other cell that has a copy of the budget."""
    budget: Budget
    """The sender's copy of the budget."""
    changed: int
    """The entry that last changed it in a way that the other cell must hear of."""
    delivered: bool
    """Whether the other cell has acknowledged that."""


class BudgetNotice(TypedDict):
    account: str
    """The account's id."""
    budget: Budget
    """The sender's copy of the budget."""
    revoked_grants: list[str]
    """From the home, those of the lots' grants that it has revoked."""
    frozen: bool
    """Whether the account is frozen in the sender's cell."""


BudgetNotices = TypedDict("BudgetNotices", {"from": "str", "restores": "int", "notices": "list[BudgetNotice]"})


class BudgetReceipt(TypedDict):
    refusal: str | None
    """Why the cell did not take the notice, or null if it did."""


class BudgetReceipts(TypedDict):
    receipts: list[BudgetReceipt]
    """A receipt for each notice, in order."""


class BudgetView(TypedDict):
    account: str
    """The account's id."""
    budget_id: str
    """The budget's id."""
    home: str
    """The cell that the account lives in."""
    region: str
    """The cell that spends the budget."""
    status: str
    """Whether it is open, or how it ended."""
    amount: int
    """The credits that were set aside, with every top-up."""
    overdraft: int
    """How many more credits the region may spend."""
    spent: int
    """What the region has captured and not refunded, overdraft included."""
    remaining: int
    """What the region may still spend or has on hold, overdraft included."""
    delivered: bool
    """Whether the other cell has acknowledged all that this one has to tell it."""
    report_sequence: int
    """The entry in the region's ledger that the usage is as of, or 0."""
    lots: list[Lot]
    """What each step took from each grant, and the overdraft."""


class CaptureBody(TypedDict):
    amount: NotRequired[int]
    """The credits to spend, which may be 0. The default is all that is still held."""
    final: NotRequired[bool | None]
    """Whether the rest of the hold is released. The default is true."""
    overage: NotRequired[Literal["refuse", "up_to_available"] | None]
    """What happens if the credits do not cover the amount. `refuse` is the default, and `up_to_available` takes what it may."""
    reservation_sequence: NotRequired[int]
    """The `sequence` of the entry that opened the hold that is meant. The default is the id's latest hold."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class CellsView(TypedDict):
    cell: str | None
    """This cell's name, or null if the ledger is not a cell."""
    links: list[LinkView]
    """The link to each other cell, by name."""


class ChangeAllowanceBody(TypedDict):
    amount: NotRequired[int]
    """The credits that each period brings."""
    rollover_cap: NotRequired[int]
    """The most credits that carry over at a period's end. A new allowance's default is 0."""
    price: NotRequired[PriceBody | None]
    """The price of each period from the next."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class ChargeBody(TypedDict):
    operation_id: str
    """The job's id. An account is billed for each id once."""
    amount: int
    """The credits to draw."""
    overage: NotRequired[Literal["refuse", "up_to_available"] | None]
    """What happens if the credits do not cover the amount. `refuse` is the default, and `up_to_available` takes what it may."""
    labels: NotRequired[dict[str, str] | None]
    """Up to 8 pairs that say who or what the operation is for, with keys of 1 to 40 of `a-z 0-9 _` and values of 1 to 128 characters. Of usage events, only `usage.charged` takes them."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class ChargebackBody(TypedDict):
    amount: NotRequired[int]
    """The credits whose payment was taken back. The default is the grant's amount, less what has expired or was taken back."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class Clock(TypedDict):
    now: str
    """The sandbox's time. It moves only forward."""


class ClockMove(TypedDict):
    now: NotRequired[str | None]
    """The sandbox's time. It moves only forward."""
    advance_seconds: NotRequired[int]
    """How far to move the clock, in place of `now`."""


Close = TypedDict("Close", {"from": "str", "to": "str", "complete": "bool", "lines": "list[CloseLine]"})


class CloseBudgetBody(TypedDict):
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class CloseLine(TypedDict):
    account: NotRequired[str]
    """The account's id. A total has none."""
    category: str
    """The category of the grants."""
    unit: str
    """`credits`, or the currency whose minor units the figures are in."""
    opening: int
    """What was owed to customers at the period's start. In money, deferred revenue."""
    granted: int
    """What was granted or sold."""
    consumed: int
    """What was spent. In money, earned revenue."""
    refunded: int
    """What was refunded, or charged back after it was spent."""
    expired: int
    """What expired. In money, breakage. It is negative if that was reversed."""
    revoked: int
    """What was revoked or charged back."""
    reissued: int
    """What moved into, less what moved out of, the grants that refunds made."""
    closing: int
    """`opening + granted - consumed + refunded - expired - revoked + reissued`."""


class CreditLimitBody(TypedDict):
    amount: int
    """How much the account may owe, or 0 for no borrowing."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class DeliveryProgress(TypedDict):
    next_sequence: int
    """The account's first entry that the endpoint has yet to accept, with its alerts. A redelivery from a later one skips it."""
    last_sequence: int
    """The account's last entry, or 0 if it has none."""
    failing: bool
    """Whether the delivery of `next_sequence` has failed."""


class EndAllowanceBody(TypedDict):
    when: NotRequired[Literal["period_end", "now"] | None]
    """`period_end`, the default, or `now`."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class EntryMessage(TypedDict):
    type: str
    """The entry's type."""
    timestamp: str
    """The entry's `recorded_at`."""
    data: EntryView
    """The entry."""


class EntryView(TypedDict):
    account: str
    """The account's id."""
    sequence: int
    """The entry's number in its account, from 1 and with no gaps."""
    type: str
    """What happened."""
    operation_id: str
    """The operation, grant, allowance, limit or budget that the entry is about."""
    amount: int
    """The credits that moved. For `extended` it is the increase, for `declined` what was asked for, and for an entry that sets a limit, the limit."""
    delta: int
    """The change in `available`."""
    forfeited: int
    """Credits that came back to a grant that could not keep them."""
    allocations: list[Allocation]
    """The amount, split by grant."""
    idempotency_key: str | None
    """The key of the request that made it. The ledger's own entries have none."""
    actor: NotRequired[str]
    """The name of the credential that made it, or `system`. A browser token is not shown it."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str]]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""
    labels: NotRequired[dict[str, str]]
    """Pairs that say who or what the operation is for."""
    recorded_at: str
    """When it was written. This never goes back within an account."""
    occurred_at: NotRequired[str]
    """The `time` of the usage event that made it."""
    expires_at: str | None
    """The deadline that it gave to a grant or a hold."""
    shortfall: NotRequired[int]
    """What was asked for and could not be taken."""
    claim: NotRequired[int]
    """On `revoked`, what the correction will still take as credits come back."""
    whole: NotRequired[bool]
    """On `charged_back`, whether it took all that was left to take back."""
    code: NotRequired[str]
    """On `declined`, the refusal."""
    drawable: NotRequired[int]
    """On `declined`, what could have been drawn, if that differs from `available`."""
    limit_reached: NotRequired[LimitReached]
    """On `declined`, the spending limit that stopped the draw."""
    approval: NotRequired[Approval]
    """On `refunded`, who allowed it. A browser token is not shown it."""
    capture_sequence: NotRequired[int]
    """On `refunded`, the operation's latest entry that captured credits."""
    outcome: NotRequired[str]
    """On `outcome`, what the worker reported."""
    reported_amount: NotRequired[int]
    """On `outcome`, the amount that the worker gave."""
    superseded: NotRequired[bool]
    """On `outcome`, whether the report was about an earlier attempt, and so changed nothing."""
    finding: NotRequired[str]
    """On `repaired`, the kind of drift."""
    postings: list[Posting]
    """Every movement of one grant's credits, in order."""
    operation: NotRequired[Operation]
    """The operation after the entry."""
    grant: NotRequired[Grant]
    """The grant after the entry."""
    restored_grants: NotRequired[list[Grant]]
    """Grants that were used up and have credits again."""
    further_grants: NotRequired[list[Grant]]
    """On `refunded`, the grants that it made besides `grant`, one for each further restriction."""
    allowance: NotRequired[Allowance]
    """The allowance's terms after the entry."""
    period_ends: NotRequired[list[str]]
    """On `allowance_started`, when each period of an allowance that was sold whole ends."""
    limit: NotRequired[SpendingLimit]
    """The spending limit that was set or removed."""
    counts: NotRequired[list[LimitCount]]
    """The counts of the spending limits that count this operation, after the entry. A browser token is not shown them."""
    budget: NotRequired[Budget]
    """At an account's home, the budget after the entry."""
    home: NotRequired[str]
    """On `budget_received`, the cell that sent the credits."""
    next_expiry: NotRequired[NextExpiry]
    """The next free credits to expire, if any will."""
    balance: Balance
    """The account's totals after the entry."""
    hash: str
    """The SHA-256, in hexadecimal, of the previous entry's hash and this entry."""


class ExpireBody(TypedDict):
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class ExpiredEntries(TypedDict):
    data: list[EntryView]
    """The entries that were due."""


class Exposure(TypedDict):
    account: str
    """The account's id."""
    debt: int
    """The credits that the account owes now."""
    overdraft: int
    """What is left of the overdrafts of budgets that were not forced closed."""
    forced: int
    """What regions had left of budgets that were forced closed, and are not known to have given up."""
    worst_case: int
    """The sum of the three, which is the most that the account can come to owe."""


class ExtendBody(TypedDict):
    amount: NotRequired[int]
    """The credits to add to the hold."""
    ttl_seconds: NotRequired[int | None]
    """The hold's new deadline, in seconds from now. Without it, the deadline stays."""
    reservation_sequence: NotRequired[int]
    """The `sequence` of the entry that opened the hold that is meant. The default is the id's latest hold."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class ExtendGrantBody(TypedDict):
    expires_at: str | None
    """The grant's new expiry, later or earlier, or null for never."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class FailedDelivery(TypedDict):
    account: str
    """The account's id."""
    sequence: int
    """The entry that failed, or whose alert did. The account's later ones wait for it."""
    attempts: int
    """How often it has failed."""
    last_error: str
    """Why the latest attempt failed, as a status such as `HTTP 500`, or in words."""
    failing_since: str
    """When the first did."""
    next_attempt_at: str
    """When it is tried again."""


class FieldError(TypedDict):
    field: str
    """The field or parameter, with dots between the names of nested fields."""
    message: str
    """What is wrong with it."""


class Finding(TypedDict):
    id: int
    """The finding's number, which it keeps from run to run."""
    kind: str
    """What is wrong."""
    account: str
    """The account's id."""
    operation_id: str | None
    """The operation or budget that it concerns."""
    repaired: bool
    """Whether it has been repaired."""
    status: str
    """What has become of it."""
    detail: str
    """What was found, for people."""
    sequence: int | None
    """The entry at fault, or the one that opened the operation."""
    amount: int | None
    """What a repair would refund or charge."""
    found_at: str
    """When it was first found."""
    handled_by: str | None
    """Who asked for its repair or dismissed it."""
    handled_at: str | None
    """When they did."""
    repair_run: str | None
    """The reconciliation that its repair names."""
    reason: NotRequired[str | None]
    """Why it was dismissed."""


class FindingDismissal(TypedDict):
    reason: NotRequired[str | None]
    """Why it was dismissed."""


class ForceCloseBody(TypedDict):
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class FreezeBody(TypedDict):
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class Grant(TypedDict):
    id: str
    """The grant's id."""
    sequence: int
    """The entry that made it."""
    amount: int
    """The credits that were granted."""
    priority: int
    """From 0 to 100, and 50 by default. The lowest is spent first."""
    category: str
    """Whether the credits were paid for, which is the default, or given away."""
    revoked: bool
    """Whether a revocation has ended it."""
    expires_at: NotRequired[str]
    """When its free credits expire, if they ever do."""
    price: NotRequired[Price]
    """What all its credits cost, if they were sold."""
    starts_at: NotRequired[str]
    """When its credits become available, if it was given a start."""
    applies_to: NotRequired[dict[str, list[str]]]
    """The credits serve only operations that have, for each key, one of these values."""


class GrantBody(TypedDict):
    operation_id: str
    """The grant's id, such as that of its payment. An account is granted each id once."""
    amount: int
    """The credits to grant."""
    expires_at: NotRequired[str | None]
    """When its free credits expire, if they ever do."""
    priority: NotRequired[int | None]
    """From 0 to 100, and 50 by default. The lowest is spent first."""
    category: NotRequired[Literal["paid", "promotional"] | None]
    """Whether the credits were paid for, which is the default, or given away."""
    price: NotRequired[PriceBody | None]
    """What all its credits cost, if they were sold."""
    starts_at: NotRequired[str | None]
    """When its credits become available. The default is now."""
    applies_to: NotRequired[dict[str, list[str]] | None]
    """The credits serve only operations that have, for each key, one of these values."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class GrantView(TypedDict):
    account: str
    """The account's id."""
    grant_id: str
    """The grant's id."""
    sequence: int
    """The entry that made it."""
    status: str
    """Whether it is yet to start, is active (even with nothing left), or has ended."""
    amount: int
    """The credits that were granted."""
    remaining: int
    """Its credits that are free to spend."""
    held: int
    """Its credits that reservations hold, or that are in a budget."""
    scheduled: int
    """Its credits that wait for its start."""
    captured: int
    """All of its credits that were ever spent or used to repay debt, before refunds."""
    expired: int
    """All that it lost by its expiry."""
    revoked: int
    """All that revocations, corrections and chargebacks took."""
    priority: int
    """From 0 to 100, and 50 by default. The lowest is spent first."""
    category: str
    """Whether the credits were paid for, which is the default, or given away."""
    price: Price | None
    """What all its credits cost, if they were sold."""
    applies_to: dict[str, list[str]] | None
    """The credits serve only operations that have, for each key, one of these values."""
    allowance_id: str | None
    """The allowance that brought it, if one did."""
    actor: NotRequired[str]
    """The name of the credential that made it, or `system`. A browser token is not shown it."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    created_at: str
    """When it was made."""
    starts_at: str | None
    """When its credits become available, if it was given a start."""
    expires_at: str | None
    """When its free credits expire, if they ever do."""


Heartbeat = TypedDict("Heartbeat", {"from": "str"})


class HomeRule(TypedDict):
    cells: list[str]
    """The names of all cells."""
    homes: list[str]
    """The cells that share the accounts that have no exception."""
    exceptions: dict[str, str]
    """The cell for each id or prefix that has one of its own."""


class HomeRuleChange(TypedDict):
    version: int
    """The rule's number. A change gives one more than that of the rule that it replaces."""
    homes: list[str]
    """The cells that share the accounts that have no exception."""
    accounts: NotRequired[dict[str, str] | None]
    """The cell for each of these ids."""
    prefixes: NotRequired[dict[str, str] | None]
    """The cell for the ids that start with each of these."""


class HomeRuleView(TypedDict):
    version: int
    """The rule's number. A change gives one more than that of the rule that it replaces."""
    agreed: bool
    """Whether every cell has confirmed the rule, so that this one places new accounts."""
    cells: list[str]
    """The names of all cells."""
    homes: list[str]
    """The cells that share the accounts that have no exception."""
    accounts: dict[str, str]
    """The cell for each of these ids."""
    prefixes: dict[str, str]
    """The cell for the ids that start with each of these."""


class ImportResult(TypedDict):
    granted: int
    """How many rows were granted or, on a dry run, would be."""
    duplicates: int
    """How many rows have a grant that the ledger already had."""
    skipped: int
    """How many rows are of 0 credits."""
    credits: int
    """The sum of the rows that are granted."""
    accounts: int
    """How many accounts those rows name."""
    new_accounts: int
    """How many of those accounts had no entry before."""
    prices: list[ImportedPrice]
    """The sum of those rows' prices, for each currency."""
    largest: list[ImportedRow]
    """The ten largest of those rows, largest first."""


class ImportedPrice(TypedDict):
    currency: str
    """The ISO 4217 code."""
    amount: int
    """The sum, in minor units."""


class ImportedRow(TypedDict):
    line: int
    """Its line in the file."""
    account: str
    """The account's id."""
    operation_id: str
    """The grant's id."""
    amount: int
    """Its credits."""
    starts_at: str | None
    """When they become available, if the row says so."""
    expires_at: str | None
    """When they expire, if they ever do."""


class KeyChange(TypedDict):
    sequence: int
    """The change's number among all changes to keys."""
    action: str
    """Whether the key was made or deleted."""
    key_id: str
    """The key's id, by which it is deleted."""
    name: str
    """What entries record as their `actor`."""
    scopes: list[str]
    """What the credential allows."""
    account: str | None
    """The one account that it reaches, if not all."""
    labels: NotRequired[dict[str, str]]
    """Labels that go on each operation that it opens, and each key and token that it makes. A browser token reads only what has them."""
    actor: NotRequired[str]
    """Who made the change."""
    recorded_at: str
    """When they did."""


class KeyRequest(TypedDict):
    name: str
    """What entries record as their `actor`."""
    scopes: list[Literal["read", "authorize", "settle", "grant", "refund", "token", "link", "admin"]]
    """What the credential allows."""
    account: NotRequired[str | None]
    """The one account that it reaches, if not all."""
    labels: NotRequired[dict[str, str] | None]
    """Labels that go on each operation that it opens, and each key and token that it makes. A browser token reads only what has them."""


class LimitBody(TypedDict):
    amount: int
    """The most that may be drawn in each window."""
    every: Literal["hour", "day", "week", "month"]
    """The window of the calendar. Weeks start on Monday."""
    time_zone: NotRequired[str | None]
    """The zone whose calendar has the windows. The default is UTC."""
    where: NotRequired[dict[str, list[str]] | None]
    """The limit counts only operations that have, for each key, one of these values."""
    per: NotRequired[str | None]
    """A label's key. Each of its values has a count of its own."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class LimitCount(TypedDict):
    limit_id: str
    """The spending limit's id."""
    limit_sequence: int
    """The entry from which the limit counts, which tells it from an earlier one with the same id."""
    value: str | None
    """The value of the `per` label that has this count, or null for the count that is shared."""
    used: int
    """The credits that count in this window."""
    by_operation: int
    """How many of them are this operation's."""
    resets_at: str
    """When the window ends, and the count starts again."""


class LimitReached(TypedDict):
    limit_id: str
    """The spending limit's id."""
    remaining: int
    """What may still be drawn in this window."""
    resets_at: str
    """When the window ends, and the count starts again."""


class LimitView(TypedDict):
    account: str
    """The account's id."""
    limit_id: str
    """The spending limit's id."""
    sequence: int
    """The entry from which the limit counts."""
    amount: int
    """The most that may be drawn in each window."""
    every: str
    """The window of the calendar. Weeks start on Monday."""
    time_zone: str
    """The zone whose calendar has the windows. The default is UTC."""
    where: dict[str, list[str]] | None
    """The limit counts only operations that have, for each key, one of these values."""
    per: str | None
    """A label's key. Each of its values has a count of its own."""
    per_value: str | None
    """The value of the `per` label that has this count, or null for the count that is shared."""
    used: int
    """The credits that count in this window."""
    remaining: int
    """What may still be drawn in this window."""
    resets_at: str
    """When the window ends, and the count starts again."""


class LinkView(TypedDict):
    cell: str
    """The other cell's name."""
    state: str
    """Whether it has answered a heartbeat in the last 6 seconds, and whether this cell is catching up with it after a restore."""
    answered_at: str | None
    """When it last answered one, if it has."""
    clock_skew_ms: int | None
    """How far its clock was ahead of this cell's then, in milliseconds."""
    format_level: int | None
    """The highest format level that it reads, if it has said."""
    undelivered_budgets: int
    """How many budgets have a change that it has not acknowledged."""
    undelivered_since: str | None
    """Since when the oldest of those has waited."""


class Lot(TypedDict):
    grant_id: str
    """The grant that it is part of in this cell. At home, an overdraft has `_debt`."""
    amount: int
    """Its credits."""
    priority: int
    """From 0 to 100, and 50 by default. The lowest is spent first."""
    category: str
    """Whether the credits were paid for, which is the default, or given away."""
    expires_at: NotRequired[str | None]
    """When its free credits expire, if they ever do."""
    price: NotRequired[Price | None]
    """What all its credits cost, if they were sold."""
    usage: LotUsage
    """What has become of them so far."""
    overdrawn: int
    """At home, how much of its spending no budgeted credit covered."""


class LotUsage(TypedDict):
    spent: int
    """What was captured, less what was refunded into the lot."""
    expired: int
    """What expired in the region."""
    returned: int
    """What was given back unspent."""
    refunded: int
    """The part of `spent` that was refunded after the lot had ended."""


class Me(TypedDict):
    name: str
    """What entries record as their `actor`."""
    kind: str
    """What kind of credential it is."""
    scopes: list[str]
    """What the credential allows."""
    account: str | None
    """The one account that it reaches, if not all."""
    labels: NotRequired[dict[str, str]]
    """Labels that go on each operation that it opens, and each key and token that it makes. A browser token reads only what has them."""
    expires_at: str | None
    """When the credential ends by itself, if it does."""


class NewKey(TypedDict):
    id: str
    """The key's id, by which it is deleted."""
    key: str
    """The secret, to send as `Authorization: Bearer`. No read shows it."""
    name: str
    """What entries record as their `actor`."""
    scopes: list[str]
    """What the credential allows."""
    account: str | None
    """The one account that it reaches, if not all."""
    labels: NotRequired[dict[str, str]]
    """Labels that go on each operation that it opens, and each key and token that it makes. A browser token reads only what has them."""
    created_at: str
    """When it was made."""


class NextExpiry(TypedDict):
    at: str
    """The soonest time at which free credits expire."""
    amount: int
    """How many expire then, leaving out those that will carry over."""


class Operation(TypedDict):
    id: str
    """The operation's id."""
    sequence: int
    """The entry that opened it."""
    status: str
    """`held`, or how the hold ended. A charge is `captured`."""
    held: int
    """The credits that it holds now."""
    captured: int
    """All that it has captured or charged, before refunds."""
    refunded: int
    """How much of that was refunded."""
    capture_sequence: int
    """Its latest entry that captured credits, or 0."""
    expires_at: NotRequired[str]
    """The hold's deadline. A charge has none."""
    outcome: NotRequired[str]
    """What a worker reported of it."""
    refundable: list[Allocation]
    """Once the hold has ended, the captured credits that are not yet refunded, oldest first."""
    outcome_at: NotRequired[str]
    """As of when it has completed or failed."""
    billed_nothing: NotRequired[bool]
    """Whether it was billed, which uses up its id, although no credit could be taken."""
    labels: NotRequired[dict[str, str]]
    """Pairs that say who or what the operation is for."""


class OperationView(TypedDict):
    account: str
    """The account's id."""
    operation_id: str
    """The operation's id."""
    sequence: int
    """The entry that opened it."""
    status: str
    """`held`, or how the hold ended. A charge is `captured`."""
    held: int
    """The credits that it holds now."""
    captured: int
    """All that it has captured or charged, before refunds."""
    refunded: int
    """How much of that was refunded."""
    outcome: str | None
    """What a worker reported of it."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    created_at: str
    """When it was made."""
    expires_at: str | None
    """The hold's deadline. A charge has none."""
    labels: NotRequired[dict[str, str]]
    """Pairs that say who or what the operation is for."""


Overview = TypedDict(
    "Overview",
    {
        "from": "str",
        "to": "str",
        "step_seconds": "int",
        "total": "Activity",
        "steps": "list[OverviewStep]",
        "top_spenders": "list[AccountActivity]",
        "most_declined": "list[AccountActivity]",
    },
)


class OverviewStep(TypedDict):
    start: str
    """When the step starts."""
    activity: Activity
    """What its entries add up to."""


class PageAllowanceView(TypedDict):
    data: list[AllowanceView]
    """The items of this page."""
    next_cursor: str | None
    """What to send as `cursor` for the next page, or null if this is the last."""


class PageApiKey(TypedDict):
    data: list[ApiKey]
    """The items of this page."""
    next_cursor: str | None
    """What to send as `cursor` for the next page, or null if this is the last."""


class PageBalanceView(TypedDict):
    data: list[BalanceView]
    """The items of this page."""
    next_cursor: str | None
    """What to send as `cursor` for the next page, or null if this is the last."""


class PageBudgetView(TypedDict):
    data: list[BudgetView]
    """The items of this page."""
    next_cursor: str | None
    """What to send as `cursor` for the next page, or null if this is the last."""


class PageEntryView(TypedDict):
    data: list[EntryView]
    """The items of this page."""
    next_cursor: str | None
    """What to send as `cursor` for the next page, or null if this is the last."""


class PageFailedDelivery(TypedDict):
    data: list[FailedDelivery]
    """The items of this page."""
    next_cursor: str | None
    """What to send as `cursor` for the next page, or null if this is the last."""


class PageFinding(TypedDict):
    data: list[Finding]
    """The items of this page."""
    next_cursor: str | None
    """What to send as `cursor` for the next page, or null if this is the last."""


class PageGrantView(TypedDict):
    data: list[GrantView]
    """The items of this page."""
    next_cursor: str | None
    """What to send as `cursor` for the next page, or null if this is the last."""


class PageKeyChange(TypedDict):
    data: list[KeyChange]
    """The items of this page."""
    next_cursor: str | None
    """What to send as `cursor` for the next page, or null if this is the last."""


class PageLimitView(TypedDict):
    data: list[LimitView]
    """The items of this page."""
    next_cursor: str | None
    """What to send as `cursor` for the next page, or null if this is the last."""


class PageOperationView(TypedDict):
    data: list[OperationView]
    """The items of this page."""
    next_cursor: str | None
    """What to send as `cursor` for the next page, or null if this is the last."""


class PageParkedEvent(TypedDict):
    data: list[ParkedEvent]
    """The items of this page."""
    next_cursor: str | None
    """What to send as `cursor` for the next page, or null if this is the last."""


class PageReconciliation(TypedDict):
    data: list[Reconciliation]
    """The items of this page."""
    next_cursor: str | None
    """What to send as `cursor` for the next page, or null if this is the last."""


class PageUsage(TypedDict):
    data: list[Usage]
    """The items of this page."""
    next_cursor: str | None
    """What to send as `cursor` for the next page, or null if this is the last."""


class PageWebhookView(TypedDict):
    data: list[WebhookView]
    """The items of this page."""
    next_cursor: str | None
    """What to send as `cursor` for the next page, or null if this is the last."""


class ParkedEvent(TypedDict):
    id: int
    """The number by which it can be dismissed."""
    account: str
    """The account's id."""
    operation_id: str
    """The operation that is reported on."""
    source: str
    """The CloudEvent's `source`."""
    event_id: str
    """The CloudEvent's `id`."""
    outcome: str
    """What it reports."""
    charge: NotRequired[bool]
    """True for a `usage.charged`, which waits only for its account's home."""
    amount: int | None
    """The credits to bill. The default is all that is held, and `usage.charged` needs it."""
    reservation_sequence: NotRequired[int]
    """The `sequence` of the entry that opened the hold that is meant. The default is the id's latest hold."""
    occurred_at: NotRequired[str]
    """The CloudEvent's `time`."""
    actor: NotRequired[str]
    """The name of the credential that sent it."""
    received_at: str
    """When it arrived."""
    dismissed_at: str | None
    """When it was dismissed, if it was."""
    dismissed_by: str | None
    """Who dismissed it."""


class PeriodTerms(TypedDict):
    amount: int
    """The credits that each period brings."""
    rollover_cap: int
    """The most credits that carry over at a period's end. A new allowance's default is 0."""
    price: Price | None
    """The price of each period or, with `periods`, of them all."""


class Posting(TypedDict):
    move: str
    """How they moved."""
    grant_id: str
    """The grant whose credits these are, or `_debt` for borrowed ones."""
    amount: int
    """How many credits."""


class Preview(TypedDict):
    entries: list[EntryView]
    """The write's own entry, and those that would follow from it at once. None of them is stored."""
    refusal: Problem | None
    """How the write would be refused, or null if it would be accepted."""


class PreviewRequest(TypedDict):
    path: str
    """The write's path under `/v1/accounts/{account}/`, with any id percent-encoded."""
    body: NotRequired[dict[str, Any]]
    """What a single write sends as its body."""


class Price(TypedDict):
    amount: int
    """The price in the currency's minor units, such as cents."""
    currency: str
    """A three-letter code, such as `USD`."""


class PriceBody(TypedDict):
    amount: int
    """The price in the currency's minor units, such as cents."""
    currency: str
    """A three-letter code, such as `USD`."""


class Problem(TypedDict):
    type: str
    """`urn:credit-ledger:` and the code."""
    title: str
    """What the code means."""
    status: int
    """The HTTP status."""
    code: str
    """The stable name of the refusal, for programs to go by."""
    detail: str
    """What went wrong in this case, for people."""
    errors: NotRequired[list[FieldError]]
    """On `invalid_request`, each field that is at fault."""
    sequence: NotRequired[int]
    """On a 402 or a 409, the `declined` entry that remembers it."""
    requested: NotRequired[int]
    """On a 402, the credits that were asked for."""
    available: NotRequired[int]
    """On a 402, the credits that this request could have drawn."""
    home: NotRequired[str]
    """On `wrong_cell`, the cell that the account lives in."""
    limit: NotRequired[str]
    """On `limit_reached`, the id of the spending limit with the least left."""
    remaining: NotRequired[int]
    """On `limit_reached`, what that limit leaves."""
    resets_at: NotRequired[str]
    """On `limit_reached`, when that limit's count starts again."""


class Rebuild(TypedDict):
    id: int
    """The rebuild's number."""
    status: str
    """Whether it is running, is done or has failed."""
    position: int
    """How far into the feed the new tables reach."""
    target: int
    """Where the feed ended at the last look."""
    requested_by: str
    """Who started it."""
    error: str | None
    """Why it failed."""
    started_at: str
    """When it started."""
    finished_at: str | None
    """When it ended."""


class Reconciliation(TypedDict):
    id: str
    """The run's id."""
    number: int
    """Its place among all runs."""
    status: str
    """Whether it is running, is done or has failed."""
    account: str | None
    """The one account that it checks, if not all."""
    incremental: bool
    """Whether it checks only what has changed since an earlier run found each account sound. The default is false."""
    repair: bool
    """Whether it repairs what it finds. The default is false."""
    older_than_seconds: int
    """How long ago a charge must have been reported started to be an orphan. The default is a day."""
    finding: int | None
    """The one finding that it may repair, if not any."""
    requested_by: str
    """Who started it."""
    entries_checked: int
    """How many entries it has checked so far."""
    entries_expected: int
    """About how many it will have checked at its end."""
    finding_count: int
    """How many findings it has."""
    error: str | None
    """Why it failed."""
    started_at: str
    """When it started."""
    finished_at: str | None
    """When it ended."""
    findings: NotRequired[list[Finding]]
    """The first 10,000 of them, when the run is read by its id."""


class ReconciliationRequest(TypedDict):
    account: NotRequired[str | None]
    """The one account that it checks, if not all."""
    incremental: NotRequired[bool | None]
    """Whether it checks only what has changed since an earlier run found each account sound. The default is false."""
    repair: NotRequired[bool | None]
    """Whether it repairs what it finds. The default is false."""
    older_than_seconds: NotRequired[int]
    """How long ago a charge must have been reported started to be an orphan. The default is a day."""


class Redelivery(TypedDict):
    accounts: int
    """How many accounts will be tried now."""


class RedeliveryRequest(TypedDict):
    account: NotRequired[str | None]
    """The one account whose deliveries are tried again. The default is all that have failed."""
    from_sequence: NotRequired[int]
    """The account's entry to go on from, which repeats or skips messages."""


class RefundBody(TypedDict):
    operation_id: str
    """The operation to refund."""
    amount: NotRequired[int]
    """The credits to give back. The default is all that is not yet refunded."""
    approval: ApprovalBody
    """Who allowed the refund."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class ReleaseBody(TypedDict):
    reservation_sequence: NotRequired[int]
    """The `sequence` of the entry that opened the hold that is meant. The default is the id's latest hold."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class RemoveLimitBody(TypedDict):
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class RevokeBody(TypedDict):
    amount: NotRequired[int]
    """The credits to take from a grant that lives on. Without it, the grant ends."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class RotationRequest(TypedDict):
    grace_seconds: NotRequired[int | None]
    """How long the old secret signs beside the new one. The default is a day, and the most a week."""


RuleRequest = TypedDict("RuleRequest", {"from": "str"})


class SharedAccounts(TypedDict):
    accounts: list[str]
    """The accounts that are asked about, or that answer the question."""


class SpendingLimit(TypedDict):
    id: str
    """The spending limit's id."""
    sequence: int
    """The entry from which the limit counts."""
    amount: int
    """The most that may be drawn in each window."""
    every: str
    """The window of the calendar. Weeks start on Monday."""
    time_zone: str
    """The zone whose calendar has the windows. The default is UTC."""
    where: NotRequired[dict[str, list[str]]]
    """The limit counts only operations that have, for each key, one of these values."""
    per: NotRequired[str]
    """A label's key. Each of its values has a count of its own."""


class Statement(TypedDict):
    copies: list[BudgetCopy]
    """The cell's copies of the budgets that the two share."""


StatementRequest = TypedDict("StatementRequest", {"from": "str", "accounts": "list[str]"})


class Strays(TypedDict):
    identity: str
    """What tells the sender's database from another under the same name."""
    accounts: list[str]
    """The accounts that are asked about, or that answer the question."""
    next: str | None
    """Where the next page starts, or null at the end."""


StraysRequest = TypedDict("StraysRequest", {"from": "str", "identity": "str", "rule_digest": "str", "after": "str"})


class ThresholdRequest(TypedDict):
    threshold: int
    """The figure below which the account is low."""
    basis: NotRequired[Literal["net", "available"] | None]
    """What is compared. `net`, the default, is `available + reserved - debt`."""


class TokenRequest(TypedDict):
    scopes: NotRequired[
        list[Literal["read", "authorize", "settle", "grant", "refund", "token", "link", "admin"]] | None
    ]
    """`read`, which is the default, `authorize` or both."""
    ttl_seconds: NotRequired[int | None]
    """How long the token lasts. The default is 900."""
    labels: NotRequired[dict[str, str] | None]
    """Labels that go on each operation that it opens, and each key and token that it makes. A browser token reads only what has them."""


class TopUpBody(TypedDict):
    amount: int
    """The credits to set aside for the region."""
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class UnfreezeBody(TypedDict):
    reason: NotRequired[str | None]
    """Why it was done, in up to 1,000 characters. A browser token is not shown it."""
    metadata: NotRequired[dict[str, str] | None]
    """Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them."""


class Usage(TypedDict):
    start: str
    """When the hour, day or month begins. Without an `interval`, it is `from`."""
    labels: dict[str, str | None]
    """The group's value for each key of `group_by`, which is null if its operations lack that label."""
    captured: int
    """The credits that were captured or charged, before refunds."""
    refunded: int
    """The credits that were refunded."""


class UsageCloudEvent(TypedDict):
    specversion: Literal["1.0"]
    """The version of CloudEvents."""
    id: str
    """With `source`, what tells this event from the account's others."""
    source: str
    """A URI reference that names the sender."""
    type: Literal["usage.started", "usage.completed", "usage.failed", "usage.charged"]
    """What the worker reports."""
    subject: str
    """The account."""
    time: NotRequired[str | None]
    """When it happened. An operation's outcome is its latest by this time."""
    data: UsageData
    """The operation, and what it cost."""


class UsageData(TypedDict):
    operation_id: str
    """The operation that is reported on."""
    amount: NotRequired[int]
    """The credits to bill. The default is all that is held, and `usage.charged` needs it."""
    reservation_sequence: NotRequired[int]
    """The `sequence` of the entry that opened the hold that is meant. The default is the id's latest hold."""
    labels: NotRequired[dict[str, str] | None]
    """Up to 8 pairs that say who or what the operation is for, with keys of 1 to 40 of `a-z 0-9 _` and values of 1 to 128 characters. Of usage events, only `usage.charged` takes them."""


class UsageResult(TypedDict):
    id: str | None
    """The event's id, if it had a valid one."""
    status: str
    """What became of the event."""
    code: NotRequired[str]
    """Why it was rejected."""
    detail: NotRequired[str]
    """The same, for people."""


class UsageResults(TypedDict):
    results: list[UsageResult]
    """A result for each event, in order."""


class VersionedRule(TypedDict):
    version: int
    """The rule's number. A change gives one more than that of the rule that it replaces."""
    rule: HomeRule
    """The cell's rule for homes."""


class WebhookRequest(TypedDict):
    url: str
    """Where its messages are posted."""
    types: NotRequired[list[str] | None]
    """The types of entry and alert that it is sent. Without them, it is sent all."""


class WebhookSecret(TypedDict):
    id: str
    """The webhook's id."""
    secret: str
    """The key of its signatures, for a Standard Webhooks library. No read shows it."""


class WebhookView(TypedDict):
    id: str
    """The webhook's id."""
    url: str
    """Where its messages are posted."""
    types: list[str] | None
    """The types of entry and alert that it is sent. Without them, it is sent all."""
    state: str
    """Whether messages are being sent."""
    paused_at: str | None
    """When the endpoint answered 410, unless it has been resumed."""
    throttled_until: str | None
    """The end of a wait that the endpoint has asked for."""
    created_at: str
    """When it was made."""
    created_by: str
    """Who made it."""
    failing_accounts: int
    """How many accounts wait for a delivery that has failed."""


class WriteResult(TypedDict):
    status: int
    """The HTTP status that the write would have had alone."""
    body: EntryView | Problem | ExpiredEntries
    """The entry or the refusal, or the entries of an `expire`."""
    replayed: bool
    """Whether an earlier request with the same key made this answer."""
    operation_status: NotRequired[str]
    """On a replayed authorize, the operation's status now."""
