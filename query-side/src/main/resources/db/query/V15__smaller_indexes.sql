select processor.empty_for_upgrade();

drop index projection.ledger_entry_type, projection.ledger_entry_operation, projection.operation_status;

-- These hold a hash in place of the ids, so their size does not depend on how long those are. With two whole numbers
-- as its key, PostgreSQL also fills an index's pages to 90% and not to half. A read checks the ids in the row.
create index ledger_entry_type on projection.ledger_entry (hashtextextended(account || ' ' || type, 0), sequence);
create index operation_status on projection.operation (hashtextextended(account || ' ' || status, 0), sequence);

-- Nearly all entries are of the types left out, and the event store has an index of those by operation.
create index ledger_entry_operation on projection.ledger_entry ((account || ' ' || operation_id || ' ' || type), sequence)
  where type not in ('reserved', 'captured', 'charged');
