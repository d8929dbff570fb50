{{/* The start of every resource's name. It leaves room for the longest ending. */}}
{{- define "candor.name" -}}
{{- ternary .Release.Name (printf "%s-candor" .Release.Name) (contains "candor" .Release.Name) | trunc 45 | trimSuffix "-" -}}
{{- end }}

{{- define "candor.selector" -}}
app.kubernetes.io/name: candor
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- with .service }}
app.kubernetes.io/component: {{ .id }}
{{- end }}
{{- end }}

{{- define "candor.labels" -}}
{{ include "candor.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* The name and labels of a resource that belongs to one service. */}}
{{- define "candor.metadata" -}}
name: {{ .service.name }}
namespace: {{ .Release.Namespace | quote }}
labels: {{- include "candor.labels" . | nindent 2 }}
{{- end }}

{{/* Renders the named template once for each service, as a document of its own, with `.service` set. */}}
{{- define "candor.eachService" -}}
{{- $top := index . 0 }}
{{- $template := index . 1 }}
{{- range $id, $own := $top.Values.services }}
{{- $service := mergeOverwrite (deepCopy $top.Values.defaults) $own }}
{{- $name := printf "%s-%s" (include "candor.name" $top) $id }}
{{- $_ := set $service "id" $id }}
{{- $_ := set $service "name" $name }}
{{- $_ := set $service "kafkaAccount" ($service.kafkaAccount | default $name) }}
{{- $_ := set $service "callsModel" (has $id (list "planner" "author")) }}
{{- $_ := set $service "isRole" (has $id (list "planner" "author" "critic" "answerer")) }}
{{- $context := dict "Values" $top.Values "Release" $top.Release "Chart" $top.Chart "Files" $top.Files "service" $service }}
{{- with include $template $context | trim }}
---
{{ . }}
{{- end }}
{{- end }}
{{- end }}

{{/* Every topic, by its name without the prefix. A tenant's topics have an asker of their own. */}}
{{- define "candor.topics" -}}
{{- $topics := .Files.Get "files/topics.yaml" | fromYaml }}
{{- range $tenant, $claims := .Values.tenants }}
{{- range $public := list "questions" "answers" }}
{{- $own := get $topics $public | toJson | replace "\"asker\"" (printf "\"asker-%s\"" $tenant) | fromJson }}
{{- $_ := set $topics (printf "%s.%s" $public $tenant) $own }}
{{- end }}
{{- end }}
{{- toYaml $topics }}
{{- end }}
