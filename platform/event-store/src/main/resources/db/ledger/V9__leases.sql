-- Which node does each background job. The term rises with each takeover, which fences the former holder.
create table ledger.lease (
    job       text collate "C" primary key,
    owner     uuid not null,
    term      bigint not null,
    lapses_at timestamptz not null
);
