package dev.candor.tests.deploy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a pod or a Compose service gives one of Candor's images.
 *
 * @param target the image's stage in the Dockerfile
 * @param mounts the folder on this machine behind each path in the container
 */
record Container(
        String name, String target, List<String> arguments, Map<String, String> variables, Map<String, Path> mounts) {}
