-- Puts months of holds and captures straight into the query tables, with the rollups that the projection would keep.
-- One operation in ten is of the account "team", which has 1,000 members and a request id on every operation.
-- The others go round the accounts m0, m1 and so on.
set work_mem = '256MB';
set maintenance_work_mem = '512MB';
set search_path = projection;

create temporary table made as
select account, at, 2 * turn + 1 as sequence, 'o' || n as operation_id, 'month-' || n / :operations as grant_id,
       jsonb_strip_nulls(jsonb_build_object(
         'member', 'm_' || abs(hashint8(n) % case account when 'team' then 1000 else 5 end),
         'model', (array['small', 'medium', 'large'])[abs(hashint8(-n) % 3) + 1],
         'request', case account when 'team' then 'r' || n end)) as labels
from generate_series(0::bigint, :months * :operations - 1) n,
     lateral (select case n % 10 when 0 then 'team' else 'm' || (n - n / 10 - 1) % :accounts end collate "C",
                     case n % 10 when 0 then n / 10 else (n - n / 10 - 1) / :accounts end,
                     date_trunc('milliseconds', now() - interval '1 hour' - interval '720 hours' * :months + interval '720 hours' / :operations * n))
       o (account, turn, at);

-- Indexes are far quicker to build afterwards.
create temporary table dropped as
select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition
from pg_index where indrelid = 'ledger_entry'::regclass and not indisprimary;
do $$ declare one text; begin for one in select name from dropped loop execute 'drop index ' || one; end loop; end $$;

insert into ledger_entry (account, sequence, recorded_at, operation_id, labels, type, amount, credits_captured, only_grant_id,
                          delta, available, reserved, hash, actor, idempotency_key)
select account, sequence + step, at, operation_id, labels, type, 5, captured, grant_id,
       0, 0, 0, sha256(''), 'admin', type || operation_id
from made, lateral (values (0, 'reserved', null), (1, 'captured', 5) offset 0) s (step, type, captured);

do $$ declare one text; begin for one in select definition from dropped loop execute one; end loop; end $$;

-- Each account has used up one grant a month.
insert into credit_grant (account, grant_id, sequence, created_at, amount, captured, price_amount, price_currency, category,
                          actor, priority, revoked, remaining, held, scheduled, expired, revoked_credits, borrowed)
select account, grant_id, min(sequence), min(at), 5 * count(*), 5 * count(*), 999, 'USD', 'paid', 'admin', 50, false, 0, 0, 0, 0, 0, 0
from made group by 1, 2;

insert into account_balance
select (jsonb_populate_record(b, jsonb_build_object('account', a.account, 'sequence', a.head))).*
from (select account, max(sequence) + 1 as head from made group by 1) a, (select b from account_balance b limit 1) model;

create temporary table by_quarter as
select account, label, value, date_bin('15 minutes', at, 'epoch') as start, 5 * count(*) as amount
from made, lateral (select * from jsonb_each_text(labels) union all select '', '') l (label, value) group by 1, 2, 3, 4;

insert into account_usage (day, account, label, value, figure, total, quarters, earlier)
select day, account, label, value, 'captured', sum(amount),
       array_agg(extract(epoch from start - day) / 900 order by start), array_agg(so_far - amount order by start)
from (select *, sum(amount) over (partition by day, account, label, value order by start) as so_far
      from by_quarter, date_trunc('day', start, 'UTC') day) q
group by 1, 2, 3, 4;

insert into ledger_usage (label, value, seconds, start, entries, captured, declines, granted, refunded)
select label, value, 900, start, 2 * amount / 5, amount, 0, 0, 0
from (select label, value, start, sum(amount) as amount, row_number() over (partition by label, start) as place
      from by_quarter group by 1, 2, 3) q
where place <= 100
union all
select '', '', 5, date_bin('5 seconds', at, 'epoch'), 2 * count(*), 5 * count(*), 0, 0, 0 from made group by 4;
