package dev.ferrolux.ingame.toolbox;

import static dev.ferrolux.ingame.effects.Theatre.warningsOf;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.api.render.client.ManagedRenderTarget;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.api.render.client.RenderTargetDescriptor;
import dev.ferrolux.api.render.client.Sampling;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.TargetFormat;
import dev.ferrolux.api.render.client.mesh.MeshPrimitives;
import dev.ferrolux.api.render.client.mesh.StaticMesh;
import dev.ferrolux.api.render.client.post.FerroluxPostProcessing;
import dev.ferrolux.api.render.client.post.PostPassContext;
import dev.ferrolux.api.render.client.post.PostPassHandle;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import java.util.List;

/** A post pass that uses each piece of graphics state that the toolbox can. */
public final class Showpiece implements AutoCloseable {
    private static final String SPHERE = """
            #version 330
            #moj_import <ferrolux:frame.glsl>
            in vec3 Position; out vec2 texCoord;
            void main() { texCoord = Position.xy * 0.2; gl_Position = ferrolux_to_clip(Position + vec3(gl_InstanceID - 4, -5, 7)); }""";

    private final ManagedRenderTarget floats = new ManagedRenderTarget(
            RenderTargetDescriptor.scaled("floats", 0.5f, true).withFormat(TargetFormat.RGBA32F));
    private final StaticMesh mesh = StaticMesh.upload("sphere", MeshPrimitives.uvSphere(1, 4, 3));
    private final ShaderMaterial invert = material(AtTheBench.INVERT).build();
    private final ShaderMaterial copy = material(AtTheBench.COPY).build();
    private final ShaderMaterial spheres = material(
                    "vec4(" + AtTheBench.COPY + ".rgb + texture(Depth, texCoord).r, 0.5)")
            .vertexSource("sphere.vsh", SPHERE)
            .transparency(ShaderMaterial.Transparency.ALPHA)
            .depth(ShaderMaterial.DepthTest.NEARER_OR_EQUAL, true)
            .cull(true)
            .build();
    private final PostPassHandle pass =
            FerroluxPostProcessing.register(AtTheBench.id("showpiece"), RenderStage.END_MAIN, 0, this::draw);

    public Picture photograph(Stage stage) {
        assertEquals(List.of(), warningsOf(stage::frame));
        return stage.picture();
    }

    @Override
    public void close() {
        pass.close();
        floats.close();
        mesh.close();
        List.of(invert, copy, spheres).forEach(ShaderMaterial::close);
    }

    private void draw(PostPassContext context) {
        context.pass(floats, invert)
                .bindTexture("Source", context.scene().color())
                .drawFullscreen();
        context.pass(context.main(), copy)
                .bindTexture("Source", floats.colorView())
                .drawFullscreen();
        context.pass(context.main(), spheres)
                .bindTexture("Source", context.scene().color(), Sampling.LINEAR_REPEAT)
                .bindTexture("Depth", context.scene().depth())
                .draw(mesh, 40);
    }

    private static ShaderMaterial.Builder material(String color) {
        String glsl = AtTheBench.shader(color).replace("sampler2D Source", "sampler2D Source, Depth");
        return ShaderMaterial.builder(AtTheBench.id("showpiece")).fragmentSource("showpiece.fsh", glsl);
    }
}
