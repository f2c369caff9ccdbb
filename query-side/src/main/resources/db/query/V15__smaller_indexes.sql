select processor.empty_for_upgrade();

drop index projection.ledger_entry_type, projection.ledger_entry_operation, projection.operation_status;

-- These hold a hash in place of the ids, and the block of 64 sequences in place of the sequence. So many rows share a
-- key, which PostgreSQL stores once. A read checks the ids in the row, and sorts a block at a time.
create index ledger_entry_type on projection.ledger_entry (hashtextextended(account || ' ' || type, 0), (sequence / 64));
create index operation_status on projection.operation (hashtextextended(account || ' ' || status, 0), (sequence / 64));

-- Nearly all entries are of the types left out, and the event store has an index of those by operation.
create index ledger_entry_operation on projection.ledger_entry ((account || ' ' || operation_id || ' ' || type), sequence)
  where type not in ('reserved', 'captured', 'charged');
