-- Room on each page lets a snapshot be replaced there, with no change to the index.
alter table ledger.snapshot set (fillfactor = 70);

-- The accounts' snapshots, but for those that are larger or were taken at an entry that the store no longer holds.
create function ledger.snapshots(accounts text[], most_bytes int)
returns table (account text, sequence bigint, hash bytea, payload text)
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set jit = off
set plan_cache_mode = force_generic_plan
as $$
begin
    return query select s.* from unnest(accounts) wanted, lateral (select * from ledger.snapshot s where s.account = wanted limit 1) s
        where octet_length(s.state) <= most_bytes
          and s.hash = (select e.hash from ledger.event e where e.account = s.account and e.sequence = s.sequence);
end $$;
