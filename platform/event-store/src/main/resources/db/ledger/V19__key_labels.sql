-- The labels that an API key puts on the operations that it opens, and on the keys and tokens that it makes.
alter table ledger.key_change add column labels jsonb not null default '{}';
