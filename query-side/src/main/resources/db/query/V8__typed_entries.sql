-- The audit table gets a typed column for all that reports show, and no longer copies the payload.
select processor.empty_for_upgrade();

alter table projection.ledger_entry
  add occurred_at      timestamptz,
  -- Null where a capture's is 0.
  add shortfall        bigint,
  add whole            boolean,
  add capture_sequence bigint,
  -- A key that is a UUID in lower case, as the clients' own keys are, is in the second column, at less than half the size.
  add idempotency_key  text,
  add idempotency_uuid uuid,
  add actor            text not null,
  add reason           text,
  add metadata         json,
  add code             text,
  add approval_id      text,
  add approved_by      text,
  -- Nearly every entry holds, captures or charges its amount of one grant, and a capture releases its delta to the same.
  -- Such an entry names that grant here and lists no postings.
  add only_grant_id    text collate "C",
  -- Any other entry's postings: the nth moved credits[n] of the grant grant_ids[n], in the way that moves[n] names.
  add moves            text[],
  add grant_ids        text[],
  add credits          bigint[],
  -- Null where it is 0.
  alter forfeited drop not null;

alter table projection.account_balance
  add credit_limit bigint not null,
  add scheduled bigint not null,
  add restricted bigint not null,
  add frozen       boolean not null;

alter table projection.credit_grant
  add captured        bigint not null,
  add expired         bigint not null,
  add revoked_credits bigint not null,
  -- The held and spent credits that a chargeback has turned into debt.
  add borrowed        bigint not null,
  add scheduled       bigint not null,
  add starts_at       timestamptz,
  -- JSON with its keys and values sorted, so that equal restrictions are equal texts.
  add applies_to      text collate "C",
  -- Splits the list's index, so that a list of one status reads few grants of another.
  add section         text collate "C" generated always as
    (case when revoked then 'revoked' when starts_at > created_at then 'later' else 'at_once' end) stored;

-- One entry can make several grants, so each order ends with the id.
drop index projection.credit_grant_expiry, projection.credit_grant_spending;
create index credit_grant_expiry on projection.credit_grant
  ((account || ' ' || section), coalesce(expires_at, 'infinity'), sequence, grant_id);
create index credit_grant_spending on projection.credit_grant
  ((account || ' '), priority, (applies_to is null), coalesce(expires_at, 'infinity'), sequence,
   coalesce(starts_at, '-infinity'), grant_id)
  where has_credits;

create or replace view reporting.account_balance as
select account, sequence, available, reserved, granted, captured, released, refunded, expired, revoked,
       next_expiry_at, next_expiry_amount, budgeted, debt, received, returned, credit_limit, frozen, scheduled, restricted
from projection.account_balance where processor.tables_usable();

create or replace view reporting.ledger_entry as
select account, sequence, type, operation_id, amount, delta, forfeited, available, reserved, recorded_at, shortfall,
       idempotency_key, actor, reason, coalesce(metadata::jsonb, '{}') as metadata, code, capture_sequence,
       approval_id, approved_by, encode(hash, 'hex') as hash, occurred_at, whole
from projection.ledger_entry where processor.tables_usable();

create or replace view reporting.operation as
select account, operation_id, sequence, status, held, captured, refunded, outcome, reason, created_at, expires_at
from projection.operation where processor.tables_usable();

create or replace view reporting.credit_grant as
select account, grant_id, sequence, amount, remaining, held, priority, category, price_amount, price_currency,
       case when revoked then 'revoked' when expires_at <= processor.now() then 'expired'
            when section = 'later' and starts_at > processor.now() then 'scheduled' else 'active' end as status,
       reason, created_at, expires_at, captured, expired, revoked_credits as revoked,
       scheduled, starts_at, applies_to::jsonb, substring(grant_id from '^_allowance\.(.+)\.[0-9]+$') as allowance_id
from projection.credit_grant where processor.tables_usable();

