global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

# One job for each ledger, named credit-ledger or credit-ledger-<something>: the rules group by job.
scrape_configs:
  - job_name: credit-ledger
    metrics_path: /actuator/prometheus
    authorization:
      # A key with the scope read, bound to no account.
      credentials_file: /run/secrets/ledger_metrics_key
    dns_sd_configs:
      - names: [command, query]
        type: A
        port: 8080

  # Prometheus's node_exporter on the databases' machines, for their disks.
  - job_name: credit-ledger-disks
    dns_sd_configs:
      - names: [disks]
        type: A
        port: 9100
