package dev.ferrolux.ingame.toolbox;

import static dev.ferrolux.ingame.effects.Theatre.assertOneLineWith;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.EffectHandle;
import dev.ferrolux.api.render.client.EffectBatch;
import dev.ferrolux.api.render.client.EffectBatchRenderer;
import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.ManagedRenderTarget;
import dev.ferrolux.api.render.client.RenderContext;
import dev.ferrolux.api.render.client.RenderEnvironment;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.composite.CompositorContext;
import dev.ferrolux.api.render.client.composite.CompositorPass;
import dev.ferrolux.api.render.client.composite.CompositorPassHandle;
import dev.ferrolux.api.render.client.composite.FerroluxCompositor;
import dev.ferrolux.api.render.client.composite.FullscreenCompositorPass;
import dev.ferrolux.api.render.client.graph.FerroluxRenderGraphs;
import dev.ferrolux.api.render.client.graph.RenderGraph;
import dev.ferrolux.api.render.client.post.FerroluxPostProcessing;
import dev.ferrolux.api.render.client.post.PostPass;
import dev.ferrolux.api.render.client.post.PostPassContext;
import dev.ferrolux.api.render.client.post.PostPassHandle;
import dev.ferrolux.ingame.effects.Shot;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.gl.GlCall;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.game.client.NestedView;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;

/** When callbacks run, what they see, and what becomes of those that fail. */
@InGame
class StageTest extends AtTheBench {
    private final List<String> ran = new ArrayList<>();

    @Test
    void callbacksOfEveryKindRunByStageThenPriorityThenRegistration() {
        post("gui", RenderStage.AFTER_GUI, -5, context -> ran.add("gui"));
        post("late", RenderStage.END_MAIN, 100, context -> ran.add("late"));
        post("hand", RenderStage.AFTER_HAND, 0, context -> ran.add("hand"));
        composite("tie", 100, context -> ran.add("tie"));
        keep(FerroluxRenderGraphs.register(RenderGraph.builder(id("graph"), RenderStage.END_MAIN)
                .priority(90)
                .pass(id("only"), pass -> pass.execute(context -> ran.add("graph")))
                .build()));
        post("early", RenderStage.END_MAIN, Integer.MIN_VALUE, context -> ran.add("early"));
        shoot();
        assertEquals(List.of("early", "graph", "late", "tie", "hand", "gui"), ran);
        assertEquals(
                List.of(id("early"), id("late"), id("hand"), id("gui")), FerroluxPostProcessing.registeredPasses());
        assertThrows(IllegalArgumentException.class, () -> post("late", RenderStage.AFTER_GUI, 0, context -> {}));
        assertEquals(0, stage.gl().record(stage::frame).size(), "callbacks that draw nothing cost no GL call");

        stage.game().leave();
        stage.frame();
        assertEquals(12, ran.size(), "nothing runs in the menus");
    }

    @Test
    void eachStageCoversWhatWasDrawnBeforeItAndNoMore() {
        show(YARD.replace("[96, 64]", "[320, 180]") + ", hand: true, gui: true");
        List<Double> covered = new ArrayList<>();
        for (RenderStage when : RenderStage.values()) {
            PostPassHandle pass = post("fill", when, 0, context -> context.clear(context.main(), GREEN));
            stage.frame();
            covered.add(1 - stage.picture().shareDifferingFrom(map(stage.picture(), any -> 0xff00ff00), 0));
            pass.close();
        }
        assertTrue(0.5 < covered.get(0) && covered.get(0) < covered.get(1) && covered.get(1) < 1, covered::toString);
        assertEquals(1, covered.get(2));
    }

    @Test
    void laterStagesSeeTheWorldsDepthThoughTheGameHasClearedIt() {
        show(YARD + ", hand: true");
        PostPass showDepth = context -> paint(
                context,
                context.main(),
                "vec4(texture(Source, texCoord).r * 50.0)",
                context.scene().depth());
        Picture inPlace = shoot(showDepth).after();
        assertTrue(IntStream.of(inPlace.argb()).distinct().count() > 20);
        post("depth", RenderStage.AFTER_GUI, 0, showDepth);
        for (int frame = 0; frame < 2; frame++) {
            shoot();
            stage.picture().assertSameAs(inPlace);
        }
    }

    @Test
    void theSceneIsReadInPlaceUntilADrawWouldReadWhatItWritesAndThenCopiedOnce() {
        ManagedRenderTarget aside = keep(new ManagedRenderTarget(FULL));
        post(context -> paint(context, aside, COPY, context.scene().color()));
        post(context -> paint(context, aside, COPY, context.scene().depth()));
        assertEquals("2 draws, 0 copies", workOfAFrame());
        for (int i = 0; i < 2; i++) {
            post(context ->
                    paint(context, context.main(), INVERT, context.scene().color()));
        }
        assertEquals("4 draws, 1 copies", workOfAFrame());
        Shot shot = shoot();
        shot.after().assertSameAs(inverted(shot.before()));
    }

