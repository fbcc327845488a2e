package dev.ferrolux.ingame.harness;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.Side;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A stand-in game in a JVM of its own, which runs lambdas on its render thread. */
public final class GameProcess implements AutoCloseable {
    /** Only a hung game takes this long. */
    private static final long TIMEOUT_MINUTES = 5;

    /** For a JVM that ends before the optimising compiler would pay for itself. */
    public static final String SHORT_LIVED = "-XX:TieredStopAtLevel=1";

    private static final Map<GameSetup, GameProcess> SHARED = new HashMap<>();

    /** Code to run inside the game. What it captures and returns must be serialisable. */
    @FunctionalInterface
    public interface Task<T> extends Serializable {
        T call() throws Exception;
    }

    private final Path logFile;
    private final Process process;
    private final Wire wire;

    /** Starts a game in a new game folder. */
    public GameProcess(GameSetup setup) {
        this(setup, newFolder("game"));
    }

    /** @param wrapper a command that runs the JVM, if any */
    public GameProcess(GameSetup setup, Path gameDir, String... wrapper) {
        if (setup.side() == Side.CLIENT) {
            assumeTrue(System.getProperty("os.name").equals("Linux"), "in-game tests need Mesa on Linux");
        }
        logFile = newFolder("log").resolve("game.log");
        ProcessBuilder builder = new ProcessBuilder(command(setup, gameDir))
                .directory(logFile.getParent().toFile())
                .redirectError(logFile.toFile());
        builder.command().addAll(0, List.of(wrapper));
        builder.environment().putAll(setup.gl().environment());
        builder.environment().putAll(setup.vulkanEnvironment());
        // Without it, a library that looks for Wayland complains in the log.
        builder.environment().putIfAbsent("XDG_RUNTIME_DIR", logFile.getParent().toString());
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        wire = new Wire(process.getInputStream(), process.getOutputStream());
    }

    /** A game that stays up for later tests with the same setup, and ends with this JVM. Do not close it. */
    public static GameProcess shared(GameSetup setup) {
        return SHARED.compute(setup, (key, old) -> old != null && old.process.isAlive() ? old : new GameProcess(key));
    }

    @SuppressWarnings("unchecked")
    public <T> T call(Task<T> task) {
        CompletableFuture<Void> watchdog = CompletableFuture.runAsync(
                process::destroyForcibly, CompletableFuture.delayedExecutor(TIMEOUT_MINUTES, TimeUnit.MINUTES));
        GameHost.Reply reply;
        try {
            wire.send(task);
            reply = (GameHost.Reply) wire.receive();
        } catch (IOException | ClassNotFoundException e) {
            close();
            throw new AssertionError("the game crashed or hung; its log:\n" + String.join("\n", log()), e);
        } finally {
            watchdog.cancel(false);
        }
        if (reply.failure() != null) {
            throw new AssertionError("in the game: " + reply.failure(), reply.failure());
        }
        return (T) reply.value();
    }

    /** Everything that the game has written so far, from Java or from native code. */
    public List<String> log() {
        return GameLog.read(logFile);
    }

    /** The log without its informational lines. */
    public List<String> complaints() {
        return log().stream().filter(line -> !line.startsWith("[INFO]")).toList();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    /** The start of a command that runs a main class with this JVM's class path and mod jars. */
    public static List<String> javaCommand(List<Path> firstOnClassPath) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow"));
        command.addAll(List.of("-ea", "-XX:+UseSerialGC", "-Xmx2g"));
        System.getProperties().stringPropertyNames().stream()
                .filter(key -> key.startsWith("ferrolux."))
                .forEach(key -> command.add("-D" + key + "=" + System.getProperty(key)));
        command.add("-cp");
        command.add(Stream.concat(
                        firstOnClassPath.stream().map(Path::toString), Stream.of(System.getProperty("java.class.path")))
                .collect(Collectors.joining(File.pathSeparator)));
        return command;
    }

    private List<String> command(GameSetup setup, Path gameDir) {
        List<String> command = javaCommand(setup.firstOnClassPath());
        // Most tests, and the reference renderer, run in the usual game.
        if (!setup.equals(GameSetup.of(Loader.FABRIC))) {
            command.add(SHORT_LIVED);
        }
        command.add("-D" + GameHost.GL_PROPERTY + "=" + setup.gl());
        command.add("-D" + GameLog.FILE_PROPERTY + "=" + logFile);
        setup.properties().forEach(property -> command.add(property.startsWith("-") ? property : "-D" + property));
        Stream.of(GameHost.class.getName(), setup.loader(), setup.side(), gameDir, setup.ferroluxJar())
                .forEach(argument -> command.add(argument.toString()));
        setup.otherMods().forEach(jar -> command.add(jar.toString()));
        return command;
    }

    static Path outputFolder() throws IOException {
        return Files.createDirectories(Path.of(System.getProperty("ferrolux.inGame.output")));
    }

    private static Path newFolder(String prefix) {
        try {
            return Files.createTempDirectory(outputFolder(), prefix + "-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