-- The arrival of a budget in its region is no row of this view, and users' sums rely on that.
create or replace view reporting.grant_movement as
select e.account, e.sequence, p.number::int as posting, e.recorded_at, e.type, e.operation_id,
       p.grant_id collate "C" as grant_id, p.move, p.credits as amount
from projection.ledger_entry e, lateral (
  select * from unnest(e.moves, e.grant_ids, e.credits) with ordinality
  union all
  select case e.type when 'reserved' then 'hold' when 'captured' then 'capture' else 'charge' end, e.only_grant_id, e.amount, 1
  where e.only_grant_id is not null
  union all
  select 'release', e.only_grant_id, e.delta, 2 where e.only_grant_id is not null and e.delta > 0) p (move, grant_id, credits, number)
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

comment on column reporting.account_balance.revoked is 'All credits ever lost because their grant was revoked, corrected or charged back.';
comment on column reporting.account_balance.debt is 'What was borrowed, charged back or overdrawn in a region, and no credit has paid for.';
comment on column reporting.account_balance.credit_limit is 'How far the account may borrow. 0 if it may not.';
comment on column reporting.account_balance.frozen is 'Whether the account is barred from drawing credits.';
comment on column reporting.account_balance.scheduled is 'The credits of grants that are yet to start. They count in granted.';
comment on column reporting.account_balance.restricted is 'How many of the available credits serve only some operations.';
comment on column reporting.ledger_entry.shortfall is 'In a capture, a charge or a revocation, what was asked for and could not be taken.';
comment on column reporting.ledger_entry.occurred_at is 'The time that a usage event stated, if any. Reports go by recorded_at.';
comment on column reporting.ledger_entry.whole is 'In a chargeback, whether it took all that was left to take.';
comment on column reporting.credit_grant.captured is 'All of its credits that were ever captured, charged or used to repay debt, before refunds.';
comment on column reporting.credit_grant.expired is 'All that it lost by its expiry.';
comment on column reporting.credit_grant.revoked is 'All that revocations, corrections and chargebacks took.';
comment on column reporting.credit_grant.status is 'scheduled, active, expired or revoked.';
comment on column reporting.credit_grant.scheduled is 'Its credits that wait for its start.';
comment on column reporting.credit_grant.starts_at is 'When it starts. Null if it was made with no start, and so served at once.';
comment on column reporting.credit_grant.applies_to is 'If it is restricted, the values that an operation''s labels must be among, by key.';
comment on column reporting.credit_grant.allowance_id is 'The allowance that brought it, if one did.';
comment on column reporting.credit_grant.sequence is 'The entry that made it. A refund or an allowance that is sold whole can make several.';
comment on column reporting.grant_movement.grant_id is
  'The grant''s id, or _debt for borrowed credits. A refund of expired credits makes _refund.<sequence> (and .2 and so on, '
  'for each further restriction), an allowance _allowance.<id>.<period>, and a budget _budget.<id>.<lot> in its region.';
comment on column reporting.grant_movement.move is
  'grant, hold, capture, charge, release, refund, expire, revoke, reissue_out or reissue_in; with later starts and '
  'allowances also schedule, unschedule or carry; with debt also borrow, '
  'unborrow, repay, charge_back, exchange_out or exchange_in; with budgets also budget, unbudget, settle, unsettle, '
  'overdraw, forgive, unexpire, receive or return.';

drop index projection.ledger_entry_irregular;
alter table projection.ledger_entry drop payload, drop spent_from;
drop function processor.granted_postings;

-- The few entries that do more than hold or spend credits. The close values their postings one by one.
create index ledger_entry_irregular on projection.ledger_entry (type, recorded_at)
  where not moves <@ '{hold,release,capture,charge,borrow,unborrow}';
-- The entries in which refunded credits may pass straight through their grant. The close reads these from the start.
create index ledger_entry_passing on projection.ledger_entry (account)
  where moves && '{refund,exchange_in}' and moves && '{revoke,expire,reissue_out}';
create index ledger_entry_whole_chargeback on projection.ledger_entry (recorded_at) where whole;
