package dev.ferrolux.sandbox.game.vulkan;

import static org.lwjgl.vulkan.VK12.*;

import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRSynchronization2;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceSynchronization2Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkQueueFamilyProperties;
import org.slf4j.LoggerFactory;

/** A Vulkan 1.2 instance and its first device: the loader lists graphics cards before lavapipe. All that is enabled here, the game enables too. */
public final class Driver implements AutoCloseable {
    private final VkInstance instance;
    private final Runnable stopValidation;
    private final int queueFamily;
    private final VkDevice device;
    private final VkQueue queue;

    public Driver() {
        boolean validated = Boolean.getBoolean(Validation.PROPERTY);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            instance = createInstance(validated, stack);
            stopValidation = validated ? Validation.listen(instance, stack) : () -> {};
            PointerBuffer handle = stack.callocPointer(1);
            vkEnumeratePhysicalDevices(instance, stack.ints(1), handle);
            if (handle.get(0) == 0) {
                throw new IllegalStateException("cannot use Vulkan: there is no device");
            }
            VkPhysicalDevice physical = new VkPhysicalDevice(handle.get(0), instance);
            queueFamily = graphicsFamily(physical, stack);
            device = createDevice(physical, queueFamily, stack);
            vkGetDeviceQueue(device, queueFamily, 0, handle);
            queue = new VkQueue(handle.get(0), device);
        }
        LoggerFactory.getLogger("game").info("Vulkan device: {}", deviceName());
    }

    public static void check(int result) {
        if (result != VK_SUCCESS) {
            throw new IllegalStateException("cannot use Vulkan: "
                    + switch (result) {
                        case VK_ERROR_INCOMPATIBLE_DRIVER -> "there is no driver";
                        case VK_ERROR_LAYER_NOT_PRESENT -> "the Khronos validation layer is not installed";
                        default -> "a call returned " + result;
                    });
        }
    }

    public VkQueue queue() {
        return queue;
    }

    public int queueFamily() {
        return queueFamily;
    }

    private String deviceName() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.malloc(stack);
            vkGetPhysicalDeviceProperties(device.getPhysicalDevice(), properties);
            return properties.deviceNameString();
        }
    }

    /** Returns memory that has all the property {@code flags}. */
    public long allocate(VkMemoryRequirements needs, int flags) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var offered = VkPhysicalDeviceMemoryProperties.malloc(stack);
            vkGetPhysicalDeviceMemoryProperties(device.getPhysicalDevice(), offered);
            int type = IntStream.range(0, offered.memoryTypeCount())
                    .filter(index -> (needs.memoryTypeBits() >> index & 1) == 1)
                    .filter(index -> (offered.memoryTypes(index).propertyFlags() & flags) == flags)
                    .findFirst()
                    .orElseThrow();
            var info = VkMemoryAllocateInfo.calloc(stack)
                    .sType$Default()
                    .allocationSize(needs.size())
                    .memoryTypeIndex(type);
            LongBuffer handle = stack.mallocLong(1);
            check(vkAllocateMemory(device, info, null, handle));
            return handle.get(0);
        }
    }

    /** Validation reports each object that is left. */
    @Override
    public void close() {
        vkDestroyDevice(device, null);
        stopValidation.run();
        vkDestroyInstance(instance, null);
    }

    private static VkInstance createInstance(boolean validated, MemoryStack stack) {
        VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack)
                .sType$Default()
                .pApplicationInfo(
                        VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK_API_VERSION_1_2));
        if (validated) {
            Validation.request(info, stack);
        }
        PointerBuffer handle = stack.mallocPointer(1);
        try {
            check(vkCreateInstance(info, null, handle));
        } catch (LinkageError noLoader) {
            throw new IllegalStateException("cannot use Vulkan: its loader library is missing", noLoader);
        }
        return new VkInstance(handle.get(0), info);
    }

    private static int graphicsFamily(VkPhysicalDevice physical, MemoryStack stack) {
        IntBuffer count = stack.mallocInt(1);
        vkGetPhysicalDeviceQueueFamilyProperties(physical, count, null);
        var families = VkQueueFamilyProperties.malloc(count.get(0), stack);
        vkGetPhysicalDeviceQueueFamilyProperties(physical, count, families);
        return IntStream.range(0, families.capacity())
                .filter(index -> (families.get(index).queueFlags() & VK_QUEUE_GRAPHICS_BIT) != 0)
                .findFirst()
                .orElseThrow();
    }

    private static VkDevice createDevice(VkPhysicalDevice physical, int queueFamily, MemoryStack stack) {
        VkDeviceCreateInfo info = VkDeviceCreateInfo.calloc(stack)
                .sType$Default()
                .pNext(VkPhysicalDeviceVulkan12Features.calloc(stack)
                        .sType$Default()
                        .timelineSemaphore(true))
                .pNext(VkPhysicalDeviceSynchronization2Features.calloc(stack)
                        .sType$Default()
                        .synchronization2(true))
                .pEnabledFeatures(VkPhysicalDeviceFeatures.calloc(stack).samplerAnisotropy(true))
                .ppEnabledExtensionNames(
                        stack.pointers(stack.UTF8(KHRSynchronization2.VK_KHR_SYNCHRONIZATION_2_EXTENSION_NAME)))
                .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                        .sType$Default()
                        .queueFamilyIndex(queueFamily)
                        .pQueuePriorities(stack.floats(1)));
        PointerBuffer handle = stack.mallocPointer(1);
        check(vkCreateDevice(physical, info, null, handle));
        return new VkDevice(handle.get(0), physical, info);
    }
}
