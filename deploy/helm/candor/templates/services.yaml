{{- define "candor.service" -}}
apiVersion: v1
kind: Service
metadata: {{- include "candor.metadata" . | nindent 2 }}
spec:
  {{- if .service.isRole }}
  # Only Prometheus looks for these.
  clusterIP: None
  {{- end }}
  selector: {{- include "candor.selector" . | nindent 4 }}
  ports:
    - {name: http, port: 8080, targetPort: http}
{{- end }}
{{- include "candor.eachService" (list . "candor.service") }}
