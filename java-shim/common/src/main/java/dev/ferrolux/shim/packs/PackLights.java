package dev.ferrolux.shim.packs;

import dev.ferrolux.shim.InstalledMods;
import dev.ferrolux.shim.config.BuiltInSets;
import dev.ferrolux.shim.config.LiveSettings;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** What the renderer, the resource manager and commands share about the lights of resource packs. For any thread. */
public final class PackLights {
    /** Mods that light held items and burning mobs themselves. */
    private static final List<String> DYNAMIC_LIGHT_MODS =
            List.of("lambdynlights", "sodiumdynamiclights", "ryoamiclights", "dynamiclights");

    /** {@code Report} in {@code native/packs/src/rules.rs}. */
    record Report(int loaded, List<String> refusals, boolean wantsBlocks, boolean wantsEntities) {
        static final Report NOTHING = new Report(0, List.of(), false, false);
    }

    private final LiveSettings settings;
    private final AtomicBoolean resourcesChanged = new AtomicBoolean();
    private volatile Report report = Report.NOTHING;

    public PackLights(LiveSettings settings) {
        this.settings = settings;
    }

    public void resourcesReloaded() {
        resourcesChanged.set(true);
    }

    boolean takeResourcesChanged() {
        return resourcesChanged.get() && resourcesChanged.getAndSet(false);
    }

    BuiltInSets sets() {
        return settings.get().builtIn();
    }

    Report report() {
        return report;
    }

    void setReport(Report latest) {
        report = latest;
    }

    static boolean isDynamicOn(BuiltInSets sets) {
        return sets.dynamic() == BuiltInSets.Switch.AUTO
                ? otherDynamicLights().isEmpty()
                : sets.dynamic() == BuiltInSets.Switch.ON;
    }

    static Optional<String> otherDynamicLights() {
        return DYNAMIC_LIGHT_MODS.stream()
                .filter(mod -> InstalledMods.version(mod).isPresent())
                .findFirst();
    }
}
