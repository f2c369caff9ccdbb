# Each alert has a section of the same name in docs/runbook.md.
# Every node reports the gauges of the databases that it shares with the others, hence max.
groups:
  - name: credit-ledger-correctness
    rules:
      - alert: LedgerNegativeAvailability
        expr: max by (job) (ledger_violations{kind="negative_availability"}) > 0
        labels: {severity: critical}
        annotations:
          summary: "A stored entry has a negative balance"

      - alert: LedgerCaptureAfterExpiry
        expr: max by (job) (ledger_violations{kind="capture_after_expiry"}) > 0
        labels: {severity: critical}
        annotations:
          summary: "A stored entry captures a hold after its deadline"

      - alert: LedgerBrokenChain
        expr: max by (job) (ledger_findings{kind="broken_chain"}) > 0
        labels: {severity: critical}
        annotations:
          summary: "A stored entry was changed or removed"

      - alert: LedgerEntriesLost
        expr: max by (job) (ledger_findings{kind="entries_lost"}) > 0
        labels: {severity: critical}
        annotations:
          summary: "The store has lost entries that it had committed"

      - alert: LedgerReconciliationDifferences
        expr: max by (job, kind) (ledger_findings{kind!~"broken_chain|entries_lost|unknown_reservation"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Reconciliation has open findings of the kind {{ $labels.kind }}"

      - alert: LedgerReconciliationOverdue
        expr: max by (job) (ledger_reconciliation_age_seconds) > 50 * 3600
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "No reconciliation of all accounts has finished for 50 hours"

  - name: credit-ledger-progress
    rules:
      - alert: LedgerProjectionStopped
        # After each failure another node may take the claim, and fail in turn.
        expr: max by (job) (max_over_time(ledger_projection_stopped[1m])) == 1
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "The projection has stopped on a failure"

      - alert: LedgerProjectionLag
        expr: max by (job) (ledger_projection_lag_seconds) > 10
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "The query tables are over 10 seconds behind"

      - alert: LedgerDeadlinesOverdue
        expr: max by (job) (ledger_deadline_overdue_seconds) > 30
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "An expiry is over 30 seconds late"

      - alert: LedgerParkedEventsOld
        expr: max by (job) (ledger_parked_event_age_seconds) > 3600
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "A usage event has waited over an hour for its operation"

      - alert: LedgerUsageRejected
        expr: sum by (job, code) (increase(ledger_usage_rejections_total[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "Usage events were rejected with {{ $labels.code }}"

      - alert: LedgerDeadLetters
        expr: max by (job) (ledger_dead_letters) > 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "Usage records wait in the table of dead letters"

      - alert: LedgerUsageStalled
        expr: max by (job) (ledger_usage_stalled_seconds) > 30
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "The usage topic is not being read"

      - alert: LedgerUsageLag
        expr: max by (job) (ledger_usage_lag_records) > 10000
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Over 10,000 records of the usage topic are unread"

      - alert: LedgerWebhookFailing
        expr: max by (job) (ledger_webhook_failing_seconds) > 900
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "A webhook delivery has been failing for over 15 minutes"

  - name: credit-ledger-service
    rules:
      - alert: LedgerAuthorizeSlow
        expr: |
          histogram_quantile(0.95, sum by (job, le) (rate(ledger_command_seconds_bucket{kind="authorize"}[5m]))) > 0.1
          and sum by (job) (increase(ledger_command_seconds_count{kind="authorize"}[5m])) >= 20
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Authorize takes over 100 ms at p95"

      - alert: LedgerRequestsFailing
        expr: sum by (job, code) (increase(ledger_refusals_total{code=~"internal_error|unavailable"}[2m])) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "Requests keep being answered with {{ $labels.code }}"

      - alert: LedgerDatabaseDown
        expr: ledger_database_up == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot read the {{ $labels.database }} database"

      - alert: LedgerNodeDown
        expr: up{job=~"credit-ledger.*"} == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot be scraped"

      - alert: LedgerSideMissing
        expr: |
          label_replace(absent(ledger_command_seconds_count), "side", "command", "", "")
          or label_replace(absent(ledger_projection_stopped), "side", "query", "", "")
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "No {{ $labels.side }} node reports"

      - alert: LedgerUnreadableEntry
        expr: ledger_unreadable_entries > 0
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} has met an entry that it cannot read, and is not ready"

      - alert: LedgerStandbyAway
        expr: max by (job) (ledger_standby_away) == 1
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "The synchronous standby is away, so writes are refused"

      - alert: LedgerStandbyMissing
        expr: max by (job) (ledger_standbys) < max by (job) (max_over_time(ledger_standbys[1d]))
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The main database has fewer standbys than it had in the last day"

      - alert: LedgerNodeVanished
        expr: max by (job) (ledger_nodes_vanished) > 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "A node has fallen silent without stopping in order"

      - alert: LedgerDiskSpaceLow
        expr: |
          ledger_disk_free_ratio < 0.15
          or node_filesystem_avail_bytes{job=~"credit-ledger.*"} / node_filesystem_size_bytes{job=~"credit-ledger.*"} < 0.15
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "A disk of {{ $labels.instance }} is less than 15% free"

  - name: credit-ledger-debt-and-cells
    rules:
      - alert: LedgerDebtBeyondLimits
        expr: max by (job) (ledger_debt_beyond_limit_credits) > 0
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: "Accounts have owed more than their credit limits for an hour"

      - alert: LedgerCopyUndelivered
        expr: max by (job) (ledger_copy_undelivered_seconds) > 60
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "Another cell has not taken the copy of a budget for over a minute"

      - alert: LedgerCellClockSkew
        expr: max by (job) (ledger_cell_clock_skew_seconds) > 2
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The clocks of two cells are over 2 seconds apart"
