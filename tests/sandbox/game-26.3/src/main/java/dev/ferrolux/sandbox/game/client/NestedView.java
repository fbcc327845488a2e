package dev.ferrolux.sandbox.game.client;

import dev.ferrolux.sandbox.render.Cameras;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.GlState;
import dev.ferrolux.sandbox.world.CameraPose;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.multiplayer.LevelFeed;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/**
 * A second view that is drawn in the middle of every frame, as a portal mod draws one: it swaps the game's level, camera
 * state and main target, and calls {@code renderLevel} again. The picture stays in its own target.
 */
public final class NestedView implements AutoCloseable {
    private final Backstage backstage;
    private final LevelFeed feed;
    /** False when the view shows the level that the player is in. */
    private final boolean ownsLevel;

    private final CameraPose pose;
    private final Matrix4f projection;
    private final EngineTarget target;

    NestedView(
            Backstage backstage,
            LevelFeed feed,
            boolean ownsLevel,
            CameraPose pose,
            float fovDegrees,
            TargetFormat format) {
        this.backstage = backstage;
        this.feed = feed;
        this.ownsLevel = ownsLevel;
        this.pose = pose;
        GlState gl = backstage.window.gl();
        projection = Cameras.projection(fovDegrees, format.width(), format.height(), gl.zeroToOne());
        target = new EngineTarget(backstage, format);
        if (ownsLevel) {
            feed.connect();
        }
    }

    public ClientLevel level() {
        return feed.level();
    }

    public FrameTarget target() {
        return target.frame();
    }

    /**
     * Tilts the near plane onto a portal's surface, which makes the projection oblique.
     *
     * @param plane in view space; points with {@code plane . (x, y, z, 1) > 0} stay, and the eye must not be one of them
     */
    public void clipAt(Vector4f plane) {
        // Depth is reversed, so the near plane is z = w: the z row becomes the w row less a multiple of the plane. The
        // multiple keeps the far plane through the far corner of the frustum that lies furthest along the plane's
        // normal.
        float farDepth = backstage.window.gl().zeroToOne() ? 0 : -1;
        Vector4f corner = projection
                .invert(new Matrix4f())
                .transform(new Vector4f(Math.signum(plane.x), Math.signum(plane.y), farDepth, 1));
        Vector4f scaled = plane.mul((1 - farDepth) / plane.dot(corner), new Vector4f());
        projection.setRow(2, projection.getRow(3, new Vector4f()).sub(scaled));
    }

    @Override
    public void close() {
        if (backstage.nestedViews.remove(this)) {
            if (backstage.shadowView == this) {
                backstage.shadowView = null;
            }
            target.close();
            if (ownsLevel) {
                feed.disconnect();
                backstage.renderer().forget(level().world());
            }
        }
    }

    void tick() {
        if (ownsLevel) {
            level().world().tick();
        }
    }

    void draw(Minecraft minecraft) {
        feed.updateLight();
        View.of(level(), pose, projection, target).install(minecraft);
        minecraft.gameRenderer.renderLevel();
    }
}
