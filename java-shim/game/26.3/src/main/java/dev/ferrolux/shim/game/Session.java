package dev.ferrolux.shim.game;

import com.mojang.blaze3d.systems.RenderSystem;
import com.mojang.renderpearl.api.device.DeviceInfo;
import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.ShimBackend;
import dev.ferrolux.shim.effects.client.EffectPass;
import dev.ferrolux.shim.frame.Renderer;
import dev.ferrolux.shim.guard.Hazard;
import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.NativeEngine;
import org.lwjgl.opengl.GL;

/** The native engine on the game's GL context, with all that feeds it. For the render thread. */
final class Session {
    final Renderer renderer;
    final ViewReader views;
    final EffectPass effects;

    private final long engine;

    private Session(DeviceInfo device) {
        engine = NativeEngine.create();
        renderer = new Renderer(
                new Channel((commands, length, replies) -> NativeEngine.exchange(engine, commands, length, replies)),
                ShimBackend.get().registry());
        effects = new EffectPass(engine, ShimBackend.get().effects(), new GameAtlases(new Textures()));
        renderer.setOverlay(effects);
        views = new ViewReader(device.isZZeroToOne());
    }

    /** Returns null, with lights turned off, if the game does not draw with OpenGL. */
    static Session open() {
        // Under Vulkan any GL call aborts the JVM, so this comes first.
        DeviceInfo device = RenderSystem.getDevice().getDeviceInfo();
        if (!device.backendName().equals("OpenGL")) {
            Feature.LIGHTS.turnOff("the game draws with " + device.backendName()
                    + "; set its graphics API to OpenGL in the video settings");
            return null;
        }
        return new Session(device);
    }

    void attach() {
        Hazard.COMPILE_LIGHTS.run(() -> NativeEngine.attachGl(engine, GL.getFunctionProvider()::getFunctionAddress));
        effects.open();
        ShimBackend.get().renderingStarted();
    }

    void close() {
        effects.close();
        NativeEngine.destroy(engine);
    }
}
