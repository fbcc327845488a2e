package dev.ferrolux.api.render.client;

import dev.ferrolux.api.internal.Backend;
import dev.ferrolux.api.internal.Require;

/** The state of the renderer as a whole. Any thread may call anything here. */
public final class FerroluxRenderSystem {
    private FerroluxRenderSystem() {}

    /**
     * {@return whether a feature works now} The answer can change: nothing is available before the game's first frame,
     * and a feature that fails later turns itself off. Calls to a feature that is off are harmless and draw nothing.
     */
    public static CapabilitySupport capability(RenderCapability capability) {
        return Backend.INSTANCE.capability(Require.present("capability", capability));
    }

    /** {@return the quality in force} */
    public static RenderQuality quality() {
        return Backend.INSTANCE.quality();
    }

    /** Changes the quality from the next frame on. The player's config file is left as it is. */
    public static void setQuality(RenderQuality quality) {
        Backend.INSTANCE.setQuality(Require.present("quality", quality));
    }
}
