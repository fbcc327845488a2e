package com.mojang.renderpearl.backend.vulkan;

import dev.ferrolux.sandbox.game.vulkan.Driver;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRSynchronization2;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferSubmitInfo;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSemaphoreSubmitInfo;
import org.lwjgl.vulkan.VkSubmitInfo2;

public record VulkanQueue(VkQueue vkQueue, int queueFamilyIndex) {
    /** Command buffers and signals, in order, for one call to the queue. */
    public class Submission {
        private record Signal(long semaphore, long value, long stages) {}

        /** The signal is null in a last batch that has none. */
        private record Batch(List<VkCommandBuffer> commands, Signal signal) {}

        private final List<Batch> batches = new ArrayList<>();
        private List<VkCommandBuffer> open = new ArrayList<>();

        Submission() {}

        void execute(VkCommandBuffer commands) {
            open.add(commands);
        }

        void signal(long semaphore, long value, long stages) {
            endBatch(new Signal(semaphore, value, stages));
        }

        /** Builds the call on LWJGL's small stack, as the game does. */
        public void close() {
            if (!open.isEmpty()) {
                endBatch(null);
            }
            try (MemoryStack stack = MemoryStack.stackPush()) {
                VkSubmitInfo2.Buffer submits = VkSubmitInfo2.calloc(batches.size(), stack);
                for (Batch batch : batches) {
                    var buffers = VkCommandBufferSubmitInfo.calloc(batch.commands.size(), stack);
                    batch.commands.forEach(
                            commands -> buffers.get().sType$Default().commandBuffer(commands));
                    VkSubmitInfo2 submit = submits.get().sType$Default().pCommandBufferInfos(buffers.flip());
                    if (batch.signal != null) {
                        submit.pSignalSemaphoreInfos(VkSemaphoreSubmitInfo.calloc(1, stack)
                                .sType$Default()
                                .semaphore(batch.signal.semaphore)
                                .value(batch.signal.value)
                                .stageMask(batch.signal.stages));
                    }
                }
                Driver.check(KHRSynchronization2.vkQueueSubmit2KHR(vkQueue, submits.flip(), 0));
            }
        }

        private void endBatch(Signal signal) {
            batches.add(new Batch(open, signal));
            open = new ArrayList<>();
        }
    }
}
