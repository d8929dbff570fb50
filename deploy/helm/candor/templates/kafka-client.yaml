apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "candor.name" . }}-kafka
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "candor.labels" . | nindent 4 }}
data:
  client.properties: | {{- include "candor.kafkaProperties" . | nindent 4 }}
