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

/** A ShaderToy project of two tabs: Buffer A, which reads itself, and Image. */
final class Trails {
    private static final ShaderMaterial BUFFER_A =
            material("trails_a").shaderToyInputs().build();
    private static final ShaderMaterial IMAGE =
            material("trails_image").shaderToyInputs().build();
    private static final GraphTarget A = GraphTarget.persistentTarget(
            id("a"),
            RenderTargetDescriptor.fullResolution("prism trails", false).withFormat(TargetFormat.RGBA16F));

    private Trails() {}

    static RegistrationHandle start() {
        return FerroluxRenderGraphs.register(RenderGraph.builder(id("trails"), RenderStage.AFTER_HAND)
                .pass(id("buffer_a"), pass -> pass.readsPrevious(A).writes(A).execute(Trails::bufferA))
                .pass(id("image"), pass -> pass.reads(A).execute(Trails::image))
                .build());
    }

    private static void bufferA(RenderGraphContext context) {
        context.pass(context.target(A), BUFFER_A)
                .bindTexture("iChannel0", context.previous(A))
                .drawFullscreen();
    }

    private static void image(RenderGraphContext context) {
        context.pass(context.main(), IMAGE)
                .bindTexture("iChannel0", context.target(A).colorView())
                .bindTexture("iChannel1", context.scene().color())
                .drawFullscreen();
    }
}
