-- The first or the last of an operation's entries between two sequences, both exclusive.
create function ledger.operation_sequences(digest bytea, after bigint, before bigint, oldest_first boolean, most int)
returns setof bigint
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set jit = off
set plan_cache_mode = force_generic_plan
as $$
begin
    return query
        (select sequence from ledger.event
         where oldest_first and operation_digest = digest and sequence > after and sequence < before order by sequence limit most)
        union all
        (select sequence from ledger.event
         where not oldest_first and operation_digest = digest and sequence > after and sequence < before order by sequence desc limit most);
end $$;
