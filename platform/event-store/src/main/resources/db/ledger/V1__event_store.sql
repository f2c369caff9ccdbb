create schema if not exists ledger;

-- A row is the ledger entry, the idempotency record and the outbox item at once.
-- The digests are the first 15 bytes of a SHA-256 that includes the account: the widest key that fits the smallest
-- index tuple. They also leave only one index that starts with the account, so no plan can pick the wrong one.
create table ledger.event (
  position         bigint generated always as identity (cache 1) primary key,
  sequence         bigint not null,
  fingerprint      bigint,
  account          text collate "C" not null,
  hash             bytea not null,
  key_digest       bytea,
  operation_digest bytea,
  grant_digest     bytea,
  approval_digest  bytea,
  payload          text not null,
  unique (account, sequence)
);
create unique index event_key on ledger.event (key_digest) where key_digest is not null;
create index event_operation on ledger.event (operation_digest, sequence) where operation_digest is not null;
create index event_grant on ledger.event (grant_digest, sequence) where grant_digest is not null;
create unique index event_approval on ledger.event (approval_digest) where approval_digest is not null;

create function ledger.refuse_change() returns trigger language plpgsql as $$
begin
  raise exception 'ledger.event is append-only: % is refused', tg_op using errcode = 'insufficient_privilege';
end $$;

create trigger append_only before update or delete or truncate on ledger.event
  for each statement execute function ledger.refuse_change();

create table ledger.snapshot (
  account  text collate "C" primary key,
  sequence bigint not null,
  hash     bytea not null,
  state    text not null
);

-- Never later than the account's next deadline. An early one is harmless, so most commands leave it alone.
create table ledger.wake_up (
  account text collate "C" primary key,
  due_at  timestamptz not null
);
create index wake_up_due on ledger.wake_up (due_at);

-- Writers that keep losing an account to each other queue here, and the one that has waited longest goes next.
create unlogged table ledger.turn (
  account   text collate "C",
  writer    uuid,
  lapses_at timestamptz not null,
  place     bigint generated always as identity,
  primary key (account, writer)
);

-- Every function below pins its plan to the indexes. A plan made while the table was tiny would otherwise scan it
-- for as long as the connection lives.

-- The database's time and the hash that the feed ends with, then the latest entry for each thing asked about, all from
-- one snapshot, because the function is stable.
create function ledger.look_up(accounts text[], keys bytea[], operations bytea[], grants bytea[], approvals bytea[])
returns table (kind int, item bigint, sequence bigint, hash bytea, fingerprint bigint, payload text)
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set jit = off
set plan_cache_mode = force_generic_plan
as $$
begin
  return query
  select -1, floor(extract(epoch from clock_timestamp()) * 1000)::bigint, 0::bigint,
    (select e.hash from ledger.event e order by e.position desc limit 1), null::bigint, null::text
  union all
  select 1, p.n, l.* from unnest(keys) with ordinality p (wanted, n), lateral (
    select e.sequence, e.hash, e.fingerprint, e.payload from ledger.event e
    where e.key_digest = p.wanted limit 1) l
  union all
  select 2, p.n, l.* from unnest(operations) with ordinality p (wanted, n), lateral (
    select e.sequence, e.hash, e.fingerprint, e.payload from ledger.event e
    where e.operation_digest = p.wanted order by e.sequence desc limit 1) l;

  -- Most batches ask for none of these, and setting up a scan costs as much as several probes.
  if accounts <> '{}' then
    return query
    select 0, p.n, l.* from unnest(accounts) with ordinality p (wanted, n), lateral (
      select e.sequence, e.hash, e.fingerprint, e.payload from ledger.event e
      where e.account = p.wanted order by e.sequence desc limit 1) l;
  end if;
  if grants <> '{}' or approvals <> '{}' then
    return query
    select 3, p.n, l.* from unnest(grants) with ordinality p (wanted, n), lateral (
      select e.sequence, e.hash, e.fingerprint, e.payload from ledger.event e
      where e.grant_digest = p.wanted order by e.sequence desc limit 1) l
    union all
    select 4, p.n, l.* from unnest(approvals) with ordinality p (wanted, n), lateral (
      select e.sequence, e.hash, e.fingerprint, e.payload from ledger.event e
      where e.approval_digest = p.wanted limit 1) l;
  end if;
end $$;

create function ledger.entries_after(wanted text, after bigint, most int) returns setof ledger.event
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set jit = off
set plan_cache_mode = force_generic_plan
as $$
begin
  return query select * from ledger.event e where e.account = wanted and e.sequence > after order by e.sequence limit most;
end $$;

create function ledger.feed_after(after bigint, most int) returns setof ledger.event
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set jit = off
set plan_cache_mode = force_generic_plan
as $$
begin
  return query select * from ledger.event e where e.position > after order by e.position limit most;
end $$;