    @Test
    void depthIsCopiedForADrawThatAlsoTestsAgainstIt() {
        String color = "vec4(texture(Source, texCoord).r * 50.0)";
        Picture inPlace = shoot(context ->
                        paint(context, context.main(), color, context.scene().depth()))
                .after();
        ShaderMaterial tested = keep(builder(color)
                .depth(ShaderMaterial.DepthTest.NEARER_OR_EQUAL, true)
                .build());
        post(context -> context.pass(context.main(), tested)
                .bindTexture("Source", context.scene().depth())
                .drawFullscreen());
        Shot shot = shoot();
        shot.after().assertSameAs(inPlace);
        assertEquals(0.5f, shot.depth()[0]);
        assertEquals("2 draws, 0 copies", workOfAFrame());
    }

    @Test
    void theCompositorChainsItsPassesAndCopiesOnlyTheLastResult() {
        composite("second", 2, context -> paint(context, context.output(), COPY + ".gbra", context.inputColor()));
        composite(
                "first",
                1,
                context -> paint(context, context.output(), "vec4(1, 0, 0, 1) * " + COPY, context.inputColor()));
        composite("third", 3, context -> paint(context, context.output(), INVERT, context.inputColor()));
        Shot shot = shoot();
        shot.after().assertSameAs(inverted(map(shot.before(), argb -> argb & 0xff000000 | argb >> 16 & 0xff)));
        assertEquals("3 draws, 1 copies", workOfAFrame());
        assertEquals(List.of(id("first"), id("second"), id("third")), FerroluxCompositor.registeredPasses());
    }

    @Test
    void aCompositorPassThatDrawsNothingOrLittleLeavesTheRestAsItWas() {
        composite(
                "idle",
                2,
                context -> context.pass(context.output(), keep(builder(COPY).build())));
        assertEquals(0, shoot().changedShare());

        composite("invert", 1, context -> paint(context, context.output(), INVERT, context.inputColor()));
        keep(FerroluxCompositor.register(
                id("missing"),
                RenderStage.END_MAIN,
                3,
                new FullscreenCompositorPass(id("missing"), id("core/missing"))));
        composite(
                "spot",
                4,
                context -> paint(
                        context, context.output(), "vec4(1); if (texCoord.x < 2.0) discard", context.inputColor()));
        assertOneLineWith(logOfFrames(), "t:shaders/core/missing.fsh", "draws nothing");
        Shot shot = shoot();
        shot.after().assertSameAs(inverted(shot.before()));
    }

    @Test
    void theStockPassOffersThePictureTheSceneAndItsDepth() {
        pack.text(
                "assets/t/shaders/core/all.fsh",
                shader(
                                "vec4(texture(InputColor, texCoord).r, texture(SceneColor, texCoord).g, ferrolux_is_sky(texture(SceneDepth, texCoord).r), texture(SceneColor, texCoord).a)")
                        .replace("Source", "InputColor, SceneColor, SceneDepth"));
        reload();
        composite("red", 1, context -> context.clear(context.output(), RED));
        composite("all", 2, new FullscreenCompositorPass(id("all"), id("core/all")));
        Shot shot = shoot();
        shot.assertPainted((x, y) -> new Vector4d(1, shot.before().green(x, y) / 255.0, shot.isSky(x, y) ? 1 : 0, 1));
    }

    @Test
    void whatThrowsIsTurnedOffWithOneLineAndTheRestDraws() {
        composite("invert", 5, context -> paint(context, context.output(), INVERT, context.inputColor()));
        assertRefused(
                context -> {
                    throw new StackOverflowError("two\nlines");
                },
                "the post pass t:pass",
                "two lines");
        CompositorPassHandle halfDone = composite("half", 6, context -> {
            context.clear(context.output(), RED);
            throw new IllegalStateException("oops");
        });
        assertOneLineWith(logOfFrames(), "the compositor pass t:half", "oops");
        assertFalse(halfDone.isAlive());
        composite("closing", 7, new CompositorPass() {
                    @Override
                    public void render(CompositorContext context) {}

                    @Override
                    public void close() {
                        throw new AssertionError("at the end");
                    }
                })
                .close();
        assertOneLineWith(logOfFrames(), "t:closing", "at the end");
        Shot shot = shoot();
        shot.after().assertSameAs(inverted(shot.before()));
    }

