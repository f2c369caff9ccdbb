"""Made from the ledger's OpenAPI document by scripts/generate.py. Do not edit."""

from datetime import datetime
from typing import Any, Literal, cast

from . import models
from ._call import Call, given, new_key, segment
from ._drivers import AsyncDriver, Driver
from ._pages import AsyncPages, Pages
from ._transport import Written


class LedgerEndpoints:
    _driver: Driver

    def list_accounts(
        self,
        *,
        prefix: str | None = None,
        contains: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
    ) -> Pages[models.BalanceView]:
        """List the balances of accounts, by id"""
        return Pages(
            self._driver,
            Call(
                "GET",
                "/v1/accounts",
                query={
                    "prefix": prefix,
                    "contains": contains,
                    "cursor": cursor,
                    "limit": limit,
                    "consistency": consistency,
                },
            ),
        )

    def list_all_budgets(
        self,
        *,
        status: Literal["open", "closing", "closed", "forced"] | None = None,
        delivered: bool | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> Pages[models.BudgetView]:
        """List the budgets that this cell is the home or the region of, by account and id"""
        return Pages(
            self._driver,
            Call(
                "GET", "/v1/budgets", query={"status": status, "delivered": delivered, "cursor": cursor, "limit": limit}
            ),
        )

    def get_cells(self) -> models.CellsView:
        """Get this cell's name, and the state of its link to each other cell"""
        return cast("models.CellsView", self._driver.run(self._driver.read(Call("GET", "/v1/cells"))))

    def get_clock(self) -> models.Clock:
        """Read the sandbox's clock"""
        return cast("models.Clock", self._driver.run(self._driver.read(Call("GET", "/v1/clock"))))

    def move_clock(self, *, now: datetime | str | None = None, advance_seconds: int | None = None) -> models.Clock:
        """Move the sandbox's clock forward"""
        return cast(
            "models.Clock",
            self._driver.run(
                self._driver.read(
                    Call("POST", "/v1/clock", body=given({"now": now, "advance_seconds": advance_seconds}))
                )
            ),
        )

    def close_in_total(
        self,
        *,
        month: str | None = None,
        time_zone: str | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        provisional: bool | None = None,
    ) -> models.Close:
        """Close a period, in total over all accounts"""
        return cast(
            "models.Close",
            self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        "/v1/close",
                        query={
                            "month": month,
                            "time_zone": time_zone,
                            "from": from_,
                            "to": to,
                            "provisional": provisional,
                        },
                    )
                )
            ),
        )

    def close_by_account(
        self,
        *,
        month: str | None = None,
        time_zone: str | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        provisional: bool | None = None,
        spreadsheet: bool | None = None,
    ) -> str:
        """Close a period for every account, as CSV"""
        return cast(
            "str",
            self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        "/v1/close.csv",
                        query={
                            "month": month,
                            "time_zone": time_zone,
                            "from": from_,
                            "to": to,
                            "provisional": provisional,
                            "spreadsheet": spreadsheet,
                        },
                    )
                )
            ),
        )

    def list_events(
        self, *, cursor: str | None = None, limit: int | None = None, wait: int | None = None
    ) -> Pages[models.EntryView]:
        """List the entries of all accounts in commit order"""
        return Pages(self._driver, Call("GET", "/v1/events", query={"cursor": cursor, "limit": limit, "wait": wait}))

    def list_findings(
        self,
        *,
        reconciliation: str | None = None,
        status: Literal["open", "repairing", "repaired", "dismissed", "gone"] | None = None,
        kind: Literal[
            "projection_drift",
            "snapshot_drift",
            "broken_chain",
            "charged_but_failed",
            "orphaned_charge",
            "completed_but_unbilled",
            "unknown_reservation",
            "budget_mismatch",
            "budget_unconfirmed",
            "entries_lost",
            "billed_twice",
            "wake_up_lost",
        ]
        | None = None,
        account: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> Pages[models.Finding]:
        """List the findings of all reconciliations, oldest first"""
        return Pages(
            self._driver,
            Call(
                "GET",
                "/v1/findings",
                query={
                    "reconciliation": reconciliation,
                    "status": status,
                    "kind": kind,
                    "account": account,
                    "cursor": cursor,
                    "limit": limit,
                },
            ),
        )

    def dismiss_finding(self, id: int, *, reason: str | None = None) -> models.Finding:
        """Dismiss an open finding, so that no run repairs it"""
        return cast(
            "models.Finding",
            self._driver.run(
                self._driver.read(Call("POST", f"/v1/findings/{segment(id)}/dismiss", body=given({"reason": reason})))
            ),
        )

    def repair_finding(self, id: int) -> models.Reconciliation:
        """Check a finding's account again, and repair that finding alone"""
        return cast(
            "models.Reconciliation",
            self._driver.run(self._driver.read(Call("POST", f"/v1/findings/{segment(id)}/repair"))),
        )

    def get_home_rule(self) -> models.HomeRuleView:
        """Get the rule that gives new accounts their home"""
        return cast("models.HomeRuleView", self._driver.run(self._driver.read(Call("GET", "/v1/home-rule"))))

    def change_home_rule(
        self,
        *,
        version: int,
        homes: list[str],
        accounts: dict[str, str] | None = None,
        prefixes: dict[str, str] | None = None,
    ) -> models.HomeRuleView:
        """Replace the rule for homes in all cells. No account moves"""
        return cast(
            "models.HomeRuleView",
            self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        "/v1/home-rule",
                        body={"homes": homes, "version": version} | given({"accounts": accounts, "prefixes": prefixes}),
                    )
                )
            ),
        )

    def import_grants(
        self,
        file: bytes,
        *,
        dry_run: bool | None = None,
        ignore_columns: list[str] | None = None,
        decimals: int | None = None,
        time_zone: str | None = None,
    ) -> models.ImportResult:
        """Check a CSV file of balances, then grant them"""
        return cast(
            "models.ImportResult",
            self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        "/v1/imports",
                        query={
                            "dry_run": dry_run,
                            "ignore_columns": ignore_columns,
                            "decimals": decimals,
                            "time_zone": time_zone,
                        },
                        body=file,
                    )
                )
            ),
        )

    def list_keys(self, *, cursor: str | None = None, limit: int | None = None) -> Pages[models.ApiKey]:
        """List the API keys, newest first"""
        return Pages(self._driver, Call("GET", "/v1/keys", query={"cursor": cursor, "limit": limit}))

    def create_key(
        self,
        *,
        name: str,
        scopes: list[Literal["read", "authorize", "settle", "grant", "refund", "token", "link", "admin"]],
        account: str | None = None,
        labels: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> models.NewKey:
        """Make an API key, which is shown this once"""
        return cast(
            "models.NewKey",
            self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        "/v1/keys",
                        body={"name": name, "scopes": scopes} | given({"account": account, "labels": labels}),
                        key=idempotency_key or new_key(),
                    )
                )
            ),
        )

    def list_key_changes(self, *, cursor: str | None = None, limit: int | None = None) -> Pages[models.KeyChange]:
        """List who made and deleted each API key, newest first"""
        return Pages(self._driver, Call("GET", "/v1/keys/audit", query={"cursor": cursor, "limit": limit}))

    def delete_key(self, id: str) -> None:
        """Delete an API key, and with it its browser tokens"""
        self._driver.run(self._driver.read(Call("DELETE", f"/v1/keys/{segment(id)}")))

    def get_me(self) -> models.Me:
        """Describe the caller's own credential"""
        return cast("models.Me", self._driver.run(self._driver.read(Call("GET", "/v1/me"))))

    def list_accounts_with_operation(
        self,
        id: str,
        *,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
    ) -> Pages[models.BalanceView]:
        """List the accounts that have an operation, a grant or a decline with an id"""
        return Pages(
            self._driver,
            Call(
                "GET",
                f"/v1/operations/{segment(id)}/accounts",
                query={"cursor": cursor, "limit": limit, "consistency": consistency},
            ),
        )

    def get_overview(
        self, *, hours: int | None = None, consistency: Literal["fresh", "eventual"] | None = None
    ) -> models.Overview:
        """Get the recent volume, declines and top spenders of all accounts"""
        return cast(
            "models.Overview",
            self._driver.run(
                self._driver.read(Call("GET", "/v1/overview", query={"hours": hours, "consistency": consistency}))
            ),
        )

    def list_parked_events(
        self,
        *,
        account: str | None = None,
        contains: str | None = None,
        status: Literal["parked", "dismissed"] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> Pages[models.ParkedEvent]:
        """List the usage events that wait for their operation, oldest first"""
        return Pages(
            self._driver,
            Call(
                "GET",
                "/v1/parked-events",
                query={"account": account, "contains": contains, "status": status, "cursor": cursor, "limit": limit},
            ),
        )

    def dismiss_parked_event(self, id: int) -> None:
        """Dismiss a parked event, so that neither it nor a repeat of it is ever applied"""
        self._driver.run(self._driver.read(Call("DELETE", f"/v1/parked-events/{segment(id)}")))

    def get_rebuild(self) -> models.Rebuild:
        """Get the latest rebuild and its progress"""
        return cast("models.Rebuild", self._driver.run(self._driver.read(Call("GET", "/v1/projections/rebuild"))))

    def start_rebuild(self) -> models.Rebuild:
        """Rebuild the query tables from the entries, while reads and writes go on"""
        return cast("models.Rebuild", self._driver.run(self._driver.read(Call("POST", "/v1/projections/rebuild"))))

    def list_reconciliations(
        self, *, cursor: str | None = None, limit: int | None = None
    ) -> Pages[models.Reconciliation]:
        """List the reconciliations, newest first"""
        return Pages(self._driver, Call("GET", "/v1/reconciliations", query={"cursor": cursor, "limit": limit}))

    def start_reconciliation(
        self,
        *,
        account: str | None = None,
        incremental: bool | None = None,
        repair: bool | None = None,
        older_than_seconds: int | None = None,
    ) -> models.Reconciliation:
        """Check the ledger, or one account, and repair what is found if asked to"""
        return cast(
            "models.Reconciliation",
            self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        "/v1/reconciliations",
                        body=given(
                            {
                                "account": account,
                                "incremental": incremental,
                                "repair": repair,
                                "older_than_seconds": older_than_seconds,
                            }
                        ),
                    )
                )
            ),
        )

    def get_reconciliation(self, id: str) -> models.Reconciliation:
        """Get a reconciliation, its progress and its first 10,000 findings"""
        return cast(
            "models.Reconciliation",
            self._driver.run(self._driver.read(Call("GET", f"/v1/reconciliations/{segment(id)}"))),
        )

    def list_usage_of_all_accounts(
        self,
        *,
        from_: datetime | str,
        to: datetime | str,
        interval: Literal["hour", "day", "month"] | None = None,
        time_zone: str | None = None,
        group_by: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
        labels: dict[str, str] | None = None,
    ) -> Pages[models.Usage]:
        """List what all accounts captured and refunded, by period, account and label, oldest first"""
        return Pages(
            self._driver,
            Call(
                "GET",
                "/v1/usage",
                query={
                    "from": from_,
                    "to": to,
                    "interval": interval,
                    "time_zone": time_zone,
                    "group_by": group_by,
                    "cursor": cursor,
                    "limit": limit,
                    "consistency": consistency,
                },
                labels=labels,
            ),
        )

    def list_webhooks(self, *, cursor: str | None = None, limit: int | None = None) -> Pages[models.WebhookView]:
        """List the webhooks"""
        return Pages(self._driver, Call("GET", "/v1/webhooks", query={"cursor": cursor, "limit": limit}))

    def create_webhook(
        self, *, url: str, types: list[str] | None = None, idempotency_key: str | None = None
    ) -> models.WebhookSecret:
        """Have later entries and alerts sent to a URL. The secret is shown this once"""
        return cast(
            "models.WebhookSecret",
            self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        "/v1/webhooks",
                        body={"url": url} | given({"types": types}),
                        key=idempotency_key or new_key(),
                    )
                )
            ),
        )

    def get_webhook(self, id: str) -> models.WebhookView:
        """Get a webhook"""
        return cast(
            "models.WebhookView", self._driver.run(self._driver.read(Call("GET", f"/v1/webhooks/{segment(id)}")))
        )

    def delete_webhook(self, id: str) -> None:
        """Delete a webhook, and drop what it has yet to be sent"""
        self._driver.run(self._driver.read(Call("DELETE", f"/v1/webhooks/{segment(id)}")))

    def list_failed_deliveries(
        self, id: str, *, cursor: str | None = None, limit: int | None = None
    ) -> Pages[models.FailedDelivery]:
        """List the deliveries that have failed and wait for a retry, one for each account"""
        return Pages(
            self._driver, Call("GET", f"/v1/webhooks/{segment(id)}/failures", query={"cursor": cursor, "limit": limit})
        )

    def get_delivery_progress(self, id: str, *, account: str) -> models.DeliveryProgress:
        """Get how far a webhook has come through an account's entries"""
        return cast(
            "models.DeliveryProgress",
            self._driver.run(
                self._driver.read(Call("GET", f"/v1/webhooks/{segment(id)}/progress", query={"account": account}))
            ),
        )

    def redeliver(self, id: str, *, account: str | None = None, from_sequence: int | None = None) -> models.Redelivery:
        """Retry failed deliveries now, or send an account's entries from a sequence on"""
        return cast(
            "models.Redelivery",
            self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        f"/v1/webhooks/{segment(id)}/redeliver",
                        body=given({"account": account, "from_sequence": from_sequence}),
                    )
                )
            ),
        )

    def resume_webhook(self, id: str) -> models.WebhookView:
        """Send to a paused or throttled webhook again, starting with all that has waited"""
        return cast(
            "models.WebhookView",
            self._driver.run(self._driver.read(Call("POST", f"/v1/webhooks/{segment(id)}/resume"))),
        )

    def rotate_webhook_secret(
        self, id: str, *, grace_seconds: int | None = None, idempotency_key: str | None = None
    ) -> models.WebhookSecret:
        """Make a new secret. The old one signs beside it for a day, or for grace_seconds"""
        return cast(
            "models.WebhookSecret",
            self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        f"/v1/webhooks/{segment(id)}/rotate",
                        body=given({"grace_seconds": grace_seconds}),
                        key=idempotency_key or new_key(),
                    )
                )
            ),
        )


