-- Marks of what exactly was seen. A dismissal covers these, and anything else is a new finding.
alter table ledger.finding add evidence text[] not null default '{}';

-- A finding about parked events ends with the last of them. One that is locked is in the hands of a run, which looks
-- at it again as it ends.
create function ledger.close_parked_finding() returns trigger language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  update ledger.finding set standing = false, status = case status when 'open' then 'gone' else status end
  where id = (select f.id from ledger.finding f
              where f.standing and f.account = old.account and f.kind = 'unknown_reservation' and f.subject = old.operation_id
              for update skip locked)
    and not exists (select from ledger.parked_event p where p.operation_digest = old.operation_digest and p.state <> 'dismissed');
  return null;
end $$;

create trigger applied after delete on ledger.parked_event
  for each row execute function ledger.close_parked_finding();
create trigger dismissed after update of state on ledger.parked_event
  for each row when (new.state = 'dismissed') execute function ledger.close_parked_finding();
