package dev.ferrolux.api.internal;

import dev.ferrolux.api.render.client.CapabilitySupport;
import dev.ferrolux.api.render.client.RenderCapability;
import dev.ferrolux.api.render.client.RenderQuality;
import dev.ferrolux.api.render.light.client.LightService;
import java.util.ServiceLoader;

/** What the static entry points of the API forward to. */
public interface Backend {
    /** The installed mod's backend. It works before the mod has started, so load order does not matter. */
    Backend INSTANCE = ServiceLoader.load(Backend.class, Backend.class.getClassLoader())
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("The Ferrolux API is present, but the Ferrolux mod is not"));

    /** The one light service. */
    LightService lights();

    /** All that concerns effects. */
    EffectBackend effects();

    /** All that concerns the render toolbox. */
    ToolboxBackend toolbox();

    /** Whether a feature works at present. */
    CapabilitySupport capability(RenderCapability capability);

    /** The quality in force. */
    RenderQuality quality();

    /** Changes the quality from the next frame on. */
    void setQuality(RenderQuality quality);
}