class AccountEndpoints:
    _driver: Driver
    id: str

    def list_allowances(
        self,
        *,
        status: Literal["scheduled", "active", "ended"] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
    ) -> Pages[models.AllowanceView]:
        """List an account's allowances, newest first"""
        return Pages(
            self._driver,
            Call(
                "GET",
                f"/v1/accounts/{segment(self.id)}/allowances",
                query={"status": status, "cursor": cursor, "limit": limit, "consistency": consistency},
            ),
        )

    def start_allowance(
        self,
        *,
        operation_id: str,
        amount: int,
        every: Literal["day", "week", "month", "year"],
        starts_at: datetime | str | None = None,
        time_zone: str | None = None,
        periods: int | None = None,
        rollover_cap: int | None = None,
        priority: int | None = None,
        category: Literal["paid", "promotional"] | None = None,
        price: models.PriceBody | None = None,
        applies_to: dict[str, list[str]] | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Grant credits every period"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/allowances",
                    body={"amount": amount, "every": every, "operation_id": operation_id}
                    | given(
                        {
                            "starts_at": starts_at,
                            "time_zone": time_zone,
                            "periods": periods,
                            "rollover_cap": rollover_cap,
                            "priority": priority,
                            "category": category,
                            "price": price,
                            "applies_to": applies_to,
                            "reason": reason,
                            "metadata": metadata,
                        }
                    ),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def get_allowance(
        self, id: str, *, consistency: Literal["fresh", "eventual"] | None = None
    ) -> models.AllowanceView:
        """Get an allowance"""
        return cast(
            "models.AllowanceView",
            self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/allowances/{segment(id)}",
                        query={"consistency": consistency},
                    )
                )
            ),
        )

    def change_allowance(
        self,
        id: str,
        *,
        amount: int | None = None,
        rollover_cap: int | None = None,
        price: models.PriceBody | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Change an allowance from its next period"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/allowances/{segment(id)}/change",
                    body=given(
                        {
                            "amount": amount,
                            "rollover_cap": rollover_cap,
                            "price": price,
                            "reason": reason,
                            "metadata": metadata,
                        }
                    ),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def end_allowance(
        self,
        id: str,
        *,
        when: Literal["period_end", "now"] | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """End an allowance"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/allowances/{segment(id)}/end",
                    body=given({"when": when, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def get_balance(
        self,
        *,
        at: datetime | str | None = None,
        after: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
    ) -> models.BalanceView:
        """Get an account's balance: now, at a past time, or after its next entry"""
        return cast(
            "models.BalanceView",
            self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/balance",
                        query={"at": at, "after": after, "consistency": consistency},
                    )
                )
            ),
        )

    def get_balance_history(
        self,
        *,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
    ) -> models.BalanceHistory:
        """Get up to about 200 points of an account's balance over time, for a chart"""
        return cast(
            "models.BalanceHistory",
            self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/balance-history",
                        query={"from": from_, "to": to, "consistency": consistency},
                    )
                )
            ),
        )

    def list_budgets(self, *, cursor: str | None = None, limit: int | None = None) -> Pages[models.BudgetView]:
        """List an account's budgets, by id"""
        return Pages(
            self._driver,
            Call("GET", f"/v1/accounts/{segment(self.id)}/budgets", query={"cursor": cursor, "limit": limit}),
        )

    def open_budget(
        self,
        *,
        operation_id: str,
        region: str,
        amount: int,
        overdraft: int | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Set credits aside for a region"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/budgets",
                    body={"amount": amount, "operation_id": operation_id, "region": region}
                    | given({"overdraft": overdraft, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def get_budget(self, id: str) -> models.BudgetView:
        """Get a budget"""
        return cast(
            "models.BudgetView",
            self._driver.run(self._driver.read(Call("GET", f"/v1/accounts/{segment(self.id)}/budgets/{segment(id)}"))),
        )

    def close_budget(
        self,
        id: str,
        *,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Ask a region to return a budget"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/budgets/{segment(id)}/close",
                    body=given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def force_budget(
        self,
        id: str,
        *,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Take a budget back from a lost region"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/budgets/{segment(id)}/force-close",
                    body=given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def top_up_budget(
        self,
        id: str,
        *,
        amount: int,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Add credits to a budget"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/budgets/{segment(id)}/top-up",
                    body={"amount": amount} | given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def charge(
        self,
        *,
        operation_id: str,
        amount: int,
        overage: Literal["refuse", "up_to_available"] | None = None,
        labels: dict[str, str] | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Authorize and capture in one step"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/charges",
                    body={"amount": amount, "operation_id": operation_id}
                    | given({"overage": overage, "labels": labels, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def close_account(
        self,
        *,
        month: str | None = None,
        time_zone: str | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        provisional: bool | None = None,
    ) -> models.Close:
        """Close a period for one account"""
        return cast(
            "models.Close",
            self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/close",
                        query={
                            "month": month,
                            "time_zone": time_zone,
                            "from": from_,
                            "to": to,
                            "provisional": provisional,
                        },
                    )
                )
            ),
        )

    def set_credit_limit(
        self,
        *,
        amount: int,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Set how much an account may owe"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/credit-limit",
                    body={"amount": amount} | given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def list_entries(
        self,
        *,
        type: str | None = None,
        operation_id: str | None = None,
        sequence: int | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        order: Literal["asc", "desc"] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
        labels: dict[str, str] | None = None,
    ) -> Pages[models.EntryView]:
        """List an account's entries, newest first"""
        return Pages(
            self._driver,
            Call(
                "GET",
                f"/v1/accounts/{segment(self.id)}/entries",
                query={
                    "type": type,
                    "operation_id": operation_id,
                    "sequence": sequence,
                    "from": from_,
                    "to": to,
                    "order": order,
                    "cursor": cursor,
                    "limit": limit,
                    "consistency": consistency,
                },
                labels=labels,
            ),
        )

    def export_entries_as_csv(
        self,
        *,
        type: str | None = None,
        operation_id: str | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        spreadsheet: bool | None = None,
        time_zone: str | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
        labels: dict[str, str] | None = None,
    ) -> str:
        """Export an account's entries as CSV, oldest first"""
        return cast(
            "str",
            self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/entries.csv",
                        query={
                            "type": type,
                            "operation_id": operation_id,
                            "from": from_,
                            "to": to,
                            "spreadsheet": spreadsheet,
                            "time_zone": time_zone,
                            "consistency": consistency,
                        },
                        labels=labels,
                    )
                )
            ),
        )

    def export_entries_as_json_lines(
        self,
        *,
        type: str | None = None,
        operation_id: str | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
        labels: dict[str, str] | None = None,
    ) -> str:
        """Export an account's entries as the JSON that their hashes cover, oldest first"""
        return cast(
            "str",
            self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/entries.jsonl",
                        query={
                            "type": type,
                            "operation_id": operation_id,
                            "from": from_,
                            "to": to,
                            "consistency": consistency,
                        },
                        labels=labels,
                    )
                )
            ),
        )

    def expire(self, *, reason: str | None = None, metadata: dict[str, str] | None = None) -> models.ExpiredEntries:
        """Record the expiries that are due now"""
        return cast(
            "models.ExpiredEntries",
            self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        f"/v1/accounts/{segment(self.id)}/expire",
                        body=given({"reason": reason, "metadata": metadata}),
                    )
                )
            ),
        )

    def get_exposure(self) -> models.Exposure:
        """Get the most that an account can come to owe through its budgets"""
        return cast(
            "models.Exposure",
            self._driver.run(self._driver.read(Call("GET", f"/v1/accounts/{segment(self.id)}/exposure"))),
        )

    def freeze(
        self, *, reason: str | None = None, metadata: dict[str, str] | None = None, idempotency_key: str | None = None
    ) -> Written:
        """Stop an account from drawing credits"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/freeze",
                    body=given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def list_grants(
        self,
        *,
        status: Literal["scheduled", "active", "expired", "revoked"] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
    ) -> Pages[models.GrantView]:
        """List an account's grants, latest expiry first"""
        return Pages(
            self._driver,
            Call(
                "GET",
                f"/v1/accounts/{segment(self.id)}/grants",
                query={"status": status, "cursor": cursor, "limit": limit, "consistency": consistency},
            ),
        )

    def grant(
        self,
        *,
        operation_id: str,
        amount: int,
        expires_at: datetime | str | None = None,
        priority: int | None = None,
        category: Literal["paid", "promotional"] | None = None,
        price: models.PriceBody | None = None,
        starts_at: datetime | str | None = None,
        applies_to: dict[str, list[str]] | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Grant credits"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/grants",
                    body={"amount": amount, "operation_id": operation_id}
                    | given(
                        {
                            "expires_at": expires_at,
                            "priority": priority,
                            "category": category,
                            "price": price,
                            "starts_at": starts_at,
                            "applies_to": applies_to,
                            "reason": reason,
                            "metadata": metadata,
                        }
                    ),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def get_grant(self, id: str, *, consistency: Literal["fresh", "eventual"] | None = None) -> models.GrantView:
        """Get a grant"""
        return cast(
            "models.GrantView",
            self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/grants/{segment(id)}",
                        query={"consistency": consistency},
                    )
                )
            ),
        )

    def chargeback(
        self,
        id: str,
        *,
        amount: int | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Take a grant back, as debt if it was spent"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/grants/{segment(id)}/chargeback",
                    body=given({"amount": amount, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def extend_grant(
        self,
        id: str,
        *,
        expires_at: datetime | str | None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Change when a grant expires"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/grants/{segment(id)}/extend",
                    body={"expires_at": expires_at} | given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def revoke(
        self,
        id: str,
        *,
        amount: int | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """End or correct a grant"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/grants/{segment(id)}/revoke",
                    body=given({"amount": amount, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def list_limits(
        self,
        *,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
        labels: dict[str, str] | None = None,
    ) -> Pages[models.LimitView]:
        """List an account's spending limits, with what is used of each"""
        return Pages(
            self._driver,
            Call(
                "GET",
                f"/v1/accounts/{segment(self.id)}/limits",
                query={"cursor": cursor, "limit": limit, "consistency": consistency},
                labels=labels,
            ),
        )

    def set_limit(
        self,
        id: str,
        *,
        amount: int,
        every: Literal["hour", "day", "week", "month"],
        time_zone: str | None = None,
        where: dict[str, list[str]] | None = None,
        per: str | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Limit what may be drawn in each hour, day, week or month"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/limits/{segment(id)}",
                    body={"amount": amount, "every": every}
                    | given(
                        {"time_zone": time_zone, "where": where, "per": per, "reason": reason, "metadata": metadata}
                    ),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def remove_limit(
        self,
        id: str,
        *,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Remove a spending limit"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/limits/{segment(id)}/remove",
                    body=given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def list_operations(
        self,
        *,
        status: Literal["held", "captured", "released", "expired"] | None = None,
        order: Literal["asc", "desc"] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
        labels: dict[str, str] | None = None,
    ) -> Pages[models.OperationView]:
        """List an account's reservations and charges, newest first"""
        return Pages(
            self._driver,
            Call(
                "GET",
                f"/v1/accounts/{segment(self.id)}/operations",
                query={"status": status, "order": order, "cursor": cursor, "limit": limit, "consistency": consistency},
                labels=labels,
            ),
        )

    def get_operation(
        self, id: str, *, consistency: Literal["fresh", "eventual"] | None = None
    ) -> models.OperationView:
        """Get a reservation or a charge"""
        return cast(
            "models.OperationView",
            self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/operations/{segment(id)}",
                        query={"consistency": consistency},
                    )
                )
            ),
        )

    def preview_write(self, *, path: str, body: dict[str, Any] | None = None) -> models.Preview:
        """See what a write would do, without making it"""
        return cast(
            "models.Preview",
            self._driver.run(
                self._driver.read(
                    Call(
                        "POST", f"/v1/accounts/{segment(self.id)}/preview", body={"path": path} | given({"body": body})
                    )
                )
            ),
        )

    def refund(
        self,
        *,
        operation_id: str,
        amount: int | None = None,
        approval: models.ApprovalBody,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Give captured credits back"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/refunds",
                    body={"approval": approval, "operation_id": operation_id}
                    | given({"amount": amount, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def authorize(
        self,
        *,
        operation_id: str,
        amount: int,
        ttl_seconds: int | None = None,
        labels: dict[str, str] | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Put credits on hold"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/reservations",
                    body={"amount": amount, "operation_id": operation_id}
                    | given({"ttl_seconds": ttl_seconds, "labels": labels, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def capture(
        self,
        id: str,
        *,
        amount: int | None = None,
        final: bool | None = None,
        overage: Literal["refuse", "up_to_available"] | None = None,
        reservation_sequence: int | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Spend held credits"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/reservations/{segment(id)}/capture",
                    body=given(
                        {
                            "amount": amount,
                            "final": final,
                            "overage": overage,
                            "reservation_sequence": reservation_sequence,
                            "reason": reason,
                            "metadata": metadata,
                        }
                    ),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def extend(
        self,
        id: str,
        *,
        amount: int | None = None,
        ttl_seconds: int | None = None,
        reservation_sequence: int | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Add credits or time to a hold"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/reservations/{segment(id)}/extend",
                    body=given(
                        {
                            "amount": amount,
                            "ttl_seconds": ttl_seconds,
                            "reservation_sequence": reservation_sequence,
                            "reason": reason,
                            "metadata": metadata,
                        }
                    ),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def release(
        self,
        id: str,
        *,
        reservation_sequence: int | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Give a hold back"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/reservations/{segment(id)}/release",
                    body=given({"reservation_sequence": reservation_sequence, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def list_grants_in_spending_order(
        self,
        *,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
    ) -> Pages[models.GrantView]:
        """List an account's active grants that have credits, in the order they will be spent"""
        return Pages(
            self._driver,
            Call(
                "GET",
                f"/v1/accounts/{segment(self.id)}/spending-order",
                query={"cursor": cursor, "limit": limit, "consistency": consistency},
            ),
        )

    def get_threshold(self) -> models.AccountThreshold:
        """Get an account's low-balance threshold"""
        return cast(
            "models.AccountThreshold",
            self._driver.run(self._driver.read(Call("GET", f"/v1/accounts/{segment(self.id)}/threshold"))),
        )

    def set_threshold(
        self, *, threshold: int, basis: Literal["net", "available"] | None = None
    ) -> models.AccountThreshold:
        """Set the balance below which webhooks hear that an account is low"""
        return cast(
            "models.AccountThreshold",
            self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        f"/v1/accounts/{segment(self.id)}/threshold",
                        body={"threshold": threshold} | given({"basis": basis}),
                    )
                )
            ),
        )

    def delete_threshold(self) -> None:
        """Stop an account's low-balance alerts"""
        self._driver.run(self._driver.read(Call("DELETE", f"/v1/accounts/{segment(self.id)}/threshold")))

    def create_token(
        self,
        *,
        scopes: list[Literal["read", "authorize", "settle", "grant", "refund", "token", "link", "admin"]] | None = None,
        ttl_seconds: int | None = None,
        labels: dict[str, str] | None = None,
    ) -> models.BrowserToken:
        """Make a short-lived browser token for one account"""
        return cast(
            "models.BrowserToken",
            self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        f"/v1/accounts/{segment(self.id)}/tokens",
                        body=given({"scopes": scopes, "ttl_seconds": ttl_seconds, "labels": labels}),
                    )
                )
            ),
        )

    def unfreeze(
        self, *, reason: str | None = None, metadata: dict[str, str] | None = None, idempotency_key: str | None = None
    ) -> Written:
        """End a freeze"""
        return self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/unfreeze",
                    body=given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def list_usage(
        self,
        *,
        from_: datetime | str,
        to: datetime | str,
        interval: Literal["hour", "day", "month"] | None = None,
        time_zone: str | None = None,
        group_by: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
        labels: dict[str, str] | None = None,
    ) -> Pages[models.Usage]:
        """List what an account captured and refunded, by period and by label, oldest first"""
        return Pages(
            self._driver,
            Call(
                "GET",
                f"/v1/accounts/{segment(self.id)}/usage",
                query={
                    "from": from_,
                    "to": to,
                    "interval": interval,
                    "time_zone": time_zone,
                    "group_by": group_by,
                    "cursor": cursor,
                    "limit": limit,
                    "consistency": consistency,
                },
                labels=labels,
            ),
        )


class AsyncLedgerEndpoints:
    _driver: AsyncDriver

    def list_accounts(
        self,
        *,
        prefix: str | None = None,
        contains: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
    ) -> AsyncPages[models.BalanceView]:
        """List the balances of accounts, by id"""
        return AsyncPages(
            self._driver,
            Call(
                "GET",
                "/v1/accounts",
                query={
                    "prefix": prefix,
                    "contains": contains,
                    "cursor": cursor,
                    "limit": limit,
                    "consistency": consistency,
                },
            ),
        )

    def list_all_budgets(
        self,
        *,
        status: Literal["open", "closing", "closed", "forced"] | None = None,
        delivered: bool | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> AsyncPages[models.BudgetView]:
        """List the budgets that this cell is the home or the region of, by account and id"""
        return AsyncPages(
            self._driver,
            Call(
                "GET", "/v1/budgets", query={"status": status, "delivered": delivered, "cursor": cursor, "limit": limit}
            ),
        )

    async def get_cells(self) -> models.CellsView:
        """Get this cell's name, and the state of its link to each other cell"""
        return cast("models.CellsView", await self._driver.run(self._driver.read(Call("GET", "/v1/cells"))))

    async def get_clock(self) -> models.Clock:
        """Read the sandbox's clock"""
        return cast("models.Clock", await self._driver.run(self._driver.read(Call("GET", "/v1/clock"))))

    async def move_clock(
        self, *, now: datetime | str | None = None, advance_seconds: int | None = None
    ) -> models.Clock:
        """Move the sandbox's clock forward"""
        return cast(
            "models.Clock",
            await self._driver.run(
                self._driver.read(
                    Call("POST", "/v1/clock", body=given({"now": now, "advance_seconds": advance_seconds}))
                )
            ),
        )

    async def close_in_total(
        self,
        *,
        month: str | None = None,
        time_zone: str | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        provisional: bool | None = None,
    ) -> models.Close:
        """Close a period, in total over all accounts"""
        return cast(
            "models.Close",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        "/v1/close",
                        query={
                            "month": month,
                            "time_zone": time_zone,
                            "from": from_,
                            "to": to,
                            "provisional": provisional,
                        },
                    )
                )
            ),
        )

    async def close_by_account(
        self,
        *,
        month: str | None = None,
        time_zone: str | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        provisional: bool | None = None,
        spreadsheet: bool | None = None,
    ) -> str:
        """Close a period for every account, as CSV"""
        return cast(
            "str",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        "/v1/close.csv",
                        query={
                            "month": month,
                            "time_zone": time_zone,
                            "from": from_,
                            "to": to,
                            "provisional": provisional,
                            "spreadsheet": spreadsheet,
                        },
                    )
                )
            ),
        )

    def list_events(
        self, *, cursor: str | None = None, limit: int | None = None, wait: int | None = None
    ) -> AsyncPages[models.EntryView]:
        """List the entries of all accounts in commit order"""
        return AsyncPages(
            self._driver, Call("GET", "/v1/events", query={"cursor": cursor, "limit": limit, "wait": wait})
        )

    def list_findings(
        self,
        *,
        reconciliation: str | None = None,
        status: Literal["open", "repairing", "repaired", "dismissed", "gone"] | None = None,
        kind: Literal[
            "projection_drift",
            "snapshot_drift",
            "broken_chain",
            "charged_but_failed",
            "orphaned_charge",
            "completed_but_unbilled",
            "unknown_reservation",
            "budget_mismatch",
            "budget_unconfirmed",
            "entries_lost",
            "billed_twice",
            "wake_up_lost",
        ]
        | None = None,
        account: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> AsyncPages[models.Finding]:
        """List the findings of all reconciliations, oldest first"""
        return AsyncPages(
            self._driver,
            Call(
                "GET",
                "/v1/findings",
                query={
                    "reconciliation": reconciliation,
                    "status": status,
                    "kind": kind,
                    "account": account,
                    "cursor": cursor,
                    "limit": limit,
                },
            ),
        )

    async def dismiss_finding(self, id: int, *, reason: str | None = None) -> models.Finding:
        """Dismiss an open finding, so that no run repairs it"""
        return cast(
            "models.Finding",
            await self._driver.run(
                self._driver.read(Call("POST", f"/v1/findings/{segment(id)}/dismiss", body=given({"reason": reason})))
            ),
        )

    async def repair_finding(self, id: int) -> models.Reconciliation:
        """Check a finding's account again, and repair that finding alone"""
        return cast(
            "models.Reconciliation",
            await self._driver.run(self._driver.read(Call("POST", f"/v1/findings/{segment(id)}/repair"))),
        )

    async def get_home_rule(self) -> models.HomeRuleView:
        """Get the rule that gives new accounts their home"""
        return cast("models.HomeRuleView", await self._driver.run(self._driver.read(Call("GET", "/v1/home-rule"))))

    async def change_home_rule(
        self,
        *,
        version: int,
        homes: list[str],
        accounts: dict[str, str] | None = None,
        prefixes: dict[str, str] | None = None,
    ) -> models.HomeRuleView:
        """Replace the rule for homes in all cells. No account moves"""
        return cast(
            "models.HomeRuleView",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        "/v1/home-rule",
                        body={"homes": homes, "version": version} | given({"accounts": accounts, "prefixes": prefixes}),
                    )
                )
            ),
        )

    async def import_grants(
        self,
        file: bytes,
        *,
        dry_run: bool | None = None,
        ignore_columns: list[str] | None = None,
        decimals: int | None = None,
        time_zone: str | None = None,
    ) -> models.ImportResult:
        """Check a CSV file of balances, then grant them"""
        return cast(
            "models.ImportResult",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        "/v1/imports",
                        query={
                            "dry_run": dry_run,
                            "ignore_columns": ignore_columns,
                            "decimals": decimals,
                            "time_zone": time_zone,
                        },
                        body=file,
                    )
                )
            ),
        )

    def list_keys(self, *, cursor: str | None = None, limit: int | None = None) -> AsyncPages[models.ApiKey]:
        """List the API keys, newest first"""
        return AsyncPages(self._driver, Call("GET", "/v1/keys", query={"cursor": cursor, "limit": limit}))

    async def create_key(
        self,
        *,
        name: str,
        scopes: list[Literal["read", "authorize", "settle", "grant", "refund", "token", "link", "admin"]],
        account: str | None = None,
        labels: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> models.NewKey:
        """Make an API key, which is shown this once"""
        return cast(
            "models.NewKey",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        "/v1/keys",
                        body={"name": name, "scopes": scopes} | given({"account": account, "labels": labels}),
                        key=idempotency_key or new_key(),
                    )
                )
            ),
        )

    def list_key_changes(self, *, cursor: str | None = None, limit: int | None = None) -> AsyncPages[models.KeyChange]:
        """List who made and deleted each API key, newest first"""
        return AsyncPages(self._driver, Call("GET", "/v1/keys/audit", query={"cursor": cursor, "limit": limit}))

    async def delete_key(self, id: str) -> None:
        """Delete an API key, and with it its browser tokens"""
        await self._driver.run(self._driver.read(Call("DELETE", f"/v1/keys/{segment(id)}")))

    async def get_me(self) -> models.Me:
        """Describe the caller's own credential"""
        return cast("models.Me", await self._driver.run(self._driver.read(Call("GET", "/v1/me"))))

    def list_accounts_with_operation(
        self,
        id: str,
        *,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
    ) -> AsyncPages[models.BalanceView]:
        """List the accounts that have an operation, a grant or a decline with an id"""
        return AsyncPages(
            self._driver,
            Call(
                "GET",
                f"/v1/operations/{segment(id)}/accounts",
                query={"cursor": cursor, "limit": limit, "consistency": consistency},
            ),
        )

    async def get_overview(
        self, *, hours: int | None = None, consistency: Literal["fresh", "eventual"] | None = None
    ) -> models.Overview:
        """Get the recent volume, declines and top spenders of all accounts"""
        return cast(
            "models.Overview",
            await self._driver.run(
                self._driver.read(Call("GET", "/v1/overview", query={"hours": hours, "consistency": consistency}))
            ),
        )

    def list_parked_events(
        self,
        *,
        account: str | None = None,
        contains: str | None = None,
        status: Literal["parked", "dismissed"] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> AsyncPages[models.ParkedEvent]:
        """List the usage events that wait for their operation, oldest first"""
        return AsyncPages(
            self._driver,
            Call(
                "GET",
                "/v1/parked-events",
                query={"account": account, "contains": contains, "status": status, "cursor": cursor, "limit": limit},
            ),
        )

    async def dismiss_parked_event(self, id: int) -> None:
        """Dismiss a parked event, so that neither it nor a repeat of it is ever applied"""
        await self._driver.run(self._driver.read(Call("DELETE", f"/v1/parked-events/{segment(id)}")))

    async def get_rebuild(self) -> models.Rebuild:
        """Get the latest rebuild and its progress"""
        return cast("models.Rebuild", await self._driver.run(self._driver.read(Call("GET", "/v1/projections/rebuild"))))

    async def start_rebuild(self) -> models.Rebuild:
        """Rebuild the query tables from the entries, while reads and writes go on"""
        return cast(
            "models.Rebuild", await self._driver.run(self._driver.read(Call("POST", "/v1/projections/rebuild")))
        )

    def list_reconciliations(
        self, *, cursor: str | None = None, limit: int | None = None
    ) -> AsyncPages[models.Reconciliation]:
        """List the reconciliations, newest first"""
        return AsyncPages(self._driver, Call("GET", "/v1/reconciliations", query={"cursor": cursor, "limit": limit}))

    async def start_reconciliation(
        self,
        *,
        account: str | None = None,
        incremental: bool | None = None,
        repair: bool | None = None,
        older_than_seconds: int | None = None,
    ) -> models.Reconciliation:
        """Check the ledger, or one account, and repair what is found if asked to"""
        return cast(
            "models.Reconciliation",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        "/v1/reconciliations",
                        body=given(
                            {
                                "account": account,
                                "incremental": incremental,
                                "repair": repair,
                                "older_than_seconds": older_than_seconds,
                            }
                        ),
                    )
                )
            ),
        )

    async def get_reconciliation(self, id: str) -> models.Reconciliation:
        """Get a reconciliation, its progress and its first 10,000 findings"""
        return cast(
            "models.Reconciliation",
            await self._driver.run(self._driver.read(Call("GET", f"/v1/reconciliations/{segment(id)}"))),
        )

    def list_usage_of_all_accounts(
        self,
        *,
        from_: datetime | str,
        to: datetime | str,
        interval: Literal["hour", "day", "month"] | None = None,
        time_zone: str | None = None,
        group_by: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
        labels: dict[str, str] | None = None,
    ) -> AsyncPages[models.Usage]:
        """List what all accounts captured and refunded, by period, account and label, oldest first"""
        return AsyncPages(
            self._driver,
            Call(
                "GET",
                "/v1/usage",
                query={
                    "from": from_,
                    "to": to,
                    "interval": interval,
                    "time_zone": time_zone,
                    "group_by": group_by,
                    "cursor": cursor,
                    "limit": limit,
                    "consistency": consistency,
                },
                labels=labels,
            ),
        )

    def list_webhooks(self, *, cursor: str | None = None, limit: int | None = None) -> AsyncPages[models.WebhookView]:
        """List the webhooks"""
        return AsyncPages(self._driver, Call("GET", "/v1/webhooks", query={"cursor": cursor, "limit": limit}))

    async def create_webhook(
        self, *, url: str, types: list[str] | None = None, idempotency_key: str | None = None
    ) -> models.WebhookSecret:
        """Have later entries and alerts sent to a URL. The secret is shown this once"""
        return cast(
            "models.WebhookSecret",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        "/v1/webhooks",
                        body={"url": url} | given({"types": types}),
                        key=idempotency_key or new_key(),
                    )
                )
            ),
        )

    async def get_webhook(self, id: str) -> models.WebhookView:
        """Get a webhook"""
        return cast(
            "models.WebhookView", await self._driver.run(self._driver.read(Call("GET", f"/v1/webhooks/{segment(id)}")))
        )

    async def delete_webhook(self, id: str) -> None:
        """Delete a webhook, and drop what it has yet to be sent"""
        await self._driver.run(self._driver.read(Call("DELETE", f"/v1/webhooks/{segment(id)}")))

    def list_failed_deliveries(
        self, id: str, *, cursor: str | None = None, limit: int | None = None
    ) -> AsyncPages[models.FailedDelivery]:
        """List the deliveries that have failed and wait for a retry, one for each account"""
        return AsyncPages(
            self._driver, Call("GET", f"/v1/webhooks/{segment(id)}/failures", query={"cursor": cursor, "limit": limit})
        )

    async def get_delivery_progress(self, id: str, *, account: str) -> models.DeliveryProgress:
        """Get how far a webhook has come through an account's entries"""
        return cast(
            "models.DeliveryProgress",
            await self._driver.run(
                self._driver.read(Call("GET", f"/v1/webhooks/{segment(id)}/progress", query={"account": account}))
            ),
        )

    async def redeliver(
        self, id: str, *, account: str | None = None, from_sequence: int | None = None
    ) -> models.Redelivery:
        """Retry failed deliveries now, or send an account's entries from a sequence on"""
        return cast(
            "models.Redelivery",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        f"/v1/webhooks/{segment(id)}/redeliver",
                        body=given({"account": account, "from_sequence": from_sequence}),
                    )
                )
            ),
        )

    async def resume_webhook(self, id: str) -> models.WebhookView:
        """Send to a paused or throttled webhook again, starting with all that has waited"""
        return cast(
            "models.WebhookView",
            await self._driver.run(self._driver.read(Call("POST", f"/v1/webhooks/{segment(id)}/resume"))),
        )

    async def rotate_webhook_secret(
        self, id: str, *, grace_seconds: int | None = None, idempotency_key: str | None = None
    ) -> models.WebhookSecret:
        """Make a new secret. The old one signs beside it for a day, or for grace_seconds"""
        return cast(
            "models.WebhookSecret",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        f"/v1/webhooks/{segment(id)}/rotate",
                        body=given({"grace_seconds": grace_seconds}),
                        key=idempotency_key or new_key(),
                    )
                )
            ),
        )


