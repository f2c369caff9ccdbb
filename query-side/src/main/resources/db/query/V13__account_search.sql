-- Accounts can be found by any part of their id.
select processor.empty_for_upgrade();

-- A search reads the whole table, so it is narrow, and apart from the balances, whose rows keep changing. A trigram
-- index would need an extension, would go by the database's locale, and would not help with one or two letters.
create table projection.account_search (
  search_text text collate "C" not null,
  account     text collate "C" primary key
);

-- Walking the key would fetch the rows one by one, which takes several times as long when few of them match.
create function projection.accounts_containing(part text, prefix text, after text, most int) returns setof text
language plpgsql stable
set enable_seqscan = on set enable_sort = on set enable_indexscan = off set plan_cache_mode = force_custom_plan
as $$
begin
  return query select account from account_search
    where strpos(search_text, part) > 0 and (prefix = '' or starts_with(account, prefix)) and (after = '' or account > after)
    order by account limit most;
end $$;
