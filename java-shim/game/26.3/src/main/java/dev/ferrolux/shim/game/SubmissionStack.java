package dev.ferrolux.shim.game;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBufferSubmitInfo;

/**
 * The game lists a frame's command buffers on LWJGL's stack of 64 KiB, and crashes if they do not fit. The engine adds
 * several for each pass, so a busy frame gets a larger stack.
 */
public final class SubmissionStack {
    private static final ThreadLocal<SubmissionStack> OF_THREAD = ThreadLocal.withInitial(SubmissionStack::new);

    private MemoryStack stack = MemoryStack.stackGet();
    private int bytes;

    private SubmissionStack() {}

    public static SubmissionStack current() {
        return OF_THREAD.get();
    }

    /** Half of the stack stays for the game's own needs. */
    void addCommandBuffer() {
        bytes += VkCommandBufferSubmitInfo.SIZEOF;
        if (bytes > stack.getSize() / 2) {
            stack = MemoryStack.create(2 * stack.getSize());
        }
    }

    /** The game is about to submit. */
    public MemoryStack push() {
        bytes = 0;
        return stack.push();
    }
}
