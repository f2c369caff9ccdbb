-- Any login can take an advisory lock, so the ledger locks tables, which needs a privilege. It does so in the mode
-- "share update exclusive": the weakest that excludes itself, and one that no reader or backup is in the way of.

-- Locked from an append's head check until its commit, which makes the order of positions the order of commits.
create table ledger.append_lock ();

-- Takes a table's lock until the transaction ends, unless another session has it.
create function ledger.try_lock(target regclass) returns boolean language plpgsql as $$
begin
  execute format('lock table %s in share update exclusive mode nowait', target);
  return true;
exception when lock_not_available then
  return false;
end $$;

-- The time by which the ledger decides. The sandbox and the demo replace this function in their own databases, so
-- whatever must keep real time, such as a lease or a retry, calls PostgreSQL's now() instead.
create function ledger.now() returns timestamptz language sql as 'select clock_timestamp()';

-- Entries that take effect together, as an atomic batch or a renewal, are a step. The last of them has their number, the
-- others have 0, and an entry that stands alone has null.
alter table ledger.event add step_size int;

-- An append that began under the advisory lock reads this table before it inserts. So the rename waits for such an
-- append to commit, or makes it fail, and none can overlap an append under the new lock.
alter table ledger.turn rename to writer_turn;

drop procedure ledger.append;
drop function ledger.append_locked, ledger.append_lock;

-- The body of append, apart because a routine that commits cannot pin its plans.
create function ledger.append_locked(
  me uuid, decided_at bigint, accounts text[], heads bytea[], contended text[],
  woken text[], wake_accounts text[], wake_times bigint[],
  entry_accounts text[], sequences bigint[], hashes bytea[], fingerprints bigint[],
  keys bytea[], operations bytea[], grants bytea[], approvals bytea[], payloads text[], step_sizes int[],
  out skipped text[])
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  moment timestamptz := ledger.now();
  age interval := (floor(extract(epoch from moment) * 1000) - decided_at) * interval '1 millisecond';
  anyone_waits boolean := exists (select from ledger.writer_turn);
  wake record;
begin
  if age > ledger.decision_lifetime() then
    skipped := accounts;
    return;
  end if;

  skipped := array(select a.account from unnest(accounts, heads) a (account, head) where a.head is distinct from
    (select e.hash from ledger.event e where e.account = a.account order by e.sequence desc limit 1));
  if anyone_waits then
    skipped := skipped || array(select a.account from unnest(accounts) a (account) where a.account <> all (skipped) and me <>
      (select t.writer from ledger.writer_turn t where t.account = a.account and t.lapses_at > moment order by t.place limit 1));
  end if;

  insert into ledger.event
    (account, sequence, hash, fingerprint, key_digest, operation_digest, grant_digest, approval_digest, payload, step_size)
  select * from (select unnest(entry_accounts), unnest(sequences), unnest(hashes), unnest(fingerprints), unnest(keys),
    unnest(operations), unnest(grants), unnest(approvals), unnest(payloads), unnest(step_sizes)) n (account)
  where n.account <> all (skipped);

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
    delete from ledger.writer_turn t
    where t.lapses_at <= moment or t.writer = me and t.account = any (accounts) and t.account <> all (skipped);
  end if;
  if contended && skipped then
    -- Long enough for another attempt like this one, so a slow writer keeps its place and a dead one soon loses it.
    insert into ledger.writer_turn
    select a, me, moment + least(interval '1 second' + 2 * age, ledger.decision_lifetime()) from unnest(contended) a where a = any (skipped)
    on conflict (account, writer) do update set lapses_at = excluded.lapses_at;
  end if;
end $$;

-- Appends for every account that still stands at the expected head, and returns the others.
-- It commits inside, so a client that stalls can never keep the lock.
create procedure ledger.append(
  me uuid, decided_at bigint, accounts text[], heads bytea[], contended text[],
  woken text[], wake_accounts text[], wake_times bigint[],
  entry_accounts text[], sequences bigint[], hashes bytea[], fingerprints bigint[],
  keys bytea[], operations bytea[], grants bytea[], approvals bytea[], payloads text[], step_sizes int[],
  out skipped text[])
