package dev.ferrolux.shim.config;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.client.RenderQuality;
import dev.ferrolux.api.render.light.client.LightBudget;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigFileTest {
    private static final String CLEAN =
            "lights.maxVisible=64\nlights.maxShadowed=7\nlights.worldShadowRefreshTicks=0\nquality=low\n"
                    + "builtin.dynamic=off\nbuiltin.blocks=true\n";
    private static final BuiltInSets CLEAN_SETS = new BuiltInSets(BuiltInSets.Switch.OFF, true);
    private static final Settings CLEAN_SETTINGS =
            new Settings(new LightBudget(64, 7), 0, RenderQuality.LOW, CLEAN_SETS);
    private static final Settings DEFAULTS = new Settings(
            new LightBudget(512, 128), 20, RenderQuality.HIGH, new BuiltInSets(BuiltInSets.Switch.AUTO, false));

    private final Properties system = new Properties();
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    private Path folder;

    @Test
    void theFileThatIsCreatedHoldsTheDefaults() throws IOException {
        ConfigFile file = new ConfigFile(folder.resolve("config"), system, warnings::add);
        assertEquals(DEFAULTS, file.read());
        file.createIfMissing();
        assertTrue(
                Files.readString(folder.resolve("config/ferrolux.properties")).contains("lights.maxVisible=512"));
        assertEquals(DEFAULTS, file.read());
        assertEquals(List.of(), warnings);
    }

    @Test
    void aPlayersFileIsNeverOverwritten() throws IOException {
        read(CLEAN);
        ConfigFile file = new ConfigFile(folder, system, warnings::add);
        file.createIfMissing();
        assertEquals(CLEAN_SETTINGS, file.read());
    }

    @Test
    void readsTheSameHoweverItWasSaved() throws IOException {
        for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            assertEquals(CLEAN_SETTINGS, read(("\uFEFF" + CLEAN.replace("\n", "\r\n")).getBytes(charset)));
        }
        assertEquals(CLEAN_SETTINGS, read(CLEAN.toUpperCase(Locale.ROOT)));
        assertEquals(CLEAN_SETTINGS, read(CLEAN.replace("=", " = ").replace("\n", " \t\n\n")));
        assertEquals(CLEAN_SETTINGS, read(CLEAN.replace("lights.", "ferrolux.lights.")));
        assertEquals(List.of(), warnings);
    }

    @Test
    void savingAKeyChangesItsLineAndNoOther() throws IOException {
        read("\uFEFF# builtin.blocks is dear\r\n Ferrolux.BUILTIN.blocks : off\r\nquality=low".getBytes(UTF_16LE));
        ConfigFile file = new ConfigFile(folder, system, warnings::add);
        file.save("builtin.blocks", "on");
        file.save("builtin.dynamic", "off");
        assertEquals(
                "# builtin.blocks is dear\r\nbuiltin.blocks=on\r\nquality=low\r\nbuiltin.dynamic=off\r\n",
                Files.readString(folder.resolve("ferrolux.properties")));
        assertEquals(DEFAULTS.with(RenderQuality.LOW).with(CLEAN_SETS), file.read());
    }

    @Test
    void onlyTheDynamicSetCanBeAutomatic() throws IOException {
        assertEquals(DEFAULTS, read("builtin.blocks=auto\nbuiltin.dynamic=auto"));
        assertWarned("builtin.blocks must be on or off");
    }

    @Test
    void systemPropertiesWin() throws IOException {
        system.setProperty("ferrolux.lights.maxVisible", "1000");
        system.setProperty("ferrolux.lights.worldShadowRefreshTicks", "40");
        system.setProperty("ferrolux.lights.maxShadowed", "many");
        assertEquals(new Settings(new LightBudget(1000, 7), 40, RenderQuality.LOW, CLEAN_SETS), read(CLEAN));
        assertWarned("-Dferrolux.lights.maxShadowed must be a whole number");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lights.maxVisible=lots                  |  512 | lights.maxVisible must be a whole number
            lights.maxVisible=-1                    |  512 | lights.maxVisible must be a whole number
            lights.maxVisible=1,000                 |  512 | lights.maxVisible must be a whole number
            lights.maxVisible=                      |  512 | lights.maxVisible must be a whole number
            lights.maxVisible=4097                  | 4096 | lights.maxVisible is above its cap, so 4096
            lights.maxVisible=99999999999999999999  | 4096 | lights.maxVisible is above its cap, so 4096
            lights.maxVisable=9                     |  512 | lights.maxVisable is not a setting
            enabled=no                              |  512 | enabled must be true or false
            quality=ultra                           |  512 | quality must be high or low
            """)
    void aBadLineCostsOnlyItself(String line, int maxVisible, String warning) throws IOException {
        assertEquals(DEFAULTS.with(new LightBudget(maxVisible, 3)), read(line + "\nlights.maxShadowed=3\n"));
        assertWarned("ferrolux.properties: " + warning);
    }

    @Test
    void aFileThatCannotBeReadLeavesTheDefaults() throws IOException {
        assertEquals(DEFAULTS, read(CLEAN + "#".repeat(70_000)));
        assertWarned("ferrolux.properties is ignored");
        assertEquals(DEFAULTS, read(CLEAN + "folder=C:\\users"));
        assertWarned("ferrolux.properties is ignored");
    }

    @Test
    void damagedFilesNeverThrowOrBreakALogLine() throws IOException {
        Random random = new Random(5);
        byte[] awkward = "\\un\r\n=:{}-\0".getBytes(UTF_8);
        for (int round = 0; round < 1_000; round++) {
            byte[] bytes = CLEAN.getBytes(UTF_8);
            for (int hits = random.nextInt(1, 8); hits > 0; hits--) {
                bytes[random.nextInt(bytes.length)] =
                        random.nextBoolean() ? (byte) random.nextInt() : awkward[random.nextInt(awkward.length)];
            }
            read(bytes);
        }
        assertFalse(warnings.isEmpty());
        warnings.forEach(warning -> assertEquals(1, warning.lines().count(), warning));
    }

    private Settings read(String text) throws IOException {
        return read(text.getBytes(UTF_8));
    }

    private Settings read(byte[] bytes) throws IOException {
        Files.write(folder.resolve("ferrolux.properties"), bytes);
        return new ConfigFile(folder, system, warnings::add).read();
    }

    private void assertWarned(String text) {
        assertEquals(1, warnings.size(), warnings::toString);
        String warning = warnings.removeFirst();
        assertTrue(warning.contains(text), warning);
    }
}
