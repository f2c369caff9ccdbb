#!/bin/sh
# A follower's entry point. It copies $PRIMARY if it has no data yet, and then streams from it as "follower".
set -e
if [ ! -s "$PGDATA/PG_VERSION" ]; then
  PGPASSWORD=$POSTGRES_PASSWORD PGAPPNAME=follower \
    pg_basebackup --host="$PRIMARY" --username=ledger --pgdata="$PGDATA" --checkpoint=fast --write-recovery-conf
fi
exec docker-entrypoint.sh "$@"