language plpgsql as $$
begin
  -- Checked before the lock, whose holder may be waiting for a standby that is away.
  if current_setting('transaction_read_only') = 'on' then
    raise exception 'cannot append in a read-only transaction' using errcode = 'read_only_sql_transaction';
  end if;
  if current_setting('synchronous_commit') not in ('on', 'remote_apply') then
    set local synchronous_commit = on;
  end if;
  lock table ledger.append_lock in share update exclusive mode;
  skipped := ledger.append_locked(me, decided_at, accounts, heads, contended, woken, wake_accounts, wake_times,
    entry_accounts, sequences, hashes, fingerprints, keys, operations, grants, approvals, payloads, step_sizes);
  -- The primary may show entries that its standby never got. Before one is replayed, this commit must wait for the
  -- standby, which only a commit that has written to the log does.
  if current_setting('synchronous_standby_names') <> '' then
    perform pg_logical_emit_message(true, 'credit-ledger', '');
  end if;
  commit;
end $$;

-- The ledger's time, then the latest entry for each thing asked about, all from one snapshot, because the function
-- is stable.
create or replace function ledger.look_up(accounts text[], keys bytea[], operations bytea[], grants bytea[], approvals bytea[])
returns table (kind int, item bigint, sequence bigint, hash bytea, fingerprint bigint, payload text)
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set jit = off
set plan_cache_mode = force_generic_plan
as $$
begin
  return query
  select -1, floor(extract(epoch from ledger.now()) * 1000)::bigint, 0::bigint, null::bytea, null::bigint, null::text
  union all
  select 0, p.n, l.* from unnest(accounts) with ordinality p (wanted, n), lateral (
    select e.sequence, e.hash, e.fingerprint, e.payload from ledger.event e
    where e.account = p.wanted order by e.sequence desc limit 1) l
  union all
  select 1, p.n, l.* from unnest(keys) with ordinality p (wanted, n), lateral (
    select e.sequence, e.hash, e.fingerprint, e.payload from ledger.event e
    where e.key_digest = p.wanted limit 1) l
  union all
  select 2, p.n, l.* from unnest(operations) with ordinality p (wanted, n), lateral (
    select e.sequence, e.hash, e.fingerprint, e.payload from ledger.event e
    where e.operation_digest = p.wanted order by e.sequence desc limit 1) l;

  -- Most batches ask for none of these, and setting up a scan costs as much as several probes.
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

-- The sweep runs on one node at a time, under the lock of its own table.
create or replace function ledger.sweep_parked_events() returns boolean language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
    most constant int := 20000;
    any_waiting boolean := exists (select from ledger.parked_event where state = 'waiting');
    fresh bigint[];
    swept bigint;
    newest bigint;
    through bigint;
begin
    if not any_waiting and not exists (select from ledger.parked_event where state = 'new')
       or not ledger.try_lock('ledger.parked_event_sweep') then
        return false;
    end if;
    any_waiting := exists (select from ledger.parked_event where state = 'waiting');
    select position into swept from ledger.parked_event_sweep;
    select coalesce(max(position), 0) into newest from ledger.event;
    fresh := array(select id from ledger.parked_event where state = 'new' order by id limit most);
    if not any_waiting then
        swept := newest;
    end if;
    through := least(newest, swept + most);

    perform ledger.mark_parked_due(array(
        select p.operation_digest from ledger.parked_event p
        where p.id = any (fresh)
          and (select true from ledger.event e where e.operation_digest = p.operation_digest limit 1)
        union
        select e.operation_digest from ledger.event e where e.position > swept and e.position <= through));
    update ledger.parked_event set state = 'waiting' where id = any (array(
        select id from ledger.parked_event where id = any (fresh) and state = 'new' for update skip locked));
    update ledger.parked_event_sweep set position = through where position <> through;
    return through < newest or cardinality(fresh) = most;
end $$;
