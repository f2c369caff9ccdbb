-- The close starts from what each grant has now and walks back, so it reads the postings since the period began and
-- some refunds, but not the rest of history.
--
-- A grant's value comes in lots: one of its credits, one of its price, and for a _refund grant one for each lot that it
-- took over. A posting is worth the change in its lot's share of all that has left the grant, so no rounding adds up.
--
-- Borrowed credits are owed by no grant. A grant owes what is free, pinned or scheduled in it, less what chargebacks
-- have made borrowed, and never less than 0. So what is gone from it can exceed its amount, by credits whose revenue was reversed.
-- A whole chargeback voids the lots of money that came from its grant: it reverses all their figures so far, and they
-- are worth nothing afterwards.
--
-- Budgets count at their home alone: budgeted credits are still owed there, and are consumed when a report settles them
-- or when they repay a debt. The grants that stand for them in a region are left out.

-- The figure of the close that each move counts in, and whether it adds to what a grant owes or takes from it. A move
-- that is not here, such as a hold, a carry or an unborrow, changes nothing that is owed. Nor does an unexpire with
-- the settle that always follows it: the two count as one, and turn breakage into revenue.
create view processor.close_move (move, figure, sign) as values
  ('grant',       'granted',   1),
  ('capture',     'consumed', -1),
  ('charge',      'consumed', -1),
  ('settle',      'consumed', -1),
  ('repay',       'consumed', -1),
  ('refund',      'refunded',  1),
  ('unsettle',    'refunded',  1),
  ('exchange_in', 'refunded',  1),
  ('expire',      'expired',  -1),
  ('unexpire',    'expired',   0),
  ('revoke',      'revoked',  -1),
  ('charge_back', 'revoked',  -1),
  ('reissue_in',  'reissued',  1),
  ('reissue_out', 'reissued', -1);

create or replace function reporting.grant_close(period_from timestamptz, period_to timestamptz, of_account text default null)
returns table (account text, grant_id text, category text, unit text, opening numeric, granted numeric, consumed numeric,
               refunded numeric, expired numeric, revoked numeric, reissued numeric, closing numeric)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp
-- With no nested loop to choose, no statistics can make the plan quadratic. The rest undoes a caller's own settings.
set plan_cache_mode = force_custom_plan set jit = off set work_mem = '64MB' set enable_nestloop = off
set enable_mergejoin = off set enable_hashjoin = on set enable_seqscan = on set enable_bitmapscan = on set enable_sort = on
as $$
#variable_conflict use_column
declare
  skipped bigint;
  -- The accounts with a chargeback in the period. They are read back to the making of the oldest such grant.
  disputed text[];
  disputed_since timestamptz;
