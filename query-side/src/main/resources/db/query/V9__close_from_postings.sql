-- The close starts from what each grant has now and walks back, so it reads the postings since the period began and
-- some refunds, but not the rest of history.
--
-- A grant's value comes in lots: one of its credits, one of its price, and for a _refund grant one for each lot that it
-- took over. A posting is worth the change in its lot's share of all that has left the grant, so no rounding adds up.
--
-- Budgets count at their home alone: budgeted credits are still owed there, and are consumed when a report settles them
-- or when they repay a debt. The grants that stand for them in a region are left out.

-- The figure of the close that each move counts in, and whether it adds to what a grant owes or takes from it. A move
-- that is not here, such as a hold, changes nothing that is owed.
create view processor.close_move (move, figure, sign) as values
  ('grant',       'granted',   1),
  ('capture',     'consumed', -1),
  ('charge',      'consumed', -1),
  ('settle',      'consumed', -1),
  ('repay',       'consumed', -1),
  ('refund',      'refunded',  1),
  ('unsettle',    'refunded',  1),
  ('expire',      'expired',  -1),
  ('revoke',      'revoked',  -1),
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
  refunds constant text[] := '{refunded,budget_refunded,debt_refunded}';
  refunds_of_account constant text[] := array(select of_account || ' ' || unnest(refunds));
  skipped bigint;
begin
  perform processor.tables_usable();
  if (period_from < period_to) is not true then
    raise exception 'A period must end after it starts, and this is from % to %', period_from, period_to
      using errcode = 'invalid_parameter_value';
  end if;
  skipped := case when of_account is null then 0 else projection.last_before(of_account, period_from) end;
  return query
  with recursive
  -- 1. The postings. An irregular entry does more than hold or spend, as in the index ledger_entry_irregular.
  entry as not materialized (
    select *, not moves <@ '{hold,release,capture,charge}' as irregular from projection.ledger_entry
  ),
  recent as not materialized (
    select * from entry where recorded_at >= period_from and (of_account is null or account = of_account and sequence > skipped)
  ),
  -- A refund to a grant that has ended passes straight through it, and changes nothing of what it has left. Its value
  -- depends on all that passed before, so these refunds are read from the start.
  earlier_refund as not materialized (
    select * from entry
    where irregular and recorded_at < period_from and type = any (refunds) and moves && '{revoke,reissue_out}'
      and (of_account is null or account || ' ' || type = any (refunds_of_account))
  ),
  posting as (
    select account, sequence, recorded_at, grant_id, number, move, figure, sign, credits,
           type = any (refunds) and array[move, next_move] && '{revoke,reissue_out}' as passes
    from (select account, sequence, recorded_at, type, generate_subscripts(moves, 1) as number, unnest(moves) as move,
                 unnest(moves[2:]) as next_move, unnest(grant_ids) collate "C" as grant_id, unnest(credits) as credits
          from (select * from recent where irregular union all select * from earlier_refund) e) p
    join processor.close_move using (move)
  ),
  passage as (
    select *, sum(credits) over (partition by account, grant_id order by sequence, number) as so_far
    from posting where passes and move <> 'refund'
  ),
  event as (select * from posting where recorded_at >= period_from and not passes),
  -- Plain spending is summed between one event of its grant and the next, which values it as if it were taken singly.
  spending as (
    select account, grant_id, min(sequence) as sequence, recorded_at < period_to as inside, sum(credits) as credits
    from (select account, sequence, recorded_at,
                 unnest(moves) as move, unnest(grant_ids) collate "C" as grant_id, unnest(credits) as credits
          from recent where moves && '{capture,charge}' and not irregular) p
    left join (select account, grant_id, array_agg(sequence order by sequence) as sequences from event group by 1, 2) cut
      using (account, grant_id)
    where move in ('capture', 'charge')
    group by account, grant_id, inside, width_bucket(sequence, cut.sequences)
  ),
  -- 2. Each change in what a grant owes since the period began, with the sum of all changes after it.
  step as (
    select *, sum(change) over (partition by account, grant_id order by sequence desc, number desc) - change as later
    from (select account, grant_id, sequence, number, recorded_at < period_to as inside, figure, sign * credits as change
          from event
          union all
          select account, grant_id, sequence, 0, inside, 'consumed', -credits from spending) s
  ),
  terms as not materialized (
    select * from projection.credit_grant
    where (of_account is null or account = of_account) and created_at < period_to and not starts_with(grant_id, '_budget.')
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
  -- 3. The lots. A _refund grant inherits its share of each lot of the grants that its credits passed through.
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
  lot as (
    select span.*, 'credits' collate "C" as unit, amount as lot from span
    union all
    select span.*, price_currency, price_amount from span where price_amount > 0
    union all
    select span.*, i.unit, i.lot from span join inherited i using (account, grant_id)
  ),
  -- 4. The values, below 0 for what left a grant. A passage counts twice: as it comes in, and as it goes out.
  valued (account, grant_id, category, unit, figure, value) as (
    select account, grant_id, category, unit, 'opening', lot - processor.share(lot, gone_at_start, amount) from lot
    union all
    select account, grant_id, category, unit, 'closing', lot - processor.share(lot, gone_at_end, amount) from lot
    union all
    select account, grant_id, category, unit, figure,
           processor.share(lot, gone_now + later + change, amount) - processor.share(lot, gone_now + later, amount)
    from lot join step using (account, grant_id) where inside
    union all
    select account, grant_id, category, unit, unnest(array['refunded', figure]),
           unnest(array[1, -1]) * (processor.share(lot, so_far, amount) - processor.share(lot, so_far - credits, amount))
    from lot join passage using (account, grant_id) where recorded_at >= period_from and recorded_at < period_to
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
  from valued where value <> 0
  group by 1, 2, 3, 4;
end $$;
