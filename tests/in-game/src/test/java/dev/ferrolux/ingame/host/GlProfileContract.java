package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderQuality;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightBudget;
import dev.ferrolux.api.render.light.client.LightWork;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.ingame.harness.gl.GlCall;
import dev.ferrolux.ingame.harness.gl.GlSpy;
import dev.ferrolux.ingame.toolbox.Showpiece;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.render.DepthFormat;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.minecraft.client.Minecraft;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What must hold on every driver. After each test, the stage also fails on a GL error or a limit that was passed. */
abstract class GlProfileContract {
    private static final byte STENCIL_MARK = 0x5a;
    private static final int[] TEXTURE_PARAMETERS = {
        GL_TEXTURE_BASE_LEVEL, GL_TEXTURE_MAX_LEVEL, GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER,
        GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_COMPARE_MODE, GL_TEXTURE_SWIZZLE_R
    };

    @Test
    void adoptsTheContextWithoutChangingHostileState(Stage stage) {
        assertEquals(List.of(), stage.changedByFirstFrame());
    }

    @Test
    void hostileStateGivesTheSamePictureAndComesBackUnchanged(Stage stage) {
        Picture calm = Yard.photograph(stage);
        stage.listen(stage.hostileGl());
        // A fresh level and target, so that uploads and allocations happen under hostile state too.
        stage.game().replaceMainTarget();
        stage.show(Yard.SCENE);
        stage.settle();
        stage.picture().assertSameAs(calm);

        stage.game().setBlock(0, 64, -1, "minecraft:oak_fence");
        Yard.play(stage, 1, () -> {});
        stage.game().resize(201, 113);
        FerroluxRenderSystem.setQuality(RenderQuality.LOW);
        Yard.play(stage, 1, () -> {});
        CompletableFuture<LightWork> work = FerroluxLights.lights().measureWork();
        stage.frame();
        assertTrue(work.getNow(null).rays() > 0);
        stage.hostileGl().around(() -> Minecraft.getInstance().gameRenderer.setLevel(null));
        stage.game().leave();
        stage.frame();
        assertEquals(List.of(), stage.hostileGl().takeChanges());
    }

    @Test
    void theGamesTexturesKeepTheirParameters(Stage stage) {
        Yard.photograph(stage);
        stage.game().replaceMainTarget();
        WorldHookProbe<List<Integer>> probe = WorldHookProbe.drawFrame(stage, GlProfileContract::textureParameters);
        assertEquals(probe.before, probe.after);
    }

    /** The light records and the shadow volume outgrow their first allocations here. */
    @Test
    void asManyLightsAsTheCapAllowsFitAndStallNothing(Stage stage) {
        String lights = IntStream.range(0, LightBudget.CAP)
                .mapToObj(i -> """
                        {"shape": "point", "pos": [%d, 65, %d], "radius": 3, "shadows": {"mode": "world"},
                         "max_render_distance": 200, "circle": {"radius": 0.5, "period_ticks": 20}}""".formatted(i % 64 * 2 - 64, i / 64 * 2 - 64))
                .collect(Collectors.joining(","));
        stage.show("""
                {"size": [64, 64], "day_time": 18000, "camera": {"pos": [0, 160, 0], "pitch": 90}, "lights": [%s],
                 "fill": [{"from": [-64, 63, -64], "to": [63, 63, 63], "block": "minecraft:stone"}]}""".formatted(lights));
        StallDetector stalls = new StallDetector();
        RewriteDetector rewrites = new RewriteDetector();
        stage.gl().watch(stalls.andThen(rewrites), () -> Yard.play(stage, 2, rewrites::endFrame));
        assertEquals(List.of(), stalls.stalls());
        assertEquals(List.of(), rewrites.rewrittenBuffers());

        stage.settle();
        assertEquals(LightBudget.CAP, FerroluxLights.lights().stats().shadowed());
        double lit = WorldHookProbe.shareChanged(stage);
        assertTrue(lit > 0.8, "the floor fills 0.9 of the view, yet the lit share is " + lit);
    }

    @ParameterizedTest
    @EnumSource(names = {"D24S8", "D32FS8"})
    void depthWithStencilGivesTheSamePictureAndStaysUntouched(DepthFormat format, Stage stage) {
        Picture plain = Yard.photograph(stage);
        stage.game().setDepthFormat(format);
        if (format == DepthFormat.D32FS8) {
            Yard.photographAgain(stage).assertSameAs(plain);
        } else {
            // Reversed depth in 24 fixed bits places a surface less exactly, which moves a few shadow edges.
            Yard.photographAgain(stage).assertCloseTo(plain, 2, 0.005);
        }

        stage.listen(new GameListener() {
            @Override
            public void beforeWorldHooks(LevelView view, FrameTarget target) {
                paintStencil(target);
            }
        });
        WorldHookProbe<byte[]> stencil = WorldHookProbe.drawFrame(stage, FrameTarget::readStencil);
        assertEquals(STENCIL_MARK, stencil.before[0]);
        assertArrayEquals(stencil.before, stencil.after);
        WorldHookProbe<float[]> depth = WorldHookProbe.drawFrame(stage, FrameTarget::readDepth);
        assertArrayEquals(depth.before, depth.after);
    }

    /** Some AMD drivers read past a length, so the text has to end at a NUL and come without one. */
    @Test
    void shaderTextEndsAtItsNulAndHasNoLengths(Stage stage) {
        List<GlSpy.ShaderSource> sources = stage.gl().shaderSources();
        assertFalse(sources.isEmpty());
        for (GlSpy.ShaderSource source : sources) {
            assertFalse(source.withLengths());
            assertTrue(source.text().matches("(?s)#version \\d+.*}\\s*"), source.text());
        }
    }

