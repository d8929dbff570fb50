{{- define "candor.disruptionBudget" -}}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "candor.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "candor.selector" . | nindent 6 }}
{{- end }}
{{- include "candor.eachService" (list . "candor.disruptionBudget") }}
