apiVersion: 1
providers:
  - name: Credit Ledger
    type: file
    options:
      path: /var/lib/grafana/dashboards
