{{- define "candor.strimziMetadata" -}}
namespace: {{ .Values.strimzi.namespace | default .Release.Namespace | quote }}
labels: {{- include "candor.labels" . | nindent 2 }}
  strimzi.io/cluster: {{ quote .Values.strimzi.cluster }}
{{- end }}

{{/* The account of `.service`, which may be an asker. Read and Write each imply Describe. */}}
{{- define "candor.kafkaUser" -}}
{{- $party := .service.id }}
{{- $prefix := .Values.kafka.topicPrefix }}
apiVersion: {{ .Values.strimzi.apiVersion }}
kind: KafkaUser
metadata: {{- include "candor.strimziMetadata" . | nindent 2 }}
  name: {{ quote .service.kafkaAccount }}
spec:
  authentication: {type: {{ .Values.kafka.authentication }}}
  authorization:
    type: simple
    acls:
      {{- range $name, $topic := include "candor.topics" . | fromYaml }}
      {{- with compact (list (ternary "Read" "" (has $party $topic.readers)) (ternary "Write" "" (has $party $topic.writers))) }}
      - resource: {type: topic, name: "{{ $prefix }}.{{ $name }}", patternType: literal}
        operations: {{ toJson . }}
      {{- end }}
      {{- end }}
      {{- if not (has $party (list "evidence-sink" "gateway")) }}
      - resource: {type: group, name: "{{ $prefix }}.{{ $party }}.", patternType: prefix}
        operations: [Read]
      {{- end }}
{{- end }}

{{- if .Values.strimzi.enabled }}
{{- range $name, $topic := include "candor.topics" . | fromYaml }}
---
apiVersion: {{ $.Values.strimzi.apiVersion }}
kind: KafkaTopic
metadata: {{- include "candor.strimziMetadata" $ | nindent 2 }}
  name: {{ include "candor.name" $ }}.{{ $name }}
  annotations:
    # Strimzi deletes a topic with its resource, and evidence may be waiting in it.
    helm.sh/resource-policy: keep
spec:
  topicName: "{{ $.Values.kafka.topicPrefix }}.{{ $name }}"
  partitions: {{ $.Values.strimzi.partitions }}
  replicas: {{ $.Values.strimzi.replicas }}
  config: {{ toJson $topic.settings }}
{{- end }}

{{- if eq .Values.kafka.authentication "scram-sha-256" }}
{{- fail "Strimzi has no scram-sha-256: set kafka.authentication to scram-sha-512 or tls." }}
{{- else if ne .Values.kafka.authentication "none" }}
{{- include "candor.eachService" (list . "candor.kafkaUser") }}
{{- $askers := list "asker" }}
{{- range $tenant, $claims := .Values.tenants }}
{{- $askers = append $askers (printf "asker-%s" $tenant) }}
{{- end }}
{{- range $askers }}
{{- $asker := dict "id" . "kafkaAccount" (printf "%s-%s" (include "candor.name" $) .) }}
---
{{- include "candor.kafkaUser" (dict "Values" $.Values "Release" $.Release "Chart" $.Chart "Files" $.Files "service" $asker) }}
{{- end }}
{{- end }}
{{- end }}
