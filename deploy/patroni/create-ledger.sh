#!/bin/sh
# Patroni runs this once, on a new cluster, with the superuser's connection string.
set -e
psql --no-psqlrc --set=ON_ERROR_STOP=1 --file=../postgres/ledger.sql "$1"
pgbackrest stanza-create
