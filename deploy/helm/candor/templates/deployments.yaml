{{- define "candor.deployment" -}}
{{- $files := include "candor.files" . | fromYaml }}
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "candor.metadata" . | nindent 2 }}
spec:
  {{- if not (and .Values.keda.enabled .service.isRole) }}
  replicas: {{ .service.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {{- include "candor.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- merge (include "candor.labels" . | fromYaml) .service.podLabels | toYaml | nindent 8 }}
      annotations:
        checksum/kafka: {{ include "candor.kafkaProperties" . | sha256sum | quote }}
        {{- with .service.podAnnotations }}{{ toYaml . | nindent 8 }}{{ end }}
    spec:
      serviceAccountName: {{ .service.name }}
      automountServiceAccountToken: false
      # Kubernetes would otherwise set variables such as CANDOR_GATEWAY_PORT, among Candor's own settings.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
        {{- with omit .Values.podSecurityContext "runAsNonRoot" "seccompProfile" }}{{ toYaml . | nindent 8 }}{{ end }}
      {{- with .Values.image.pullSecrets }}
      imagePullSecrets:
        {{- range . }}
        - name: {{ quote . }}
        {{- end }}
      {{- end }}
      {{- range $field, $value := pick .service "nodeSelector" "tolerations" "affinity" "priorityClassName" }}
      {{- if $value }}
      {{ $field }}: {{ toJson $value }}
      {{- end }}
      {{- end }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "candor.selector" . | nindent 14 }}
      containers:
        - name: {{ .service.id }}
          image: "{{ required "Set image.repository to where you pushed the image." .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args: [{{ .service.id }}]
          ports:
            - {name: http, containerPort: 8080}
          env:
            {{- range $name, $value := mergeOverwrite (include "candor.settings" . | fromYaml) .Values.env .service.env }}
            {{- if $value }}
            - {name: {{ quote $name }}, value: {{ quote $value }}}
            {{- end }}
            {{- end }}
            {{- range $name, $key := include "candor.secretSettings" . | fromYaml }}
            - {name: {{ $name }}, valueFrom: {secretKeyRef: {{ toJson $key }}}}
            {{- end }}
          {{- if eq .service.id "answerer" }}
          envFrom:
            - secretRef: {name: {{ quote .Values.secrets.sources }}}
          {{- else if and .service.callsModel .Values.secrets.model }}
          envFrom:
            - secretRef: {name: {{ quote .Values.secrets.model }}}
          {{- end }}
          resources: {{ toJson .service.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          startupProbe:
            httpGet: {path: /q/health/live, port: http}
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 90
          livenessProbe:
            httpGet: {path: /q/health/live, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /q/health/ready, port: http}
            periodSeconds: 5
            timeoutSeconds: 10
          {{- if not .service.isRole }}
          # Requests keep coming until the pod's removal from its Service has reached every node.
          lifecycle:
            preStop:
              sleep: {seconds: 5}
          {{- end }}
          volumeMounts:
            - {name: scratch, mountPath: /tmp}
            {{- range $name, $source := $files }}
            - {name: {{ $name }}, mountPath: /etc/candor/{{ $name }}, readOnly: true}
            {{- end }}
            {{- with .service.volumeMounts }}{{ toYaml . | nindent 12 }}{{ end }}
      volumes:
        - {name: scratch, emptyDir: {sizeLimit: 1Gi}}
        {{- range $name, $source := $files }}
        - {{ set $source "name" $name | toJson }}
        {{- end }}
        {{- with .service.volumes }}{{ toYaml . | nindent 8 }}{{ end }}
{{- end }}
{{- include "candor.eachService" (list . "candor.deployment") }}
