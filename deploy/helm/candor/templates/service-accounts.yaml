{{- define "candor.serviceAccount" -}}
apiVersion: v1
kind: ServiceAccount
metadata: {{- include "candor.metadata" . | nindent 2 }}
  annotations: {{ toJson .service.serviceAccountAnnotations }}
automountServiceAccountToken: false
{{- end }}
{{- include "candor.eachService" (list . "candor.serviceAccount") }}
