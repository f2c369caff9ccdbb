# One member of the main database's cluster. Start it in this folder, with "patroni patroni.yml".
# What differs between members, and every secret, comes from the environment: see docs/operations.md.
#
# Name etcd in PATRONI_ETCD_HOSTS, which uses its version 2 API. Over version 3 (PATRONI_ETCD3_HOSTS), a frozen leader that
# thaws under Patroni 3.0.2 overwrites its successor's key, and the successor's commits are then rewound.
scope: ledger

restapi:
  listen: 0.0.0.0:8008

bootstrap:
  # These are copied into etcd when the cluster is made. After that, change them with "patronictl edit-config".
  dcs:
    # A leader that dies unseen is replaced when its key lapses. 20 seconds is the least that current Patroni allows.
    ttl: 20
    loop_wait: 1
    retry_timeout: 5
    # Every commit waits for one standby, even if there is none, and only that standby may be promoted.
    synchronous_mode: true
    synchronous_mode_strict: true
    # A leader that loses etcd stays the leader for as long as every other member answers it.
    failsafe_mode: true
    # A crashed primary is replaced at once, because its recovery could take minutes.
    primary_start_timeout: 0
    postgresql:
      # A new leader would first have to make its slots, while writes wait. The archive serves a standby that falls behind.
      use_slots: false
      use_pg_rewind: true
      remove_data_directory_on_rewind_failure: true
      remove_data_directory_on_diverged_timelines: true
      parameters:
        max_connections: 200
        shared_buffers: 512MB
        max_wal_size: 4GB
        wal_keep_size: 1GB
        jit: "off"
        # Leaves a crash to Patroni. With a full disk PostgreSQL would restart and crash for ever, and stay the leader.
        restart_after_crash: "off"
        # A standby that loses its primary tries the next one without the default pause of five seconds.
        wal_retrieve_retry_interval: 500ms
        archive_mode: "on"
        archive_command: pgbackrest archive-push %p
        # Bounds what is lost if every member is.
        archive_timeout: 60s
      recovery_conf:
        restore_command: pgbackrest archive-get %f %p
  initdb:
    - encoding: UTF8
    - locale: C.UTF-8
    - data-checksums
  post_bootstrap: sh create-ledger.sh

postgresql:
  listen: 0.0.0.0:5432
  use_unix_socket: true
  authentication:
    superuser:
      username: postgres
    replication:
      username: replicator
  basebackup:
    checkpoint: fast
  parameters:
    unix_socket_directories: /var/run/postgresql
    # Only PostgreSQL's own account can open the socket, which is why pg_hba may trust it.
    unix_socket_permissions: "0700"
  pg_hba:
    - local all all trust
    - host all all all scram-sha-256
    - host replication replicator all scram-sha-256
