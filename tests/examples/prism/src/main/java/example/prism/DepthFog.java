package example.prism;

import static example.prism.Prism.id;
import static example.prism.Prism.material;

import dev.ferrolux.api.render.client.RegistrationHandle;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.post.FerroluxPostProcessing;
import dev.ferrolux.api.render.client.post.PostPassContext;

/** Mist that thickens with distance. It blends over the frame and reads depth in place, so nothing is copied. */
final class DepthFog {
    private static final ShaderMaterial FOG =
            material("fog").transparency(ShaderMaterial.Transparency.ALPHA).build();

    private DepthFog() {}

    static RegistrationHandle start() {
        return FerroluxPostProcessing.register(id("fog"), RenderStage.END_MAIN, 0, DepthFog::draw);
    }

    private static void draw(PostPassContext context) {
        context.pass(context.main(), FOG)
                .bindTexture("SceneDepth", context.scene().depth())
                .setUniform("Density", 0.04f)
                .drawFullscreen();
    }
}