    @Test
    void noBufferOrTextureIsRewrittenWhileAnEarlierFrameMayReadIt(Stage stage) {
        Yard.photograph(stage);
        RewriteDetector detector = new RewriteDetector();
        stage.gl().watch(detector, () -> Yard.play(stage, 4, detector::endFrame));
        assertTrue(
                detector.writes() >= 12,
                "a light moves in every frame, yet there were " + detector.writes() + " writes");
        assertEquals(List.of(), detector.rewrittenBuffers());
        assertEquals(List.of(), detector.rewrittenTextures());
    }

    /** The shadow volume is a texture that is edited in place, so only buffers are held to the rule here. */
    @Test
    void blockEditsRewriteNoBufferThatAnEarlierFrameMayRead(Stage stage) {
        Yard.photograph(stage);
        RewriteDetector detector = new RewriteDetector();
        Random random = new Random(2);
        stage.gl()
                .watch(
                        detector,
                        () -> Yard.play(stage, 4, () -> {
                            detector.endFrame();
                            stage.game()
                                    .setBlock(
                                            random.nextInt(-4, 5), 64, random.nextInt(-4, 5), "minecraft:cobblestone");
                        }));
        assertTrue(detector.writes() >= 12);
        assertEquals(List.of(), detector.rewrittenBuffers());
    }

    @Test
    void playNeverCompilesReadsBackWaitsOrCopiesDepth(Stage stage) {
        StallDetector detector = new StallDetector();
        List<GlCall> calls = stage.gl()
                .record(() -> stage.gl().watch(detector, () -> {
                    stage.show(Yard.SCENE);
                    Yard.play(stage, 2, () -> {});
                    FerroluxRenderSystem.setQuality(RenderQuality.LOW);
                    Yard.play(stage, 1, () -> {});
                    stage.game().setDepthFormat(DepthFormat.D24S8);
                    stage.game().resize(256, 256);
                    Yard.play(stage, 1, () -> {});
                    stage.game().leave();
                    stage.frame();
                }));
        assertTrue(calls.stream().anyMatch(GlCall::isDraw));
        assertEquals(List.of(), detector.stalls());
    }

    @Test
    void effectsKeepEveryPromiseAbove(Stage stage) {
        String scene = Yard.SCENE.replaceFirst("\\{", """
                {"commands": ["vfx play vfx_demos:sky_cracks", "vfx play vfx_demos:show_sky_pattern_texture",
                              "vfx playat vfxweaver:surface_pattern 0 63 0", "vfx playat vfxweaver:light_beam 0 64 3"],""").replace("\"pitch\": 35", "\"pitch\": 15");
        stage.show(scene);
        stage.lights().close();
        stage.ticks(12);
        assertTrue(WorldHookProbe.shareChanged(stage) > 0.3);
        Picture calm = stage.picture();

        stage.game().setDepthFormat(DepthFormat.D32FS8);
        stage.show(scene);
        stage.lights().close();
        stage.ticks(12);
        WorldHookProbe<float[]> depth = WorldHookProbe.drawFrame(stage, FrameTarget::readDepth);
        assertArrayEquals(depth.before, depth.after);

        stage.game().replaceMainTarget();
        Minecraft.getInstance().loadResourcePacks(List.of());
        stage.listen(stage.hostileGl());
        stage.frame();
        stage.picture().assertSameAs(calm);

        StallDetector stalls = new StallDetector();
        RewriteDetector rewrites = new RewriteDetector();
        stage.gl().watch(stalls.andThen(rewrites), () -> Yard.play(stage, 3, rewrites::endFrame));
        assertTrue(rewrites.writes() >= 9);
        assertEquals(List.of(), stalls.stalls());
        assertEquals(List.of(), rewrites.rewrittenBuffers());
    }

    @Test
    void theToolboxKeepsThemToo(Stage stage) {
        Picture plain = Yard.photograph(stage);
        Picture calm;
        try (Showpiece showpiece = new Showpiece()) {
            calm = showpiece.photograph(stage);
            assertTrue(calm.shareDifferingFrom(plain, 8) > 0.5);
            StallDetector stalls = new StallDetector();
            RewriteDetector rewrites = new RewriteDetector();
            stage.gl().watch(stalls.andThen(rewrites), () -> Yard.play(stage, 2, rewrites::endFrame));
            assertEquals(List.of(), stalls.stalls());
            assertEquals(List.of(), rewrites.rewrittenBuffers());
        }
        stage.game().setDepthFormat(DepthFormat.D32FS8);
        Yard.photograph(stage);
        stage.listen(stage.hostileGl());
        try (Showpiece showpiece = new Showpiece()) {
            showpiece.photograph(stage).assertSameAs(calm);
        }
    }

    private static List<Integer> textureParameters(FrameTarget target) {
        int bound = glGetInteger(GL_TEXTURE_BINDING_2D);
        List<Integer> values = new ArrayList<>();
        for (int texture : new int[] {target.colourTexture(), target.depthTexture()}) {
            glBindTexture(GL_TEXTURE_2D, texture);
            IntStream.of(TEXTURE_PARAMETERS).forEach(name -> values.add(glGetTexParameteri(GL_TEXTURE_2D, name)));
        }
        glBindTexture(GL_TEXTURE_2D, bound);
        return values;
    }

    /** Fills the stencil buffer, and leaves all state as it was. */
    private static void paintStencil(FrameTarget target) {
        int framebuffer = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        boolean scissor = glIsEnabled(GL_SCISSOR_TEST);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.framebuffer());
        glDisable(GL_SCISSOR_TEST);
        glClearBufferiv(GL_STENCIL, 0, new int[] {STENCIL_MARK});
        if (scissor) {
            glEnable(GL_SCISSOR_TEST);
        }
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    }
}
