package dev.ferrolux.shim.jni;

import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.guard.Hazard;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.stream.Stream;

/** Gets the Rust library out of the jar and into the process. */
public final class NativeLibrary {
    private static final int HASH_BYTES = 12;

    private static volatile boolean loaded;

    private NativeLibrary() {}

    public static boolean isLoaded() {
        return loaded;
    }

    /** Calling it again is harmless. */
    public static synchronized void load(Path gameDir) throws IOException {
        if (loaded) {
            return;
        }
        if (!Feature.LIGHTS.isOn()) {
            throw new IOException(Feature.LIGHTS.failure());
        }
        Path mappings = Path.of("/proc/self/maps");
        if (Files.isReadable(mappings) && usesMusl(Files.readString(mappings, StandardCharsets.ISO_8859_1))) {
            throw new IOException("this Java runs on musl, as in Alpine Linux, and the library needs glibc");
        }
        Path file = extract(homeFor(gameDir.toAbsolutePath()));
        Hazard.LOAD_LIBRARY.run(() -> System.load(file.toString()));
        loaded = true;
    }

    private static Path homeFor(Path gameDir) throws IOException {
        if (!platform().startsWith("windows")) {
            return gameDir;
        }
        // Unlike on other systems, the temporary folder is the user's own. Its short name would hide their letters.
        Path temporary = new File(System.getProperty("java.io.tmpdir"))
                .getCanonicalFile()
                .toPath();
        return nameableIn(Charset.forName(System.getProperty("sun.jnu.encoding")), gameDir, temporary);
    }

    /** On Windows, Java names a library to the system in the ANSI code page, and other letters are lost. */
    static Path nameableIn(Charset codePage, Path gameDir, Path temporary) throws IOException {
        return Stream.of(gameDir, temporary)
                .filter(folder -> codePage.newEncoder().canEncode(folder.toString()))
                .findFirst()
                .orElseThrow(() -> new IOException("Java cannot load it from " + gameDir + " or " + temporary
                        + ", as both have letters outside the system's code page, " + codePage
                        + ". Move the game to a folder without them"));
    }

    private static Path extract(Path home) throws IOException {
        String resource = "/natives/" + platform() + "/" + System.mapLibraryName("ferrolux");
        InputStream in = NativeLibrary.class.getResourceAsStream(resource);
        if (in == null) {
            throw new FileNotFoundException("this jar does not support " + platform() + ", as it has no " + resource);
        }
        try (in) {
            return unpack(in.readAllBytes(), home);
        } catch (IOException e) {
            throw new IOException("it cannot be unpacked, which needs a writable game folder with free space: " + e, e);
        }
    }

    /**
     * The file is named after its content and appears in one step, so games that start together agree on it and none
     * sees half of it. A damaged copy is replaced.
     */
    static Path unpack(byte[] library, Path home) throws IOException {
        Path folder = Files.createDirectories(home.resolve(".ferrolux").resolve("natives"));
        Path file = folder.resolve(System.mapLibraryName("ferrolux-" + hash(library)));
        if (holds(file, library)) {
            return file;
        }
        Path partial = Files.createTempFile(folder, "unpacking-", ".tmp");
        try {
            Files.write(partial, library);
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // Windows refuses to replace a library that the other game has just loaded.
            if (!holds(file, library)) {
                throw e;
            }
        } finally {
            Files.deleteIfExists(partial);
        }
        return file;
    }

    /** Loading a library built for glibc into such a process can end it, with nothing to catch. */
    static boolean usesMusl(String mappedFiles) {
        return mappedFiles.contains("/ld-musl-") || mappedFiles.contains("/libc.musl-");
    }

    private static boolean holds(Path file, byte[] content) throws IOException {
        return Files.isReadable(file) && Arrays.equals(Files.readAllBytes(file), content);
    }

    private static String hash(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content), 0, HASH_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java platform has SHA-256", e);
        }
    }

    private static String platform() {
        String name = System.getProperty("os.name");
        String os = name.startsWith("Windows")
                ? "windows"
                : name.startsWith("Mac") ? "macos" : name.toLowerCase(Locale.ROOT);
        return os + "-" + System.getProperty("os.arch").replace("amd64", "x86_64");
    }
}
