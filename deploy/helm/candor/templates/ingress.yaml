{{- if .Values.ingress.enabled }}
{{- /* Paths are listed so that the probes and metrics under /q stay inside. Some controllers refuse a dot in a Prefix. */}}
{{- $paths := dict "/" "Exact" "/v1" "Prefix" "/mcp" "Prefix" "/auth" "Prefix" "/assets" "Prefix" "/webjars" "Prefix" }}
{{- $_ := set $paths "/openapi.yaml" "ImplementationSpecific" }}
{{- $_ := set $paths "/.well-known/oauth-protected-resource" "ImplementationSpecific" }}
{{- $_ := set $paths "/.well-known/oauth-protected-resource/mcp" "ImplementationSpecific" }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ include "candor.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "candor.labels" . | nindent 4 }}
  annotations: {{ toJson .Values.ingress.annotations }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with .Values.ingress.tlsSecret }}
  tls:
    - {hosts: [{{ quote $.Values.ingress.host }}], secretName: {{ quote . }}}
  {{- end }}
  rules:
    - host: {{ quote .Values.ingress.host }}
      http:
        paths:
          {{- range $path, $type := $paths }}
          - path: {{ $path }}
            pathType: {{ $type }}
            backend:
              service: {name: {{ include "candor.name" $ }}-gateway, port: {name: http}}
          {{- end }}
{{- end }}
