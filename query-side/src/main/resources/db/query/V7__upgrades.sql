-- A migration that changes what the query tables hold starts with "select processor.empty_for_upgrade()". It then alters
-- empty tables, which takes no time, and the first query node to start fills them by a rebuild.

-- True while the tables wait for a rebuild, after an upgrade or because the event store has lost entries that they hold.
alter table projection.progress add outdated boolean not null default false;

-- Which node does the rebuild. The term rises with each takeover, which fences the former holder.
create table processor.lease (
  job       text collate "C" primary key,
  owner     uuid not null,
  term      bigint not null,
  lapses_at timestamptz not null
);

-- What a reader of outdated tables is told.
create function processor.why_unavailable() returns text
language sql stable parallel safe
return 'The query tables are being rebuilt: ' || coalesce(
  (select case status
            when 'running' then div(100.0 * position, greatest(position, target, 1)) || '% of the entries are read'
            when 'failed' then 'the last attempt failed, and another will follow' end
   from processor.rebuild order by id desc limit 1),
  '0% of the entries are read');

-- The time by which a read judges what has started or expired. The sandbox replaces this function with its own clock.
create function processor.now() returns timestamptz language sql stable return now();

-- Every view and function of the schema reporting calls this, so that none gives a partial answer. It runs once a query.
create function processor.tables_usable() returns boolean
language plpgsql stable parallel safe security definer set search_path = pg_catalog, pg_temp set jit = off
as $$
begin
  if not exists (select from projection.progress where not outdated) then
    raise exception using message = processor.why_unavailable(), errcode = 'cannot_connect_now';
  end if;
  return true;
end $$;

-- Puts the tables of projection_next in the place of the live ones, which move to a new schema.
create function processor.exchange_tables(aside name, patience text) returns void
language plpgsql set search_path = pg_catalog
as $$
declare
  tables name[] := array(select name from processor.live_table order by name <> 'progress');
  users text[] := array(select u.step from processor.table_user u);
  one name;
  step text;
begin
  foreach step in array array(select f.step from processor.shadow_finish f) loop
    execute step;
  end loop;
  -- In the order in which readers take their locks: views, then progress, then the other tables.
  perform set_config('lock_timeout', patience, true);
  foreach step in array users loop
    execute step;
  end loop;
  execute format('create schema %I', aside);
  foreach one in array tables loop
    execute format('alter table projection.%I set schema %I', one, aside);
    execute format('alter table projection_next.%I set schema projection', one);
  end loop;
  foreach step in array users loop
    execute step;
  end loop;
  drop schema projection_next;
end $$;

-- With no cascade, so that anything else that is built on the tables fails the rebuild and is not lost.
create function processor.drop_tables(schema_name name) returns void
language plpgsql set search_path = pg_catalog
as $$
declare
  one regclass;
begin
  for one in select oid from pg_class where relnamespace = to_regnamespace(schema_name) and relkind = 'r' loop
    execute format('drop table %s', one);
  end loop;
  execute format('drop schema if exists %I', schema_name);
end $$;

-- Ends a rebuild, and returns the place in the feed that the replaced tables had reached. It fails with
-- lock_not_available rather than keep readers waiting behind a long report.
drop function processor.swap_shadow();
create function processor.swap_shadow() returns table ("position" bigint, hash text)
language plpgsql set search_path = pg_catalog
as $$
declare
  one name;
begin
  -- These locks hold up no reader or writer, and waiting for one past deadlock_timeout makes autovacuum give way.
  set local lock_timeout = '2s';
  for one in select name from processor.live_table order by name <> 'progress' loop
    execute format('lock table projection.%1$I, projection_next.%1$I in share update exclusive mode', one);
  end loop;
  if processor.columns_of('projection') <> processor.columns_of('projection_next') then
    raise exception 'The query tables were migrated during the rebuild';
  end if;
  perform processor.exchange_tables('projection_old', '250ms');
  return query execute 'select position, hash from projection_old.progress';
  perform processor.drop_tables('projection_old'), processor.drop_tables('projection_before_upgrade');
end $$;

-- The rows stay in projection_before_upgrade until the rebuild has checked that the event store still holds them.
create function processor.empty_for_upgrade() returns void
language plpgsql set search_path = pg_catalog
as $$
begin
  -- A rebuild that is under way follows the former release's rules, so its node may write no more.
  update processor.lease set term = term + 1;
  -- Taken before looking, so that a node of the former release adds no entry afterwards.
  lock table projection.progress in exclusive mode;
  if exists (select from projection.ledger_entry) then
    perform processor.create_shadow();
    perform processor.index_shadow(false);
    insert into projection_next.progress select * from projection.progress;
    perform processor.exchange_tables('projection_before_upgrade', '0');
    update projection.progress set outdated = true;
  end if;
end $$;
