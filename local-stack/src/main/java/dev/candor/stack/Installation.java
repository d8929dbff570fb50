package dev.candor.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where the built parts are, in a checkout or an unpacked release. */
record Installation(Path home) {
    Path serviceJar(Part service) {
        return built(service.id()).resolve("quarkus-app/quarkus-run.jar");
    }

    Path brokerJar() {
        return built("local-servers").resolve("broker.jar");
    }

    Path postgresProgram(String name) {
        return built("local-servers").resolve("postgres/bin").resolve(name);
    }

    /** Changes whenever the file is built again. */
    String buildOf(Path artefact) throws IOException {
        if (!Files.exists(artefact)) {
            throw new StackException(artefact + " is missing: build Candor, or unpack its archive again.");
        }
        return artefact + "@" + Files.getLastModifiedTime(artefact).toMillis();
    }

    private Path built(String module) {
        boolean checkout = Files.exists(home.resolve("pom.xml"));
        return checkout
                ? home.resolve(module).resolve("target")
                : home.resolve("lib").resolve(module);
    }
}
