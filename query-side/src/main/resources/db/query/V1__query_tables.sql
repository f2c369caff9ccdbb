-- The tables are private and disposable. Reporting tools read the views over them, so a rebuild can fill a copy of
-- this schema and swap it in.
create schema if not exists projection;

-- Apart from the tables, because the processor's claim outlives any one copy of them.
create schema if not exists processor;

create table processor.token (
  processorName text not null,
  segment       int not null,
  token         bytea,
  tokenType     text,
  timestamp     text,
  owner         text,
  primary key (processorName, segment)
);

-- One row: the tables hold the feed through this entry, and so everything committed before current_as_of.
create table projection.progress (
  position         bigint not null,
  hash             text not null,
  current_as_of    timestamptz not null,
  -- No later entry of the feed can have been recorded by this time.
  complete_through timestamptz not null default 'epoch'
);
insert into projection.progress values (0, repeat('0', 64), 'epoch');

-- Half of each page is left free, so that an update stays on its page and touches no index.
create table projection.account_balance (
  sequence           bigint not null,
  available          bigint not null,
  reserved           bigint not null,
  granted            bigint not null,
  captured           bigint not null,
  released           bigint not null,
  refunded           bigint not null,
  expired            bigint not null,
  revoked            bigint not null,
  budgeted           bigint not null default 0,
  debt               bigint not null default 0,
  received           bigint not null default 0,
  returned           bigint not null default 0,
  next_expiry_at     timestamptz,
  next_expiry_amount bigint,
  account            text collate "C" primary key,
  hash               bytea not null
) with (fillfactor = 50);

-- A filter's index joins the account and the filter into one text. Only one index can then serve each query, so no
-- statistics, however old, can lead the planner to the wrong one. No id holds a space.
create table projection.ledger_entry (
  sequence     bigint not null,
  amount       bigint not null,
  delta        bigint not null,
  forfeited    bigint not null,
  available    bigint not null,
  reserved     bigint not null,
  recorded_at  timestamptz not null,
  account      text collate "C" not null,
  type         text collate "C" not null,
  operation_id text collate "C" not null,
  -- The grant that a capture or a charge drew from, if there was only one. The close then need not parse the payload.
  spent_from   text collate "C",
  -- The rule that the entry breaks, which should be none. Alerts count these.
  violation    text,
  hash         bytea not null,
  payload      text not null,
  primary key (account, sequence)
);
create index ledger_entry_violation on projection.ledger_entry (account, sequence) where violation is not null;
create index ledger_entry_type on projection.ledger_entry ((account || ' ' || type), sequence);
create index ledger_entry_operation on projection.ledger_entry ((account || ' ' || operation_id || ' ' || type), sequence);
-- For reports across accounts. Rows arrive in order of time, so a summary of each run of pages is enough.
create index ledger_entry_time on projection.ledger_entry
  using brin (recorded_at, ((recorded_at at time zone 'UTC')::date)) with (autosummarize = on);
-- The few entries whose payloads the close does parse.
create index ledger_entry_irregular on projection.ledger_entry (type, recorded_at)
  where forfeited > 0
     or spent_from is null and amount > 0 and type in ('granted', 'captured', 'charged', 'refunded', 'revoked', 'grant_expired')
     or type in ('settled', 'budget_refunded', 'debt_refunded', 'debt_repaid');

create table projection.operation (
  sequence     bigint not null,
  held         bigint not null,
  captured     bigint not null,
  refunded     bigint not null,
  created_at   timestamptz not null,
  expires_at   timestamptz,
  account      text collate "C" not null,
  operation_id text collate "C" not null,
  status       text collate "C" not null,
  outcome      text collate "C",
  reason       text,
  primary key (account, operation_id)
);
create index operation_status on projection.operation ((account || ' ' || status), sequence);

create table projection.credit_grant (
  sequence       bigint not null,
  amount         bigint not null,
  remaining      bigint not null,
  held           bigint not null,
  price_amount   bigint,
  created_at     timestamptz not null,
  expires_at     timestamptz,
  priority       int not null,
  revoked        boolean not null,
  -- Indexed in place of the two amounts, so that only the update which empties or refills a grant touches an index.
  has_credits    boolean generated always as (remaining > 0 or held > 0) stored,
  account        text collate "C" not null,
  grant_id       text collate "C" not null,
  category       text collate "C" not null,
  price_currency text collate "C",
  reason         text,
  primary key (account, grant_id)
) with (fillfactor = 50);
-- Ordered by expiry, so that the grants that are active and those that have expired are each a range at any time.
create index credit_grant_expiry on projection.credit_grant
  ((account || ' ' || cast(revoked as text)), coalesce(expires_at, 'infinity'), sequence);
create index credit_grant_spending on projection.credit_grant
  ((account || ' '), priority, coalesce(expires_at, 'infinity'), sequence) where has_credits;

-- The last sequence recorded before a time, or 0. Time never goes back within an account, so bisecting the primary key
-- finds it, and every entry is spared an index on its time.
create function projection.last_before(wanted text, moment timestamptz) returns bigint
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set jit = off
set plan_cache_mode = force_generic_plan
as $$
declare
  low bigint := 0;
  high bigint := (select e.sequence from projection.ledger_entry e where e.account = wanted order by e.sequence desc limit 1);
  middle bigint;
begin
  while low < high loop
    middle := (low + high + 1) / 2;
    if moment > (select e.recorded_at from projection.ledger_entry e
                 where e.account = wanted and e.sequence >= middle order by e.sequence limit 1) then
      low := middle;
    else
      high := middle - 1;
    end if;
  end loop;
  return low;
end $$;
