package dev.ferrolux.sandbox.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.spongepowered.asm.mixin.transformer.IMixinTransformer;

/**
 * Defines the game's and the mods' classes, with mixins applied. Mod jars are searched first, then the
 * game's files; libraries stay with the parent.
 */
final class GameClassLoader extends URLClassLoader {
    private static final String STAND_IN = "dev.ferrolux.sandbox.";

    private static final List<String> RELEASE_PACKAGES = List.of("dev.ferrolux.api.", "dev.ferrolux.shim.");

    private static final List<String> OWN_PACKAGES = List.of(
            "net.minecraft.",
            "com.mojang.",
            "net.fabricmc.",
            "net.neoforged.",
            "dev.ferrolux.",
            "org.spongepowered.asm.synthetic.");

    /** Left to the parent, so that their objects can pass between the launcher and the game. */
    private static final List<String> SHARED_PREFIXES = List.of(
            STAND_IN + "launcher.",
            STAND_IN + "world.",
            STAND_IN + "scene.",
            STAND_IN + "game.client.Backend",
            STAND_IN + "loader.EntryPoint",
            STAND_IN + "loader.Installation",
            STAND_IN + "loader.ModStarter");

    static {
        registerAsParallelCapable();
    }

    private final GameFiles files;
    private final List<String> absentPackages;
    private volatile IMixinTransformer transformer;

    GameClassLoader(List<Path> modJars, GameFiles files, List<String> absentPackages) {
        super("game", modJars.stream().map(GameClassLoader::url).toArray(URL[]::new), Launch.class.getClassLoader());
        this.files = files;
        this.absentPackages = absentPackages;
    }

    void transformWith(IMixinTransformer mixins) {
        transformer = mixins;
    }

    boolean hasLoaded(String name) {
        return findLoadedClass(name) != null;
    }

    /** The class file as it is on disk, or null if this installation has none. */
    byte[] classFile(String name) throws IOException {
        if (startsWithAny(name, absentPackages)) {
            return null;
        }
        if (findResource(pathOf(name)) == null) {
            return files.read(name.replace('.', '/'));
        }
        try (InputStream in = getResourceAsStream(pathOf(name))) {
            // The tests' mods are built once for all versions. A release jar has to have the right names already.
            return startsWithAny(name, RELEASE_PACKAGES) ? in.readAllBytes() : files.adapt(in.readAllBytes());
        }
    }

    @Override
    public URL getResource(String path) {
        URL inMod = findResource(path);
        return inMod != null ? inMod : getParent().getResource(path);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (startsWithAny(name, absentPackages)) {
            throw new ClassNotFoundException(name);
        }
        boolean own = startsWithAny(name, OWN_PACKAGES) || findResource(pathOf(name)) != null;
        if (!own || startsWithAny(name, SHARED_PREFIXES)) {
            return getParent().loadClass(name);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes;
        try {
            bytes = classFile(name);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
        if (transformer != null && !name.startsWith(STAND_IN)) {
            // Given no bytes, Mixin generates the class if it is one of its own making.
            bytes = transformer.transformClassBytes(name, name, bytes);
        }
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    private static boolean startsWithAny(String name, List<String> prefixes) {
        return prefixes.stream().anyMatch(name::startsWith);
    }

    private static String pathOf(String className) {
        return className.replace('.', '/') + ".class";
    }

    static URL url(Path jar) {
        try {
            return jar.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
