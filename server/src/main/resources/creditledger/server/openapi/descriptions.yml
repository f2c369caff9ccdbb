# What each field and parameter of the API means. OpenApiIT fails for one that has no line here.
# A section's key is a regular expression for the names of schemas, or the ids of operations. The first that fits wins.

fields:
  # The bodies of writes.
  GrantBody:
    operation_id: The grant's id, such as that of its payment. An account is granted each id once.
    amount: The credits to grant.
    starts_at: When its credits become available. The default is now.
  ExtendGrantBody:
    expires_at: The grant's new expiry, later or earlier, or null for never.
  GrantBody|Grant|GrantView|Lot:
    expires_at: When its free credits expire, if they ever do.
    price: What all its credits cost, if they were sold.
  RevokeBody:
    amount: The credits to take from a grant that lives on. Without it, the grant ends.
  ChargebackBody:
    amount: The credits whose payment was taken back. The default is the grant's amount, less what has expired or was taken back.
  AuthorizeBody|ChargeBody:
    operation_id: The job's id. An account is billed for each id once.
    amount: The credits to draw.
  AuthorizeBody:
    ttl_seconds: How long the hold lasts. The default is 900.
  ExtendBody:
    amount: The credits to add to the hold.
    ttl_seconds: The hold's new deadline, in seconds from now. Without it, the deadline stays.
  CaptureBody:
    amount: The credits to spend, which may be 0. The default is all that is still held.
    final: Whether the rest of the hold is released. The default is true.
  CaptureBody|ChargeBody:
    overage: What happens if the credits do not cover the amount. `refuse` is the default, and `up_to_available` takes what it may.
  ExtendBody|CaptureBody|ReleaseBody|UsageData|ParkedEvent:
    reservation_sequence: The `sequence` of the entry that opened the hold that is meant. The default is the id's latest hold.
  AuthorizeBody|ChargeBody|UsageData:
    labels: Up to 8 pairs that say who or what the operation is for, with keys of 1 to 40 of `a-z 0-9 _` and values of 1 to 128 characters. Of usage events, only `usage.charged` takes them.
  RefundBody:
    operation_id: The operation to refund.
    amount: The credits to give back. The default is all that is not yet refunded.
    approval: Who allowed the refund.
  CreditLimitBody:
    amount: How much the account may owe, or 0 for no borrowing.
  AllowanceBody:
    operation_id: The allowance's id, which an account uses once.
  ChangeAllowanceBody:
    price: The price of each period from the next.
  EndAllowanceBody:
    when: "`period_end`, the default, or `now`."
  BudgetBody:
    operation_id: The budget's id, which an account uses once.
  BudgetBody|TopUpBody:
    amount: The credits to set aside for the region.
  Batch:
    commands: Up to 1,000 writes. Those for one account run in order.
    atomic: Whether the items, which must all be for one account, take effect together or not at all.
  BatchItem|PreviewRequest:
    path: The write's path under `/v1/accounts/{account}/`, with any id percent-encoded.
    idempotency_key: What a single write sends as `Idempotency-Key`.
    body: What a single write sends as its body.
  BatchResults:
    results: A result for each command, in order.
  WriteResult:
    status: The HTTP status that the write would have had alone.
    body: The entry or the refusal, or the entries of an `expire`.
    replayed: Whether an earlier request with the same key made this answer.
    operation_status: On a replayed authorize, the operation's status now.
  Preview:
    entries: The write's own entry, and those that would follow from it at once. None of them is stored.
    refusal: How the write would be refused, or null if it would be accepted.
  ExpiredEntries:
    data: The entries that were due.

  # Entries, and the values in them.
  EntryView:
    sequence: The entry's number in its account, from 1 and with no gaps.
    type: What happened.
    operation_id: The operation, grant, allowance, limit or budget that the entry is about.
    amount: The credits that moved. For `extended` it is the increase, for `declined` what was asked for, and for an entry that sets a limit, the limit.
    delta: The change in `available`.
    forfeited: Credits that came back to a grant that could not keep them.
    allocations: The amount, split by grant.
    idempotency_key: The key of the request that made it. The ledger's own entries have none.
    actor: The name of the credential that made it, or `system`. A browser token is not shown it.
    recorded_at: When it was written. This never goes back within an account.
    occurred_at: The `time` of the usage event that made it.
    expires_at: The deadline that it gave to a grant or a hold.
    shortfall: What was asked for and could not be taken.
    claim: On `revoked`, what the correction will still take as credits come back.
    whole: On `charged_back`, whether it took all that was left to take back.
    code: On `declined`, the refusal.
    drawable: On `declined`, what could have been drawn, if that differs from `available`.
    limit_reached: On `declined`, the spending limit that stopped the draw.
    approval: On `refunded`, who allowed it. A browser token is not shown it.
    capture_sequence: On `refunded`, the operation's latest entry that captured credits.
    outcome: On `outcome`, what the worker reported.
    reported_amount: On `outcome`, the amount that the worker gave.
    superseded: On `outcome`, whether the report was about an earlier attempt, and so changed nothing.
    finding: On `repaired`, the kind of drift.
    postings: Every movement of one grant's credits, in order.
    operation: The operation after the entry.
    grant: The grant after the entry.
    restored_grants: Grants that were used up and have credits again.
    further_grants: On `refunded`, the grants that it made besides `grant`, one for each further restriction.
    allowance: The allowance's terms after the entry.
    period_ends: On `allowance_started`, when each period of an allowance that was sold whole ends.
    limit: The spending limit that was set or removed.
    counts: The counts of the spending limits that count this operation, after the entry. A browser token is not shown them.
    budget: At an account's home, the budget after the entry.
    home: On `budget_received`, the cell that sent the credits.
    balance: The account's totals after the entry.
    hash: The SHA-256, in hexadecimal, of the previous entry's hash and this entry.
  Allocation|Posting:
    grant_id: The grant whose credits these are, or `_debt` for borrowed ones.
    amount: How many credits.
    move: How they moved.
  Approval|ApprovalBody:
    id: The approval's id, such as a ticket's. It refunds an operation once.
    approved_by: Who gave it, in up to 255 characters.
  Price|PriceBody:
    amount: The price in the currency's minor units, such as cents.
    currency: A three-letter code, such as `USD`.
  NextExpiry:
    at: The soonest time at which free credits expire.
    amount: How many expire then, leaving out those that will carry over.
  EntryView|BalanceView:
    next_expiry: The next free credits to expire, if any will.

  # Balances.
  Balance|BalanceView|BalancePoint:
    sequence: The entry that left these totals, or 0 if there is none.
    recorded_at: When that entry was written.
    available: The credits that are free to spend, restricted ones included. It is never negative.
    reserved: The credits that are on hold.
    granted: All that was ever granted, scheduled credits included.
    captured: All that was ever captured or charged.
    released: All that holds ever gave back.
    refunded: All that was ever refunded.
    expired: All that ever expired.
    revoked: All that was ever revoked or charged back.
    budgeted: The credits that other regions have, and are not known to have spent. Left out while 0.
    debt: The credits that the account owes. Left out while 0.
    received: In a region, all that budgets brought. Left out while 0.
    returned: In a region, all that went back to the home. Left out while 0.
    credit_limit: How far draws may take `debt`. Left out while 0.
    frozen: Whether draws are refused. Left out while false.
    scheduled: The credits of grants that are yet to start. Left out while 0.
    restricted: How many of the available credits serve only some operations. Left out while 0.
  BalanceHistory:
    points: Balances in order of time. The first is the one that the period began with.

  # Operations and grants.
  Operation|OperationView:
    id: The operation's id.
    operation_id: The operation's id.
    sequence: The entry that opened it.
    status: "`held`, or how the hold ended. A charge is `captured`."
    held: The credits that it holds now.
    captured: All that it has captured or charged, before refunds.
    refunded: How much of that was refunded.
    capture_sequence: Its latest entry that captured credits, or 0.
    expires_at: The hold's deadline. A charge has none.
    outcome: What a worker reported of it.
    outcome_at: As of when it has completed or failed.
    refundable: Once the hold has ended, the captured credits that are not yet refunded, oldest first.
    billed_nothing: Whether it was billed, which uses up its id, although no credit could be taken.
  Grant:
    revoked: Whether a revocation has ended it.
  Grant|GrantView:
    id: The grant's id.
    grant_id: The grant's id.
    sequence: The entry that made it.
    actor: The name of the credential that made it, or `system`. A browser token is not shown it.
    status: Whether it is yet to start, is active (even with nothing left), or has ended.
    amount: The credits that were granted.
    remaining: Its credits that are free to spend.
    held: Its credits that reservations hold, or that are in a budget.
    scheduled: Its credits that wait for its start.
    allowance_id: The allowance that brought it, if one did.
    captured: All of its credits that were ever spent or used to repay debt, before refunds.
    expired: All that it lost by its expiry.
    revoked: All that revocations, corrections and chargebacks took.
    starts_at: When its credits become available, if it was given a start.

  # Allowances and spending limits.
  .*Allowance.*|PeriodTerms:
    id: The allowance's id.
    allowance_id: The allowance's id.
    sequence: The entry that started it.
    amount: The credits that each period brings.
    every: How long a period lasts.
    starts_at: The time from which periods are counted. The default is now.
    time_zone: The zone whose calendar and wall clock count the periods. The default is UTC.
    periods: How many periods were sold together, from 1 to 366. Without it, the allowance runs until it is ended.
    rollover_cap: The most credits that carry over at a period's end. A new allowance's default is 0.
    price: The price of each period or, with `periods`, of them all.
    ends_at: When it ends or ended, once that is known.
    status: Whether its first period is yet to start, it is running, or it has ended.
    period: The number of the latest period that has started, or 0 before the first.
    next_at: When the next period starts, if one follows.
    next_terms: The terms from `next_at` on, while a change waits for that time.
  LimitBody|SpendingLimit|LimitView|LimitCount|LimitReached:
    id: The spending limit's id.
    limit_id: The spending limit's id.
    sequence: The entry from which the limit counts.
    limit_sequence: The entry from which the limit counts, which tells it from an earlier one with the same id.
    amount: The most that may be drawn in each window.
    every: The window of the calendar. Weeks start on Monday.
    time_zone: The zone whose calendar has the windows. The default is UTC.
    where: The limit counts only operations that have, for each key, one of these values.
    per: A label's key. Each of its values has a count of its own.
    value: The value of the `per` label that has this count, or null for the count that is shared.
    per_value: The value of the `per` label that has this count, or null for the count that is shared.
    used: The credits that count in this window.
    by_operation: How many of them are this operation's.
    remaining: What may still be drawn in this window.
    resets_at: When the window ends, and the count starts again.
  Grant|GrantBody|GrantView|Allowance.*|Lot:
    priority: From 0 to 100, and 50 by default. The lowest is spent first.
    category: Whether the credits were paid for, which is the default, or given away.
    applies_to: The credits serve only operations that have, for each key, one of these values.

  Problem:
    type: "`urn:credit-ledger:` and the code."
    title: What the code means.
    status: The HTTP status.
    code: The stable name of the refusal, for programs to go by.
    detail: What went wrong in this case, for people.
    errors: On `invalid_request`, each field that is at fault.
    sequence: On a 402 or a 409, the `declined` entry that remembers it.
    requested: On a 402, the credits that were asked for.
    available: On a 402, the credits that this request could have drawn.
    home: On `wrong_cell`, the cell that the account lives in.
    limit: On `limit_reached`, the id of the spending limit with the least left.
    remaining: On `limit_reached`, what that limit leaves.
    resets_at: On `limit_reached`, when that limit's count starts again.
  FieldError:
    field: The field or parameter, with dots between the names of nested fields.
    message: What is wrong with it.

  # Usage events.
  UsageCloudEvent:
    specversion: The version of CloudEvents.
    id: With `source`, what tells this event from the account's others.
    source: A URI reference that names the sender.
    type: What the worker reports.
    subject: The account.
    time: When it happened. An operation's outcome is its latest by this time.
    data: The operation, and what it cost.
  UsageData|ParkedEvent:
    operation_id: The operation that is reported on.
    amount: The credits to bill. The default is all that is held, and `usage.charged` needs it.
  UsageResults:
    results: A result for each event, in order.
  UsageResult:
    id: The event's id, if it had a valid one.
    status: What became of the event.
    code: Why it was rejected.
    detail: The same, for people.
  ParkedEvent:
    id: The number by which it can be dismissed.
    source: The CloudEvent's `source`.
    event_id: The CloudEvent's `id`.
    outcome: What it reports.
    charge: True for a `usage.charged`, which waits only for its account's home.
    occurred_at: The CloudEvent's `time`.
    actor: The name of the credential that sent it.
    received_at: When it arrived.
    dismissed_at: When it was dismissed, if it was.
    dismissed_by: Who dismissed it.

  # Webhooks and thresholds.
  WebhookRequest|WebhookView|WebhookSecret:
    id: The webhook's id.
    url: Where its messages are posted.
    types: The types of entry and alert that it is sent. Without them, it is sent all.
    secret: The key of its signatures, for a Standard Webhooks library. No read shows it.
    state: Whether messages are being sent.
    paused_at: When the endpoint answered 410, unless it has been resumed.
    throttled_until: The end of a wait that the endpoint has asked for.
    failing_accounts: How many accounts wait for a delivery that has failed.
  RotationRequest:
    grace_seconds: How long the old secret signs beside the new one. The default is a day, and the most a week.
  RedeliveryRequest:
    account: The one account whose deliveries are tried again. The default is all that have failed.
    from_sequence: The account's entry to go on from, which repeats or skips messages.
  Redelivery:
    accounts: How many accounts will be tried now.
  DeliveryProgress:
    next_sequence: The account's first entry that the endpoint has yet to accept, with its alerts. A redelivery from a later one skips it.
    last_sequence: The account's last entry, or 0 if it has none.
    failing: Whether the delivery of `next_sequence` has failed.
  FailedDelivery:
    sequence: The entry that failed, or whose alert did. The account's later ones wait for it.
    attempts: How often it has failed.
    last_error: Why the latest attempt failed, as a status such as `HTTP 500`, or in words.
    failing_since: When the first did.
    next_attempt_at: When it is tried again.
  EntryMessage:
    type: The entry's type.
    timestamp: The entry's `recorded_at`.
    data: The entry.
  AlertMessage:
    type: How the balance crossed the threshold, or 0.
    timestamp: When it did, or when the threshold was set above it.
    data: The account and its balance.
  ThresholdRequest|AccountThreshold|AlertData:
    threshold: The figure below which the account is low.
    basis: What is compared. `net`, the default, is `available + reserved - debt`.
    sequence: The entry that the alert follows.
    net: With the basis `net`, the figure that was compared.
    available: The credits that are free to spend.
    balance: The account's totals after that entry.

  # Credentials.
  KeyChange:
    sequence: The change's number among all changes to keys.
    action: Whether the key was made or deleted.
    actor: Who made the change.
    recorded_at: When they did.
  TokenRequest:
    scopes: "`read`, which is the default, `authorize` or both."
    ttl_seconds: How long the token lasts. The default is 900.
  KeyRequest|NewKey|ApiKey|KeyChange|TokenRequest|BrowserToken|Me:
    id: The key's id, by which it is deleted.
    key_id: The key's id, by which it is deleted.
    key: "The secret, to send as `Authorization: Bearer`. No read shows it."
    token: "The secret, to send as `Authorization: Bearer`. No read shows it."
    name: What entries record as their `actor`.
    kind: What kind of credential it is.
    scopes: What the credential allows.
    account: The one account that it reaches, if not all.
    labels: Labels that go on each operation that it opens, and each key and token that it makes. A browser token reads only what has them.
    expires_at: When the credential ends by itself, if it does.

  # Reports.
  Usage:
    start: When the hour, day or month begins. Without an `interval`, it is `from`.
    labels: The group's value for each key of `group_by`, which is null if its operations lack that label.
    captured: The credits that were captured or charged, before refunds.
    refunded: The credits that were refunded.
  Close:
    complete: Whether the figures are final.
    lines: A line for each category and unit.
  CloseLine:
    account: The account's id. A total has none.
    category: The category of the grants.
    unit: "`credits`, or the currency whose minor units the figures are in."
    opening: What was owed to customers at the period's start. In money, deferred revenue.
    granted: What was granted or sold.
    consumed: What was spent. In money, earned revenue.
    refunded: What was refunded, or charged back after it was spent.
    expired: What expired. In money, breakage. It is negative if that was reversed.
    revoked: What was revoked or charged back.
    reissued: What moved into, less what moved out of, the grants that refunds made.
    closing: "`opening + granted - consumed + refunded - expired - revoked + reissued`."
  Overview:
    step_seconds: How long each step is.
    total: The sums of the whole period.
    steps: The sums of each step, oldest first and with none left out.
    top_spenders: The ten accounts that spent most.
    most_declined: The ten accounts that were declined most.
  OverviewStep|AccountActivity:
    start: When the step starts.
    activity: What its entries add up to.
  Activity:
    entries: How many entries there were.
    declines: How many of them were declines.
    granted: The credits that were granted.
    captured: The credits that were captured or charged.
    refunded: The credits that were refunded.
  BalanceHistory|Close|Overview:
    from: The period's start.
    to: The period's end.
  ImportResult:
    granted: How many rows were granted or, on a dry run, would be.
    duplicates: How many rows have a grant that the ledger already had.
    skipped: How many rows are of 0 credits.
    credits: The sum of the rows that are granted.
    accounts: How many accounts those rows name.
    new_accounts: How many of those accounts had no entry before.
    prices: The sum of those rows' prices, for each currency.
    largest: The ten largest of those rows, largest first.
  ImportedPrice:
    currency: The ISO 4217 code.
    amount: The sum, in minor units.
  ImportedRow:
    line: Its line in the file.
    operation_id: The grant's id.
    amount: Its credits.
    starts_at: When they become available, if the row says so.
    expires_at: When they expire, if they ever do.

  # Reconciliation.
  ReconciliationRequest|Reconciliation:
    id: The run's id.
    number: Its place among all runs.
    account: The one account that it checks, if not all.
    incremental: Whether it checks only what has changed since an earlier run found each account sound. The default is false.
    repair: Whether it repairs what it finds. The default is false.
    older_than_seconds: How long ago a charge must have been reported started to be an orphan. The default is a day.
    finding: The one finding that it may repair, if not any.
    entries_checked: How many entries it has checked so far.
    entries_expected: About how many it will have checked at its end.
    finding_count: How many findings it has.
    findings: The first 10,000 of them, when the run is read by its id.
  Rebuild:
    id: The rebuild's number.
    position: How far into the feed the new tables reach.
    target: Where the feed ended at the last look.
  Reconciliation|Rebuild:
    status: Whether it is running, is done or has failed.
    requested_by: Who started it.
    error: Why it failed.
    started_at: When it started.
    finished_at: When it ended.
  Finding|FindingDismissal:
    id: The finding's number, which it keeps from run to run.
    kind: What is wrong.
    operation_id: The operation or budget that it concerns.
    repaired: Whether it has been repaired.
    status: What has become of it.
    detail: What was found, for people.
    sequence: The entry at fault, or the one that opened the operation.
    amount: What a repair would refund or charge.
    found_at: When it was first found.
    handled_by: Who asked for its repair or dismissed it.
    handled_at: When they did.
    repair_run: The reconciliation that its repair names.
    reason: Why it was dismissed.

  # Regions.
  Budget|BudgetView|BudgetBody:
    id: The budget's id.
    budget_id: The budget's id.
    home: The cell that the account lives in.
    region: The cell that spends the budget.
    status: Whether it is open, or how it ended.
    amount: The credits that were set aside, with every top-up.
    overdraft: How many more credits the region may spend.
    spent: What the region has captured and not refunded, overdraft included.
    remaining: What the region may still spend or has on hold, overdraft included.
    delivered: Whether the other cell has acknowledged all that this one has to tell it.
    report_sequence: The entry in the region's ledger that the usage is as of, or 0.
    lots: What each step took from each grant, and the overdraft.
  Lot:
    grant_id: The grant that it is part of in this cell. At home, an overdraft has `_debt`.
    amount: Its credits.
    usage: What has become of them so far.
    overdrawn: At home, how much of its spending no budgeted credit covered.
  LotUsage:
    spent: What was captured, less what was refunded into the lot.
    expired: What expired in the region.
    returned: What was given back unspent.
    refunded: The part of `spent` that was refunded after the lot had ended.
  Exposure:
    debt: The credits that the account owes now.
    overdraft: What is left of the overdrafts of budgets that were not forced closed.
    forced: What regions had left of budgets that were forced closed, and are not known to have given up.
    worst_case: The sum of the three, which is the most that the account can come to owe.
  CellsView:
    cell: This cell's name, or null if the ledger is not a cell.
    links: The link to each other cell, by name.
  LinkView:
    cell: The other cell's name.
    state: Whether it has answered a heartbeat in the last 6 seconds, and whether this cell is catching up with it after a restore.
    answered_at: When it last answered one, if it has.
    clock_skew_ms: How far its clock was ahead of this cell's then, in milliseconds.
    format_level: The highest format level that it reads, if it has said.
    undelivered_budgets: How many budgets have a change that it has not acknowledged.
    undelivered_since: Since when the oldest of those has waited.
  HomeRule.*|VersionedRule:
    version: The rule's number. A change gives one more than that of the rule that it replaces.
    agreed: Whether every cell has confirmed the rule, so that this one places new accounts.
    cells: The names of all cells.
    homes: The cells that share the accounts that have no exception.
    accounts: The cell for each of these ids.
    prefixes: The cell for the ids that start with each of these.
    exceptions: The cell for each id or prefix that has one of its own.
    rule: The cell's rule for homes.
  Budget(Notice|Receipt|Copy)s?|(Statement|Strays|Billed|Accounts|Rule)(Request)?|SharedAccounts|Heartbeat:
    from: The name of the cell that sends this.
    notices: The budgets that have changed.
    budget: The sender's copy of the budget.
    revoked_grants: From the home, those of the lots' grants that it has revoked.
    peer: The other cell that has a copy of the budget.
    changed: The entry that last changed it in a way that the other cell must hear of.
    delivered: Whether the other cell has acknowledged that.
    receipts: A receipt for each notice, in order.
    refusal: Why the cell did not take the notice, or null if it did.
    frozen: Whether the account is frozen in the sender's cell.
    restores: How many restores of either cell the sender knew of when it read the copies.
    accounts: The accounts that are asked about, or that answer the question.
    operation_ids: The operations that are asked about or, in the answer, those that the cell has billed.
    budgets: The cell's copies of the budgets that the two share, by account.
    copies: The cell's copies of the budgets that the two share.
    identity: What tells the sender's database from another under the same name.
    rule_digest: A digest of the sender's rule for homes.
    after: Where the page before ended, or empty.
    next: Where the next page starts, or null at the end.

  Clock|ClockMove:
    now: The sandbox's time. It moves only forward.
    advance_seconds: How far to move the clock, in place of `now`.

  Page.*:
    data: The items of this page.
    next_cursor: What to send as `cursor` for the next page, or null if this is the last.
  .*:
    account: The account's id.
    labels: Pairs that say who or what the operation is for.
    reason: Why it was done, in up to 1,000 characters. A browser token is not shown it.
    metadata: Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them.
    created_at: When it was made.
    created_by: Who made it.

