package dev.ferrolux.shim.game;

import com.mojang.renderpearl.api.textures.GpuTexture;
import com.mojang.renderpearl.backend.opengl.GlTexture;
import dev.ferrolux.shim.jni.NativeEngine;
import org.lwjgl.opengl.GL;

final class GlGraphics implements Graphics {
    @Override
    public void attach(long engine) {
        NativeEngine.attachGl(engine, GL.getFunctionProvider()::getFunctionAddress);
    }

    @Override
    public int nameOf(GpuTexture texture) {
        return texture instanceof GlTexture gl ? gl.glId() : 0;
    }

    /** GL itself keeps what is still in use. */
    @Override
    public void afterFramesInFlight(Runnable release) {
        release.run();
    }
}
