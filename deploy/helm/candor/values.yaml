# docs/operations.md goes from an empty namespace to a first answer. The chart creates no Secret.

image:
  # Required: where you pushed the image that deploy/image/Dockerfile builds.
  repository: ""
  # The default is the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

kafka:
  # Required.
  bootstrap: ""
  topicPrefix: candor
  # scram-sha-512, scram-sha-256, tls (mutual TLS) or none. Each service's account is a Secret named RELEASE-SERVICE,
  # with the key sasl.jaas.config, or with user.crt and user.key. Strimzi writes such Secrets.
  authentication: scram-sha-512
  tls:
    enabled: true
    # A Secret with the key ca.crt. Without it, the JVM's own authorities are trusted.
    caSecret: ""
  # More client properties, for every service.
  properties: {}

# The names of existing Secrets. A service is given only the keys that it needs.
secrets:
  # pipeline-keys, for all; chain-key, for the sink; sink-token, for the sink and the gateway.
  keys: candor-keys
  # url, user and password of the evidence database, for the sink.
  evidence: candor-evidence
  # CANDOR_SOURCE_<NAME>_URL, _USER and _PASSWORD of each contract, for the answerer.
  sources: candor-sources
  # CANDOR_MODEL_KEY and CANDOR_SECOND_MODEL_KEY, for the planner and the author.
  model: ""
  # api-keys.yaml, as `candor key create` writes it, for the gateway. This or identity.oidc.issuer is required.
  apiKeys: ""
  # client-secret, for the gateway's sign-in.
  oidc: ""

contracts:
  configMap: candor-contracts
  # Any volume source, in place of the ConfigMap: {persistentVolumeClaim: {claimName: contracts}}
  volume: {}

model:
  # openai:NAME, anthropic:NAME or ollama:NAME. Empty: no model.
  name: ""
  url: ""
  secondName: ""
  secondUrl: ""
  # A volume source that holds the embedding model. Without it, a pod fetches the model when it first needs it.
  embeddingsVolume: {}

identity:
  # The address that people use. The default is the Ingress's.
  publicUrl: ""
  oidc:
    issuer: ""
    audience: ""
    clientId: ""

# Each tenant's claims: {emea: {groups: managers, country: Germany}}
tenants: {}

# Variables of every service, such as OTEL_EXPORTER_OTLP_ENDPOINT.
env: {}

# Every service starts from these, and its own entry under `services` is merged over them.
defaults:
  replicas: 2
  resources:
    requests: {cpu: 250m, memory: 768Mi}
    limits: {memory: 768Mi}
  # The Secret of its Kafka account, and that account's name. The default is RELEASE-SERVICE.
  kafkaAccount: ""
  env: {}
  volumes: []
  volumeMounts: []
  podAnnotations: {}
  podLabels: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  priorityClassName: ""
  serviceAccountAnnotations: {}

services:
  planner:
    resources: {requests: {memory: 1Gi}, limits: {memory: 1Gi}}
  author:
    resources: {requests: {memory: 1Gi}, limits: {memory: 1Gi}}
  critic: {}
  answerer:
    resources: {requests: {memory: 1536Mi}, limits: {memory: 1536Mi}}
  evidence-sink: {}
  gateway: {}

# On OpenShift, set the three ids to null.
podSecurityContext:
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001

ingress:
  enabled: false
  className: ""
  host: ""
  # Without it the Ingress serves plain HTTP, unless its controller adds TLS.
  tlsSecret: ""
  annotations: {}

networkPolicy:
  enabled: true
  # Who may call the gateway. Empty: anyone, who must still show a credential.
  gatewayFrom: []
  # Who may scrape the services.
  monitoringFrom:
    - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: monitoring}}
  # Where services may connect to, beside DNS: lists of egress rules. Narrow them with `to`.
  egress:
    # Every service.
    kafka: [{ports: [{port: 9092, endPort: 9096}]}]
    # Every service.
    telemetry: [{ports: [{port: 4318}]}]
    # The planner and the author.
    model: [{ports: [{port: 443}, {port: 11434}]}]
    # The answerer.
    sources: [{ports: [{port: 5432}]}]
    # The sink.
    evidence: [{ports: [{port: 5432}]}]
    # The gateway.
    identity: [{ports: [{port: 443}]}]

# KafkaTopic and KafkaUser resources.
strimzi:
  enabled: false
  # The name of the Kafka resource.
  cluster: ""
  # The namespace that its operators watch, where the accounts' Secrets will appear. The default is the release's.
  namespace: ""
  # Older releases of Strimzi serve only kafka.strimzi.io/v1beta2.
  apiVersion: kafka.strimzi.io/v1
  partitions: 6
  replicas: 3

# Scales the planner, the author, the critic and the answerer on their consumer lag, from their `replicas` upwards.
keda:
  enabled: false
  maxReplicas: 6
  lagThreshold: 100

monitoring:
  serviceMonitor: {enabled: false, interval: 30s, labels: {}}
  rules:
    enabled: false
    labels: {}
    # Where your readers find docs/runbook.md.
    runbookUrl: docs/runbook.md
  dashboards:
    enabled: false
    labels: {grafana_dashboard: "1"}
