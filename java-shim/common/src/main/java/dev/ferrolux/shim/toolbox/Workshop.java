package dev.ferrolux.shim.toolbox;

import dev.ferrolux.shim.Feature;
import java.util.function.Consumer;

/** All that callbacks draw with. For the render thread. */
final class Workshop {
    final Recorder recorder;
    final Targets targets;
    final Pool pool;
    final Assets assets;
    final SceneCopies scene = new SceneCopies(this);
    final Compositor compositor = new Compositor(this);

    /** Null outside a stage. */
    Shot shot;
    /** Null outside a callback. */
    PassContext context;

    private final Thread renderThread = Thread.currentThread();

    Workshop(long engine, GameTargets game) {
        recorder = new Recorder(engine);
        assets = new Assets(engine, recorder);
        targets = new Targets(game, assets, recorder);
        pool = new Pool(targets);
    }

    /** In the menus, all that no mod owns is freed. */
    void frameStarted(boolean inMenus) {
        if (inMenus) {
            assets.release(scene.copyDepth);
            assets.forgetPictures();
        }
        scene.frameStarted();
        pool.frameStarted(inMenus);
        targets.frameStarted();
        assets.frameStarted();
    }

    void release(Object owner) {
        targets.storage.release(owner);
        assets.release(owner);
    }

    boolean isRenderThread() {
        return Thread.currentThread() == renderThread;
    }

    /** Runs another mod's code and sends its draws, so that the game's own come in order with them. */
    <C extends PassContext> void call(Feature part, C callersContext, Consumer<? super C> callback) {
        record(part, callersContext, callback);
        send(part);
    }

    /** Leaves the draws to go with later ones. */
    <C extends PassContext> void record(Feature part, C callersContext, Consumer<? super C> callback) {
        context = callersContext;
        try {
            if (part.isOn()) {
                callback.accept(callersContext);
            }
        } catch (Throwable e) {
            part.turnOff(e);
        } finally {
            context = null;
        }
    }

    /** The part answers for the draws so far. */
    void send(Feature part) {
        try {
            recorder.flush();
        } catch (RuntimeException e) {
            part.turnOff(e);
        }
    }
}
