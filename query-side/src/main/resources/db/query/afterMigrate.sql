-- Runs at every start. Roles belong to the whole server, so each database has its own, and a reader of one ledger
-- cannot read another. If this login may not create roles, an administrator can, and the next start gives it its rights.
do $$
declare
  reader name := 'reporting_on_' || current_database();
begin
  revoke all on all functions in schema reporting from public;
  if not exists (select from pg_roles where rolname = reader) then
    begin
      execute format('create role %I nologin', reader);
    exception when insufficient_privilege then
      return;
    end;
  end if;
  execute format('grant usage on schema reporting to %I', reader);
  execute format('grant select on all tables in schema reporting to %I', reader);
  execute format('grant execute on all functions in schema reporting to %I', reader);
end $$;
