# Candor with its demo, Kafka, PostgreSQL, Prometheus and Grafana. See docs/operations.md.
name: candor

x-locked: &locked
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # SQLite, DuckDB and ONNX unpack their native libraries here.
  tmpfs: ["/tmp:exec,mode=1777"]

x-tools: &tools
  <<: *locked
  build: {context: ., dockerfile: deploy/image/Dockerfile, target: tools}

x-service: &service
  <<: *locked
  build: {context: ., dockerfile: deploy/image/Dockerfile, target: services}
  restart: unless-stopped
  mem_limit: 768m
  stop_grace_period: 45s
  depends_on:
    kafka: {condition: service_healthy}
  healthcheck:
    test: [CMD, /opt/candor/ready]
    interval: 5s
    start_period: 3m

x-environment: &environment
  QUARKUS_CONFIG_LOCATIONS: /etc/candor/secrets/candor.properties
  CANDOR_KAFKA_BOOTSTRAP: kafka:9092
  CANDOR_KAFKA_PROPERTIES: /etc/candor/secrets/kafka.properties
  CANDOR_CONTRACTS: /etc/candor/demo/demo.yaml
  # A variable with no value is passed on from your shell, if it is set there.
  OTEL_EXPORTER_OTLP_ENDPOINT:

x-model: &model
  CANDOR_MODEL:
  CANDOR_MODEL_URL:
  CANDOR_MODEL_KEY:
  CANDOR_SECOND_MODEL:
  CANDOR_SECOND_MODEL_URL:
  CANDOR_SECOND_MODEL_KEY:

