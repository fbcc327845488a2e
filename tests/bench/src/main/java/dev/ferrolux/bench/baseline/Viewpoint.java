package dev.ferrolux.bench.baseline;

import static org.lwjgl.opengl.GL33C.glUniform2i;

import dev.ferrolux.bench.gl.Program;
import dev.ferrolux.sandbox.render.LevelView;
import org.joml.FrustumIntersection;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** One frame's camera. Shaders see positions relative to the corner of its cell, which keeps the block grid whole. */
final class Viewpoint {
    private final LevelView view;
    private final int width;
    private final int height;
    private final Vector3dc corner;
    private final Matrix4f toClip;
    private final Matrix4f toPixel;
    private final Matrix4f fromPixel;
    private final FrustumIntersection frustum;

    Viewpoint(LevelView view, int width, int height, boolean zeroToOne) {
        this.view = view;
        this.width = width;
        this.height = height;
        corner = view.eye().floor(new Vector3d());
        toClip = view.projection().mul(view.viewRotation(), new Matrix4f());
        frustum = new FrustumIntersection(toClip);
        Matrix4d window = new Matrix4d()
                .translate(width / 2.0, height / 2.0, zeroToOne ? 0 : 0.5)
                .scale(width / 2.0, height / 2.0, zeroToOne ? 1 : 0.5)
                .mul(new Matrix4d(view.projection()).mul(new Matrix4d(view.viewRotation())));
        toPixel = new Matrix4f(window);
        fromPixel = new Matrix4f(window.invert());
    }

    LevelView view() {
        return view;
    }

    Vector3dc corner() {
        return corner;
    }

    boolean sees(Vector3dc centre, double radius) {
        Vector3dc eye = view.eye();
        return frustum.testSphere(
                (float) (centre.x() - eye.x()), (float) (centre.y() - eye.y()), (float) (centre.z() - eye.z()), (float)
                        radius);
    }

    /** Makes the program current, with this camera. */
    void use(Program program) {
        program.use();
        program.set("toClip", toClip);
        program.set("toPixel", toPixel);
        program.set("fromPixel", fromPixel);
        program.set("eye", new Vector3f().set(view.eye().sub(corner, new Vector3d())));
        program.set("gaze", view.viewRotation().positiveZ(new Vector3f()).negate());
        glUniform2i(program.location("lastPixel"), width - 1, height - 1);
    }
}
