package dev.ferrolux.ingame.toolbox;

import static dev.ferrolux.ingame.effects.Theatre.warningsOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL33C.*;

import com.mojang.blaze3d.pipeline.RenderTarget;
import com.mojang.renderpearl.backend.opengl.GlTexture;
import dev.ferrolux.api.render.client.FerroluxInterop;
import dev.ferrolux.api.render.client.FerroluxRenderTargets;
import dev.ferrolux.api.render.client.ManagedRenderTarget;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.api.render.client.RenderTargetDescriptor;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.TargetFormat;
import dev.ferrolux.api.render.client.TextureView;
import dev.ferrolux.api.render.client.graph.FerroluxRenderGraphs;
import dev.ferrolux.api.render.client.graph.GraphTarget;
import dev.ferrolux.api.render.client.graph.RenderGraph;
import dev.ferrolux.api.render.client.graph.RenderGraphHandle;
import dev.ferrolux.api.render.client.mesh.MeshPrimitives;
import dev.ferrolux.api.render.client.mesh.StaticMesh;
import dev.ferrolux.api.render.client.post.PostPass;
import dev.ferrolux.bench.gl.BorrowedContext;
import dev.ferrolux.bench.gl.Framebuffer;
import dev.ferrolux.ingame.effects.Pack;
import dev.ferrolux.ingame.effects.Shot;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.minecraft.client.Minecraft;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@InGame
class TargetTest extends AtTheBench {
    @Test
    void aNamedTargetFollowsTheViewportAndKeepsItsContentsUntilThen() {
        RenderTargetDescriptor half = RenderTargetDescriptor.scaled("half", 0.5f, true);
        ManagedRenderTarget target = FerroluxRenderTargets.register(id("shared"), half);
        keep(() -> FerroluxRenderTargets.unregister(id("shared")));
        assertSame(target, FerroluxRenderTargets.register(id("shared"), half));
        assertThrows(IllegalArgumentException.class, () -> FerroluxRenderTargets.register(id("shared"), FULL));
        assertFalse(target.isPrepared());

        shoot(context -> context.clear(context.target(id("shared")), GREEN));
        post(context -> paint(context, context.main(), COPY, target.colorView()));
        assertFilled(0xff00ff00, shoot().after());
        assertEquals(List.of(48, 32), List.of(target.width(), target.height()));
        stage.game().resize(51, 1);
        assertFilled(0, shoot().after());
        assertEquals(List.of(25, 1), List.of(target.width(), target.height()));

        target.close();
        assertFalse(target.isPrepared());
        assertEquals(100, target.prepare(200, 100).width());
        assertRefused(context -> context.target(id("unknown")), "t:unknown");
    }

    @ParameterizedTest
    @CsvSource({"RGBA8, ff200000", "RGBA16F, ff808000", "RGBA32F, ff8080ff", "R32F, ff800000"})
    void floatsKeepWhatBytesWouldLose(TargetFormat format, String expected) {
        ManagedRenderTarget target = keep(new ManagedRenderTarget(FULL.withFormat(format)));
        Shot shot = shoot(context -> {
            paint(
                    context,
                    target,
                    "vec4(4.0, -0.5, 1.0001, 1.0)",
                    context.scene().color());
            paint(
                    context,
                    context.main(),
                    "(" + COPY + " - vec4(0, 0, 1, 0)) * vec4(0.125, -1, 2e4, 1)",
                    target.colorView());
        });
        assertFilled(Integer.parseUnsignedInt(expected, 16), shot.after());
    }

    @ParameterizedTest
    @EnumSource(names = {"RGBA8", "RGBA16F"})
    void aTargetsDepthHidesWhatIsFartherAndCanBeRead(TargetFormat format) {
        ManagedRenderTarget target = keep(new ManagedRenderTarget(
                RenderTargetDescriptor.fullResolution("deep", true).withFormat(format)));
        Function<String, ShaderMaterial> layer = depth -> keep(builder("vec4(gl_FragDepth = " + depth + ")")
                .depth(ShaderMaterial.DepthTest.NEARER_OR_EQUAL, true)
                .build());
        shoot(context -> Stream.of("0.2", "0.6", "0.4")
                .forEach(depth -> context.pass(target, layer.apply(depth)).drawFullscreen()));
        assertFilled(
                0x99999999,
                shoot(context -> paint(context, context.main(), COPY, target.colorView()))
                        .after());
        PostPass showDepth = context -> paint(context, context.main(), COPY + ".rrrr", target.depthView());
        assertFilled(0x99999999, shoot(showDepth).after());
        shoot(context -> context.clear(target, RED));
        assertFilled(0, shoot(showDepth).after());
    }

    @Test
    void theGamesOwnDrawsComeInOrderWithOursAndFindItsStateInPlace() {
        ManagedRenderTarget target = keep(new ManagedRenderTarget(FULL));
        int[] program = new int[1];
        stage.listen(new GameListener() {
            @Override
            public void beforeWorldHooks(LevelView view, FrameTarget frame) {
                program[0] = glGetInteger(GL_CURRENT_PROGRAM);
            }
        });
        Shot shot = shoot(context -> {
            paint(context, target, "vec4(1, 0, 0, 1)", context.scene().color());
            RenderTarget games = FerroluxInterop.renderTarget(target);
            assertEquals(program[0], glGetInteger(GL_CURRENT_PROGRAM));
            assertSame(
                    Minecraft.getInstance().gameRenderer.mainRenderTarget(),
                    FerroluxInterop.renderTarget(context.main()));
            BorrowedContext.run(() -> {
                try (Framebuffer framebuffer =
                        Framebuffer.of(((GlTexture) games.getColorTexture()).glId(), 0, games.width, games.height)) {
                    framebuffer.bind();
                    glColorMask(false, true, false, false);
                    glClearBufferfv(GL_COLOR, 0, new float[] {0, 1, 0, 0});
                }
            });
            paint(context, context.main(), COPY, target.colorView());
        });
        assertFilled(0xffffff00, shot.after());
    }

