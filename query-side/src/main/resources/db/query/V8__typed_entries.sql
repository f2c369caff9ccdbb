-- The audit table gets a typed column for all that reports show, and no longer copies the payload.
select processor.empty_for_upgrade();

alter table projection.ledger_entry
  add shortfall        bigint,
  add capture_sequence bigint,
  add idempotency_key  text,
  add actor            text not null,
  add reason           text,
  add metadata         json,
  add code             text,
  add approval_id      text,
  add approved_by      text,
  -- The postings: the nth moved credits[n] of the grant grant_ids[n], in the way that moves[n] names.
  add moves            text[] not null,
  add grant_ids        text[] not null,
  add credits          bigint[] not null;

create or replace view reporting.account_balance as
select account, sequence, available, reserved, granted, captured, released, refunded, expired, revoked,
       next_expiry_at, next_expiry_amount, budgeted, debt, received, returned
from projection.account_balance where processor.tables_usable();

create or replace view reporting.ledger_entry as
select account, sequence, type, operation_id, amount, delta, forfeited, available, reserved, recorded_at, shortfall,
       idempotency_key, actor, reason, coalesce(metadata::jsonb, '{}') as metadata, code, capture_sequence,
       approval_id, approved_by, encode(hash, 'hex') as hash
from projection.ledger_entry where processor.tables_usable();

create or replace view reporting.operation as
select account, operation_id, sequence, status, held, captured, refunded, outcome, reason, created_at, expires_at
from projection.operation where processor.tables_usable();

create or replace view reporting.credit_grant as
select account, grant_id, sequence, amount, remaining, held, priority, category, price_amount, price_currency,
       case when revoked then 'revoked' when expires_at <= now() then 'expired' else 'active' end as status,
       reason, created_at, expires_at
from projection.credit_grant where processor.tables_usable();

-- The arrival of a budget in its region is no row of this view, and users' sums rely on that.
create or replace view reporting.grant_movement as
select e.account, e.sequence, p.number::int as posting, e.recorded_at, e.type, e.operation_id,
       p.grant_id collate "C" as grant_id, p.move, p.credits as amount
from projection.ledger_entry e, unnest(e.moves, e.grant_ids, e.credits) with ordinality p (move, grant_id, credits, number)
where e.type <> 'budget_received' and processor.tables_usable();

create or replace view reporting.daily_usage as
select account, (recorded_at at time zone 'UTC')::date as day,
       coalesce(sum(amount) filter (where type <> 'refunded' and type <> 'declined'), 0)::bigint as captured,
       coalesce(sum(amount) filter (where type = 'refunded'), 0)::bigint as refunded,
       count(*) filter (where type <> 'refunded' and type <> 'declined' and amount > 0) as captures,
       count(*) filter (where type = 'declined') as declines
from projection.ledger_entry
where type in ('captured', 'charged', 'refunded', 'declined') and processor.tables_usable()
group by 1, 2;

create or replace function reporting.sequence_before(account text, moment timestamptz) returns bigint
language plpgsql stable strict security definer set search_path = pg_catalog, pg_temp
as $$
begin
  perform processor.tables_usable();
  return projection.last_before(account, moment);
end $$;

drop index projection.ledger_entry_irregular;
alter table projection.ledger_entry drop payload, drop spent_from;
drop function processor.granted_postings;

-- The few entries that do more than hold or spend credits. The close values their postings one by one.
create index ledger_entry_irregular on projection.ledger_entry (type, recorded_at)
  where not moves <@ '{hold,release,capture,charge}';
