package com.mojang.renderpearl.api.buffers;

import org.joml.Matrix4fc;

/** The only buffer that the stand-in passes around holds a projection. */
public record GpuBufferSlice(Matrix4fc projection) {}
