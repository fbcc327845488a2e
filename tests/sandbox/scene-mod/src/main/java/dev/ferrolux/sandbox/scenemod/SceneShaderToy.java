package dev.ferrolux.sandbox.scenemod;

import dev.ferrolux.api.render.client.DynamicUniformBlock;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.ShaderToyUniforms;
import dev.ferrolux.api.render.client.post.FerroluxPostProcessing;
import dev.ferrolux.api.render.client.post.PostPassContext;
import dev.ferrolux.api.render.client.post.PostPassHandle;
import java.util.function.DoubleSupplier;
import net.minecraft.resources.Identifier;

/** A scene's ShaderToy shader, drawn over the world through the public API. */
public final class SceneShaderToy implements AutoCloseable {
    private static final Identifier ID = Identifier.parse("ferrolux_scene:shadertoy");
    private static final double TICKS_PER_SECOND = 20;

    private final DynamicUniformBlock<ShaderToyUniforms> inputs = ShaderToyUniforms.createBuffer("the scene's inputs");
    private final ShaderMaterial material;
    private final DoubleSupplier ticks;
    private final PostPassHandle pass;
    private String failure;

    public SceneShaderToy(String name, String glsl, DoubleSupplier ticks) {
        this.ticks = ticks;
        material = ShaderMaterial.builder(ID)
                .fragmentSource(name, glsl)
                .shaderToyInputs()
                .build();
        pass = FerroluxPostProcessing.register(ID, RenderStage.END_MAIN, 0, this::draw);
    }

    /** Why it could not be drawn, or null. */
    public String failure() {
        return failure;
    }

    @Override
    public void close() {
        pass.close();
        material.close();
    }

    private void draw(PostPassContext context) {
        float seconds = (float) (ticks.getAsDouble() / TICKS_PER_SECOND);
        try {
            context.pass(context.main(), material)
                    .setUniform(
                            ShaderToyUniforms.BLOCK,
                            inputs.upload(ShaderToyUniforms.of(context, context.main())
                                    .withTime(seconds)))
                    .bindTexture("iChannel0", context.scene().color())
                    .bindTexture("iChannel1", context.scene().depth())
                    .drawFullscreen();
            failure = material.error().orElse(null);
        } catch (IllegalArgumentException refusal) {
            failure = refusal.getMessage();
        }
    }
}
