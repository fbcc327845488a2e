package dev.ferrolux.shim.config;

import dev.ferrolux.api.render.client.RenderQuality;
import dev.ferrolux.api.render.light.client.LightBudget;
import dev.ferrolux.shim.Log;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Lays properties over settings. A bad value costs one warning, and only its own setting. */
final class SettingsReader {
    private static final String PREFIX = "ferrolux.";
    private static final String MAX_VISIBLE = "lights.maxVisible";
    private static final String MAX_SHADOWED = "lights.maxShadowed";
    private static final String REFRESH_TICKS = "lights.worldShadowRefreshTicks";
    private static final String QUALITY = "quality";
    private static final String ENABLED = "enabled";
    private static final String DYNAMIC = BuiltInSets.KEY_PREFIX + BuiltInSets.DYNAMIC;
    private static final String BLOCKS = BuiltInSets.KEY_PREFIX + BuiltInSets.BLOCKS;
    private static final List<String> KEYS =
            List.of(ENABLED, MAX_VISIBLE, MAX_SHADOWED, REFRESH_TICKS, QUALITY, DYNAMIC, BLOCKS);

    /** An hour. */
    private static final int MAX_REFRESH_TICKS = 72_000;

    private final Consumer<String> warnings;
    private Settings settings;
    private boolean enabled = true;

    SettingsReader(Settings base, Consumer<String> warnings) {
        this.settings = base;
        this.warnings = warnings;
    }

    Settings settings() {
        return settings;
    }

    boolean isEnabled() {
        return enabled;
    }

    /** Keys may have any letter case, and the prefix of the system properties. */
    void readFile(String fileName, Properties file) {
        for (String written : new TreeSet<>(file.stringPropertyNames())) {
            String source = fileName + ": " + Log.oneLine(written);
            KEYS.stream()
                    .filter(key -> written.equalsIgnoreCase(key) || written.equalsIgnoreCase(PREFIX + key))
                    .findFirst()
                    .ifPresentOrElse(
                            key -> read(key, file.getProperty(written), source),
                            () -> warnings.accept(source + " is not a setting; the settings are " + KEYS));
        }
    }

    void readSystem(Properties system) {
        for (String key : KEYS) {
            String value = system.getProperty(PREFIX + key);
            if (value != null) {
                read(key, value, "-D" + PREFIX + key);
            }
        }
    }

    private void read(String key, String written, String source) {
        String value = written.strip();
        if (key.equals(ENABLED)) {
            readEnabled(value, source);
            return;
        }
        LightBudget budget = settings.budget();
        try {
            settings = switch (key) {
                case MAX_VISIBLE ->
                    settings.with(new LightBudget(count(value, LightBudget.CAP, source), budget.maxShadowed()));
                case MAX_SHADOWED ->
                    settings.with(new LightBudget(budget.maxVisible(), count(value, LightBudget.CAP, source)));
                case REFRESH_TICKS ->
                    new Settings(
                            budget, count(value, MAX_REFRESH_TICKS, source), settings.quality(), settings.builtIn());
                case DYNAMIC -> settings.with(settings.builtIn().with(BuiltInSets.DYNAMIC, value));
                case BLOCKS -> settings.with(settings.builtIn().with(BuiltInSets.BLOCKS, value));
                default -> settings.with(RenderQuality.valueOf(value.toUpperCase(Locale.ROOT)));
            };
        } catch (IllegalArgumentException e) {
            String expected = switch (key) {
                case QUALITY -> "high or low";
                case DYNAMIC -> "on, off or auto";
                case BLOCKS -> "on or off";
                default -> "a whole number from 0 up";
            };
            ignore(value, expected, source);
        }
    }

    private void readEnabled(String value, String source) {
        if (value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false")) {
            enabled = Boolean.parseBoolean(value);
        } else {
            ignore(value, "true or false", source);
        }
    }

    private void ignore(String value, String expected, String source) {
        warnings.accept(source + " must be " + expected + ", so \"" + Log.oneLine(value) + "\" is ignored");
    }

    private int count(String value, int max, String source) {
        BigInteger number = new BigInteger(value);
        if (number.signum() < 0) {
            throw new NumberFormatException(value);
        }
        if (number.compareTo(BigInteger.valueOf(max)) > 0) {
            warnings.accept(source + " is above its cap, so " + max + " is used");
            return max;
        }
        return number.intValue();
    }
}
