apiVersion: 1
providers:
  - name: candor
    folder: Candor
    type: file
    options: {path: /etc/candor/dashboards}
