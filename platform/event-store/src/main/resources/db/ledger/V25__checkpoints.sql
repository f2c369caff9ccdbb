-- What a reconciliation had worked out for an account that it found sound, so that a later one can go on from there.
-- They only save time: any of them can be deleted.
create table ledger.checkpoint (
  account     text collate "C" primary key,
  sequence    bigint not null,
  hash        bytea not null,
  live_items  int not null,
  -- When the account was last checked from its first entry.
  replayed_at timestamptz not null,
  state       text not null,
  -- Of the state, whose list of unrepaired operations no later entry would contradict.
  checksum    bytea not null
);
create index checkpoint_replayed on ledger.checkpoint (replayed_at);

-- Whether a run may go on from a checkpoint. Each account has its turn to be checked from its first entry once in each
-- period, at a time that its id decides. Only such a check can tell that damaged rows have been mended.
create function ledger.may_resume(of_account text, replayed_at timestamptz, period_seconds numeric) returns boolean
language sql stable
return (period_seconds = 0 or floor((extract(epoch from now()) + hashtext(of_account)) / nullif(period_seconds, 0))
                            = floor((extract(epoch from replayed_at) + hashtext(of_account)) / nullif(period_seconds, 0)))
   and (select true from ledger.finding f
        where f.standing and f.account = of_account and f.kind = 'projection_drift' and f.status <> 'repaired' limit 1) is null;

alter table ledger.reconciliation add incremental boolean not null default false;

drop function ledger.scan;
