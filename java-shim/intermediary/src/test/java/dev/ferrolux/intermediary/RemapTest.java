package dev.ferrolux.intermediary;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RemapTest {
    private static final String CLASS_ROW = "net/minecraft/core/BlockPos net/minecraft/class_2338\n";
    private static final String ENTRY = "dev/ferrolux/intermediary/Caller.class";

    @TempDir
    Path folder;

    @Test
    void anInheritedMethodIsRenamedByTheRowOfTheClassThatIsCalled() throws IOException {
        assertEquals(Set.of(), remap(CLASS_ROW + "net/minecraft/core/BlockPos.getX()I method_10263 getX\n"));
        String constants = Files.readString(folder.resolve("out").resolve(ENTRY), StandardCharsets.ISO_8859_1);
        assertTrue(constants.contains("net/minecraft/class_2338") && constants.contains("method_10263"));
        assertFalse(constants.contains("BlockPos") || constants.contains("getX"));
    }

    @Test
    void eachNameWithNoRowIsReported() throws IOException {
        assertEquals(Set.of("net/minecraft/core/BlockPos", "net/minecraft/core/BlockPos.getX()I"), remap("# none\n"));
    }

    private Set<String> remap(String table) throws IOException {
        Path jar = folder.resolve("mod.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar));
                InputStream classFile = ClassLoader.getSystemResourceAsStream(ENTRY)) {
            zip.putNextEntry(new ZipEntry(ENTRY));
            classFile.transferTo(zip);
        }
        return Remap.run(Files.writeString(folder.resolve("table.txt"), table), jar, folder.resolve("out"));
    }
}
