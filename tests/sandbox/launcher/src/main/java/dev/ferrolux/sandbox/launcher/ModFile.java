package dev.ferrolux.sandbox.launcher;

import dev.ferrolux.sandbox.loader.EntryPoint;
import java.util.List;
import java.util.function.Predicate;

/** A mod jar's metadata, already narrowed to one side. */
record ModFile(
        String id,
        String version,
        List<EntryPoint> entryPoints,
        List<String> mixinConfigs,
        List<Requirement> requirements) {

    /** Another mod that must be present, in a version that {@code accepts} accepts. */
    record Requirement(String modId, String range, Predicate<String> accepts) {}
}
