package dev.ferrolux.sandbox.launcher;

import static dev.ferrolux.sandbox.launcher.Metadata.required;

import com.electronwill.nightconfig.core.Config;
import com.electronwill.nightconfig.toml.TomlParser;
import dev.ferrolux.sandbox.loader.EntryPoint;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.maven.artifact.versioning.DefaultArtifactVersion;
import org.apache.maven.artifact.versioning.InvalidVersionSpecificationException;
import org.apache.maven.artifact.versioning.VersionRange;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.spongepowered.asm.util.Annotations;

final class NeoForgeMetadata implements Metadata {
    private static final String MOD_ANNOTATION = "Lnet/neoforged/fml/common/Mod;";

    @Override
    public String path() {
        return "META-INF/neoforge.mods.toml";
    }

    @Override
    public Optional<ModFile> parse(String text, ZipFile jar, Side side) throws IOException {
        Config root = new TomlParser().parse(text);
        required(root.<String>get("license"), "license");
        List<Config> mods = tables(root, "mods");
        if (mods.size() != 1) {
            throw new IllegalArgumentException("the stand-in game needs exactly one [[mods]] table");
        }
        String id = required(mods.getFirst().get("modId"), "modId");
        List<String> mixinConfigs = tables(root, "mixins").stream()
                .map(table -> required(table.<String>get("config"), "config"))
                .toList();
        List<ModFile.Requirement> requirements = tables(root, "dependencies", id).stream()
                .filter(table -> table.getOrElse("type", "required").equalsIgnoreCase("required"))
                .filter(table -> List.of("BOTH", side.name()).contains(table.getOrElse("side", "BOTH")))
                .map(NeoForgeMetadata::requirement)
                .toList();
        String version = mods.getFirst().getOrElse("version", "1");
        return Optional.of(new ModFile(id, version, entryPoints(jar, id, side), mixinConfigs, requirements));
    }

    @Override
    public List<String> nestedJars(ZipFile jar) throws IOException {
        return Metadata.listedJars(jar, "META-INF/jarjar/metadata.json", "path");
    }

    private static List<Config> tables(Config root, String... path) {
        return root.getOrElse(List.of(path), List.<Config>of());
    }

    private static ModFile.Requirement requirement(Config table) {
        String modId = required(table.get("modId"), "modId");
        String text = table.getOrElse("versionRange", "[0,)");
        try {
            VersionRange range = VersionRange.createFromVersionSpec(text);
            return new ModFile.Requirement(
                    modId, text, version -> range.containsVersion(new DefaultArtifactVersion(version)));
        } catch (InvalidVersionSpecificationException e) {
            throw new IllegalArgumentException("\"versionRange\": " + e.getMessage(), e);
        }
    }

    /** Reads the class files without loading them, since a client's entry class may not load on a server. */
    private static List<EntryPoint> entryPoints(ZipFile jar, String modId, Side side) throws IOException {
        List<EntryPoint> found = new ArrayList<>();
        for (ZipEntry entry : Collections.list(jar.entries())) {
            if (!entry.getName().endsWith(".class")) {
                continue;
            }
            ClassNode type = new ClassNode();
            try (InputStream in = jar.getInputStream(entry)) {
                new ClassReader(in).accept(type, ClassReader.SKIP_CODE);
            }
            AnnotationNode mod = Annotations.get(type.visibleAnnotations, MOD_ANNOTATION);
            if (mod == null) {
                continue;
            }
            String className = type.name.replace('/', '.');
            if (!modId.equals(Annotations.<String>getValue(mod, "value"))) {
                throw new IllegalArgumentException(className + " is an entry class of a mod other than " + modId);
            }
            if (runsOn(mod, side)) {
                found.add(new EntryPoint(modId, className, !runsOn(mod, Side.SERVER)));
            }
        }
        return found;
    }

    private static boolean runsOn(AnnotationNode mod, Side side) {
        // ASM gives an enum constant as {descriptor, name}.
        List<String[]> dists = Annotations.getValue(mod, "dist");
        String dist = side == Side.CLIENT ? "CLIENT" : "DEDICATED_SERVER";
        return dists == null || dists.stream().anyMatch(constant -> constant[1].equals(dist));
    }
}
