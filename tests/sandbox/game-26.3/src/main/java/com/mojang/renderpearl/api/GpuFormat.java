package com.mojang.renderpearl.api;

public enum GpuFormat {
    RGBA8_UNORM,
    D32_FLOAT,
    D32_FLOAT_S8_UINT,
    D24_UNORM_S8_UINT
}
