create function ledger.entries_at(wanted text, sequences bigint[])
    returns table (ordinality bigint, sequence bigint, hash bytea, fingerprint bigint, payload text)
    language plpgsql stable
    set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set jit = off
    set plan_cache_mode = force_generic_plan
as $$
declare
    earliest constant bigint := sequences[1];
    latest constant bigint := earliest + (cardinality(sequences) - 1);
begin
    -- An export asks for consecutive entries, and is a quarter faster with one scan than with a probe for each.
    if sequences = array(select generate_series(earliest, latest)) then
        return query select e.sequence - earliest + 1, e.sequence, e.hash, e.fingerprint, e.payload from ledger.event e
            where e.account = wanted and e.sequence between earliest and latest;
    else
        return query select u.n, l.* from unnest(sequences) with ordinality u (sequence, n), lateral (
            select e.sequence, e.hash, e.fingerprint, e.payload from ledger.event e
            where e.account = wanted and e.sequence = u.sequence limit 1) l;
    end if;
end $$;

-- A subscription's lease is the row of ledger.lease that has its id. A subscription whose entry the store has lost
-- goes back to its start.
alter table ledger.subscription
    drop column owner, drop column term, drop column lease_until,
    add column start_position bigint not null default 0;
update ledger.subscription set start_position = position where id in (select id from ledger.webhook);

-- The current secret has no expiry. Those before it sign beside it until theirs.
create table ledger.webhook_secret (
    id         bigint generated always as identity primary key,
    webhook_id text collate "C" not null references ledger.webhook on delete cascade,
    secret     ledger.sealed_secret not null,
    expires_at timestamptz
);
create index webhook_secret_owner on ledger.webhook_secret (webhook_id);
insert into ledger.webhook_secret (webhook_id, secret, expires_at)
    select id, old_secret, old_secret_until from ledger.webhook where old_secret_until > now()
    union all
    select id, secret, null from ledger.webhook;

-- Nothing is sent to an endpoint that has answered 410 until it is resumed, or while it has asked for a wait.
alter table ledger.webhook
    drop column secret, drop column old_secret, drop column old_secret_until,
    add column paused_at timestamptz,
    add column throttled_until timestamptz;
