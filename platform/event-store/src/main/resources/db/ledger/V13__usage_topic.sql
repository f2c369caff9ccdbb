-- How far each partition of the usage topic has been read. A restore takes these back with the entries.
create table ledger.usage_offset (
    topic       text,
    -- Kafka's id for the topic, which differs once the topic is deleted and made again.
    topic_id    text,
    partition   int,
    next_offset bigint not null check (next_offset >= 0),
    primary key (topic, topic_id, partition)
);

-- Records of the usage topic that were set aside. A row is deleted once the dead-letter topic has the whole record.
create table ledger.dead_letter (
    id            bigint generated always as identity primary key,
    topic         text not null,
    partition     int not null,
    record_offset bigint not null,
    timestamp_ms  bigint not null,
    key           bytea,
    value         bytea,
    header_names  bytea[] not null,
    header_values bytea[] not null,
    reason        text not null,
    set_aside_at  timestamptz not null default now(),
    -- The dead-letter topic refused the record, and was sent the reason alone.
    refused       boolean not null default false
);

create index dead_letter_unsent on ledger.dead_letter (id) where not refused;

-- Whether every one of these usage events is applied or parked.
create function ledger.holds_usage(keys bytea[]) returns boolean language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
    return not exists (
        select from unnest(keys) u (key)
        where (select true from ledger.event e where e.key_digest = u.key) is null
          and (select true from ledger.parked_event p where p.key_digest = u.key) is null);
end $$;
