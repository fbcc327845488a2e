package dev.ferrolux.shim.game;

import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.ShimBackend;
import dev.ferrolux.shim.guard.Hazard;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import org.joml.Matrix4f;

/** Where the game's renderer calls in. Nothing is thrown back at it: a fault turns lights off. */
public final class FrameHooks {
    /** Null before the first frame, and once lights are off. */
    private static Session session;

    private static boolean closed;

    private FrameHooks() {}

    public static void frameStarted() {
        try {
            Hazard.frameStarted();
            if (open()) {
                session.graphics.frameStarted();
                session.views.frameStarted();
                session.renderer.frameStarted();
                session.effects.collect();
                session.toolbox.frameStarted();
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    /** Returns its argument, which is the projection that the level is about to be drawn with. */
    public static Matrix4f projectionChosen(Matrix4f projection) {
        try {
            if (session != null) {
                session.views.viewStarted(projection);
            }
        } catch (Throwable e) {
            fail(e);
        }
        return projection;
    }

    public static void worldDrawn() {
        try {
            if (session != null) {
                boolean nested = session.views.viewEnded();
                session.renderer.worldDrawn(Minecraft.getInstance().level, nested, session.views);
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    /** A stage that follows the world. The toolbox keeps its faults to itself. */
    public static void stageReached(RenderStage stage) {
        if (session != null) {
            session.toolbox.runLater(stage);
        }
    }

    public static void levelChanged(ClientLevel level) {
        try {
            if (open()) {
                session.renderer.levelChanged(level);
                session.toolbox.levelChanged(level);
                if (level == null) {
                    ShimBackend.get().effects().leftServer();
                }
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    public static void levelTicking(ClientLevel level) {
        try {
            if (session != null && level == Minecraft.getInstance().level) {
                session.effects.tick();
                session.toolbox.tick();
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    /** The graphics device is still there. */
    public static void gameClosing() {
        closed = true;
        closeSession();
    }

    static Session session() {
        return session;
    }

    static void fail(Throwable cause) {
        Feature.LIGHTS.turnOff(cause);
        closeSession();
    }

    private static boolean open() {
        if (closed || !Feature.LIGHTS.isOn()) {
            closeSession();
        } else if (session == null) {
            session = new Session();
            session.attach();
        }
        return session != null;
    }

    private static void closeSession() {
        Session closing = session;
        session = null;
        try {
            if (closing != null) {
                closing.close();
            }
        } catch (Throwable e) {
            Log.LOGGER.debug("Ferrolux could not close its session", e);
        }
    }
}
