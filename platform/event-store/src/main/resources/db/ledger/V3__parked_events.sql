-- Usage events that came before their operation. A row is deleted once its entry is committed, and a dismissed one
-- stays, so that a repeat of it is still a duplicate. The digests are those of ledger.event.
create table ledger.parked_event (
    id               bigint generated always as identity (cache 1) primary key,
    account          text collate "C" not null,
    operation_id     text not null,
    source           text not null,
    event_id         text not null,
    outcome          text not null,
    amount           bigint,
    actor            text not null,
    received_at      timestamptz not null default now(),
    -- new: not yet looked for; waiting: looked for in vain; due: its operation exists, so it is past dismissing
    state            text not null default 'new' check (state in ('new', 'waiting', 'due', 'dismissed')),
    dismissed_at     timestamptz,
    dismissed_by     text,
    key_digest       bytea not null unique,
    operation_digest bytea not null
);
create index parked_event_operation on ledger.parked_event (operation_digest) where state <> 'dismissed';
create index parked_event_state on ledger.parked_event (state, id);
create index parked_event_account on ledger.parked_event (account, id);

-- Every entry up to here has been compared with the waiting events.
create table ledger.parked_event_sweep (position bigint not null);
insert into ledger.parked_event_sweep values (0);

-- Those of a request's events that cannot go straight to their account, and why.
create function ledger.usage_obstacles(keys bytea[], operations bytea[]) returns table (item bigint, obstacle text)
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
    any_parked boolean := exists (select from ledger.parked_event);
begin
    return query
    select * from (
        select u.n, case
            when any_parked and (select true from ledger.parked_event p where p.key_digest = u.key) then 'repeat'
            when (select true from ledger.event e where e.operation_digest = u.operation limit 1) is null then 'early'
            when any_parked and (select true from ledger.parked_event p
                                 where p.operation_digest = u.operation and p.state <> 'dismissed' limit 1) then 'behind'
            end as cause
        from unnest(keys, operations) with ordinality u (key, operation, n) offset 0) checked
    where cause is not null;
end $$;

-- All of an operation's events become due together, which keeps them in order. So does locking them in order of id
-- keep two callers from a deadlock.
create function ledger.mark_parked_due(operations bytea[]) returns void language plpgsql
set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
    update ledger.parked_event set state = 'due' where id = any (array(
        select p.id from ledger.parked_event p
        where p.id = any (array(
            select l.id from unnest(operations) o (operation), lateral (
                select q.id from ledger.parked_event q
                where q.operation_digest = o.operation and q.state <> 'dismissed' offset 0) l))
          and p.state in ('new', 'waiting')
        order by p.id for update));
end $$;

-- Marks the events whose operation has appeared. Each is looked for once, and from then on only new entries are read,
-- so the work does not grow with the number that wait. Returns whether there is more to do.
create function ledger.sweep_parked_events() returns boolean language plpgsql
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
       or not pg_try_advisory_xact_lock(hashtext('credit-ledger parked events')) then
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
