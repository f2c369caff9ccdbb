-- The public face of the query tables. What reports seldom group by stays in an entry's payload, and is parsed only
-- for the queries that name it.
create schema if not exists reporting;
comment on schema reporting is 'Credit Ledger''s tables for reports. Amounts are whole credits unless a comment says otherwise.';

create view reporting.account_balance as
select account, sequence, available, reserved, granted, captured, released, refunded, expired, revoked,
       next_expiry_at, next_expiry_amount, budgeted, debt, received, returned
from projection.account_balance;

create view reporting.ledger_entry as
select account, sequence, type, operation_id, amount, delta, forfeited, available, reserved, recorded_at,
       coalesce((payload::jsonb #>> '{event,shortfall}')::bigint, case type when 'captured' then 0 end) as shortfall,
       payload::jsonb ->> 'key' as idempotency_key,
       payload::jsonb ->> 'by' as actor,
       payload::jsonb ->> 'reason' as reason,
       coalesce(payload::jsonb -> 'metadata', '{}') as metadata,
       payload::jsonb #>> '{event,code}' as code,
       case when type = 'refunded' then (payload::jsonb #>> '{event,op,6}')::bigint end as capture_sequence,
       payload::jsonb #>> '{event,approval,id}' as approval_id,
       payload::jsonb #>> '{event,approval,approved_by}' as approved_by,
       encode(hash, 'hex') as hash
from projection.ledger_entry;

create view reporting.operation as
select account, operation_id, sequence, status, held, captured, refunded, outcome, reason, created_at, expires_at
from projection.operation;

create view reporting.credit_grant as
select account, grant_id, sequence, amount, remaining, held, priority, category, price_amount, price_currency,
       case when revoked then 'revoked' when expires_at <= now() then 'expired' else 'active' end as status,
       reason, created_at, expires_at
from projection.credit_grant;

-- A granted entry's postings are implied, not stored. What did not become available repaid a debt.
create function processor.granted_postings(grant_id text, amount bigint, delta bigint) returns jsonb
language sql stable parallel safe
return case delta when amount then jsonb_build_array(jsonb_build_array('grant', grant_id, amount))
       else jsonb_build_array(jsonb_build_array('grant', grant_id, amount), jsonb_build_array('repay', grant_id, amount - delta)) end;

create view reporting.grant_movement as
select e.account, e.sequence, p.number::int as posting, e.recorded_at, e.type, e.operation_id,
       (p.posting ->> 1) collate "C" as grant_id, p.posting ->> 0 as move, (p.posting ->> 2)::bigint as amount
from projection.ledger_entry e,
     jsonb_array_elements(case e.type when 'granted' then processor.granted_postings(e.operation_id, e.amount, e.delta)
                                      else e.payload::jsonb #> '{event,moves}' end) with ordinality p (posting, number);

create view reporting.daily_usage as
select account, (recorded_at at time zone 'UTC')::date as day,
       coalesce(sum(amount) filter (where type <> 'refunded' and type <> 'declined'), 0)::bigint as captured,
       coalesce(sum(amount) filter (where type = 'refunded'), 0)::bigint as refunded,
       count(*) filter (where type <> 'refunded' and type <> 'declined' and amount > 0) as captures,
       count(*) filter (where type = 'declined') as declines
from projection.ledger_entry
where type in ('captured', 'charged', 'refunded', 'declined')
group by 1, 2;

create view reporting.freshness as
select complete_through, current_as_of from projection.progress;

create function reporting.sequence_before(account text, moment timestamptz) returns bigint
language plpgsql stable strict security definer set search_path = pg_catalog, pg_temp
as $$ begin return projection.last_before(account, moment); end $$;
comment on function reporting.sequence_before is
  'The account''s last sequence that was recorded before a time, or 0. It turns a time into a range of the primary key.';

-- A column's comment is the one for its view and name, or else the one for its name.
do $$
declare
  note record;
begin
  for note in select * from (values
    ('account_balance', 'An account''s totals after its latest entry. An account with no entries has no row.'),
    ('ledger_entry', 'Every entry of every account. Entries never change.'),
    ('operation', 'The latest reservation or charge under each operation id.'),
    ('credit_grant', 'Every grant, with what is left of it.'),
    ('grant_movement', 'Each entry taken apart into the movements of single grants'' credits.'),
    ('daily_usage', 'An account''s spending in one UTC day. A day with no capture, refund or decline has no row.'),
    ('freshness', 'One row that says how far the other views have come.')) v (view, text)
  loop
    execute format('comment on view reporting.%I is %L', note.view, note.text);
  end loop;
  for note in
    select distinct on (c.table_name, c.column_name) c.table_name, c.column_name, v.text
    from information_schema.columns c join (values
      ('account', 'The account''s id.'),
      ('sequence', 'The entry''s number. It counts from 1 in each account, with no gaps.'),
      ('type', 'The entry''s type, such as granted, reserved, captured, charged, refunded or declined.'),
      ('operation_id', 'The operation, or for an entry about a grant, the grant.'),
      ('grant_id', 'The grant''s id, unique within its account. A refund of expired credits makes _refund.<sequence>, and a budget _budget.<id>.<lot> in its region.'),
      ('recorded_at', 'When the entry was written. It never goes back within an account.'),
      ('reason', 'The reason that the caller gave, if any.'),
      ('available', 'Credits free to spend after the entry at this sequence.'),
      ('reserved', 'Credits on hold after the entry at this sequence.'),
      ('account_balance.sequence', 'The account''s latest entry.'),
      ('account_balance.granted', 'All credits ever granted.'),
      ('account_balance.captured', 'All credits ever captured or charged, before refunds.'),
      ('account_balance.released', 'All credits that ever left a hold uncaptured.'),
      ('account_balance.refunded', 'All credits ever refunded.'),
      ('account_balance.expired', 'All credits ever lost because their grant had expired.'),
      ('account_balance.revoked', 'All credits ever lost because their grant was revoked or corrected.'),
      ('account_balance.budgeted', 'At the account''s home, credits that regions have and are not known to have spent.'),
      ('account_balance.debt', 'At the account''s home, what regions spent that no credit has paid for.'),
      ('account_balance.received', 'In a region, all that budgets ever brought. Above 0, the row repeats a part of the home''s.'),
      ('account_balance.returned', 'In a region, all that ever went back to the home.'),
      ('account_balance.next_expiry_at', 'The soonest time at which free credits expire, if any do.'),
      ('account_balance.next_expiry_amount', 'How many free credits expire then.'),
      ('ledger_entry.amount', 'The credits that moved. In a declined entry, those that were asked for.'),
      ('ledger_entry.delta', 'The change in available.'),
      ('ledger_entry.forfeited', 'Credits that came back to a grant that had ended, and so were lost.'),
      ('ledger_entry.shortfall', 'In a capture or a revocation, what was asked for and could not be taken.'),
      ('ledger_entry.idempotency_key', 'The request''s key. Null if the ledger wrote the entry by itself.'),
      ('ledger_entry.actor', 'The name of the credential that asked, or system.'),
      ('ledger_entry.metadata', 'The caller''s metadata, as an object of strings.'),
      ('ledger_entry.code', 'In a declined entry, the refusal''s code.'),
      ('ledger_entry.capture_sequence', 'In a refund, the operation''s latest capture.'),
      ('ledger_entry.approval_id', 'In a refund, the approval''s id.'),
      ('ledger_entry.approved_by', 'In a refund, who approved it.'),
      ('ledger_entry.hash', 'SHA-256 over the previous hash and this entry, in hexadecimal.'),
      ('operation.operation_id', 'The id that the caller gave the reservation or charge.'),
      ('operation.sequence', 'The entry that opened it.'),
      ('operation.status', 'held, or how the hold ended: captured, released or expired.'),
      ('operation.held', 'Credits still on hold.'),
      ('operation.captured', 'Credits captured, before refunds.'),
      ('operation.refunded', 'Credits refunded.'),
      ('operation.outcome', 'What a worker reported, if anything: started, completed or failed.'),
      ('operation.created_at', 'When it was opened.'),
      ('operation.expires_at', 'The hold''s deadline. Null for a charge.'),
      ('credit_grant.sequence', 'The entry that made it.'),
      ('credit_grant.amount', 'The credits that it started with.'),
      ('credit_grant.remaining', 'Its credits that are free to spend.'),
      ('credit_grant.held', 'Its credits that are on hold or in a budget.'),
      ('credit_grant.priority', '0 to 100. The lowest is spent first.'),
      ('credit_grant.category', 'paid or promotional.'),
      ('credit_grant.price_amount', 'What the whole grant cost, in minor units. Null if no price was given, and for _refund grants.'),
      ('credit_grant.price_currency', 'The price''s ISO 4217 code.'),
      ('credit_grant.status', 'active, expired or revoked.'),
      ('credit_grant.created_at', 'When it was made.'),
      ('credit_grant.expires_at', 'When it expires. Null if it never does.'),
      ('grant_movement.posting', 'The movement''s number within its entry, from 1.'),
      ('grant_movement.move', 'grant, hold, capture, charge, release, refund, expire, revoke, reissue_out or reissue_in; with budgets also budget, unbudget, settle, unsettle, overdraw, forgive, repay, receive or return.'),
      ('grant_movement.amount', 'The credits that moved, always above 0.'),
      ('daily_usage.day', 'The day in UTC.'),
      ('daily_usage.captured', 'Credits captured or charged that day.'),
      ('daily_usage.refunded', 'Credits refunded that day, whenever they were captured.'),
      ('daily_usage.captures', 'How many captures and charges took credits.'),
      ('daily_usage.declines', 'How many commands were declined, for any reason.'),
      ('freshness.complete_through', 'Every entry recorded up to this time is here, and no other can appear. Reports up to it are final.'),
      ('freshness.current_as_of', 'Every entry that had been acknowledged by this time is here.')) v (name, text)
      on v.name in (c.column_name, c.table_name || '.' || c.column_name)
    where c.table_schema = 'reporting'
    order by c.table_name, c.column_name, length(v.name) desc
  loop
    execute format('comment on column reporting.%I.%I is %L', note.table_name, note.column_name, note.text);
  end loop;
end $$;
