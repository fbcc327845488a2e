package dev.ferrolux.api.render.client.composite;

import dev.ferrolux.api.render.client.ShaderMaterial;
import net.minecraft.resources.Identifier;

/** One fragment shader over the picture, with the samplers {@code InputColor}, {@code SceneColor} and {@code SceneDepth}. */
public final class FullscreenCompositorPass implements CompositorPass {
    private final ShaderMaterial material;

    /** @param id names the pass's material in the log */
    public FullscreenCompositorPass(Identifier id, Identifier fragmentShader) {
        material = ShaderMaterial.builder(id)
                .fragmentShader(fragmentShader)
                .sampler("InputColor")
                .sampler("SceneColor")
                .sampler("SceneDepth")
                .build();
    }

    @Override
    public void render(CompositorContext context) {
        context.pass(context.output(), material)
                .bindTexture("InputColor", context.inputColor())
                .bindTexture("SceneColor", context.scene().color())
                .bindTexture("SceneDepth", context.scene().depth())
                .drawFullscreen();
    }

    @Override
    public void close() {
        material.close();
    }
}