class AsyncAccountEndpoints:
    _driver: AsyncDriver
    id: str

    def list_allowances(
        self,
        *,
        status: Literal["scheduled", "active", "ended"] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
    ) -> AsyncPages[models.AllowanceView]:
        """List an account's allowances, newest first"""
        return AsyncPages(
            self._driver,
            Call(
                "GET",
                f"/v1/accounts/{segment(self.id)}/allowances",
                query={"status": status, "cursor": cursor, "limit": limit, "consistency": consistency},
            ),
        )

    async def start_allowance(
        self,
        *,
        operation_id: str,
        amount: int,
        every: Literal["day", "week", "month", "year"],
        starts_at: datetime | str | None = None,
        time_zone: str | None = None,
        periods: int | None = None,
        rollover_cap: int | None = None,
        priority: int | None = None,
        category: Literal["paid", "promotional"] | None = None,
        price: models.PriceBody | None = None,
        applies_to: dict[str, list[str]] | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Grant credits every period"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/allowances",
                    body={"amount": amount, "every": every, "operation_id": operation_id}
                    | given(
                        {
                            "starts_at": starts_at,
                            "time_zone": time_zone,
                            "periods": periods,
                            "rollover_cap": rollover_cap,
                            "priority": priority,
                            "category": category,
                            "price": price,
                            "applies_to": applies_to,
                            "reason": reason,
                            "metadata": metadata,
                        }
                    ),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def get_allowance(
        self, id: str, *, consistency: Literal["fresh", "eventual"] | None = None
    ) -> models.AllowanceView:
        """Get an allowance"""
        return cast(
            "models.AllowanceView",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/allowances/{segment(id)}",
                        query={"consistency": consistency},
                    )
                )
            ),
        )

    async def change_allowance(
        self,
        id: str,
        *,
        amount: int | None = None,
        rollover_cap: int | None = None,
        price: models.PriceBody | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Change an allowance from its next period"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/allowances/{segment(id)}/change",
                    body=given(
                        {
                            "amount": amount,
                            "rollover_cap": rollover_cap,
                            "price": price,
                            "reason": reason,
                            "metadata": metadata,
                        }
                    ),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def end_allowance(
        self,
        id: str,
        *,
        when: Literal["period_end", "now"] | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """End an allowance"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/allowances/{segment(id)}/end",
                    body=given({"when": when, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def get_balance(
        self,
        *,
        at: datetime | str | None = None,
        after: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
    ) -> models.BalanceView:
        """Get an account's balance: now, at a past time, or after its next entry"""
        return cast(
            "models.BalanceView",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/balance",
                        query={"at": at, "after": after, "consistency": consistency},
                    )
                )
            ),
        )

    async def get_balance_history(
        self,
        *,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
    ) -> models.BalanceHistory:
        """Get up to about 200 points of an account's balance over time, for a chart"""
        return cast(
            "models.BalanceHistory",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/balance-history",
                        query={"from": from_, "to": to, "consistency": consistency},
                    )
                )
            ),
        )

    def list_budgets(self, *, cursor: str | None = None, limit: int | None = None) -> AsyncPages[models.BudgetView]:
        """List an account's budgets, by id"""
        return AsyncPages(
            self._driver,
            Call("GET", f"/v1/accounts/{segment(self.id)}/budgets", query={"cursor": cursor, "limit": limit}),
        )

    async def open_budget(
        self,
        *,
        operation_id: str,
        region: str,
        amount: int,
        overdraft: int | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Set credits aside for a region"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/budgets",
                    body={"amount": amount, "operation_id": operation_id, "region": region}
                    | given({"overdraft": overdraft, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def get_budget(self, id: str) -> models.BudgetView:
        """Get a budget"""
        return cast(
            "models.BudgetView",
            await self._driver.run(
                self._driver.read(Call("GET", f"/v1/accounts/{segment(self.id)}/budgets/{segment(id)}"))
            ),
        )

    async def close_budget(
        self,
        id: str,
        *,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Ask a region to return a budget"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/budgets/{segment(id)}/close",
                    body=given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def force_budget(
        self,
        id: str,
        *,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Take a budget back from a lost region"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/budgets/{segment(id)}/force-close",
                    body=given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def top_up_budget(
        self,
        id: str,
        *,
        amount: int,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Add credits to a budget"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/budgets/{segment(id)}/top-up",
                    body={"amount": amount} | given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def charge(
        self,
        *,
        operation_id: str,
        amount: int,
        overage: Literal["refuse", "up_to_available"] | None = None,
        labels: dict[str, str] | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Authorize and capture in one step"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/charges",
                    body={"amount": amount, "operation_id": operation_id}
                    | given({"overage": overage, "labels": labels, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def close_account(
        self,
        *,
        month: str | None = None,
        time_zone: str | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        provisional: bool | None = None,
    ) -> models.Close:
        """Close a period for one account"""
        return cast(
            "models.Close",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/close",
                        query={
                            "month": month,
                            "time_zone": time_zone,
                            "from": from_,
                            "to": to,
                            "provisional": provisional,
                        },
                    )
                )
            ),
        )

    async def set_credit_limit(
        self,
        *,
        amount: int,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Set how much an account may owe"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/credit-limit",
                    body={"amount": amount} | given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def list_entries(
        self,
        *,
        type: str | None = None,
        operation_id: str | None = None,
        sequence: int | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        order: Literal["asc", "desc"] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
        labels: dict[str, str] | None = None,
    ) -> AsyncPages[models.EntryView]:
        """List an account's entries, newest first"""
        return AsyncPages(
            self._driver,
            Call(
                "GET",
                f"/v1/accounts/{segment(self.id)}/entries",
                query={
                    "type": type,
                    "operation_id": operation_id,
                    "sequence": sequence,
                    "from": from_,
                    "to": to,
                    "order": order,
                    "cursor": cursor,
                    "limit": limit,
                    "consistency": consistency,
                },
                labels=labels,
            ),
        )

    async def export_entries_as_csv(
        self,
        *,
        type: str | None = None,
        operation_id: str | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        spreadsheet: bool | None = None,
        time_zone: str | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
        labels: dict[str, str] | None = None,
    ) -> str:
        """Export an account's entries as CSV, oldest first"""
        return cast(
            "str",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/entries.csv",
                        query={
                            "type": type,
                            "operation_id": operation_id,
                            "from": from_,
                            "to": to,
                            "spreadsheet": spreadsheet,
                            "time_zone": time_zone,
                            "consistency": consistency,
                        },
                        labels=labels,
                    )
                )
            ),
        )

    async def export_entries_as_json_lines(
        self,
        *,
        type: str | None = None,
        operation_id: str | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
        labels: dict[str, str] | None = None,
    ) -> str:
        """Export an account's entries as the JSON that their hashes cover, oldest first"""
        return cast(
            "str",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/entries.jsonl",
                        query={
                            "type": type,
                            "operation_id": operation_id,
                            "from": from_,
                            "to": to,
                            "consistency": consistency,
                        },
                        labels=labels,
                    )
                )
            ),
        )

    async def expire(
        self, *, reason: str | None = None, metadata: dict[str, str] | None = None
    ) -> models.ExpiredEntries:
        """Record the expiries that are due now"""
        return cast(
            "models.ExpiredEntries",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        f"/v1/accounts/{segment(self.id)}/expire",
                        body=given({"reason": reason, "metadata": metadata}),
                    )
                )
            ),
        )

    async def get_exposure(self) -> models.Exposure:
        """Get the most that an account can come to owe through its budgets"""
        return cast(
            "models.Exposure",
            await self._driver.run(self._driver.read(Call("GET", f"/v1/accounts/{segment(self.id)}/exposure"))),
        )

    async def freeze(
        self, *, reason: str | None = None, metadata: dict[str, str] | None = None, idempotency_key: str | None = None
    ) -> Written:
        """Stop an account from drawing credits"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/freeze",
                    body=given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def list_grants(
        self,
        *,
        status: Literal["scheduled", "active", "expired", "revoked"] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
    ) -> AsyncPages[models.GrantView]:
        """List an account's grants, latest expiry first"""
        return AsyncPages(
            self._driver,
            Call(
                "GET",
                f"/v1/accounts/{segment(self.id)}/grants",
                query={"status": status, "cursor": cursor, "limit": limit, "consistency": consistency},
            ),
        )

    async def grant(
        self,
        *,
        operation_id: str,
        amount: int,
        expires_at: datetime | str | None = None,
        priority: int | None = None,
        category: Literal["paid", "promotional"] | None = None,
        price: models.PriceBody | None = None,
        starts_at: datetime | str | None = None,
        applies_to: dict[str, list[str]] | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Grant credits"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/grants",
                    body={"amount": amount, "operation_id": operation_id}
                    | given(
                        {
                            "expires_at": expires_at,
                            "priority": priority,
                            "category": category,
                            "price": price,
                            "starts_at": starts_at,
                            "applies_to": applies_to,
                            "reason": reason,
                            "metadata": metadata,
                        }
                    ),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def get_grant(self, id: str, *, consistency: Literal["fresh", "eventual"] | None = None) -> models.GrantView:
        """Get a grant"""
        return cast(
            "models.GrantView",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/grants/{segment(id)}",
                        query={"consistency": consistency},
                    )
                )
            ),
        )

    async def chargeback(
        self,
        id: str,
        *,
        amount: int | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Take a grant back, as debt if it was spent"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/grants/{segment(id)}/chargeback",
                    body=given({"amount": amount, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def extend_grant(
        self,
        id: str,
        *,
        expires_at: datetime | str | None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Change when a grant expires"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/grants/{segment(id)}/extend",
                    body={"expires_at": expires_at} | given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def revoke(
        self,
        id: str,
        *,
        amount: int | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """End or correct a grant"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/grants/{segment(id)}/revoke",
                    body=given({"amount": amount, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def list_limits(
        self,
        *,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
        labels: dict[str, str] | None = None,
    ) -> AsyncPages[models.LimitView]:
        """List an account's spending limits, with what is used of each"""
        return AsyncPages(
            self._driver,
            Call(
                "GET",
                f"/v1/accounts/{segment(self.id)}/limits",
                query={"cursor": cursor, "limit": limit, "consistency": consistency},
                labels=labels,
            ),
        )

    async def set_limit(
        self,
        id: str,
        *,
        amount: int,
        every: Literal["hour", "day", "week", "month"],
        time_zone: str | None = None,
        where: dict[str, list[str]] | None = None,
        per: str | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Limit what may be drawn in each hour, day, week or month"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/limits/{segment(id)}",
                    body={"amount": amount, "every": every}
                    | given(
                        {"time_zone": time_zone, "where": where, "per": per, "reason": reason, "metadata": metadata}
                    ),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def remove_limit(
        self,
        id: str,
        *,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Remove a spending limit"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/limits/{segment(id)}/remove",
                    body=given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def list_operations(
        self,
        *,
        status: Literal["held", "captured", "released", "expired"] | None = None,
        order: Literal["asc", "desc"] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
        labels: dict[str, str] | None = None,
    ) -> AsyncPages[models.OperationView]:
        """List an account's reservations and charges, newest first"""
        return AsyncPages(
            self._driver,
            Call(
                "GET",
                f"/v1/accounts/{segment(self.id)}/operations",
                query={"status": status, "order": order, "cursor": cursor, "limit": limit, "consistency": consistency},
                labels=labels,
            ),
        )

    async def get_operation(
        self, id: str, *, consistency: Literal["fresh", "eventual"] | None = None
    ) -> models.OperationView:
        """Get a reservation or a charge"""
        return cast(
            "models.OperationView",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "GET",
                        f"/v1/accounts/{segment(self.id)}/operations/{segment(id)}",
                        query={"consistency": consistency},
                    )
                )
            ),
        )

    async def preview_write(self, *, path: str, body: dict[str, Any] | None = None) -> models.Preview:
        """See what a write would do, without making it"""
        return cast(
            "models.Preview",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "POST", f"/v1/accounts/{segment(self.id)}/preview", body={"path": path} | given({"body": body})
                    )
                )
            ),
        )

    async def refund(
        self,
        *,
        operation_id: str,
        amount: int | None = None,
        approval: models.ApprovalBody,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Give captured credits back"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/refunds",
                    body={"approval": approval, "operation_id": operation_id}
                    | given({"amount": amount, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def authorize(
        self,
        *,
        operation_id: str,
        amount: int,
        ttl_seconds: int | None = None,
        labels: dict[str, str] | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Put credits on hold"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/reservations",
                    body={"amount": amount, "operation_id": operation_id}
                    | given({"ttl_seconds": ttl_seconds, "labels": labels, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def capture(
        self,
        id: str,
        *,
        amount: int | None = None,
        final: bool | None = None,
        overage: Literal["refuse", "up_to_available"] | None = None,
        reservation_sequence: int | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Spend held credits"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/reservations/{segment(id)}/capture",
                    body=given(
                        {
                            "amount": amount,
                            "final": final,
                            "overage": overage,
                            "reservation_sequence": reservation_sequence,
                            "reason": reason,
                            "metadata": metadata,
                        }
                    ),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def extend(
        self,
        id: str,
        *,
        amount: int | None = None,
        ttl_seconds: int | None = None,
        reservation_sequence: int | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Add credits or time to a hold"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/reservations/{segment(id)}/extend",
                    body=given(
                        {
                            "amount": amount,
                            "ttl_seconds": ttl_seconds,
                            "reservation_sequence": reservation_sequence,
                            "reason": reason,
                            "metadata": metadata,
                        }
                    ),
                    key=idempotency_key or new_key(),
                )
            )
        )

    async def release(
        self,
        id: str,
        *,
        reservation_sequence: int | None = None,
        reason: str | None = None,
        metadata: dict[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> Written:
        """Give a hold back"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/reservations/{segment(id)}/release",
                    body=given({"reservation_sequence": reservation_sequence, "reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def list_grants_in_spending_order(
        self,
        *,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
    ) -> AsyncPages[models.GrantView]:
        """List an account's active grants that have credits, in the order they will be spent"""
        return AsyncPages(
            self._driver,
            Call(
                "GET",
                f"/v1/accounts/{segment(self.id)}/spending-order",
                query={"cursor": cursor, "limit": limit, "consistency": consistency},
            ),
        )

    async def get_threshold(self) -> models.AccountThreshold:
        """Get an account's low-balance threshold"""
        return cast(
            "models.AccountThreshold",
            await self._driver.run(self._driver.read(Call("GET", f"/v1/accounts/{segment(self.id)}/threshold"))),
        )

    async def set_threshold(
        self, *, threshold: int, basis: Literal["net", "available"] | None = None
    ) -> models.AccountThreshold:
        """Set the balance below which webhooks hear that an account is low"""
        return cast(
            "models.AccountThreshold",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        f"/v1/accounts/{segment(self.id)}/threshold",
                        body={"threshold": threshold} | given({"basis": basis}),
                    )
                )
            ),
        )

    async def delete_threshold(self) -> None:
        """Stop an account's low-balance alerts"""
        await self._driver.run(self._driver.read(Call("DELETE", f"/v1/accounts/{segment(self.id)}/threshold")))

    async def create_token(
        self,
        *,
        scopes: list[Literal["read", "authorize", "settle", "grant", "refund", "token", "link", "admin"]] | None = None,
        ttl_seconds: int | None = None,
        labels: dict[str, str] | None = None,
    ) -> models.BrowserToken:
        """Make a short-lived browser token for one account"""
        return cast(
            "models.BrowserToken",
            await self._driver.run(
                self._driver.read(
                    Call(
                        "POST",
                        f"/v1/accounts/{segment(self.id)}/tokens",
                        body=given({"scopes": scopes, "ttl_seconds": ttl_seconds, "labels": labels}),
                    )
                )
            ),
        )

    async def unfreeze(
        self, *, reason: str | None = None, metadata: dict[str, str] | None = None, idempotency_key: str | None = None
    ) -> Written:
        """End a freeze"""
        return await self._driver.run(
            self._driver.write(
                Call(
                    "POST",
                    f"/v1/accounts/{segment(self.id)}/unfreeze",
                    body=given({"reason": reason, "metadata": metadata}),
                    key=idempotency_key or new_key(),
                )
            )
        )

    def list_usage(
        self,
        *,
        from_: datetime | str,
        to: datetime | str,
        interval: Literal["hour", "day", "month"] | None = None,
        time_zone: str | None = None,
        group_by: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        consistency: Literal["fresh", "eventual"] | None = None,
        labels: dict[str, str] | None = None,
    ) -> AsyncPages[models.Usage]:
        """List what an account captured and refunded, by period and by label, oldest first"""
        return AsyncPages(
            self._driver,
            Call(
                "GET",
                f"/v1/accounts/{segment(self.id)}/usage",
                query={
                    "from": from_,
                    "to": to,
                    "interval": interval,
                    "time_zone": time_zone,
                    "group_by": group_by,
                    "cursor": cursor,
                    "limit": limit,
                    "consistency": consistency,
                },
                labels=labels,
            ),
        )
