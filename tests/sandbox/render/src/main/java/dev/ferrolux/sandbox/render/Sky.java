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
        program = new Program(gl, "sky.vert", "sky.frag", gl.zeroToOne() ? "FAR_Z 0.0" : "FAR_Z -1.0");
    }

    void draw(LevelView view) {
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
        program.set("toSun", new Matrix4f().rotationZ(-atmosphere.sunAngle()));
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
