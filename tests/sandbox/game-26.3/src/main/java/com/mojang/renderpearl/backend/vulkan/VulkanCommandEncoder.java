package com.mojang.renderpearl.backend.vulkan;

import static dev.ferrolux.sandbox.game.vulkan.Driver.check;
import static org.lwjgl.vulkan.VK12.*;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSemaphoreTypeCreateInfo;
import org.lwjgl.vulkan.VkSemaphoreWaitInfo;

/** As in the game, nothing reaches the queue before {@link #submit}, and two submissions take turns. */
public class VulkanCommandEncoder implements Destroyable {
    private static final long TIMEOUT_NANOS = 300_000_000_000L;

    /** What belongs to one submission until the GPU has finished it. */
    private record Turn(long pool, List<Destroyable> garbage) {}

    private final VulkanQueue queue;
    private final VkDevice device;
    private final long timeline;
    private final Turn[] turns = new Turn[2];
    private VulkanQueue.Submission gathered;
    private long submitted;

    VulkanCommandEncoder(VulkanQueue graphics) {
        queue = graphics;
        device = queue.vkQueue().getDevice();
        gathered = queue.new Submission();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            LongBuffer handle = stack.mallocLong(1);
            var type =
                    VkSemaphoreTypeCreateInfo.calloc(stack).sType$Default().semaphoreType(VK_SEMAPHORE_TYPE_TIMELINE);
            check(vkCreateSemaphore(
                    device, VkSemaphoreCreateInfo.calloc(stack).sType$Default().pNext(type), null, handle));
            timeline = handle.get(0);
            var pool =
                    VkCommandPoolCreateInfo.calloc(stack).sType$Default().queueFamilyIndex(graphics.queueFamilyIndex());
            for (int turn = 0; turn < turns.length; turn++) {
                check(vkCreateCommandPool(device, pool, null, handle));
                turns[turn] = new Turn(handle.get(0), new ArrayList<>());
            }
        }
    }

    public void execute(VkCommandBuffer commands) {
        gathered.execute(commands);
    }

    public void signalSemaphore(long semaphore, long value, long stages) {
        gathered.signal(semaphore, value, stages);
    }

    /** Destroys it at the end of the submit after the next. */
    public void queueForDestroy(Destroyable garbage) {
        turn().garbage.add(garbage);
    }

    /** Sends what was gathered, and waits for the submission before it. */
    public void submit() {
        gathered.signal(timeline, ++submitted, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT);
        gathered.close();
        gathered = queue.new Submission();
        await(submitted - 1);
        collect(turn());
        check(vkResetCommandPool(device, turn().pool, 0));
    }

    @Override
    public void destroy() {
        gathered.close();
        check(vkQueueWaitIdle(queue.vkQueue()));
        for (Turn turn : turns) {
            collect(turn);
            vkDestroyCommandPool(device, turn.pool, null);
        }
        vkDestroySemaphore(device, timeline, null);
    }

    /** The stand-in's own: submits, and waits for that too. */
    public final void finish() {
        submit();
        await(submitted);
    }

    /** The stand-in's own: adds commands and then a full barrier, as each of the game's operations does. */
    public final void record(Consumer<VkCommandBuffer> operation) {
        recordWithoutBarrier(commands -> {
            operation.accept(commands);
            try (MemoryStack stack = MemoryStack.stackPush()) {
                int access = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT;
                var barrier = VkMemoryBarrier.calloc(1, stack)
                        .sType$Default()
                        .srcAccessMask(access)
                        .dstAccessMask(access);
                int all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
                vkCmdPipelineBarrier(commands, all, all, 0, barrier, null, null);
            }
        });
    }

    public final void recordWithoutBarrier(Consumer<VkCommandBuffer> operation) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long pool = turn().pool;
            PointerBuffer handle = stack.mallocPointer(1);
            var one = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .commandBufferCount(1);
            check(vkAllocateCommandBuffers(device, one, handle));
            VkCommandBuffer commands = new VkCommandBuffer(handle.get(0), device);
            queueForDestroy(() -> vkFreeCommandBuffers(device, pool, commands));
            var once = VkCommandBufferBeginInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
            check(vkBeginCommandBuffer(commands, once));
            operation.accept(commands);
            check(vkEndCommandBuffer(commands));
            gathered.execute(commands);
        }
    }

    private Turn turn() {
        return turns[(int) (submitted % turns.length)];
    }

    private static void collect(Turn turn) {
        turn.garbage.forEach(Destroyable::destroy);
        turn.garbage.clear();
    }

    private void await(long submission) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var until = VkSemaphoreWaitInfo.calloc(stack)
                    .sType$Default()
                    .semaphoreCount(1)
                    .pSemaphores(stack.longs(timeline))
                    .pValues(stack.longs(submission));
            check(vkWaitSemaphores(device, until, TIMEOUT_NANOS));
        }
    }
}
