package com.mojang.renderpearl.backend.opengl;

public interface FrameBufferAttachment {
    int glId();
}