    @Test
    void theGameGetsCopiesOfTheSceneToSample() {
        List<Double> means = new ArrayList<>();
        Shot shot = shoot(context -> {
            RenderTarget depth = FerroluxInterop.holderOf(context.scene().depth());
            RenderTarget color = FerroluxInterop.holderOf(context.scene().color());
            context.clear(context.main(), RED);
            context.flush();
            BorrowedContext.run(() -> {
                try (Framebuffer both = Framebuffer.of(
                        ((GlTexture) color.getColorTexture()).glId(),
                        ((GlTexture) depth.getDepthTexture()).glId(),
                        WIDTH,
                        HEIGHT)) {
                    means.addAll(List.of(both.mean(GL_BLUE), both.mean(GL_DEPTH_COMPONENT)));
                }
            });
        });
        assertEquals(
                shot.pixels().map(i -> shot.before().argb()[i] & 0xff).average().orElseThrow() / 255,
                means.get(0),
                1e-4);
        assertEquals(shot.pixels().mapToDouble(i -> shot.depth()[i]).average().orElseThrow(), means.get(1), 1e-9);
    }

    @Test
    void mistakesWithTargetsAreNamed() {
        ManagedRenderTarget flat = keep(new ManagedRenderTarget(FULL));
        ManagedRenderTarget floats = keep(new ManagedRenderTarget(FULL.withFormat(TargetFormat.RGBA32F)));
        assertRefused(context -> paint(context, flat, COPY, flat.colorView()), "reads full while it draws into it");
        assertRefused(context -> paint(context, context.main(), COPY, flat.depthView()), "full has no depth");
        assertRefused(context -> FerroluxInterop.renderTarget(floats), "full holds floats");
        ShaderMaterial blended = keep(builder("vec4(1)")
                .transparency(ShaderMaterial.Transparency.ALPHA)
                .build());
        assertRefused(context -> context.pass(floats, blended).drawFullscreen(), "t:material blends");
        assertRefused(context -> floats.prepare(32_768, 1), "exceeds the limit");
        assertThrows(IllegalStateException.class, () -> FerroluxInterop.renderTarget(flat));
        assertThrows(IllegalArgumentException.class, () -> RenderTargetDescriptor.scaled("nan", Float.NaN, false));
    }

    @Test
    void aThousandResizesAndRegistrationsLeaveNoGpuObjectBehind() {
        show("size: [8, 8]");
        pack.png("assets/t/noise.png", Pack.noise(2, 2, 1));
        reload();
        Runnable drain = () -> IntStream.range(0, 64).forEach(frame -> stage.frame());
        cycle(1);
        drain.run();
        Map<String, Integer> before = liveObjects();
        assertEquals(List.of(), warningsOf(() -> IntStream.range(0, 1000).forEach(this::cycle)));
        assertNotEquals(before, liveObjects(), "the count sees what is not yet freed");
        stage.game().resize(8, 8);
        drain.run();
        assertEquals(before, liveObjects());
    }

    private void cycle(int round) {
        stage.game().resize(8 + round % 7, 8 + round % 5);
        GraphTarget kept = GraphTarget.persistentTarget(id("kept"), FULL.withFormat(TargetFormat.RGBA16F));
        GraphTarget lent =
                GraphTarget.transientTarget(id("lent"), RenderTargetDescriptor.scaled("lent", 0.5f + round % 3, true));
        try (ManagedRenderTarget own = new ManagedRenderTarget(FULL);
                StaticMesh quad = StaticMesh.upload("quad", MeshPrimitives.quad(1, 1));
                ShaderMaterial material = builder("vec4(FerroluxTime)").build();
                RenderGraphHandle graph = FerroluxRenderGraphs.register(RenderGraph.builder(
                                id("graph"), RenderStage.END_MAIN)
                        .pass(
                                id("pass"),
                                pass -> pass.readsPrevious(kept)
                                        .writes(kept, lent)
                                        .execute(context -> {
                                            paint(context, context.target(lent), COPY, TextureView.of(id("noise.png")));
                                            paint(
                                                    context,
                                                    context.main(),
                                                    COPY,
                                                    context.scene().color());
                                            context.clear(own, RED);
                                            // Compiling is slow.
                                            if (round % 100 == 0) {
                                                quad.draw(context.pass(own, material));
                                            } else {
                                                quad.draw(context.pass(own, shared(COPY))
                                                        .bindTexture("Source", context.previous(kept)));
                                            }
                                        }))
                        .build())) {
            stage.frame();
            assertTrue(graph.isAlive() && own.isPrepared());
        }
    }

    /** Asks the driver, which also counts what the game made for us. Mesa hands out small names. */
    private static Map<String, Integer> liveObjects() {
        Map<String, IntPredicate> kinds = Map.of(
                "textures", name -> glIsTexture(name),
                "buffers", name -> glIsBuffer(name),
                "framebuffers", name -> glIsFramebuffer(name),
                "renderbuffers", name -> glIsRenderbuffer(name),
                "samplers", name -> glIsSampler(name),
                "shaders", name -> glIsShader(name),
                "programs", name -> glIsProgram(name));
        Map<String, Integer> counts = new TreeMap<>();
        kinds.forEach((kind, exists) -> counts.put(
                kind, (int) IntStream.range(1, 200_000).filter(exists).count()));
        return counts;
    }
}
