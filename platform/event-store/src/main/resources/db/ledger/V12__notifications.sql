create function ledger.entries_at(wanted text, sequences bigint[])
    returns table (ordinality bigint, sequence bigint, hash bytea, fingerprint bigint, payload text)
    language plpgsql stable
    set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set jit = off
    set plan_cache_mode = force_generic_plan
as $$
begin
    return query select u.n, l.* from unnest(sequences) with ordinality u (sequence, n), lateral (
        select e.sequence, e.hash, e.fingerprint, e.payload from ledger.event e
        where e.account = wanted and e.sequence = u.sequence limit 1) l;
end $$;
