package dev.ferrolux.sandbox.render;

import static org.lwjgl.opengl.GL33C.*;

import org.joml.Matrix4f;
import org.joml.Vector4f;

/** The overworld's sky, with sun, moon and stars. It fills the pixels that have no depth, and writes none. */
final class Sky implements AutoCloseable {
    private final GlState gl;
    private final Program program;
    private final int noVertices = glGenVertexArrays();

    Sky(GlState gl) {
        this.gl = gl;
        program = new Program(gl, "sky.vert", "sky.frag");
    }

    void draw(LevelView view, Technique technique) {
        Atmosphere atmosphere = view.atmosphere();
        gl.depthMask(false);
        program.use();
        // Without its depth row and its translation, the matrix maps directions to pixels, even if it is oblique or
        // bobs.
        Matrix4f toPixel = view.viewProjection();
        toPixel.setRow(2, toPixel.getRow(3, new Vector4f())).setTranslation(0, 0, 0);
        program.set("pixelToRay", toPixel.setRow(3, new Vector4f(0, 0, 0, 1)).invert());
        program.set("skyColour", atmosphere.skyColour());
        program.set("fogColour", atmosphere.fog().colour());
        program.set("skyEnd", atmosphere.fog().skyEnd());
        program.set("farZ", gl.zeroToOne() ? gl.skyDepth() : 2 * gl.skyDepth() - 1);
        program.set("hills", technique.farTerrain() ? 1 : 0);
        // The game's turns, with Iris's in the middle. The last one only lays out the stars.
        float quarter = (float) Math.PI / 2;
        float tilt = technique.pack() == null
                ? 0
                : (float) Math.toRadians(technique.pack().sunPathDegrees());
        Matrix4f fromSun = new Matrix4f()
                .rotateY(-quarter)
                .rotateZ(tilt)
                .rotateX(atmosphere.sunAngle())
                .rotateY(quarter);
        program.set("toSun", fromSun.transpose());
        program.set("starBrightness", atmosphere.starBrightness());
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    @Override
    public void close() {
        program.close();
        glDeleteVertexArrays(noVertices);
    }
}
