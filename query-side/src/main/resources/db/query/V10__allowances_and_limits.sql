select processor.empty_for_upgrade();

create table projection.allowance (
  sequence            bigint not null,
  amount              bigint not null,
  rollover_cap        bigint not null,
  price_amount        bigint,
  -- The next_ terms are those of the next period. They differ from the current ones while a change waits for it.
  next_amount         bigint not null,
  next_rollover_cap   bigint not null,
  next_price_amount   bigint,
  created_at          timestamptz not null,
  starts_at           timestamptz not null,
  next_at             timestamptz,
  ends_at             timestamptz,
  period              int not null,
  periods             int,
  priority            int not null,
  account             text collate "C" not null,
  allowance_id        text collate "C" not null,
  status              text collate "C" not null,
  every               text collate "C" not null,
  time_zone           text collate "C" not null,
  category            text collate "C" not null,
  price_currency      text collate "C",
  next_price_currency text collate "C",
  applies_to          text collate "C",
  reason              text,
  primary key (account, allowance_id)
) with (fillfactor = 50);
create index allowance_status on projection.allowance ((account || ' ' || status), sequence);

create table projection.spending_limit (
  sequence   bigint not null,
  amount     bigint not null,
  removed    boolean not null,
  account    text collate "C" not null,
  limit_id   text collate "C" not null,
  every      text collate "C" not null,
  time_zone  text collate "C" not null,
  applies_to text collate "C",
  per        text collate "C",
  primary key (account, limit_id)
);
create index spending_limit_live on projection.spending_limit ((account || ' '), limit_id) where not removed;

-- Each window has rows of its own, which never change once it is over, so an audit need not remember them.
create table projection.limit_count (
  limit_sequence bigint not null,
  resets_at      timestamptz not null,
  used           bigint not null,
  account        text collate "C" not null,
  limit_id       text collate "C" not null,
  -- Empty for the shared count.
  value          text collate "C" not null,
  primary key (account, limit_sequence, resets_at, value)
) with (fillfactor = 70);

-- Whether a reader with these labels may see what has this restriction: not if it names only others for one of their keys.
create function projection.may_see(labels jsonb, applies_to text) returns boolean
language sql immutable
return applies_to is null or labels = '{}'
    or not exists (select from jsonb_each(labels) own where not (applies_to::jsonb -> own.key) @> own.value);

create view reporting.allowance as
select account, allowance_id, sequence, status, amount, every, starts_at, time_zone, periods, rollover_cap, priority,
       category, price_amount, price_currency, applies_to::jsonb, period, next_at,
       case when next_at is not null then next_amount end as next_amount,
       case when next_at is not null then next_rollover_cap end as next_rollover_cap,
       case when next_at is not null then next_price_amount end as next_price_amount,
       case when next_at is not null then next_price_currency end as next_price_currency,
       ends_at, reason, created_at
from projection.allowance where processor.tables_usable();

create view reporting.spending_limit as
select account, limit_id, sequence, amount, every, time_zone, applies_to::jsonb, per
from projection.spending_limit where not removed and processor.tables_usable();

create view reporting.limit_count as
select c.account, c.limit_id, c.limit_sequence, nullif(c.value, '') as per_value, c.used, c.resets_at,
       l.sequence = c.limit_sequence and not l.removed and c.resets_at > processor.now() as in_force
from projection.limit_count c join projection.spending_limit l using (account, limit_id)
where processor.tables_usable();

comment on view reporting.allowance is 'Every allowance, with the terms of its current or last period.';
comment on view reporting.spending_limit is 'Every spending limit that is set now.';
comment on view reporting.limit_count is 'What each count of a limit reached in each window. One that counted nothing has no row.';

do $$
declare
  note record;
begin
  for note in select * from (values
    ('allowance', 'account', 'The account''s id.'),
    ('allowance', 'allowance_id', 'The allowance''s id, unique within its account.'),
    ('allowance', 'sequence', 'The entry that started it.'),
    ('allowance', 'status', 'scheduled before its first period, then active, then ended.'),
    ('allowance', 'amount', 'The credits of one period.'),
    ('allowance', 'every', 'The length of a period: day, week, month or year.'),
    ('allowance', 'starts_at', 'The time from which periods are counted.'),
    ('allowance', 'time_zone', 'The zone whose calendar counts them.'),
    ('allowance', 'periods', 'How many periods there are, if it was sold whole.'),
    ('allowance', 'rollover_cap', 'The most credits that carry over at the period''s end.'),
    ('allowance', 'priority', 'That of its grants: 0 to 100. The lowest is spent first.'),
    ('allowance', 'category', 'paid or promotional.'),
    ('allowance', 'price_amount', 'In minor units, the price of one period or, if it was sold whole, of them all.'),
    ('allowance', 'price_currency', 'The price''s ISO 4217 code.'),
    ('allowance', 'applies_to', 'If it is restricted, the values that an operation''s labels must be among, by key.'),
    ('allowance', 'period', 'The number of the latest period that has started, or 0 before the first.'),
    ('allowance', 'next_at', 'When the next period starts. Null if none follows, as the other next_ columns then are.'),
    ('allowance', 'next_amount', 'amount, from the next period on.'),
    ('allowance', 'next_rollover_cap', 'rollover_cap, from the next period on.'),
    ('allowance', 'next_price_amount', 'price_amount, from the next period on.'),
    ('allowance', 'next_price_currency', 'price_currency, from the next period on.'),
    ('allowance', 'ends_at', 'When it ends or ended. Null while it runs with no end.'),
    ('allowance', 'reason', 'The reason that the caller gave for starting it, if any.'),
    ('allowance', 'created_at', 'When the entry that started it was written.'),
    ('spending_limit', 'account', 'The account''s id.'),
    ('spending_limit', 'limit_id', 'The limit''s id, unique within its account.'),
    ('spending_limit', 'sequence', 'The entry from which it counts. One that changes only the amount leaves this as it is.'),
    ('spending_limit', 'amount', 'The most that one count may reach in a window.'),
    ('spending_limit', 'every', 'The length of a window: hour, day, week or month.'),
    ('spending_limit', 'time_zone', 'The zone whose calendar has the windows.'),
    ('spending_limit', 'applies_to', 'The limit''s where: the values that an operation''s labels must be among to be counted, by key.'),
    ('spending_limit', 'per', 'The label whose values each have a count of their own, if any.'),
    ('limit_count', 'account', 'The account''s id.'),
    ('limit_count', 'limit_id', 'The limit''s id.'),
    ('limit_count', 'limit_sequence', 'The limit''s sequence, which tells it from others that have had its id.'),
    ('limit_count', 'per_value', 'The value of the limit''s per label. Null for the shared count.'),
    ('limit_count', 'used', 'Credits drawn in the window, less those of them that were released or refunded in it.'),
    ('limit_count', 'resets_at', 'The end of the window.'),
    ('limit_count', 'in_force', 'Whether the window is the current one of a limit that is still set.')) v (view, name, text)
  loop
    execute format('comment on column reporting.%I.%I is %L', note.view, note.name, note.text);
  end loop;
end $$;
