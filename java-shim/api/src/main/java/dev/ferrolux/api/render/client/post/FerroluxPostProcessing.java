package dev.ferrolux.api.render.client.post;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.ToolboxBackend;
import dev.ferrolux.api.render.client.RenderStage;
import java.util.List;
import net.minecraft.resources.Identifier;

/** Ordered post passes. Any thread may call anything here. */
public final class FerroluxPostProcessing {
    private FerroluxPostProcessing() {}

    /**
     * {@return the handle of a new pass} In a stage, all callbacks of the toolbox run from the lowest priority up, and
     * in the order of registering among equals. The id must not be in use by another post pass.
     */
    public static PostPassHandle register(Identifier id, RenderStage stage, int priority, PostPass pass) {
        return ToolboxBackend.get()
                .addPostPass(new ToolboxBackend.Place(id, stage, priority), Require.present("pass", pass));
    }

    /** {@return the passes that are not closed, in the order in which they run} */
    public static List<Identifier> registeredPasses() {
        return ToolboxBackend.get().registered(ToolboxBackend.Kind.POST_PASS);
    }
}
