package dev.ferrolux.shim.game;

import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.ShimBackend;
import dev.ferrolux.shim.effects.client.EffectPass;
import dev.ferrolux.shim.frame.Device;
import dev.ferrolux.shim.frame.Renderer;
import dev.ferrolux.shim.guard.Hazard;
import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.NativeEngine;
import dev.ferrolux.shim.packs.PackPass;
import dev.ferrolux.shim.toolbox.StageRunner;

/** The native engine on the game's graphics device, with all that feeds it. For the render thread. */
final class Session {
    final Graphics graphics;
    final Renderer renderer;
    final ViewReader views;
    final EffectPass effects;
    final StageRunner toolbox;

    private final Device device = GameDevice.describe();
    private final long engine;

    Session() {
        graphics = Graphics.named(device.backend());
        Textures textures = new Textures(graphics);
        engine = NativeEngine.create();
        Channel channel =
                new Channel((commands, length, replies) -> NativeEngine.exchange(engine, commands, length, replies));
        renderer = new Renderer(channel, ShimBackend.get().registry());
        effects = new EffectPass(engine, ShimBackend.get().effects(), new GameAtlases(textures));
        toolbox = new StageRunner(engine, ShimBackend.get().toolbox(), new TextureTargets(textures), device.backend());
        renderer.setOverlays(effects, toolbox);
        renderer.addLightFeed(effects);
        renderer.addLightFeed(new PackPass(
                engine, channel, renderer.blocks(), ShimBackend.get().packLights()));
        views = new ViewReader(textures);
    }

    void attach() {
        Hazard.COMPILE_LIGHTS.run(() -> graphics.attach(engine));
        effects.open();
        toolbox.open();
        ShimBackend.get().renderingStarted(device.backend());
    }

    void close() {
        effects.close();
        toolbox.close();
        graphics.afterFramesInFlight(this::destroyEngine);
    }

    /** The game may be the caller. */
    private void destroyEngine() {
        try {
            NativeEngine.destroy(engine);
        } catch (RuntimeException e) {
            Log.LOGGER.debug("Ferrolux could not free its engine", e);
        }
    }
}
