package dev.ferrolux.bench;

import static dev.ferrolux.bench.Workload.id;
import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.api.render.client.DynamicUniformBlock;
import dev.ferrolux.api.render.client.RegistrationHandle;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.api.render.client.RenderTargetDescriptor;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.Std140Builder;
import dev.ferrolux.api.render.client.graph.FerroluxRenderGraphs;
import dev.ferrolux.api.render.client.graph.GraphTarget;
import dev.ferrolux.api.render.client.graph.RenderGraph;
import dev.ferrolux.bench.gl.Framebuffer;
import dev.ferrolux.bench.gl.Program;
import dev.ferrolux.bench.gl.Texture;
import dev.ferrolux.sandbox.render.FrameTarget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector4f;

/** 16 passes over 11 targets: down five levels and up again, and then five passes into the frame. */
final class BloomChain implements Workload {
    /** As a source, the scene; as a target, the frame. */
    private static final int FRAME = -1;

    private static final float[] SCALES = {
        1, 1 / 2f, 1 / 4f, 1 / 8f, 1 / 16f, 1 / 32f, 1 / 16f, 1 / 8f, 1 / 4f, 1 / 2f, 1
    };

    private enum Kind {
        BLUR,
        REPLACE,
        ADD;

        List<String> defines() {
            return List.of(name());
        }
    }

    private record Pass(Kind kind, int source, int target, Vector4f tint) {}

    private final List<Pass> passes = new ArrayList<>();
    private final Map<Kind, Program> programs = new HashMap<>();
    /** The snapshot of the scene comes first in both. */
    private final List<Texture> textures = new ArrayList<>();

    private final List<Framebuffer> framebuffers = new ArrayList<>();
    private final List<Integer> blocks = new ArrayList<>();
    private int vertexArray;
    private int sampler;

    BloomChain() {
        for (int target = 0; target < SCALES.length; target++) {
            passes.add(new Pass(
                    target == 0 ? Kind.REPLACE : Kind.BLUR, target - 1, target, new Vector4f(1, 0.98f, 0.95f, 1)));
        }
        passes.add(new Pass(Kind.REPLACE, FRAME, FRAME, new Vector4f(0.7f)));
        IntStream.of(10, 8, 3, 1).forEach(source -> passes.add(new Pass(Kind.ADD, source, FRAME, new Vector4f(0.1f))));
    }

    @Override
    public RegistrationHandle register() {
        DynamicUniformBlock<Vector4f> block = new DynamicUniformBlock<>("tint", 16, Std140Builder::putVec4);
        RenderGraph.Builder graph = RenderGraph.builder(id("chain"), RenderStage.END_MAIN);
        for (Pass pass : passes) {
            ShaderMaterial material = Workload.material("chain", pass.kind.defines())
                    .transparency(
                            pass.kind == Kind.ADD
                                    ? ShaderMaterial.Transparency.ADDITIVE
                                    : ShaderMaterial.Transparency.OPAQUE)
                    .build();
            GraphTarget[] from = targetsAt(pass.source);
            GraphTarget[] to = targetsAt(pass.target);
            graph.pass(
                    id("pass" + passes.indexOf(pass)),
                    it -> it.reads(from)
                            .writes(to)
                            .execute(context -> context.pass(
                                            to.length == 0 ? context.main() : context.target(to[0]), material)
                                    .bindTexture(
                                            "Source",
                                            from.length == 0
                                                    ? context.scene().color()
                                                    : context.target(from[0]).colorView())
                                    .setUniform("Pass", block.upload(pass.tint))
                                    .drawFullscreen()));
        }
        return FerroluxRenderGraphs.register(graph.build());
    }

    @Override
    public void drawPlainly(FrameTarget frame) {
        if (programs.isEmpty()) {
            create(frame);
        }
        framebuffers.getFirst().copyFrom(frame.framebuffer(), GL_COLOR_BUFFER_BIT);
        Framebuffer main = new Framebuffer(frame.framebuffer(), frame.width(), frame.height());
        glBindVertexArray(vertexArray);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE, GL_ZERO, GL_ONE);
        for (int index = 0; index < passes.size(); index++) {
            Pass pass = passes.get(index);
            (pass.target == FRAME ? main : framebuffers.get(pass.target + 1)).bind();
            if (pass.kind == Kind.ADD) {
                glEnable(GL_BLEND);
            }
            Program program = programs.get(pass.kind);
            program.use();
            program.setTexture(
                    "Source", GL_TEXTURE_2D, textures.get(pass.source + 1).name(), sampler);
            glBindBufferBase(GL_UNIFORM_BUFFER, 0, blocks.get(index));
            glBufferSubData(GL_UNIFORM_BUFFER, 0, new float[] {pass.tint.x, pass.tint.y, pass.tint.z, pass.tint.w});
            glDrawArrays(GL_TRIANGLES, 0, 3);
        }
    }

    private static GraphTarget[] targetsAt(int index) {
        return index == FRAME
                ? new GraphTarget[0]
                : new GraphTarget[] {
                    GraphTarget.transientTarget(
                            id("level" + index), RenderTargetDescriptor.scaled("level", SCALES[index], false))
                };
    }

    private void create(FrameTarget frame) {
        for (Kind kind : Kind.values()) {
            programs.put(kind, new Program("chain.vert", "chain.frag", kind.defines()));
        }
        for (int index = FRAME; index < SCALES.length; index++) {
            float scale = index == FRAME ? 1 : SCALES[index];
            int width = Math.max(1, (int) (frame.width() * scale));
            int height = Math.max(1, (int) (frame.height() * scale));
            textures.add(Texture.flat(Texture.Format.RGBA8, width, height));
            framebuffers.add(Framebuffer.of(textures.getLast().name(), 0, width, height));
        }
        passes.forEach(pass -> blocks.add(Workload.uniformBuffer(16)));
        vertexArray = glGenVertexArrays();
        sampler = Texture.sampler(GL_LINEAR, GL_CLAMP_TO_EDGE);
    }
}
