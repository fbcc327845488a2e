package dev.ferrolux.shim.status;

import dev.ferrolux.api.effect.FerroluxEffects;
import dev.ferrolux.api.render.client.CapabilitySupport;
import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderCapability;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightBudget;
import dev.ferrolux.api.render.light.client.LightStats;
import dev.ferrolux.shim.InstalledMods;
import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.frame.Device;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a bug report needs. */
final class Status {
    /** Ourselves, the game, the loaders, and the mods that change how the game draws. */
    private static final List<String> MODS = List.of(
            "ferrolux", "minecraft", "fabricloader", "fabric-api", "neoforge", "iris", "sodium", "distanthorizons");

    private Status() {}

    static List<String> lines(Device device) {
        List<String> lines = new ArrayList<>(List.of(
                "Versions: " + versions(),
                "System: " + properties("os.name", "os.version", "os.arch") + ", Java "
                        + properties("java.version", "java.vendor"),
                "Back end: " + device.backend() + ", clip depth " + (device.zeroToOne() ? "0" : "-1") + " to 1",
                Log.oneLine("Driver: " + device.vendor() + ", " + device.name() + ", " + device.driver()),
                "Lights: " + lights()));
        Map<String, List<String>> byState = capabilitiesByState();
        byState.forEach((state, names) -> lines.add(String.join(", ", names) + ": " + state));
        Log.problems().stream()
                .filter(problem -> !byState.containsKey(off(problem)))
                .forEach(lines::add);
        return lines;
    }

    private static String versions() {
        return MODS.stream()
                .flatMap(id -> InstalledMods.version(id).map(version -> id + " " + Log.oneLine(version)).stream())
                .collect(Collectors.joining(", "));
    }

    private static String properties(String... keys) {
        return Stream.of(keys).map(System::getProperty).collect(Collectors.joining(" "));
    }

    private static String lights() {
        LightStats stats = FerroluxLights.lights().stats();
        LightBudget budget = FerroluxLights.lights().budget();
        return stats.active() + " active, " + stats.rendered() + " drawn of at most " + budget.maxVisible() + ", "
                + stats.shadowed() + " shadowed of at most " + budget.maxShadowed() + ", quality "
                + inWords(FerroluxRenderSystem.quality());
    }

    /** One cause often turns off many, and is then said once. */
    private static Map<String, List<String>> capabilitiesByState() {
        Map<String, CapabilitySupport> all = new LinkedHashMap<>();
        for (RenderCapability capability : RenderCapability.values()) {
            all.put(inWords(capability), FerroluxRenderSystem.capability(capability));
        }
        all.put("datapack effects", FerroluxEffects.capability());
        return all.keySet().stream()
                .collect(Collectors.groupingBy(
                        name -> all.get(name).available()
                                ? "on"
                                : off(all.get(name).explanation()),
                        LinkedHashMap::new,
                        Collectors.toList()));
    }

    private static String off(String cause) {
        return "off. " + cause;
    }

    private static String inWords(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
