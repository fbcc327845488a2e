package dev.ferrolux.sandbox.launcher;

import dev.ferrolux.sandbox.loader.EntryPoint;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The mods of one launch, with their dependencies checked. */
final class ModList {
    private final Map<String, String> versions = new HashMap<>();
    private final List<ModFile> mods = new ArrayList<>();
    private final List<Path> jars = new ArrayList<>();

    ModList(Loader loader, Side side, List<Path> candidates) {
        versions.put("minecraft", Launch.GAME_VERSION);
        versions.put(loader.modId, loader.version);
        if (loader == Loader.FABRIC) {
            versions.put("fabric-api", "0.165.2");
            versions.put("java", Integer.toString(Runtime.version().feature()));
        }
        candidates.forEach(jar -> read(jar, loader.metadata, side).ifPresent(mod -> add(jar, mod)));
        mods.forEach(mod -> mod.requirements().forEach(requirement -> check(mod, requirement)));
    }

    Map<String, String> versions() {
        return Map.copyOf(versions);
    }

    List<Path> jars() {
        return jars;
    }

    List<String> mixinConfigs() {
        return mods.stream().flatMap(mod -> mod.mixinConfigs().stream()).toList();
    }

    /** Those for both sides first, then the client's, each in the order of the jars. */
    List<EntryPoint> entryPoints() {
        return mods.stream()
                .flatMap(mod -> mod.entryPoints().stream())
                .sorted(Comparator.comparing(EntryPoint::clientOnly))
                .toList();
    }

    private static Optional<ModFile> read(Path path, Metadata metadata, Side side) {
        try (ZipFile jar = new ZipFile(path.toFile())) {
            ZipEntry entry = jar.getEntry(metadata.path());
            if (entry == null) {
                throw new IllegalArgumentException("the jar has no such file");
            }
            String text = new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8);
            return metadata.parse(text, jar, side);
        } catch (IOException e) {
            throw new LaunchException(path + " is not a readable jar: " + e, e);
        } catch (RuntimeException e) {
            throw new LaunchException(path + ": " + metadata.path() + ": " + e.getMessage(), e);
        }
    }

    private void add(Path jar, ModFile mod) {
        if (versions.putIfAbsent(mod.id(), mod.version()) != null) {
            throw new LaunchException(jar + ": the mod " + mod.id() + " is already installed");
        }
        mods.add(mod);
        jars.add(jar);
    }

    private void check(ModFile mod, ModFile.Requirement requirement) {
        String version = versions.get(requirement.modId());
        if (version == null || !requirement.accepts().test(version)) {
            throw new LaunchException("%s needs %s %s, but %s is installed"
                    .formatted(mod.id(), requirement.modId(), requirement.range(), version == null ? "none" : version));
        }
    }
}
