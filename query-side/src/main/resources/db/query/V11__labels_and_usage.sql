-- Entries and operations get their labels, and usage gets rollups.
select processor.empty_for_upgrade();

-- Each of these is null where it would be empty or 0, so that it takes no room.
alter table projection.ledger_entry
  add labels           jsonb,
  add credits_granted  bigint,
  add credits_captured bigint,
  add credits_refunded bigint;

alter table projection.operation add labels jsonb;

-- GIN gives its matches in no order, so each block of 16,384 sequences is a key too, and a list reads block by block.
-- Every search reads the whole pending list, which is therefore kept short.
create index ledger_entry_labels on projection.ledger_entry
  using gin ((array[account || ' ' || cast(sequence / 16384 as text), type]), labels jsonb_path_ops)
  with (gin_pending_list_limit = 128) where labels is not null;

-- An account's entries between two sequences, both exclusive, that have all the labels and, unless it is null, one of
-- the types. The step is 1 for oldest first, and -1 for newest first. PostgreSQL inlines this function, so a caller's
-- limit ends the walk. It needs bitmap scans, and "is true" keeps the planner from every other index.
create function projection.labelled_entries(of_account text, wanted jsonb, types text[], after bigint, before bigint, step int)
returns table (sequence bigint, hash bytea, operation_id text, labels jsonb, type text,
               credits_granted bigint, credits_captured bigint, credits_refunded bigint)
language sql stable
as $$
  select e.*
  from (select after / 16384, least(before, sequence) / 16384
        from projection.account_balance where account = of_account limit 1) blocks (low, high),
       generate_series(case step when 1 then low else high end, case step when 1 then high else low end, step) block,
       lateral (
         select sequence, hash, operation_id, labels, type, credits_granted, credits_captured, credits_refunded
         from projection.ledger_entry
         where array[account || ' ' || cast(sequence / 16384 as text), type] @> array[of_account || ' ' || block]
           and (types is null or array[account || ' ' || cast(sequence / 16384 as text), type] && types)
           and labels @> wanted and (sequence > after and sequence < before) is true
         order by sequence * step offset 0) e
$$;

-- One figure of one account in one UTC day: of all its entries if the label and the value are '', or else of those that
-- have that label. Each label has rows of its own, so one with a new value on every operation slows no other.
create table projection.account_usage (
  day      timestamptz not null,
  total    bigint not null,
  account  text collate "C" not null,
  label    text collate "C" not null,
  value    text collate "C" not null,
  figure   text collate "C" not null,
  -- The quarter hours of the day, from 0, that added to the total, in order; and the total before each of them.
  quarters smallint[] not null,
  earlier  bigint[] not null,
  primary key (account, label, day, value, figure)
) with (fillfactor = 80);
create index account_usage_day on projection.account_usage ((label || ' '), day, value);

-- The figures of all accounts together, for so many seconds from a start. The label and the value are as above.
create table projection.ledger_usage (
  start    timestamptz not null,
  seconds  int not null,
  entries  bigint not null,
  declines bigint not null,
  granted  numeric not null,
  captured numeric not null,
  refunded numeric not null,
  label    text collate "C" not null,
  value    text collate "C" not null,
  primary key (label, seconds, start, value)
);

create or replace view reporting.ledger_entry as
select account, sequence, type, operation_id, amount, delta, coalesce(forfeited, 0) as forfeited, available, reserved, recorded_at,
       coalesce(shortfall, case type when 'captured' then 0 end) as shortfall,
       coalesce(idempotency_key, idempotency_uuid::text) as idempotency_key,
       actor, reason, coalesce(metadata::jsonb, '{}') as metadata, code, capture_sequence,
       approval_id, approved_by, encode(hash, 'hex') as hash, occurred_at, whole, coalesce(labels, '{}') as labels
from projection.ledger_entry where processor.tables_usable();

create or replace view reporting.operation as
select account, operation_id, sequence, status, held, captured, refunded, outcome, reason, created_at, expires_at,
       coalesce(labels, '{}') as labels
from projection.operation where processor.tables_usable();

create view reporting.usage as
select account, sequence, recorded_at as start, coalesce(labels, '{}') as labels,
       coalesce(credits_captured, 0) as captured, coalesce(credits_refunded, 0) as refunded
from projection.ledger_entry
where (credits_captured is not null or credits_refunded is not null) and processor.tables_usable();

comment on column reporting.ledger_entry.labels is 'The labels of its operation, or those that a declined request had, as an object of strings.';
comment on column reporting.operation.labels is 'The labels that it was opened with, as an object of strings.';
comment on view reporting.usage is 'Each entry that added to an account''s captured or refunded. Sum it over any period, zone and labels.';
comment on column reporting.usage.account is 'The account''s id.';
comment on column reporting.usage.sequence is 'The entry''s number in its account.';
comment on column reporting.usage.start is 'When the entry was recorded. date_trunc(''day'', start, zone) gives its day in a zone.';
comment on column reporting.usage.labels is 'The operation''s labels, as an object of strings. At a home, what a region spent has none.';
comment on column reporting.usage.captured is 'Credits captured or charged, or at a home, reported as spent by a region.';
comment on column reporting.usage.refunded is 'Credits refunded, whenever they were captured.';