    @Test
    void passesComeAndGoInTheMiddleOfAFrame() {
        PostPassHandle victim = post("victim", RenderStage.END_MAIN, 2, context -> ran.add("victim"));
        PostPassHandle[] self = new PostPassHandle[1];
        self[0] = post("meddler", RenderStage.END_MAIN, 1, context -> {
            victim.close();
            self[0].close();
            post("same", RenderStage.END_MAIN, 3, later -> ran.add("same stage"));
            post("later", RenderStage.AFTER_GUI, 3, later -> ran.add("later stage"));
            context.clear(context.main(), RED);
        });
        assertFilled(0xffff0000, shoot().after());
        assertEquals(0, shoot().changedShare());
        assertEquals(List.of("later stage", "same stage", "later stage"), ran);
    }

    @Test
    void aPassThatIsRegisteredWhileTheWorldIsDrawnRunsInThatFrame() {
        stage.listen(new GameListener() {
            @Override
            public void beforeWorldHooks(LevelView view, FrameTarget target) {
                post(context -> context.clear(context.main(), RED));
            }
        });
        assertFilled(0xffff0000, shoot().after());
    }

    @Test
    void aContextThatIsKeptDrawsNothingLater() {
        List<PostPassContext> kept = new ArrayList<>();
        shoot(kept::add);
        assertThrows(
                IllegalStateException.class,
                () -> kept.getFirst().clear(kept.getFirst().main(), RED));
    }

    @Test
    void theClockFollowsGameTimeThroughPausesAndDimensions() {
        post(context -> {
            ran.add(String.format(Locale.ROOT, "%d %.3f %.3f", context.frame(), context.time(), context.timeDelta()));
            paint(context, context.main(), "vec4(FerroluxTime)", context.scene().color());
        });
        stage.ticks(4);
        stage.frame(0.5f);
        stage.game().setPaused(true);
        stage.ticks(3);
        stage.frame(0.9f);
        stage.game().setPaused(false);
        stage.game().join(stage.scene().createWorld());
        stage.ticks(4);
        assertFilled(0x66666666, shoot().after());
        assertEquals(List.of("0 0.225 0.000", "1 0.225 0.000", "2 0.400 0.175"), ran);
    }

    @Test
    void shadersGetTheCamera() {
        show(YARD.replace("pitch: 15", "pitch: 60, yaw: 20, bob: true").replace("-8]", "-12]"));
        stage.ticks(3);
        List<Vec3> eyes = new ArrayList<>();
        Shot shot = shoot(context -> {
            eyes.add(context.camera().position());
            String world =
                    "ferrolux_position(texCoord, texture(Source, texCoord).r) + FerroluxCameraOffset + FerroluxCameraBlock";
            paint(
                    context,
                    context.main(),
                    "vec4(0.5 + 0.5 * sin(" + world + "), 1)",
                    context.scene().depth());
        });
        assertEquals(List.of(new Vec3(0.5, 67, -6.5)), eyes);
        shot.assertPainted((x, y) -> {
            Vector3d at = shot.position(x, y);
            return new Vector4d(Math.sin(at.x), Math.sin(at.y), Math.sin(at.z), 1)
                    .mul(0.5)
                    .add(0.5, 0.5, 0.5, 0.5);
        });
    }

    @Test
    void aBatchGetsTheLiveEffectsOfTheViewsLevel() {
        EffectBatch<String> batch =
                keep(FerroluxRenderSystem.register(id("batch"), RenderStage.END_MAIN, 0, new EffectBatchRenderer<>() {
                    @Override
                    public void render(RenderContext context, List<String> effects) {
                        ran.add(String.join("", effects));
                    }

                    @Override
                    public void close() {
                        ran.add("closed");
                    }
                }));
        stage.frame();
        Level level = stage.game().level();
        NestedView portal = stage.game()
                .openNestedView(stage.scene().createWorld(), stage.game().camera(), 8, 8);
        EffectHandle<String> first = batch.spawn(level, "a");
        batch.spawn(portal.level(), "p");
        batch.spawn(level, "b").remove();
        EffectHandle<String> brief = batch.spawn(level, "c", 2);
        first.set("A");
        stage.tick();
        stage.frame();
        portal.close();
        stage.tick();
        stage.frame();
        assertFalse(brief.isAlive());
        stage.game().join(stage.scene().createWorld());
        assertFalse(first.isAlive());
        batch.close();
        batch.close();
        stage.frame();
        assertEquals(List.of("p", "Ac", "A", "closed"), ran);
    }

    @Test
    void theEnvironmentNamesTheBackEnd() {
        assertEquals(new RenderEnvironment(false, false, false, "OpenGL"), FerroluxRenderSystem.environment());
    }

    private String workOfAFrame() {
        shoot();
        List<GlCall> calls = stage.gl().record(stage::frame);
        long copies = calls.stream()
                .filter(call -> call.name().matches("gl(Blit|CopyTex|CopyImage).*"))
                .count();
        return calls.stream().filter(GlCall::isDraw).count() + " draws, " + copies + " copies";
    }
}