parameters:
  getBalance:
    at: Gives the balance after the last entry recorded at or before this time.
    after: Waits up to 25 seconds for an entry after this sequence, and then answers either way.
  listAccounts:
    prefix: Only accounts whose id starts with this.
    contains: Only accounts whose id contains this, in any letter case.
  listOperations:
    order: By the entry that opened each. The default is newest first.
  listEntries|exportEntries.*:
    sequence: Only the entry with this number.
    order: By sequence. The default is newest first.
    type: Only entries of this type, or of several with commas between.
    operation_id: Only the entries of this operation or grant, declines included.
  export.*|closeByAccount:
    spreadsheet: Adds a byte order mark, by which a spreadsheet knows UTF-8.
  export.*:
    time_zone: Adds a column of the local times in this zone.
  close(Account|InTotal|ByAccount):
    month: The month, such as `2030-01`, in place of `from` and `to`.
    time_zone: The zone whose calendar has the month. The default is UTC.
    provisional: Answers also for a period whose figures are not yet final.
  listUsage.*:
    interval: The length of each period. Without it, the whole time is one period.
    time_zone: The zone whose hours, days and months those are.
    group_by: Up to three keys of labels, with commas between. Over all accounts, `account` means the account's id.
  getOverview:
    hours: How many of the latest hours to sum.
  listEvents:
    cursor: The last page's `next_cursor`. None starts at the first entry, and `now` at the end.
    wait: How many seconds to wait, up to 25, if there is no entry yet.
  listFindings|listParkedEvents:
    account: Only those of this account.
    contains: Only those whose account, operation or event id contains this, in any letter case.
    kind: Only those of this kind.
    reconciliation: Only those that this run found.
  listAllBudgets:
    delivered: Only those whose changes the other cell has acknowledged, or has not.
  importGrants:
    dry_run: Checks the file, and grants nothing.
    ignore_columns: Columns of the file that are not to be read.
    decimals: How many digits of an amount follow its point. With 2, `447.22` is 44722 credits.
    time_zone: The zone of the times that have no offset.
  .*:
    account: The account's id.
    id: The id of what the path names before it.
    status: Only those with this status.
    from: The period's start, which is part of it.
    to: The period's end, which is not part of it.
    cursor: The last page's `next_cursor`.
    limit: The most items in a page, up to 1,000.
    consistency: "`fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind."
