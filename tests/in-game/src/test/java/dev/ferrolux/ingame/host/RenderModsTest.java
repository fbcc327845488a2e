package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.ingame.harness.GameSetup;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.game.client.NestedView;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.ShaderPack;
import dev.ferrolux.sandbox.render.Technique;
import dev.ferrolux.sandbox.render.Technique.Transparency;
import dev.ferrolux.sandbox.world.CameraPose;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** However other mods have the level drawn, lights fall where they do in the plain game. */
class RenderModsTest {
    private static final String BOBBING = Yard.SCENE.replace("\"pitch\": 35", "\"pitch\": 35, \"bob\": true");

    @InGame(mods = {"render-mods", "prism"})
    static class LightsTest {
        @ParameterizedTest
        @EnumSource
        void underAShaderPackWithViewBobbing(ShaderPack.Depth depth, Stage stage) {
            assertSameUnder(packWith(depth), stage);
            stage.game().setTechnique(Technique.PLAIN);
            Yard.photographAgain(stage);
        }

        @ParameterizedTest
        @EnumSource
        void inAPortalWithAnObliqueProjection(ShaderPack.Depth depth, Stage stage) {
            Picture plain = throughPortal(Technique.PLAIN, stage);
            throughPortal(packWith(depth), stage).assertCloseTo(plain, 2, 0.005);
        }

        @Test
        void withOrderIndependentTransparencyAndFarTerrain(Stage stage) {
            // Light in the air would show in front of the hills too.
            stage.show(Yard.SCENE.replace("\"volumetric\": 0.5,", ""));
            Picture plain = Yard.photographAgain(stage);
            stage.game().setTechnique(Technique.PLAIN.with(Transparency.ORDER_INDEPENDENT));
            Yard.photographAgain(stage).assertCloseTo(plain, 2, 0.005);

            stage.game().setTechnique(Technique.PLAIN.withFarTerrain());
            float[] depth = WorldHookProbe.drawFrame(stage, FrameTarget::readDepth).after;
            Picture hills = Yard.photographAgain(stage);
            Picture unlit = WorldHookProbe.drawFrame(stage, Picture::of).before;
            assertTrue(hills.shareDifferingFrom(plain, 0) > 0.1);
            pixels().forEach(i -> assertEquals((depth[flipped(i)] == 0 ? unlit : plain).argb()[i], hills.argb()[i]));
        }

        /** There the depth is that of the seabed, or of what stands behind the window. */
        @Test
        void whenWaterAndGlassWriteNoDepth(Stage stage) {
            Picture plain = Yard.photograph(stage);
            float[] withGlass = WorldHookProbe.drawFrame(stage, FrameTarget::readDepth).after;
            stage.game().setTechnique(Technique.PLAIN.with(Transparency.SEPARATE_TARGETS));
            float[] without = WorldHookProbe.drawFrame(stage, FrameTarget::readDepth).after;
            WorldHookProbe<Picture> probe = WorldHookProbe.drawFrame(stage, Picture::of);

            int[] behind = pixels().filter(i -> withGlass[flipped(i)] != without[flipped(i)])
                    .toArray();
            long lit = IntStream.of(behind)
                    .filter(i -> probe.after.argb()[i] != probe.before.argb()[i])
                    .count();
            assertTrue(behind.length > 500 && lit > 0.9 * behind.length, lit + " of " + behind.length);
            int[] rest = probe.after.argb().clone();
            IntStream.of(behind).forEach(i -> rest[i] = plain.argb()[i]);
            new Picture(Stage.WIDTH, Stage.HEIGHT, rest).assertCloseTo(plain, 2, 0.005);
        }

        @Test
        void theShadowPassIsLeftAlone(Stage stage) {
            stage.game().setTechnique(packWith(ShaderPack.Depth.REVERSED));
            Picture alone = Yard.photograph(stage);
            CameraPose sun = new CameraPose(new Vector3d(0, 75, 0), 0, 90);
            NestedView ordinary = stage.game().openNestedView(stage.game().world(), sun, 64, 64);
            NestedView shadows = stage.game().openShadowPass(sun, 64);
            Yard.photographAgain(stage).assertSameAs(alone);
            Picture shadowMap = Picture.of(shadows.target());
            assertTrue(Picture.of(ordinary.target()).shareDifferingFrom(shadowMap, 0) > 0.15);

            stage.lights().close();
            stage.ticks(20);
            stage.settle();
            Picture.of(ordinary.target()).assertSameAs(shadowMap);
        }

        @ParameterizedTest
        @EnumSource
        void theHandThatAPackDrawsEarlyIsNotLit(ShaderPack.Depth depth, Stage stage) {
            String lampBehind = "\"lights\": [{\"shape\": \"point\", \"pos\": [0.5, 69.5, -8.5], \"radius\": 6},";
            stage.show(Yard.SCENE.replace("\"lights\": [", "\"hand\": true, " + lampBehind));
            Picture plain = Yard.photographAgain(stage).opaque();
            stage.game().setTechnique(packWith(depth));
            Yard.photographAgain(stage).assertCloseTo(plain, 2, 0.005);
        }

        private static Picture throughPortal(Technique technique, Stage stage) {
            stage.game().setTechnique(technique);
            stage.show(Yard.SCENE);
            NestedView portal = stage.game()
                    .openNestedView(stage.game().world(), new CameraPose(new Vector3d(6, 69, 8), 150, 40), 160, 120);
            portal.clipAt(new Vector4f(0.3f, 0, -1, -4));
            stage.settle();
            return Picture.of(portal.target()).opaque();
        }
    }

    @Test
    void anIrisThatIsTooOldToSayHasForwardDepth(@TempDir Path folder) throws Exception {
        Path iris = Jars.without(
                ModJars.named("render-mods"), "net.irisshaders.iris.api.v0.IrisApi", "isReverseZDuringShaders", folder);
        try (GameProcess game = new GameProcess(GameSetup.of(Loader.FABRIC).withMod(iris))) {
            game.call(() -> {
                assertSameUnder(packWith(ShaderPack.Depth.FORWARD_IN_SHADERS), Stage.current());
                return null;
            });
            assertEquals(List.of(), game.complaints());
        }
    }

    private static void assertSameUnder(Technique technique, Stage stage) {
        stage.show(BOBBING);
        Picture plain = Yard.photographAgain(stage).opaque();
        stage.game().setTechnique(technique);
        stage.frame();
        stage.picture().assertCloseTo(plain, 2, 0.005);
    }

    private static Technique packWith(ShaderPack.Depth depth) {
        return Technique.PLAIN.with(new ShaderPack(depth, 0));
    }

    private static IntStream pixels() {
        return IntStream.range(0, Stage.WIDTH * Stage.HEIGHT);
    }

    /** Depth has its bottom row first. */
    private static int flipped(int pixel) {
        return (Stage.HEIGHT - 1 - pixel / Stage.WIDTH) * Stage.WIDTH + pixel % Stage.WIDTH;
    }
}
