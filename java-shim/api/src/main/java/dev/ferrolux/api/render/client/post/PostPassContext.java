package dev.ferrolux.api.render.client.post;

import dev.ferrolux.api.render.client.FerroluxRenderTargets;
import dev.ferrolux.api.render.client.ManagedRenderTarget;
import dev.ferrolux.api.render.client.RenderContext;
import net.minecraft.resources.Identifier;

/** What a {@link PostPass} gets. */
public interface PostPassContext extends RenderContext {
    /** {@return a target of {@link FerroluxRenderTargets}} */
    default ManagedRenderTarget target(Identifier id) {
        return FerroluxRenderTargets.get(id);
    }
}
