package dev.ferrolux.api.render.client;

import dev.ferrolux.api.internal.Backend;
import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.ToolboxBackend;
import dev.ferrolux.api.internal.Views;
import net.minecraft.resources.Identifier;

/** The state of the renderer as a whole. Any thread may call anything here. */
public final class FerroluxRenderSystem {
    private static final SceneAttachments SCENE = new SceneAttachments(Views.Scene.COLOR, Views.Scene.DEPTH);

    private FerroluxRenderSystem() {}

    /**
     * {@return whether a feature works now} The answer can change: nothing is available before the game's first frame,
     * and a feature that fails later turns itself off. Calls to a feature that is off are harmless and draw nothing.
     */
    public static CapabilitySupport capability(RenderCapability capability) {
        return Backend.INSTANCE.capability(Require.present("capability", capability));
    }

    /** {@return what else shapes the frame at present} */
    public static RenderEnvironment environment() {
        return ToolboxBackend.get().environment();
    }

    /** {@return the frame's colour and depth, for draws in any callback} */
    public static SceneAttachments sceneAttachments() {
        return SCENE;
    }

    /** {@return a batch to spawn effects in, which the renderer draws} The id must not be in use by another batch. */
    public static <E> EffectBatch<E> register(
            Identifier id, RenderStage stage, int priority, EffectBatchRenderer<E> renderer) {
        return ToolboxBackend.get()
                .addBatch(new ToolboxBackend.Place(id, stage, priority), Require.present("renderer", renderer));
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
