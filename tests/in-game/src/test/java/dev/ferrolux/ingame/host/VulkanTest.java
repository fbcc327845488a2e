package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mojang.renderpearl.backend.vulkan.VulkanCommandEncoder;
import com.mojang.renderpearl.backend.vulkan.VulkanGpuTexture;
import dev.ferrolux.api.render.client.CapabilitySupport;
import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderCapability;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightWork;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.game.client.Backend;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.minecraft.client.Minecraft;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkImageSubresourceRange;

@InGame(
        backend = Backend.VULKAN,
        mods = {"render-mods", "prism"})
class VulkanTest {
    @Test
    void lightsAreDrawnWithNoGlCall(Stage stage) {
        assertEquals(List.of(), stage.gl().record(() -> Yard.photograph(stage)));
        assertEquals(List.of(), stage.gl().shaderSources());
        assertEquals(
                new CapabilitySupport(true, "Lights are drawn through Vulkan"),
                FerroluxRenderSystem.capability(RenderCapability.DYNAMIC_LIGHTS));
    }

    @Test
    void measuringWorkDoesNotWaitForAFrameThatIsNotSubmitted(Stage stage) {
        Yard.photograph(stage);
        CompletableFuture<LightWork> work = FerroluxLights.lights().measureWork();
        Yard.photographAgain(stage);
        assertEquals(new LightWork(0, 0, 0, 0, 0), work.resultNow());
    }

    /** This is the kind of fault that Ferrolux's command buffers could make among the game's. */
    @Test
    void validationSeesAMissingBarrierBetweenCommandBuffers(Stage stage) {
        var colour = (VulkanGpuTexture)
                Minecraft.getInstance().gameRenderer.mainRenderTarget().getColorTexture();
        VulkanCommandEncoder encoder = stage.game().vulkan().createCommandEncoder();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var black = VkClearColorValue.calloc(stack);
            var all = VkImageSubresourceRange.calloc(stack).set(VK10.VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1);
            for (int clear = 0; clear < 2; clear++) {
                encoder.recordWithoutBarrier(commands -> VK10.vkCmdClearColorImage(
                        commands, colour.vkImage(), VK10.VK_IMAGE_LAYOUT_GENERAL, black, all));
            }
        }
        encoder.record(commands -> {});
        encoder.finish();
        String reports = stage.takeValidationReports().toString();
        assertTrue(reports.contains("WRITE_AFTER_WRITE"), reports);
    }
}
