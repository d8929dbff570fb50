{{/* A service's variables that are no secret. One that is empty is left unset. */}}
{{- define "candor.settings" -}}
CANDOR_KAFKA_BOOTSTRAP: {{ required "Set kafka.bootstrap to your brokers." .Values.kafka.bootstrap | quote }}
CANDOR_KAFKA_PROPERTIES: /etc/candor/kafka/client.properties
CANDOR_TOPIC_PREFIX: {{ .Values.kafka.topicPrefix | quote }}
{{- with .Values.tenants }}
CANDOR_TENANTS: {{ toJson . | quote }}
{{- end }}
{{- if ne .service.id "evidence-sink" }}
CANDOR_CONTRACTS: /etc/candor/contracts
{{- end }}
{{- if .service.callsModel }}
CANDOR_MODEL: {{ .Values.model.name | quote }}
CANDOR_MODEL_URL: {{ .Values.model.url | quote }}
CANDOR_SECOND_MODEL: {{ .Values.model.secondName | quote }}
CANDOR_SECOND_MODEL_URL: {{ .Values.model.secondUrl | quote }}
{{- if .Values.model.embeddingsVolume }}
CANDOR_EMBEDDING_MODEL: /etc/candor/embeddings
{{- end }}
{{- end }}
{{- if eq .service.id "gateway" }}
{{- if not (or .Values.secrets.apiKeys .Values.identity.oidc.issuer) }}
{{- required "The gateway must know who calls: set secrets.apiKeys or identity.oidc.issuer." "" }}
{{- end }}
CANDOR_SINK_URL: http://{{ include "candor.name" . }}-evidence-sink:8080
CANDOR_PUBLIC_URL: {{ include "candor.publicUrl" . | quote }}
CANDOR_OIDC_ISSUER: {{ .Values.identity.oidc.issuer | quote }}
CANDOR_OIDC_AUDIENCE: {{ .Values.identity.oidc.audience | quote }}
CANDOR_OIDC_CLIENT_ID: {{ .Values.identity.oidc.clientId | quote }}
{{- if .Values.secrets.apiKeys }}
CANDOR_API_KEYS: /etc/candor/api-keys/api-keys.yaml
{{- end }}
QUARKUS_SHUTDOWN_TIMEOUT: 30s
{{- end }}
{{- end }}

{{- define "candor.publicUrl" -}}
{{- if .Values.identity.publicUrl }}
{{- .Values.identity.publicUrl }}
{{- else if .Values.ingress.enabled }}
{{- ternary "http" "https" (empty .Values.ingress.tlsSecret) }}://{{ .Values.ingress.host }}
{{- end }}
{{- end }}

{{/* A service's secret variables, each with its Secret and key. */}}
{{- define "candor.secretSettings" -}}
{{- $secrets := .Values.secrets -}}
CANDOR_PIPELINE_KEYS: {name: {{ quote $secrets.keys }}, key: pipeline-keys}
{{- if has .service.id (list "evidence-sink" "gateway") }}
CANDOR_SINK_TOKEN: {name: {{ quote $secrets.keys }}, key: sink-token}
{{- end }}
{{- if eq .service.id "evidence-sink" }}
CANDOR_CHAIN_KEY: {name: {{ quote $secrets.keys }}, key: chain-key}
CANDOR_EVIDENCE_URL: {name: {{ quote $secrets.evidence }}, key: url}
CANDOR_EVIDENCE_USER: {name: {{ quote $secrets.evidence }}, key: user}
CANDOR_EVIDENCE_PASSWORD: {name: {{ quote $secrets.evidence }}, key: password}
{{- end }}
{{- if and (eq .service.id "gateway") $secrets.oidc }}
CANDOR_OIDC_CLIENT_SECRET: {name: {{ quote $secrets.oidc }}, key: client-secret}
{{- end }}
{{- end }}

{{/* The volumes that a service reads, by their folders in /etc/candor. None is a subPath, so changes arrive. */}}
{{- define "candor.files" -}}
kafka: {configMap: {name: {{ include "candor.name" . }}-kafka}}
{{- if ne .Values.kafka.authentication "none" }}
kafka-account: {secret: {secretName: {{ quote .service.kafkaAccount }}}}
{{- end }}
{{- with .Values.kafka.tls.caSecret }}
kafka-ca: {secret: {secretName: {{ quote . }}, items: [{key: ca.crt, path: ca.crt}]}}
{{- end }}
{{- if ne .service.id "evidence-sink" }}
contracts: {{ .Values.contracts.volume | default (dict "configMap" (dict "name" .Values.contracts.configMap)) | toJson }}
{{- end }}
{{- if and .service.callsModel .Values.model.embeddingsVolume }}
embeddings: {{ toJson .Values.model.embeddingsVolume }}
{{- end }}
{{- if and (eq .service.id "gateway") .Values.secrets.apiKeys }}
api-keys: {secret: {secretName: {{ quote .Values.secrets.apiKeys }}, items: [{key: api-keys.yaml, path: api-keys.yaml}]}}
{{- end }}
{{- end }}
