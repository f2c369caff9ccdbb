-- One row. No entry above this level is written, and a jar that cannot read this level does not run.
create table ledger.format (
  single boolean primary key default true check (single),
  level  int not null
);
insert into ledger.format (level) values (2);

-- The nodes that have started and not stopped in order. A silent one may be only frozen or cut off, so it still counts.
create table ledger.node (
  id           uuid primary key,
  -- Its host and port.
  name         text not null,
  roles        text not null,
  release      text not null,
  -- The highest level that it lets the ledger write.
  format_level int not null,
  seen_at      timestamptz not null
);

-- The highest level that every node of this cell reads.
create function ledger.readable_level() returns int language sql stable
return greatest((select level from ledger.format), (select min(format_level) from ledger.node));

-- Notes that a node runs, raises the level as far as all nodes and linked cells allow, and returns the level. The row
-- lock keeps a node from starting unseen while the level rises past it.
create function ledger.report_node(me uuid, my_name text, my_roles text, my_release text, reads int, allows int) returns int
language plpgsql as $$
declare
  stored int := (select level from ledger.format for update);
  agreed int;
begin
  if stored > reads then
    return stored;
  end if;
  -- A report that a failover loses is soon made again, so it need not wait for the standby.
  set local synchronous_commit = local;
  update ledger.node set seen_at = clock_timestamp() where id = me;
  if not found then
    -- A node that is starting raises nothing, because it may have yet to list the linked cells.
    insert into ledger.node values (me, my_name, my_roles, my_release, allows, clock_timestamp());
    return stored;
  end if;
  delete from ledger.node
  where seen_at < clock_timestamp() - case name when my_name then interval '10 seconds' else interval '1 hour' end;
  -- A cell that has not said what it reads may be of the first release.
  agreed := least(ledger.readable_level(), (select min(coalesce(format, 1)) from ledger.link));
  update ledger.format set level = agreed where level < agreed;
  return greatest(stored, agreed);
end $$;

-- The settings give version 1 of the rule for homes, and an admin each later one.
alter table ledger.cell add column rule_version bigint not null default 1;

-- A usage.charged event is parked only while its account's home is undecided.
alter table ledger.parked_event
  add column charge boolean not null default false,
  add column labels jsonb not null default '{}';
