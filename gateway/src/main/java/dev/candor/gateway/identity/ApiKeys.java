package dev.candor.gateway.identity;

import dev.candor.gateway.GatewaySettings;
import dev.candor.identity.ApiKey;
import dev.candor.identity.KeyFile;
import dev.candor.yaml.FileError;
import dev.candor.yaml.YamlFile;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The keys in force. A file that cannot be read admits nobody, since its last good version may hold a revoked key. */
@Singleton
final class ApiKeys {
    private static final Logger LOG = Logger.getLogger(ApiKeys.class);
    private static final long LOOK_EVERY_MS = 500;

    private record Version(
            FileTime modified, long size, @Nullable Object fileKey) {}

    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor();
    private volatile Map<String, ApiKey> byHash = Map.of();
    private @Nullable Version loaded;

    ApiKeys(GatewaySettings settings) {
        settings.apiKeys().ifPresent(this::watch);
    }

    Optional<ApiKey> find(String secret) {
        return Optional.ofNullable(byHash.get(ApiKey.hashOf(secret)))
                .filter(key -> key.worksOn(LocalDate.now(ZoneOffset.UTC)));
    }

    @PreDestroy
    void stop() {
        watcher.shutdownNow();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A file's mistakes are values, so the task ends with the service.
    private void watch(Path file) {
        List<FileError> errors = load(file);
        if (!errors.isEmpty()) {
            throw new IllegalArgumentException("CANDOR_API_KEYS names a file that does not load: " + errors);
        }
        watcher.scheduleWithFixedDelay(() -> refresh(file), LOOK_EVERY_MS, LOOK_EVERY_MS, TimeUnit.MILLISECONDS);
    }

    private void refresh(Path file) {
        if (!Objects.equals(loaded, versionOf(file))) {
            load(file).forEach(error -> LOG.errorf("No API key works until this is put right: %s", error));
        }
    }

    private List<FileError> load(Path file) {
        loaded = versionOf(file);
        KeyFile keys = KeyFile.of(YamlFile.read(file));
        byHash = keys.keys().stream().collect(Collectors.toMap(ApiKey::sha256, key -> key, (first, later) -> first));
        return keys.errors();
    }

    private static @Nullable Version versionOf(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Version(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey());
        } catch (IOException e) {
            return null;
        }
    }
}
