package dev.ferrolux.ingame.harness;

import dev.ferrolux.sandbox.game.client.Backend;
import dev.ferrolux.sandbox.launcher.GameVersion;
import dev.ferrolux.sandbox.launcher.Launch;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.Side;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** The game's end of a {@link GameProcess}: launches, then runs tasks from standard input until that closes. */
public final class GameHost implements Consumer<Void> {
    static final String GL_PROPERTY = "ferrolux.inGame.gl";
    static final String VERSION_PROPERTY = "ferrolux.inGame.version";
    static final String BACKEND_PROPERTY = "ferrolux.inGame.backend";

    record Reply(Object value, Throwable failure) implements Serializable {}

    /** Arguments: loader, side, game folder, mod jars. */
    public static void main(String[] arguments) {
        System.setOut(System.err);
        List<Path> mods = Arrays.stream(arguments).skip(3).map(Path::of).toList();
        GameVersion version = GameVersion.named(System.getProperty(VERSION_PROPERTY, GameVersion.BASE.toString()));
        new Launch(version, Loader.valueOf(arguments[0]), Side.valueOf(arguments[1]), Path.of(arguments[2]), mods)
                .run(GameHost.class.getName(), null);
    }

    static boolean isThisJvm() {
        return System.getProperty(GL_PROPERTY) != null;
    }

    static Backend backend() {
        return Backend.valueOf(System.getProperty(BACKEND_PROPERTY, "GL"));
    }

    /** The profile that this JVM's game runs on. */
    public static GlProfile profile() {
        return GlProfile.valueOf(System.getProperty(GL_PROPERTY));
    }

    @Override
    public void accept(Void nothing) {
        Thread.currentThread().setName("Render thread");
        Wire wire = new Wire(System.in, new FileOutputStream(FileDescriptor.out));
        try {
            while (true) {
                wire.send(perform((GameProcess.Task<?>) wire.receive()));
            }
        } catch (EOFException done) {
            System.exit(0);
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("lost the connection to the test", e);
        }
    }

    private static Reply perform(GameProcess.Task<?> task) {
        try {
            return new Reply(task.call(), null);
        } catch (Exception | AssertionError | LinkageError failure) {
            return new Reply(null, failure);
        }
    }
}
