package dev.ferrolux.shim.jni;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeLibraryTest {
    private static final byte[] ABC = "abc".getBytes(StandardCharsets.US_ASCII);

    @TempDir
    private Path game;

    @Test
    void isNamedByItsSha256AndLeavesOtherVersionsAlone() throws IOException {
        Path file = NativeLibrary.unpack(ABC, game);
        assertEquals(
                game.resolve(".ferrolux/natives/" + System.mapLibraryName("ferrolux-ba7816bf8f01cfea414140de")), file);
        assertNotEquals(file, NativeLibrary.unpack(new byte[] {1}, game));
        assertArrayEquals(ABC, Files.readAllBytes(file));
    }

    @Test
    void aGoodCopyIsKeptAndADamagedOneReplaced() throws IOException {
        Path file = Files.setLastModifiedTime(NativeLibrary.unpack(ABC, game), FileTime.fromMillis(0));
        assertEquals(
                0, Files.getLastModifiedTime(NativeLibrary.unpack(ABC, game)).toMillis());
        Files.writeString(file, "abd");
        assertArrayEquals(ABC, Files.readAllBytes(NativeLibrary.unpack(ABC, game)));
    }

    @Test
    void gamesThatStartTogetherEachSeeTheWholeFile() throws Exception {
        int games = 8;
        byte[] library = new byte[2_000_000];
        new Random(6).nextBytes(library);
        CyclicBarrier together = new CyclicBarrier(games);
        Callable<byte[]> start = () -> {
            together.await();
            return Files.readAllBytes(NativeLibrary.unpack(library, game));
        };
        try (ExecutorService threads = Executors.newFixedThreadPool(games)) {
            for (Future<byte[]> seen : threads.invokeAll(Collections.nCopies(games, start))) {
                assertArrayEquals(library, seen.get());
            }
        }
        try (Stream<Path> files = Files.list(game.resolve(".ferrolux/natives"))) {
            assertEquals(List.of(NativeLibrary.unpack(library, game)), files.toList());
        }
    }

    @Test
    void onWindowsItGoesWhereTheCodePageCanNameIt() throws IOException {
        Charset western = Charset.forName("windows-1252");
        Path russian = Path.of("Мои игры");
        Path french = Path.of("Zoé", "Temp");
        assertEquals(russian, NativeLibrary.nameableIn(Charset.forName("windows-1251"), russian, french));
        assertEquals(french, NativeLibrary.nameableIn(western, russian, french));
        String refusal = assertThrows(
                        IOException.class, () -> NativeLibrary.nameableIn(western, russian, Path.of("张三")))
                .getMessage();
        assertTrue(refusal.matches(".*Мои игры or 张三.*code page, windows-1252.*"), refusal);
    }

    @Test
    void muslIsToldFromGlibcByWhatTheProcessHasMapped() {
        String mapping = "7f3a1c000000-7f3a1c014000 r--p 00000000 00:2f 1312    ";
        assertTrue(NativeLibrary.usesMusl(mapping + "/lib/ld-musl-x86_64.so.1\n"));
        assertFalse(NativeLibrary.usesMusl(mapping + "/home/musl/jdk/lib/libjava.so\n" + mapping + "/lib/libc.so.6\n"));
    }
}
