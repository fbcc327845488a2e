package dev.ferrolux.intermediary;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassWriter;

/** Unpacks a jar with intermediary names. The game, under Mojang's names, must be on the class path. */
public final class Remap {
    private Remap() {}

    /** Takes the table, the jar, and the folder to write. */
    public static void main(String[] arguments) throws IOException {
        Set<String> unknown = run(Path.of(arguments[0]), Path.of(arguments[1]), Path.of(arguments[2]));
        unknown.forEach(name -> System.err.println(arguments[0] + " has no row for " + name));
        System.exit(unknown.isEmpty() ? 0 : 1);
    }

    /** Returns the game's names that the table lacks. */
    static Set<String> run(Path table, Path jar, Path folder) throws IOException {
        Set<String> unknown = new TreeSet<>();
        ClassRenamer renamer =
                new ClassRenamer(new Intermediary(NameTable.read(table), Remap::onClassPath, unknown::add));
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(each -> !each.isDirectory()).toList()) {
                byte[] bytes = zip.getInputStream(entry).readAllBytes();
                if (entry.getName().endsWith(".class")) {
                    ClassWriter writer = new ClassWriter(0);
                    renamer.rename(bytes, writer);
                    bytes = writer.toByteArray();
                }
                Path file = folder.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.write(file, bytes);
            }
        }
        return unknown;
    }

    private static byte[] onClassPath(String name) {
        try (InputStream in = ClassLoader.getSystemResourceAsStream(name + ".class")) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
