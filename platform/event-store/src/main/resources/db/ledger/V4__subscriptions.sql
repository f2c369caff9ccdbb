-- None of this can be rebuilt from the entries, so it lives beside them and is restored with them.

-- How far a webhook or a Kafka topic has read the feed, and which node reads for it. The term rises with each
-- takeover, and every write names its term, so a node that has lost the lease changes nothing.
create table ledger.subscription (
    id          text collate "C" primary key,
    position    bigint not null,
    hash        text not null,
    owner       uuid,
    term        bigint not null default 0,
    lease_until timestamptz not null default '-infinity'
);

create table ledger.webhook (
    id               text collate "C" primary key references ledger.subscription on delete cascade,
    url              text not null,
    types            text[],
    secret           text not null,
    old_secret       text,
    old_secret_until timestamptz,
    created_at       timestamptz not null default now(),
    created_by       text not null
);

-- Accounts that a webhook has yet to be told of, from this message on, although its subscription has moved past.
-- An entry and its alerts are the parts of one sequence. A redelivery raises the revision, and so wins over the
-- result of an attempt that was under way.
create table ledger.webhook_backlog (
    webhook_id      text collate "C" references ledger.webhook on delete cascade,
    account         text collate "C",
    sequence        bigint not null,
    part            int not null default 0,
    revision        bigint not null,
    attempts        int not null default 0,
    next_attempt_at timestamptz not null default now(),
    failing_since   timestamptz,
    last_error      text,
    primary key (webhook_id, account)
);
create index webhook_backlog_due on ledger.webhook_backlog (webhook_id, next_attempt_at);

-- Earlier thresholds are kept, so that an entry raises the same alerts however late it is delivered.
create table ledger.threshold (
    account        text collate "C",
    after_sequence bigint,
    threshold      bigint,
    primary key (account, after_sequence)
);