services:
  setup:
    <<: *tools
    command: [setup, /etc/candor/secrets, /etc/candor/demo]
    # New volumes belong to root.
    user: "0:0"
    network_mode: none
    volumes:
      - demo:/etc/candor/demo
      - operator-secrets:/etc/candor/secrets/operator
      - kafka-secrets:/etc/candor/secrets/kafka
      - postgres-secrets:/etc/candor/secrets/postgres
      - grafana-secrets:/etc/candor/secrets/grafana
      - planner-secrets:/etc/candor/secrets/planner
      - author-secrets:/etc/candor/secrets/author
      - critic-secrets:/etc/candor/secrets/critic
      - answerer-secrets:/etc/candor/secrets/answerer
      - evidence-sink-secrets:/etc/candor/secrets/evidence-sink
      - gateway-secrets:/etc/candor/secrets/gateway

  # Apache Kafka, started by a class that also creates Candor's topics, accounts and rights.
  kafka:
    <<: *tools
    restart: unless-stopped
    mem_limit: 1g
    stop_grace_period: 45s
    depends_on:
      setup: {condition: service_completed_successfully}
    command:
      - broker
      - 127.0.0.1:9094
      - /etc/candor/secrets/accounts.properties
      - /tmp/ready
      - log.dirs=/var/lib/candor/kafka
      # The two that ask for no password can be reached only from inside this container.
      - listeners=SERVICES://0.0.0.0:9092,HOST://0.0.0.0:9095,CONTROLLER://127.0.0.1:9093,SELF://127.0.0.1:9094
      - advertised.listeners=SERVICES://kafka:9092,HOST://127.0.0.1:${CANDOR_KAFKA_PORT:-9095},SELF://127.0.0.1:9094
      - listener.security.protocol.map=SERVICES:SASL_PLAINTEXT,HOST:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT,SELF:PLAINTEXT
      - inter.broker.listener.name=SELF
      - controller.quorum.voters=1@127.0.0.1:9093
      - sasl.enabled.mechanisms=SCRAM-SHA-512
      - listener.name.services.scram-sha-512.sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;
      - listener.name.host.scram-sha-512.sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;
      - authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
      - super.users=User:ANONYMOUS
    ports: ["127.0.0.1:${CANDOR_KAFKA_PORT:-9095}:9095"]
    volumes: ["kafka:/var/lib/candor", "kafka-secrets:/etc/candor/secrets:ro"]
    healthcheck:
      test: [CMD, test, -f, /tmp/ready]
      interval: 2s
      start_period: 2m

  postgres:
    image: postgres:18
    restart: unless-stopped
    depends_on:
      setup: {condition: service_completed_successfully}
    environment:
      POSTGRES_PASSWORD_FILE: /docker-entrypoint-initdb.d/password
    volumes: ["postgres:/var/lib/postgresql", "postgres-secrets:/docker-entrypoint-initdb.d:ro"]
    healthcheck:
      # Over TCP, which the server does not open until its accounts are made.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]
      interval: 2s
      start_period: 1m

  planner:
    <<: *service
    command: [planner]
    mem_limit: 1g
    environment:
      <<: [*environment, *model]
    volumes: ["demo:/etc/candor/demo:ro", "planner-secrets:/etc/candor/secrets:ro"]

  author:
    <<: *service
    command: [author]
    mem_limit: 1g
    environment:
      <<: [*environment, *model]
    volumes: ["demo:/etc/candor/demo:ro", "author-secrets:/etc/candor/secrets:ro"]

  critic:
    <<: *service
    command: [critic]
    environment: *environment
    volumes: ["demo:/etc/candor/demo:ro", "critic-secrets:/etc/candor/secrets:ro"]

  answerer:
    <<: *service
    command: [answerer]
    mem_limit: 1536m
    environment:
      <<: *environment
      CANDOR_SOURCE_DEMO_URL: jdbc:sqlite:/etc/candor/demo/demo.sqlite
    volumes: ["demo:/etc/candor/demo:ro", "answerer-secrets:/etc/candor/secrets:ro"]

  evidence-sink:
    <<: *service
    command: [evidence-sink]
    depends_on:
      kafka: {condition: service_healthy}
      postgres: {condition: service_healthy}
    environment:
      <<: *environment
      CANDOR_EVIDENCE_URL: jdbc:postgresql://postgres:5432/evidence
      CANDOR_EVIDENCE_USER: candor
    volumes: ["evidence-sink-secrets:/etc/candor/secrets:ro"]

  gateway:
    <<: *service
    command: [gateway]
    environment:
      <<: *environment
      CANDOR_SINK_URL: http://evidence-sink:8080
      CANDOR_API_KEYS: /etc/candor/secrets/api-keys.yaml
      QUARKUS_SHUTDOWN_TIMEOUT: 30s
    ports: ["127.0.0.1:${CANDOR_PORT:-8080}:8080"]
    volumes: ["demo:/etc/candor/demo:ro", "gateway-secrets:/etc/candor/secrets:ro"]

  prometheus:
    <<: *locked
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    ports: ["127.0.0.1:${CANDOR_PROMETHEUS_PORT:-9090}:9090"]
    volumes:
      - prometheus:/prometheus
      - ./deploy/compose/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./deploy/helm/candor/files/alerts.yaml:/etc/prometheus/alerts.yaml:ro
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9090/-/ready"]
      interval: 5s
      start_period: 1m

  grafana:
    <<: *locked
    image: grafana/grafana:12.2.0
    restart: unless-stopped
    depends_on:
      setup: {condition: service_completed_successfully}
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /etc/candor/secrets/admin-password
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/candor/dashboards/refusals.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
    ports: ["127.0.0.1:${CANDOR_GRAFANA_PORT:-3000}:3000"]
    volumes:
      - grafana:/var/lib/grafana
      - grafana-secrets:/etc/candor/secrets:ro
      - ./deploy/compose/grafana/datasources.yaml:/etc/grafana/provisioning/datasources/candor.yaml:ro
      - ./deploy/compose/grafana/dashboards.yaml:/etc/grafana/provisioning/dashboards/candor.yaml:ro
      - ./deploy/helm/candor/files/dashboards:/etc/candor/dashboards:ro
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:3000/api/health"]
      interval: 5s
      start_period: 1m

volumes:
  demo:
  kafka:
  postgres:
  prometheus:
  grafana:
  operator-secrets:
  kafka-secrets:
  postgres-secrets:
  grafana-secrets:
  planner-secrets:
  author-secrets:
  critic-secrets:
  answerer-secrets:
  evidence-sink-secrets:
  gateway-secrets:
