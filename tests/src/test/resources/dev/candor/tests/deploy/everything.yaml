image: {pullSecrets: [pull]}
kafka:
  topicPrefix: acme.bi
  tls: {caSecret: kafka-ca}
  properties: {client.rack: zone-a}
secrets: {model: candor-model}
model: {name: "openai:first"}
tenants:
  nordic: {groups: managers, country: Norway}
defaults:
  podLabels: {team: data}
  podAnnotations: {example.com/owner: data}
  tolerations: [{key: data, operator: Exists}]
services:
  critic: {replicas: 1}
ingress: {enabled: true, className: public, host: candor.example.com, tlsSecret: candor-tls}
strimzi: {enabled: true, cluster: main, partitions: 2, replicas: 1}
keda: {enabled: true}
monitoring:
  serviceMonitor: {enabled: true}
  rules: {enabled: true}
  dashboards: {enabled: true}
