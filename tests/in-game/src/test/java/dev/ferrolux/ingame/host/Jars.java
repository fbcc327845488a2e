package dev.ferrolux.ingame.host;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import net.minecraft.client.Minecraft;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Damaged copies of the mod, and altered copies of the game. */
final class Jars {
    private Jars() {}

    static List<String> entries(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        }
    }

    /** The mod with its native library changed, or with none if {@code change} gives null. */
    static Path withNativeLibrary(Path jar, UnaryOperator<byte[]> change, Path folder) throws IOException {
        return copy(jar, folder, (name, bytes) -> name.startsWith("natives/") ? change.apply(bytes) : bytes);
    }

    /** The game as a later version might be: one method has another name, at its declaration and at every call. */
    static Path gameWithout(Class<?> owner, String method, Path folder) throws IOException, URISyntaxException {
        Path game = Path.of(Minecraft.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        return without(game, owner.getName(), method, folder);
    }

    static Path without(Path jar, String owner, String method, Path folder) throws IOException {
        Remapper renamer = new Remapper() {
            @Override
            public String mapMethodName(String type, String name, String descriptor) {
                return type.replace('/', '.').equals(owner) && name.equals(method) ? name + "Renamed" : name;
            }
        };
        return copy(jar, folder, (name, bytes) -> {
            if (!name.endsWith(".class")) {
                return bytes;
            }
            ClassWriter writer = new ClassWriter(0);
            new ClassReader(bytes).accept(new ClassRemapper(writer, renamer), 0);
            return writer.toByteArray();
        });
    }

    /** {@code change} gives an entry's new bytes, or null to leave it out. */
    private static Path copy(Path jar, Path folder, BiFunction<String, byte[], byte[]> change) throws IOException {
        Path copy = folder.resolve(jar.getFileName());
        try (ZipFile in = new ZipFile(jar.toFile());
                ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(copy))) {
            for (String name : entries(jar)) {
                byte[] bytes =
                        change.apply(name, in.getInputStream(in.getEntry(name)).readAllBytes());
                if (bytes != null) {
                    out.putNextEntry(new ZipEntry(name));
                    out.write(bytes);
                }
            }
        }
        return copy;
    }
}
