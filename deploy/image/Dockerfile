# Build from the repository's root: docker build -f deploy/image/Dockerfile -t candor .

FROM eclipse-temurin:25-jdk AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 ./mvnw -B -ntp -Dquick -Dmaven.test.skip -pl '!tests' package
RUN deploy/image/assemble /src /out

FROM eclipse-temurin:25-jre AS base
ENV CANDOR_JSON_LOGS=true
ENV CANDOR_RUN_LOG_LEVEL=INFO
ENV QUARKUS_HTTP_HOST=0.0.0.0
ENV QUARKUS_HTTP_PORT=8080
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
ENTRYPOINT ["/opt/candor/run"]

# The candor command, `provision`, and the Compose file's broker and first-time setup.
FROM base AS tools
COPY --from=build /out/tools /opt/candor
# A new volume takes its owner from the folder that it covers.
USER 0:0
RUN install -d -o 10001 -g 10001 /var/lib/candor
USER 10001:10001

# The six services. The argument names the one to run.
FROM base AS services
COPY --from=build /out/services /opt/candor
EXPOSE 8080
