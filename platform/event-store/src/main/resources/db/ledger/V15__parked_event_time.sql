-- What a parked event says of its time and of its hold, if anything.
alter table ledger.parked_event
    add column occurred_at timestamptz,
    add column reservation_sequence bigint;
