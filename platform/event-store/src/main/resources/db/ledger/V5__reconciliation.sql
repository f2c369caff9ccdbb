create table ledger.reconciliation (
    id                 text collate "C" primary key default gen_random_uuid(),
    number             bigint generated always as identity unique,
    account            text collate "C",
    repair             boolean not null,
    older_than_seconds bigint not null,
    -- If set, the one finding that the run may repair.
    finding            bigint,
    requested_by       text not null,
    status             text not null default 'running',
    entries_checked    bigint not null default 0,
    entries_expected   bigint not null default 0,
    error              text,
    started_at         timestamptz not null default now(),
    -- Renewed by the node that has the run. Once it stops, any other node fails the run.
    alive_at           timestamptz not null default now(),
    finished_at        timestamptz
);

create index reconciliation_running on ledger.reconciliation (id) where status = 'running';

-- One row. The node that moves it starts the scheduled run.
create table ledger.reconciliation_schedule (last_started_at timestamptz not null);
insert into ledger.reconciliation_schedule values (now());

-- A finding outlives the runs that see it. While its status is 'repairing', it is a request to the command side.
create table ledger.finding (
    id           bigint generated always as identity primary key,
    kind         text not null,
    account      text collate "C" not null,
    -- Tells findings of one kind and account apart.
    subject      text not null,
    operation_id text,
    sequence     bigint,
    amount       bigint,
    detail       text not null,
    status       text not null default 'open',
    -- Whether a run that sees the same again means this finding, and not a new one.
    standing     boolean not null default true,
    found_at     timestamptz not null default now(),
    seen_at      timestamptz not null default now(),
    seen_by      text collate "C" not null,
    repair_run   text collate "C",
    handled_by   text,
    handled_at   timestamptz,
    reason       text
);

create unique index finding_standing on ledger.finding (account, kind, subject) where standing;
create index finding_status on ledger.finding (status, id);

create table ledger.reconciliation_finding (
    reconciliation text collate "C" references ledger.reconciliation,
    finding        bigint references ledger.finding,
    primary key (reconciliation, finding)
);

create function ledger.scan(first_account text, after bigint, end_account text, most int) returns setof ledger.event
    language plpgsql stable
    set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set jit = off
    set plan_cache_mode = force_generic_plan
as $$
begin
    return query select * from ledger.event e
        where (e.account, e.sequence) > (first_account, after) and e.account < end_account
        order by e.account, e.sequence limit most;
end $$;

create function ledger.scan_feed(first bigint, last bigint, first_account text, end_account text, most int)
    returns setof ledger.event
    language plpgsql stable
    set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set jit = off
    set plan_cache_mode = force_generic_plan
as $$
begin
    -- "is true" keeps the planner from the index on the account.
    return query select * from ledger.event e
        where e.position between first and last and (e.account >= first_account and e.account < end_account) is true
        order by e.position limit most;
end $$;

create function ledger.last_accounts(first_account text, end_account text, most int)
    returns table (name text, entries bigint)
    language plpgsql stable
    set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set jit = off
    set plan_cache_mode = force_generic_plan
as $$
begin
    name := end_account;
    for i in 1..most loop
        select e.account, e.sequence into name, entries from ledger.event e
        where e.account >= first_account and e.account < name order by e.account desc, e.sequence desc limit 1;
        exit when not found;
        return next;
    end loop;
end $$;

create function ledger.latest_through(accounts text[], throughs bigint[], digests bytea[], grants boolean[])
    returns table (item bigint, sequence bigint, hash bytea, fingerprint bigint, payload text)
    language plpgsql stable
    set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set jit = off
    set plan_cache_mode = force_generic_plan
as $$
begin
    return query
        select u.n, l.sequence, l.hash, l.fingerprint, l.payload
        from unnest(accounts, throughs, digests, grants) with ordinality u (account, through, digest, is_grant, n), lateral (
            (select * from ledger.event e
             where not u.is_grant and e.operation_digest = u.digest and e.sequence <= u.through order by e.sequence desc limit 1)
            union all
            (select * from ledger.event e
             where u.is_grant and e.grant_digest = u.digest and e.sequence <= u.through order by e.sequence desc limit 1)) l
        where l.account = u.account;
end $$;
