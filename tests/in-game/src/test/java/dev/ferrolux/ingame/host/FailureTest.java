package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mojang.renderpearl.backend.vulkan.VulkanDevice;
import dev.ferrolux.api.effect.FerroluxEffects;
import dev.ferrolux.api.render.client.CapabilitySupport;
import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderCapability;
import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.ingame.harness.GameSetup;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.ingame.harness.gl.Driver;
import dev.ferrolux.ingame.harness.gl.GlCall;
import dev.ferrolux.sandbox.launcher.Loader;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import net.minecraft.client.renderer.GameRenderer;
import net.minecraft.client.renderer.LevelRenderer;
import net.minecraft.world.food.FoodData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** Whatever breaks, the game goes on with its own picture, and one log line and the capability name the cause. */
class FailureTest {
    /** Long enough for Ferrolux to notice that a hook is silent. */
    private static final int TICKS = 50;

    private final GameSetup fabric = GameSetup.of(Loader.FABRIC);

    @TempDir
    private Path folder;

    /** The driver as it is. */
    private static class Faithful implements Driver, Serializable {
        private static final long serialVersionUID = 1;
    }

    /** The GL bindings panic when they call a function that is not there, here in the middle of a pass. */
    private static final class CannotDraw extends Faithful {
        private static final long serialVersionUID = 1;

        @Override
        public boolean offers(String function) {
            return !function.startsWith("glDrawArrays");
        }
    }

    private static final class CannotLink extends Faithful {
        private static final long serialVersionUID = 1;

        @Override
        public long after(GlCall call, long result, Consumer<String> faults) {
            if (call.name().equals("glGetProgramiv") && call.intArgument(1) == GL33C.GL_LINK_STATUS) {
                MemoryUtil.memPutInt(call.arguments()[2], GL33C.GL_FALSE);
            }
            return result;
        }
    }

    /** The real game has no GL context then, and any GL call ends the JVM. */
    private static final class OtherApi extends Faithful {
        private static final long serialVersionUID = 1;
        private final String name;

        OtherApi(String name) {
            this.name = name;
        }

        @Override
        public Optional<String> backendName() {
            return Optional.of(name);
        }

        @Override
        public long after(GlCall call, long result, Consumer<String> faults) {
            faults.accept(call + " was called under " + name);
            return result;
        }
    }

    @Test
    void aGameThatDrawsWithAnUnknownApi() {
        assertSurvived(fabric, new OtherApi("Metal"), "draws with Metal");
    }

    @Test
    void aVulkanDeviceThatCannotBeAdopted() throws Exception {
        Path game = Jars.gameWithout(VulkanDevice.class, "graphicsQueue", folder);
        assertSurvived(fabric.onVulkan().withGameClassesFrom(game), new OtherApi("Vulkan"), "graphicsQueue");
    }

    @Test
    void aMissingNativeLibrary() throws Exception {
        Path jar = Jars.withNativeLibrary(fabric.ferroluxJar(), library -> null, folder);
        assertSurvived(fabric.withFerroluxJar(jar), new Faithful(), "natives/linux-");
    }

    @Test
    void aNativeLibraryForAnotherProcessor() throws Exception {
        GameSetup neoForge = GameSetup.of(Loader.NEOFORGE);
        Path jar = Jars.withNativeLibrary(neoForge.ferroluxJar(), FailureTest::markForSparc, folder);
        assertSurvived(neoForge.withFerroluxJar(jar), new Faithful(), "can't load Sparc");
    }

    @Test
    void aRustPanicInTheMiddleOfAPass() {
        assertSurvived(fabric, new CannotDraw(), "glDrawArrays");
    }

    @Test
    void aShaderThatTheDriverRefuses() {
        assertSurvived(fabric, new CannotLink(), "shader");
    }

    @Test
    void aGameMethodThatIsNotThere() throws Exception {
        Path game = Jars.gameWithout(GameRenderer.class, "levelLightmap", folder);
        assertSurvived(fabric.withGameClassesFrom(game), new Faithful(), "levelLightmap");
    }

    @Test
    void aHookWhoseCallIsGone() throws Exception {
        Path game = Jars.gameWithout(LevelRenderer.class, "render", folder);
        assertSurvived(fabric.withGameClassesFrom(game), new Faithful(), "LevelRenderer.render will never fire");
    }

    @Test
    void aHookWhoseMethodIsGone() throws Exception {
        Path game = Jars.gameWithout(GameRenderer.class, "render", folder);
        assertSurvived(fabric.withGameClassesFrom(game), new Faithful(), "hook in GameRenderer.render will never fire");
    }

    @Test
    void aGameMethodThatOnlyEffectsNeedLeavesTheLightsOn() throws Exception {
        Path game = Jars.gameWithout(FoodData.class, "getFoodLevel", folder);
        try (GameProcess process = new GameProcess(fabric.withGameClassesFrom(game))) {
            String explanation = process.call(() -> {
                Stage stage = Stage.current();
                stage.show(Yard.SCENE);
                stage.game().link().run("vfx play vfx_demos:sky_cracks", line -> {});
                Yard.photographAgain(stage);
                return FerroluxEffects.capability().explanation();
            });
            assertTrue(explanation.matches("Ferrolux turned off effects: .*getFoodLevel.*"), explanation);
            assertEquals(List.of("[ERROR] ferrolux - " + explanation), process.complaints());
        }
    }

    /** Sets the ELF header's {@code e_machine} to {@code EM_SPARCV9}. */
    private static byte[] markForSparc(byte[] library) {
        return ByteBuffer.wrap(library)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort(18, (short) 43)
                .array();
    }

    private static void assertSurvived(GameSetup setup, Faithful driver, String cause) {
        try (GameProcess game = new GameProcess(setup)) {
            String explanation = game.call(() -> play(Stage.openOn(driver)));
            assertTrue(explanation.contains(cause), explanation);
            List<String> complaints = game.complaints();
            assertEquals(1, complaints.size(), String.join("\n", complaints));
            assertTrue(
                    complaints.getFirst().matches("\\[(WARN|ERROR)] ferrolux - .*\\Q" + cause + "\\E.*"),
                    complaints.getFirst());
        }
    }

    private static String play(Stage stage) {
        assertEquals(List.of(), stage.changedByFirstFrame());
        stage.show(Yard.SCENE);
        stage.game().resize(64, 36);
        stage.listen(stage.hostileGl());
        Yard.play(stage, 1, () -> {});
        stage.game().removeListener(stage.hostileGl());
        Yard.play(stage, TICKS, () -> {});
        assertEquals(0, WorldHookProbe.shareChanged(stage));

        stage.show(Yard.SCENE);
        assertEquals(0, WorldHookProbe.shareChanged(stage));
        CapabilitySupport lights = FerroluxRenderSystem.capability(RenderCapability.DYNAMIC_LIGHTS);
        assertFalse(lights.available());
        stage.reset();
        stage.game().close();
        return lights.explanation();
    }
}
