package com.mojang.renderpearl.backend.vulkan;

import static org.lwjgl.vulkan.VK12.*;

import com.mojang.renderpearl.api.GpuFormat;
import com.mojang.renderpearl.api.textures.GpuTexture;

public final class VulkanConst {
    private VulkanConst() {}

    public static int toVk(GpuFormat format) {
        return switch (format) {
            case RGBA8_UNORM -> VK_FORMAT_R8G8B8A8_UNORM;
            case D32_FLOAT -> VK_FORMAT_D32_SFLOAT;
            case D32_FLOAT_S8_UINT -> VK_FORMAT_D32_SFLOAT_S8_UINT;
            case D24_UNORM_S8_UINT -> VK_FORMAT_D24_UNORM_S8_UINT;
        };
    }

    public static int textureUsageToVk(int usage, GpuFormat format) {
        int attachment = format == GpuFormat.RGBA8_UNORM
                ? VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
                : VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
        return ((usage & GpuTexture.USAGE_COPY_DST) == 0 ? 0 : VK_IMAGE_USAGE_TRANSFER_DST_BIT)
                | ((usage & GpuTexture.USAGE_COPY_SRC) == 0 ? 0 : VK_IMAGE_USAGE_TRANSFER_SRC_BIT)
                | ((usage & GpuTexture.USAGE_TEXTURE_BINDING) == 0 ? 0 : VK_IMAGE_USAGE_SAMPLED_BIT)
                | ((usage & GpuTexture.USAGE_RENDER_ATTACHMENT) == 0 ? 0 : attachment);
    }
}
