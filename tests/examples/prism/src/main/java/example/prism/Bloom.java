package example.prism;

import static example.prism.Prism.id;
import static example.prism.Prism.material;

import dev.ferrolux.api.render.client.RegistrationHandle;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.api.render.client.RenderTargetDescriptor;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.TargetFormat;
import dev.ferrolux.api.render.client.graph.FerroluxRenderGraphs;
import dev.ferrolux.api.render.client.graph.GraphTarget;
import dev.ferrolux.api.render.client.graph.RenderGraph;
import dev.ferrolux.api.render.client.graph.RenderGraphContext;

/** Bright pixels glow: they are picked out at half size, blurred each way, and added to the frame. */
final class Bloom {
    private static final ShaderMaterial EXTRACT = material("extract").build();
    private static final ShaderMaterial BLUR = material("blur").build();
    private static final ShaderMaterial ADD =
            material("add").transparency(ShaderMaterial.Transparency.ADDITIVE).build();

    private Bloom() {}

    static RegistrationHandle start() {
        var half = RenderTargetDescriptor.scaled("prism bloom", 0.5f, false).withFormat(TargetFormat.RGBA16F);
        GraphTarget bright = GraphTarget.transientTarget(id("bright"), half);
        GraphTarget across = GraphTarget.transientTarget(id("across"), half);
        GraphTarget glow = GraphTarget.transientTarget(id("glow"), half);
        return FerroluxRenderGraphs.register(RenderGraph.builder(id("bloom"), RenderStage.END_MAIN)
                .priority(100)
                .pass(id("extract"), pass -> pass.writes(bright).execute(context -> extract(context, bright)))
                .pass(id("blur_x"), pass -> blur(pass, bright, across, 1, 0))
                .pass(id("blur_y"), pass -> blur(pass, across, glow, 0, 1))
                .pass(id("add"), pass -> pass.reads(glow).execute(context -> add(context, glow)))
                .build());
    }

    private static void extract(RenderGraphContext context, GraphTarget to) {
        context.pass(context.target(to), EXTRACT)
                .bindTexture("Source", context.scene().color())
                .drawFullscreen();
    }

    private static void blur(RenderGraph.PassBuilder pass, GraphTarget from, GraphTarget to, float x, float y) {
        pass.reads(from).writes(to);
        pass.execute(context -> context.pass(context.target(to), BLUR)
                .bindTexture("Source", context.target(from).colorView())
                .setUniform("Direction", x, y)
                .drawFullscreen());
    }

    private static void add(RenderGraphContext context, GraphTarget from) {
        context.pass(context.main(), ADD)
                .bindTexture("Source", context.target(from).colorView())
                .drawFullscreen();
    }
}
