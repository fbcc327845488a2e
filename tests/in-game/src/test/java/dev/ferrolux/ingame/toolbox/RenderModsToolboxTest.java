package dev.ferrolux.ingame.toolbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderEnvironment;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.sandbox.render.ShaderPack;
import dev.ferrolux.sandbox.render.Technique;
import dev.ferrolux.sandbox.world.CameraPose;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@InGame(mods = {"render-mods", "prism"})
class RenderModsToolboxTest extends AtTheBench {
    /** The fog reads depth, and the runes are tested against it. */
    @ParameterizedTest
    @EnumSource
    void underAShaderPackTheExamplesDrawWhatTheyDoWithout(ShaderPack.Depth depth) {
        stage.game().setBobbing(true);
        stage.frame();
        List.of(Example.FOG, Example.RUNES).forEach(example -> example.toggle(stage));
        stage.game().setCamera(new CameraPose(new Vector3d(0.5, 65, -4), 0, -15));
        Picture plain = shoot().after().opaque();
        stage.game().setTechnique(Technique.PLAIN.with(new ShaderPack(depth, 0)));
        shoot().after().assertCloseTo(plain, 2, 0.005);

        for (Example example : List.of(Example.FOG, Example.RUNES)) {
            Picture with = stage.picture();
            example.toggle(stage);
            assertTrue(shoot().after().shareDifferingFrom(with, 2) > 0.02, example + " shows too little");
        }
    }

    @Test
    void theEnvironmentNamesIrisItsPackAndSodium() {
        assertEquals(new RenderEnvironment(true, false, true, "OpenGL"), FerroluxRenderSystem.environment());
        stage.game().setTechnique(Technique.PLAIN.with(new ShaderPack(ShaderPack.Depth.REVERSED, 0)));
        assertEquals(new RenderEnvironment(true, true, true, "OpenGL"), FerroluxRenderSystem.environment());
    }
}
