-- All of these stay empty, and no trigger exists, until a node is started as a cell.

-- One row. Every node places accounts by this rule, whatever its own settings say.
create table ledger.cell (
    single      boolean primary key default true check (single),
    name        text not null,
    -- Tells this database from an empty one that is started under the same name.
    identity    uuid not null default gen_random_uuid(),
    rule        text not null,
    -- Counts the changes of rule, so that answers gathered under one cannot count after a change and a change back.
    epoch       bigint not null default 0,
    -- New accounts are placed only while this is the rule.
    agreed_rule text
);

-- The cells that may have accounts, as far as this one has let them.
create table ledger.peer (
    name     text primary key,
    identity uuid not null
);

-- Every account that lives here, and those of other cells that the rule would not find or that have had a budget here.
-- An account's cell never changes.
create table ledger.home (
    account text collate "C" primary key,
    cell    text not null,
    guest   boolean not null default false
);

-- This cell's copy of each budget, folded from the feed through budget_progress. It is also the link's outbox.
create table ledger.budget (
    account   text collate "C",
    budget_id text collate "C",
    peer      text not null,
    -- The entry that last changed it in a way that the peer must hear of.
    changed   bigint not null,
    -- When to send it. Null once the peer has it.
    due_at    timestamptz,
    copy      text not null,
    primary key (account, budget_id)
);

create index budget_due on ledger.budget (peer, due_at) where due_at is not null;

create table ledger.budget_progress (position bigint not null);

create function ledger.require_home() returns trigger language plpgsql as $$
begin
    if not exists (select from ledger.home h, ledger.cell c where h.account = new.account and (h.cell = c.name or h.guest)) then
        raise exception 'The account % has no home in this cell', new.account using errcode = 'check_violation';
    end if;
    return new;
end $$;

-- The accounts that a ledger had before it became a cell live there. From then on the trigger stops a node that is
-- still running without the cell's settings from starting another.
create function ledger.become_cell(cell_name text, first_rule text) returns void language plpgsql as $$
begin
    insert into ledger.cell (name, rule) values (cell_name, first_rule) on conflict do nothing;
    if not found then
        return;
    end if;
    create trigger needs_home before insert on ledger.event
        for each row when (new.sequence = 1) execute function ledger.require_home();
    with recursive each_one (account) as (
        select min(account) from ledger.event
        union all
        select (select min(e.account) from ledger.event e where e.account > o.account) from each_one o where o.account is not null)
    insert into ledger.home (account, cell) select account, cell_name from each_one where account is not null;
    insert into ledger.budget_progress select coalesce(max(position), 0) from ledger.event;
end $$;
