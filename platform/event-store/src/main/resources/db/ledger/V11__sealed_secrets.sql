-- A webhook secret, encrypted with the data key. A node that starts seals whatever such a column holds in the clear.
create domain ledger.sealed_secret as text;

-- The random data key, sealed once with each master key, which nodes hold outside the database.
alter table ledger.access
  add column master_key_salt text not null default gen_random_uuid(),
  add column sealed_data_keys text[] not null default '{}';

-- Backups hold this signing secret in the clear. The first node to start seals it, and it then checks only the
-- browser tokens that were made before, until the last of them has expired.
alter table ledger.access
  alter column signing_secret drop not null,
  add column old_signing_secret text,
  add column old_signing_secret_until timestamptz;

-- The sealed replies to requests that made a secret and had an idempotency key.
create table ledger.secret_reply (
  key_digest   bytea primary key,
  fingerprint  bytea not null,
  sealed_reply text,
  created_at   timestamptz not null default now()
);
