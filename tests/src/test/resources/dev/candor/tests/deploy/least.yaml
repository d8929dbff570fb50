image: {repository: example.com/candor}
kafka: {bootstrap: "kafka:9093"}
secrets: {apiKeys: candor-api-keys}
