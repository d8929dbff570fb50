{{- $labels := include "candor.labels" . | fromYaml }}
{{- with .Values.monitoring.serviceMonitor }}
{{- if .enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ include "candor.name" $ }}
  namespace: {{ $.Release.Namespace | quote }}
  labels: {{ merge (dict) $labels .labels | toJson }}
spec:
  selector:
    matchLabels: {{- include "candor.selector" $ | nindent 6 }}
  endpoints:
    - {port: http, path: /q/metrics, interval: {{ quote .interval }}}
{{- end }}
{{- end }}

{{- with .Values.monitoring.rules }}
{{- if .enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "candor.name" $ }}
  namespace: {{ $.Release.Namespace | quote }}
  labels: {{ merge (dict) $labels .labels | toJson }}
spec:
  {{- $.Files.Get "files/alerts.yaml"
    | replace "namespace=~\".*\"" (printf "namespace=%q" $.Release.Namespace)
    | replace "docs/runbook.md" .runbookUrl
    | nindent 2 }}
{{- end }}
{{- end }}

{{- with .Values.monitoring.dashboards }}
{{- if .enabled }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "candor.name" $ }}-dashboards
  namespace: {{ $.Release.Namespace | quote }}
  labels: {{ merge (dict) $labels .labels | toJson }}
data:
  {{- $gateway := include "candor.publicUrl" $ | default "http://localhost:8080" | trimSuffix "/" }}
  {{- range $path, $json := $.Files.Glob "files/dashboards/*.json" }}
  candor-{{ base $path }}: | {{- toString $json | replace "http://localhost:8080" $gateway | nindent 4 }}
  {{- end }}
{{- end }}
{{- end }}
