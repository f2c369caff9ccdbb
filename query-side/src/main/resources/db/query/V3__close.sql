-- The close. It starts from what each grant has now and walks back, so it reads the entries since the period began and
-- the refunds, but not the rest of history.
--
-- A grant's value comes in lots: one of its credits, one of its price, and for a _refund grant one for each lot that it
-- took over. A movement is worth the change in its lot's share of all that has left the grant, so no rounding adds up.

-- Budgets count at their home alone: budgeted credits are still owed there, and are consumed when a report settles them
-- or when they repay a debt. The grants that stand for them in a region are left out.

-- The part of a lot that some of a grant's credits stand for, rounded down.
create function processor.share(lot numeric, credits numeric, amount numeric) returns numeric
language sql immutable parallel safe return div(lot * credits, amount);

create function reporting.grant_close(period_from timestamptz, period_to timestamptz, of_account text default null)
returns table (account text, grant_id text, category text, unit text, opening numeric, granted numeric, consumed numeric,
               refunded numeric, expired numeric, revoked numeric, reissued numeric, closing numeric)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp
-- With no nested loop to choose, no statistics can make the plan quadratic. The rest undoes a caller's own settings.
set plan_cache_mode = force_custom_plan set jit = off set work_mem = '64MB' set enable_nestloop = off
set enable_mergejoin = off set enable_hashjoin = on set enable_seqscan = on set enable_bitmapscan = on set enable_sort = on
as $$
#variable_conflict use_column
declare
  skipped bigint := case when of_account is null then 0 else projection.last_before(of_account, period_from) end;
begin
  if (period_from < period_to) is not true then
    raise exception 'A period must end after it starts, and this is from % to %', period_from, period_to
      using errcode = 'invalid_parameter_value';
  end if;
  return query
  with recursive
  -- Entries that are more than plain spending or holding. The condition is that of the index ledger_entry_irregular.
  irregular as not materialized (
    select * from projection.ledger_entry
    where forfeited > 0
       or spent_from is null and amount > 0 and type in ('granted', 'captured', 'charged', 'refunded', 'revoked', 'grant_expired')
           or type in ('settled', 'budget_refunded', 'debt_refunded', 'debt_repaid')
  ),
  posting as (
    select e.account, e.sequence, e.recorded_at, (p.posting ->> 1) collate "C" as grant_id, p.number,
           p.posting ->> 0 as move, (p.posting ->> 2)::bigint as credits,
           -- A refund to a grant that has ended passes straight through it, and changes nothing of what it has left.
           e.type in ('refunded', 'budget_refunded', 'debt_refunded') and (p.posting ->> 0 in ('revoke', 'reissue_out')
                                    or coalesce(e.postings -> p.number::int ->> 0 in ('revoke', 'reissue_out'), false)) as passes
    from (select account, sequence, recorded_at, type,
                 case type when 'granted' then processor.granted_postings(operation_id, amount, delta)
                           else payload::jsonb #> '{event,moves}' end as postings
          from (select * from irregular
                where recorded_at >= period_from and (of_account is null or account = of_account and sequence > skipped)
                union all
                select * from irregular
                where recorded_at < period_from and type in ('refunded', 'budget_refunded', 'debt_refunded')
                      and (forfeited > 0 or strpos(payload, '"reissue_out"') > 0)
                  and (of_account is null or account || ' ' || type in
                           (of_account || ' refunded', of_account || ' budget_refunded', of_account || ' debt_refunded'))) wanted
          offset 0) e,
         jsonb_array_elements(e.postings) with ordinality p (posting, number)
    where p.posting ->> 0 not in ('hold', 'release', 'budget', 'unbudget', 'overdraw', 'forgive')
  ),
  passage as (
    select account, grant_id, sequence, recorded_at, move, credits,
           sum(credits) over (partition by account, grant_id order by sequence, number) as so_far
    from posting where passes and move <> 'refund'
  ),
  terms as not materialized (
    select * from projection.credit_grant
        where (of_account is null or account = of_account) and created_at < period_to and not starts_with(grant_id, '_budget.')
  ),
  reissue as (
    select p.*, g.amount, g.price_amount, g.price_currency from passage p join terms g using (account, grant_id)
    where p.move = 'reissue_out'
  ),
  inherited (account, grant_id, unit, lot) as (
    select account, ('_refund.' || sequence) collate "C", price_currency,
           processor.share(price_amount, so_far, amount) - processor.share(price_amount, so_far - credits, amount)
    from reissue where price_amount > 0
    union all
    select r.account, ('_refund.' || r.sequence) collate "C", i.unit,
           processor.share(i.lot, r.so_far, r.amount) - processor.share(i.lot, r.so_far - r.credits, r.amount)
    from inherited i join reissue r using (account, grant_id) where i.lot > 0
  ),
  event as (select * from posting where recorded_at >= period_from and not passes),
  -- Spending is summed between one event of its grant and the next, which values it as if it were taken singly.
  spending as (
    select e.account, e.spent_from as grant_id, min(e.sequence) as sequence, e.recorded_at < period_to as inside,
           sum(e.amount) as credits
    from projection.ledger_entry e
    left join (select account, grant_id, array_agg(sequence order by sequence) as sequences from event
               where move not in ('grant', 'reissue_in') group by 1, 2) cut
      on cut.account = e.account and cut.grant_id = e.spent_from
    where e.spent_from is not null and e.forfeited = 0 and e.recorded_at >= period_from
      and (of_account is null or e.account = of_account and e.sequence > skipped)
    group by e.account, e.spent_from, inside, width_bucket(e.sequence, cut.sequences)
  ),
  -- Each change in what a grant still owes, with the sum of all changes after it.
  step as (
    select *, sum(change) over (partition by account, grant_id order by sequence desc, number desc) - change as later
    from (select account, grant_id, sequence, number, recorded_at < period_to as inside, move,
                 case when move in ('grant', 'refund', 'unsettle', 'reissue_in') then credits else -credits end as change
          from event
          union all
          select account, grant_id, sequence, 0, inside, 'capture', -credits from spending) s
  ),
  -- The credits that had left each grant as the period began and ended. One that is yet to be made has none left.
  span as (
    select g.account, g.grant_id, g.category, g.amount, g.price_amount, g.price_currency,
           g.amount - g.remaining - g.held as gone_now,
           g.amount - g.remaining - g.held + coalesce(s.since_start, 0) as gone_at_start,
           g.amount - g.remaining - g.held + coalesce(s.since_end, 0) as gone_at_end
    from terms g
    left join (select account, grant_id, sum(change) as since_start, sum(change) filter (where not inside) as since_end
               from step group by 1, 2) s using (account, grant_id)
    left join (select distinct account, grant_id from passage) p using (account, grant_id)
    where g.remaining + g.held > 0 or s.account is not null or p.account is not null
  ),
  lot as (
    select account, grant_id, category, amount, gone_now, gone_at_start, gone_at_end, 'credits' collate "C" as unit, amount as lot from span
    union all
    select account, grant_id, category, amount, gone_now, gone_at_start, gone_at_end, price_currency, price_amount from span
    where price_amount > 0
    union all
    select account, grant_id, category, amount, gone_now, gone_at_start, gone_at_end, i.unit, i.lot
    from span join inherited i using (account, grant_id)
  ),
  figure (account, grant_id, category, unit, line, value) as (
    select account, grant_id, category, unit, 'opening', lot - processor.share(lot, gone_at_start, amount) from lot
    union all
    select account, grant_id, category, unit, 'closing', lot - processor.share(lot, gone_at_end, amount) from lot
    union all
    select account, grant_id, category, unit, move,
           abs(processor.share(lot, gone_now + later, amount) - processor.share(lot, gone_now + later + change, amount))
    from lot join step using (account, grant_id) where inside
    union all
    select account, grant_id, category, unit, unnest(array['refund', move]),
           processor.share(lot, so_far, amount) - processor.share(lot, so_far - credits, amount)
    from lot join passage using (account, grant_id) where recorded_at >= period_from and recorded_at < period_to
  )
  select account, grant_id, category, unit,
         coalesce(sum(value) filter (where line = 'opening'), 0),
         coalesce(sum(value) filter (where line = 'grant'), 0),
         coalesce(sum(value) filter (where line in ('capture', 'charge', 'settle', 'repay')), 0),
         coalesce(sum(value) filter (where line in ('refund', 'unsettle')), 0),
         coalesce(sum(value) filter (where line = 'expire'), 0),
         coalesce(sum(value) filter (where line = 'revoke'), 0),
         coalesce(sum(case line when 'reissue_in' then value when 'reissue_out' then -value end), 0),
         coalesce(sum(value) filter (where line = 'closing'), 0)
  from figure where value > 0
  group by 1, 2, 3, 4;
