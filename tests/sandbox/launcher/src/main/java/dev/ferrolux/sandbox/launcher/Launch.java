package dev.ferrolux.sandbox.launcher;

import dev.ferrolux.sandbox.loader.EntryPoint;
import dev.ferrolux.sandbox.loader.Installation;
import dev.ferrolux.sandbox.loader.ModStarter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** Does what a mod loader does before the game opens its window. A JVM can launch once. */
public record Launch(GameVersion version, Loader loader, Side side, Path gameDir, List<Path> modJars) {
    public Launch(Loader loader, Side side, Path gameDir, List<Path> modJars) {
        this(GameVersion.BASE, loader, side, gameDir, modJars);
    }

    /**
     * Checks the mods, readies their mixins and runs their entry points.
     *
     * @return the class loader of the game and its mods, which is now also this thread's context class loader
     */
    public ClassLoader start() {
        ModList mods = new ModList(version, loader, side, modJars);
        Installation installation =
                new Installation(gameDir.toAbsolutePath(), side == Side.CLIENT, mods.versions(), mods.jars());
        try {
            Files.createDirectories(installation.configDir());
        } catch (IOException e) {
            throw new LaunchException("cannot make the game folder " + gameDir + ": " + e, e);
        }
        installation.makeCurrent();

        List<String> absent = new ArrayList<>(loader.absentPackages);
        absent.addAll(side.absentPackages);
        if (!mods.versions().containsKey("ferrolux")) {
            // A test's class path has it, but a player's would not.
            absent.add("dev.ferrolux.api.");
        }
        GameClassLoader game = new GameClassLoader(mods.jars(), new GameFiles(version, loader), absent);
        Thread.currentThread().setContextClassLoader(game);
        MixinHost.start(game, side, mods.mixinConfigs());

        ModStarter starter = instantiate(game, loader.starterClass);
        for (EntryPoint entryPoint : mods.entryPoints()) {
            try {
                starter.start(entryPoint);
            } catch (Exception | LinkageError e) {
                LoggerFactory.getLogger(loader.modId).error("An entry point threw", e);
                throw new LaunchException(entryPoint.modId() + " failed to start in " + entryPoint.className(), e);
            }
        }
        starter.finish();
        return game;
    }

    /**
     * Starts, then hands {@code argument} to a new {@code consumerClass} inside the game. The argument's class must be
     * from the JDK, a library, or the launcher, world or scene packages: all others exist twice.
     */
    public <T> void run(String consumerClass, T argument) {
        Consumer<T> consumer = instantiate(start(), consumerClass);
        consumer.accept(argument);
    }

    @SuppressWarnings("unchecked")
    private static <T> T instantiate(ClassLoader game, String className) {
        try {
            return (T) game.loadClass(className).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot instantiate " + className, e);
        }
    }
}
