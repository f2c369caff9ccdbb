create schema monitoring;

-- An entry is never edited, so an operator ends the alert for its violation by listing it here.
create table monitoring.examined_entry (
  account     text collate "C",
  sequence    bigint,
  note        text not null,
  examined_by text not null default current_user,
  examined_at timestamptz not null default now(),
  primary key (account, sequence)
);