end $$;

create function reporting.account_close(period_from timestamptz, period_to timestamptz, of_account text default null)
returns table (account text, category text, unit text, opening numeric, granted numeric, consumed numeric,
               refunded numeric, expired numeric, revoked numeric, reissued numeric, closing numeric, complete boolean)
language sql stable set enable_sort = on set enable_seqscan = on set jit = off set work_mem = '64MB'
as $$
  select c.account, c.category, c.unit, sum(c.opening), sum(c.granted), sum(c.consumed), sum(c.refunded), sum(c.expired),
         sum(c.revoked), sum(c.reissued), sum(c.closing), (select period_to <= complete_through from reporting.freshness)
  from reporting.grant_close(period_from, period_to, of_account) c
  group by 1, 2, 3 order by c.account collate "C", c.category, c.unit <> 'credits', c.unit
$$;

create function reporting.total_close(period_from timestamptz, period_to timestamptz)
returns table (category text, unit text, opening numeric, granted numeric, consumed numeric,
               refunded numeric, expired numeric, revoked numeric, reissued numeric, closing numeric, complete boolean)
language sql stable set enable_sort = on set enable_seqscan = on set jit = off set work_mem = '64MB'
as $$
  select c.category, c.unit, sum(c.opening), sum(c.granted), sum(c.consumed), sum(c.refunded), sum(c.expired),
         sum(c.revoked), sum(c.reissued), sum(c.closing), (select period_to <= complete_through from reporting.freshness)
  from reporting.grant_close(period_from, period_to) c
  group by 1, 2 order by c.category, c.unit <> 'credits', c.unit
$$;

comment on function reporting.grant_close is
  'How each grant moved from period_from (inclusive) to period_to (exclusive). unit is credits, or a currency in minor '
  'units. closing = opening + granted - consumed + refunded - expired - revoked + reissued. Held credits are still owed.';
comment on function reporting.account_close is
  'grant_close, summed by account, category and unit. complete is false while the figures can still change.';
comment on function reporting.total_close is
  'grant_close, summed by category and unit. complete is false while the figures can still change.';
