-- One row. Taking the next number locks it, so key changes commit in the order of their sequence.
create table ledger.access (
  only_row       boolean primary key default true check (only_row),
  key_changes    bigint not null default 0,
  signing_secret bytea not null
);

-- Version 4 UUIDs come from PostgreSQL's strong random source, and need no extension.
insert into ledger.access (signing_secret)
values (sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())));

-- The API keys and their audit trail at once: a key is live from its `created` row until its `deleted` row.
create table ledger.key_change (
  sequence    bigint primary key,
  action      text not null check (action in ('created', 'deleted')),
  key_id      text not null,
  name        text not null,
  scopes      text[] not null,
  account     text,
  key_hash    text not null,
  actor       text not null,
  recorded_at timestamptz not null default clock_timestamp(),
  unique (key_id, action)
);

create function ledger.refuse_audit_change() returns trigger language plpgsql as $$
begin
  raise exception 'ledger.key_change is append-only: % is refused', tg_op using errcode = 'insufficient_privilege';
end $$;

create trigger append_only before update or delete or truncate on ledger.key_change
  for each statement execute function ledger.refuse_audit_change();
