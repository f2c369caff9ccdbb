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

create function ledger.latest_through(operations bytea[], grants bytea[], through bigint) returns setof ledger.event
    language plpgsql stable
    set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set jit = off
    set plan_cache_mode = force_generic_plan
as $$
begin
    return query
        select l.* from unnest(operations) wanted, lateral (
            select * from ledger.event e
            where e.operation_digest = wanted and e.sequence <= through order by e.sequence desc limit 1) l
        union all
        select l.* from unnest(grants) wanted, lateral (
            select * from ledger.event e
            where e.grant_digest = wanted and e.sequence <= through order by e.sequence desc limit 1) l;
end $$;
