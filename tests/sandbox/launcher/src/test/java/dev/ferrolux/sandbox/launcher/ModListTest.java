package dev.ferrolux.sandbox.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.sandbox.loader.EntryPoint;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The stand-in must refuse what a real loader would, or it could not vouch for the release jars' metadata. */
class ModListTest {
    @TempDir
    private Path folder;

    @Test
    void aServerGetsNoClientEntryPointsOrMixins() throws IOException {
        List<Path> jars = List.of(jar(Loader.FABRIC, """
                {"schemaVersion": 1, "id": "lamp", "version": "1",
                 "entrypoints": {"client": ["lamp.Client"], "main": [{"value": "lamp.Main"}]},
                 "mixins": ["both.json", {"config": "client.json", "environment": "client"}]}
                """));
        EntryPoint main = new EntryPoint("lamp", "lamp.Main", false);

        ModList client = new ModList(GameVersion.BASE, Loader.FABRIC, Side.CLIENT, jars);
        assertEquals(List.of(main, new EntryPoint("lamp", "lamp.Client", true)), client.entryPoints());
        assertEquals(List.of("both.json", "client.json"), client.mixinConfigs());

        ModList server = new ModList(GameVersion.BASE, Loader.FABRIC, Side.SERVER, jars);
        assertEquals(List.of(main), server.entryPoints());
        assertEquals(List.of("both.json"), server.mixinConfigs());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            FABRIC   | {"schemaVersion": 1, "version": "1"} | "id" is missing
            FABRIC   | {"schemaVersion": 1, "id": "a", "version": "1", "depends": {"minecraft": "~26.2"}} | a needs minecraft ~26.2, but 26.3 is installed
            FABRIC   | {"schemaVersion": 1, "id": "a", "version": "1", "depends": {"some-library": "*"}} | but none is installed
            NEOFORGE | mods = [{modId = "a"}] | "license" is missing
            NEOFORGE | license = "MIT";mods = [{modId = "a"}];[[dependencies.a]];modId = "minecraft";versionRange = "[26.2]" | a needs minecraft [26.2]
            """)
    void badMetadataIsRefusedWithItsCause(Loader loader, String metadata, String cause) throws IOException {
        assertRefused(loader, jar(loader, metadata.replace(';', '\n')), cause);
    }

    @Test
    void theOtherLoadersJarIsRefused() throws IOException {
        assertRefused(Loader.NEOFORGE, jar(Loader.FABRIC, "{}"), "neoforge.mods.toml: the jar has no such file");
    }

    @Test
    void neoForgeRefusesAModThatHoldsACopyOfTheApi() throws IOException {
        Path mod = Files.copy(ModJars.named("api"), folder.resolve("shaded.jar"));
        try (FileSystem jar = FileSystems.newFileSystem(mod)) {
            Files.writeString(jar.getPath(Loader.NEOFORGE.metadata.path()), "license = 'MIT'\nmods = [{modId = 'a'}]");
        }
        List<Path> jars = List.of(ModJars.ferrolux(Loader.NEOFORGE), mod);
        String message = assertThrows(
                        LaunchException.class, () -> new ModList(GameVersion.BASE, Loader.NEOFORGE, Side.CLIENT, jars))
                .getMessage();
        assertTrue(message.startsWith("ferrolux and a both hold the package dev/ferrolux/api/"), message);
    }

    private static void assertRefused(Loader loader, Path jar, String cause) {
        String message = assertThrows(
                        LaunchException.class, () -> new ModList(GameVersion.BASE, loader, Side.CLIENT, List.of(jar)))
                .getMessage();
        assertTrue(message.contains(cause), message);
    }

    private Path jar(Loader loader, String metadata) throws IOException {
        Path jar = folder.resolve("mod.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry(loader.metadata.path()));
            out.write(metadata.getBytes(StandardCharsets.UTF_8));
        }
        return jar;
    }
}
