-- The sequence through which the other cells were asked about an account's billed operations. An incremental run starts there.
create table ledger.billing_check (
  account  text collate "C" primary key,
  sequence bigint not null
);
