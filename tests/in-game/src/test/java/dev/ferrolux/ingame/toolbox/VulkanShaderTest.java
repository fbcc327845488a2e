package dev.ferrolux.ingame.toolbox;

import static dev.ferrolux.ingame.effects.Theatre.assertOneLineWith;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.ingame.effects.Shot;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.sandbox.game.client.Backend;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Other mods' shaders as SPIR-V. The stand-in has a GL context on Vulkan too, in which they are drawn to compare. */
@InGame(
        backend = Backend.VULKAN,
        mods = {"render-mods", "prism"})
class VulkanShaderTest extends ShaderStylesTest {
    /** The two pictures come from different versions of Mesa, and some shaders magnify a filtered texel ninefold. */
    @Override
    double strayShare() {
        return 0.04;
    }

    /** One style writes an output that it never reads, which validation calls wasteful. */
    @AfterEach
    void validationFindsNothingElse() {
        assertEquals(
                List.of(),
                stage.takeValidationReports().stream()
                        .filter(report -> !report.contains("there is no corresponding Input"))
                        .toList());
    }

    @Test
    void aShaderThatTheDriverRefusesFailsAlone() {
        stage.frame();
        ShaderMaterial refused = keep(builder("vec4(1)").build());
        post(context -> context.pass(context.main(), refused).drawFullscreen());
        stage.vulkan().refuseNextPipeline();
        assertOneLineWith(logOfFrames(), "t:material draws nothing", "test.fsh", "INITIALIZATION_FAILED");

        Shot shot = shoot(context ->
                paint(context, context.main(), INVERT, context.scene().color()));
        shot.after().assertSameAs(inverted(shot.before()));
    }
}
