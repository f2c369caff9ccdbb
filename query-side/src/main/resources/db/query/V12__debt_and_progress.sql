-- The metrics of debt read only the accounts that have some.
create index account_balance_debt on projection.account_balance (account) where debt > 0;

-- A node of the first release that was cut off during the upgrade would take the emptied tables for complete. It reads
-- this column before any table, so under a new name all its reads fail.
alter table projection.progress rename current_as_of to fresh_as_of;
