#!/bin/sh
# Runs once in a new primary's container. The superuser can then log in only from inside it, and a follower with a password of its own.
set -e
psql --username=postgres --set=ON_ERROR_STOP=1 <<'SQL'
alter role postgres password null;
\getenv password CLUSTER_PASSWORD
\if :{?password}
  create role replicator login replication password :'password';
\endif
SQL
echo "host replication replicator all scram-sha-256" >> "$PGDATA/pg_hba.conf"
