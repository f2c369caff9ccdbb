-- The account, the operation and the event's own id, as a search compares them.
alter table ledger.parked_event add search_text text collate "C" not null default '';

-- The first release's accounts and operations are ASCII, whose capitals are the same in SQL and in Java.
update ledger.parked_event set search_text = upper(concat_ws(' ', account, operation_id, event_id) collate "C");
