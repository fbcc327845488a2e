package dev.ferrolux.shim.config;

import dev.ferrolux.api.render.client.RenderQuality;
import dev.ferrolux.api.render.light.client.LightBudget;

/** @param refreshTicks how long it takes to read every section in use once more; 0 never does */
public record Settings(LightBudget budget, int refreshTicks, RenderQuality quality, BuiltInSets builtIn) {
    public static final Settings DEFAULT =
            new Settings(LightBudget.DEFAULT, 20, RenderQuality.HIGH, BuiltInSets.DEFAULT);

    public Settings with(LightBudget changed) {
        return new Settings(changed, refreshTicks, quality, builtIn);
    }

    public Settings with(RenderQuality changed) {
        return new Settings(budget, refreshTicks, changed, builtIn);
    }

    public Settings with(BuiltInSets changed) {
        return new Settings(budget, refreshTicks, quality, changed);
    }
}
