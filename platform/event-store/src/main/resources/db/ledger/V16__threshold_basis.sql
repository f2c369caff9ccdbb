-- The thresholds that exist go on comparing the available credits.
alter table ledger.threshold add column basis text not null default 'available' check (basis in ('available', 'net'));

-- The low-balance alerts that were raised by setting a threshold. Each is a further part of the account's last entry
-- at that time, which gives it a place in the order of deliveries.
create table ledger.threshold_alert (
    account   text collate "C",
    sequence  bigint,
    part      int,
    threshold bigint not null,
    raised_at timestamptz not null default now(),
    primary key (account, sequence, part)
);

-- Those of them that a webhook's worker has yet to hear of. It may have sent their entry long ago.
create table ledger.webhook_new_alert (
    webhook_id text collate "C" references ledger.webhook on delete cascade,
    account    text collate "C",
    sequence   bigint,
    part       int,
    primary key (webhook_id, account, sequence, part)
);
