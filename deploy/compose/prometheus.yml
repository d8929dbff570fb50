global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yaml]

scrape_configs:
  - job_name: candor
    metrics_path: /q/metrics
    static_configs:
      - targets: [planner:8080, author:8080, critic:8080, answerer:8080, evidence-sink:8080, gateway:8080]
