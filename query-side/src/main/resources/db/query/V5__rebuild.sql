-- A rebuild fills a copy of the tables in the schema projection_next. The copy is made from the catalog, so it has
-- whatever later migrations add.
create table processor.rebuild (
  id           bigint generated always as identity primary key,
  status       text not null default 'running',
  position     bigint not null default 0,
  target       bigint not null,
  requested_by text not null,
  error        text,
  started_at   timestamptz not null default now(),
  finished_at  timestamptz
);

create unique index rebuild_running on processor.rebuild (status) where status = 'running';

create view processor.live_table as
select oid, relname as name, reloptions, relowner, relacl from pg_class
where relnamespace = 'projection'::regnamespace and relkind = 'r';

-- Keys are needed while filling, except that of the entries, which are only added. The other indexes are far quicker
-- to build afterwards.
create function processor.index_shadow(keys boolean) returns void language plpgsql
set max_parallel_maintenance_workers = 0 set maintenance_work_mem = '256MB'
as $$
declare
  step text;
begin
  for step in
    select coalesce(
      'alter table projection_next.' || quote_ident(t.name) || ' add constraint ' || quote_ident(c.conname) || ' ' || pg_get_constraintdef(c.oid),
      regexp_replace(pg_get_indexdef(i.indexrelid), ' ON projection\.', ' ON projection_next.'))
    from pg_index i join processor.live_table t on t.oid = i.indrelid
      left join pg_constraint c on c.conindid = i.indexrelid and c.contype in ('p', 'u')
    where (i.indisunique and t.name <> 'ledger_entry') = keys and i.indisvalid
  loop
    execute step;
  end loop;
end $$;

create function processor.create_shadow() returns void language plpgsql as $$
declare
  live record;
  step text;
begin
  drop schema if exists projection_next cascade;
  create schema projection_next;
  for live in select * from processor.live_table loop
    execute format(
      'create table projection_next.%1$I (like projection.%1$I including all excluding indexes excluding constraints)',
      live.name);
    for step in
      select format('set (%s)', array_to_string(live.reloptions, ', ')) where live.reloptions is not null
      union all
      select format('add constraint %I %s', conname, pg_get_constraintdef(oid)) from pg_constraint
      where conrelid = live.oid and convalidated and contype = 'c'
    loop
      execute format('alter table projection_next.%I %s', live.name, step);
    end loop;
  end loop;
  perform processor.index_shadow(true);
end $$;

-- The statements that give the copy the live tables' owners, privileges and comments.
create view processor.shadow_finish as
select format('alter table projection_next.%I owner to %s', name, relowner::regrole) as step from processor.live_table
union all
select format('grant %s %s on projection_next.%I to %s %s', p.privilege_type, a.columns, t.name,
              coalesce(nullif(p.grantee, 0)::regrole::text, 'public'), case when p.is_grantable then 'with grant option' end)
from processor.live_table t,
     lateral (select '', t.relacl
              union all
              select format('(%I)', attname), attacl from pg_attribute where attrelid = t.oid and not attisdropped) a (columns, acl),
     aclexplode(a.acl) p
union all
select format('comment on %s projection_next.%I is %L', case c.relkind when 'r' then 'table' else 'index' end, c.relname, d.description)
from pg_class c join pg_description d on d.classoid = 'pg_class'::regclass and d.objoid = c.oid and d.objsubid = 0
where c.relnamespace = 'projection'::regnamespace and c.relkind in ('r', 'i');

-- Views and SQL functions hold on to a table and not to its name. Replacing each with itself moves it to the table that
-- has the name now, and keeps its comments, its privileges and whatever is built on it.
create view processor.table_user as
select format('create or replace view %s %s as %s', v.oid::regclass,
              'with (' || array_to_string(v.reloptions, ', ') || ')', pg_get_viewdef(v.oid)) as step
from pg_class v
where v.relkind = 'v' and v.oid in (
  select r.ev_class from pg_rewrite r
  join pg_depend d on d.classid = 'pg_rewrite'::regclass and d.objid = r.oid and d.refclassid = 'pg_class'::regclass
  join processor.live_table t on t.oid = d.refobjid)
union
select pg_get_functiondef(d.objid) from pg_depend d join processor.live_table t on t.oid = d.refobjid
where d.classid = 'pg_proc'::regclass and d.refclassid = 'pg_class'::regclass;

create function processor.columns_of(schema_name name) returns text[] language sql stable return array(
  select concat_ws(' ', table_name, column_name, data_type)
  from information_schema.columns join information_schema.tables using (table_schema, table_name)
  where table_schema = schema_name and table_type = 'BASE TABLE' order by 1);

-- Fails with lock_not_available rather than keep readers waiting behind a long report.
create function processor.swap_shadow() returns void language plpgsql set search_path = pg_catalog as $$
declare
  tables name[] := array(select name from processor.live_table order by name <> 'progress');
  users text[] := array(select u.step from processor.table_user u);
  one name;
  step text;
begin
  -- These locks hold up no reader or writer, and waiting for one past deadlock_timeout makes autovacuum give way.
  set local lock_timeout = '2s';
  foreach one in array tables loop
    execute format('lock table projection.%1$I, projection_next.%1$I in share update exclusive mode', one);
  end loop;
  if processor.columns_of('projection') <> processor.columns_of('projection_next') then
    raise exception 'The query tables were migrated during the rebuild';
  end if;
  foreach step in array array(select f.step from processor.shadow_finish f) loop
    execute step;
  end loop;
  -- In the order in which readers take their locks: views, then progress, then the other tables.
  set local lock_timeout = '250ms';
  foreach step in array users loop
    execute step;
  end loop;
  create schema projection_old;
  foreach one in array tables loop
    execute format('alter table projection.%I set schema projection_old', one);
    execute format('alter table projection_next.%I set schema projection', one);
  end loop;
  foreach step in array users loop
    execute step;
  end loop;
  -- With no cascade, so that anything else that is built on the old tables fails the swap and is not lost.
  foreach one in array tables loop
    execute format('drop table projection_old.%I', one);
  end loop;
  drop schema projection_old, projection_next;
end $$;
