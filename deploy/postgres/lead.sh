#!/bin/sh
# Runs once in a new primary's container. It lets followers connect and, if one is named, makes commits wait for it.
set -e
echo "host replication ledger all scram-sha-256" >> "$PGDATA/pg_hba.conf"
echo "synchronous_standby_names = '${SYNCHRONOUS_STANDBY:-}'" >> "$PGDATA/postgresql.conf"
