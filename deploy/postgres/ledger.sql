-- Run once by a superuser, with psql 15 or later and LEDGER_DATABASE_PASSWORD set. The ledger owns its database, and no more.
\getenv password LEDGER_DATABASE_PASSWORD
create role ledger login password :'password';
create database ledger owner ledger template template0 encoding 'UTF8';
-- The ledger gives this role its rights, but may not create it.
create role reporting_on_ledger nologin;
