package dev.ferrolux.shim.guard;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Files that exist while a step runs, and so outlive a process that dies in it. Their owner locks them, which tells a
 * dead game's from those of another game that shares the folder.
 */
record CrashMarkers(Path folder) {
    private static final String SUFFIX = ".txt";

    /** One name for each step of a launch, because {@code deleteOnExit} never forgets a name. */
    private static final long LAUNCH = ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);

    /** Closing the result removes the marker. */
    Closeable place(String step, String note) throws IOException {
        Path file = Files.createDirectories(folder).resolve(step + "-" + LAUNCH + SUFFIX);
        // An orderly exit in the middle of the step is no crash.
        file.toFile().deleteOnExit();
        FileChannel channel = FileChannel.open(file, CREATE, WRITE);
        Closeable marker = () -> {
            try (channel) {
                channel.truncate(0);
            }
            Files.deleteIfExists(file);
        };
        try {
            channel.lock();
            channel.write(ByteBuffer.wrap(note.getBytes(StandardCharsets.UTF_8)));
            // A hung GPU can take the whole machine with it.
            channel.force(true);
        } catch (IOException e) {
            marker.close();
            throw e;
        }
        return marker;
    }

    /** Ask before placing any: on POSIX, closing a file drops all of the process's locks on it. */
    List<Path> abandoned(String step) throws IOException {
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, step + "-[0-9]*" + SUFFIX)) {
                for (Path file : files) {
                    if (isAbandoned(file)) {
                        found.add(file);
                    }
                }
            }
        }
        return found;
    }

    /** A living game's marker is empty before it is locked, and again before it is unlocked. */
    private static boolean isAbandoned(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, READ)) {
            return channel.tryLock(0, Long.MAX_VALUE, true) != null && channel.size() > 0;
        } catch (NoSuchFileException justRemoved) {
            return false;
        }
    }
}
