{{/* KEDA reads a service's lag with that service's own account. */}}
{{- define "candor.scaling" -}}
{{- if .service.isRole }}
{{- $kafka := .Values.kafka }}
{{- $scram := hasPrefix "scram" $kafka.authentication }}
{{- $plain := eq (get (default dict $kafka.properties) "sasl.mechanism" | toString) "PLAIN" }}
{{- $mechanism := ternary "plaintext" ($kafka.authentication | replace "-sha-" "_sha") $plain }}
{{- $account := quote .service.kafkaAccount }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .service.name }}-keda
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "candor.labels" . | nindent 4 }}
data:
  sasl: {{ ternary $mechanism "none" $scram }}
  tls: {{ ternary "enable" "disable" $kafka.tls.enabled }}
  username: {{ $account }}
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata: {{- include "candor.metadata" . | nindent 2 }}
spec:
  configMapTargetRef:
    {{- range list "sasl" "tls" "username" }}
    - {parameter: {{ . }}, name: {{ $.service.name }}-keda, key: {{ . }}}
    {{- end }}
  {{- if or $kafka.tls.caSecret (ne $kafka.authentication "none") }}
  secretTargetRef:
    {{- with $kafka.tls.caSecret }}
    - {parameter: ca, name: {{ quote . }}, key: ca.crt}
    {{- end }}
    {{- if $scram }}
    - {parameter: password, name: {{ $account }}, key: password}
    {{- else if eq $kafka.authentication "tls" }}
    - {parameter: cert, name: {{ $account }}, key: user.crt}
    - {parameter: key, name: {{ $account }}, key: user.key}
    {{- end }}
  {{- end }}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {{- include "candor.metadata" . | nindent 2 }}
spec:
  scaleTargetRef: {name: {{ .service.name }}}
  minReplicaCount: {{ max 1 .service.replicas }}
  maxReplicaCount: {{ max .service.replicas .Values.keda.maxReplicas }}
  triggers:
    {{- range $name, $topic := include "candor.topics" . | fromYaml }}
    {{- /* Every replica reads all of the profiles, in no group. */}}
    {{- if and (has $.service.id $topic.readers) (ne $name "profiles") }}
    - type: kafka
      authenticationRef: {name: {{ $.service.name }}}
      metadata:
        bootstrapServers: {{ quote $kafka.bootstrap }}
        topic: "{{ $kafka.topicPrefix }}.{{ $name }}"
        consumerGroup: "{{ $kafka.topicPrefix }}.{{ $.service.id }}.{{ $name }}"
        lagThreshold: {{ int $.Values.keda.lagThreshold | quote }}
        offsetResetPolicy: earliest
    {{- end }}
    {{- end }}
{{- end }}
{{- end }}
{{- if .Values.keda.enabled }}
{{- include "candor.eachService" (list . "candor.scaling") }}
{{- end }}
