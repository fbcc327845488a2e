package dev.ferrolux.api.render.client.composite;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.ToolboxBackend;
import dev.ferrolux.api.render.client.RenderStage;
import java.util.List;
import net.minecraft.resources.Identifier;

/** Runs passes through two targets in turn, and copies only the last result to the frame. For any thread. */
public final class FerroluxCompositor {
    private FerroluxCompositor() {}

    /** {@return the handle of a new pass} Lower priorities run first. The id must not be in use by another pass. */
    public static CompositorPassHandle register(Identifier id, RenderStage stage, int priority, CompositorPass pass) {
        return ToolboxBackend.get()
                .addCompositorPass(new ToolboxBackend.Place(id, stage, priority), Require.present("pass", pass));
    }

    /** {@return the passes that are not closed, in the order in which they run} */
    public static List<Identifier> registeredPasses() {
        return ToolboxBackend.get().registered(ToolboxBackend.Kind.COMPOSITOR_PASS);
    }
}
