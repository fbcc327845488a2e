package dev.ferrolux.shim.config;

import dev.ferrolux.shim.Log;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code config/ferrolux.properties}, under the system properties that override it. */
public final class ConfigFile {
    private static final String NAME = "ferrolux.properties";
    private static final int MAX_BYTES = 64 * 1024;

    private final Path path;
    private final Properties system;
    private final Consumer<String> warnings;
    private long modified;
    private volatile boolean enabled;

    public ConfigFile(Path configDir, Properties system, Consumer<String> warnings) {
        this.path = configDir.resolve(NAME);
        this.system = system;
        this.warnings = warnings;
    }

    /** Applies the file now, and again within a second of each time that it is saved. */
    public void follow(LiveSettings settings) {
        createIfMissing();
        settings.keepIn(this);
        Settings first = read();
        settings.update(old -> first);
        Executors.newSingleThreadScheduledExecutor(
                        Thread.ofPlatform().name("Ferrolux config").daemon().factory())
                .scheduleWithFixedDelay(() -> applyIfSaved(settings), 1, 1, TimeUnit.SECONDS);
    }

    /** Never fails: what cannot be read keeps its default. */
    public Settings read() {
        modified = path.toFile().lastModified();
        SettingsReader reader = new SettingsReader(Settings.DEFAULT, warnings);
        try {
            reader.readFile(path.toString(), load());
        } catch (IOException | IllegalArgumentException e) {
            warnings.accept(path + " is ignored: " + Log.oneLine(e));
        }
        reader.readSystem(system);
        enabled = reader.isEnabled();
        return reader.settings();
    }

    /** The key {@code enabled}, as last read. It is no live setting, because a library cannot be unloaded. */
    public boolean isEnabled() {
        return enabled;
    }

    /** Writes a commented file with the defaults. */
    public void createIfMissing() {
        if (Files.exists(path)) {
            return;
        }
        try (InputStream template = ConfigFile.class.getResourceAsStream(NAME)) {
            Files.createDirectories(path.getParent());
            Files.copy(template, path);
        } catch (IOException e) {
            warnings.accept(path + " cannot be created: " + Log.oneLine(e));
        }
    }

    /** Changes the key's line, or adds one. The player's other lines stay as they are. */
    synchronized void save(String key, String value) throws IOException {
        boolean isApplied = path.toFile().lastModified() == modified;
        String text = text();
        String line = key + "=" + value;
        Matcher old = Pattern.compile("(?im)^[ \t]*(ferrolux\\.)?" + Pattern.quote(key) + "([=: \t].*)?$")
                .matcher(text);
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        Files.writeString(path, old.find() ? old.replaceAll(line) : text + lineEnd + line + lineEnd);
        // Reading the file again would undo what mods have set through the API.
        if (isApplied) {
            modified = path.toFile().lastModified();
        }
    }

    private synchronized void applyIfSaved(LiveSettings settings) {
        if (path.toFile().lastModified() != modified) {
            Settings saved = read();
            settings.update(old -> saved);
        }
    }

    private Properties load() throws IOException {
        Properties properties = new Properties();
        properties.load(new StringReader(text()));
        return properties;
    }

    private String text() throws IOException {
        if (!Files.exists(path)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(path)) {
            return decode(in.readNBytes(MAX_BYTES + 1));
        }
    }

    /** Notepad and PowerShell save with a byte order mark, as UTF-8 or as UTF-16. */
    private static String decode(byte[] bytes) throws IOException {
        if (bytes.length > MAX_BYTES) {
            throw new IOException("it is larger than " + MAX_BYTES + " bytes");
        }
        boolean utf16 = bytes.length > 0 && (bytes[0] == (byte) 0xff || bytes[0] == (byte) 0xfe);
        return new String(bytes, utf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8).replace("\uFEFF", "");
    }
}
