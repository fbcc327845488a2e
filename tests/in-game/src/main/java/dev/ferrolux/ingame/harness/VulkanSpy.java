package dev.ferrolux.ingame.harness;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VK10;

/**
 * Counts the Vulkan objects that Ferrolux holds, and objects if it waits for the GPU or touches the game's queue. The
 * game looked its own entry points up earlier, so only Ferrolux's calls pass through here.
 */
public final class VulkanSpy implements FunctionProvider {
    private final FunctionProvider real = VK.getFunctionProvider();
    private final List<String> faults = new ArrayList<>();
    private int liveObjects;
    private boolean refusesPipeline;

    private VulkanSpy() {}

    /** Call after the game has made its device and before its first frame. */
    static VulkanSpy install() {
        VulkanSpy spy = new VulkanSpy();
        Trampoline.replaceProvider(VK.class, spy);
        return spy;
    }

    /** Made and not destroyed. What comes from a pool counts as that pool. */
    public int liveObjects() {
        return liveObjects;
    }

    /** As MoltenVK does with a shader that Metal cannot compile. */
    public void refuseNextPipeline() {
        refusesPipeline = true;
    }

    public List<String> takeFaults() {
        List<String> taken = faults.stream().distinct().toList();
        faults.clear();
        return taken;
    }

    @Override
    public long getFunctionAddress(ByteBuffer name) {
        return watched(MemoryUtil.memAddress(name), real.getFunctionAddress(name));
    }

    private long watched(long nameAddress, long function) {
        Trampoline.Observer observer = observerOf(MemoryUtil.memASCII(nameAddress));
        return observer == null || function == MemoryUtil.NULL
                ? function
                : new Trampoline(function, observer).newAddress();
    }

    /** Null for a function of no interest. */
    private Trampoline.Observer observerOf(String name) {
        if (name.matches("vkGet(Instance|Device)ProcAddr")) {
            return (arguments, function) -> watched(arguments[1], function);
        }
        if (name.matches("vkQueue.*|vkDeviceWaitIdle|vkWait.*")) {
            return (arguments, result) -> {
                if (!name.equals("vkWaitSemaphores") || arguments[2] != 0) {
                    faults.add("Ferrolux called " + name);
                }
                return result;
            };
        }
        boolean makes = name.matches("vkCreate.*|vkAllocateMemory");
        if (makes || name.matches("vkDestroy.*|vkFreeMemory")) {
            return (arguments, result) -> {
                // wgpu creates its pipelines one at a time. The handle to destroy may be null.
                liveObjects += makes ? 1 : arguments[1] == 0 ? 0 : -1;
                boolean refuses = refusesPipeline && name.equals("vkCreateGraphicsPipelines");
                refusesPipeline &= !refuses;
                return refuses ? VK10.VK_ERROR_INITIALIZATION_FAILED : result;
            };
        }
        return null;
    }
}