begin
  perform processor.tables_usable();
  if (period_from < period_to) is not true then
    raise exception 'A period must end after it starts, and this is from % to %', period_from, period_to
      using errcode = 'invalid_parameter_value';
  end if;
  skipped := case when of_account is null then 0 else projection.last_before(of_account, period_from) end;
  select coalesce(array_agg(distinct e.account), '{}'),
         min((select g.created_at from projection.credit_grant g where g.account = e.account and g.grant_id = e.operation_id))
  into disputed, disputed_since
  from projection.ledger_entry e
  where (e.whole or e.type = 'charged_back' and not e.moves <@ '{hold,release,capture,charge,borrow,unborrow}')
    and e.recorded_at >= period_from and e.recorded_at < period_to and (of_account is null or e.account = of_account);
  return query
  with recursive
  -- 1. The postings. The conditions on moves are those of the indexes ledger_entry_irregular and ledger_entry_passing.
  entry as not materialized (
    select *, not moves <@ '{hold,release,capture,charge,borrow,unborrow}' as irregular,
           moves && '{refund,exchange_in}' and moves && '{revoke,expire,reissue_out}' as passing,
           case when recorded_at < period_from then 'before' when recorded_at < period_to then 'inside' else 'after' end as phase
    from projection.ledger_entry where of_account is null or account = of_account
  ),
  walked as not materialized (
    select * from entry where recorded_at >= period_from and (of_account is null or sequence > skipped)
    union all
    select * from entry where recorded_at < period_from and account = any (disputed) and recorded_at >= disputed_since
  ),
  -- Refunded credits that their grant cannot keep pass straight through it, and change nothing of what it has left.
  -- Their value depends on all that passed before, so these entries are read from the start.
  earlier as not materialized (
    select * from entry
    where passing and recorded_at < period_from and not (account = any (disputed) and recorded_at >= disputed_since)
  ),
  posting as (
    select account, sequence, phase, is_event, grant_id, number, move, figure, sign, credits,
           -- Credits pass if they last arrived by a refund or an exchange, which is at most four postings back.
           case when passing and move in ('revoke', 'expire', 'reissue_out') then
             (select arrival in ('refund', 'exchange_in')
              from unnest(moves[number - 4:number]) with ordinality a (arrival, place)
              where arrival in ('refund', 'exchange_in', 'release', 'unbudget') order by place desc limit 1)
           end is true as passes
    from (select account, sequence, phase, is_event, passing, moves, generate_subscripts(moves, 1) as number,
                 unnest(moves) as move, unnest(grant_ids) collate "C" as grant_id, unnest(credits) as credits
          from (select *, true as is_event from walked where irregular union all select *, false from earlier) e) p
    join processor.close_move using (move)
    where moves[number - 1] is distinct from 'unexpire'
  ),
  passage as (
    select *, sum(credits) over (partition by account, grant_id order by sequence, number) as so_far
    from posting where passes
  ),
  event as (select * from posting where is_event),
  voiding as (
    select account, operation_id as grant_id, min(sequence) as void_from from entry
    where whole and recorded_at < period_to group by 1, 2
  ),
  -- Plain spending is summed between one event of its grant, or whole chargeback, and the next. That values it as if it
  -- were taken singly.
  spending as (
    select account, grant_id, min(sequence) as sequence, phase, sum(credits) as credits
    from (select account, sequence, phase, unnest(coalesce(moves, '{capture}')) as move,
                 unnest(coalesce(grant_ids collate "C", array[only_grant_id])) as grant_id,
                 unnest(coalesce(credits, array[amount])) as credits
          from walked
          where only_grant_id is not null and type <> 'reserved' or moves && '{capture,charge}' and not irregular) p
    left join (select account, grant_id, array_agg(sequence order by sequence) as sequences from event group by 1, 2) cut
      using (account, grant_id)
    left join (select account, array_agg(void_from order by void_from) as sequences from voiding group by 1) voids
      using (account)
    where move in ('capture', 'charge')
    group by account, grant_id, phase, width_bucket(sequence, cut.sequences), width_bucket(sequence, voids.sequences)
  ),
  -- 2. Each change in what a grant has left, with the sum of all changes after it. Credits that pass undo their arrival.
  step as (
    select *, sum(change) over (partition by account, grant_id order by sequence desc, number desc) - change as later
    from (select account, grant_id, sequence, number, phase, move, credits,
                 case when passes then 'refunded' else figure end as figure, sign * credits as change
          from event
          union all
          select account, grant_id, sequence, 0, phase, 'capture', credits, 'consumed', -credits from spending) s
  ),
  terms as not materialized (
    select *, amount - remaining - held - scheduled + borrowed as gone_now
    from projection.credit_grant
    where (of_account is null or account = of_account) and created_at < period_to and not starts_with(grant_id, '_budget.')
  ),
  -- The credits that had left each grant as the period began and ended. One that is yet to be made has none left.
  span as (
    select g.account, g.grant_id, g.category, g.amount, g.price_amount, g.price_currency, g.gone_now,
           least(g.amount, g.gone_now + coalesce(s.since_start, 0)) as gone_at_start,
           least(g.amount, g.gone_now + coalesce(s.since_end, 0)) as gone_at_end
    from terms g
    left join (select account, grant_id, sum(change) filter (where phase <> 'before') as since_start,
                      sum(change) filter (where phase = 'after') as since_end
               from step group by 1, 2) s using (account, grant_id)
    where g.remaining + g.held + g.scheduled > 0 or s.account is not null
  ),
  -- 3. The lots. A _refund grant inherits its share of each lot of the grants that its credits passed through,
  -- which are those with its own restriction.
  reissue as (
    select p.*, g.amount, g.price_amount, g.price_currency, v.void_from, h.heir
    from passage p join terms g using (account, grant_id) left join voiding v using (account, grant_id)
    join (select account, sequence, coalesce(applies_to, '') as restriction, grant_id as heir
          from terms where starts_with(grant_id, '_refund.')) h
      on (h.account, h.sequence, h.restriction) = (p.account, p.sequence, coalesce(g.applies_to, ''))
    where p.move = 'reissue_out'
  ),
  inherited (account, grant_id, unit, lot, void_from) as (
    select account, heir, price_currency,
           processor.share(price_amount, so_far, amount) - processor.share(price_amount, so_far - credits, amount), void_from
    from reissue where price_amount > 0
    union all
    select r.account, r.heir, i.unit,
           processor.share(i.lot, r.so_far, r.amount) - processor.share(i.lot, r.so_far - r.credits, r.amount),
           least(i.void_from, r.void_from)
    from inherited i join reissue r using (account, grant_id) where i.lot > 0
  ),
  money as (
    select span.*, price_currency as unit, price_amount::numeric as lot, void_from
    from span left join voiding using (account, grant_id) where price_amount > 0
    union all
    select span.*, i.unit, i.lot, least(i.void_from, v.void_from)
    from span join inherited i using (account, grant_id) left join voiding v using (account, grant_id)
  ),
  -- A lot that was voided before the period is left out.
  lot as (
    select *, row_number() over () as lot_id from (
      select span.*, 'credits' collate "C" as unit, amount as lot, null::bigint as void_from from span
      union all
      select * from money
      where void_from is null or (account, void_from) in (select account, sequence from entry where whole and phase = 'inside')) l
  ),
  -- 4. The values, below 0 for what left a grant. What passes counts twice: as it comes in, and as it goes out.
  priced (lot_id, lot, account, grant_id, category, unit, void_from, sequence, phase, figure, value) as not materialized (
    select lot_id, lot, account, grant_id, category, unit, void_from, sequence, phase, figure,
           processor.share(lot, least(amount, gone_now + later + change), amount)
             - processor.share(lot, least(amount, gone_now + later), amount)
    from lot join step using (account, grant_id)
    union all
    select lot_id, lot, account, grant_id, category, unit, void_from, sequence, phase, unnest(array['refunded', figure]),
           unnest(array[1, -1]) * (processor.share(lot, so_far, amount) - processor.share(lot, so_far - credits, amount))
    from lot join passage using (account, grant_id)
    union all
    select lot_id, lot, account, grant_id, category, unit, void_from, sequence, phase, unnest(array['refunded', figure]),
           unnest(array[1, -1]) * (processor.share(lot, greatest(amount, gone_now + later), amount)
                                     - processor.share(lot, greatest(amount, gone_now + later + change), amount))
    from lot join step using (account, grant_id) where move = 'charge_back'
    union all
    select lot_id, lot, account, grant_id, category, unit, void_from, sequence, phase, unnest(array['expired', 'consumed']),
           unnest(array[1, -1]) * (processor.share(lot, least(amount, gone_now + later), amount)
                                     - processor.share(lot, least(amount, gone_now + later) - credits, amount))
    from lot join step using (account, grant_id) where move = 'unexpire'
  ),
  -- Spending may have been rounded down where a chargeback's share is not. No chargeback takes more than the lot has
  -- not lost already, and this is how much too much its chargebacks have been priced at so far.
  excess as (
    select *, greatest(0, max(lost - lot) over (partition by lot_id order by sequence)) as so_far
    from (select *, -sum(value) over (partition by lot_id order by sequence) as lost
          from priced where account = any (disputed) and figure in ('expired', 'revoked')) p
    where (account, grant_id, sequence) in (select account, grant_id, sequence from event where move = 'charge_back')
  ),
  moved as not materialized (
    select account, grant_id, category, unit, void_from, sequence, phase, figure, value from priced
    union all
    select account, grant_id, category, unit, void_from, sequence, phase, unnest(array['refunded', 'revoked']),
           unnest(array[-1, 1]) * (so_far - lag(so_far, 1, 0::numeric) over (partition by lot_id order by sequence))
    from excess
  ),
  valued (account, grant_id, category, unit, figure, value) as (
    select account, grant_id, category, unit, 'opening', lot - processor.share(lot, gone_at_start, amount) from lot
    union all
    select account, grant_id, category, unit, 'closing', lot - processor.share(lot, gone_at_end, amount) from lot
    where void_from is null
    union all
    select account, grant_id, category, unit, figure, value from moved
    where phase = 'inside' and (void_from is null or sequence < void_from)
    union all
    select account, grant_id, category, unit,
           case when figure in ('consumed', 'refunded') then 'refunded' when figure = 'expired' then 'expired' else 'revoked' end,
           -value
    from moved where sequence < void_from
  )
  select account, grant_id, category, unit,
         coalesce(sum(value) filter (where figure = 'opening'), 0),
         coalesce(sum(value) filter (where figure = 'granted'), 0),
         coalesce(-sum(value) filter (where figure = 'consumed'), 0),
         coalesce(sum(value) filter (where figure = 'refunded'), 0),
         coalesce(-sum(value) filter (where figure = 'expired'), 0),
         coalesce(-sum(value) filter (where figure = 'revoked'), 0),
         coalesce(sum(value) filter (where figure = 'reissued'), 0),
         coalesce(sum(value) filter (where figure = 'closing'), 0)
  from (select account, grant_id, category, unit, figure, sum(value) as value from valued where value <> 0 group by 1, 2, 3, 4, 5) f
  where value <> 0
  group by 1, 2, 3, 4;
end $$;
