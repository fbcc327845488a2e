package dev.ferrolux.shim;

import dev.ferrolux.api.internal.Backend;
import dev.ferrolux.api.render.client.CapabilitySupport;
import dev.ferrolux.api.render.client.RenderCapability;
import dev.ferrolux.api.render.client.RenderQuality;
import dev.ferrolux.api.render.light.client.LightService;
import dev.ferrolux.shim.config.LiveSettings;
import dev.ferrolux.shim.effects.EffectMail;
import dev.ferrolux.shim.lights.LightRegistry;
import dev.ferrolux.shim.packs.PackLights;
import dev.ferrolux.shim.toolbox.ToolboxRegistry;

/** The side of the mod that other mods call, from any thread. It touches no client class and no native code. */
public final class ShimBackend implements Backend {
    private final LiveSettings settings = new LiveSettings();
    private final LightRegistry lights = new LightRegistry(Feature.LIGHTS, settings);
    private final EffectMail effects = new EffectMail();
    private final ToolboxRegistry toolbox = new ToolboxRegistry();
    private final PackLights packLights = new PackLights(settings);

    /** Null until the engine has adopted the game's device. */
    private volatile String backendName;

    public static ShimBackend get() {
        return (ShimBackend) INSTANCE;
    }

    public LiveSettings settings() {
        return settings;
    }

    public LightRegistry registry() {
        return lights;
    }

    public PackLights packLights() {
        return packLights;
    }

    public void resourcesReloaded() {
        effects.resourcesReloaded();
        packLights.resourcesReloaded();
        toolbox.resourcesReloaded();
    }

    public void renderingStarted(String name) {
        backendName = name;
    }

    @Override
    public LightService lights() {
        return lights;
    }

    @Override
    public EffectMail effects() {
        return effects;
    }

    @Override
    public ToolboxRegistry toolbox() {
        return toolbox;
    }

    @Override
    public CapabilitySupport capability(RenderCapability capability) {
        if (capability == RenderCapability.IRIS_PIPELINE_MAPPING) {
            return new CapabilitySupport(false, "Materials draw after a shader pack, and never through its programs");
        }
        if (!Feature.LIGHTS.isOn()) {
            return new CapabilitySupport(false, Feature.LIGHTS.failure());
        }
        if (capability != RenderCapability.DYNAMIC_LIGHTS && backendName != null) {
            return ToolboxRegistry.support(capability);
        }
        return backendName != null
                ? new CapabilitySupport(true, "Lights are drawn through " + backendName)
                : new CapabilitySupport(false, "The game has not drawn a frame yet, or is a dedicated server");
    }

    @Override
    public RenderQuality quality() {
        return settings.get().quality();
    }

    @Override
    public void setQuality(RenderQuality quality) {
        settings.update(old -> old.with(quality));
    }
}
