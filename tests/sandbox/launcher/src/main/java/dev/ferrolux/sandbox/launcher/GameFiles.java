package dev.ferrolux.sandbox.launcher;

import dev.ferrolux.intermediary.ClassRenamer;
import dev.ferrolux.intermediary.Intermediary;
import dev.ferrolux.intermediary.NameTable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** The class files of the stand-in as one version and loader have them, and behind them those of the class path. */
public final class GameFiles {
    private final ClassLoader overlay;
    private final Optional<Intermediary> intermediary;

    public GameFiles(GameVersion version, Loader loader) {
        URL[] jars = version == GameVersion.BASE
                ? new URL[0]
                : new URL[] {GameClassLoader.url(ModJars.named("game-" + version))};
        overlay = new URLClassLoader(jars, null);
        Path table = Path.of(System.getProperty("ferrolux.root"), "java-shim/game/" + version, "intermediary.txt");
        try {
            intermediary = loader == Loader.FABRIC && Files.exists(table)
                    ? Optional.of(new Intermediary(NameTable.read(table), this::readAsCompiled, onlyInTheStandIn -> {}))
                    : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Empty if the game has Mojang's names. */
    public Optional<Intermediary> intermediary() {
        return intermediary;
    }

    /** Takes a name with slashes. Returns null if there is no such class. */
    public byte[] read(String name) {
        String compiledAs = intermediary.map(names -> names.unmap(name)).orElse(name);
        boolean isRenamed = intermediary
                .filter(names -> !names.map(compiledAs).equals(name))
                .isPresent();
        byte[] classFile = isRenamed ? null : readAsCompiled(compiledAs);
        return classFile == null ? null : adapt(classFile);
    }

    /** Gives this game's names to a class that was compiled with Mojang's. That splits packages, so all becomes public. */
    byte[] adapt(byte[] classFile) {
        if (intermediary.isEmpty()) {
            return classFile;
        }
        ClassNode type = new ClassNode();
        new ClassRenamer(intermediary.get()).rename(classFile, type);
        type.access = widened(type.access);
        type.fields.forEach(field -> field.access = widened(field.access));
        type.methods.forEach(method -> method.access = widened(method.access));
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static int widened(int access) {
        return (access & Opcodes.ACC_PRIVATE) != 0 ? access : access & ~Opcodes.ACC_PROTECTED | Opcodes.ACC_PUBLIC;
    }

    private byte[] readAsCompiled(String name) {
        String path = name + ".class";
        ClassLoader holder = overlay.getResource(path) != null ? overlay : GameFiles.class.getClassLoader();
        try (InputStream in = holder.getResourceAsStream(path)) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
