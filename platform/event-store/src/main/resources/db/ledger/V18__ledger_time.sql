-- These times are compared with those of entries, or shown beside them.
alter table ledger.parked_event alter received_at set default ledger.now();
alter table ledger.threshold_alert alter raised_at set default ledger.now();
