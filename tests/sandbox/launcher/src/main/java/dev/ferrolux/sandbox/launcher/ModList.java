package dev.ferrolux.sandbox.launcher;

import dev.ferrolux.sandbox.loader.EntryPoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The mods of one launch, with their dependencies checked. */
final class ModList {
    private final Map<String, String> versions = new HashMap<>();
    private final List<ModFile> mods = new ArrayList<>();
    private final List<Path> jars = new ArrayList<>();
    private final Queue<Path> nested = new ArrayDeque<>();
    private final Map<String, String> packageOwners = new HashMap<>();
    private final Loader loader;
    private final Side side;

    ModList(GameVersion game, Loader loader, Side side, List<Path> candidates) {
        this.loader = loader;
        this.side = side;
        versions.put("minecraft", game.toString());
        versions.put(loader.modId, loader.version);
        if (loader == Loader.FABRIC) {
            versions.put("fabric-api", "0.165.2");
            versions.put("java", Integer.toString(Runtime.version().feature()));
        }
        candidates.forEach(jar -> read(jar, false));
        while (!nested.isEmpty()) {
            read(nested.remove(), true);
        }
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

    private void read(Path path, boolean isNested) {
        Metadata metadata = loader.metadata;
        try (ZipFile jar = new ZipFile(path.toFile())) {
            ZipEntry entry = jar.getEntry(metadata.path());
            if (entry == null) {
                throw new IllegalArgumentException("the jar has no such file");
            }
            Optional<ModFile> mod = metadata.parse(Metadata.text(jar, entry), jar, side);
            // Several mods may carry the same one, and the player may have installed it too.
            if (mod.isPresent() && !(isNested && versions.containsKey(mod.get().id()))) {
                add(path, jar, mod.get());
            }
        } catch (IOException e) {
            throw new LaunchException(path + " is not a readable jar: " + e, e);
        } catch (LaunchException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new LaunchException(path + ": " + metadata.path() + ": " + e.getMessage(), e);
        }
    }

    private void add(Path path, ZipFile jar, ModFile mod) throws IOException {
        if (versions.putIfAbsent(mod.id(), mod.version()) != null) {
            throw new LaunchException(path + ": the mod " + mod.id() + " is already installed");
        }
        mods.add(mod);
        jars.add(path);
        if (loader == Loader.NEOFORGE) {
            claimPackages(jar, mod.id());
        }
        for (String name : loader.metadata.nestedJars(jar)) {
            Path copy = Files.createTempFile("nested-", ".jar");
            copy.toFile().deleteOnExit();
            ZipEntry entry = Metadata.required(jar.getEntry(name), name);
            Files.copy(jar.getInputStream(entry), copy, StandardCopyOption.REPLACE_EXISTING);
            nested.add(copy);
        }
    }

    /** NeoForge makes each jar a Java module, and no two of those may hold the same package. */
    private void claimPackages(ZipFile jar, String modId) {
        jar.stream()
                .map(ZipEntry::getName)
                .filter(name -> name.endsWith(".class"))
                .forEach(name -> {
                    String folder = name.substring(0, name.lastIndexOf('/') + 1);
                    String owner = packageOwners.computeIfAbsent(folder, unowned -> modId);
                    if (!owner.equals(modId)) {
                        throw new LaunchException(owner + " and " + modId + " both hold the package " + folder);
                    }
                });
    }

    private void check(ModFile mod, ModFile.Requirement requirement) {
        String version = versions.get(requirement.modId());
        if (version == null || !requirement.accepts().test(version)) {
            throw new LaunchException("%s needs %s %s, but %s is installed"
                    .formatted(mod.id(), requirement.modId(), requirement.range(), version == null ? "none" : version));
        }
    }
}
