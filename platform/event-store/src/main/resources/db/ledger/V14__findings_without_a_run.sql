-- The projection opens a finding for lost entries, and no run has seen that one.
alter table ledger.finding alter column seen_by drop not null;

-- A run is alive while its node holds its row of ledger.lease.
alter table ledger.reconciliation drop column alive_at;
