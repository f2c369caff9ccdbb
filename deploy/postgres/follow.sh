#!/bin/sh
# A follower's entry point. It copies $PRIMARY if it has no data yet, and then streams from it.
set -e
if [ ! -s "$PGDATA/PG_VERSION" ]; then
  PGPASSWORD=${CLUSTER_PASSWORD:?put CLUSTER_PASSWORD in .env} \
    pg_basebackup --host="$PRIMARY" --username=replicator --pgdata="$PGDATA" --checkpoint=fast --write-recovery-conf
fi
exec docker-entrypoint.sh "$@"
