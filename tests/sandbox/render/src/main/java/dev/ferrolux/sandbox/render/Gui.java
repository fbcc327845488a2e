package dev.ferrolux.sandbox.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.stream.IntStream;
import org.joml.Matrix4f;

/** Flat rectangles and text over the frame. Coordinates are GUI pixels from the top left, which the game's scale enlarges. */
public final class Gui {
    private static final int ADVANCE = Glyphs.WIDTH + 1;
    private static final int SLOTS = 9;
    private static final int SLOT_SIZE = 20;

    private final GlState gl;
    private final Program program;
    private final int vertexArray = glGenVertexArrays();
    private final int buffer = glGenBuffers();
    /** Five ints for each rectangle: its corners and its colour. */
    private IntStream.Builder queued = IntStream.builder();

    private boolean empty = true;

    Gui(GlState gl) {
        this.gl = gl;
        program = new Program(gl, "gui.vert", "flat.frag");
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glVertexAttribPointer(0, 4, GL_INT, false, 5 * Integer.BYTES, 0);
        glVertexAttribPointer(1, GL_BGRA, GL_UNSIGNED_BYTE, true, 5 * Integer.BYTES, 4 * Integer.BYTES);
        for (int attribute = 0; attribute < 2; attribute++) {
            glEnableVertexAttribArray(attribute);
            glVertexAttribDivisor(attribute, 1);
        }
    }

    public void fill(int x0, int y0, int x1, int y1, int argb) {
        queued.add(x0).add(y0).add(x1).add(y1).add(argb);
        empty = false;
    }

    public boolean isEmpty() {
        return empty;
    }

    public void text(String text, int x, int y, int argb, boolean shadow) {
        if (shadow) {
            text(text, x + 1, y + 1, argb & 0xFF000000 | (argb & 0xFCFCFC) >> 2, false);
        }
        for (int column = 0; column < textWidth(text); column++) {
            for (int row = 0; row < Glyphs.HEIGHT; row++) {
                if (column % ADVANCE < Glyphs.WIDTH
                        && Glyphs.isSet(text.charAt(column / ADVANCE), column % ADVANCE, row)) {
                    fill(x + column, y + row, x + column + 1, y + row + 1, argb);
                }
            }
        }
    }

    public int textWidth(String text) {
        return ADVANCE * text.length();
    }

    /** Queues a crosshair and a hotbar. */
    public void hud(FrameTarget target) {
        int middle = target.width() / scale(target) / 2;
        int bottom = target.height() / scale(target);
        fill(middle - 4, bottom / 2, middle + 5, bottom / 2 + 1, 0xFFE0E0E0);
        fill(middle, bottom / 2 - 4, middle + 1, bottom / 2 + 5, 0xFFE0E0E0);
        int left = middle - SLOTS * SLOT_SIZE / 2;
        fill(left - 1, bottom - SLOT_SIZE - 2, left + SLOTS * SLOT_SIZE + 1, bottom, 0xFF707070);
        for (int slot = 0; slot < SLOTS; slot++) {
            fill(
                    left + slot * SLOT_SIZE + 1,
                    bottom - SLOT_SIZE,
                    left + (slot + 1) * SLOT_SIZE - 1,
                    bottom - 2,
                    0xFF282828);
        }
    }

    /** Draws all that is queued, and empties the queue. */
    public void draw(FrameTarget target) {
        int[] rectangles = queued.build().toArray();
        queued = IntStream.builder();
        empty = true;
        target.bind();
        gl.set(GL_DEPTH_TEST, false);
        gl.set(GL_CULL_FACE, false);
        gl.set(GL_BLEND, true);
        program.use();
        program.set(
                "toClip",
                new Matrix4f().ortho2D(0, target.width(), target.height(), 0).scale(scale(target)));
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, rectangles, GL_STREAM_DRAW);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, rectangles.length / 5);
    }

    void close() {
        program.close();
        glDeleteVertexArrays(vertexArray);
        glDeleteBuffers(buffer);
    }

    /** The game's automatic scale: the largest that leaves 320 x 240 GUI pixels. */
    private static int scale(FrameTarget target) {
        return Math.max(1, Math.min(target.width() / 320, target.height() / 240));
    }
}
