-- What this cell and each other one have told each other of their histories.
create table ledger.link (
    peer            text primary key,
    -- The run of the peer's database that last answered at the peer's address. No other may speak for the peer.
    incarnation     text,
    -- The newest entry that the peer is known to have had, and the peer's time when it said so.
    seen_epoch      bigint not null default 0,
    seen_position   bigint not null default 0,
    seen_hash       text not null default '',
    seen_at         timestamptz not null default 'epoch',
    -- Where the peer's feed ended when it sent the newest copies that were taken, as {epoch, position}.
    copies_as_of    bigint[] not null default '{0, 0}',
    -- The highest format level that the peer reads.
    format          int,
    -- The peer's clock less ours.
    clock_skew_ms   bigint,
    heard_at        timestamptz,
    -- When the peer last answered a heartbeat. Unlike heard_at, a call from the peer does not move it.
    answered_at     timestamptz,
    -- How often the peer has shown that this cell was restored.
    epoch           bigint not null default 0,
    -- Set until this cell has caught up after a restore. Entries that were recorded later were written after the restore.
    lost_through    timestamptz,
    -- The sum of the two epochs when all copies were last made due.
    resent_at_epoch bigint not null default 0
);

-- Unlike due_at, this is not moved by a failed attempt.
alter table ledger.budget add column undelivered_since timestamptz;
update ledger.budget set undelivered_since = due_at where due_at is not null;
create index budget_undelivered on ledger.budget (peer, undelivered_since) where undelivered_since is not null;
