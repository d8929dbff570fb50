apiVersion: 1
datasources:
  - name: Prometheus
    uid: candor-prometheus
    type: prometheus
    access: proxy
    url: http://prometheus:9090
    isDefault: true
  - name: Candor evidence
    uid: candor-evidence
    type: grafana-postgresql-datasource
    url: postgres:5432
    user: candor_dashboards
    jsonData: {database: evidence, sslmode: disable, postgresVersion: 1500}
    secureJsonData:
      password: $__file{/etc/candor/secrets/database-password}
