{{- define "candor.peer" -}}
{{- $top := index . 0 -}}
podSelector:
  matchLabels: {{- include "candor.selector" (dict "Release" $top.Release "service" (dict "id" (index . 1))) | nindent 4 }}
{{- end }}

{{- define "candor.networkPolicy" -}}
{{- $policy := .Values.networkPolicy }}
{{- $needs := dict "planner" "model" "author" "model" "answerer" "sources" "evidence-sink" "evidence" "gateway" "identity" }}
{{- $own := get $policy.egress (get $needs .service.id) | default list }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "candor.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "candor.selector" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    {{- with $policy.monitoringFrom }}
    - from: {{ toJson . }}
      ports: [{port: 8080}]
    {{- end }}
    {{- if eq .service.id "gateway" }}
    - from: {{ toJson $policy.gatewayFrom }}
      ports: [{port: 8080}]
    {{- else if eq .service.id "evidence-sink" }}
    - from:
        - {{- include "candor.peer" (list . "gateway") | nindent 10 }}
      ports: [{port: 8080}]
    {{- end }}
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    {{- range concat $policy.egress.kafka $policy.egress.telemetry $own }}
    - {{ toJson . }}
    {{- end }}
    {{- if eq .service.id "gateway" }}
    - to:
        - {{- include "candor.peer" (list . "evidence-sink") | nindent 10 }}
      ports: [{port: 8080}]
    {{- end }}
{{- end }}
{{- if .Values.networkPolicy.enabled }}
{{- include "candor.eachService" (list . "candor.networkPolicy") }}
{{- end }}
