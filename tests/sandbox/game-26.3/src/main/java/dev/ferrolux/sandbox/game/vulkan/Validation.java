package dev.ferrolux.sandbox.game.vulkan;

import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.EXTValidationFeatures.*;

import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;
import org.slf4j.LoggerFactory;

/** The Khronos validation layer, with its synchronisation checks. Each thing that it reports is a line of the log. */
public final class Validation {
    /** Set this system property to {@code true} to switch it on. */
    public static final String PROPERTY = "ferrolux.sandbox.validation";

    private static final VkDebugUtilsMessengerCallbackEXT LOG =
            VkDebugUtilsMessengerCallbackEXT.create((severity, types, data, user) -> {
                LoggerFactory.getLogger("vulkan")
                        .error(
                                "{}",
                                VkDebugUtilsMessengerCallbackDataEXT.create(data)
                                        .pMessageString());
                return VK10.VK_FALSE;
            });

    private Validation() {}

    static void request(VkInstanceCreateInfo instance, MemoryStack stack) {
        instance.ppEnabledLayerNames(stack.pointers(stack.UTF8("VK_LAYER_KHRONOS_validation")))
                .ppEnabledExtensionNames(stack.pointers(
                        stack.UTF8(VK_EXT_DEBUG_UTILS_EXTENSION_NAME),
                        stack.UTF8(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME)))
                .pNext(VkValidationFeaturesEXT.calloc(stack)
                        .sType$Default()
                        .pEnabledValidationFeatures(
                                stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
    }

    /** Returns what stops listening. */
    static Runnable listen(VkInstance instance, MemoryStack stack) {
        var info = VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                .sType$Default()
                .messageSeverity(
                        VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                        | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
                .pfnUserCallback(LOG);
        LongBuffer handle = stack.mallocLong(1);
        Driver.check(vkCreateDebugUtilsMessengerEXT(instance, info, null, handle));
        long messenger = handle.get(0);
        return () -> vkDestroyDebugUtilsMessengerEXT(instance, messenger, null);
    }
}
