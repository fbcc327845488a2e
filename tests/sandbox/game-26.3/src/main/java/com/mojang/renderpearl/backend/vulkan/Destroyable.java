package com.mojang.renderpearl.backend.vulkan;

@FunctionalInterface
public interface Destroyable {
    void destroy();
}