-- How long a decision may wait to be appended. It bounds how far recorded_at can trail the feed.
create function ledger.decision_lifetime() returns interval language sql immutable return interval '5 seconds';

-- Held from an append's head check until its commit, which makes the order of positions the order of commits.
create function ledger.append_lock() returns bigint language sql immutable return 7153928461::bigint;

-- The body of append, apart because a routine that commits cannot pin its plans.
create function ledger.append_locked(
  me uuid, decided_at bigint, unmoved_at bytea, accounts text[], heads bytea[], contended text[],
  woken text[], wake_accounts text[], wake_times bigint[],
  entry_accounts text[], sequences bigint[], hashes bytea[], fingerprints bigint[],
  keys bytea[], operations bytea[], grants bytea[], approvals bytea[], payloads text[],
  out skipped text[], out feed_before bytea, out feed_after bytea)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  moment timestamptz := clock_timestamp();
  age interval := moment - to_timestamp(decided_at / 1000.0);
  anyone_waits boolean := exists (select from ledger.turn);
  wake record;
begin
  feed_before := (select e.hash from ledger.event e order by e.position desc limit 1);
  feed_after := feed_before;
  if age > ledger.decision_lifetime() then
    skipped := accounts;
    return;
  end if;

  skipped := '{}';
  if feed_before is distinct from unmoved_at then
    skipped := array(select a.account from unnest(accounts, heads) a (account, head) where a.head is distinct from
      (select e.hash from ledger.event e where e.account = a.account order by e.sequence desc limit 1));
  end if;
  if anyone_waits then
    skipped := skipped || array(select a.account from unnest(accounts) a (account) where a.account <> all (skipped) and me <>
      (select t.writer from ledger.turn t where t.account = a.account and t.lapses_at > moment order by t.place limit 1));
  end if;

  insert into ledger.event
    (account, sequence, hash, fingerprint, key_digest, operation_digest, grant_digest, approval_digest, payload)
  select * from unnest(entry_accounts, sequences, hashes, fingerprints, keys, operations, grants, approvals, payloads) n
    (account)
  where n.account <> all (skipped);
  feed_after := (select e.hash from ledger.event e order by e.position desc limit 1);

  if woken <> '{}' then
    delete from ledger.wake_up w where w.account = any (woken) and w.account <> all (skipped);
  end if;
  -- Few of them move, so finding those first spares most batches the insert.
  for wake in
    select * from (select a, timestamptz 'epoch' + t * interval '1 millisecond' from unnest(wake_accounts, wake_times) u (a, t)) n
      (account, due_at)
    where n.account <> all (skipped)
      and n.due_at < coalesce((select w.due_at from ledger.wake_up w where w.account = n.account), 'infinity')
  loop
    insert into ledger.wake_up values (wake.account, wake.due_at) on conflict (account) do update set due_at = excluded.due_at;
  end loop;

  if anyone_waits then
    delete from ledger.turn t
    where t.lapses_at <= moment or t.writer = me and t.account = any (accounts) and t.account <> all (skipped);
  end if;
  if contended && skipped then
    -- Long enough for another attempt like this one, so a slow writer keeps its place and a dead one soon loses it.
    insert into ledger.turn
    select a, me, moment + least(interval '1 second' + 2 * age, ledger.decision_lifetime()) from unnest(contended) a where a = any (skipped)
    on conflict (account, writer) do update set lapses_at = excluded.lapses_at;
  end if;
end $$;

-- Appends for every account that still stands at the expected head, and returns the others. The writer knows that all
-- of them did when the feed ended with the hash unmoved_at, so if it still does, no head is read.
-- It commits inside, so a client that stalls can never keep the lock.
create procedure ledger.append(
  me uuid, decided_at bigint, unmoved_at bytea, accounts text[], heads bytea[], contended text[],
  woken text[], wake_accounts text[], wake_times bigint[],
  entry_accounts text[], sequences bigint[], hashes bytea[], fingerprints bigint[],
  keys bytea[], operations bytea[], grants bytea[], approvals bytea[], payloads text[],
  out skipped text[], out feed_before bytea, out feed_after bytea)
language plpgsql as $$
declare
  done record;
begin
  if current_setting('synchronous_commit') = 'off' then
    set local synchronous_commit = on;
  end if;
  perform pg_advisory_xact_lock(ledger.append_lock());
  done := ledger.append_locked(me, decided_at, unmoved_at, accounts, heads, contended, woken, wake_accounts, wake_times,
    entry_accounts, sequences, hashes, fingerprints, keys, operations, grants, approvals, payloads);
  skipped := done.skipped;
  feed_before := done.feed_before;
  feed_after := done.feed_after;
  -- A primary that restarts shows entries that its standby never got. Before one is replayed, this commit must wait
  -- for the standby, which only a commit that has written to the log does.
  if current_setting('synchronous_standby_names') <> '' then
    perform pg_logical_emit_message(true, 'credit-ledger', '');
  end if;
  commit;
end $$;
