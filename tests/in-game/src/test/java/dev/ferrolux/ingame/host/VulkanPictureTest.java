package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.ingame.harness.GameSetup;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.ingame.toolbox.Example;
import dev.ferrolux.ingame.toolbox.Showpiece;
import dev.ferrolux.sandbox.game.client.NestedView;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import dev.ferrolux.sandbox.render.DepthFormat;
import dev.ferrolux.sandbox.render.ShaderPack;
import dev.ferrolux.sandbox.render.Technique;
import dev.ferrolux.sandbox.scene.Scene;
import dev.ferrolux.sandbox.world.CameraPose;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.function.Function;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Vulkan gives GL's picture, to 2/255 on 99.5% of the pixels. */
class VulkanPictureTest {
    private interface Shoot extends Function<Stage, Picture>, Serializable {}

    @ParameterizedTest
    @EnumSource
    void lightsWithEachDepthFormat(DepthFormat format) {
        assertAlike(stage -> {
            stage.game().setDepthFormat(format);
            return Yard.photograph(stage);
        });
    }

    @Test
    void lightsUnderTheHandAndTheGui() {
        assertAlike(stage -> {
            stage.show(Yard.SCENE.replaceFirst("\\{", "{\"hand\": true, \"gui\": true,"));
            return Yard.photographAgain(stage);
        });
    }

    @Test
    void theFirstFrameAfterAResize() {
        assertAlike(stage -> {
            Yard.photograph(stage);
            stage.game().resize(201, 133);
            stage.frame();
            return stage.picture();
        });
    }

    @Test
    void aPortalsView() {
        assertAlike(stage -> {
            Yard.photograph(stage);
            CameraPose pose = new CameraPose(new Vector3d(6, 69, 8), 150, 40);
            NestedView portal = stage.game().openNestedView(stage.game().world(), pose, 160, 120);
            stage.settle();
            return Picture.of(portal.target());
        });
    }

    @ParameterizedTest
    @CsvSource({
        "demo, D32F",
        "effects/summoning, D32F",
        "effects/summoning, D24S8",
        "effects/sky_cracks, D32FS8",
        "effects/show_sky_pattern_texture, D32F"
    })
    void aScene(String name, DepthFormat format) {
        assertAlike(stage -> {
            stage.game().setDepthFormat(format);
            Scene scene = Scene.read(Path.of(System.getProperty("ferrolux.root"), "tests/scenes", name + ".json"));
            stage.show(scene);
            stage.game().resize(Stage.WIDTH, Stage.HEIGHT);
            stage.ticks(scene.ticks());
            stage.settle();
            assertTrue(WorldHookProbe.shareChanged(stage) > 0.01, "Ferrolux draws in this scene");
            return stage.picture();
        });
    }

    /** Over several frames, in which the trails feed back into themselves. */
    @ParameterizedTest
    @EnumSource
    void eachExampleOfTheToolbox(Example example) {
        assertAlike(stage -> {
            stage.show(Yard.SCENE.replace("18000", "6000").replace("\"pitch\": 35", "\"pitch\": 5"));
            stage.lights().close();
            stage.settle();
            Picture without = stage.picture();
            example.toggle(stage);
            Yard.play(stage, 3, () -> {});
            assertTrue(stage.picture().shareDifferingFrom(without, 2) > 0.01, "the example shows");
            return stage.picture();
        });
    }

    @ParameterizedTest
    @EnumSource
    void allOfTheToolboxsStateWithEachDepthFormat(DepthFormat format) {
        assertAlike(stage -> {
            stage.game().setDepthFormat(format);
            Picture without = Yard.photograph(stage);
            try (Showpiece showpiece = new Showpiece()) {
                assertTrue(showpiece.photograph(stage).shareDifferingFrom(without, 2) > 0.5);
                return stage.picture();
            }
        });
    }

    @Test
    void lightsUnderAShaderPack() {
        assertAlike(stage -> {
            stage.game().setTechnique(Technique.PLAIN.with(new ShaderPack(ShaderPack.Depth.FORWARD_IN_SHADERS, 0)));
            return Yard.photograph(stage);
        });
    }

    private static void assertAlike(Shoot shoot) {
        GameSetup gl = GameSetup.of(Loader.FABRIC)
                .withMod(ModJars.named("render-mods"))
                .withMod(ModJars.named("prism"));
        pictureIn(gl.onVulkan(), shoot).assertCloseTo(pictureIn(gl, shoot), 2, 0.005);
    }

    private static Picture pictureIn(GameSetup setup, Shoot shoot) {
        return GameProcess.shared(setup).call(() -> {
            try {
                return shoot.apply(Stage.current());
            } finally {
                Stage.current().reset();
            }
        });
    }
}
