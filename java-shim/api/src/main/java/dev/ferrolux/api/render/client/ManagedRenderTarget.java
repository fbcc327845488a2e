package dev.ferrolux.api.render.client;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.ToolboxBackend;

/**
 * An off-screen target that follows the viewport. It gets its storage when it is first used, and is transparent black
 * then and after each resize. Each view of a frame has storage of its own.
 */
public final class ManagedRenderTarget implements DrawTarget, AutoCloseable {
    private static final int MAX_VIEWPORT = 32_768;

    private final RenderTargetDescriptor descriptor;

    /** Any thread may make one. */
    public ManagedRenderTarget(RenderTargetDescriptor descriptor) {
        this.descriptor = Require.present("descriptor", descriptor);
    }

    /** {@return what it was made from} */
    public RenderTargetDescriptor descriptor() {
        return descriptor;
    }

    /**
     * Sizes it for a viewport, on the render thread. A draw does this by itself, so it is needed only to keep another
     * size than the view's, and then in each callback that uses the target.
     *
     * @return this target
     */
    public ManagedRenderTarget prepare(int viewportWidth, int viewportHeight) {
        ToolboxBackend.get()
                .prepare(
                        this,
                        Require.within("viewportWidth", viewportWidth, 1, MAX_VIEWPORT),
                        Require.within("viewportHeight", viewportHeight, 1, MAX_VIEWPORT));
        return this;
    }

    /** {@return whether it has storage} For the render thread. */
    public boolean isPrepared() {
        return ToolboxBackend.get().isPrepared(this);
    }

    @Override
    public int width() {
        return ToolboxBackend.get().size(this)[0];
    }

    @Override
    public int height() {
        return ToolboxBackend.get().size(this)[1];
    }

    /** Frees its storage, from any thread. Using it again gives it new storage. */
    @Override
    public void close() {
        ToolboxBackend.get().release(this);
    }

    @Override
    public String toString() {
        return descriptor.label();
    }
}
