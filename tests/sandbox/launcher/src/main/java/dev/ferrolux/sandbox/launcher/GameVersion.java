package dev.ferrolux.sandbox.launcher;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The versions that the stand-in can act as, and that Ferrolux has jars for. */
public enum GameVersion {
    V1_21_11(false, "1.21.11"),
    V26_1_2(false, "26.1.2"),
    V26_2(true, "26.2"),
    V26_3(true, "26.3"),
    V26_4(true, "26.4", "26.4.1");

    /** The one whose classes are on the class path. The others are overlays on it. */
    public static final GameVersion BASE = V26_3;

    private final boolean hasVulkan;
    private final List<String> releases;

    GameVersion(boolean hasVulkan, String... releases) {
        this.hasVulkan = hasVulkan;
        this.releases = List.of(releases);
    }

    public static GameVersion named(String release) {
        return Stream.of(values())
                .filter(version -> version.releases.contains(release))
                .findFirst()
                .orElseThrow(() -> new LaunchException("Ferrolux has no jar for " + release + ", only for "
                        + Stream.of(values())
                                .flatMap(version -> version.releases.stream())
                                .collect(Collectors.joining(", "))));
    }

    public boolean hasVulkan() {
        return hasVulkan;
    }

    /** As in a release jar's file name. */
    @Override
    public String toString() {
        return releases.getFirst();
    }
}
