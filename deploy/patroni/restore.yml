# Read together with patroni.yml ("patroni ."), this makes the cluster from the backups: see docs/runbook.md.
bootstrap:
  method: pgbackrest
  pgbackrest:
    command: pgbackrest restore
    no_params: true
    keep_existing_recovery_conf: true
  post_bootstrap: null
