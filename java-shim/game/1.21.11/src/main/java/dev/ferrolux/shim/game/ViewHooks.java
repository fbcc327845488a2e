package dev.ferrolux.shim.game;

import org.joml.Matrix4f;
import org.joml.Vector4f;

/** Where the game calls in between choosing a view's projection and drawing it. */
public final class ViewHooks {
    private ViewHooks() {}

    /** The matrix is the view's own, so it can be read afterwards, with whatever other mods did to it. */
    public static void rotationChosen(Matrix4f rotation) {
        if (FrameHooks.session() != null) {
            FrameHooks.session().views.innermost().rotation = rotation;
        }
    }

    public static void fogChosen(Vector4f color, float start, float end, float distanceStart, float distanceEnd) {
        if (FrameHooks.session() != null) {
            DrawnView view = FrameHooks.session().views.innermost();
            view.fogColor.set(color);
            view.fogEnvironmental.set(start, end);
            view.fogRenderDistance.set(distanceStart, distanceEnd);
        }
    }
}
