# A member of the main database's cluster, or of its etcd. Build it from the folder deploy.
FROM postgres:17
RUN apt-get update && apt-get install --yes --no-install-recommends patroni python3-etcd pgbackrest etcd-server \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner=postgres --mode=750 /var/lib/pgbackrest /data
COPY . /deploy
WORKDIR /deploy/patroni
USER postgres
ENV PATRONI_POSTGRESQL_DATA_DIR=/var/lib/postgresql/data/cluster PATRONICTL_CONFIG_FILE=/deploy/patroni/patroni.yml \
    PGBACKREST_CONFIG=/deploy/patroni/pgbackrest.conf PGBACKREST_STANZA=ledger
STOPSIGNAL SIGTERM
ENTRYPOINT ["sh", "-c", ": \"${PATRONI_SUPERUSER_PASSWORD:?put CLUSTER_PASSWORD in .env}\"; exec \"$@\"", "--"]
CMD ["patroni", "patroni.yml"]
