package net.neoforged.neoforge.client.blaze3d.validation;

import com.mojang.renderpearl.api.textures.GpuTexture;
import com.mojang.renderpearl.backend.common.BaseGpuTexture;
import com.mojang.renderpearl.backend.opengl.GlTexture;

/** The wrapper of NeoForge's validation layer, as it is for 1.21.11: a texture that is no {@link GlTexture}. */
public class ValidationGpuTexture extends BaseGpuTexture {
    private final GpuTexture wrapped;

    public ValidationGpuTexture(GpuTexture wrapped) {
        super(wrapped);
        this.wrapped = wrapped;
    }

    /** Unlike a constructor, this lets a caller be verified where this class is absent. */
    public static GpuTexture wrap(GpuTexture texture) {
        return new ValidationGpuTexture(texture);
    }

    public GpuTexture getRealTexture() {
        return wrapped;
    }

    @Override
    public boolean isClosed() {
        return wrapped.isClosed();
    }
}
