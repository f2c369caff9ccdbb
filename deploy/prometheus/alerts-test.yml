# promtool test rules alerts-test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: a negative balance alerts at once, even if it is there at the first scrape, until it is examined
    interval: 1m
    input_series:
      - {series: 'ledger_violations{job="credit-ledger", instance="a", kind="negative_availability"}', values: 1x5 0}
      - {series: 'ledger_violations{job="credit-ledger", instance="b", kind="negative_availability"}', values: 1x5 0}
    alert_rule_test:
      - eval_time: 0m
        alertname: LedgerNegativeAvailability
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: critical}
            exp_annotations: {summary: A stored entry has a negative balance}
      - {eval_time: 0m, alertname: LedgerCaptureAfterExpiry, exp_alerts: []}
      - {eval_time: 6m, alertname: LedgerNegativeAvailability, exp_alerts: []}

  - name: a late capture alerts at once
    interval: 1m
    input_series:
      - {series: 'ledger_violations{job="credit-ledger", instance="a", kind="capture_after_expiry"}', values: 0 1}
    alert_rule_test:
      - {eval_time: 0m, alertname: LedgerCaptureAfterExpiry, exp_alerts: []}
      - eval_time: 1m
        alertname: LedgerCaptureAfterExpiry
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: critical}
            exp_annotations: {summary: A stored entry captures a hold after its deadline}
      - {eval_time: 1m, alertname: LedgerNegativeAvailability, exp_alerts: []}

  - name: a broken chain alerts at once, and other findings unless they are soon repaired
    interval: 1m
    input_series:
      - {series: 'ledger_findings{job="credit-ledger", instance="a", kind="broken_chain"}', values: 0 1x10}
      - {series: 'ledger_findings{job="credit-ledger", instance="a", kind="projection_drift"}', values: 0 2x10}
      - {series: 'ledger_findings{job="credit-ledger", instance="a", kind="orphaned_charge"}', values: 0 3 3 0x10}
      - {series: 'ledger_findings{job="credit-ledger", instance="a", kind="unknown_reservation"}', values: 1x10}
    alert_rule_test:
      - {eval_time: 0m, alertname: LedgerBrokenChain, exp_alerts: []}
      - eval_time: 1m
        alertname: LedgerBrokenChain
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: critical}
            exp_annotations: {summary: A stored entry was changed or removed}
      - {eval_time: 2m, alertname: LedgerReconciliationDifferences, exp_alerts: []}
      - eval_time: 6m
        alertname: LedgerReconciliationDifferences
        exp_alerts:
          - exp_labels: {job: credit-ledger, kind: projection_drift, severity: warning}
            exp_annotations: {summary: Reconciliation has open findings of the kind projection_drift}

  - name: two missed daily runs alert
    interval: 1m
    input_series:
      - {series: 'ledger_reconciliation_age_seconds{job="credit-ledger", instance="a"}', values: 180000x10 180001x10 0}
    alert_rule_test:
      - {eval_time: 10m, alertname: LedgerReconciliationOverdue, exp_alerts: []}
      - {eval_time: 15m, alertname: LedgerReconciliationOverdue, exp_alerts: []}
      - eval_time: 16m
        alertname: LedgerReconciliationOverdue
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: warning}
            exp_annotations: {summary: No reconciliation of all accounts has finished for 50 hours}
      - {eval_time: 22m, alertname: LedgerReconciliationOverdue, exp_alerts: []}

  - name: a projection that stays stopped alerts, whichever node holds it, and a single failure does not
    interval: 1m
    input_series:
      - {series: 'ledger_projection_stopped{job="credit-ledger", instance="a"}', values: 0 1 0 0 0 1 0 1}
      - {series: 'ledger_projection_stopped{job="credit-ledger", instance="b"}', values: 0 0 0 0 0 0 1 0}
    alert_rule_test:
      - {eval_time: 2m, alertname: LedgerProjectionStopped, exp_alerts: []}
      - {eval_time: 3m, alertname: LedgerProjectionStopped, exp_alerts: []}
      - eval_time: 7m
        alertname: LedgerProjectionStopped
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: critical}
            exp_annotations: {summary: The projection has stopped on a failure}

  - name: lasting lag alerts
    interval: 1m
    input_series:
      - {series: 'ledger_projection_lag_seconds{job="credit-ledger", instance="a"}', values: 10x10 11x10 0}
    alert_rule_test:
      - {eval_time: 10m, alertname: LedgerProjectionLag, exp_alerts: []}
      - {eval_time: 12m, alertname: LedgerProjectionLag, exp_alerts: []}
      - eval_time: 13m
        alertname: LedgerProjectionLag
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: warning}
            exp_annotations: {summary: The query tables are over 10 seconds behind}
      - {eval_time: 22m, alertname: LedgerProjectionLag, exp_alerts: []}

  - name: a deadline that stays overdue alerts
    interval: 1m
    input_series:
      - {series: 'ledger_deadline_overdue_seconds{job="credit-ledger", instance="a"}', values: 30x10 31x10 0}
    alert_rule_test:
      - {eval_time: 10m, alertname: LedgerDeadlinesOverdue, exp_alerts: []}
      - {eval_time: 12m, alertname: LedgerDeadlinesOverdue, exp_alerts: []}
      - eval_time: 13m
        alertname: LedgerDeadlinesOverdue
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: warning}
            exp_annotations: {summary: An expiry is over 30 seconds late}
      - {eval_time: 22m, alertname: LedgerDeadlinesOverdue, exp_alerts: []}

  - name: an event that is parked for over an hour alerts
    interval: 1m
    input_series:
      - {series: 'ledger_parked_event_age_seconds{job="credit-ledger", instance="a"}', values: 3600x10 3601x10 0}
    alert_rule_test:
      - {eval_time: 10m, alertname: LedgerParkedEventsOld, exp_alerts: []}
      - {eval_time: 15m, alertname: LedgerParkedEventsOld, exp_alerts: []}
      - eval_time: 16m
        alertname: LedgerParkedEventsOld
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: warning}
            exp_annotations: {summary: A usage event has waited over an hour for its operation}
      - {eval_time: 22m, alertname: LedgerParkedEventsOld, exp_alerts: []}

  - name: a webhook that keeps failing alerts
    interval: 1m
    input_series:
      - {series: 'ledger_webhook_failing_seconds{job="credit-ledger", instance="a"}', values: 900x10 901x10 0}
    alert_rule_test:
      - {eval_time: 10m, alertname: LedgerWebhookFailing, exp_alerts: []}
      - {eval_time: 11m, alertname: LedgerWebhookFailing, exp_alerts: []}
      - eval_time: 12m
        alertname: LedgerWebhookFailing
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: warning}
            exp_annotations: {summary: A webhook delivery has been failing for over 15 minutes}
      - {eval_time: 22m, alertname: LedgerWebhookFailing, exp_alerts: []}

  - name: six slow authorizations in a hundred alert, but not four, and not a trickle
    interval: 1m
    input_series:
      - {series: 'ledger_command_seconds_bucket{job="credit-ledger", instance="a", kind="authorize", le="0.1"}', values: 0+94x15}
      - {series: 'ledger_command_seconds_bucket{job="credit-ledger", instance="a", kind="authorize", le="0.25"}', values: 0+100x15}
      - {series: 'ledger_command_seconds_bucket{job="credit-ledger", instance="a", kind="authorize", le="+Inf"}', values: 0+100x15}
      - {series: 'ledger_command_seconds_count{job="credit-ledger", instance="a", kind="authorize"}', values: 0+100x15}
      - {series: 'ledger_command_seconds_bucket{job="credit-ledger-fast", instance="a", kind="authorize", le="0.1"}', values: 0+96x15}
      - {series: 'ledger_command_seconds_bucket{job="credit-ledger-fast", instance="a", kind="authorize", le="0.25"}', values: 0+100x15}
      - {series: 'ledger_command_seconds_bucket{job="credit-ledger-fast", instance="a", kind="authorize", le="+Inf"}', values: 0+100x15}
      - {series: 'ledger_command_seconds_count{job="credit-ledger-fast", instance="a", kind="authorize"}', values: 0+100x15}
      - {series: 'ledger_command_seconds_bucket{job="credit-ledger-quiet", instance="a", kind="authorize", le="0.1"}', values: 0+0x15}
      - {series: 'ledger_command_seconds_bucket{job="credit-ledger-quiet", instance="a", kind="authorize", le="0.25"}', values: 0+1x15}
      - {series: 'ledger_command_seconds_bucket{job="credit-ledger-quiet", instance="a", kind="authorize", le="+Inf"}', values: 0+1x15}
      - {series: 'ledger_command_seconds_count{job="credit-ledger-quiet", instance="a", kind="authorize"}', values: 0+1x15}
    alert_rule_test:
      - {eval_time: 4m, alertname: LedgerAuthorizeSlow, exp_alerts: []}
      - eval_time: 12m
        alertname: LedgerAuthorizeSlow
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: warning}
            exp_annotations: {summary: Authorize takes over 100 ms at p95}

  - name: failures that go on alert, and neither a blip nor declines do
    interval: 1m
    input_series:
      - {series: 'ledger_refusals_total{job="credit-ledger", instance="a", code="internal_error"}', values: 0+1x10}
      - {series: 'ledger_refusals_total{job="credit-ledger", instance="a", code="unavailable"}', values: 0 500x10}
      - {series: 'ledger_refusals_total{job="credit-ledger", instance="a", code="insufficient_credits"}', values: 0+100x10}
    alert_rule_test:
      - {eval_time: 3m, alertname: LedgerRequestsFailing, exp_alerts: []}
      - eval_time: 6m
        alertname: LedgerRequestsFailing
        exp_alerts:
          - exp_labels: {job: credit-ledger, code: internal_error, severity: critical}
            exp_annotations: {summary: Requests keep being answered with internal_error}

  - name: a node that cannot read its database alerts, and hides nothing that the others report
    interval: 1m
    input_series:
      - {series: 'ledger_database_up{job="credit-ledger", instance="a", database="main"}', values: 1 0x5}
      - {series: 'ledger_database_up{job="credit-ledger", instance="a", database="query"}', values: 1x6}
      - {series: 'ledger_findings{job="credit-ledger", instance="a", kind="broken_chain"}', values: 0 NaN NaN}
      - {series: 'ledger_findings{job="credit-ledger", instance="b", kind="broken_chain"}', values: 0 1 1}
    alert_rule_test:
      - {eval_time: 1m, alertname: LedgerDatabaseDown, exp_alerts: []}
      - eval_time: 2m
        alertname: LedgerDatabaseDown
        exp_alerts:
          - exp_labels: {job: credit-ledger, instance: a, database: main, severity: critical}
            exp_annotations: {summary: a cannot read the main database}
      - eval_time: 2m
        alertname: LedgerBrokenChain
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: critical}
            exp_annotations: {summary: A stored entry was changed or removed}

  - name: a node that cannot be scraped alerts, and other jobs do not
    interval: 1m
    input_series:
      - {series: 'up{job="credit-ledger", instance="a"}', values: 1 0x5}
      - {series: 'up{job="other", instance="a"}', values: 0x6}
    alert_rule_test:
      - {eval_time: 1m, alertname: LedgerNodeDown, exp_alerts: []}
      - eval_time: 2m
        alertname: LedgerNodeDown
        exp_alerts:
          - exp_labels: {job: credit-ledger, instance: a, severity: critical}
            exp_annotations: {summary: a cannot be scraped}

  - name: a side whose last node has left the targets alerts
    interval: 1m
    input_series:
      - {series: 'ledger_command_seconds_count{job="credit-ledger", instance="a", kind="grant"}', values: 0x6 stale}
      - {series: 'ledger_projection_stopped{job="credit-ledger", instance="a"}', values: 0x2 stale}
    alert_rule_test:
      - {eval_time: 2m, alertname: LedgerSideMissing, exp_alerts: []}
      - eval_time: 5m
        alertname: LedgerSideMissing
        exp_alerts:
          - exp_labels: {side: query, severity: critical}
            exp_annotations: {summary: No query node reports}
      - eval_time: 9m
        alertname: LedgerSideMissing
        exp_alerts:
          - exp_labels: {side: command, severity: critical}
            exp_annotations: {summary: No command node reports}
          - exp_labels: {side: query, severity: critical}
            exp_annotations: {summary: No query node reports}

  - name: lost entries alert at once and only as such, until they are dismissed
    interval: 1m
    input_series:
      - {series: 'ledger_findings{job="credit-ledger", instance="a", kind="entries_lost"}', values: 0 1x10 0}
    alert_rule_test:
      - {eval_time: 0m, alertname: LedgerEntriesLost, exp_alerts: []}
      - eval_time: 1m
        alertname: LedgerEntriesLost
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: critical}
            exp_annotations: {summary: "The store has lost entries that it had committed"}
      - {eval_time: 9m, alertname: LedgerReconciliationDifferences, exp_alerts: []}
      - {eval_time: 12m, alertname: LedgerEntriesLost, exp_alerts: []}

  - name: a single rejected usage event alerts for a quarter of an hour
    interval: 1m
    input_series:
      - {series: 'ledger_usage_rejections_total{job="credit-ledger", instance="a", code="forbidden"}', values: 0 0 1x20}
    alert_rule_test:
      - {eval_time: 1m, alertname: LedgerUsageRejected, exp_alerts: []}
      - eval_time: 2m
        alertname: LedgerUsageRejected
        exp_alerts:
          - exp_labels: {job: credit-ledger, code: forbidden, severity: warning}
            exp_annotations: {summary: "Usage events were rejected with forbidden"}
      - {eval_time: 18m, alertname: LedgerUsageRejected, exp_alerts: []}

  - name: dead letters alert if they stay in the table
    interval: 1m
    input_series:
      - {series: 'ledger_dead_letters{job="credit-ledger", instance="a"}', values: 1 1 0 1x3 0}
    alert_rule_test:
      - {eval_time: 2m, alertname: LedgerDeadLetters, exp_alerts: []}
      - eval_time: 5m
        alertname: LedgerDeadLetters
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: warning}
            exp_annotations: {summary: "Usage records wait in the table of dead letters"}
      - {eval_time: 7m, alertname: LedgerDeadLetters, exp_alerts: []}

  - name: a stalled usage consumer alerts, and a rebalance does not
    interval: 1m
    input_series:
      - {series: 'ledger_usage_stalled_seconds{job="credit-ledger", instance="a"}', values: 45 0 0 60+60x3 0}
    alert_rule_test:
      - {eval_time: 2m, alertname: LedgerUsageStalled, exp_alerts: []}
      - eval_time: 5m
        alertname: LedgerUsageStalled
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: critical}
            exp_annotations: {summary: "The usage topic is not being read"}
      - {eval_time: 7m, alertname: LedgerUsageStalled, exp_alerts: []}

  - name: a lasting backlog of usage alerts
    interval: 1m
    input_series:
      - {series: 'ledger_usage_lag_records{job="credit-ledger", instance="a"}', values: 10000x5 10001x6 0}
    alert_rule_test:
      - {eval_time: 10m, alertname: LedgerUsageLag, exp_alerts: []}
      - eval_time: 11m
        alertname: LedgerUsageLag
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: warning}
            exp_annotations: {summary: "Over 10,000 records of the usage topic are unread"}
      - {eval_time: 13m, alertname: LedgerUsageLag, exp_alerts: []}

  - name: an unreadable entry alerts at once
    interval: 1m
    input_series:
      - {series: 'ledger_unreadable_entries{job="credit-ledger", instance="a"}', values: 0 1 0}
    alert_rule_test:
      - {eval_time: 0m, alertname: LedgerUnreadableEntry, exp_alerts: []}
      - eval_time: 1m
        alertname: LedgerUnreadableEntry
        exp_alerts:
          - exp_labels: {job: credit-ledger, instance: a, severity: critical}
            exp_annotations: {summary: "a has met an entry that it cannot read, and is not ready"}
      - {eval_time: 2m, alertname: LedgerUnreadableEntry, exp_alerts: []}

  - name: a standby that stays away alerts, and a failover does not
    interval: 1m
    input_series:
      - {series: 'ledger_standby_away{job="credit-ledger", instance="a"}', values: 1 0 1 1 0}
    alert_rule_test:
      - {eval_time: 1m, alertname: LedgerStandbyAway, exp_alerts: []}
      - eval_time: 3m
        alertname: LedgerStandbyAway
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: critical}
            exp_annotations: {summary: "The synchronous standby is away, so writes are refused"}
      - {eval_time: 4m, alertname: LedgerStandbyAway, exp_alerts: []}

  - name: a lost standby alerts though writes go on, also on a node that has started since
    interval: 1m
    input_series:
      - {series: 'ledger_standbys{job="credit-ledger", instance="a"}', values: 2 1 2 2 stale}
      - {series: 'ledger_standbys{job="credit-ledger", instance="b"}', values: _x4 1x5 2}
    alert_rule_test:
      - {eval_time: 8m, alertname: LedgerStandbyMissing, exp_alerts: []}
      - eval_time: 9m
        alertname: LedgerStandbyMissing
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: warning}
            exp_annotations: {summary: "The main database has fewer standbys than it had in the last day"}
      - {eval_time: 10m, alertname: LedgerStandbyMissing, exp_alerts: []}

  - name: a vanished node alerts, and one that is soon back does not
    interval: 1m
    input_series:
      - {series: 'ledger_nodes_vanished{job="credit-ledger", instance="a"}', values: 1 1 0 1 1 1 0}
    alert_rule_test:
      - {eval_time: 2m, alertname: LedgerNodeVanished, exp_alerts: []}
      - eval_time: 5m
        alertname: LedgerNodeVanished
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: warning}
            exp_annotations: {summary: "A node has fallen silent without stopping in order"}
      - {eval_time: 6m, alertname: LedgerNodeVanished, exp_alerts: []}

  - name: the embedded database's disk alerts, and a node without one does not
    interval: 1m
    input_series:
      - {series: 'ledger_disk_free_ratio{job="credit-ledger", instance="a"}', values: 0.15x5 0.14x5 0.5}
      - {series: 'ledger_disk_free_ratio{job="credit-ledger", instance="b"}', values: NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN}
    alert_rule_test:
      - {eval_time: 10m, alertname: LedgerDiskSpaceLow, exp_alerts: []}
      - eval_time: 11m
        alertname: LedgerDiskSpaceLow
        exp_alerts:
          - exp_labels: {job: credit-ledger, instance: a, severity: critical}
            exp_annotations: {summary: "A disk of a is less than 15% free"}
      - {eval_time: 12m, alertname: LedgerDiskSpaceLow, exp_alerts: []}

  - name: an external database's disk alerts
    interval: 1m
    input_series:
      - {series: 'node_filesystem_avail_bytes{job="credit-ledger-disks", instance="db", mountpoint="/data"}', values: 15x5 14x5 50}
      - {series: 'node_filesystem_size_bytes{job="credit-ledger-disks", instance="db", mountpoint="/data"}', values: 100x12}
    alert_rule_test:
      - {eval_time: 10m, alertname: LedgerDiskSpaceLow, exp_alerts: []}
      - eval_time: 11m
        alertname: LedgerDiskSpaceLow
        exp_alerts:
          - exp_labels: {job: credit-ledger-disks, instance: db, mountpoint: /data, severity: critical}
            exp_annotations: {summary: "A disk of db is less than 15% free"}
      - {eval_time: 12m, alertname: LedgerDiskSpaceLow, exp_alerts: []}

  - name: debt past the credit limits alerts once it has lasted
    interval: 1m
    input_series:
      - {series: 'ledger_debt_beyond_limit_credits{job="credit-ledger", instance="a"}', values: 5x30 0 5x60 0}
    alert_rule_test:
      - {eval_time: 91m, alertname: LedgerDebtBeyondLimits, exp_alerts: []}
      - eval_time: 92m
        alertname: LedgerDebtBeyondLimits
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: warning}
            exp_annotations: {summary: "Accounts have owed more than their credit limits for an hour"}
      - {eval_time: 93m, alertname: LedgerDebtBeyondLimits, exp_alerts: []}

  - name: a copy that stays undelivered alerts
    interval: 1m
    input_series:
      - {series: 'ledger_copy_undelivered_seconds{job="credit-ledger", instance="a"}', values: 60 0 61+60x2 0}
    alert_rule_test:
      - {eval_time: 3m, alertname: LedgerCopyUndelivered, exp_alerts: []}
      - eval_time: 4m
        alertname: LedgerCopyUndelivered
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: warning}
            exp_annotations: {summary: "Another cell has not taken the copy of a budget for over a minute"}
      - {eval_time: 5m, alertname: LedgerCopyUndelivered, exp_alerts: []}

  - name: clocks that stay apart alert
    interval: 1m
    input_series:
      - {series: 'ledger_cell_clock_skew_seconds{job="credit-ledger", instance="a"}', values: 2x5 3x5 0}
    alert_rule_test:
      - {eval_time: 10m, alertname: LedgerCellClockSkew, exp_alerts: []}
      - eval_time: 11m
        alertname: LedgerCellClockSkew
        exp_alerts:
          - exp_labels: {job: credit-ledger, severity: warning}
            exp_annotations: {summary: "The clocks of two cells are over 2 seconds apart"}
      - {eval_time: 12m, alertname: LedgerCellClockSkew, exp_alerts: []}
