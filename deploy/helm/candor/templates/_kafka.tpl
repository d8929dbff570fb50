{{/* Every service's client properties. Kafka itself reads the account from the Secret that is mounted beside them. */}}
{{- define "candor.kafkaProperties" -}}
{{- $kafka := .Values.kafka }}
{{- $scram := hasPrefix "scram" $kafka.authentication }}
{{- if and (eq $kafka.authentication "tls") (not $kafka.tls.enabled) }}
{{- fail "kafka.authentication=tls needs kafka.tls.enabled." }}
{{- end -}}
security.protocol={{ ternary "SASL_" "" $scram }}{{ ternary "SSL" "PLAINTEXT" $kafka.tls.enabled }}
config.providers=dir
config.providers.dir.class=org.apache.kafka.common.config.provider.DirectoryConfigProvider
{{- if $scram }}
sasl.mechanism={{ upper $kafka.authentication }}
sasl.jaas.config=${dir:/etc/candor/kafka-account:sasl.jaas.config}
{{- else if eq $kafka.authentication "tls" }}
ssl.keystore.type=PEM
ssl.keystore.certificate.chain=${dir:/etc/candor/kafka-account:user.crt}
ssl.keystore.key=${dir:/etc/candor/kafka-account:user.key}
{{- end }}
{{- if $kafka.tls.caSecret }}
ssl.truststore.type=PEM
ssl.truststore.location=/etc/candor/kafka-ca/ca.crt
{{- end }}
{{- range $name, $value := $kafka.properties }}
{{ $name }}={{ $value | replace "\\" "\\\\" | replace "\n" "\\n" }}
{{- end }}
{{- end }}
