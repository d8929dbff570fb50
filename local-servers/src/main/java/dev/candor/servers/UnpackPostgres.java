package dev.candor.servers;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.file.PathUtils;
import org.tukaani.xz.XZInputStream;

/**
 * A build step that unpacks the PostgreSQL in a jar (the first argument) into a folder (the second). No Maven plugin
 * opens an archive inside an artefact and keeps its links, and many machines have no {@code xz}.
 */
public final class UnpackPostgres {
    private static final int OWNER_MAY_EXECUTE = 0b001_000_000;

    private UnpackPostgres() {}

    public static void main(String[] args) throws IOException {
        Path jar = Path.of(args[0]);
        Path folder = Path.of(args[1]);
        Path done = folder.resolve(jar.getFileName() + ".unpacked");
        if (Files.exists(done)) {
            return;
        }
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            PathUtils.deleteDirectory(folder);
        }
        try (var zip = new ZipFile(jar.toFile());
                var tar = new TarArchiveInputStream(new XZInputStream(archiveIn(zip)))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                extract(entry, tar, entry.resolveIn(folder));
            }
        }
        Files.createFile(done);
    }

    private static InputStream archiveIn(ZipFile jar) throws IOException {
        ZipEntry archive = jar.stream()
                .filter(entry -> entry.getName().endsWith(".txz"))
                .findFirst()
                .orElseThrow();
        return new BufferedInputStream(jar.getInputStream(archive));
    }

    private static void extract(TarArchiveEntry entry, InputStream content, Path target) throws IOException {
        Files.createDirectories(entry.isDirectory() ? target : target.getParent());
        if (entry.isSymbolicLink()) {
            Files.createSymbolicLink(target, Path.of(entry.getLinkName()));
        } else if (!entry.isDirectory()) {
            Files.copy(content, target);
            target.toFile().setExecutable((entry.getMode() & OWNER_MAY_EXECUTE) != 0, false);
        }
    }
}
